"""Night: everyone seals their swaps, and at dawn they all happen."""

from collections.abc import Iterable
from itertools import product

from msgspec.structs import replace

from bot.games.monster.cards import PART_AT, SLOTS, SLOTS_FOR, Card, Monster, Part, Slot, card_at, is_whole
from bot.games.monster.ending import awake, finale, score_round
from bot.games.monster.events import AnyEvent, Dawn, Sealed, Swapped
from bot.games.monster.moves import CloseEyes, Move, Swap, part_of
from bot.games.monster.state import State, sealed_by, turn_order, with_sealed
from bot.games.monster.views import NightView
from bot.games.protocol import Announce, Beat, Refusal, Seat, Step
from bot.games.tuples import put, without
from bot.wording import say

_UNLIKE = {
    Part.HEAD: say("Your head only swaps for another head."),
    Part.ARM: say("Your arm only swaps for another arm."),
    Part.LEG: say("Your leg only swaps for another leg."),
}


def night_moves(view: NightView) -> list[Swap]:
    """A seat's next swap, or another in place of one that it has sealed, until the last choice is in."""
    numbers = range(min(len(view.sealed) + 1, view.rules.night_swaps))
    return [swap for number in numbers for swap in swaps_for(view, number)]


def swaps_for(view: NightView, number: int) -> list[Swap]:
    if view.seat is None:
        return []
    gives: list[Slot | Card] = [slot for slot in SLOTS if view.filled[view.seat][slot]]
    gives += dict.fromkeys(_unpromised(view.hand, view.sealed, number))
    rivals = [(seat, filled) for seat, filled in enumerate(view.filled) if seat != view.seat]
    targets = {
        part: [(seat, slot) for seat, filled in rivals for slot in slots if filled[slot]]
        for part, slots in SLOTS_FOR.items()
    }
    return [Swap(give, victim, slot, number) for give in gives for victim, slot in targets[part_of(give)]]


def _unpromised(hand: tuple[Card, ...], sealed: tuple[Swap, ...], number: int) -> tuple[Card, ...]:
    """The cards of a hand that the seat's other swaps leave free for this one."""
    for other, swap in enumerate(sealed):
        if other != number and swap.give in hand:
            assert isinstance(swap.give, Card)
            hand = without(hand, swap.give)
    return hand


def night_move(state: State, seat: Seat, move: Move) -> Step[State, AnyEvent]:
    if seat not in range(len(state.monsters)):
        raise Refusal(say("Only the players swap at Night."))
    if seat in state.last_look:
        state = replace(state, last_look=without(state.last_look, seat))
        if isinstance(move, CloseEyes):
            return Step((Beat(state, (), Announce.NOT_YET),))
    if not isinstance(move, Swap):
        raise Refusal(say("It's Night now: choose a swap."))
    _check_swap(state, seat, move)
    sealed = put(sealed_by(state, seat), move.number, move)
    state = with_sealed(state, seat, sealed)
    if seat not in state.waiting or len(sealed) < state.rules.night_swaps:
        return Step((Beat(state, (), Announce.NOT_YET),))
    state = replace(state, waiting=without(state.waiting, seat))
    if state.waiting:
        return Step((Beat(state, (Sealed(seat),), Announce.EDIT),))
    return _dawn(state, Sealed(seat))


def _check_swap(state: State, seat: Seat, swap: Swap) -> None:
    sealed = sealed_by(state, seat)
    if swap.number not in range(min(len(sealed) + 1, state.rules.night_swaps)):
        raise Refusal(say("That isn't a swap that you can choose now. Have another look!"))
    if swap.victim == seat or swap.victim not in range(len(state.monsters)):
        raise Refusal(say("Pick a card from someone else's monster."))
    part = part_of(swap.give)
    if PART_AT[swap.slot] is not part:
        raise Refusal(_UNLIKE[part])
    if isinstance(swap.give, Card) and swap.give not in state.hands[seat]:
        raise Refusal(say("That card isn't in your hand."))
    if isinstance(swap.give, Card) and swap.give not in _unpromised(state.hands[seat], sealed, swap.number):
        raise Refusal(say("You are already giving that card away tonight. Pick another."))
    gives_nothing = not isinstance(swap.give, Card) and state.monsters[seat][swap.give] is None
    if gives_nothing or state.monsters[swap.victim][swap.slot] is None:
        raise Refusal(say("You can't swap with an empty slot. Pick one with a card in it."))


def _dawn(dusk: State, last_choice: Sealed) -> Step[State, AnyEvent]:
    state, story = make_swaps(dusk)
    changed = tuple(
        [
            tuple([slot for slot in SLOTS if before[slot] is not after[slot]])
            for before, after in zip(dusk.monsters, state.monsters, strict=True)
        ]
    )
    state, scored = score_round(replace(awake(state), nights=state.nights + story))
    events: tuple[AnyEvent, ...] = (last_choice, *story, Dawn(dusk.round, changed, dusk.dusk), scored)
    return Step((Beat(state, events, Announce.MILESTONE), *finale(state)))


def make_swaps(state: State) -> tuple[State, tuple[Swapped, ...]]:
    monsters, hands = list(state.monsters), list(state.hands)
    touched: set[tuple[Seat, Slot]] = set()
    story = []
    # Turn order, not order of arrival: a quick finger must not decide who ends up with a card.
    for number, seat in product(range(state.rules.night_swaps), turn_order(len(hands), state.round)):
        swap = sealed_by(state, seat)[number]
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
        if state.rules.whole_monster == "wins_at_once" and any(map(is_whole, monsters)):
            break
    return replace(state, monsters=tuple(monsters), hands=tuple(hands)), tuple(story)


def swapped(monsters: tuple[Monster, ...], seat: Seat, swaps: Iterable[Swap]) -> tuple[Monster, ...]:
    """The monsters after one seat's swaps, if nobody else made any."""
    for swap in swaps:
        own, theirs = monsters[seat], monsters[swap.victim]
        gave = swap.give.kind if isinstance(swap.give, Card) else own[swap.give]
        monsters = put(monsters, swap.victim, put(theirs, swap.slot, gave))
        if not isinstance(swap.give, Card):
            monsters = put(monsters, seat, put(own, swap.give, theirs[swap.slot]))
    return monsters
