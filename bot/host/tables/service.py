"""Tables as the cogs see them: one way in for every change, and views on the way out."""

from collections.abc import Callable, Iterable
from math import inf
from typing import Concatenate, ParamSpec

from bot.host.engine.engine import Engine
from bot.host.house_rules.server import ServerRules
from bot.host.people.actor import Actor
from bot.host.tables import opening
from bot.host.tables.actions import deadlines, fixtures
from bot.host.tables.computers import Computers
from bot.host.tables.kind import TableKind
from bot.host.tables.locked_rules import apply_locks
from bot.host.tables.matchmaking import Matchmaker
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import Table
from bot.host.tables.reader import TableReader
from bot.players.workers import Workers
from bot.store.base import Shards

P = ParamSpec("P")
Action = Callable[Concatenate[Edit, Actor, P], None]


class Tables:
    def __init__(self, engine: Engine, workers: Workers) -> None:
        self._engine, self._store, self._kind = engine, engine.store, TableKind(engine)
        self.repository = engine.register(self._kind, self._ring)
        self._computers = Computers(engine, self.repository, workers)
        self.matchmaker = Matchmaker(engine, self.repository)
        self.newest_in = engine.store.history.newest_in

    async def read(self, table_id: int, actor: Actor | None = None) -> TableReader:
        loaded = await self.repository.load(table_id, actor)
        if actor:
            self._kind.saw(table_id, actor.id)
        return TableReader(self._store, self._computers, loaded)

    async def act(
        self, table_id: int, actor: Actor, act: Action[P], *args: P.args, **kwargs: P.kwargs
    ) -> Table:
        """Do one of the things in `actions/`, and return the table as saved."""

        def action(edit: Edit) -> None:
            for player in edit.table.players:
                if player.member == actor.id:
                    player.pressed_at = edit.now
                    player.name = player.name if player.is_guest else actor.name
            act(edit, actor, *args, **kwargs)

        return (await self.repository.change(table_id, action, by=actor))[0].table

    async def apply_event(self, table_id: int, event: Callable[[Edit], None]) -> None:
        """Apply something that nobody at the table did, such as the locking of its thread."""
        await self.repository.change_if_there(table_id, event)

    async def thread_made(self, table_id: int, thread_id: int) -> None:
        def move_in(edit: Edit) -> None:
            edit.table.channel_id = thread_id
            fixtures.deal(edit)

        await self.repository.change(table_id, move_in)

    async def open(
        self, table_id: int, actor: Actor, place: opening.Place, request: opening.TableRequest
    ) -> Table:
        return await opening.open_table(self._engine, self.repository, table_id, actor, place, request)

    async def rematch(self, previous_id: int, table_id: int, actor: Actor, place: opening.Place) -> Table:
        return await opening.rematch(self._engine, self.repository, previous_id, table_id, actor, place)

    async def mind_new_rules(self, guild_id: int, before: ServerRules, after: ServerRules) -> None:
        await apply_locks(self._engine, self.repository, guild_id, before, after)

    async def play_computers(self, table_id: int) -> None:
        """Make every move that the computer owes at a table, until a person is awaited."""
        await self._computers.play(table_id)

    async def id_in(self, channel_id: int) -> int | None:
        """Of the open table that is played in this channel."""
        return await self._store.tables.open_in_channel(channel_id)

    async def at(self, guild_id: int, channel_id: int) -> list[Table]:
        """The open tables that are played in this channel, or have their lobby in it."""
        return await self._tables(await self._store.tables.open_at(guild_id, channel_id))

    async def last_game_at(self, guild_id: int, channel_id: int) -> Table | None:
        """The newest game that is over, of those that `at` once listed."""
        table_id = await self._store.history.last_game_at(guild_id, channel_id)
        return next(iter(await self._tables([table_id] if table_id else [])), None)

    async def of_member(self, actor: Actor, *, but: int | None = None) -> list[Table]:
        """A member's open tables in this server, those waiting for them first, the most pressing on top."""

        def urgency(table: Table) -> tuple[bool, float]:
            seats = table.waiting_for(actor.id)
            return not seats, min((table.deadline(seat) or inf for seat in seats), default=inf)

        ids = await self._store.tables.played_by(actor.guild_id, actor.id)
        return sorted(await self._tables(each for each in ids if each != but), key=urgency)

    async def in_guild(self, guild_id: int) -> list[Table]:
        return await self._tables(await self.repository.open_in_guild(guild_id))

    async def in_channels(self, guild_id: int) -> list[Table]:
        """All that are open, bar a daily deal's."""
        return await self._tables(await self._store.tables.channels_in(guild_id))

    async def in_doubt(self, guild_id: int, is_in_order: Callable[[int], bool]) -> list[Table]:
        """Those that are blocked, or whose channel is not known to be in order. No other is loaded."""
        channels = await self._store.tables.channels_in(guild_id)
        doubtful = [id for id, channel in channels.items() if not (channel and is_in_order(channel))]
        return await self._tables(sorted({*doubtful, *await self._store.tables.blocked_in(guild_id)}))

    async def guilds_in_play(self, shards: Shards) -> set[int]:
        tables = self._store.tables
        return {*await tables.guilds_with_open(shards), *await tables.guilds_with_blocked(shards)}

    async def _tables(self, ids: Iterable[int]) -> list[Table]:
        return [each.table for each in await self.repository.load_all(ids)]

    async def _ring(self, loaded: Edit) -> None:
        if loaded.table.computer_to_move is None:
            loaded, _ = await self.repository.change(loaded.table.id, deadlines.ring, with_true_time=True)
        if loaded.table.computer_to_move is not None:
            await self._computers.play(loaded.table.id)
