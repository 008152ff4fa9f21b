"""A creature: tiles on a grid, joined end to end."""

from collections import Counter
from functools import cached_property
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


def beside(cell: Cell, side: str) -> Cell:
    return Cell(cell.x + STEP[side][0], cell.y + STEP[side][1])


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


class Creature(Struct, frozen=True, dict=True):
    """`tiles` are in the order they were played. What follows from them is cached, never stored."""

    tiles: tuple[Placed, ...] = (Placed(TORSO_CELL, TORSO),)

    @cached_property
    def at(self) -> dict[Cell, Placed]:
        return {placed.cell: placed for placed in self.tiles}

    @cached_property
    def body(self) -> frozenset[Cell]:
        """The Torso and every tile joined to it. Sides match, so an end facing a tile is a joint."""
        found, waiting = {TORSO_CELL}, [TORSO_CELL]
        while waiting:
            cell = waiting.pop()
            for side in self.at[cell].ends:
                if (joined := beside(cell, side)) in self.at and joined not in found:
                    found.add(joined)
                    waiting.append(joined)
        return frozenset(found)

    @cached_property
    def loose_ends(self) -> tuple[tuple[Cell, str], ...]:
        """The ends of the body that face an empty cell. A severed tile has none."""
        ends = [
            (placed.cell, side) for placed in self.tiles if placed.cell in self.body for side in placed.ends
        ]
        return tuple([end for end in ends if beside(*end) not in self.at])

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

    @property
    def is_complete(self) -> bool:
        return not self.loose_ends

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

    def fits(self, tile: Tile) -> list[tuple[Cell, int]]:
        """Every cell and turn in which the tile matches all that it touches."""
        openings = self.openings.items()
        return [(cell, turns) for cell, opening in openings for turns in fitting_turns(tile.ends, *opening)]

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
