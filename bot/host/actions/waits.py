"""Whom a table waits for, and how much time each of them gets."""

from msgspec.structs import replace

from bot.games.protocol import Seat
from bot.host.model.edit import Edit
from bot.host.model.pace import TurnTime
from bot.host.model.stopwatch import Stopwatch
from bot.host.model.table import Player, Wait


def update_waits(edit: Edit) -> None:
    """Wait for exactly the seats that the game awaits. A wait that goes on keeps its clock."""
    awaited = edit.table.game.awaited(edit.state)
    for seat, player in enumerate(edit.table.players):
        if seat not in awaited:
            player.wait = None
        elif player.wait is None:
            begin_wait(edit, seat)


def begin_wait(edit: Edit, seat: Seat) -> Wait:
    player = edit.table.players[seat]
    player.wait = Wait(Stopwatch(edit.now), allowance(edit))
    mind_quiet_hours(edit, player)
    return player.wait


def allowance(edit: Edit) -> TurnTime:
    """The time for a wait that begins now."""
    return edit.table.turn_time


def mind_quiet_hours(edit: Edit, player: Player) -> None:
    """A turn keeps the first quiet hours that it gets, or moving them along would stop its clock for ever."""
    # With no deadline there is no clock to stop, and reminders stay a day apart.
    if (wait := player.wait) and wait.allowed and wait.watch.quiet is None:
        wait.watch = replace(wait.watch, quiet=edit.quiet_hours(player.member))
