"""The one task that watches every record's timer, and the heartbeat that records outages."""

import asyncio
from collections.abc import Awaitable, Callable
from math import inf
from typing import NamedTuple

from bot.games.protocol import Refusal
from bot.host.durations import DAY, HOUR
from bot.host.engine.stopwatch import Span
from bot.host.safe_logging import safe_logger
from bot.host.world import World
from bot.store.base import Shards
from bot.store.keys import Key
from bot.store.store import Store
from bot.wording import say

log = safe_logger(__name__)

RECORDS_AT_ONCE = 32
RETRY_SECONDS = 30
LATE_BEAT = 1 / 6  # How far out a heartbeat may be, as a share of the time between two.
OUTAGES_KEPT = 60 * DAY
BRIEFEST_OUTAGE = 10  # Discord asks for a reconnection now and then; that is no outage.


def delivery_delay(unsent_since: float, now: float) -> list[Span]:
    """The time in which a record's posts did not get through, if it was long enough to count."""
    return [(unsent_since, now)] if now - unsent_since > BRIEFEST_OUTAGE else []


class Reading(NamedTuple):
    """What was known of outages just before a change."""

    beat_at: float
    shards: Shards
    unsent_since: float | None


class JustBack(Refusal):
    """An outage may be ending that has yet to be recorded."""

    def __init__(self) -> None:
        super().__init__(
            say("I have only just woken up. Give me a moment to set the clocks, then try again.")
        )


class Timekeeper:
    """Timers ring only for shards that are online, and time that a shard is not counts as an outage."""

    def __init__(self, store: Store, world: World, ring: Callable[[Key], Awaitable[None]]) -> None:
        self._timers, self._world, self._ring = store.timers, world, ring
        self._chores: list[Callable[[Shards], Awaitable[None]]] = []
        self._beating = asyncio.Lock()
        self.shards = Shards(1, frozenset())
        self._returning: set[int] = set()
        self._beat_at = self._chores_at = -inf
        self._wake, self._wake_at = asyncio.Event(), inf
        self._watching: asyncio.Task[None] | None = None
        self._attending: dict[Key, asyncio.Task[None]] = {}

    def online(self, shard_count: int, shard_id: int) -> None:
        if shard_id not in self.shards.ids:
            self.shards = Shards(shard_count, frozenset({*self.shards.ids, shard_id}))
            self._returning.add(shard_id)
        self._watching = self._watching or asyncio.create_task(self._watch())
        self._wake.set()

    async def offline(self, shard_id: int) -> None:
        if self._watching and shard_id in self.shards.ids:
            leaving, self.shards = self.shards, Shards(self.shards.count, set(self.shards.ids) - {shard_id})
            await self._beat(leaving)

    async def close(self) -> None:
        watching, self._watching = self._watching, None
        if watching is None:
            return
        tasks = [watching, *self._attending.values()]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        try:
            await self._beat(self.shards)
        except Exception:
            log.warning("The last heartbeat could not be saved")

    def every_hour(self, chore: Callable[[Shards], Awaitable[None]]) -> None:
        self._chores.append(chore)

    async def read_clock(self, key: Key) -> Reading:
        await self._record_outage()
        return Reading(self._beat_at, self._settled_shards, await self._timers.unsent_since(key))

    def check_reading(self, reading: Reading, guild_id: int, now: float) -> list[Span]:
        """Refuses unless every outage is on record. Returns the time for which posts have been held up."""
        if self._has_lapsed(reading.beat_at, now) or not reading.shards.holds(guild_id):
            raise JustBack
        return delivery_delay(reading.unsent_since or now, now)

    @property
    def _settled_shards(self) -> Shards:
        """A shard that has only just returned has its outage recorded first."""
        return Shards(self.shards.count, set(self.shards.ids) - self._returning)

    def _has_lapsed(self, beat_at: float, now: float) -> bool:
        return not -LATE_BEAT <= (now - beat_at) / self._world.heartbeat <= 1 + LATE_BEAT

    async def _record_outage(self) -> None:
        """Record any outage that has just ended: a sleep of the machine, say, or a jump of its clock."""
        if self._returning or not 0 <= self._world.now() - self._beat_at < self._world.heartbeat:
            await self._beat(self.shards)

    def wake_if_earlier(self, due: float) -> None:
        if due < self._wake_at:
            self._wake.set()

    async def _watch(self) -> None:
        while True:
            self._wake.clear()
            self._wake_at = inf  # While the timers are being read, any new one may have been missed.
            try:
                await self._record_outage()
                await self._do_hourly_chores()
                wake_at = min(await self._attend_to_those_due(), self._beat_at + self._world.heartbeat)
            except Exception:
                log.exception("The timers could not be read; trying again soon")
                wake_at = self._world.now() + RETRY_SECONDS
            self._wake_at = wake_at
            await self._world.sleep(wake_at - self._world.now(), unless=self._wake)

    async def _beat(self, shards: Shards) -> None:
        async with self._beating:
            now, out_since, returning = self._world.now(), {}, self._returning & set(shards.ids)
            for shard_id in shards.ids if self._has_lapsed(self._beat_at, now) else returning:
                last = await self._timers.last_beat(shards.count, shard_id) or now
                if now - last > BRIEFEST_OUTAGE:
                    out_since[shard_id] = last
                elif last - now > self._world.heartbeat:
                    await self._timers.rewind(Shards(shards.count, [shard_id]), now)
            await self._timers.beat(shards, now, out_since)
            if out_since:
                await self._timers.forget_outages(now - OUTAGES_KEPT)
            self._beat_at = now
            self._returning -= returning

    async def _do_hourly_chores(self) -> None:
        if abs(self._world.now() - self._chores_at) >= HOUR:
            self._chores_at = self._world.now()  # First, so that a chore that fails holds up no timer.
            for chore in self._chores:
                await chore(self.shards)

    async def _attend_to_those_due(self) -> float:
        """Returns when the next timer is due. A record being attended to wakes the watch when it is done."""
        busy = set(self._attending)
        for key, due in await self._timers.earliest(self._settled_shards, RECORDS_AT_ONCE + 1):
            if due > self._world.now():
                return due
            if key not in busy and len(self._attending) < RECORDS_AT_ONCE:
                self._attending[key] = asyncio.create_task(self._attend(key))
        return inf

    async def _attend(self, key: Key) -> None:
        try:
            await self._ring(key)
        except JustBack:
            pass
        except Exception:
            log.exception("%s: its timer failed; trying again soon", key)
            try:
                await self._timers.set_due(key, self._world.now() + RETRY_SECONDS)
            except Exception:
                await self._world.sleep(RETRY_SECONDS)
        finally:
            del self._attending[key]
            self._wake.set()
