"""The laboratory: wall, shelves, tables and plaques. A picture is a stack of ready-made bands."""

import math
import random
from itertools import accumulate

from PIL import Image, ImageDraw

from render.abominations.scene.rect import Rect
from render.kit.cache import sprite
from render.kit.ink import Pen
from render.kit.lettering import label, text_width
from render.kit.palette import BARK, CHERRY, CREAM, INK, WOOD, darker, lighter, mix
from render.kit.screen import WIDTH
from render.kit.shapes import Shape, box, spaced

MARGIN = 10
OUTLINE = 4
PLANK = 22
_WALL = "#3f2a63"


def stack(*bands: Image.Image) -> tuple[Image.Image, list[Rect]]:
    """A new picture, and where each band lies in it."""
    tops = list(accumulate((band.height for band in bands), initial=0))
    picture = Image.new("RGB", (WIDTH, tops[-1]), None)
    areas = [Rect(0, top, WIDTH, band.height) for band, top in zip(bands, tops, strict=False)]
    for band, area in zip(bands, areas, strict=True):
        picture.paste(band, area[:2])
    return picture, areas


def draw_number(
    picture: Image.Image,
    number: int,
    x: float,
    y: float,
    size: int,
    width: float,
    color: str = INK,
    anchor: str = "mm",
) -> float:
    """Shrunk as far as it takes, because a number that is cut short is a wrong one. Returns its width."""
    while text_width(str(number), size) > width:
        size -= 4
    return label(picture, str(number), x, y, size, color, anchor=anchor)


def hand_cut(shape: Shape) -> Shape:
    """Bends ruled edges a little. The bend depends only on position, so nested shapes stay parallel."""

    def bend(p: complex) -> complex:
        return p + 1.2 * complex(math.sin(p.imag / 31 + p.real / 170), math.sin(p.real / 47 + p.imag / 23))

    return [[bend(point) for point in spaced([*outline, outline[0]], 4)] for outline in shape]


def slab(pen: Pen, area: Rect, radius: float, color: str) -> None:
    """An outlined, beveled box from flat fills. `Pen.form` blurs, which is too slow at furniture size."""
    edge, face, inner = area.inset(1), area.inset(OUTLINE + 1), max(radius - OUTLINE, 0)
    pen.fill(hand_cut(box(edge.left, edge.top, edge.right, edge.bottom, radius)), INK)
    pen.fill(hand_cut(box(face.left, face.top, face.right, face.bottom, inner)), darker(color, 0.25))
    pen.fill(hand_cut(box(face.left, face.top, face.right - 2, face.bottom - 4, inner)), lighter(color, 0.4))
    pen.fill(hand_cut(box(face.left + 2, face.top + 3, face.right - 2, face.bottom - 4, inner)), color)


@sprite
def plaque(width: int, height: int, color: str, radius: int = 18) -> Image.Image:
    pen = Pen.page(width, height)
    slab(pen, Rect(0, 0, width, height), radius, color)
    return pen.finish()


@sprite
def wall(height: int, width: int = WIDTH) -> Image.Image:
    """Low in contrast, so that it costs few bytes and never competes with the game."""
    picture, chance = Image.new("RGB", (width, height), mix(_WALL, INK, 0.5)), random.Random(3)
    draw = ImageDraw.Draw(picture)
    for row, top in enumerate(range(3, height, 62)):
        for left in range(-70 * (row % 2) - 20, width, 140):
            stone = mix(_WALL, chance.choice(("#6a4a9c", "#34407f", "#6a3a80")), chance.uniform(0.1, 0.45))
            draw.rounded_rectangle((left, top, left + 134, top + 56), 12, stone)
    return picture


@sprite
def plank(width: int) -> Image.Image:
    pen = Pen.page(width, PLANK + 4)
    slab(pen, Rect(-10, 0, width + 20, PLANK + 6), 6, WOOD)
    for x in range(40, width, 230):
        pen.line(f"{x},13 {x + 50},15 {x + 110},12", 2, BARK, 0.6)
    return pen.finish()


@sprite
def tablecloth(width: int, height: int) -> Image.Image:
    cloth = Image.new("RGB", (width, height), CREAM)
    weave, thread = ImageDraw.Draw(cloth, "RGBA"), CHERRY + "48"
    for x in range(0, width, 64):
        weave.rectangle((x, 0, x + 31, height), thread)
    for y in range(0, height, 64):
        weave.rectangle((0, y, width, y + 31), thread)
    return cloth


@sprite
def workbench(height: int, color: str = WOOD) -> Image.Image:
    bench, chance = Image.new("RGB", (WIDTH, height), darker(color, 0.45)), random.Random(4)
    draw = ImageDraw.Draw(bench)
    for top in range(OUTLINE, height, 72):
        draw.rectangle((0, top, WIDTH, top + 67), darker(color, chance.uniform(0.1, 0.25)))
    return bench
