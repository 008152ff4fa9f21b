"""Secret plans: moves that a player picks ahead of their turn."""

from collections.abc import Sequence
from typing import Any

from bot.games.protocol import Refusal, Seat
from bot.host.model.codec import raw
from bot.host.model.edit import Edit
from bot.host.model.secrets import Plan, Secrets
from bot.host.model.table import Table


def moves_of(table: Table, secrets: Secrets, seat: Seat) -> list[Any]:
    return [table.codec.move(move) for move in secrets.plans.get(seat, Plan()).moves]


def add(edit: Edit, seat: Seat, move: Any) -> None:
    """Keep a move for the seat's next turn, in place of any planned move of its type."""
    game = edit.table.game
    if not game.can_plan(game.view(edit.state, seat), move):
        raise Refusal("That move isn't possible any more, so I haven't planned it.")
    others = [each for each in moves_of(edit.table, edit.secrets, seat) if type(each) is not type(move)]
    _keep(edit, seat, [*others, move])


def tidy(edit: Edit, mover: Seat | None, move: Any) -> None:
    """After a step, drop the planned move that it stands for, and those that it has made impossible."""
    table, game = edit.table, edit.table.game
    for seat in list(edit.secrets.plans):
        view, planned = game.view(edit.state, seat), moves_of(table, edit.secrets, seat)
        unmade = [each for each in planned if seat != mover or type(each) is not type(move)]
        _keep(edit, seat, [each for each in unmade if game.can_plan(view, each)])


def _keep(edit: Edit, seat: Seat, moves: Sequence[Any]) -> None:
    plan = edit.secrets.plans.pop(seat, Plan())
    if moves:
        edit.secrets.plans[seat] = Plan(tuple(map(raw, moves)), plan.at_once)
