"""Mending how discord.py waits for Discord's rate limits."""

import asyncio
from contextlib import suppress

import discord
from discord.http import HTTPClient, Ratelimit

LONGEST_WAIT = 30.0  # A longer one raises `RateLimited`, so that its post waits in the outbox.


class Bucket(Ratelimit):
    """Holds a request back only when Discord has none left to give.

    discord.py's own refuses every request while the window ends over `LONGEST_WAIT` away, however many are
    left, and a channel's window for new threads is five minutes long.
    """

    def __init__(self) -> None:
        super().__init__(LONGEST_WAIT)
        self._line, self._answered = asyncio.Lock(), asyncio.Event()

    async def acquire(self) -> None:
        self._last_request = self._loop.time()
        async with self._line:
            while not self._has_room():
                wait = None if self.expires is None else self.expires - self._loop.time()
                if wait and wait > LONGEST_WAIT and not self.outgoing:
                    raise discord.RateLimited(wait)
                self._answered.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await self._answered.wait()
            self.outgoing += 1

    async def __aexit__(self, *_: object) -> None:
        self.outgoing -= 1
        self._answered.set()

    def _has_room(self) -> bool:
        """`remaining` is Discord's last word, which may not count the requests that are on their way."""
        if self.expires is None or self.is_expired():
            self.remaining, self.expires, self.dirty = self.limit, None, False
        return self.remaining > self.outgoing


def refuse_only_true_limits(http: HTTPClient) -> None:
    usual = http.get_ratelimit

    def bucket_of(key: str) -> Ratelimit:
        if not isinstance(usual(key), Bucket):
            http._buckets[key] = Bucket()
        return http._buckets[key]

    http.get_ratelimit = bucket_of  # type: ignore[method-assign]
