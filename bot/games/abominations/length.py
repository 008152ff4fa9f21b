"""About how long a game lasts."""

from bot.games.abominations.rules import Rules
from bot.games.abominations.views import View

USUAL_TURNS_EACH = 7


def usual_rounds(seats: int, rules: Rules) -> int:
    return min(USUAL_TURNS_EACH, rules.max_turns)


def waits_left(view: View) -> int:
    if view.result:
        return 0
    seats = len(view.creatures)
    rounds = min(
        max(2, usual_rounds(seats, view.rules) - view.round + 1), view.rules.max_turns - view.round + 1
    )
    return rounds if view.rules.turn_order == "any" else rounds * seats - view.turn % seats
