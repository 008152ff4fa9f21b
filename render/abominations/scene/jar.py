"""The specimen jar that a creature floats in. Dark brine makes every skin, and the pale rim, stand out."""

import math
import random

from PIL import Image, ImageOps

from render.abominations.scene.lab import MARGIN, OUTLINE, PLANK, hand_cut, plank, slab, wall
from render.abominations.scene.rect import Rect
from render.kit.cache import backdrop, sprite
from render.kit.ink import Pen, Region, place
from render.kit.palette import INK, WHITE, darker, mix
from render.kit.screen import WIDTH
from render.kit.shapes import box, limb, oval

FOOT = 50
HEADROOM = 18  # Above a jar, for the leader's crown.
GAP = 14
SIDEBAR = 92
_SHOULDER = 36
_GLOW, _DEEP, _GLASS, IRON = "#27939a", "#174f6e", "#a9ecec", "#463a6b"


def lid_height(jar: Rect) -> int:
    return 80 if jar.height > 480 and jar.width > 500 else 64 if jar.width > 300 else 46


def is_squat(jar: Rect) -> bool:
    """Height is what such a jar lacks, so it has no foot, and its counters are down the side."""
    return jar.height < 400 and jar.width > jar.height * 1.25


def creature_room(jar: Rect) -> Rect:
    """What the lid and the counters leave."""
    room = room_in(jar)
    return (
        room._replace(width=room.width - SIDEBAR + 14, height=room.height + FOOT - 10)
        if is_squat(jar)
        else room
    )


def room_in(jar: Rect) -> Rect:
    """Between the lid and the foot."""
    lid = lid_height(jar)
    return Rect(jar.left + 14, jar.top + lid, jar.width - 28, jar.height - lid - FOOT)


def brine_in(jar: Rect, footed: bool = True) -> Rect:
    top = jar.top + lid_height(jar) - 4
    return Rect(
        jar.left + 10, top, jar.width - 20, jar.bottom - top - (FOOT if footed and not is_squat(jar) else 10)
    )


def standing_room(height: int) -> Rect:
    """Where jars may stand in a band of this height."""
    return Rect(MARGIN, HEADROOM, WIDTH - 2 * MARGIN, height - HEADROOM - 4)


@backdrop
def shelf_of(jars: tuple[Rect, ...], height: int, footed: bool = True) -> Image.Image:
    """A band of wall with empty jars on a shelf."""
    band = wall(height).copy()
    place(band, plank(WIDTH), 0, height - PLANK - 4)
    for jar in jars:
        place(band, glass(jar.width, jar.height, footed), jar.left, jar.top)
    return band


@sprite
def glass(width: int, height: int, footed: bool = True) -> Image.Image:
    pen, lid = Pen.page(width, height), lid_height(Rect(0, 0, width, height))
    foot = FOOT if footed and not is_squat(Rect(0, 0, width, height)) else 0
    top, bottom = lid // 3, height - foot // 3
    for inset, color in ((1, INK), (1 + OUTLINE, mix(_GLASS, _DEEP, 0.2))):
        pen.fill(hand_cut(box(inset, top + inset, width - inset, bottom - inset, _SHOULDER - inset)), color)
    brine = pen.region(hand_cut(box(10, top + 10, width - 10, bottom - 10, _SHOULDER - 10)))
    glow = ImageOps.colorize(Image.radial_gradient("L"), _GLOW, _DEEP, whitepoint=235)
    pen.canvas.paste(glow.resize(brine.mask.size, Image.Resampling.BILINEAR), brine.bounds, brine.mask)
    ripple = [complex(x, lid + height / 44 + height / 160 * math.sin(x / 19)) for x in range(0, width, 4)]
    pen.fill([[complex(width, top), complex(0, top), *ripple]], _GLASS, 0.3, inside=brine)
    _weeds(pen, brine, width, height - (foot or 14) + 4, min(height * 0.28, width * 0.3))
    _bubbles(pen, width, lid, height - FOOT)
    glint = lid + (height - lid) * 0.3
    pen.fill(limb(f"30,{lid + 16},3 23,{lid + 36},4 22,{glint},3") + oval(22, glint + 14, 3), WHITE, 0.35)
    if foot:
        slab(pen, Rect(2, height - foot, width - 4, foot), 16, IRON)
    return pen.finish()


def _weeds(pen: Pen, brine: Region, width: int, floor: int, tall: float) -> None:
    """Flat and close to the brine in color, so that they never pass for tentacles."""
    color, chance = mix(_DEEP, _GLOW, 0.62), random.Random(5)
    for share, height in ((0.05, 0.8), (0.085, 1), (0.125, 0.55), (0.87, 0.5), (0.91, 0.9), (0.95, 0.7)):
        x, reach, sway = width * share, tall * height, tall * chance.uniform(0.04, 0.06)
        sizes = enumerate((0.03, 0.05, 0.055, 0.04, 0.004))
        path = " ".join(f"{x + sway * (-1) ** i},{floor - reach * i / 4},{tall * size}" for i, size in sizes)
        pen.fill(limb(path), color, 0.7, inside=brine)
    stones = [
        oval(x, floor, chance.uniform(16, 30), tall * chance.uniform(0.06, 0.13))
        for x in range(20, width, 38)
    ]
    pen.fill([stone[0] for stone in stones], darker(_DEEP, 0.2), 0.7, inside=brine)


def _bubbles(pen: Pen, width: int, top: int, bottom: int) -> None:
    chance = random.Random(width)
    for _ in range(width * (bottom - top) // 20000 + 3):
        x, y, size = (
            chance.uniform(36, width - 36),
            chance.uniform(top + 24, bottom - 16),
            chance.uniform(3, 10),
        )
        pen.fill(oval(x, y, size), _GLASS, 0.16)
        pen.fill(oval(x - size * 0.35, y - size * 0.35, size * 0.28), WHITE, 0.4)
