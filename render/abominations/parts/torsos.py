"""A Torso for each seat, wearing that seat's mark.

They are alike in play, so none has a tile's color or anything that could be counted as a feature or a bolt.
"""

from collections.abc import Callable
from functools import cache

from bot.games.abominations.tiles import TORSO, Tile
from bot.games.protocol import Seat
from render.abominations.parts.flesh import Flesh
from render.kit.ink import Pen
from render.kit.palette import BARK, CREAM, GOLD, INK, LINEN, STEEL, WHITE, WOOD, darker, lighter
from render.kit.props import patch, scar
from render.kit.seats import SEAT_COLORS, SEAT_SHAPES
from render.kit.shapes import blob, box, dashes, fluff, oval


def _mark(pen: Pen, seat: Seat) -> None:
    pen.at(scale=0.37).form(SEAT_SHAPES[seat], SEAT_COLORS[seat], melt=0.3, line=1.7, depth=1.8)


def _sack(flesh: Flesh) -> None:
    pen = flesh.pen
    flesh.body(blob("0,-39 26,-34 38,-12 40,14 29,35 0,40 -29,35 -40,14 -38,-12 -26,-34"))
    bib = box(-23, -16, 23, 28, 6)
    pen.form(bib, lighter(LINEN, 0.6), line=0, depth=0)
    pen.fill(dashes([*bib[0], bib[0][0]], 3.2, 1.5), BARK)
    scar(pen, "-24,-26 -14,-23 -4,-27", reach=3)
    patch(pen.at(22, -24, 0.9, 14), WOOD)
    _mark(pen.at(0, 6, turn=-6), 0)


def _barrel(flesh: Flesh) -> None:
    pen = flesh.pen
    flesh.body(oval(0, 0, 30))
    staves = blob("-29,-38! 29,-38! 39,0 29,38! -29,38! -39,0")
    barrel = pen.form(staves, lighter(WOOD, 0.15), melt=0.8, depth=4)
    for side in pen.both_sides():
        side.line("6,-38 8,0 6,38 | 18,-38 24,0 18,38", 1.4, BARK, inside=barrel)
    for top in (-30, 22):
        pen.form(box(-42, top, 42, top + 8), STEEL, line=1.4, depth=0, inside=barrel)
    _mark(pen, 1)


def _crate(flesh: Flesh) -> None:
    pen, pine = flesh.pen, lighter(WOOD, 0.55)
    flesh.body(oval(0, 0, 30))
    pen.form(box(-37, -37, 37, 37, 4), pine, depth=3)
    boards = pen.form(box(-27, -27, 27, 27, 1), darker(WOOD, 0.15), line=1.5, depth=0)
    pen.line("-30,-14 30,-14 | -30,0 30,0 | -30,14 30,14", 1.4, inside=boards)
    pen.at(turn=-45).form(box(-44, -5, 44, 5), pine, line=1.5, depth=0, inside=boards)
    for turn in range(0, 360, 90):
        pen.at(turn=turn).line("27,27 36,36", 1.4)
    _mark(pen, 2)


def _stove(flesh: Flesh) -> None:
    pen, iron = flesh.pen, darker("#6d6880", 0.25)
    flesh.body(oval(0, 0, 30))
    pen.form(oval(0, 0, 38, 34), iron, depth=4, gloss=True)
    for top in (-39, 29):
        pen.form(box(-29, top, 29, top + 10, 4), WOOD, line=1.8, depth=1.4)
    pen.form(box(-23, -21, 23, 21, 7), GOLD, line=1.6, depth=0)
    pen.fill(box(-20, -18, 20, 18, 5), INK)
    _mark(pen.at(0, -1, 0.9), 3)


def _bundle(flesh: Flesh) -> None:
    pen = flesh.pen
    flesh.body(oval(0, 0, 30))
    outline = blob("-36,-36 0,-38 36,-36 39,-8 26,33 0,39 -26,33 -39,-8")
    bundle = pen.form(outline, WHITE, depth=4)
    for y, turn in ((-27, 10), (-14, -12), (2, 12), (16, -10), (29, 8)):
        pen.at(0, y, turn=turn).form(box(-50, -5, 50, 5), CREAM, line=1.1, depth=0, inside=bundle, ink=WOOD)
    _mark(pen.at(0, -2, 0.95), 4)


def _fleece(flesh: Flesh) -> None:
    pen = flesh.pen
    flesh.body(oval(0, 0, 30))
    pen.form(fluff(0, 0, 30, 30, 12, 10), WHITE, melt=0.5, depth=4)
    for turn in range(15, 375, 60):
        pen.at(turn=turn).line("-5,-26 -3,-31 3,-31 4,-26 0,-25", 1.5, WOOD)
    _mark(pen, 5)


TORSOS: dict[str, Callable[[Flesh], None]] = {
    TORSO.design: _sack,
    "Barrel Torso": _barrel,
    "Crate Torso": _crate,
    "Stove Torso": _stove,
    "Bundle Torso": _bundle,
    "Fleece Torso": _fleece,
}


@cache
def torso_of(seat: Seat) -> Tile:
    """The tile to draw in the Torso's place. The rules never see it."""
    return Tile(list(TORSOS)[seat], TORSO.color, TORSO.ends, TORSO.features)
