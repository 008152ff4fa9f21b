"""One player's room with nobody in it. By Day and by Night alike, a lit room is holding things up."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageOps

from render.kit.badges import turn_frame
from render.kit.cache import remembered, sprite
from render.kit.ink import Pen, place, stamp, tint
from render.kit.palette import CREAM, INK, ORANGE, SHADE, WHITE, WOOD, lighter, mix
from render.kit.seats import SEAT_COLORS
from render.kit.shapes import Shape, blob, box, moved, oval, star
from render.monster.scene.scenery import MIDNIGHT, Hour, candle, cobweb, shelf, spark_coil, spider, window

RADIUS = 22
# Low sun drops the seat's color: warm light over green or blue turns to mud.
_LOW_SUN = {Hour.DUSK: ("#b493e6", "#ffcfd0"), Hour.DAWN: ("#ffbf9b", "#fff0c8")}


@dataclass(frozen=True)
class Size:
    """A board is a scene over a name plate. `unit` is the monster's scale."""

    width: int
    unit: float
    plate: int
    headroom: int = 0

    @property
    def scene(self) -> int:
        return round(250 * self.unit) + 10 + self.headroom

    @property
    def roomy(self) -> bool:
        return self.width > 335 * self.unit

    @property
    def height(self) -> int:
        return self.scene + self.plate

    @property
    def feet(self) -> complex:
        return complex(self.width / 2 + 2 * self.unit, self.scene - 9 * self.unit)


def ground(hour: Hour) -> str:
    """The color that boards lie on."""
    return {Hour.NIGHT: "#14123a", Hour.DAWN: "#8f3f63"}.get(hour, "#43295f")


def _prop(draw: Callable[[Pen], None], scale: float, reach: int) -> Image.Image:
    side = round(2 * reach * scale)
    pen = Pen.sheet(side, side, 1.9 * scale, oversample=2)
    draw(pen.at(scale=1 / 1.9))
    return pen.finish()


@sprite
def _window(hour: Hour, scale: float) -> Image.Image:
    return _prop(lambda pen: window(pen, hour), scale, 74)


@sprite
def _shelf(stock: int, night: bool, scale: float) -> Image.Image:
    return _prop(lambda pen: shelf(pen, stock, night), scale, 84)


@sprite
def _candle(lit: bool, scale: float) -> Image.Image:
    return _prop(lambda pen: candle(pen, lit), scale, 92)


@sprite
def coil(scale: float) -> Image.Image:
    """Its foot is 110 times `scale` below its center."""
    return _prop(lambda pen: spark_coil(pen.at(0, 110)), scale, 120)


@sprite
def _corner(night: bool, scale: float) -> Image.Image:
    def draw(pen: Pen) -> None:
        cobweb(pen, 0.25 if night else 0.8)
        spider(pen.at(-44, 0), 70)

    return _prop(draw, scale, 104)


def wash(picture: Image.Image, shape: Shape, color: str, opacity: float) -> None:
    """A big flat shape in finished pixels, at a fraction of the pen's cost."""
    mask = Image.new("L", (picture.width * 2, picture.height * 2))
    draw = ImageDraw.Draw(mask)
    for outline in shape:
        draw.polygon([(2 * point.real, 2 * point.imag) for point in outline], round(255 * opacity))
    picture.paste(color, mask=mask.reduce(2))


def glow(picture: Image.Image, center: complex, radius: float, color: str, strength: float = 1) -> None:
    falloff = Image.radial_gradient("L").point(
        lambda far: round(255 * strength * max(0, 1 - far / 180) ** 1.5)
    )
    side, corner = round(2 * radius), center - complex(radius, radius)
    tint(
        picture,
        falloff.resize((side, side), Image.Resampling.BILINEAR),
        color,
        (round(corner.real), round(corner.imag)),
    )


def gradient(width: int, height: int, top: str, bottom: str) -> Image.Image:
    return ImageOps.colorize(Image.linear_gradient("L").resize((1, height)), top, bottom).resize(
        (width, height), Image.Resampling.NEAREST
    )


