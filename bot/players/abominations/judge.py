"""What plays, thefts and tiles are worth to one seat, in points gained over leaving the table as it is."""

from collections.abc import Sequence
from functools import lru_cache

from bot.games.abominations.creature import Cell, Creature, Placed
from bot.games.abominations.ending import awards_to_end, counts_as_complete
from bot.games.abominations.legal import hosts
from bot.games.abominations.moves import Play
from bot.games.abominations.rules import Rules
from bot.games.abominations.standstill import is_stuck
from bot.games.abominations.tiles import Feature, Tile
from bot.games.protocol import Seat
from bot.games.sides import own_and_rival
from bot.games.tuples import put
from bot.players.abominations.aims import NO_AIMS, Aims
from bot.players.abominations.forecast import Forecast, Outcome

RIVAL = 0.6  # How much the best rival's points count against one's own.
LOOSE_END = 0.5
# Where only a completing tile ends the game, closing up is no use until enough Awards are up. From then on
# it is the way to win, and most of all for whoever leads. These are what each tile still to be played costs.
TOO_SOON, BEHIND, AHEAD = 0.0, 3.0, 6.0
MISSING_TILE = 0.5  # On top of that, so that a creature that is too small would rather branch.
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
        bolts: tuple[int, ...],
        head_starts: tuple[int, ...] = (),
        aims: Aims = NO_AIMS,
    ) -> None:
        self.seat, self.creatures, self._last_turn = seat, creatures, last_turn
        self._bolts, self._rules, self._aims = bolts, rules, aims
        self._forecast = Forecast(creatures, awards, rules.points, rules.least_tiles, head_starts, aims)
        self._hosts = hosts(len(creatures), seat, rules)
        self._can_end = len(awards) >= awards_to_end(len(creatures), rules)
        self._any_complete_ends = rules.ends_on == "any_complete"
        self._complete = {
            each for each, creature in enumerate(creatures) if counts_as_complete(creature, rules)
        }
        own, self._least_tiles = creatures[seat], rules.least_tiles
        self.haste = self._haste()
        self._to_do = self._left_to_do(len(own.loose_ends), missing_tiles(own, rules.least_tiles))
        self._now = self._standing(self._forecast.totals, self._to_do)
        self._plays: dict[tuple[Tile, Seat], list[tuple[float, Play]]] = {}
        self.ending_now = self._ending(self._forecast.totals)
        is_ripe = len(self._complete) >= (1 if self._any_complete_ends else len(creatures))
        passing_ends = last_turn or (self._can_end and is_ripe) or is_stuck(creatures, bolts, rules)
        self.passing = self.ending_now if passing_ends else 0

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
            step = self._aims.step(on, self.creatures[on].features, tile)
            plays = self._plays[tile, on] = [
                (self._playing(on, Placed(cell, tile, turns), outcome) + step, Play(tile, on, cell, turns))
                for cell, turns, outcome in self._forecast.plays(tile, on)
            ]
        return plays

    def _playing(self, on: Seat, placed: Placed, outcome: Outcome) -> float:
        missing = self._least_tiles and self._missing(on, placed, outcome)
        is_last_possible = not outcome.loose_ends and is_stuck(
            put(self.creatures, on, self.creatures[on].with_tile(placed)), self._bolts, self._rules
        )
        return self._gain(on, outcome, missing, is_last_possible)

    def _missing(self, on: Seat, placed: Placed, outcome: Outcome) -> int:
        creature = self.creatures[on]
        if len(creature.body) < len(creature.tiles):  # Severed tiles may rejoin.
            return missing_tiles(creature.with_tile(placed), self._least_tiles)
        return max(0, self._least_tiles - len(creature.scoring_tiles) - 1 - outcome.loose_ends)

    def _gain(self, changed: Seat, outcome: Outcome, missing: int, is_last_possible: bool = False) -> float:
        totals, loose_ends = outcome
        to_do = self._left_to_do(loose_ends, missing) if changed == self.seat else self._to_do
        gain = self._standing(totals, to_do) - self._now
        if (
            self._last_turn
            or is_last_possible
            or (
                self._can_end
                and (not (loose_ends or missing) or (self._any_complete_ends and self._complete - {changed}))
            )
        ):
            return gain + self._ending(totals)
        return gain

    def _haste(self) -> float:
        """What it is worth to be one tile nearer to complete."""
        if self._any_complete_ends:
            return LOOSE_END
        own, rival = own_and_rival(self._forecast.totals, self.seat, self._rules.teams)
        return TOO_SOON if not self._can_end else AHEAD if own > rival else BEHIND

    def _left_to_do(self, loose_ends: int, missing: int) -> float:
        """What it costs, in points, that the seat's creature is so far from complete."""
        cramped = CRAMPED[loose_ends] if missing and loose_ends < len(CRAMPED) else 0
        return self.haste * (loose_ends + missing) + MISSING_TILE * missing + cramped

    def _standing(self, totals: Sequence[int], to_do: float) -> float:
        own, rival = own_and_rival(totals, self.seat, self._rules.teams)
        return own - RIVAL * rival - to_do

    def _ending(self, totals: Sequence[int]) -> float:
        """What ending the game on these totals is worth. A shared win is neither sought nor shunned."""
        own, rival = own_and_rival(totals, self.seat, self._rules.teams)
        return -WIN if own < rival else WIN if own > rival else 0


def missing_tiles(creature: Creature, least_tiles: int) -> int:
    """How many tiles it would be short of, were every loose end capped."""
    return max(0, least_tiles - len(creature.scoring_tiles) - len(creature.loose_ends))


# The steps of one turn ask about the same table. More creatures than these would slow garbage collection.
judge_of = lru_cache(maxsize=16)(Judge)
_without = lru_cache(maxsize=128)(Creature.without)
