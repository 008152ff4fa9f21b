"""How `hard` goes about one decision."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from bot.games.protocol import Seat

WORK_A_TURN = 12_000  # Moves tried in imagined games, shared among the steps of a turn.


class Horizon(Struct, frozen=True):
    """Stop a playout after this many turns, and let `outlook` guess the chance of a win from the view."""

    turns: int
    outlook: Callable[[Any], float]


class Plan(Struct, frozen=True):
    work: int = WORK_A_TURN // 2
    width: int = 12  # How many of the best-rated moves are tried.
    horizon: Horizon | None = None  # None plays each game to its end.
    sealed: tuple[Seat, ...] = ()  # Rivals with a secret choice made, which `imagine` guesses blindly.