def _wall(size: Size, seat: int, hour: Hour, lit: bool) -> Image.Image:
    color, night, unit = SEAT_COLORS[seat], hour is Hour.NIGHT, size.unit
    if lit and not night:
        wall = gradient(size.width, size.scene, "#ffd95e", "#ffe795")
        wash(wall, star(size.feet.real, size.scene * 0.55, size.width * 2, 64 * unit, 14), WHITE, 0.45)
        return wall
    if night:
        paint = "#552a78" if lit else mix(mix(color, "#5a66ff", 0.78), MIDNIGHT, 0.68)
    else:
        paint = mix(color, WHITE, 0.74)
    wall = gradient(size.width, size.scene, *_LOW_SUN.get(hour, (paint, paint)))
    spots = ((0.3, 0.05), (0.36, 0.12), (0.66, 0.36), (0.72, 0.43), (0.02, 0.7), (0.08, 0.77), (0.82, 0.72))
    bricks = [
        box(x * size.width, y * size.scene, x * size.width + 42 * unit, y * size.scene + 14 * unit, 4 * unit)[
            0
        ]
        for x, y in spots
    ]
    wash(wall, bricks, WHITE if night else color, 0.07 if night else 0.14)
    if hour is Hour.DAWN:
        wash(wall, star(46 * unit, 66 * unit, size.width * 3, 40 * unit, 18), WHITE, 0.4)
    return wall


def _floor(scene: Image.Image, size: Size, night: bool) -> None:
    top, feet, unit = size.scene - round(30 * size.unit), size.feet, size.unit
    scene.paste(mix(lighter(WOOD, 0.42), MIDNIGHT, 0.8 * night), (0, top, size.width, size.scene))
    seams = box(0, top - 1, size.width, top + 1)
    for x in range(20, size.width, round(40 * unit)):
        near = x + (x - feet.real) * 0.2
        seams.append(
            [complex(x, top), complex(x + 2, top), complex(near + 2, size.scene), complex(near, size.scene)]
        )
    wash(scene, seams + oval(feet.real, feet.imag, 92 * unit, 7 * unit), SHADE, 0.28)


def _furnish(scene: Image.Image, size: Size, seat: int, hour: Hour, lit: bool) -> None:
    unit, night, right = size.unit, hour is Hour.NIGHT, size.width
    scale, floor = round(unit * (0.64 if size.roomy else 0.52), 2), size.feet.imag
    if night and lit:
        glow(scene, complex(26 * unit, floor - 44 * unit), 250 * unit, "#f0506e", 0.7)
        glow(scene, complex(26 * unit, floor - 44 * unit), 110 * unit, ORANGE)
    elif night:
        low = size.scene / unit
        beam = moved(blob(f"20,86! 70,26! 300,{low}! 110,{low}!"), 0, 0, unit)
        wash(scene, beam, "#a9c4ff", 0.2)
    stamp(scene, _window(hour, scale), 74 * scale, 82 * scale)
    if not night and size.width < 400 * unit:
        return  # The monster's worth hangs here instead.
    if seat % 3 == 1:
        stamp(scene, _corner(night, scale), right, 0)
    else:
        stamp(scene, _shelf(seat, night, scale), right - 72 * scale, 100 * scale)
    if night:
        stamp(scene, _candle(lit, scale), 26 * unit, floor)
        if size.roomy:
            stamp(scene, coil(round(scale * 0.8, 2)), right - 34 * scale, floor - 88 * scale)


@sprite
def room(size: Size, seat: int, hour: Hour, lit: bool) -> Image.Image:
    night = hour is Hour.NIGHT
    scene = _wall(size, seat, hour, lit)
    _floor(scene, size, night)
    _furnish(scene, size, seat, hour, lit)
    board = Image.new("RGB", (size.width, size.height), CREAM)
    place(board, scene, 0, 0)
    board.paste(INK, (0, size.scene - 1, size.width, size.scene + 2))
    return board


@sprite
def _casing(width: int, height: int, surround: str, lit: bool) -> Image.Image:
    case = Image.new("RGB", (width, height), surround)
    wash(case, box(0, 0, width, height, RADIUS), INK, 1)
    cover = Image.new("RGB", (width, height), "white")
    wash(cover, box(4, 4, width - 4, height - 4, RADIUS - 4), "black", 1)
    case.putalpha(cover.getchannel("R"))
    if lit:
        place(case, turn_frame(width, height, RADIUS, 7), 0, 0)
    return case


@remembered
def _edge(size: tuple[int, int], surround: str, lit: bool, area: tuple[int, int, int, int]) -> Image.Image:
    return _casing(*size, surround, lit).crop(area)


def encase(image: Image.Image, hour: Hour, lit: bool = False) -> None:
    """Rounds off and outlines an image, in gold if `lit`. Only the edges are laid on, which is quicker."""
    (right, foot), rim = image.size, RADIUS
    for area in (
        (0, 0, right, rim),
        (0, foot - rim, right, foot),
        (0, rim, rim // 2, foot - rim),
        (right - rim // 2, rim, right, foot - rim),
    ):
        place(image, _edge(image.size, ground(hour), lit, area), *area[:2])
