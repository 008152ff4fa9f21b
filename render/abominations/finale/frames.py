"""The furniture of a celebration: a gilt frame, a scroll for the name, and bunting."""

import math
import random

from PIL import Image, ImageOps

from render.abominations.scene.lab import slab
from render.abominations.scene.rect import Rect
from render.kit.cache import sprite
from render.kit.ink import Pen
from render.kit.palette import CHERRY, CREAM, GOLD, INK, WHITE, darker, lighter
from render.kit.screen import WIDTH
from render.kit.seats import SEAT_COLORS
from render.kit.shapes import box, fluff, moved, oval, star

MOLDING = 40
_GLOW, _DUSK = "#3fc1b8", "#174f6e"


@sprite
def gilt_frame(width: int, height: int) -> Image.Image:
    pen, whole = Pen.page(width, height), Rect(0, 0, width, height)
    slab(pen, whole.inset(8), 26, GOLD)
    slab(pen, whole.inset(MOLDING - 9), 16, darker(GOLD, 0.3))
    canvas = pen.region(box(MOLDING, MOLDING, width - MOLDING, height - MOLDING, 10))
    glow = ImageOps.colorize(Image.radial_gradient("L"), _GLOW, _DUSK, whitepoint=225)
    pen.canvas.paste(glow.resize(canvas.mask.size, Image.Resampling.BILINEAR), canvas.bounds, canvas.mask)
    reach = math.hypot(width, height) / 2
    rays = [[0j, complex(reach, -reach * 0.1), complex(reach, reach * 0.1)]]
    pen.fill(
        [ray for turn in range(0, 360, 24) for ray in moved(rays, whole.x, whole.y, turn=turn)],
        WHITE,
        0.08,
        inside=canvas,
    )
    studs = [(x, y) for x in range(70, width - 60, 26) for y in (21, height - 23)]
    studs += [(x, y) for y in range(70, height - 60, 26) for x in (21, width - 22)]
    for x, y in studs:
        pen.fill(oval(x + 1, y + 1.5, 5), darker(GOLD, 0.35))
        pen.fill(oval(x, y, 4.4), lighter(GOLD, 0.65))
    for x in (34, width - 34):
        for y in (34, height - 34):
            pen.form(fluff(x, y, 19, 19, 8, 9), GOLD, depth=1.6)
            pen.form(oval(x, y, 10), SEAT_COLORS[0], line=1.4, depth=1.4, gloss=True)
    return pen.finish()


@sprite
def scroll(width: int, height: int) -> Image.Image:
    pen, tail, drop = Pen.page(width, height), height * 0.6, height * 0.2
    for side in pen.at(width / 2, 0).both_sides():
        tip, root = width / 2 - 6, width / 2 - tail * 1.5
        corners = (
            (root, drop + 6),
            (tip, drop + 6),
            (tip - tail / 2, (height + drop) / 2),
            (tip, height - 6),
            (root, height - 6),
        )
        side.form([[complex(*corner) for corner in corners]], CHERRY, depth=0)
    slab(pen, Rect(round(tail), 0, width - 2 * round(tail), round(height - drop)), 14, CREAM)
    return pen.finish()


@sprite
def bunting(height: int) -> Image.Image:
    pen, chance = Pen.page(WIDTH, height), random.Random(2)
    for index, x in enumerate(range(30, WIDTH, 60)):
        sag = 34 * math.sin(math.pi * (x % (WIDTH / 2)) / (WIDTH / 2))
        flag = pen.at(x, sag - 2, turn=12 * math.cos(math.pi * (x % (WIDTH / 2)) / (WIDTH / 2)))
        flag.form([[-27 + 0j, 27 + 0j, 56j]], SEAT_COLORS[index % 6], line=1.6, depth=0)
        flag.fill(box(-32, -3, 32, 2), INK)
        flag.fill(star(0, 19, 9, 4, turn=chance.uniform(0, 70)), WHITE, 0.8)
    return pen.finish()


def scatter_confetti(picture: Image.Image, area: Rect) -> None:
    chance = random.Random(area.width)
    for _ in range(area.width * area.height // 11000):
        scrap = _confetto(chance.randrange(len(SEAT_COLORS)), chance.choice((20, 65, 110, 155)))
        picture.paste(
            scrap,
            (chance.randrange(area.left, area.right - 24), chance.randrange(area.top, area.bottom - 24)),
            scrap,
        )


@sprite
def _confetto(seat: int, turn: int) -> Image.Image:
    pen = Pen.sheet(24, 24, 1)
    pen.at(turn=turn).fill(
        star(0, 0, 11, 4, 4) if turn < 45 else box(-9, -4, 9, 4, 2), lighter(SEAT_COLORS[seat], 0.2)
    )
    return pen.finish()
