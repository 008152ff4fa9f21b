"""Which jar stands where. Of a few fixed layouts, the one that suits the creatures' shapes is used."""

from collections.abc import Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple

from bot.games.abominations.creature import Cell, Creature
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from render.abominations.scene.changes import Change
from render.abominations.scene.grid import Grid, fit
from render.abominations.scene.jar import GAP, brine_in, standing_room
from render.abominations.scene.rect import Rect

_STAR_WEIGHT = 4  # How much more the size of a changed creature matters than another's.
_STAGE = standing_room(770)
_COUNTERS = 20  # How far a jar's counters reach up into the brine.


class Layout(NamedTuple):
    """The largest jar comes first."""

    jars: tuple[Rect, ...]

    @property
    def height(self) -> int:
        return max(jar.bottom for jar in self.jars) + 16

    @property
    def is_even(self) -> bool:
        return len({jar[2:] for jar in self.jars}) == 1


def _rows(*rows: tuple[int, int]) -> Layout:
    """Each row is a number of jars and their height."""
    jars, top = list[Rect](), _STAGE.top
    for count, height in rows:
        jars += _STAGE._replace(top=top, height=height).columns(count, GAP)
        top += height + GAP + 8
    return Layout(tuple(jars))


def _cornered(below: int) -> Layout:
    """One jar in the place of four, with two beside it and the rest below."""
    return Layout(_flanked(2, 222).jars + _rows((3, 222), (3, 222), (below, 222)).jars[6:])


def _flanked(beside: int, height: int) -> Layout:
    """One tall jar, with the rest in a column beside it."""
    jars = _rows(*[(3, height)] * beside).jars
    star = jars[0]._replace(width=jars[1].right - jars[0].left, height=jars[-1].bottom - jars[0].top)
    return Layout((star, *jars[2::3]))


LAYOUTS = {
    2: (_rows((2, 530)), _rows((1, 410), (1, 280))),
    3: (_rows((1, 410), (2, 280)), _flanked(2, 300)),
    4: (_rows((1, 420), (3, 270)), _rows((2, 345), (2, 345)), _flanked(3, 222)),
    5: (_cornered(2), _rows((2, 420), (3, 270))),
    6: (_cornered(3), _rows((3, 345), (3, 345))),
}


def arrange(view: View, changes: Sequence[Change]) -> tuple[list[Seat], Layout]:
    """The seats in jar order: the two creatures that changed most, then the others by seat."""
    count = len(view.creatures)
    changed = [
        each.on for kind in ("stolen", "played", "bolted") for each in changes[::-1] if each.kind == kind
    ]
    stars = (
        list(dict.fromkeys(changed))[:2] or [*(view.result.winners if view.result else ()), view.to_play][:1]
    )
    seats = list(dict.fromkeys([*stars, *range(count)]))

    def merit(layout: Layout) -> float:
        return sum(
            (_STAR_WEIGHT if seat in stars else 1) * log(grid_in(jar, view, seat, changes).size)
            for seat, jar in zip(seats, layout.jars, strict=True)
        )

    layout = max(LAYOUTS[count], key=merit)
    # Jars that are all alike need no star, so everyone keeps their place.
    return sorted(seats) if layout.is_even else seats, layout


def footless_room(jar: Rect) -> Rect:
    brine = brine_in(jar, footed=False).inset(3)
    return brine._replace(height=brine.height - _COUNTERS)


def grid_in(jar: Rect, view: View, seat: Seat, changes: Sequence[Change]) -> Grid:
    creature, cells = view.creatures[seat], (change.placed.cell for change in changes if change.on == seat)
    return grid_for(creature, jar, tuple(cell for cell in cells if cell not in creature.at))


@lru_cache(maxsize=256)
def grid_for(creature: Creature, jar: Rect, holes: tuple[Cell, ...]) -> Grid:
    return fit(creature, footless_room(jar), holes)
