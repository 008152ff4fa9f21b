"""Tournaments as the cogs and the timekeeper see them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from bot.games.protocol import Refusal, Seat
from bot.games.swiss.scoring import Number
from bot.host.engine.edit import Surroundings
from bot.host.engine.engine import Engine
from bot.host.engine.repository import NoSuchRecord, Repository
from bot.host.house_rules.server import rules_of
from bot.host.people.actor import Actor
from bot.host.people.service import People
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import Table
from bot.host.tables.opening import Place
from bot.host.tournaments.actions import planning, rounds, tables
from bot.host.tournaments.actions.sign_up import require_organizer
from bot.host.tournaments.edit import TournamentEdit
from bot.host.tournaments.kind import TournamentKind
from bot.host.tournaments.model import Stage, Tournament
from bot.store.base import Shards
from bot.wording import say

P = ParamSpec("P")
T = TypeVar("T")

MOST_OPEN = 10  # In one server.


class Creature(NamedTuple):
    """A seat in the public view of a finished game."""

    view: Any
    seat: Seat


class Tournaments:
    def __init__(self, engine: Engine, tables: Repository[Edit], people: People) -> None:
        self._store, self._lock, self._tables, self._people = engine.store, engine.lock, tables, people
        self.repository = engine.register(TournamentKind(engine.store), self.ring)

    async def read(self, tournament_id: int, actor: Actor | None = None) -> Tournament:
        return (await self.repository.load(tournament_id, actor)).tournament

    async def read_to_manage(self, tournament_id: int, actor: Actor, *stages: Stage) -> Tournament:
        """Refuses unless they may organize it, and it is at one of any `stages` given."""
        tournament = await self.read(tournament_id, actor)
        require_organizer(actor, tournament)
        tournament.require(*stages or Stage)
        return tournament

    async def act(
        self,
        tournament_id: int,
        actor: Actor,
        act: Callable[Concatenate[TournamentEdit, Actor, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> tuple[Tournament, T]:
        """Do one of the things in `actions/`."""
        edit, outcome = await self.repository.change(
            tournament_id, lambda edit: act(edit, actor, *args, **kwargs), by=actor
        )
        return edit.tournament, outcome

    async def draft(
        self, tournament_id: int, actor: Actor, place: Place, wishes: planning.Wishes
    ) -> tuple[Tournament, float | Refusal]:
        """Keep what the organizer asked for until they confirm it. Also returns its start, or the fault."""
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
        planning.check_channel(server, place.channel_id)
        await self._check_room(actor.guild_id)
        terms, setup = planning.terms_for(wishes, server, actor.language)

        def new(surroundings: Surroundings) -> TournamentEdit:
            tournament = Tournament(
                id=tournament_id,
                guild_id=actor.guild_id,
                channel_id=place.channel_id,
                organizer=actor.id,
                terms=terms,
                setup=setup,
                stage=Stage.DRAFT,
                changed_at=surroundings.world.now(),
            )
            return TournamentEdit(tournament, surroundings)

        zone = (await self._people.preferences_of(actor.id)).zone
        edit, start = await self.repository.create(
            new, lambda edit: planning.propose_start(edit, actor, wishes.start, zone)
        )
        return edit.tournament, start

    async def publish(self, tournament_id: int, actor: Actor, starts_at: int) -> Tournament:
        async with self._lock(("publishing", actor.guild_id)):
            await self._check_room(actor.guild_id, but=tournament_id)
            return (await self.act(tournament_id, actor, planning.publish, starts_at))[0]

    async def of_member(self, actor: Actor) -> list[Tournament]:
        """The open ones in this server that they play in, wait for or organize, soonest first.

        After those come the ones that they organized and can still export, latest first.
        """
        named = await self._all(await self.repository.naming(actor.id))
        here = sorted((e for e in named if e.guild_id == actor.guild_id), key=lambda e: e.starts_at or 0)
        theirs = [each for each in here if actor.id not in each.barred or actor.id == each.organizer]
        over = [each for each in here if each.rounds and not each.is_open and each.organizer == actor.id]
        return [each for each in theirs if each.is_open] + over[::-1]

    async def open_in(self, guild_id: int) -> list[Tournament]:
        return await self._all(await self.repository.open_in_guild(guild_id))

    async def guilds_with_open(self, shards: Shards) -> list[int]:
        return await self._store.records.guilds_with_open(Tournament.kind, shards)

    async def tables_in_play(self, tournament: Tournament, most: int) -> list[Table]:
        """The first of those that its round waits for."""
        ids = [match.table_id for match in tournament.unscored if match.is_awaited and tournament.is_open]
        return [each.table for each in await self._tables.load_all(ids[:most])]

    async def note_permissions(self, tournament: Tournament, missing: int) -> None:
        """`missing` has the bits of those that Igor needs in its channel, and lacks."""
        if missing != tournament.missing_permissions:
            await self.repository.change_if_there(
                tournament.id, partial(rounds.note_permissions, missing=missing)
            )

    async def show_again(self, tournament_id: int, actor: Actor) -> None:
        """Discord does not say when a post is deleted, but an edit finds out."""

        def refresh(edit: TournamentEdit, _: Actor) -> None:
            edit.shows_change = edit.tournament.is_open

        await self.act(tournament_id, actor, refresh)

    async def abandon_all(self, guild_id: int, channel_id: int | None = None) -> None:
        """Those in a channel that is gone, or with None in the whole server."""
        for each in await self.open_in(guild_id):
            if channel_id in (None, each.channel_id):
                await self.repository.change_if_there(each.id, rounds.abandon)

    async def best_creature(self, tournament: Tournament, number: Number) -> Creature | None:
        """From the game that earned the player the most points, if its table is still kept."""
        played = [
            (match.finishes[seat].points, match.finishes[seat].total, match.table_id, seat)
            for match in tournament.matches_of(number)
            if match and match.finishes and match.finishes[seat := match.players.index(number)].place
        ]
        for *_, table_id, seat in sorted(played, reverse=True):
            with suppress(NoSuchRecord):
                loaded = await self._tables.load(table_id)
                return Creature(loaded.table.game.view(loaded.state, None), seat)
        return None

    async def ring(self, loaded: TournamentEdit, *, with_true_time: bool = True) -> None:
        """Do all that has come due. Whatever is done to a table first may be done again after a crash."""
        tournament, now = loaded.tournament, loaded.now
        errands = tournament.errands[:1] if tournament.next_step_at <= now else []
        for errand in errands:
            await self._tables.change_if_there(errand.table_id, partial(tables.run_errand, errand=errand))
        for match in tournament.matches:
            if match.is_awaited and match.ends_at and match.ends_at <= now:
                await self._tables.change_if_there(match.table_id, tables.call_time)
        ids = {
            *await self._store.records.ended_tables(tournament.key),
            *rounds.tables_to_read(tournament, now),
        }
        found = dict.fromkeys(ids) | {each.table.id: each.table for each in await self._tables.load_all(ids)}
        await self.repository.change(
            tournament.id, lambda edit: rounds.ring(edit, found, errands), with_true_time=with_true_time
        )

    async def _check_room(self, guild_id: int, but: int = 0) -> None:
        if len({*await self.repository.open_in_guild(guild_id)} - {but}) >= MOST_OPEN:
            raise Refusal(
                say(
                    "This server already has {most} events, which is as many as I can run at once.",
                    most=MOST_OPEN,
                )
            )

    async def _all(self, ids: Sequence[int]) -> list[Tournament]:
        return [each.tournament for each in await self.repository.load_all(ids)]
