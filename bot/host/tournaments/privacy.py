"""One person's part in tournaments: a copy of it, and deleting it."""

from datetime import datetime

from msgspec import Struct

from bot.host.durations import date_of
from bot.host.tables.privacy import FORMER_PLAYER
from bot.host.tournaments.actions.sign_up import take_out
from bot.host.tournaments.edit import TournamentEdit
from bot.host.tournaments.model import Entrant, Presence, SeriesEnd, Stage, Tournament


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
    withdrew: bool
    rounds: list[MyRound]


def part_in(tournament: Tournament, user: int) -> MyEvent:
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
        starts=date_of(tournament.starts_at) if tournament.starts_at else None,
        organizes_it=organizes_it,
        time_zone=tournament.zone if organizes_it else None,
        entered_as=entrant.name if entrant else None,
        presence=entrant.presence if entrant and number is not None else None,
        place_on_waiting_list=tournament.place_in_line(user),
        was_removed=user in tournament.barred,
        withdrew=bool(entrant and entrant.has_withdrawn),
        rounds=rounds,
    )


def erase(edit: TournamentEdit, user: int) -> None:
    """Their points stay, with no name, since other people's tie-breaks rest on them."""
    tournament = edit.tournament
    take_out(edit, user, Presence.REMOVED if user in tournament.barred else Presence.OUT)
    tournament.entrants = [
        Entrant(None, FORMER_PLAYER, each.presence, has_withdrawn=each.has_withdrawn)
        if each.user == user
        else each
        for each in tournament.entrants
    ]
    tournament.barred = [each for each in tournament.barred if each != user]
    tournament.errands = [each for each in tournament.errands if each.user != user]
    if tournament.organizer == user:  # The zone is theirs, and a repeat cannot be dated without it.
        tournament.organizer = tournament.zone = None
        tournament.end_series(SeriesEnd.NO_ORGANIZER)
    edit.shows_change &= tournament.is_open
