"""Getting tiles: Draw, Dig and Steal."""

from msgspec.structs import replace

from bot.games.abominations.deck import PILES, TILES_A_TURN
from bot.games.abominations.events import AnyEvent, Buried, Drew, Dug, Got, Refilled, Stole, Took
from bot.games.abominations.legal import can_be_stolen
from bot.games.abominations.moves import Dig, PutBack, Steal, Take, Unearth
from bot.games.abominations.state import Digging, Phase, State
from bot.games.abominations.tiles import Tile
from bot.games.abominations.turn import due
from bot.games.abominations.views import is_guarded
from bot.games.protocol import Refusal, Seat
from bot.games.tuples import put, without
from bot.wording import say

BEING_DUG = say("Someone is digging through that pile. Pick another.")


def take(state: State, seat: Seat, move: Take, events: list[AnyEvent]) -> State:
    if move.pile is None:
        state = _draw_from_deck(state, seat, events)
    else:
        state = _refill(_take_top(state, seat, move.pile, events), move.pile, events)
    left = state.turns[seat].tiles_due - 1
    return due(state, seat, left, Phase.DRAW) if left > 0 else _ready_to_play(state, seat)


def dig(state: State, seat: Seat, move: Dig, events: list[AnyEvent]) -> State:
    pile = _pile(state, move.pile)
    if len(pile) == 1:
        state = _draw_from_deck(_take_top(state, seat, move.pile, events), seat, events)
        return _finish_dig(state, seat, Digging(move.pile, ()), events)
    state = replace(state, piles=put(state.piles, move.pile, ()))
    if len(pile) == TILES_A_TURN:  # There is nothing to choose.
        events += [Got(tile, only=seat) for tile in pile[::-1]]
        return _finish_dig(_into_hand(state, seat, *pile[::-1]), seat, Digging(move.pile, ()), events)
    return state.with_turn(seat, phase=Phase.UNEARTH, digging=Digging(move.pile, pile[::-1]))


def unearth(state: State, seat: Seat, move: Unearth, events: list[AnyEvent]) -> State:
    digging = _lift(state, seat, move.tile)
    events.append(Got(move.tile, only=seat))
    left = state.turns[seat].tiles_due - 1
    state = _into_hand(state, seat, move.tile).with_turn(seat, tiles_due=left, digging=digging)
    return state if left else _order_the_rest(state, seat, digging, events)


def put_back(state: State, seat: Seat, move: PutBack, events: list[AnyEvent]) -> State:
    if move.tile is None:
        digging = state.turns[seat].digging
        assert digging is not None
        return _finish_dig(state, seat, digging, events)
    digging = _lift(state, seat, move.tile)
    return _order_the_rest(state, seat, replace(digging, put_back=(*digging.put_back, move.tile)), events)


def steal(state: State, seat: Seat, move: Steal, events: list[AnyEvent]) -> State:
    if move.victim == seat or move.victim not in range(len(state.creatures)):
        raise Refusal(say("Steal from someone else's creature."))
    creature, bolts = state.creatures[move.victim], state.rules.bolts_per_steal
    if move.cell in creature.at and creature.at[move.cell].bolted:
        raise Refusal(say("That tile is bolted on, so it can't be stolen. Pick another."))
    if is_guarded(creature, state.bolts[move.victim], state.rules):
        raise Refusal(say("A waiting bolt guards that creature, so its tiles can't be stolen. Pick another."))
    if not can_be_stolen(creature, move.cell, state.rules):
        raise Refusal(say("That tile can't be stolen. Pick one of those on offer."))
    placed, robbed = creature.at[move.cell], creature.without(move.cell)
    severed = len(creature.severed_by_losing(move.cell))
    events.append(Stole(seat, move.victim, placed, severed, bolts))
    state = replace(
        state,
        creatures=put(state.creatures, move.victim, robbed),
        bolts=put(state.bolts, move.victim, state.bolts[move.victim] + bolts),
    )
    return _ready_to_play(_into_hand(state, seat, placed.tile), seat)


def _pile(state: State, pile: int) -> tuple[Tile, ...]:
    if pile not in range(PILES) or not state.piles[pile]:
        raise Refusal(BEING_DUG if pile in state.diggers else say("There is no tile on that pile."))
    return state.piles[pile]


def _take_top(state: State, seat: Seat, pile: int, events: list[AnyEvent]) -> State:
    tiles = _pile(state, pile)
    events.append(Took(seat, pile, tiles[-1]))
    return _into_hand(replace(state, piles=put(state.piles, pile, tiles[:-1])), seat, tiles[-1])


def _draw_from_deck(state: State, seat: Seat, events: list[AnyEvent]) -> State:
    events += Drew(seat), Got(state.deck[-1], only=seat)
    return _into_hand(replace(state, deck=state.deck[:-1]), seat, state.deck[-1])


def _refill(state: State, pile: int, events: list[AnyEvent]) -> State:
    """An empty Buffet pile gets a tile from the deck, if there is one."""
    if state.piles[pile] or not state.deck:
        return state
    events.append(Refilled(pile, state.deck[-1]))
    return replace(state, piles=put(state.piles, pile, state.deck[-1:]), deck=state.deck[:-1])


def _lift(state: State, seat: Seat, tile: Tile) -> Digging:
    digging = state.turns[seat].digging
    if digging is None or tile not in digging.rest:
        raise Refusal(say("That tile isn't in the pile you are digging through."))
    return replace(digging, rest=without(digging.rest, tile))


def _order_the_rest(state: State, seat: Seat, digging: Digging, events: list[AnyEvent]) -> State:
    if len(digging.rest) > 1:
        return state.with_turn(seat, phase=Phase.PUT_BACK, digging=digging)
    return _finish_dig(state, seat, digging, events)


def _finish_dig(state: State, seat: Seat, digging: Digging, events: list[AnyEvent]) -> State:
    tiles = (digging.put_back + digging.rest)[::-1]
    events += Dug(seat, digging.pile), Buried(digging.pile, tiles, only=seat)
    state = replace(state, piles=put(state.piles, digging.pile, tiles))
    return _ready_to_play(_refill(state, digging.pile, events), seat)


def _into_hand(state: State, seat: Seat, *tiles: Tile) -> State:
    return replace(state, hands=put(state.hands, seat, state.hands[seat] + tiles))


def _ready_to_play(state: State, seat: Seat) -> State:
    return state.with_turn(seat, phase=Phase.PLAY, tiles_due=0, digging=None)
