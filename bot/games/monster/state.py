"""The whole truth of a game. Nothing outside the rules reads it."""

from enum import StrEnum

from msgspec import Struct

from bot.games.chance import Chance
from bot.games.monster.cards import Card, Monster
from bot.games.monster.events import Swapped
from bot.games.monster.moves import Swap
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import Score
from bot.games.protocol import Result, Seat


class Phase(StrEnum):
    DAY = "day"
    DUSK = "dusk"  # Seen only in the post of a Day's last turn.
    NIGHT = "night"
    OVER = "over"


class State(Struct, frozen=True, kw_only=True):
    """The top of the deck and of the discards is the last card. Rounds and laps count from 1."""

    rules: Rules
    chance: Chance
    deck: tuple[Card, ...]
    discards: tuple[Card, ...]
    monsters: tuple[Monster, ...]
    hands: tuple[tuple[Card, ...], ...]
    totals: tuple[int, ...]
    waiting: tuple[Seat, ...]  # Yet to take this lap's turn, or to choose tonight; in turn order.
    swaps: tuple[Swap | None, ...]
    phase: Phase = Phase.DAY
    round: int = 1
    lap: int = 1
    turns: int = 0
    scorings: tuple[tuple[Score, ...], ...] = ()
    nights: tuple[Swapped, ...] = ()
    result: Result | None = None


def turn_order(seats: int, round: int) -> tuple[Seat, ...]:
    """Each new round starts one seat further on."""
    first = (round - 1) % seats
    return (*range(first, seats), *range(first))


def awaited(state: State) -> tuple[Seat, ...]:
    if state.phase is Phase.DAY and state.rules.day_order == "turns":
        return state.waiting[:1]
    return state.waiting
