"""What the totals would be if one creature changed.

The rules' own scoring counts every tile afresh, which is too slow for the hundreds of plays weighed in a
turn. This recounts only the prizes that a change touches; a test holds the two together.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bot.games.abominations.creature import Cell, Creature, Placed, beside
from bot.games.abominations.rules import Points
from bot.games.abominations.scoring import standings, totals
from bot.games.abominations.tiles import Ends, Feature, Tile, fitting_turns
from bot.games.protocol import Seat
from bot.games.sides import with_head_starts
from bot.players.abominations.aims import NO_AIMS, Aims, grown_by

COMPLETED, MOST_COLORS, FEWEST_TILES, FIRST_AWARD = range(4)  # The order of the standings.


class Outcome(NamedTuple):
    """Everyone's totals, and the loose ends of the creature that changed."""

    totals: list[int]
    loose_ends: int


class Forecast:
    def __init__(
        self,
        creatures: tuple[Creature, ...],
        awards: tuple[Feature, ...],
        points: Points,
        least_tiles: int = 0,
        head_starts: tuple[int, ...] = (),
        aims: Aims = NO_AIMS,
    ) -> None:
        self.creatures, self.awards, self.points, self.least_tiles = creatures, awards, points, least_tiles
        scores = with_head_starts(totals(creatures, awards, points, least_tiles), head_starts)
        self._aims, self._aimed = aims, [aims.worth(seat, it.features) for seat, it in enumerate(creatures)]
        self.totals = tuple(map(sum, zip(scores, self._aimed, strict=True)))
        self._counts = [standing.counts for standing in standings(creatures, awards, points, least_tiles)]
        self._prize_for = {award: prize for prize, award in enumerate(awards, FIRST_AWARD)}

    def plays(self, tile: Tile, on: Seat) -> Iterator[tuple[Cell, int, Outcome]]:
        """One cell and turn for each different outcome of playing a tile on a creature."""
        creature, grown = self.creatures[on], None
        is_too_small = len(creature.scoring_tiles) + 1 < self.least_tiles
        for cell, turns, loose_ends in _placings(creature, tile.ends):
            if loose_ends is None:
                yield cell, turns, self.replacing(on, creature.with_tile(Placed(cell, tile, turns)))
                continue
            grown = grown or self._growing(on, tile)
            after = grown if loose_ends or is_too_small else self._recount(grown.copy(), COMPLETED, on, 1)
            yield cell, turns, Outcome(after, loose_ends)

    def replacing(self, seat: Seat, creature: Creature) -> Outcome:
        after, features = list(self.totals), creature.features
        after[seat] += (_commonest(creature) - _commonest(self.creatures[seat])) * self.points.consistency
        after[seat] += self._aims.worth(seat, features) - self._aimed[seat]
        counts = [
            creature.is_complete_with(self.least_tiles),
            len(creature.colors),
            len(creature.scoring_tiles),
        ]
        for prize, count in enumerate(counts + [features.get(award, 0) for award in self.awards]):
            if change := count - self._counts[prize][seat]:
                self._recount(after, prize, seat, change)
        return Outcome(after, len(creature.loose_ends))

    def _growing(self, seat: Seat, tile: Tile) -> list[int]:
        after, creature = self._recount(list(self.totals), FEWEST_TILES, seat, 1), self.creatures[seat]
        assert tile.color is not None
        alike = creature.colors.get(tile.color, 0)
        if alike == _commonest(creature):
            after[seat] += self.points.consistency
        if not alike:
            self._recount(after, MOST_COLORS, seat, 1)
        for feature, count in tile.features:
            if feature in self._prize_for:
                self._recount(after, self._prize_for[feature], seat, count)
        if self._aims.known:
            after[seat] += self._aims.worth(seat, grown_by(creature.features, tile)) - self._aimed[seat]
        return after

    def _recount(self, after: list[int], prize: int, seat: Seat, change: int) -> list[int]:
        for each, points in _shift(min(prize, FIRST_AWARD), self._counts[prize], seat, change, self.points):
            after[each] += points
        return after


def _commonest(creature: Creature) -> int:
    return max(creature.colors.values()) if creature.colors else 0


@lru_cache(maxsize=16384)
def _shift(
    prize: int, counts: tuple[int, ...], seat: Seat, change: int, points: Points
) -> tuple[tuple[Seat, int], ...]:
    """Who gains or loses points, and how many, when one seat's count for a prize changes."""
    changed = [count + change * (each == seat) for each, count in enumerate(counts)]
    pairs = enumerate(zip(_payout(prize, list(counts), points), _payout(prize, changed, points), strict=True))
    return tuple([(each, after - before) for each, (before, after) in pairs if after != before])


def _payout(prize: int, counts: list[int], points: Points) -> list[int]:
    best = min(counts) if prize == FEWEST_TILES else max(*counts, 1)
    worth = (points.completed, points.most_colors, points.fewest_tiles, points.award)[prize]
    each = worth if counts.count(best) == 1 else points.tie
    return [each if count == best else 0 for count in counts]


@lru_cache(maxsize=256)
def _placings(creature: Creature, ends: Ends) -> list[tuple[Cell, int, int | None]]:
    """A cell and turn for each number of loose ends left, which is None where severed tiles rejoin."""
    found: dict[object, tuple[Cell, int, int | None]] = {}
    is_severed = len(creature.scoring_tiles) + 1 < len(creature.tiles)
    for cell, (needed, blank) in creature.openings.items():
        for turns in fitting_turns(ends, needed, blank)[:1]:
            if is_severed and any(beside(cell, side) not in creature.body for side in needed):
                found[cell] = (cell, turns, None)
            else:
                loose_ends = len(creature.loose_ends) + len(ends) - 2 * len(needed)
                found.setdefault(loose_ends, (cell, turns, loose_ends))
    return list(found.values())
