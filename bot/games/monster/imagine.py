"""Guessing a whole state from what one seat has seen and heard."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice

from more_itertools import first
from msgspec.structs import replace

from bot.games.chance import Chance
from bot.games.monster.cards import PART_AT, SLOTS, Card, Monster, cards_on
from bot.games.monster.events import (
    AnyEvent,
    Dawn,
    Dealt,
    Discarded,
    Dusk,
    Played,
    Reshuffled,
    Scored,
    TookDiscard,
)
from bot.games.monster.foresight import yet_to_play
from bot.games.monster.night import swaps_for
from bot.games.monster.rules import cards_of
from bot.games.monster.scoring import Score
from bot.games.monster.state import Phase, State, with_sealed
from bot.games.monster.views import DayView, NightView, View


class Memory:
    """What an attentive player remembers."""

    def __init__(self, seats: int, heard: Sequence[AnyEvent]) -> None:
        self.discards: list[Card] = []
        self.held: list[list[Card]] = [[] for _ in range(seats)]
        self.dusk: tuple[Monster, ...] = ()
        self.scorings: list[tuple[Score, ...]] = []
        for event in heard:
            self._hear(event)

    def _hear(self, event: AnyEvent) -> None:
        match event:
            case Dealt():
                self.discards = list(event.discards)
            case Reshuffled():
                del self.discards[:-1]
            case TookDiscard():
                del self.discards[-1:]
                self.held[event.seat].append(event.card)
            case Played() | Discarded():
                if event.card in self.held[event.seat]:
                    self.held[event.seat].remove(event.card)
                if discarded := event.covered if isinstance(event, Played) else event.card:
                    self.discards.append(discarded)
            case Dusk():
                self.dusk = event.monsters
            case Dawn():
                # Any card of a hand may have been swapped away in the dark.
                self.held = [[] for _ in self.held]
            case Scored():
                self.scorings.append(event.scores)


def imagine(view: View, heard: Sequence[AnyEvent], seed: int) -> State:
    seats = len(view.totals)
    memory = Memory(seats, heard)
    monsters = view.monsters if isinstance(view, DayView) else view.dusk or memory.dusk or _forgotten(view)
    if isinstance(view, DayView):  # Only the latest events may have been heard.
        memory.scorings = list(view.scorings)
        memory.discards = memory.discards or ([view.top_discard] if view.top_discard else [])
    known = [list(view.hand) if seat == view.seat else held for seat, held in enumerate(memory.held)]
    deck = cards_of(view.rules.deck)
    unseen = Counter(deck) - Counter(chain(memory.discards, *known, *map(cards_on, monsters)))
    shuffled, chance = Chance(seed).shuffle(list(unseen.elements()))
    # A game dealt from another release's deck may hold more cards than this one knows of.
    cards = chain(unplaced := iter(shuffled), deck)
    hands = [
        (*held, *islice(cards, size - len(held))) for held, size in zip(known, view.hand_sizes, strict=True)
    ]
    state = State(
        rules=view.rules,
        chance=chance,
        deck=tuple(islice(cards, view.deck_size)),
        discards=(*unplaced, *memory.discards),  # What is left over was discarded out of hearing.
        monsters=monsters,
        hands=tuple(hands),
        totals=view.totals,
        head_starts=view.head_starts,
        waiting=view.awaited,
        swaps=(None,) * seats,
        round=view.round,
        turns=view.turns,
        scorings=tuple(memory.scorings),
    )
    return _by_day(state, view) if isinstance(view, DayView) else _by_night(state, view)


def _forgotten(view: NightView) -> tuple[Monster, ...]:
    """With lights out and no dusk heard, any kind that the deck has will do for a filled slot."""
    kinds = {card.part: card.kind for card in cards_of(view.rules.deck)}
    return tuple(
        tuple(kinds[PART_AT[slot]] if filled[slot] else None for slot in SLOTS) for filled in view.filled
    )


def _by_day(state: State, view: DayView) -> State:
    is_own_lap = view.rules.day_order == "sitting" and view.phase is Phase.DAY
    return replace(
        state,
        phase=view.phase,
        lap=1 if is_own_lap else view.lap,
        waiting=yet_to_play(view),
        nights=view.nights,
        result=view.result,
        sittings=view.sittings,
    )


def _by_night(state: State, view: NightView) -> State:
    chance = state.chance
    for seat, hand in enumerate(state.hands):
        sealed = view.sealed if seat == view.seat else ()
        if seat != view.seat and seat not in view.awaited:
            for number in range(view.rules.night_swaps):
                theirs = replace(view, seat=seat, hand=hand, swap=first(sealed, None), later_swaps=sealed[1:])
                swap, chance = chance.choose(swaps_for(theirs, number))
                sealed += (swap,)
        if sealed:
            state = with_sealed(state, seat, sealed)
    looking = (view.seat,) if view.is_last_look and view.seat is not None else ()
    state = replace(state, last_look=looking)
    return replace(state, phase=Phase.NIGHT, lap=view.rules.day_turns, chance=chance, dusk=state.monsters)
