"""What one seat, or an onlooker, may know. A view starts empty, so a new field of the state stays secret."""

from msgspec import Struct

from bot.games.monster.cards import Card, Monster
from bot.games.monster.events import Swapped
from bot.games.monster.moves import Swap
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import Score
from bot.games.monster.state import Phase, State, awaited, lap_of, sealed_by
from bot.games.protocol import Result, Seat


class _View(Struct, frozen=True, kw_only=True, tag=True):
    rules: Rules
    seat: Seat | None
    hand: tuple[Card, ...]  # Empty for an onlooker. A card just drawn comes last.
    round: int
    turns: int
    totals: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    deck_size: int
    awaited: tuple[Seat, ...]
    head_starts: tuple[int, ...] = ()  # `totals` include them.


class DayView(_View, frozen=True, kw_only=True):
    """Whenever the monsters are face up: by Day, at dusk and after the end."""

    phase: Phase
    lap: int  # In a Day in one sitting this is the seat's own, and tells an onlooker nothing.
    monsters: tuple[Monster, ...]
    top_discard: Card | None
    scorings: tuple[tuple[Score, ...], ...]
    nights: tuple[Swapped, ...]  # The story of every Night; empty until the game is over.
    result: Result | None
    sittings: tuple[Seat, ...] = ()  # In a Day in one sitting, a seat for each turn taken today.

    @property
    def has_drawn(self) -> bool:
        return len(self.hand) > self.rules.cards_in_hand


class NightView(_View, frozen=True, kw_only=True):
    """In the dark it holds no placed card's kind, so nothing made from it can tell one."""

    filled: tuple[tuple[bool, ...], ...]
    swap: Swap | None  # This seat's first sealed choice.
    later_swaps: tuple[Swap, ...] = ()
    dusk: tuple[Monster, ...] = ()  # The monsters as they lay at dusk. With lights out, only in a last look.

    @property
    def sealed(self) -> tuple[Swap, ...]:
        """All of this seat's choices so far, in the order in which they will be made."""
        return (self.swap, *self.later_swaps) if self.swap else ()

    @property
    def is_last_look(self) -> bool:
        return self.rules.lights_out and bool(self.dusk)


View = DayView | NightView


def view_of(state: State, seat: Seat | None) -> View:
    return _night_view(state, seat) if state.phase is Phase.NIGHT else _day_view(state, seat)


def _day_view(state: State, seat: Seat | None) -> DayView:
    return DayView(
        rules=state.rules,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        round=state.round,
        turns=state.turns,
        totals=state.totals,
        hand_sizes=tuple(map(len, state.hands)),
        deck_size=len(state.deck),
        awaited=awaited(state),
        head_starts=state.head_starts,
        phase=state.phase,
        lap=lap_of(state, seat),
        monsters=state.monsters,
        top_discard=state.discards[-1] if state.discards else None,
        scorings=state.scorings,
        nights=state.nights if state.result else (),
        result=state.result,
        sittings=state.sittings,
    )


def _night_view(state: State, seat: Seat | None) -> NightView:
    return NightView(
        rules=state.rules,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        round=state.round,
        turns=state.turns,
        totals=state.totals,
        hand_sizes=tuple(map(len, state.hands)),
        deck_size=len(state.deck),
        awaited=state.waiting,
        head_starts=state.head_starts,
        filled=tuple([tuple([kind is not None for kind in monster]) for monster in state.monsters]),
        swap=None if seat is None else state.swaps[seat],
        later_swaps=() if seat is None else sealed_by(state, seat)[1:],
        dusk=state.dusk if seat in state.last_look or not state.rules.lights_out else (),
    )
