"""The clock and the dice: all that the host takes from outside, and all that a simulation replaces."""

import asyncio
import secrets
import time
from contextlib import suppress


class World:
    heartbeat: float = 60
    _latest = _put_back = 0.0

    def now(self) -> float:
        return time.time()

    def elapsed(self) -> float:
        """A clock that never goes back, for what lasts a while and is not stored.

        Unlike `time.monotonic`, it runs on while the machine sleeps, as Discord's does.
        """
        now = self.now()
        self._put_back, self._latest = self._put_back + max(0, self._latest - now), now
        return now + self._put_back

    async def sleep(self, seconds: float, unless: asyncio.Event | None = None) -> None:
        """Wait idly. Every wait of the bot's that is not for work in progress comes through here."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await (unless or asyncio.Event()).wait()

    def seed(self) -> int:
        return secrets.randbits(63)

    def secret(self) -> int:
        """A seed that no simulation replaces, so that nobody can work it out from theirs."""
        return secrets.randbits(63)

    def seating(self, seats: int) -> list[int]:
        """Who sits where: for each seat, a place in the lobby's list."""
        return secrets.SystemRandom().sample(range(seats), seats)
