"""What a tournament does to its tables, and what it makes of their results."""

from msgspec.structs import replace

from bot.games.protocol import Seat
from bot.games.swiss.scoring import ABSENT, NO_RESULT, Finish, finishes
from bot.host.engine.stopwatch import Stopwatch
from bot.host.tables.actions import closing, results, seats, time_limits
from bot.host.tables.actions.lobby import computer_for
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.parts import Block, Clocks
from bot.host.tables.model.reasons import Closure, Topic
from bot.host.tables.model.table import Fixture, Player, Status, Table
from bot.host.tournaments.model import Errand, Match, Presence, Tournament
from bot.players.strengths import Strength


def table_for(tournament: Tournament, match: Match, now: float) -> Table:
    """A lobby with every seat taken. Whoever has gone since the pairing leaves theirs to the computer."""
    number = tournament.matches.index(match) + 1
    table = Table(
        id=match.table_id,
        guild_id=tournament.guild_id,
        home_id=tournament.channel_id,
        channel_id=None,
        status=Status.LOBBY,
        opener=tournament.organizer or 0,
        players=[],
        clocks=Clocks(Stopwatch(now)),
        terms=replace(tournament.terms),
        fixture=Fixture(tournament.id, len(tournament.rounds), number, tournament.setup.round_time),
    )
    for entrant in (tournament.entrants[each] for each in match.players):
        is_here = entrant.user and entrant.presence is not Presence.REMOVED
        table.players.append(
            Player(entrant.name, entrant.user) if is_here else computer_for(table, Strength.NORMAL)
        )
    return table


def call_time(edit: Edit) -> None:
    """A table that is running ends by itself. One that is paused or locked must not hold up the round."""
    table = edit.table
    is_overdue = (
        table.status is Status.PLAYING and table.clocks.limit and table.clocks.limit.ends_at <= edit.now
    )
    if is_overdue and table.clocks.stopped_at is not None and table.clocks.block is not Block.UNAVAILABLE:
        time_limits.score_now(edit)
        if table.is_open and table.clocks.block:
            closing.close(edit, Closure.CALLED_OFF)


def run_errand(edit: Edit, errand: Errand) -> None:
    """Doing it again changes nothing."""
    table = edit.table
    if errand.user is None and table.is_open:
        closing.close(edit, Closure.CALLED_OFF)
    elif errand.user in table.members and errand.user and table.is_open:
        seats.vacate(edit, errand.user, Topic.LEFT)


def finishes_at(table: Table) -> list[Finish]:
    """A game with no result is nobody's fault, bar those who never came to it or walked out of it."""
    if table.status is Status.FINISHED and table.result and (present := results.contenders(table)):
        return finishes(table.result, [seat in present for seat in range(len(table.players))])
    # An organizer who ends a table that is running and untouched need not wait for every deadline first.
    is_given_up = (
        table.closed_for is Closure.ENDED
        and table.clocks.limit is not None
        and table.clocks.stopped_at is None
        and not any(player.has_played for player in table.players)
    )
    return [
        ABSENT if player.is_no_show or (is_given_up and not player.pressed_at) else NO_RESULT
        for player in table.players
    ]


def placed_first(table: Table) -> list[Seat]:
    return [seat for seat, finish in enumerate(finishes_at(table)) if finish.place == 1]
