"""What the computer players know about each game. A new game needs only a `rate`."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from msgspec import Struct

from bot.games.chance import Chance
from bot.games.protocol import AnyGame, Event
from bot.players import monster
from bot.players.abominations import outlook, steps
from bot.players.plan import Plan


class Tactics(Struct, frozen=True):
    """`rate` takes a view and the events heard, and gives the moves worth a thought with their ratings.

    There is at least one, and a rating is in points. `plan` takes a view and tunes the search of `hard`.
    `gist` is what a person in a hurry would mind about a move; they leave the rest to the panel's defaults.
    """

    rate: Callable[[Any, Sequence[Any]], Sequence[tuple[float, Any]]]
    plan: Callable[[Any], Plan] = lambda view: Plan()
    gist: Callable[[Any], Hashable] = lambda move: move


TACTICS = {
    "monster": Tactics(monster.rate, monster.plan),
    "abominations": Tactics(steps.rate, outlook.plan, steps.gist),
}


def best_at_once(game: AnyGame, view: Any, heard: Sequence[Event], seed: int, slack: float = 0) -> Any:
    """The best-rated move, give or take `slack` points. The seed settles ties, so nobody is picked on."""
    rated = TACTICS[game.key].rate(view, heard)
    best = max([rating for rating, _ in rated])
    moves = [move for rating, move in rated if rating >= best - slack]
    return moves[0] if len(moves) == 1 else Chance(seed).choose(moves)[0]
