"""Secret objectives: which can be dealt, what one is worth, and what a rival's might be."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from bot.games.abominations.creature import Creature
from bot.games.abominations.deck import Copies, tiles_of
from bot.games.abominations.tiles import BOX, Feature
from bot.games.protocol import MOST_SEATS
from bot.wording import say

# A player chases their own, so one that their creature meets is this much likelier to be theirs.
CHASED = 5


class Objective(Struct, frozen=True, array_like=True, cache_hash=True):
    """It carries its own needs and points, so that a game keeps those that it was dealt."""

    name: str
    needs: tuple[tuple[Feature, int], ...]  # At least so many of each, on the body.
    points: int

    def is_met(self, features: Mapping[Feature, int]) -> bool:
        return all(features.get(feature, 0) >= count for feature, count in self.needs)

    def worth(self, features: Mapping[Feature, int]) -> int:
        return self.points * self.is_met(features)

    def lacks(self, features: Mapping[Feature, int]) -> list[Feature]:
        return [feature for feature, count in self.needs if features.get(feature, 0) < count]


Known = tuple[Objective | None, ...]  # By seat, with None for a secret. Empty at a table without them.

OBJECTIVES = tuple(
    Objective(name, tuple(needs.items()), BOX.objective_points) for name, needs in BOX.objectives.items()
)


@lru_cache(maxsize=256)
def possible_with(colors: int, copies: Copies, left_out: tuple[str, ...]) -> tuple[Objective, ...]:
    """Those that this deck has the features for."""
    features = dict.fromkeys(Feature, 0)
    for tile in tiles_of(colors, copies, left_out):
        for feature, count in tile.features:
            features[feature] += count
    return tuple([each for each in OBJECTIVES if each.is_met(features)])


def check_objectives(possible: Sequence[Objective]) -> None:
    """Raise ValueError unless every seat of the biggest table can have its own."""
    if len(possible) < MOST_SEATS:
        raise ValueError(
            say(
                "A game of {players} players needs as many secret objectives, and this deck can meet "
                "only {count}. Leave fewer designs out.",
                players=MOST_SEATS,
                count=len(possible),
            )
        )


def with_objectives(totals: Sequence[int], creatures: Sequence[Creature], known: Known) -> tuple[int, ...]:
    """The totals, with the points of each objective that is known and met."""
    scores = list(totals)
    for seat, objective in enumerate(known):
        if objective:
            scores[seat] += objective.worth(creatures[seat].features)
    return tuple(scores)


def guesses(unseen: Sequence[Objective], features: Mapping[Feature, int]) -> list[Objective]:
    """What the objective of a creature with these features might be, the likelier ones several times."""
    return [each for each in unseen for _ in range(CHASED if each.is_met(features) else 1)]
