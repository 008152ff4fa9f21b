"""Every creature that a member has finished a game with. It is read from results, which outlive tables."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any

from msgspec import Struct

from bot.games.protocol import Refusal, Seat
from bot.host.durations import DAY
from bot.host.engine.codec import CODECS, UNREADABLE
from bot.host.engine.engine import Engine
from bot.host.engine.repository import NoSuchRecord, Repository
from bot.host.people.actor import Actor
from bot.host.tables.model.edit import Edit
from bot.store.results import ResultRow
from bot.wording import When, say

NEIGHBORS = 11  # On each side. With the creature itself and the album's two ends, they fill a menu.


class Creature(Struct, frozen=True):
    """`place` counts from 0. `name_number` is 0 for the name that it was born with."""

    table_id: int
    game_key: str
    seat: Seat
    seats: int
    place: int
    total: int
    ended_at: float
    name_number: int
    view: Any


class Spread(Struct, frozen=True):
    """The album, open at one creature. `nearby` has it, its neighbors and both ends, the newest first."""

    creature: Creature
    nearby: list[Creature]
    has_film: bool


class Album:
    """A member has one in each server."""

    def __init__(self, engine: Engine, tables: Repository[Edit]) -> None:
        self._store, self._world, self._pestering = engine.store, engine.world, engine.pestering
        self._tables = tables

    async def creature(self, actor: Actor, table_id: int) -> Creature:
        row = await self._store.results.finished(actor.guild_id, actor.id, table_id)
        if not (found := next(creatures_in([row] if row else []), None)):
            raise Refusal(say("That creature isn't in your album."))
        return found

    async def open_at(self, actor: Actor, table_id: int | None) -> Spread | None:
        """With no table, at the newest creature. None if the album is empty."""
        results, whose = self._store.results, (actor.guild_id, actor.id)
        newest = [*islice(creatures_in(await results.older(*whose, None, NEIGHBORS)), 1)]
        if not (table_id or newest):
            return None
        creature = await self.creature(actor, table_id) if table_id else newest[0]
        mark = creature.ended_at, creature.table_id
        rows = [
            *reversed(await results.newer(*whose, mark, NEIGHBORS)),
            *await results.older(*whose, mark, NEIGHBORS),
            *await results.newer(*whose, None, 1),
        ]
        nearby = {each.table_id: each for each in (*newest, creature, *creatures_in(rows))}.values()
        return Spread(
            creature,
            sorted(nearby, key=lambda each: (each.ended_at, each.table_id), reverse=True),
            await results.has_table(creature.table_id),
        )

    async def rename(self, actor: Actor, table_id: int, name_number: int) -> None:
        await self._store.results.rename(actor.guild_id, actor.id, table_id, name_number)

    async def require_no_secret(self, creature: Creature) -> None:
        """A daily deal's creature or film would tell those who have yet to play it what is coming."""
        if self._world.now() < (public_at := creature.ended_at + DAY):
            with suppress(NoSuchRecord):
                if (await self._tables.load(creature.table_id)).table.daily_id:
                    raise Refusal(
                        say(
                            "Others may still be playing this daily deal. You can show it {when}.",
                            when=When(public_at),
                        )
                    )

    @contextmanager
    def posting(self, actor: Actor, channel_id: int, press_id: int) -> Iterator[None]:
        """Refuses if they have set off too many posts there. One that fails is not held against them."""
        self._pestering.require_room(actor.id, channel_id, self._world.now())
        self._pestering.count(actor.id, channel_id, press_id)
        try:
            yield
        except Refusal:
            self._pestering.forgive(channel_id, press_id)
            raise


def creatures_in(rows: Iterable[ResultRow]) -> Iterator[Creature]:
    for row in rows:
        try:
            view = CODECS[row.game].view(row.final_view)
        except UNREADABLE:  # A damaged one does not hide the others.
            continue
        facts = row.seat, row.seats, row.place, row.total or 0, row.ended_at, row.name_number
        yield Creature(row.table_id, row.game, *facts, view)
