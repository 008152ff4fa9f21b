"""Who leads each prize, and what every creature is worth."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from bot.games.abominations.creature import Creature
from bot.games.abominations.rules import Points
from bot.games.abominations.tiles import Color, Feature
from bot.games.protocol import Seat


class GrandPrize(StrEnum):
    COMPLETED = "completed"
    MOST_COLORS = "most_colors"
    FEWEST_TILES = "fewest_tiles"


Prize = GrandPrize | Feature


class Standing(Struct, frozen=True):
    """`points` is what each leader gets: the prize, or a tie-breaker prize where several lead."""

    prize: Prize
    counts: tuple[int, ...]
    leaders: tuple[Seat, ...]
    points: int


class Consistency(Struct, frozen=True):
    color: Color | None
    tiles: int
    points: int


def consistency(creature: Creature, points: Points) -> Consistency:
    """Everyone scores the body tiles of their commonest color."""
    if not creature.colors:
        return Consistency(None, 0, 0)
    color = max(creature.colors, key=creature.colors.__getitem__)
    return Consistency(color, creature.colors[color], creature.colors[color] * points.consistency)


def standings(
    creatures: Sequence[Creature], awards: Sequence[Feature], points: Points, least_tiles: int = 0
) -> list[Standing]:
    """The three Grand Prizes, then each face-up Award."""
    complete = [int(creature.is_complete_with(least_tiles)) for creature in creatures]
    colors = [len(creature.colors) for creature in creatures]
    tiles = [len(creature.scoring_tiles) for creature in creatures]
    prizes = [
        _most(GrandPrize.COMPLETED, complete, points.completed, points),
        _most(GrandPrize.MOST_COLORS, colors, points.most_colors, points),
        _standing(GrandPrize.FEWEST_TILES, tiles, min(tiles), points.fewest_tiles, points),
    ]
    for award in awards:
        counts = [creature.features.get(award, 0) for creature in creatures]
        prizes.append(_most(award, counts, points.award, points))
    return prizes


def totals(
    creatures: Sequence[Creature], awards: Sequence[Feature], points: Points, least_tiles: int = 0
) -> tuple[int, ...]:
    """Each seat's score if the game ended now."""
    scores = [consistency(creature, points).points for creature in creatures]
    for standing in standings(creatures, awards, points, least_tiles):
        for seat in standing.leaders:
            scores[seat] += standing.points
    return tuple(scores)


def _most(prize: Prize, counts: list[int], worth: int, points: Points) -> Standing:
    """It takes at least one to lead."""
    return _standing(prize, counts, max(*counts, 1), worth, points)


def _standing(prize: Prize, counts: list[int], best: int, worth: int, points: Points) -> Standing:
    leaders = tuple([seat for seat, count in enumerate(counts) if count == best])
    return Standing(prize, tuple(counts), leaders, points.tie if len(leaders) > 1 else worth)
