"""The open seats that someone could take, and Find a game."""

from collections.abc import Callable
from enum import Enum, auto

from bot.games.protocol import FEWEST_SEATS, MOST_SEATS, Refusal
from bot.games.registry import GAMES
from bot.host.durations import DAY, MINUTE
from bot.host.engine.engine import Engine
from bot.host.engine.repository import Repository
from bot.host.house_rules.pace import Pace, is_live, pace_in
from bot.host.house_rules.server import rules_of
from bot.host.people.actor import Actor
from bot.host.tables.actions import lobby
from bot.host.tables.actions.lineup import starts_at
from bot.host.tables.limits import limit_reached_by
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import Status, Table
from bot.host.tables.opening import Place, TableRequest, open_table

CanSee = Callable[[int], bool]  # Takes a channel's id.

PATIENT_LOBBY = 7 * DAY
STILL_AROUND = 15 * MINUTE  # After that, the people in a live lobby have probably gone.


class Found(Enum):
    SEAT = auto()
    NEW_LOBBY = auto()
    OWN_LOBBY = auto()  # One that an earlier press opened.


class Matchmaker:
    def __init__(self, engine: Engine, tables: Repository[Edit]) -> None:
        self._engine, self._tables = engine, tables

    async def open_seats(self, actor: Actor, can_see: CanSee) -> list[Table]:
        """Those nearest to starting by themselves come first, and then those that have waited longest."""
        if await limit_reached_by(self._engine.store, actor.guild_id, actor.id, but=0):
            return []
        return _open_to(actor, await self._lobbies(actor, can_see))

    async def find(
        self, table_id: int, actor: Actor, can_see: CanSee, place: Callable[[], Place]
    ) -> tuple[Found, Table]:
        """`place` is asked only if a lobby must be opened, since a seat can be taken from anywhere."""
        # One at a time a server, so that two who press at once find each other.
        async with self._engine.lock(("finding", actor.guild_id)):
            lobbies, now = await self._lobbies(actor, can_see), self._engine.world.now()
            for table in _open_to(actor, lobbies):
                if is_live(table.terms.turn_time) and now > table.clocks.idle.reaches(STILL_AROUND):
                    continue
                try:
                    edit, _ = await self._tables.change(
                        table.id, lambda edit: lobby.join(edit, actor), by=actor
                    )
                except Refusal:  # It has filled since, or they are at their limit, as opening will say.
                    continue
                return Found.SEAT, edit.table
            for table in lobbies:
                if actor.id in table.members and table.lobby.lasts > DAY:
                    return Found.OWN_LOBBY, table
            request = TableRequest(
                game=next(iter(GAMES.values())),
                pace=await self._unhurried_pace(actor.guild_id),
                starts_with=FEWEST_SEATS,
                lasts=PATIENT_LOBBY,
            )
            return Found.NEW_LOBBY, await open_table(
                self._engine, self._tables, table_id, actor, place(), request
            )

    async def _lobbies(self, actor: Actor, can_see: CanSee) -> list[Table]:
        loaded = await self._tables.load_all(await self._engine.store.tables.lobbies_in(actor.guild_id))
        return [
            table
            for table in (each.table for each in loaded)
            if table.status is Status.LOBBY
            and not (table.fixture or table.clocks.block)
            and can_see(table.home_id)
        ]

    async def _unhurried_pace(self, guild_id: int) -> Pace:
        """The server's, unless that gives under a day: the game may start while its opener sleeps."""
        pace = pace_in((await rules_of(self._engine.store, guild_id)).table.turn_time)
        return Pace(DAY) if pace.turn_time and pace.turn_time < DAY else pace


def _open_to(actor: Actor, lobbies: list[Table]) -> list[Table]:
    def is_open(table: Table) -> bool:
        is_for_some = table.lobby.invite_only or table.lobby.expected  # A rematch seeks nobody new.
        is_welcome = not is_for_some or actor.id in table.lobby.invited
        is_new = actor.id not in (*table.members, *table.seating.barred)
        return is_welcome and is_new and len(table.players) < MOST_SEATS

    def wait_to_start(table: Table) -> tuple[int, float]:
        missing = starts_at(table) - len(table.players) if table.lobby.starts_with else MOST_SEATS
        return missing, table.clocks.idle.since

    return sorted(filter(is_open, lobbies), key=wait_to_start)
