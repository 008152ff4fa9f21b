"""What the computer players know about each game: how good each move looks at once."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.games.chance import Chance
from bot.games.protocol import AnyGame, Event
from bot.players import monster
from bot.players.abominations import steps as abominations

# From a view and the events heard: the moves worth a thought, at least one, each after its rating in points.
Rate = Callable[[Any, Sequence[Any]], Sequence[tuple[float, Any]]]

RATERS: dict[str, Rate] = {"monster": monster.rate, "abominations": abominations.rate}


def best_at_once(game: AnyGame, view: Any, heard: Sequence[Event], seed: int) -> Any:
    """The best-rated move. The seed settles ties, so that no rival is always the one picked on."""
    rated = RATERS[game.key](view, heard)
    best = max([rating for rating, _ in rated])
    moves = [move for rating, move in rated if rating == best]
    return moves[0] if len(moves) == 1 else Chance(seed).choose(moves)[0]
