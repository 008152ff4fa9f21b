"""Getting tiles: Draw, Dig and Steal."""

from msgspec.structs import replace

from bot.games.abominations.events import AnyEvent, Buried, Drew, Dug, Got, Refilled, Stole, Took
from bot.games.abominations.legal import can_be_stolen
from bot.games.abominations.moves import Dig, PutBack, Steal, Take, Unearth
from bot.games.abominations.state import PILES, TILES_A_TURN, Digging, Phase, State
from bot.games.abominations.tiles import Tile
from bot.games.abominations.turn import due
from bot.games.abominations.views import is_guarded
from bot.games.protocol import Refusal
from bot.games.tuples import put, without
from bot.wording import say

BEING_DUG = say("Someone is digging through that pile. Pick another.")


def take(state: State, move: Take, events: list[AnyEvent]) -> State:
    if move.pile is None:
        state = _draw_from_deck(state, events)
    elif move.seen and move.seen != _pile(state, move.pile)[-1]:
        raise Refusal(say("That tile is no longer on top of the pile. Have another look."))
    else:
        state = _refill(_take_top(state, move.pile, events), move.pile, events)
    return due(state, state.tiles_due - 1, Phase.DRAW) if state.tiles_due > 1 else _ready_to_play(state)


def dig(state: State, move: Dig, events: list[AnyEvent]) -> State:
    pile = _pile(state, move.pile)
    if len(pile) == 1:
        state = _draw_from_deck(_take_top(state, move.pile, events), events)
        return _finish_dig(state, Digging(move.pile, ()), events)
    state = replace(state, piles=put(state.piles, move.pile, ()))
    if len(pile) == TILES_A_TURN:  # There is nothing to choose.
        events += [Got(tile, only=state.to_play) for tile in pile[::-1]]
        return _finish_dig(_into_hand(state, *pile[::-1]), Digging(move.pile, ()), events)
    return replace(state, phase=Phase.UNEARTH, digging=Digging(move.pile, pile[::-1]))


def unearth(state: State, move: Unearth, events: list[AnyEvent]) -> State:
    digging = _lift(state, move.tile)
    events.append(Got(move.tile, only=state.to_play))
    state = replace(_into_hand(state, move.tile), tiles_due=state.tiles_due - 1)
    return replace(state, digging=digging) if state.tiles_due else _order_the_rest(state, digging, events)


def put_back(state: State, move: PutBack, events: list[AnyEvent]) -> State:
    if move.tile is None:
        assert state.digging is not None
        return _finish_dig(state, state.digging, events)
    digging = _lift(state, move.tile)
    return _order_the_rest(state, replace(digging, put_back=(*digging.put_back, move.tile)), events)


def steal(state: State, move: Steal, events: list[AnyEvent]) -> State:
    if move.victim == state.to_play or move.victim not in range(len(state.creatures)):
        raise Refusal(say("Steal from someone else's creature."))
    creature, bolts = state.creatures[move.victim], state.rules.bolts_per_steal
    if move.seen and (move.cell not in creature.at or creature.at[move.cell].tile != move.seen):
        raise Refusal(say("Someone else has stolen that tile first. Pick another."))
    if move.cell in creature.at and creature.at[move.cell].bolted:
        raise Refusal(say("That tile is bolted on, so it can't be stolen. Pick another."))
    if is_guarded(creature, state.bolts[move.victim], state.rules):
        raise Refusal(say("A waiting bolt guards that creature, so its tiles can't be stolen. Pick another."))
    if not can_be_stolen(creature, move.cell, state.rules):
        raise Refusal(say("That tile can't be stolen. Pick one of those on offer."))
    placed, robbed = creature.at[move.cell], creature.without(move.cell)
    severed = len(creature.severed_by_losing(move.cell))
    events.append(Stole(state.to_play, move.victim, placed, severed, bolts))
    state = replace(
        state,
        creatures=put(state.creatures, move.victim, robbed),
        bolts=put(state.bolts, move.victim, state.bolts[move.victim] + bolts),
    )
    return _ready_to_play(_into_hand(state, placed.tile))


def _pile(state: State, pile: int) -> tuple[Tile, ...]:
    if pile not in range(PILES) or not state.piles[pile]:
        raise Refusal(BEING_DUG if pile in state.diggers else say("There is no tile on that pile."))
    return state.piles[pile]


def _take_top(state: State, pile: int, events: list[AnyEvent]) -> State:
    tiles = _pile(state, pile)
    events.append(Took(state.to_play, pile, tiles[-1]))
    return _into_hand(replace(state, piles=put(state.piles, pile, tiles[:-1])), tiles[-1])


def _draw_from_deck(state: State, events: list[AnyEvent]) -> State:
    events += Drew(state.to_play), Got(state.deck[-1], only=state.to_play)
    return _into_hand(replace(state, deck=state.deck[:-1]), state.deck[-1])


def _refill(state: State, pile: int, events: list[AnyEvent]) -> State:
    """An empty Buffet pile gets a tile from the deck, if there is one."""
    if state.piles[pile] or not state.deck:
        return state
    events.append(Refilled(pile, state.deck[-1]))
    return replace(state, piles=put(state.piles, pile, state.deck[-1:]), deck=state.deck[:-1])


def _lift(state: State, tile: Tile) -> Digging:
    if state.digging is None or tile not in state.digging.rest:
        raise Refusal(say("That tile isn't in the pile you are digging through."))
    return replace(state.digging, rest=without(state.digging.rest, tile))


def _order_the_rest(state: State, digging: Digging, events: list[AnyEvent]) -> State:
    if len(digging.rest) > 1:
        return replace(state, phase=Phase.PUT_BACK, digging=digging)
    return _finish_dig(state, digging, events)


def _finish_dig(state: State, digging: Digging, events: list[AnyEvent]) -> State:
    tiles = (digging.put_back + digging.rest)[::-1]
    events += Dug(state.to_play, digging.pile), Buried(digging.pile, tiles, only=state.to_play)
    state = replace(state, piles=put(state.piles, digging.pile, tiles), digging=None)
    return _ready_to_play(_refill(state, digging.pile, events))


def _into_hand(state: State, *tiles: Tile) -> State:
    seat = state.to_play
    return replace(state, hands=put(state.hands, seat, state.hands[seat] + tiles))


def _ready_to_play(state: State) -> State:
    return replace(state, phase=Phase.PLAY, tiles_due=0)
