"""What plays, thefts and tiles are worth to one seat, in points gained over leaving the table as it is."""

from collections.abc import Sequence
from functools import lru_cache

from bot.games.abominations.creature import Cell, Creature, Placed
from bot.games.abominations.ending import awards_to_end, counts_as_complete
from bot.games.abominations.legal import hosts
from bot.games.abominations.moves import Play
from bot.games.abominations.rules import Rules
from bot.games.abominations.tiles import Feature, Tile
from bot.games.protocol import Seat
from bot.players.abominations.forecast import Forecast, Outcome

RIVAL = 0.6  # How much the best rival's points count against one's own.
LOOSE_END = 0.5
MISSING_TILE = 1.0  # Above LOOSE_END, so that a creature that is too small would rather branch.
CRAMPED = (8.0, 3.0, 1.0)  # The danger to such a creature with no loose end to grow from, one or two.
WIN = 10_000  # Beyond any score, whatever the house rules.


class Judge:
    def __init__(
        self,
        creatures: tuple[Creature, ...],
        awards: tuple[Feature, ...],
        rules: Rules,
        seat: Seat,
        last_turn: bool,
    ) -> None:
        self.seat, self.creatures, self._last_turn = seat, creatures, last_turn
        self._forecast = Forecast(creatures, awards, rules.points, rules.least_tiles)
        self._hosts = hosts(len(creatures), seat, rules)
        self._can_end = len(awards) >= awards_to_end(len(creatures), rules)
        self._any_complete_ends = rules.ends_on == "any_complete"
        self._complete = {
            each for each, creature in enumerate(creatures) if counts_as_complete(creature, rules)
        }
        own, self._least_tiles = creatures[seat], rules.least_tiles
        self._to_do = _left_to_do(len(own.loose_ends), missing_tiles(own, rules.least_tiles))
        self._now = self._standing(self._forecast.totals, self._to_do)
        self._plays: dict[tuple[Tile, Seat], list[tuple[float, Play]]] = {}
        self.ending_now = self._ending(self._forecast.totals)
        is_ripe = len(self._complete) >= (1 if self._any_complete_ends else len(creatures))
        self.passing = self.ending_now if last_turn or (self._can_end and is_ripe) else 0

    def plays(self, tiles: Sequence[Tile]) -> list[tuple[float, Play]]:
        return [play for on in self._hosts for tile in tiles for play in self._plays_on(tile, on)]

    def best_play(self, tiles: Sequence[Tile]) -> float:
        """Tiles are gathered for one's own creature, until a play on another could end the game."""
        seats = self._hosts if self._can_end else [self.seat]
        gains = [gain for on in seats for tile in tiles for gain, _ in self._plays_on(tile, on)]
        return max([self.passing, *gains])

    def losing(self, seat: Seat, cell: Cell) -> float:
        robbed = _without(self.creatures[seat], cell)
        missing = missing_tiles(robbed, self._least_tiles)
        return self._gain(seat, self._forecast.replacing(seat, robbed), missing)

    def _plays_on(self, tile: Tile, on: Seat) -> list[tuple[float, Play]]:
        plays = self._plays.get((tile, on))
        if plays is None:
            plays = self._plays[tile, on] = [
                (
                    self._gain(
                        on,
                        outcome,
                        self._least_tiles and self._missing(on, Placed(cell, tile, turns), outcome),
                    ),
                    Play(tile, on, cell, turns),
                )
                for cell, turns, outcome in self._forecast.plays(tile, on)
            ]
        return plays

    def _missing(self, on: Seat, placed: Placed, outcome: Outcome) -> int:
        creature = self.creatures[on]
        if len(creature.body) < len(creature.tiles):  # Severed tiles may rejoin.
            return missing_tiles(creature.with_tile(placed), self._least_tiles)
        return max(0, self._least_tiles - len(creature.scoring_tiles) - 1 - outcome.loose_ends)

    def _gain(self, changed: Seat, outcome: Outcome, missing: int) -> float:
        totals, loose_ends = outcome
        to_do = _left_to_do(loose_ends, missing) if changed == self.seat else self._to_do
        gain = self._standing(totals, to_do) - self._now
        if self._last_turn or (
            self._can_end
            and (not (loose_ends or missing) or (self._any_complete_ends and self._complete - {changed}))
        ):
            return gain + self._ending(totals)
        return gain

    def _standing(self, totals: Sequence[int], to_do: float) -> float:
        rivals = list(totals)
        return rivals.pop(self.seat) - RIVAL * max(rivals) - to_do

    def _ending(self, totals: Sequence[int]) -> float:
        """What ending the game on these totals is worth. A shared win is neither sought nor shunned."""
        best = max(totals)
        return -WIN if totals[self.seat] < best else WIN if totals.count(best) == 1 else 0


def missing_tiles(creature: Creature, least_tiles: int) -> int:
    """How many tiles it would be short of, were every loose end capped."""
    return max(0, least_tiles - len(creature.scoring_tiles) - len(creature.loose_ends))


def _left_to_do(loose_ends: int, missing: int) -> float:
    """What it costs, in points, that a creature is so far from complete."""
    if not missing:
        return LOOSE_END * loose_ends
    return (
        LOOSE_END * loose_ends
        + MISSING_TILE * missing
        + (CRAMPED[loose_ends] if loose_ends < len(CRAMPED) else 0)
    )


# The steps of one turn ask about the same table.
judge_of = lru_cache(maxsize=64)(Judge)
_without = lru_cache(maxsize=1024)(Creature.without)
