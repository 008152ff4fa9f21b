"""Processes that share a database, each with its own shards."""

import json

import pytest

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.simulation import BlankRenderer, Simulation
from bot.cli.simulated.wire import refusal
from bot.host.durations import DAY, HOUR


@pytest.fixture
async def sim(open_store):
    async with Simulation(open_store, renderer=BlankRenderer, shard_count=2) as sim:
        yield sim


def refuse_turn_posts(request, carry_out):
    if request.path.startswith("/channels/") and '"Play"' in json.dumps(request.body):
        raise refusal(503)
    return carry_out()


async def start_games(sim):
    """One on each shard. With no deadlines nobody is sent away, so each day brings a reminder."""
    channels = [sim.add_guild(shard).create_text_channel("games") for shard in (0, 1)]
    for channel in channels:
        await open_table(
            "monster", [sim.add_member(name, channel) for name in ("Ann", "Ben")], pace="relaxed"
        )
    return channels


async def take_over(sim, count, ids):
    """Another process, in place of the one that ran."""
    await sim.stop()
    sim.shard_count, sim.shard_ids = count, ids
    await sim.start()


async def test_each_process_sends_the_waiting_posts_of_its_own_shards_only(sim):
    carry_all_out, sim.wire.meddle = sim.wire.meddle, refuse_turn_posts
    channels = await start_games(sim)
    await sim.stop()
    sim.wire.meddle = carry_all_out

    def turn_posts():
        return [sum(bool(post.control("Play")) for post in sim.messages(each)[1:]) for each in channels]

    assert turn_posts() == [0, 0]
    await take_over(sim, 2, [1])
    assert turn_posts() == [0, 1]
    await take_over(sim, 2, [0])
    assert turn_posts() == [1, 1]


async def test_each_process_fires_the_timers_of_its_own_shards_whatever_their_number(sim):
    channels = await start_games(sim)

    async def where_time_runs():
        before = [len(sim.messages(each)) for each in channels]
        await sim.pass_time(DAY + HOUR)
        return [len(sim.messages(each)) > had for each, had in zip(channels, before, strict=True)]

    await take_over(sim, 2, [1])
    assert await where_time_runs() == [False, True]
    await take_over(sim, 4, [0, 2])
    assert await where_time_runs() == [True, False]
    await take_over(sim, 1, [0])
    assert await where_time_runs() == [True, True]
