"""Fitting a creature into a room: how large a cell is, and where each one lies."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from bot.games.abominations.creature import STEP, Cell, Creature, beside
from render.abominations.scene.rect import Rect

# Few, so that sprites are met again as a creature grows, and even, so that tiles meet on whole pixels.
CELL_SIZES = (256, 200, 168, 144, 124, 108, 94, 84, 76, 68, 60, 54, 48, 42, 36, 30, 26, 22, 18, 14, 10, 8)
_BONE = 0.27  # How far a bare end reaches into the next cell.
_FOLD_GAP = 0.5  # In cells, between the runs of a folded creature.
_FOLD_BELOW = 64  # Larger cells than this read well enough in one piece.
_SLENDER = 0.45  # A creature that fills less of its room than this may be folded.
_LONG = 10  # In cells. Anything shorter is easier to follow small than folded.
_WORTH_FOLDING = 1.45
_MOST_FOLDS = 12

Spots = dict[Cell, complex]


class Fold(NamedTuple):
    """Joined tiles drawn apart. `lane` lies between their runs: a y if they join sideways, else x."""

    first: Cell
    second: Cell
    lane: float


class Grid(NamedTuple):
    size: int
    centers: Mapping[Cell, tuple[int, int]]
    folds: tuple[Fold, ...] = ()

    def edge(self, cell: Cell, side: str) -> tuple[int, int]:
        x, y = self.centers[cell]
        return x + STEP[side][0] * self.size // 2, y + STEP[side][1] * self.size // 2

    def moved(self, across: int, down: int) -> "Grid":
        centers = {cell: (x + across, y + down) for cell, (x, y) in self.centers.items()}
        folds = (Fold(a, b, lane + (down if a.y == b.y else across)) for a, b, lane in self.folds)
        return Grid(self.size, centers, tuple(folds))

    def square(self, cell: Cell) -> Rect:
        return Rect.around(*self.centers[cell], self.size, self.size)


class _Plan(NamedTuple):
    """Cells' centers, in cells, and the box that holds them with their bones."""

    spots: Spots
    corner: complex
    span: complex
    folds: tuple[Fold, ...]

    def pitch(self, room: Rect) -> float:
        return min(room.width / self.span.real, room.height / self.span.imag)

    def fill(self, room: Rect) -> float:
        return self.span.real * self.span.imag * self.pitch(room) ** 2 / (room.width * room.height)


def fit(creature: Creature, room: Rect, extra: Iterable[Cell] = (), largest: int = 168) -> Grid:
    """The largest grid that centers the creature, its bones and any `extra` cells in the room.

    A long thin creature is folded into runs that lie side by side, like the lines of a page.
    """
    plan = _unfolded(creature, tuple(extra))
    if plan.pitch(room) < _FOLD_BELOW and plan.fill(room) < _SLENDER:
        plan = _best_folding(creature, plan, room)
    most = min(plan.pitch(room), largest)
    size = next((size for size in CELL_SIZES if size <= most), CELL_SIZES[-1])
    pitch = min(size, (1 - size / min(room.width, room.height)) * most) if most < size else size
    origin = complex(room.x, room.y) - (plan.corner + plan.span / 2) * pitch
    left, top = round(origin.real), round(origin.imag)
    centers = {
        cell: (left + round(spot.real * pitch), top + round(spot.imag * pitch))
        for cell, spot in plan.spots.items()
    }
    folds = [Fold(a, b, (top if a.y == b.y else left) + lane * pitch) for a, b, lane in plan.folds]
    return Grid(size, centers, tuple(folds))


@lru_cache(maxsize=64)
def _unfolded(creature: Creature, extra: tuple[Cell, ...]) -> _Plan:
    """A post tries each creature in several jars."""
    return _plan(creature, {cell: complex(*cell) for cell in (*creature.at, *extra)})


def _plan(creature: Creature, spots: Spots, folds: tuple[Fold, ...] = ()) -> _Plan:
    points = [spot + way for spot in spots.values() for way in (-0.53 - 0.53j, 0.53 + 0.53j)]
    points += [spots[cell] + complex(*STEP[side]) * (0.5 + _BONE) for cell, side in bare_ends(creature)]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    corner = complex(min(xs), min(ys))
    return _Plan(spots, corner, complex(max(xs), max(ys)) - corner, folds)


@lru_cache(maxsize=64)
def bare_ends(creature: Creature) -> tuple[tuple[Cell, str], ...]:
    """Every end that faces an empty cell, on severed tiles too."""
    ends = ((placed.cell, side) for placed in creature.tiles for side in placed.ends)
    return tuple(end for end in ends if beside(*end) not in creature.at)


def _best_folding(creature: Creature, whole: _Plan, room: Rect) -> _Plan:
    axis = 0 if whole.span.real / room.width > whole.span.imag / room.height else 1
    if (whole.span.real, whole.span.imag)[axis] < _LONG:
        return whole
    best, to_beat = whole, whole.pitch(room) * _WORTH_FOLDING
    for runs in range(2, _MOST_FOLDS):
        plan = _folded(creature, whole.spots, axis, runs)
        # More than one joint across a fold would be a puzzle to follow.
        if len(plan.folds) < runs and plan.pitch(room) > to_beat:
            best, to_beat = plan, plan.pitch(room) * 1.1
    return best


def _folded(creature: Creature, cells: Collection[Cell], axis: int, runs: int) -> _Plan:
    first = min(cell[axis] for cell in cells)
    length = ceil((max(cell[axis] for cell in cells) - first + 1) / runs)
    spots: Spots = {}
    offset, lanes = 0.0, {}
    for start in range(first, first + runs * length, length):
        run = [cell for cell in cells if start <= cell[axis] < start + length]
        lanes[start] = offset - (1 + _FOLD_GAP) / 2
        across = [cell[1 - axis] for cell in run] or [0]
        for cell in run:
            along, aside = cell[axis] - start, cell[1 - axis] - min(across) + offset
            spots[cell] = complex(aside, along) if axis else complex(along, aside)
        offset += max(across) - min(across) + 1 + _FOLD_GAP
    ends = [(each.cell, beside(each.cell, side)) for each in creature.tiles for side in each.ends]
    joints = sorted({(min(end), max(end)) for end in ends if end[1] in spots})
    folds = tuple(Fold(a, b, lanes[b[axis]]) for a, b in joints if a[axis] != b[axis] and b[axis] in lanes)
    plan = _plan(creature, spots, folds)
    tether = 0.5j if axis else 0.5
    return plan._replace(corner=plan.corner - tether, span=plan.span + 2 * tether)
