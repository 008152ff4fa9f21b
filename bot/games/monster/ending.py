"""Score, and the end of the game."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.monster.cards import is_whole
from bot.games.monster.events import AnyEvent, Ended, Scored
from bot.games.monster.scoring import score
from bot.games.monster.state import Phase, State, turn_order
from bot.games.protocol import Announce, Beat, Result, Seat, Step
from bot.games.sides import winners_among, with_teammates


def awake(state: State) -> State:
    """With nothing left of the Night."""
    return replace(state, swaps=(None,) * len(state.swaps), later_swaps=(), dusk=(), last_look=())


def _add_points(state: State) -> tuple[State, Scored]:
    scores = score(state.monsters, state.rules)
    totals = tuple([total + each.points for total, each in zip(state.totals, scores, strict=True)])
    return replace(state, totals=totals, scorings=(*state.scorings, scores)), Scored(
        state.round, scores, totals
    )


def whole_sides(state: State) -> list[Seat]:
    """The seats that have a whole monster, and their teammates."""
    whole = [seat for seat, monster in enumerate(state.monsters) if is_whole(monster)]
    return with_teammates(whole, len(state.monsters), state.rules.teams)


def score_round(state: State) -> tuple[State, Scored]:
    """Add the points, then end the game or begin the next Day."""
    state, scored = _add_points(state)
    totals = state.totals
    whole = whole_sides(state)
    if whole and state.rules.whole_monster != "points":
        return ended(state, whole, "whole"), scored
    if state.round == state.rules.rounds:
        return ended(state, range(len(totals)), "points"), scored
    round = state.round + 1
    return replace(state, phase=Phase.DAY, round=round, lap=1, waiting=turn_order(len(totals), round)), scored


def stop(state: State) -> Step[State, AnyEvent]:
    """Time is up: the monsters score as they lie. Half a Night would be unfair, so no swap is made."""
    state, scored = _add_points(awake(state))
    state = ended(state, range(len(state.totals)), "time")
    assert state.result is not None
    return Step((Beat(state, (scored, Ended(state.result)), Announce.END),))


def ended(state: State, contenders: Sequence[Seat], ending: str) -> State:
    """The highest total among the contenders wins; equal totals share the win."""
    winners = winners_among(state.totals, contenders, state.rules.teams)
    result = Result(winners, state.totals, state.turns, ending)
    return replace(state, phase=Phase.OVER, waiting=(), result=result)


def won_among(state: State, seats: Sequence[Seat]) -> State:
    """A whole monster still beats any score. If none of these seats has one, it goes by points."""
    assert state.result is not None
    if state.result.ending != "whole":
        return ended(state, seats, state.result.ending)
    whole = [seat for seat in seats if seat in whole_sides(state)]
    return ended(state, whole, "whole") if whole else ended(state, seats, "points")


def finale(state: State) -> tuple[Beat[State, AnyEvent], ...]:
    """The last beat, if the game is over."""
    return (Beat(state, (Ended(state.result),), Announce.END),) if state.result else ()
