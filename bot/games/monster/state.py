"""The whole truth of a game. Nothing outside the rules reads it."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.games.chance import Chance
from bot.games.monster.cards import Card, Monster
from bot.games.monster.events import Swapped
from bot.games.monster.moves import Swap
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import Score
from bot.games.protocol import Result, Seat
from bot.games.tuples import put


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
    waiting: tuple[Seat, ...]  # Yet to finish this lap, sitting or Night; in turn order.
    swaps: tuple[Swap | None, ...]  # Each seat's first swap tonight.
    phase: Phase = Phase.DAY
    round: int = 1
    lap: int = 1
    turns: int = 0
    scorings: tuple[tuple[Score, ...], ...] = ()
    nights: tuple[Swapped, ...] = ()
    result: Result | None = None
    later_swaps: tuple[tuple[Seat, Swap], ...] = ()
    sittings: tuple[Seat, ...] = ()  # In a Day in one sitting, a seat for each turn taken today.
    dusk: tuple[Monster, ...] = ()  # At Night, what everyone saw before the cards were turned over.
    last_look: tuple[Seat, ...] = ()  # With lights out, who can still see `dusk`.
    head_starts: tuple[int, ...] = ()  # `totals` include them.


def turn_order(seats: int, round: int) -> tuple[Seat, ...]:
    """Each new round starts one seat further on."""
    first = (round - 1) % seats
    return (*range(first, seats), *range(first))


def awaited(state: State) -> tuple[Seat, ...]:
    if state.phase is Phase.DAY and state.rules.day_order == "turns":
        return state.waiting[:1]
    return state.waiting


def lap_of(state: State, seat: Seat | None) -> int:
    """Which of today's turns a seat has reached. In a Day in one sitting, each goes at its own pace."""
    if seat is None or state.phase is not Phase.DAY or state.rules.day_order != "sitting":
        return state.lap
    return min(state.sittings.count(seat) + 1, state.rules.day_turns)


def sealed_by(state: State, seat: Seat) -> tuple[Swap, ...]:
    first = state.swaps[seat]
    return (first, *[swap for owner, swap in state.later_swaps if owner == seat]) if first else ()


def with_sealed(state: State, seat: Seat, swaps: Sequence[Swap]) -> State:
    others = [each for each in state.later_swaps if each[0] != seat]
    later = (*others, *[(seat, swap) for swap in swaps[1:]])
    return replace(state, swaps=put(state.swaps, seat, swaps[0]), later_swaps=later)
