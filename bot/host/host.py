"""The host as the cogs see it: one way in for every change, and views on the way out."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from typing import Concatenate, ParamSpec

from bot.games.protocol import AnyGame
from bot.host.engine.outbox import Outbox, Shards
from bot.host.engine.repository import NoSuchTable, TableRepository
from bot.host.engine.timekeeper import Timekeeper
from bot.host.house_rules import history
from bot.host.house_rules.pace import Pace
from bot.host.house_rules.server import ServerRules, rules_of
from bot.host.house_rules.trials import Trials
from bot.host.people import service as people
from bot.host.people.preferences import Ping, Preferences
from bot.host.privacy import erasure, export
from bot.host.privacy.departures import Departures
from bot.host.stats import service as stats
from bot.host.tables import opening
from bot.host.tables.actions import lobby, manage, seats
from bot.host.tables.computers import Computers
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import Actor, Table
from bot.host.tables.reader import TableReader
from bot.host.tournaments import privacy
from bot.host.tournaments.service import Tournaments
from bot.host.world import World
from bot.players.workers import Workers
from bot.store.store import Store
from bot.wording import Language

P = ParamSpec("P")
Action = Callable[Concatenate[Edit, Actor, P], None]


class Host:
    """The one door to tables, people and house rules. Cogs call its methods, and never reach the store."""

    def __init__(self, store: Store, world: World) -> None:
        self.store, self.world = store, world
        self.repository = TableRepository(store, world)
        self.workers = Workers()
        self.computers = Computers(self.repository, self.workers)
        self.trials = Trials(self.workers)
        self.departures = Departures(self.repository)
        self.timekeeper = Timekeeper(self.repository, self.computers, self.departures)
        self.outbox = Outbox(self.repository)
        self.stats = stats.Stats(self.repository)
        self.tournaments = Tournaments(self.repository)
        self.timekeeper.ring_tournament = self.tournaments.ring

    async def close(self) -> None:
        await self.timekeeper.close()
        self.workers.close()
        await self.store.close()

    async def read(self, table_id: int, actor: Actor | None = None) -> TableReader:
        """A table id comes from a button, so it is input: an actor finds only their own server's tables."""
        loaded = await self.repository.load(table_id)
        if actor:
            _check_server(loaded.table, actor)
            self.repository.saw(table_id, actor.id)
        return TableReader(self.store, self.computers, loaded)

    async def act(
        self, table_id: int, actor: Actor, act: Action[P], *args: P.args, **kwargs: P.kwargs
    ) -> Table:
        """Do one of the things in `lobby`, `play`, `seats` or `manage`, and return the table as saved."""
        return (await self.repository.change(table_id, _by(actor, act, *args, **kwargs)))[0]

    async def act_with_clock(
        self, table_id: int, actor: Actor, act: Action[P], *args: P.args, **kwargs: P.kwargs
    ) -> Table:
        """Like `act`, for what depends on how much time someone has had."""
        return await self.timekeeper.act_with_clock(table_id, _by(actor, act, *args, **kwargs))

    async def act_for_opener(
        self, table_id: int, actor: Actor, act: Action[P], *args: P.args, **kwargs: P.kwargs
    ) -> Table:
        """Like `act`, for what others may do once the opener has had time to."""
        is_theirs = (await self.repository.load(table_id)).table.is_run_by(actor)
        return await (self.act if is_theirs else self.act_with_clock)(table_id, actor, act, *args, **kwargs)

    async def open(self, table_id: int, actor: Actor, place: opening.Place, plan: opening.Plan) -> Table:
        return await opening.open_table(self.repository, table_id, actor, place, plan)

    async def rematch(self, previous_id: int, table_id: int, actor: Actor, place: opening.Place) -> Table:
        return await opening.rematch(self.repository, previous_id, table_id, actor, place)

    async def sit(
        self, table_id: int, actor: Actor, act: Action[P], *args: P.args, **kwargs: P.kwargs
    ) -> Table:
        """Like `act`, for what gets someone a seat, of which a person may hold only so many."""
        async with self.repository.lock(("sitting", actor.id)):
            if table_id not in await self.store.tables.played_by(actor.guild_id, actor.id):
                await opening.check_room_for(self.store, actor, (await self.rules_of(actor.guild_id)).table)
            return await self.act(table_id, actor, act, *args, **kwargs)

    async def answer_request(self, table_id: int, actor: Actor, asker: int, agreed: bool) -> Table:
        """The asker may have sat down elsewhere since asking."""
        async with self.repository.lock(("sitting", asker)):
            rules = (await self.rules_of(actor.guild_id)).table
            has_room = await opening.has_room(self.store, actor.guild_id, asker, rules)
            return await self.act(table_id, actor, seats.answer_request, asker, agreed, has_room=has_room)

    async def set_pace(self, table_id: int, actor: Actor, pace: Pace, *, in_lobby: bool = False) -> Table:
        """A pick that was made `in_lobby` does not reach a game that has started since."""
        game = (await self.repository.load(table_id)).table.game
        is_locked = (await self.rules_of(actor.guild_id)).is_locked(game)
        act = lobby.set_pace if in_lobby else manage.set_pace
        return await self.act(table_id, actor, act, *pace, is_locked=is_locked)

    async def invite(self, table_id: int, actor: Actor, users: list[int]) -> Table:
        newcomers = await opening.settings_of(self.store, users)
        table, _ = await self.repository.change(
            table_id, _by(actor, lobby.invite, users), newcomers=newcomers
        )
        return table

    async def table_in(self, channel_id: int) -> int | None:
        return await self.store.tables.open_in_channel(channel_id)

    async def tables_at(self, guild_id: int, channel_id: int) -> list[Table]:
        """The open tables that are played in this channel, or have their lobby in it."""
        return await self._tables(await self.store.tables.open_at(guild_id, channel_id))

    async def last_game_at(self, guild_id: int, channel_id: int) -> Table | None:
        """The newest game that is over, of those that `tables_at` once listed."""
        table_id = await self.store.history.last_game_at(guild_id, channel_id)
        return next(iter(await self._tables([table_id] if table_id else [])), None)

    async def tables_of(self, actor: Actor, *, but: int | None = None) -> list[Table]:
        """A member's open tables in this server, those waiting for them first, the most pressing on top."""

        def urgency(table: Table) -> tuple[bool, float]:
            seats = table.waiting_for(actor.id)
            return not seats, min((table.deadline(seat) or inf for seat in seats), default=inf)

        ids = await self.store.tables.played_by(actor.guild_id, actor.id)
        return sorted(await self._tables([each for each in ids if each != but]), key=urgency)

    async def tables_in(self, guild_id: int) -> list[Table]:
        return await self._tables(await self.store.tables.open_in_guild(guild_id))

    async def tables_in_doubt(self, guild_id: int, is_in_order: Callable[[int], bool]) -> list[Table]:
        """Those that are blocked, or whose channel is not known to be in order. No other is loaded."""
        channels = await self.store.tables.channels_in(guild_id)
        doubtful = [id for id, channel in channels.items() if not (channel and is_in_order(channel))]
        return await self._tables(sorted({*doubtful, *await self.store.tables.blocked_in(guild_id)}))

    async def guilds_in_play(self, shards: Shards) -> set[int]:
        tables = self.store.tables
        return {*await tables.guilds_with_open(shards), *await tables.guilds_with_blocked(shards)}

    async def belongs_to(self, application_id: int | None) -> bool:
        """Whether this bot was the database's first. With the wrong token, every server seems gone."""
        if (first := await self.store.recall("application")) is None:
            await self.store.remember("application", first := str(application_id))
        return first == str(application_id)

    async def apply_event(self, table_id: int, event: Callable[[Edit], None]) -> None:
        """Apply something that Discord did to a table, such as locking its thread."""
        with suppress(NoSuchTable):
            await self.repository.change(table_id, event)

    async def play_computers(self, table_id: int) -> None:
        """Make every move that the computer owes at a table, until a person is awaited."""
        await self.computers.play(table_id)

    async def rules_of(self, guild_id: int) -> ServerRules:
        return await rules_of(self.store, guild_id)

    async def revise_rules(
        self, actor: Actor, change: history.Change, *, seen: int | None = None
    ) -> history.Revision:
        return await history.revise(self.repository, actor, change, seen=seen)

    async def rule_revisions(self, guild_id: int, newest: int, count: int) -> list[history.Revision]:
        return await history.revisions(self.store, guild_id, newest, count)

    async def restore_rules(self, actor: Actor, version: int, *, seen: int) -> history.Revision:
        return await history.go_back(self.repository, actor, version, seen=seen)

    async def preferences_of(self, user: int) -> Preferences:
        return await people.preferences_of(self.repository, user)

    async def change_preferences(
        self,
        user: int,
        *,
        ping: Ping | None = None,
        zone: str | None = None,
        start: int | None = None,
        end: int | None = None,
    ) -> Preferences:
        old = await self.preferences_of(user)
        new = await people.change_preferences(
            self.repository, user, ping=ping, zone=zone, start=start, end=end
        )
        if new.quiet != old.quiet:
            await self.tournaments.mind_new_quiet_hours(user)
        return new

    async def choose_language(self, user: int, language: Language | None) -> None:
        await people.choose_language(self.repository, user, language)

    async def language_of(self, user: int, app_language: Language) -> Language:
        return await people.language_of(self.repository, user, app_language)

    async def language_of_direct_message(self, user: int, otherwise: Language) -> Language:
        preferences = await self.preferences_of(user)
        return Language(preferences.language or preferences.app_language or otherwise.code)

    async def export_person(self, user: int) -> bytes:
        return await export.export_person(
            self.repository, user, await privacy.events_of(self.repository, user)
        )

    async def erase_person(self, user: int) -> None:
        await privacy.erase_person(self.repository, user, self.timekeeper.shards)
        await erasure.erase_person(self.repository, user, self.timekeeper.shards)

    async def record_of(self, guild_id: int, user: int, game: AnyGame) -> stats.Record:
        return await stats.record_of(self.store, guild_id, user, game)

    async def leaderboard(self, guild_id: int, game: AnyGame) -> list[stats.Rank]:
        return await stats.leaderboard(self.store, guild_id, game)

    async def _tables(self, ids: Sequence[int]) -> list[Table]:
        tables = []
        for table_id in ids:
            with suppress(NoSuchTable):  # One that is set aside does not hide the others.
                tables.append((await self.repository.load(table_id)).table)
        return tables


def _check_server(table: Table, actor: Actor) -> None:
    if table.guild_id != actor.guild_id:
        raise NoSuchTable


def _by(actor: Actor, act: Action[P], *args: P.args, **kwargs: P.kwargs) -> Callable[[Edit], None]:
    def action(edit: Edit) -> None:
        _check_server(edit.table, actor)
        edit.by = actor.id
        for player in edit.table.players:
            if player.member == actor.id:
                player.pressed_at = edit.now
                player.name = player.name if player.is_guest else actor.name
        act(edit, actor, *args, **kwargs)

    return action
