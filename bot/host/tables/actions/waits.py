"""Whom a table waits for, and how much time each of them gets."""

from msgspec.structs import replace

from bot.games.protocol import Seat
from bot.host.engine.stopwatch import Stopwatch
from bot.host.house_rules.pace import TurnTime
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import Player, Wait
from bot.host.tables.model.time_limit import TimeLimit


def end_within(edit: Edit, seconds: int) -> None:
    """Have the game end this long from now, at any pace. Waits that have begun keep their time."""
    edit.table.clocks.limit = TimeLimit(Stopwatch(edit.now), seconds)


def start_game_time(edit: Edit) -> None:
    """Start the clock of the Today pace. A solo table has none."""
    table = edit.table
    if table.terms.game_time and not table.clocks.limit and not table.is_solo:
        end_within(edit, table.terms.game_time)


def update_waits(edit: Edit) -> None:
    """Wait for exactly the seats that the game awaits. A wait that goes on keeps its clock."""
    awaited = edit.table.game.awaited(edit.state)
    for seat, player in enumerate(edit.table.players):
        if seat not in awaited:
            player.wait = None
        elif player.wait is None:
            begin_wait(edit, seat)


def begin_wait(edit: Edit, seat: Seat, allowed: int | None = None) -> Wait:
    table, player = edit.table, edit.table.players[seat]
    watch, stopped_at = edit.secrets.put_off.pop(seat, (Stopwatch(edit.now), None))
    player.wait = Wait(
        watch.stopped_for([(stopped_at, edit.now)]) if stopped_at else watch,
        allowed or allowance(edit),
        posts_before=table.posts,
    )
    edit.mind_quiet_hours(player)
    wait_for_sleeper(edit, player)
    return player.wait


def wait_for_sleeper(edit: Edit, player: Player) -> None:
    """At the Today pace, a turn that meets quiet hours gets its share after them, if there is time."""
    wait, limit = player.wait, edit.table.clocks.limit
    if not (wait and wait.allowed and limit) or edit.clock_stops(player.member):
        return
    if not (quiet := wait.watch.quiet or edit.quiet_hours(player.member)):
        return
    start, end = next(quiet.spans(edit.now))
    has_time = limit.can_stand_still_until(end, edit.table.game.waits_left(edit.state))
    if start < wait.watch.reaches(wait.allowed) and has_time:
        wait.watch = replace(wait.watch, quiet=quiet)
        wait.allowed += int(end + _share(edit, limit, end) - wait.watch.reaches(wait.allowed))


def sleeps_through(edit: Edit, player: Player) -> bool:
    """Whether their clock is running in quiet hours that will be over before the game must be."""
    limit, quiet = edit.table.clocks.limit, edit.quiet_hours(player.member)
    wakes_at = quiet and not edit.clock_stops(player.member) and quiet.over_at(edit.now)
    return bool(limit and wakes_at and limit.can_stand_still_until(wakes_at, 1))


def restart_wait(edit: Edit, seat: Seat, allowed: int | None = None) -> None:
    """Give the seat's turn, if it has one, its time afresh. Whoever has been called is not called again."""
    if old := edit.table.players[seat].wait:
        begin_wait(edit, seat, allowed).called = old.called


def allowance(edit: Edit) -> TurnTime:
    """The time for a wait that begins now."""
    table = edit.table
    return _share(edit, table.clocks.limit, edit.now) if table.clocks.limit else table.terms.turn_time


def _share(edit: Edit, limit: TimeLimit, begins_at: float) -> int:
    table = edit.table
    game, seats = table.game, len(table.players)
    waits_a_round = 1 if len(game.awaited(edit.state)) > 1 else seats
    share = limit.share(begins_at, game.waits_left(edit.state), waits_a_round)
    return min(share, table.terms.turn_time or share)
