"""Whom a table waits for, and how much time each of them gets."""

from bot.games.protocol import Seat
from bot.host.engine.stopwatch import Stopwatch
from bot.host.house_rules.pace import TurnTime
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import Wait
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


def begin_wait(edit: Edit, seat: Seat) -> Wait:
    table, player = edit.table, edit.table.players[seat]
    watch, stopped_at = edit.secrets.put_off.pop(seat, (Stopwatch(edit.now), None))
    player.wait = Wait(
        watch.stopped_for([(stopped_at, edit.now)]) if stopped_at else watch,
        allowance(edit),
        posts_before=table.posts,
    )
    edit.mind_quiet_hours(player)
    return player.wait


def restart_wait(edit: Edit, seat: Seat, allowed: int | None = None) -> None:
    """Give the seat's turn, if it has one, its time afresh. Whoever has been called is not called again."""
    if old := edit.table.players[seat].wait:
        new = begin_wait(edit, seat)
        new.called, new.allowed = old.called, allowed or new.allowed


def allowance(edit: Edit) -> TurnTime:
    """The time for a wait that begins now."""
    table = edit.table
    if table.clocks.limit is None:
        return table.terms.turn_time
    game, seats = table.game, len(table.players)
    waits_a_round = 1 if len(game.awaited(edit.state)) > 1 else seats
    share = table.clocks.limit.share(edit.now, game.waits_left(edit.state), waits_a_round)
    return min(share, table.terms.turn_time or share)
