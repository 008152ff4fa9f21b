"""The one task that watches every table's and tournament's timer, and the heartbeat that records outages."""

import asyncio
from collections.abc import Awaitable, Callable
from math import inf

from bot.games.protocol import Refusal
from bot.host.engine.repository import NoSuchTable, TableRepository
from bot.host.house_rules.pace import DAY, HOUR
from bot.host.privacy.departures import Departures
from bot.host.safe_logging import safe_logger
from bot.host.tables.actions import deadlines
from bot.host.tables.computers import Computers
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import Table
from bot.store.base import Shards
from bot.store.tournaments import tournament_with
from bot.wording import say

log = safe_logger(__name__)

TABLES_AT_ONCE = 32
RETRY_SECONDS = 30
LATE_BEAT = 1 / 6  # How far out a heartbeat may be, as a share of the time between two.
OUTAGES_KEPT = 60 * DAY


class JustBack(Refusal):
    """An outage may be ending that has yet to be recorded."""

    def __init__(self) -> None:
        super().__init__(
            say("I have only just woken up. Give me a moment to set the clocks, then try again.")
        )


class Timekeeper:
    """Timers ring only for shards that are online, and time that a shard is not counts as an outage."""

    def __init__(self, repository: TableRepository, computers: Computers, departures: Departures) -> None:
        self._repository, self._computers, self._departures = repository, computers, departures
        self._timers, self._world = repository.store.timers, repository.world
        self.shards = Shards(1, frozenset())
        self._returning: set[int] = set()
        self._beat_at = self._swept_at = -inf
        self._wake, self._wake_at = asyncio.Event(), inf
        self._watching: asyncio.Task[None] | None = None
        self._attending: dict[int, asyncio.Task[None]] = {}
        self.ring_tournament: Callable[[int], Awaitable[None]] | None = None
        repository.on_due = self._mind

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

    async def act_with_clock(self, table_id: int, action: Callable[[Edit], None]) -> Table:
        """Do something that depends on how much time people have had, once their clocks are put right."""
        await self._take_pulse()
        beat_at, shards = self._beat_at, self._settled_shards
        unsent_since = await self._timers.unsent_since(table_id)

        def fairly(edit: Edit) -> None:
            if self._has_lapsed(beat_at, edit.now) or not shards.holds(edit.table.guild_id):
                raise JustBack
            deadlines.correct_clocks(edit, deadlines.unheard(unsent_since or edit.now, edit.now))
            action(edit)

        table, _ = await self._repository.change(table_id, fairly, minds_outages=True)
        if unsent_since is not None:  # Another process may have left them, when it deleted someone's data.
            self._repository.on_posts(table_id)
        return table

    @property
    def _settled_shards(self) -> Shards:
        """A shard that has only just returned has its outage recorded first."""
        return Shards(self.shards.count, set(self.shards.ids) - self._returning)

    def _has_lapsed(self, beat_at: float, now: float) -> bool:
        return not -LATE_BEAT <= (now - beat_at) / self._world.heartbeat <= 1 + LATE_BEAT

    async def _take_pulse(self) -> None:
        """Record any outage that has just ended: a sleep of the machine, say, or a jump of its clock."""
        if self._returning or not 0 <= self._world.now() - self._beat_at < self._world.heartbeat:
            await self._beat(self.shards)

    def _mind(self, due: float) -> None:
        if due < self._wake_at:
            self._wake.set()

    async def _watch(self) -> None:
        while True:
            self._wake.clear()
            self._wake_at = inf  # While the timers are being read, any new one may have been missed.
            try:
                await self._take_pulse()
                await self._sweep_hourly()
                wake_at = min(await self._attend_to_those_due(), self._beat_at + self._world.heartbeat)
            except Exception:
                log.exception("The timers could not be read; trying again soon")
                wake_at = self._world.now() + RETRY_SECONDS
            self._wake_at = wake_at
            await self._world.sleep(wake_at - self._world.now(), unless=self._wake)

    async def _beat(self, shards: Shards) -> None:
        async with self._repository.lock("heartbeat"):
            now, out_since, returning = self._world.now(), {}, self._returning & set(shards.ids)
            for shard_id in shards.ids if self._has_lapsed(self._beat_at, now) else returning:
                last = await self._timers.last_beat(shards.count, shard_id) or now
                if now - last > deadlines.BRIEFEST_OUTAGE:
                    out_since[shard_id] = last
                elif last - now > self._world.heartbeat:
                    await self._timers.rewind(Shards(shards.count, [shard_id]), now)
            await self._timers.beat(shards, now, out_since)
            if out_since:
                await self._timers.forget_outages(now - OUTAGES_KEPT)
            self._beat_at = now
            self._returning -= returning

    async def _sweep_hourly(self) -> None:
        if abs(self._world.now() - self._swept_at) >= HOUR:
            self._swept_at = self._world.now()  # First, so that a sweep that fails holds up no timer.
            await self._departures.sweep(self.shards)

    async def _attend_to_those_due(self) -> float:
        """Returns when the next timer is due. A table being attended to wakes the watch when it is done."""
        busy = set(self._attending)
        for table_id, due in await self._timers.earliest(self._settled_shards, TABLES_AT_ONCE + 1):
            if due > self._world.now():
                return due
            if table_id not in busy and len(self._attending) < TABLES_AT_ONCE:
                self._attending[table_id] = asyncio.create_task(self._attend(table_id))
        return inf

    async def _attend(self, table_id: int) -> None:
        try:
            await self._ring(table_id)
        except (NoSuchTable, JustBack):
            pass
        except Exception:
            log.exception("Table %d: its timer failed; trying again soon", table_id)
            try:
                await self._timers.postpone(table_id, self._world.now() + RETRY_SECONDS)
            except Exception:
                await self._world.sleep(RETRY_SECONDS)
        finally:
            del self._attending[table_id]
            self._wake.set()

    async def _ring(self, table_id: int) -> None:
        if self.ring_tournament and (tournament_id := tournament_with(table_id)):
            await self.ring_tournament(tournament_id)
            return
        table = (await self._repository.load(table_id)).table
        if deadlines.is_due_for_deletion(table, self._world.now()):
            await self._repository.store.tables.delete(table_id)
            return
        if table.computer_to_move is None:
            table = await self.act_with_clock(table_id, deadlines.ring)
        if table.computer_to_move is not None:
            await self._computers.play(table_id)
