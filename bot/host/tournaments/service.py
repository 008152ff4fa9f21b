"""Tournaments as the cogs and the timekeeper see them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from msgspec.structs import replace

from bot.games.protocol import Refusal, Seat
from bot.games.swiss.scoring import Number
from bot.host.engine.repository import NoSuchTable, TableRepository
from bot.host.house_rules.server import rules_of
from bot.host.people.service import preferences_of
from bot.host.tables.model.table import Actor, Table
from bot.host.tables.opening import Place
from bot.host.tournaments.actions import planning, rounds, tables
from bot.host.tournaments.actions.sign_up import require_organizer
from bot.host.tournaments.calendar import LONGEST_TEXT
from bot.host.tournaments.edit import TournamentEdit
from bot.host.tournaments.model import Stage, Tournament
from bot.host.tournaments.repository import TournamentRepository, require_server
from bot.store.tournaments import key_of
from bot.wording import Channel, say

P = ParamSpec("P")
T = TypeVar("T")

MOST_OPEN = 10  # In one server.


class Creature(NamedTuple):
    """A seat in the public view of a finished game."""

    view: Any
    seat: Seat


class Tournaments:
    """The one door to tournaments."""

    def __init__(self, tables: TableRepository) -> None:
        self._tables, self._store, self._world = tables, tables.store, tables.world
        self.repository = TournamentRepository(tables)

    async def read(self, tournament_id: int, actor: Actor | None = None) -> Tournament:
        tournament, _ = await self.repository.load(tournament_id)
        if actor:
            require_server(tournament, actor.guild_id)
        return tournament

    async def act(
        self,
        tournament_id: int,
        actor: Actor,
        act: Callable[Concatenate[TournamentEdit, Actor, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> tuple[Tournament, T]:
        """Do one of the things in `planning`, `sign_up` or `rounds`."""

        async def action(edit: TournamentEdit) -> T:
            require_server(edit.tournament, actor.guild_id)
            return act(edit, actor, *args, **kwargs)

        return await self.repository.change(tournament_id, action)

    async def draft(
        self, tournament_id: int, actor: Actor, place: Place, wishes: planning.Wishes
    ) -> tuple[Tournament, Refusal | None]:
        """Keep what the organizer asked for until they confirm it. Also returns any fault in its start."""
        require_organizer(actor)
        server = await rules_of(self._store, actor.guild_id)
        if place.no_thread:
            raise Refusal(
                say(
                    "An event needs a thread for each table, and I can't make threads here. "
                    "Use a text channel "
                    "where I may create public threads, send messages in them and read the history."
                )
            )
        if server.table.channels and place.channel_id not in server.table.channels:
            channels = ", ".join(str(Channel(id)) for id in server.table.channels)
            raise Refusal(say("In this server, games start in {channels}.", channels=channels))
        await self._check_room(actor.guild_id)
        tournament = Tournament(
            id=tournament_id,
            guild_id=actor.guild_id,
            channel_id=place.channel_id,
            organizer=actor.id,
            terms=replace(
                planning.terms_for(wishes, server), language=server.table.language_for(actor.language)
            ),
            stage=Stage.DRAFT,
            changed_at=self._world.now(),
        )
        zone, typed = (await preferences_of(self._tables, actor.id)).zone, wishes.start[: LONGEST_TEXT + 1]
        fault = await self.repository.create(
            tournament, lambda edit: planning.set_start(edit, actor, typed, zone)
        )
        return tournament, fault

    async def publish(self, tournament_id: int, actor: Actor, starts_at: int) -> Tournament:
        async with self._tables.lock(("publishing", actor.guild_id)):
            await self._check_room(actor.guild_id, but=tournament_id)
            return (await self.act(tournament_id, actor, planning.publish, starts_at))[0]

    async def of_member(self, actor: Actor) -> list[Tournament]:
        """The open ones in this server that they play in, wait for or organize, soonest first."""
        named = await self._all(await self._store.tournaments.open_naming(actor.guild_id, actor.id))
        theirs = [each for each in named if actor.id not in each.barred or actor.id == each.organizer]
        return sorted(theirs, key=lambda each: each.starts_at or 0)

    async def with_unsent_posts(self, guild_id: int) -> list[int]:
        return await self._store.tournaments.with_unsent_posts(guild_id)

    async def show_again(self, tournament_id: int, actor: Actor) -> None:
        """Discord does not say when a post is deleted, but an edit finds out."""

        def refresh(edit: TournamentEdit, _: Actor) -> None:
            edit.shows_change = edit.tournament.is_open

        await self.act(tournament_id, actor, refresh)

    async def mind_new_quiet_hours(self, user: int) -> None:
        """Their held news comes due, and is held again if it is still night for them."""

        async def release(edit: TournamentEdit) -> None:
            held = edit.tournament.held
            held[:] = [replace(each, until=edit.now) if each.user == user else each for each in held]

        for tournament in await self._all(await self._store.tournaments.naming(user)):
            if any(each.user == user for each in tournament.held):
                with suppress(NoSuchTable):
                    await self.repository.change(tournament.id, release)

    async def abandon_all(self, guild_id: int, channel_id: int | None = None) -> None:
        """Those in a channel that is gone, or with None in the whole server."""
        for each in await self._all(await self._store.tournaments.open_in_guild(guild_id)):
            if channel_id in (None, each.channel_id):
                await self.abandon(each.id)

    async def abandon(self, tournament_id: int) -> None:
        async def action(edit: TournamentEdit) -> None:
            rounds.abandon(edit)

        with suppress(NoSuchTable):
            await self.repository.change(tournament_id, action)

    async def best_creature(self, tournament: Tournament, number: Number) -> Creature | None:
        """From the game that earned the player the most points, if its table is still kept."""
        played = [
            (match.finishes[seat].points, match.finishes[seat].total, match.table_id, seat)
            for match in tournament.matches_of(number)
            if match and match.finishes and match.finishes[seat := match.players.index(number)].place
        ]
        for *_, table_id, seat in sorted(played, reverse=True):
            with suppress(NoSuchTable):
                loaded = await self._tables.load(table_id)
                return Creature(loaded.table.game.view(loaded.state, None), seat)
        return None

    async def ring(self, tournament_id: int) -> None:
        """Do all that has come due. Whatever is done to a table first may be done again after a crash."""
        tournament, now = await self.read(tournament_id), self._world.now()
        if not tournament.is_open and rounds.deleted_at(tournament) <= now:
            await self._store.tournaments.delete(tournament_id)
            return
        errands = tournament.errands[:1] if tournament.next_step_at <= now else []
        for errand in errands:
            with suppress(NoSuchTable):
                await self._tables.change(errand.table_id, partial(tables.run_errand, errand=errand))
        for match in tournament.matches:
            if match.is_awaited and match.ends_at and match.ends_at <= now:
                with suppress(NoSuchTable):
                    await self._tables.change(match.table_id, tables.call_time, minds_outages=True)

        async def action(edit: TournamentEdit) -> None:
            ids = await self._store.tournaments.ended_tables(tournament_id)
            ids += rounds.tables_to_read(edit.tournament, edit.now)
            rounds.ring(edit, {table_id: await self._table(table_id) for table_id in set(ids)}, errands)

        tournament, _ = await self.repository.change(tournament_id, action)
        # Another process may have left posts, when it deleted someone's data. While a thread is waited
        # for, this rings too often to ask again for what Discord may have refused.
        if all(match.ends_at for match in tournament.matches if match.is_awaited):
            self._tables.on_posts(key_of(tournament_id))

    async def _table(self, table_id: int) -> Table | None:
        with suppress(NoSuchTable):
            return (await self._tables.load(table_id)).table
        return None

    async def _check_room(self, guild_id: int, but: int = 0) -> None:
        if len({*await self._store.tournaments.open_in_guild(guild_id)} - {but}) >= MOST_OPEN:
            raise Refusal(
                say(
                    "This server already has {most} events, which is as many as I can run at once.",
                    most=MOST_OPEN,
                )
            )

    async def _all(self, ids: Sequence[int]) -> list[Tournament]:
        found = []
        for tournament_id in ids:
            with suppress(NoSuchTable):  # One that is set aside does not hide the others.
                found.append(await self.read(tournament_id))
        return found
