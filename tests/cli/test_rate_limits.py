"""The real client, against a Discord on loopback that counts requests as the real one does."""

import asyncio
import time
from collections import Counter
from functools import partial

import discord
import pytest

from bot.cli.client import Igor
from bot.store.store import Store
from tests.cli.loopback_discord import TOKEN, answer

THREADS = r"POST channels/\d+/messages/\d+/threads"


class Window:
    """So many requests a channel in so many seconds."""

    def __init__(self, limit, seconds):
        self.limit, self.seconds = limit, seconds
        self.used, self.ends, self.refused = Counter(), {}, 0

    async def __call__(self, request):
        channel, now = request.path.split("/")[3], time.monotonic()
        if self.ends.get(channel, 0) <= now:
            self.used[channel], self.ends[channel] = 0, now + self.seconds
        self.used[channel] += 1
        left, wait = self.limit - self.used[channel], self.ends[channel] - now
        facts = {"Bucket": "threads", "Limit": self.limit, "Remaining": max(left, 0), "Reset-After": wait}
        headers = {"Via": "1.1 google"} | {f"X-RateLimit-{name}": str(each) for name, each in facts.items()}
        self.refused += left < 0
        return answer({"retry_after": wait}, 429, headers) if left < 0 else answer({}, 201, headers)


@pytest.fixture
async def make_thread(tmp_path, discord_api):
    async with Igor(partial(Store.open, tmp_path / "igor.db"), shard_count=2, shard_ids=[1]) as client:
        await client.login(TOKEN)
        start = partial(client.http.start_thread_with_message, name="Lab", auto_archive_duration=60)
        yield lambda channel=1: asyncio.wait_for(start(channel, 7), 20)


async def test_a_long_window_gives_all_its_requests_and_then_holds_up_only_its_own_channel(
    make_thread, discord_api
):
    window = discord_api.handlers[THREADS] = Window(50, 300)

    for _ in range(50):
        await make_thread()
    with pytest.raises(discord.RateLimited) as limited:
        await make_thread()
    await make_thread(channel=2)

    assert 200 < limited.value.retry_after <= 300
    assert (window.used, window.refused) == ({"1": 50, "2": 1}, 0)


async def test_of_a_burst_only_those_beyond_the_limit_are_told_to_wait(make_thread, discord_api):
    window = discord_api.handlers[THREADS] = Window(50, 300)

    outcomes = await asyncio.gather(*(make_thread() for _ in range(60)), return_exceptions=True)

    assert [type(each) for each in outcomes] == [dict] * 50 + [discord.RateLimited] * 10
    assert window.refused == 0


async def test_a_short_window_is_waited_out(make_thread, discord_api):
    discord_api.handlers[THREADS] = Window(2, 0.05)

    assert await asyncio.gather(*(make_thread() for _ in range(7))) == [{}] * 7


async def test_a_long_window_that_has_ended_gives_requests_again(make_thread, discord_api, monkeypatch):
    monkeypatch.setattr("bot.cli.rate_limits.LONGEST_WAIT", 0.001)
    discord_api.handlers[THREADS] = Window(1, 0.2)

    with pytest.raises(discord.RateLimited) as limited:  # noqa: PT012
        while True:
            await make_thread()
    await asyncio.sleep(limited.value.retry_after + 0.01)

    assert await make_thread() == {}


async def test_a_limit_that_was_used_up_before_a_restart_is_not_slept_through(make_thread, discord_api):
    discord_api.handlers[THREADS] = Window(0, 300)

    for _ in range(2):
        with pytest.raises(discord.RateLimited):
            await make_thread()
