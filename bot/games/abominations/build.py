"""The rest of a turn: play a tile or pass, then discard."""

from msgspec.structs import replace

from bot.games.abominations.creature import Placed
from bot.games.abominations.deck import PILES
from bot.games.abominations.ending import counts_as_complete, ends_the_game
from bot.games.abominations.events import AnyEvent, Discarded, Passed, Played
from bot.games.abominations.gather import BEING_DUG
from bot.games.abominations.legal import hosts, plays
from bot.games.abominations.moves import Discard, Pass, Play
from bot.games.abominations.standstill import is_stuck
from bot.games.abominations.state import Phase, State, Turn
from bot.games.abominations.tiles import Tile, matches
from bot.games.abominations.turn import end, next_turn
from bot.games.protocol import Refusal, Seat
from bot.games.tuples import put, without
from bot.wording import say


def play(state: State, seat: Seat, move: Play, events: list[AnyEvent]) -> State:
    hands = _hands_without(state, seat, move.tile)
    if move.on not in hosts(len(hands), seat, state.rules):
        raise Refusal(say("You can't play on that creature."))
    before = state.creatures[move.on]
    if state.rules.is_in_any_order and move.cell in before.at:
        raise Refusal(
            say("There is a tile in that spot now. A tile goes in an empty spot next to a loose end.")
        )
    if move.cell not in before.openings:
        raise Refusal(say("A tile goes in an empty spot next to a loose end."))
    placed = Placed(move.cell, move.tile, move.turns)
    if move.turns not in range(4) or not matches(placed.ends, *before.openings[move.cell]):
        raise Refusal(say("It doesn't fit that way: ends must meet ends, and blanks must meet blanks."))
    after = before.with_tile(placed)
    rejoined = len(after.body) - len(before.body) - 1
    completed = counts_as_complete(after, state.rules)
    events.append(Played(seat, move.on, placed, rejoined, completed))
    state = replace(state, hands=hands, creatures=put(state.creatures, move.on, after))
    return _after_play(state, seat, completed, events)


def pass_(state: State, seat: Seat, _: Pass, events: list[AnyEvent]) -> State:
    if state.rules.must_play and plays(state.hands[seat], state.creatures, seat, state.rules):
        raise Refusal(say("At this table you must play while one of your tiles fits."))
    events.append(Passed(seat))
    return _after_play(state, seat, False, events)


def discard(state: State, seat: Seat, move: Discard, events: list[AnyEvent]) -> State:
    hands = _hands_without(state, seat, move.tile)
    if move.pile not in range(PILES):
        raise Refusal(say("Discard onto one of the Buffet's piles."))
    events.append(Discarded(seat, move.pile, move.tile))
    if move.pile in (diggers := state.diggers):
        if len(diggers) < PILES:
            raise Refusal(BEING_DUG)
        return _discard_down(replace(state, hands=hands, turns=_slipped_under(state, move)), seat, events)
    piles = put(state.piles, move.pile, (*state.piles[move.pile], move.tile))
    return _discard_down(replace(state, hands=hands, piles=piles), seat, events)


def _slipped_under(state: State, move: Discard) -> tuple[Turn, ...]:
    """With every pile being dug, a discard goes to the bottom of one, in its digger's hands."""
    digger = state.diggers[move.pile]
    turn = state.turns[digger]
    assert turn.digging is not None
    digging = replace(turn.digging, rest=(*turn.digging.rest, move.tile))
    return put(state.turns, digger, replace(turn, digging=digging))


def _hands_without(state: State, seat: Seat, tile: Tile) -> tuple[tuple[Tile, ...], ...]:
    if tile not in state.hands[seat]:
        raise Refusal(say("That tile isn't in your hand."))
    return put(state.hands, seat, without(state.hands[seat], tile))


def _after_play(state: State, seat: Seat, completed: bool, events: list[AnyEvent]) -> State:
    if ends_the_game(state.creatures, state.awards, state.rules, completed):
        return end(state, "complete")
    if is_stuck(state.creatures, state.bolts, state.rules):
        return end(state, "stuck")
    return _discard_down(state, seat, events)


def _discard_down(state: State, seat: Seat, events: list[AnyEvent]) -> State:
    if len(state.hands[seat]) > state.rules.hand_limit:
        return state.with_turn(seat, phase=Phase.DISCARD)
    return next_turn(state, seat, events)
