"""What secret objectives are worth to one seat: its own as it is, and the others' as it imagines them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from bot.games.abominations.objectives import Known, Objective, guesses
from bot.games.abominations.tiles import Feature, Tile
from bot.games.abominations.views import View
from bot.games.protocol import Seat

Features = Mapping[Feature, int]

CHASE = 0.8  # The part of an objective's points that the steps toward it are worth together.


class Aims(NamedTuple):
    known: Known = ()
    unseen: tuple[Objective, ...] = ()

    def worth(self, seat: Seat, features: Features) -> int:
        """What the seat's objective scores on a creature with these features, or is likely to."""
        if not self.known:
            return 0
        objective = self.known[seat]
        return objective.worth(features) if objective else _likely(self.unseen, tuple(features.items()))

    def step(self, seat: Seat, features: Features, tile: Tile) -> float:
        """What it is worth that the tile would bring the seat's known objective nearer, or meet it."""
        objective = self.known[seat] if self.known else None
        if not objective:
            return 0
        nearer = _progress(objective, grown_by(features, tile)) - _progress(objective, features)
        return CHASE * objective.points * nearer


NO_AIMS = Aims()


def aims_of(view: View) -> Aims:
    return Aims(view.objectives, view.unseen_objectives) if view.objectives else NO_AIMS


def grown_by(features: Features, tile: Tile) -> Features:
    return {**features, **{feature: features.get(feature, 0) + count for feature, count in tile.features}}


def _progress(objective: Objective, features: Features) -> float:
    shares = [min(features.get(feature, 0) / count, 1) for feature, count in objective.needs]
    return sum(shares) / len(shares)


@lru_cache(maxsize=4096)
def _likely(unseen: tuple[Objective, ...], counts: tuple[tuple[Feature, int], ...]) -> int:
    features = dict(counts)
    worths = [each.worth(features) for each in guesses(unseen, features)]
    return round(sum(worths) / len(worths))
