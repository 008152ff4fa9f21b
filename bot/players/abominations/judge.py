"""What plays, thefts and tiles are worth to one seat, in points gained over leaving the table as it is."""

from collections.abc import Sequence
from functools import lru_cache

from bot.games.abominations.creature import Cell, Creature
from bot.games.abominations.legal import hosts
from bot.games.abominations.moves import Play
from bot.games.abominations.rules import Rules
from bot.games.abominations.tiles import Feature, Tile
from bot.games.protocol import Seat
from bot.players.abominations.forecast import Forecast, Outcome

RIVAL = 0.6  # How much the best rival's points count against one's own.
LOOSE_END = 0.5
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
        self._can_end = len(awards) > len(creatures)
        self._complete = {each for each, creature in enumerate(creatures) if creature.is_complete}
        self._loose_ends = len(creatures[seat].loose_ends)
        self._now = self._standing(self._forecast.totals, self._loose_ends)
        self._plays: dict[tuple[Tile, Seat], list[tuple[float, Play]]] = {}
        self.ending_now = self._ending(self._forecast.totals)
        self.passing = self.ending_now if last_turn or (self._can_end and self._complete) else 0

    def plays(self, tiles: Sequence[Tile]) -> list[tuple[float, Play]]:
        return [play for on in self._hosts for tile in tiles for play in self._plays_on(tile, on)]

    def best_play(self, tiles: Sequence[Tile]) -> float:
        """Tiles are gathered for one's own creature, until a play on another could end the game."""
        seats = self._hosts if self._can_end else [self.seat]
        gains = [gain for on in seats for tile in tiles for gain, _ in self._plays_on(tile, on)]
        return max([self.passing, *gains])

    def losing(self, seat: Seat, cell: Cell) -> float:
        return self._gain(seat, self._forecast.replacing(seat, _without(self.creatures[seat], cell)))

    def _plays_on(self, tile: Tile, on: Seat) -> list[tuple[float, Play]]:
        plays = self._plays.get((tile, on))
        if plays is None:
            plays = self._plays[tile, on] = [
                (self._gain(on, outcome), Play(tile, on, cell, turns))
                for cell, turns, outcome in self._forecast.plays(tile, on)
            ]
        return plays

    def _gain(self, changed: Seat, outcome: Outcome) -> float:
        totals, loose_ends = outcome
        gain = self._standing(totals, loose_ends if changed == self.seat else self._loose_ends) - self._now
        if self._last_turn or (self._can_end and (not loose_ends or self._complete - {changed})):
            return gain + self._ending(totals)
        return gain

    def _standing(self, totals: Sequence[int], loose_ends: int) -> float:
        rivals = list(totals)
        return rivals.pop(self.seat) - RIVAL * max(rivals) - LOOSE_END * loose_ends

    def _ending(self, totals: Sequence[int]) -> float:
        """What ending the game on these totals is worth. A shared win is neither sought nor shunned."""
        best = max(totals)
        return -WIN if totals[self.seat] < best else WIN if totals.count(best) == 1 else 0


# The steps of one turn ask about the same table.
judge_of = lru_cache(maxsize=64)(Judge)
_without = lru_cache(maxsize=1024)(Creature.without)
