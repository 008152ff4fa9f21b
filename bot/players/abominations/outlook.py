"""How `hard` looks ahead: a few turns of play, then a guess at who will win."""

from math import exp

from bot.games.abominations.rules import awards_of
from bot.games.abominations.scoring import standings
from bot.games.abominations.state import Phase
from bot.games.abominations.tiles import Feature
from bot.games.abominations.views import View
from bot.games.sides import SIDES, by_side
from bot.players.abominations.aims import aims_of
from bot.players.plan import WORK_A_TURN, Horizon, Plan

# Each step's share of a turn's work. An ordinary Draw, play and discard add up to nearly all of it.
SHARES = {Phase.PLAY: 0.5, Phase.STEAL: 0.4, Phase.GO_MAD: 0.2}
SMALL_SHARE = 0.12

# What a point or a loose end adds to the log of the odds of winning, from games among `normal` players.
AWARD, AWARD_TO_COME, OTHER_POINT, LOOSE_END = 0.17, 0.3, 0.04, -0.15


def plan(view: View) -> Plan:
    work = int(WORK_A_TURN * SHARES.get(view.phase, SMALL_SHARE))
    return Plan(work=work, horizon=Horizon(len(view.creatures) + 1, outlook))


def outlook(view: View) -> float:
    """The seat's chance of winning. Leads change hands fast, and those in features last best."""
    assert view.seat is not None
    points, awards = view.rules.points, awards_of(view.rules)
    to_come = len(awards) - len(view.awards)
    odds = [
        OTHER_POINT * total + LOOSE_END * len(creature.loose_ends)
        for total, creature in zip(view.totals(), view.creatures, strict=True)
    ]
    for standing in standings(view.creatures, awards, points):
        if isinstance(standing.prize, Feature):
            weight = AWARD - OTHER_POINT if standing.prize in view.awards else AWARD_TO_COME / to_come
            for seat in standing.leaders:
                odds[seat] += weight * standing.points
    for seat, head_start in enumerate(view.head_starts):  # Nobody can take it away.
        odds[seat] += (AWARD - OTHER_POINT) * head_start
    for seat, objective in enumerate(view.objectives):  # It lasts as a lead in features does.
        worth = aims_of(view).worth(seat, view.creatures[seat].features)
        odds[seat] += (AWARD - OTHER_POINT if objective else AWARD) * worth
    odds = by_side(odds, view.rules.teams)
    return 1 / sum([exp(each - odds[view.seat]) for each in (odds[:SIDES] if view.rules.teams else odds)])
