"""What is laid over and under the parts of a creature. Each is drawn once, and scaled to the cell."""

from collections.abc import Callable, Hashable

from PIL import Image, ImageChops

from bot.games.abominations.tiles import SIDES, Color, Tile
from render.abominations.parts.flesh import JOINT
from render.abominations.parts.skins import skin_of
from render.abominations.parts.sprites import grayed, halo_of, part, rescaled, rim_of
from render.abominations.scene import icons
from render.kit.cache import remembered, sprite
from render.kit.ink import Pen, premultiplied
from render.kit.palette import CHERRY, INK, ORANGE, ROSE, SKY, WHITE, darker, lighter
from render.kit.shapes import box, dashes, limb, oval, star

_CELL = 200
FLASH = "#fff06a"
RINGED_BELOW = 60  # Behind a smaller cell, a mark is lost among the neighbors.


def sized(draw: Callable[..., Image.Image], size: int, *details: Hashable) -> Image.Image:
    """One of the drawings below, for a cell of `size` pixels."""
    return _sized(draw.__name__, size, *details)


@sprite
def _sized(name: str, size: int, *details: Hashable) -> Image.Image:
    """By name, because a sprite's arguments must read the same at every start."""
    return premultiplied(rescaled(_SCALED[name](*details), size / _CELL))


def _sheet(units: int) -> Pen:
    side = units * _CELL // 100
    return Pen.sheet(side, side, _CELL / 100, oversample=2)


@sprite
def stitches(side: str, severed: bool) -> Image.Image:
    """They also hide the one place where two sprites meet."""
    sheet = _sheet(40)
    pen = sheet.at(turn=90 * SIDES.index(side))
    pen.form(limb(f"{-JOINT / 2},0,1.3 {JOINT / 2},0,1.3"), INK, line=0, depth=0)
    for x, lean in ((-10, 1.2), (0, -0.8), (10, 1)):
        pen.form(limb(f"{x - lean},-5,1.25 {x + lean},5,1.25"), WHITE, line=1.3, depth=0)
    return grayed(sheet.finish()) if severed else sheet.finish()


@sprite
def stump(side: str, color: Color | None, severed: bool) -> Image.Image:
    """A bare end, sliced like a ham. Only a loose end shows the bone, so bones can be counted."""
    sheet = _sheet(60)
    pen = sheet.at(turn=90 * SIDES.index(side))
    pen.form(oval(0, 0, JOINT / 2 + 0.6, 7.5), lighter(skin_of(color).color, 0.2), depth=0)
    pen.form(oval(0, -0.4, JOINT / 2 - 3, 4.8), ROSE, line=0.8, depth=0, ink=darker(CHERRY))
    if severed:
        return grayed(sheet.finish())
    icons.bone(pen.at(0, -2.4))
    return sheet.finish()


@sprite
def hem(side: str) -> Image.Image:
    """On a tile's card, so that its ends can be counted. Square, because anything round passes for an ear."""
    sheet = _sheet(48)
    pen = sheet.at(turn=90 * SIDES.index(side))
    pen.form(box(-JOINT / 2 - 3, -3, JOINT / 2 + 3, 3, 2), INK, line=1, depth=0, ink=WHITE)
    for x, lean in ((-10, 1.2), (0, -0.8), (10, 1)):
        pen.form(limb(f"{x - lean},-4.6,1.5 {x + lean},4.6,1.5"), FLASH, line=1.3, depth=0)
    return sheet.finish()


@sprite
def stump_halo(side: str) -> Image.Image:
    return halo_of(rim_of(stump(side, None, False), _CELL), _CELL)


@sprite
def bolt(leans_left: bool) -> Image.Image:
    pen = _sheet(54)
    icons.bolt(pen.at(scale=1.05, flip=leans_left))
    return pen.finish()


@sprite
def burst() -> Image.Image:
    """Behind a tile just played: the brightest shape in any jar, so the eye finds it first."""
    pen = _sheet(156)
    pen.form(star(0, 0, 75, 55, 14, 6), FLASH, line=1.8, depth=0, ink=darker(ORANGE, 0.1))
    pen.fill(star(0, 0, 62, 47, 14, 6), WHITE, 0.8)
    for x, y, reach in ((-64, -58, 11), (62, 62, 9), (-60, 64, 6), (64, -60, 6)):
        pen.fill(star(x, y, reach, reach * 0.3, 4), WHITE)
    return pen.finish()


@sprite
def ring(cell: int, color: str) -> Image.Image:
    """Its line stays thick however small the cell is."""
    pen = Pen.sheet(cell + 22, cell + 22, 1)
    for outer, inner, paint in ((10, -2, INK), (8, -0.5, WHITE), (5.5, 2, color)):
        rim, hollow = (box(-r, -r, r, r, r * 0.4) for r in (cell / 2 + outer, cell / 2 + inner))
        pen.form(rim, paint, cut=hollow, line=0, depth=0)
    return pen.finish()


@sprite
def glint() -> Image.Image:
    """Behind a tile that has just been bolted, or is about to be."""
    pen = _sheet(108)
    pen.form(box(-48, -48, 48, 48, 20), lighter(SKY, 0.3), line=2.4, depth=0, ink=WHITE)
    return pen.finish()


@sprite
def hole() -> Image.Image:
    pen = _sheet(112)
    pen.form(box(-49, -49, 49, 49, 16), CHERRY, line=3, depth=0, ink=WHITE)
    pen.fill(box(-42, -42, 42, 42, 10), "#5c1236")
    return pen.finish()


@remembered
def chalk_outline(tile: Tile, turns: int, size: int) -> Image.Image:
    """What a thief took, drawn as at the scene of any crime."""
    # Traced from the part in sacking, where nothing is dark but the ink.
    sacking = part(Tile(tile.design, None, tile.ends, tile.features), turns, size * 4 // 5).convert("RGBA")
    lines = sacking.convert("L").point([min(255, max(45, (170 - value) * 3)) for value in range(256)])
    chalk = Image.new("RGBA", sacking.size, lighter(ROSE, 0.4))
    chalk.putalpha(ImageChops.multiply(lines, sacking.getchannel("A")))
    return chalk


@sprite
def open_cell() -> Image.Image:
    pen, frame = _sheet(100), box(-45, -45, 45, 45, 13)
    pen.fill(frame, WHITE, 0.25)
    pen.fill(dashes([*frame[0], *frame[0][:2]], 8.4, 3.8), WHITE)
    return pen.finish()


@sprite
def chosen_cell() -> Image.Image:
    """Opaque, because thin yellow over the brine turns to olive."""
    pen, frame = _sheet(116), box(-50, -50, 50, 50, 14)
    pen.form(box(-54, -54, 54, 54, 18), FLASH, line=1.4, depth=0)
    pen.fill(box(-46, -46, 46, 46, 11), WHITE, 0.85)
    pen.fill(dashes([*frame[0], *frame[0][:2]], 6, 2), INK, 0.7)
    return pen.finish()


_SCALED: dict[str, Callable[..., Image.Image]] = {
    draw.__name__: draw
    for draw in (stitches, stump, hem, stump_halo, bolt, burst, glint, hole, open_cell, chosen_cell)
}
