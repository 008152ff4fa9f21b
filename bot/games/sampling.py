"""Trying a seat's moves one by one, when there may be billions of them."""

from typing import Any

from bot.games.protocol import AnyGame

MOST_TRIED = 40


def moves_to_try(game: AnyGame, view: Any) -> list[Any]:
    """All the legal moves, or of too many an even spread that has the first and the last."""
    legal = game.legal_moves(view)
    if len(legal) <= MOST_TRIED:
        return list(legal)
    return [legal[step * (len(legal) - 1) // (MOST_TRIED - 1)] for step in range(MOST_TRIED)]
