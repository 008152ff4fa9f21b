"""A part in any color, turn and size.

Drawing a part takes tens of milliseconds, so each design is drawn once for each turn, undyed. Every color and
size is made from that in under a millisecond, because shading only ever mixes a skin with fixed colors.
"""

from PIL import Image, ImageChops, ImageOps

from bot.games.abominations.tiles import BOX, SIDES, Color, Tile
from render.abominations.parts.designs import PART_DESIGNS
from render.abominations.parts.flesh import Flesh
from render.abominations.parts.skins import plain, skin_of
from render.kit.cache import remembered, sprite
from render.kit.ink import Fabric, Pen, blurred, faded, premultiplied, shifted
from render.kit.palette import CREAM

_SMALL_MASTER, USUAL_MASTER, LARGE_MASTER = 84, 168, 256
SHRINK = Image.Resampling.HAMMING
_RIM = 0.022  # Of a cell.
_RAMP = Image.frombytes("L", (256, 1), bytes(range(256)))
_SHADOW_TO_RIM = ImageOps.colorize(_RAMP, "#0d3048", CREAM).tobytes()
_GRAYS = ImageOps.colorize(_RAMP, "#1d1d28", "#c4c8d2").tobytes()


def _flood(pen: Pen, _color: str) -> None:
    pen.canvas.paste("#ff0000", (0, 0, *pen.canvas.size))


_UNDYED = plain("#000000")
_TRACER = Fabric("#00ff00", _flood)  # Red shows where the print goes, and green where the plain color does.


def drawn(design: str, turns: int, size: int, skin: Fabric) -> Image.Image:
    pen = Pen.sheet(size, size, size / 100, oversample=2)
    ends = BOX.designs[design].ends if design in BOX.designs else SIDES
    PART_DESIGNS[design].draw(Flesh(pen.at(turn=90 * turns), skin, ends))
    return pen.finish()


@sprite
def _undyed(design: str, turns: int, size: int) -> Image.Image:
    """Premultiplied, which is how it is scaled."""
    if size == _SMALL_MASTER:
        return _undyed(design, turns, USUAL_MASTER).reduce(2)
    return drawn(design, turns, size, _UNDYED).convert("RGBa")


@sprite
def _dye_takers(design: str, turns: int, size: int) -> Image.Image:
    """Two masks, one above the other: how much of the print shows in each pixel, and of the plain color."""
    if size == _SMALL_MASTER:
        return _dye_takers(design, turns, USUAL_MASTER).reduce(2)
    traced = drawn(design, turns, size, _TRACER)
    printed, flat, _, _ = ImageChops.subtract(traced, _undyed(design, turns, size).convert("RGBA")).split()
    return Image.frombytes("L", (size, 2 * size), printed.tobytes() + flat.tobytes())


@sprite
def _cloth(color: Color | None, size: int) -> Image.Image:
    if size not in (USUAL_MASTER, LARGE_MASTER):
        return _cloth(color, _drawn_size(size)).resize((size, size), SHRINK)
    pen, skin = Pen.sheet(size, size, size / 100), skin_of(color)
    pen.canvas.paste(skin.color, (0, 0, *pen.canvas.size))
    skin.print_on(pen, skin.color)
    return pen.finish().convert("RGB")


def _master(size: int) -> int:
    """Shrinking twice blurs unless the second step is a large one, or none."""
    if size == _SMALL_MASTER or size <= _SMALL_MASTER * 0.72:
        return _SMALL_MASTER
    return _drawn_size(size)


def _drawn_size(size: int) -> int:
    return USUAL_MASTER if size <= USUAL_MASTER else LARGE_MASTER


@sprite
def part(tile: Tile, turns: int, size: int) -> Image.Image:
    """The bare part on a clear square."""
    master = _master(size)
    undyed = _undyed(tile.design, turns, master).resize((size, size), SHRINK).convert("RGBA")
    takers, dye = _dye_takers(tile.design, turns, master), Image.new("RGB", (size, size))
    for top, paint in ((0, _cloth(tile.color, size)), (master, skin_of(tile.color).color)):
        mask = takers.crop((0, top, master, top + master))
        if mask.getbbox():
            dye.paste(paint, mask=mask.resize((size, size), SHRINK))
    dye.putalpha(0)
    return premultiplied(ImageChops.add(undyed, dye))


def grayed(image: Image.Image) -> Image.Image:
    gray = image.convert("L")
    gray.putpalette(_GRAYS)
    gray = gray.convert("RGB")
    gray.putalpha(image.getchannel("A"))
    return gray


@remembered
def severed_part(tile: Tile, turns: int, size: int) -> Image.Image:
    return grayed(part(tile, turns, size).convert("RGBA"))


@remembered
def ghost_part(tile: Tile, turns: int, size: int) -> Image.Image:
    """See-through but still in color, because gray already means severed."""
    ghost = part(tile, turns, size).convert("RGBA")
    ghost.putalpha(faded(ghost.getchannel("A"), 0.8))
    return ghost


def rim_of(image: Image.Image, cell: int) -> Image.Image:
    """The mask of a shape grown a little, with room round it for a shadow."""
    pad = round(cell * 0.075)
    shape = image.split()[-1].crop((-pad, -pad, image.width + pad, image.height + pad))
    return blurred(shape, cell * _RIM).point([min(255, max(0, (value - 10) * 7)) for value in range(256)])


def halo_of(rim: Image.Image, cell: int) -> Image.Image:
    """A pale rim and a shadow. Laid in reading order under all the parts, these merge into one outline."""
    halo = rim.copy()
    halo.putpalette(_SHADOW_TO_RIM)
    halo = halo.convert("RGBA")
    shadow = ImageChops.multiply(shifted(rim, cell * 0.025, cell * 0.036), Image.new("L", rim.size, 180))
    halo.putalpha(ImageChops.screen(rim, shadow))
    return halo


def rescaled(master: Image.Image, scale: float) -> Image.Image:
    """Always to even sides, so that its center stays on a whole pixel."""
    width, height = (2 * max(1, round(side * scale / 2)) for side in master.size)
    return master.resize((width, height), SHRINK if scale < 1 else Image.Resampling.BICUBIC)


@sprite
def _master_rim(design: str, turns: int, size: int) -> Image.Image:
    return rim_of(_undyed(design, turns, size), size)


@sprite
def halo(design: str, turns: int, size: int) -> Image.Image:
    master = _drawn_size(size)
    return premultiplied(halo_of(rescaled(_master_rim(design, turns, master), size / master), size))
