"""Night: everyone seals one swap, and at dawn they all happen."""

from msgspec.structs import replace

from bot.games.monster.cards import PART_AT, SLOTS, SLOTS_FOR, Card, Slot, card_at
from bot.games.monster.ending import finale, score_round
from bot.games.monster.events import AnyEvent, Dawn, Sealed, Swapped
from bot.games.monster.moves import Move, Swap, part_of
from bot.games.monster.state import State, turn_order
from bot.games.monster.views import NightView
from bot.games.protocol import Announce, Beat, Refusal, Seat, Step
from bot.games.tuples import put, without


def night_moves(view: NightView) -> list[Swap]:
    """A seat that has chosen may choose again, until the last choice is in."""
    if view.seat is None:
        return []
    gives: list[Slot | Card] = [slot for slot in SLOTS if view.filled[view.seat][slot]]
    gives += dict.fromkeys(view.hand)
    rivals = [(seat, filled) for seat, filled in enumerate(view.filled) if seat != view.seat]
    targets = {
        part: [(seat, slot) for seat, filled in rivals for slot in slots if filled[slot]]
        for part, slots in SLOTS_FOR.items()
    }
    return [Swap(give, victim, slot) for give in gives for victim, slot in targets[part_of(give)]]


def night_move(state: State, seat: Seat, move: Move) -> Step[State, AnyEvent]:
    if seat not in range(len(state.monsters)):
        raise Refusal("Only the players swap at Night.")
    if not isinstance(move, Swap):
        raise Refusal("It's Night now: choose a swap.")
    _check_swap(state, seat, move)
    swaps = put(state.swaps, seat, move)
    if seat not in state.waiting:
        return Step((Beat(replace(state, swaps=swaps), (), Announce.NOT_YET),))
    state = replace(state, swaps=swaps, waiting=without(state.waiting, seat))
    if state.waiting:
        return Step((Beat(state, (Sealed(seat),), Announce.EDIT),))
    return _dawn(state, Sealed(seat))


def _check_swap(state: State, seat: Seat, swap: Swap) -> None:
    if swap.victim == seat or swap.victim not in range(len(state.monsters)):
        raise Refusal("Pick a card from someone else's monster.")
    part = part_of(swap.give)
    if PART_AT[swap.slot] is not part:
        raise Refusal(f"Your {part} only swaps for another {part}.")
    if isinstance(swap.give, Card) and swap.give not in state.hands[seat]:
        raise Refusal("That card isn't in your hand.")
    gives_nothing = not isinstance(swap.give, Card) and state.monsters[seat][swap.give] is None
    if gives_nothing or state.monsters[swap.victim][swap.slot] is None:
        raise Refusal("You can't swap with an empty slot. Pick one with a card in it.")


def _dawn(dusk: State, last_choice: Sealed) -> Step[State, AnyEvent]:
    state, story = make_swaps(dusk)
    changed = tuple(
        [
            tuple([slot for slot in SLOTS if before[slot] is not after[slot]])
            for before, after in zip(dusk.monsters, state.monsters, strict=True)
        ]
    )
    state, scored = score_round(replace(state, swaps=(None,) * len(state.swaps), nights=state.nights + story))
    events: tuple[AnyEvent, ...] = (last_choice, *story, Dawn(dusk.round, changed), scored)
    return Step((Beat(state, events, Announce.MILESTONE), *finale(state)))


def make_swaps(state: State) -> tuple[State, tuple[Swapped, ...]]:
    monsters, hands = list(state.monsters), list(state.hands)
    touched: set[tuple[Seat, Slot]] = set()
    story = []
    # Turn order, not order of arrival: a quick finger must not decide who ends up with a card.
    for seat in turn_order(len(hands), state.round):
        swap = state.swaps[seat]
        assert swap is not None
        give, places = swap.give, [(swap.victim, swap.slot)]
        got = card_at(monsters[swap.victim], swap.slot)
        gave = give if isinstance(give, Card) else card_at(monsters[seat], give)
        # Swaps are like for like, so an earlier one can change a place's card but never empty it.
        assert got is not None
        assert gave is not None
        monsters[swap.victim] = put(monsters[swap.victim], swap.slot, gave.kind)
        if isinstance(give, Card):
            hands[seat] = (*without(hands[seat], give), got)
        else:
            monsters[seat] = put(monsters[seat], give, got.kind)
            places.append((seat, give))
        story.append(Swapped(state.round, seat, swap, gave, got, not touched.isdisjoint(places), only=seat))
        touched.update(places)
    return replace(state, monsters=tuple(monsters), hands=tuple(hands)), tuple(story)
