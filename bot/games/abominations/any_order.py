"""Turns in any order: several are under way at once, and a move in one can change what another may do."""

from msgspec.structs import replace

from bot.games.abominations.legal import can_steal, has_bolts_to_choose
from bot.games.abominations.state import OWED_A_TILE, Phase, State, Turn
from bot.games.abominations.turn import end
from bot.games.protocol import Seat
from bot.games.tuples import put


def take_up(state: State, seat: Seat) -> State:
    """Make `seat` the one to play, so that every step of a turn is the same rule in either order."""
    if seat == state.to_play:
        return state
    turns = state.turns
    turn = turns[seat]
    return replace(
        state,
        aside=put(turns, seat, None),
        phase=turn.phase,
        roll=turn.roll,
        tiles_due=turn.tiles_due,
        digging=turn.digging,
    )


def catch_up(state: State) -> State:
    """Bring every turn into line with the table as a move has left it."""
    if not state.deck and any(turn.phase in OWED_A_TILE for turn in state.turns):
        return end(state, "deck")
    phases = [_phase_now(state, seat, turn) for seat, turn in enumerate(state.turns)]
    aside = [turn and replace(turn, phase=phase) for turn, phase in zip(state.aside, phases, strict=True)]
    return replace(state, aside=tuple(aside), phase=phases[state.to_play])


def _phase_now(state: State, seat: Seat, turn: Turn) -> Phase:
    match turn.phase:
        case Phase.ROLL | Phase.BOLT if turn.roll is None:
            return Phase.BOLT if has_bolts_to_choose(state.creatures[seat], state.bolts[seat]) else Phase.ROLL
        case Phase.ROLL | Phase.STEAL:  # A Steal is kept if loot turns up before its player rolls again.
            return Phase.STEAL if can_steal(state.creatures, seat, state.rules, state.bolts) else Phase.ROLL
        case Phase.DIG if not any(state.piles):
            return Phase.DRAW
    return turn.phase
