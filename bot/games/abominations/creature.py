"""A creature: tiles on a grid, joined end to end."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.games.abominations.tiles import TORSO, Color, Ends, Feature, Tile, fitting_turns, turned


class Cell(NamedTuple):
    """North is y - 1."""

    x: int
    y: int


TORSO_CELL = Cell(0, 0)
STEP = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
FACING = {"N": "S", "E": "W", "S": "N", "W": "E"}


@lru_cache(maxsize=8192)  # Making a Cell costs several times more than finding one.
def beside(cell: Cell, side: str) -> Cell:
    return Cell(cell.x + STEP[side][0], cell.y + STEP[side][1])


@lru_cache(maxsize=8192)
def _faced_cells(cell: Cell, ends: Ends, turns: int) -> tuple[Cell, ...]:
    return tuple(beside(cell, side) for side in turned(ends, turns))


class Placed(Struct, frozen=True, array_like=True):
    cell: Cell
    tile: Tile
    turns: int = 0  # Quarter turns clockwise.
    bolted: bool = False

    @property
    def ends(self) -> Ends:
        return turned(self.tile.ends, self.turns)


class Opening(NamedTuple):
    """What a tile must match in an empty cell: the sides that meet an end, and those that meet a blank."""

    needed: Ends
    blank: Ends


class Creature(Struct, frozen=True, dict=True, cache_hash=True):
    """`tiles` are in the order they were played. What follows from them is cached, never stored."""

    tiles: tuple[Placed, ...] = (Placed(TORSO_CELL, TORSO),)

    @cached_property
    def at(self) -> dict[Cell, Placed]:
        return {placed.cell: placed for placed in self.tiles}

    @cached_property
    def body(self) -> frozenset[Cell]:
        """The Torso and every tile joined to it. Sides match, so an end facing a tile is a joint."""
        unreached = self.at.copy()
        reached = [unreached.pop(TORSO_CELL)]
        for placed in reached:
            for cell in _faced_cells(placed.cell, placed.tile.ends, placed.turns):
                if cell in unreached:
                    reached.append(unreached.pop(cell))
        return frozenset(self.at).difference(unreached)

    @cached_property
    def loose_ends(self) -> tuple[tuple[Cell, str], ...]:
        """The ends of the body that face an empty cell. A severed tile has none."""
        return tuple(self._find_loose_ends())

    def _find_loose_ends(self) -> Iterator[tuple[Cell, str]]:
        for placed in self.tiles:
            if placed.cell in self.body:
                for side in placed.ends:
                    if beside(placed.cell, side) not in self.at:
                        yield placed.cell, side

    @cached_property
    def openings(self) -> dict[Cell, Opening]:
        """The empty cells that a loose end faces."""
        cells = [beside(cell, side) for cell, side in self.loose_ends]
        return {cell: self._opening(cell) for cell in cells}

    def _opening(self, cell: Cell) -> Opening:
        needed = blank = ""
        for side, facing in FACING.items():
            if neighbor := self.at.get(beside(cell, side)):
                if facing in neighbor.ends:
                    needed += side
                else:
                    blank += side
        return Opening(needed, blank)

    @cached_property
    def is_complete(self) -> bool:
        return not any(self._find_loose_ends())

    def is_complete_with(self, least_tiles: int) -> bool:
        """Whether it is complete at a table that asks for so many body tiles, besides the Torso."""
        return self.is_complete and len(self.scoring_tiles) >= least_tiles

    @cached_property
    def scoring_tiles(self) -> tuple[Tile, ...]:
        """Only the body scores, and the Torso is never counted."""
        return tuple([placed.tile for placed in self.tiles[1:] if placed.cell in self.body])

    @cached_property
    def colors(self) -> Counter[Color]:
        return Counter([tile.color for tile in self.scoring_tiles if tile.color])

    @cached_property
    def features(self) -> dict[Feature, int]:
        counts: dict[Feature, int] = {}
        for tile in self.scoring_tiles:
            for feature, count in tile.features:
                counts[feature] = counts.get(feature, 0) + count
        return counts

    @cached_property
    def unbolted(self) -> tuple[Cell, ...]:
        """The tiles that can be stolen or bolted: any but the Torso, severed ones too."""
        return tuple([placed.cell for placed in self.tiles[1:] if not placed.bolted])

    @cached_property
    def _fits_by_ends(self) -> dict[Ends, list[tuple[Cell, int]]]:
        return {}

    def fits(self, tile: Tile) -> list[tuple[Cell, int]]:
        """Every cell and turn in which the tile matches all that it touches."""
        if tile.ends not in self._fits_by_ends:
            self._fits_by_ends[tile.ends] = [
                (cell, turns)
                for cell, (needed, blank) in self.openings.items()
                for turns in fitting_turns(tile.ends, needed, blank)
            ]
        return self._fits_by_ends[tile.ends].copy()

    def severed_by_losing(self, cell: Cell) -> frozenset[Cell]:
        return self.body - self.without(cell).body - {cell}

    def with_tile(self, placed: Placed) -> "Creature":
        return Creature((*self.tiles, placed))

    def without(self, cell: Cell) -> "Creature":
        return Creature(tuple([placed for placed in self.tiles if placed.cell != cell]))

    def with_bolts(self, cells: tuple[Cell, ...]) -> "Creature":
        return Creature(
            tuple([replace(each, bolted=True) if each.cell in cells else each for each in self.tiles])
        )
