"""Turns in any order: several are under way at once, and a move in one can change what another may do."""

from msgspec.structs import replace

from bot.games.abominations.legal import can_steal, has_bolts_to_choose
from bot.games.abominations.state import OWED_A_TILE, Phase, State, Turn
from bot.games.abominations.turn import end
from bot.games.protocol import Seat


def catch_up(state: State) -> State:
    """Bring every turn into line with the table as a move has left it."""
    if not state.deck and any(turn.phase in OWED_A_TILE for turn in state.turns):
        return end(state, "deck")
    turns = [replace(turn, phase=_phase_now(state, seat, turn)) for seat, turn in enumerate(state.turns)]
    return replace(state, turns=tuple(turns))


def _phase_now(state: State, seat: Seat, turn: Turn) -> Phase:
    match turn.phase:
        case Phase.ROLL | Phase.BOLT if turn.roll is None:
            return Phase.BOLT if has_bolts_to_choose(state.creatures[seat], state.bolts[seat]) else Phase.ROLL
        case Phase.ROLL | Phase.STEAL:  # A Steal is kept if loot turns up before its player rolls again.
            return Phase.STEAL if can_steal(state.creatures, seat, state.rules, state.bolts) else Phase.ROLL
        case Phase.DIG if not any(state.piles):
            return Phase.DRAW
    return turn.phase
