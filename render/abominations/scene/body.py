"""A creature drawn as one body: rim, parts, stitches, stumps and bolts, in that order."""

from collections.abc import Collection

from msgspec.structs import replace
from PIL import Image, ImageDraw

from bot.games.abominations.creature import TORSO_CELL, Cell, Creature, Placed, beside
from bot.games.protocol import Seat
from render.abominations.parts.designs import PART_DESIGNS
from render.abominations.parts.sprites import ghost_part, halo, part, severed_part
from render.abominations.parts.torsos import torso_of
from render.abominations.scene import overlays
from render.abominations.scene.grid import Grid, bare_ends
from render.abominations.scene.overlays import sized
from render.kit.ink import stamp
from render.kit.palette import CREAM
from render.kit.shapes import heading, spaced

_SMALLEST_BOLT = 94  # The cell size below which bolts stop shrinking in step, so that they still show.
FINEST_TRIM = 48  # In a smaller cell, the rim and the stitches come to under a pixel of a phone.


def draw_creature(
    picture: Image.Image,
    creature: Creature,
    grid: Grid,
    covered: Cell | None = None,
    ghost: Cell | None = None,
    marked: Collection[Cell] = (),
    seat: Seat = 0,
) -> None:
    """Ends that face the `covered` cell get no stump, because something else is about to be laid there.

    The tile in the `ghost` cell is not played yet: it is see-through, and has no rim.
    `marked` cells may be empty, but something is drawn there that a tether should lead to.
    `seat` is whose Torso it has.
    """
    stumps = [end for end in bare_ends(creature) if beside(*end) != covered]
    _draw_tethers(picture, {*creature.at, *marked}, grid)
    tiles = [
        replace(each, tile=torso_of(seat)) if each.cell == TORSO_CELL else each for each in creature.tiles
    ]
    body = [placed for placed in tiles if placed.cell in creature.body and placed.cell != ghost]
    if grid.size >= FINEST_TRIM:
        _draw_rim(picture, body, [end for end in stumps if end[0] in creature.body], grid)
    for placed in tiles:
        look = ghost_part if placed.cell == ghost else part if placed.cell in creature.body else severed_part
        stamp(picture, look(placed.tile, placed.turns, grid.size), *grid.centers[placed.cell])
    if grid.size >= FINEST_TRIM:
        _draw_stitches(picture, creature, grid)
    for cell, side in stumps:
        stump = sized(
            overlays.stump, grid.size, side, creature.at[cell].tile.color, cell not in creature.body
        )
        stamp(picture, stump, *grid.edge(cell, side))
    _draw_bolts(picture, creature, grid)


def _draw_rim(picture: Image.Image, body: list[Placed], stumps: list[tuple[Cell, str]], grid: Grid) -> None:
    """Only the body gets a rim, so severed tiles sink into the dark even for someone who sees no color."""
    rims = [(grid.centers[each.cell], halo(each.tile.design, each.turns, grid.size)) for each in body]
    rims += [(grid.edge(cell, side), sized(overlays.stump_halo, grid.size, side)) for cell, side in stumps]
    for center, rim in sorted(rims, key=lambda each: sum(each[0])):
        stamp(picture, rim, *center)


def _draw_stitches(picture: Image.Image, creature: Creature, grid: Grid) -> None:
    for placed in creature.tiles:
        for side in "ES":  # Each seam is met twice, once from either tile.
            if side in placed.ends and beside(placed.cell, side) in creature.at:
                stitches = sized(overlays.stitches, grid.size, side, placed.cell not in creature.body)
                stamp(picture, stitches, *grid.edge(placed.cell, side))


def _draw_bolts(picture: Image.Image, creature: Creature, grid: Grid) -> None:
    size = max(grid.size, min(_SMALLEST_BOLT, grid.size * 4 // 3))
    for placed in creature.tiles:
        if placed.bolted:
            x, y = grid.centers[placed.cell]
            spot = PART_DESIGNS[placed.tile.design].bolt_spot * heading(90 * placed.turns) * grid.size / 100
            stamp(picture, sized(overlays.bolt, size, spot.real < -1), x + spot.real, y + spot.imag)


def _draw_tethers(picture: Image.Image, shown: Collection[Cell], grid: Grid) -> None:
    """A dotted thread from the end of one run of a folded creature to the start of the next."""
    for first, second, lane in grid.folds:
        if first in shown and second in shown:
            way = complex(second.x - first.x, second.y - first.y)
            start, end = complex(*grid.centers[first]), complex(*grid.centers[second])
            out, back = start + way * grid.size * 0.85, end - way * grid.size * 0.85
            aside = complex(way.imag, way.real)
            bends = [way * (p / way).real + aside * lane for p in (out, back)]
            pencil, dot = ImageDraw.Draw(picture), max(1.5, grid.size / 18)
            for spot in spaced([start, out, *bends, back, end], dot * 3.6):
                pencil.circle((spot.real, spot.imag), dot, CREAM)
