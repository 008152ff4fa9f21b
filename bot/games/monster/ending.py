"""Score, and the end of the game."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.monster.cards import is_whole
from bot.games.monster.events import AnyEvent, Ended, Scored
from bot.games.monster.scoring import score
from bot.games.monster.state import Phase, State, turn_order
from bot.games.protocol import Announce, Beat, Result, Seat


def score_round(state: State) -> tuple[State, Scored]:
    """Add the points, then end the game or begin the next Day."""
    scores = score(state.monsters, state.rules)
    totals = tuple([total + each.points for total, each in zip(state.totals, scores, strict=True)])
    scored = Scored(state.round, scores, totals)
    state = replace(state, totals=totals, scorings=(*state.scorings, scores))
    whole = [seat for seat, monster in enumerate(state.monsters) if is_whole(monster)]
    if whole and state.rules.whole_monster != "points":
        return ended(state, whole, "whole"), scored
    if state.round == state.rules.rounds:
        return ended(state, range(len(totals)), "points"), scored
    round = state.round + 1
    return replace(state, phase=Phase.DAY, round=round, lap=1, waiting=turn_order(len(totals), round)), scored


def ended(state: State, contenders: Sequence[Seat], ending: str) -> State:
    """The highest total among the contenders wins; equal totals share the win."""
    best = max(state.totals[seat] for seat in contenders)
    winners = tuple(seat for seat in contenders if state.totals[seat] == best)
    result = Result(winners, state.totals, state.turns, ending)
    return replace(state, phase=Phase.OVER, waiting=(), result=result)


def finale(state: State) -> tuple[Beat[State, AnyEvent], ...]:
    """The last beat, if the game is over."""
    return (Beat(state, (Ended(state.result),), Announce.END),) if state.result else ()
