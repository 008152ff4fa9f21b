"""Which jar stands where. Of a few fixed layouts, the one that suits the creatures' shapes is used."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from bot.games.abominations.views import View
from bot.games.protocol import Seat
from render.abominations.scene.changes import Change
from render.abominations.scene.grid import Grid, fit
from render.abominations.scene.jar import GAP, creature_room, standing_room
from render.abominations.scene.lab import WIDTH
from render.abominations.scene.rect import Rect

BUFFET_WIDTH, BUFFET_HEIGHT = 184, 168
_STAR_WEIGHT = 4  # How much more the size of a changed creature matters than another's.
_PRICE_OF_HEIGHT = 0.0006  # 100 more pixels of picture must show the creatures 6% larger.


class Shelf(NamedTuple):
    height: int
    jars: tuple[Rect, ...]


class Layout(NamedTuple):
    """The Buffet stands beside the first shelf, or else has a table of its own below the last."""

    shelves: tuple[Shelf, ...]
    buffet_beside: bool = True

    @property
    def height(self) -> int:
        return sum(shelf.height for shelf in self.shelves) + (0 if self.buffet_beside else BUFFET_HEIGHT)


def shelf_for(count: int, height: int, width: int = WIDTH) -> Shelf:
    return Shelf(height, standing_room(height, width).columns(count, GAP))


def jars_on(shelves: Sequence[Shelf], top: int = 0) -> list[Rect]:
    """Where the jars are once the shelves are stacked."""
    jars = []
    for shelf in shelves:
        jars += [jar.lowered(top) for jar in shelf.jars]
        top += shelf.height
    return jars


def _staged(on_stage: int, stage: int, rows: Sequence[int], height: int) -> Layout:
    below = (shelf_for(count, height) for count in rows)
    return Layout((shelf_for(on_stage, stage, WIDTH - BUFFET_WIDTH), *below))


LAYOUTS = {
    2: (Layout((shelf_for(2, 740),), buffet_beside=False), _staged(1, 640, [1], 500)),
    3: (_staged(1, 640, [2], 500),),
    4: (_staged(1, 640, [3], 420), _staged(2, 640, [2], 420)),
    5: (_staged(2, 640, [3], 420), _staged(1, 640, [2, 2], 340)),
    6: (_staged(1, 580, [2, 3], 340), _staged(2, 580, [2, 2], 340)),
}


def arrange(view: View, changes: Sequence[Change]) -> tuple[list[Seat], Layout]:
    """The seats in jar order: the two creatures that changed most, then whoever is to play."""
    count = len(view.creatures)
    changed = [
        each.on for kind in ("stolen", "played", "bolted") for each in changes[::-1] if each.kind == kind
    ]
    stars = list(dict.fromkeys(changed))[:2] or [view.result.winners[0] if view.result else view.to_play]
    seats = list(dict.fromkeys([*stars, view.to_play, *range(count)]))

    def merit(layout: Layout) -> float:
        weights = [_STAR_WEIGHT if seat in stars else 1 for seat in seats]
        jars = zip(seats, jars_on(layout.shelves), weights, strict=True)
        sizes = sum(weight * log(grid_in(jar, view, seat, changes).size) for seat, jar, weight in jars)
        return sizes / sum(weights) - _PRICE_OF_HEIGHT * layout.height

    layout = max(LAYOUTS[count], key=merit)
    # Jars that are all alike need no star, so everyone keeps their place.
    return sorted(seats) if len(layout.shelves) == 1 else seats, layout


def grid_in(jar: Rect, view: View, seat: Seat, changes: Sequence[Change]) -> Grid:
    cells = [change.placed.cell for change in changes if change.on == seat]
    return fit(view.creatures[seat], creature_room(jar), cells, largest=168 if jar.height > 500 else 108)
