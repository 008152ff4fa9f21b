"""What a seat can tell about a move before making it."""

from bot.games.abominations.creature import Placed
from bot.games.abominations.deck import TILES_A_TURN
from bot.games.abominations.ending import counts_as_complete, ends_the_game
from bot.games.abominations.legal import BoltChoices, has_bolts_to_choose, hosts
from bot.games.abominations.moves import (
    Bolt,
    Dig,
    Discard,
    GoMad,
    Move,
    Pass,
    Play,
    PutBack,
    Steal,
    Take,
    Unearth,
)
from bot.games.abominations.rules import Face
from bot.games.abominations.standstill import is_stuck
from bot.games.abominations.state import OWED_A_TILE
from bot.games.abominations.tiles import matches
from bot.games.abominations.views import View
from bot.games.tuples import put


def would_end(view: View, move: Move) -> bool:
    """Whether this legal move is sure to end the game, at once or after the last turn's discards."""
    match move:
        case Play() | Pass():
            return view.is_last_turn or ends_at_once(view, move)
        case GoMad():
            return move.face is not Face.STEAL and not view.deck_size
        case Take():
            from_deck = move.pile is None or view.piles[move.pile].size == 1  # An emptied pile is refilled.
            return view.deck_size <= from_deck and (view.tiles_due > 1 or _is_a_rival_owed_a_tile(view))
        case Dig():
            from_the_deck = {1: 2, TILES_A_TURN: 1}.get(view.piles[move.pile].size, 0)
            return view.deck_size <= from_the_deck and _is_a_rival_owed_a_tile(view)
    return False


def ends_at_once(view: View, move: Play | Pass) -> bool:
    """Whether the creatures, as this move leaves them, end the game before any discard."""
    creatures, completes = view.creatures, False
    if isinstance(move, Play):
        grown = creatures[move.on].with_tile(Placed(move.cell, move.tile, move.turns))
        creatures, completes = put(creatures, move.on, grown), counts_as_complete(grown, view.rules)
    return ends_the_game(creatures, view.awards, view.rules, completes) or is_stuck(
        creatures, view.bolts, view.rules
    )


def _is_a_rival_owed_a_tile(view: View) -> bool:
    return any(view.turns[seat].phase in OWED_A_TILE for seat in view.awaited if seat != view.seat)


def can_take_back(view: View, move: Move) -> bool:
    """A Take uncovers a tile, a Dig shows a pile and a Bolt is followed by the roll, so none of those can."""
    if would_end(view, move):
        return False
    match move:
        case Steal() | Unearth() | PutBack():
            return True
        case GoMad():
            return move.face is not Face.AWARD
        case Play() | Pass() | Discard():
            ends_the_turn = len(view.hand) - (not isinstance(move, Pass)) <= view.rules.hand_limit
            # Taking turns, the end of one turn rolls for the next.
            return not ends_the_turn or (view.rules.is_in_any_order and not view.is_last_turn)
    return False


def can_plan(view: View, move: Move) -> bool:
    seat = view.seat
    if seat is None or view.result:
        return False
    match move:
        case Play() if move.tile in view.hand and move.on in hosts(len(view.creatures), seat, view.rules):
            opening = view.creatures[move.on].openings.get(move.cell)
            placed = Placed(move.cell, move.tile, move.turns)
            return opening is not None and move.turns in range(4) and matches(placed.ends, *opening)
        case Bolt() if has_bolts_to_choose(view.creatures[seat], view.bolts[seat]):
            return move in BoltChoices(view.creatures[seat].unbolted, view.bolts[seat])
    return False
