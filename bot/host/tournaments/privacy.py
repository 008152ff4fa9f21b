"""One person's part in tournaments: a copy of it, and deleting it."""

from contextlib import suppress
from datetime import UTC, datetime

from msgspec import Struct

from bot.host.engine.repository import NoSuchTable, TableRepository
from bot.host.privacy.erasure import FORMER_PLAYER
from bot.host.tournaments.actions.sign_up import take_out
from bot.host.tournaments.edit import TournamentEdit
from bot.host.tournaments.model import Entrant, Presence, Stage, Tournament
from bot.host.tournaments.repository import TournamentRepository
from bot.store.base import Shards
from bot.store.tournaments import key_of


class MyRound(Struct):
    round: int
    table: str
    place: int | None
    points: float | None


class MyEvent(Struct):
    event: str
    server: str
    game: str
    stage: Stage
    starts: datetime | None
    organizes_it: bool
    time_zone: str | None
    entered_as: str | None
    presence: Presence | None
    place_on_waiting_list: int | None
    was_removed: bool
    rounds: list[MyRound]


async def events_of(tables: TableRepository, user: int) -> list[MyEvent]:
    events = []
    for tournament_id in await tables.store.tournaments.naming(user):
        with suppress(NoSuchTable):
            events.append(_event((await TournamentRepository(tables).load(tournament_id))[0], user))
    return events


def _event(tournament: Tournament, user: int) -> MyEvent:
    number, organizes_it = tournament.number_of(user), tournament.organizer == user
    entrant = next((each for each in (*tournament.entrants, *tournament.waiting) if each.user == user), None)
    rounds = []
    for count, match in enumerate(tournament.matches_of(number), 1):
        if match and number is not None:
            finish = match.finishes[match.players.index(number)] if match.finishes else None
            place, points = (finish.place, finish.points) if finish else (None, None)
            rounds.append(MyRound(count, str(match.table_id), place, points))
    return MyEvent(
        event=str(tournament.id),
        server=str(tournament.guild_id),
        game=tournament.terms.game_key,
        stage=tournament.stage,
        starts=datetime.fromtimestamp(int(tournament.starts_at), UTC) if tournament.starts_at else None,
        organizes_it=organizes_it,
        time_zone=tournament.zone if organizes_it else None,
        entered_as=entrant.name if entrant else None,
        presence=entrant.presence if entrant and number is not None else None,
        place_on_waiting_list=tournament.place_in_line(user),
        was_removed=user in tournament.barred,
        rounds=rounds,
    )


async def erase_person(tables: TableRepository, user: int, own: Shards) -> None:
    """From snapshots only: this comes first, and erasing them from their tables also covers unsent posts."""
    store = tables.store
    unheard = TableRepository(store, tables.world)  # It wakes no outbox worker.

    async def action(edit: TournamentEdit) -> None:
        _strike_out(edit, user)

    for tournament_id in await store.tournaments.naming(user):
        try:
            tournament, _ = await TournamentRepository(tables).load(tournament_id)
        except NoSuchTable:  # It is damaged, so the name cannot be picked out of it.
            await store.tournaments.delete(tournament_id)
            continue
        if tournament.stage is Stage.DRAFT:
            await store.tournaments.delete(tournament_id)
        elif own.holds(tournament.guild_id):
            await TournamentRepository(tables).change(tournament_id, action)
        else:  # Its process finds the timer due at its next heartbeat, and sends the posts.
            await TournamentRepository(unheard).change(tournament_id, action)
            await store.timers.postpone(key_of(tournament_id), tables.world.now())


def _strike_out(edit: TournamentEdit, user: int) -> None:
    """Their points stay, with no name, since other people's tie-breaks rest on them."""
    tournament = edit.tournament
    take_out(edit, user, Presence.REMOVED if user in tournament.barred else Presence.OUT)
    tournament.entrants = [
        Entrant(None, FORMER_PLAYER, each.presence) if each.user == user else each
        for each in tournament.entrants
    ]
    tournament.barred = [each for each in tournament.barred if each != user]
    tournament.held = [each for each in tournament.held if each.user != user]
    tournament.errands = [each for each in tournament.errands if each.user != user]
    if tournament.organizer == user:  # The zone is theirs, and a repeat cannot be dated without it.
        tournament.organizer = tournament.zone = tournament.next_starts_at = None
    edit.shows_change &= tournament.is_open
