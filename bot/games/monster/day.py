"""A Day turn: draw, then play."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.monster.cards import SLOTS_FOR, Card, Monster, Part, card_at, is_whole
from bot.games.monster.deal import restocked
from bot.games.monster.ending import ended, finale
from bot.games.monster.events import (
    AnyEvent,
    Discarded,
    Drew,
    Dusk,
    Got,
    Nightfall,
    Played,
    Reshuffled,
    TookDiscard,
)
from bot.games.monster.moves import Discard, DrawFromDeck, Move, Play, TakeDiscard
from bot.games.monster.rules import Rules
from bot.games.monster.state import Phase, State, awaited, turn_order
from bot.games.monster.views import DayView
from bot.games.protocol import Announce, Beat, Refusal, Seat, Step
from bot.games.sides import side_of
from bot.games.tuples import put, without
from bot.wording import say

_MISFITS = {
    Part.HEAD: say("That card only fits a slot for heads."),
    Part.ARM: say("That card only fits a slot for arms."),
    Part.LEG: say("That card only fits a slot for legs."),
}


def day_moves(view: DayView) -> list[Move]:
    if view.seat is None or view.seat not in view.awaited:
        return []
    if not view.has_drawn:
        return [DrawFromDeck(), TakeDiscard(view.top_discard)] if view.top_discard else [DrawFromDeck()]
    return list(uses_of(view.hand, view.monsters[view.seat], view.rules))


def uses_of(hand: tuple[Card, ...], slots: Sequence[object], rules: Rules) -> list[Play | Discard]:
    """What may be done with a hand. All that matters of the `slots` is which hold something."""
    plays = [Play(card, slot) for card in dict.fromkeys(hand) for slot in SLOTS_FOR[card.part]]
    if rules.must_fill and (fills := [play for play in plays if not slots[play.slot]]):
        return [*fills]
    return [*plays, *map(Discard, dict.fromkeys(hand))]


def can_fill(monster: Monster, hand: tuple[Card, ...]) -> bool:
    """Whether some card of the hand fits an empty slot."""
    return None in monster and any(monster[slot] is None for card in hand for slot in SLOTS_FOR[card.part])


def day_move(state: State, seat: Seat, move: Move) -> Step[State, AnyEvent]:
    if seat not in awaited(state):
        raise Refusal(say("It's not your turn just now."))
    has_drawn = len(state.hands[seat]) > state.rules.cards_in_hand
    if isinstance(move, (DrawFromDeck, TakeDiscard)):
        if has_drawn:
            raise Refusal(say("You have already drawn. Now play a card."))
        return _draw(state, seat) if isinstance(move, DrawFromDeck) else _take_discard(state, seat, move.card)
    if not isinstance(move, (Play, Discard)):
        raise Refusal(say("Swaps happen at Night, and it's Day now."))
    if not has_drawn:
        raise Refusal(say("Draw a card first."))
    _check_play(state, seat, move)
    return _play(state, seat, move) if isinstance(move, Play) else _discard(state, seat, move.card)


def _draw(state: State, seat: Seat) -> Step[State, AnyEvent]:
    events: tuple[AnyEvent, ...] = () if state.deck else (Reshuffled(),)
    state = restocked(state)
    card = state.deck[-1]
    state = replace(state, deck=state.deck[:-1], hands=put(state.hands, seat, (*state.hands[seat], card)))
    return Step((Beat(state, (*events, Drew(seat), Got(card, only=seat)), Announce.NOT_YET),))


def _take_discard(state: State, seat: Seat, card: Card) -> Step[State, AnyEvent]:
    if state.discards[-1:] != (card,):
        raise Refusal(say("That card is no longer on top of the discards. Have another look!"))
    hands = put(state.hands, seat, (*state.hands[seat], card))
    state = replace(state, discards=state.discards[:-1], hands=hands)
    return Step((Beat(state, (TookDiscard(seat, card),), Announce.NOT_YET),))


def _check_play(state: State, seat: Seat, move: Play | Discard) -> None:
    monster, hand = state.monsters[seat], state.hands[seat]
    if move.card not in hand:
        raise Refusal(say("That card isn't in your hand."))
    if isinstance(move, Play) and move.slot not in SLOTS_FOR[move.card.part]:
        raise Refusal(_MISFITS[move.card.part])
    fills = isinstance(move, Play) and monster[move.slot] is None
    if not fills and state.rules.must_fill and can_fill(monster, hand):
        raise Refusal(say("One of your cards fits an empty slot, so you must fill that first."))


def _play(state: State, seat: Seat, move: Play) -> Step[State, AnyEvent]:
    covered = card_at(state.monsters[seat], move.slot)
    state = replace(
        state,
        hands=put(state.hands, seat, without(state.hands[seat], move.card)),
        monsters=put(state.monsters, seat, put(state.monsters[seat], move.slot, move.card.kind)),
        discards=(*state.discards, covered) if covered else state.discards,
    )
    return _end_turn(state, seat, Played(seat, move.card, move.slot, covered))


def _discard(state: State, seat: Seat, card: Card) -> Step[State, AnyEvent]:
    hands = put(state.hands, seat, without(state.hands[seat], card))
    return _end_turn(
        replace(state, hands=hands, discards=(*state.discards, card)), seat, Discarded(seat, card)
    )


def _end_turn(state: State, seat: Seat, event: AnyEvent) -> Step[State, AnyEvent]:
    rules, state = state.rules, replace(state, turns=state.turns + 1)
    if rules.whole_monster == "wins_at_once" and is_whole(state.monsters[seat]):
        state = ended(state, side_of(seat, len(state.hands), rules.teams), "whole")
        return Step((Beat(state, (event,), Announce.TURN), *finale(state)))
    if rules.day_order == "sitting":
        state = replace(state, sittings=(*state.sittings, seat))
        if state.sittings.count(seat) < rules.day_turns:
            return Step((Beat(state, (event,), Announce.NOT_YET),))
    state = replace(state, waiting=without(state.waiting, seat))
    if state.waiting:
        return Step((Beat(state, (event,), Announce.TURN),))
    everyone = turn_order(len(state.hands), state.round)
    if rules.day_order != "sitting" and state.lap < rules.day_turns:
        return Step((Beat(replace(state, lap=state.lap + 1, waiting=everyone), (event,), Announce.TURN),))
    dusk = replace(state, phase=Phase.DUSK, lap=rules.day_turns, sittings=())
    last_look = everyone if rules.lights_out else ()
    night = replace(dusk, phase=Phase.NIGHT, waiting=everyone, dusk=state.monsters, last_look=last_look)
    nightfall = Announce.BLACKOUT if rules.lights_out else Announce.MILESTONE
    return Step(
        (
            Beat(dusk, (event, Dusk(state.monsters)), Announce.TURN),
            Beat(night, (Nightfall(state.round),), nightfall),
        )
    )
