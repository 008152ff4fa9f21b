"""A computer player's move, from what its seat sees and has heard."""

from collections.abc import Sequence
from typing import Any

from bot.games.chance import Chance
from bot.games.protocol import AnyGame, Event
from bot.players.search import search
from bot.players.strengths import Strength
from bot.players.tactics import best_at_once


def choose(game: AnyGame, view: Any, heard: Sequence[Event], strength: Strength, seed: int) -> Any:
    """The same arguments always give the same move. The view's seat must be awaited."""
    if strength == Strength.EASY:
        return Chance(seed).choose(game.legal_moves(view))[0]
    if strength == Strength.NORMAL:
        return best_at_once(game, view, heard, seed)
    return search(game, view, heard, seed)
