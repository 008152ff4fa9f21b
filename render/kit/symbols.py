"""Stickers drawn after the emoji of `render.marks.SYMBOLS`, each with a color and an outline of its own."""

from collections.abc import Callable

from PIL import Image

from render.kit.cache import sprite
from render.kit.ink import Pen
from render.kit.palette import INK, WHITE
from render.kit.shapes import blob, box, limb, oval

# The colors of Discord's emoji.
_RED, _ORANGE, _YELLOW, _GREEN, _BLUE = "#dd2e44", "#f4900c", "#ffcc4d", "#5c913b", "#3b9be8"
_PURPLE, _BROWN = "#8456c0", "#8a4b38"


def _banana(pen: Pen) -> None:
    pen.form(
        blob("20,-33! 30,-6 17,22 -12,32 -35,20! -10,10 5,0 12,-16"), "#f5b800", line=2.4, depth=0, ink=_BROWN
    )
    pen.fill(blob("20,-33! 24,-6 12,17 -12,25 -35,20! -10,10 5,0 12,-16"), "#ffdc4d")
    pen.fill(oval(19, -31, 5) + oval(-33, 20, 4), _BROWN)


def _grapes(pen: Pen) -> None:
    pen.fill(limb("0,-20,3 4,-36,3") + oval(-13, -29, 13, 6, 20), _GREEN)
    for x, y in ((0, 27), (-10, 9), (10, 9), (-20, -10), (20, -10), (0, -11)):
        pen.form(oval(x, y, 11), _PURPLE, line=1.4, depth=0, ink="#4a2a80")


def _carrot(pen: Pen) -> None:
    pen.fill(limb("10,-10,4 14,-34,5") + limb("10,-10,4 27,-27,5") + limb("10,-10,4 34,-14,5"), _GREEN)
    pen.fill(limb("5,-5,16 -10,10,12 -28,28,3"), _ORANGE)


def _fish(pen: Pen) -> None:
    pen.fill(blob("12,0! 37,-19! 32,0 37,19!") + blob("-14,-14! 4,-28! 10,-10!"), "#2a6fb8")
    pen.fill(oval(-8, 0, 29, 19), _BLUE)
    pen.fill(oval(-22, -4, 4), INK)


def _watermelon(pen: Pen) -> None:
    pen = pen.at(0, -8, turn=-25)
    half = pen.region(box(-44, 0, 44, 44))
    for radius, color in ((39, _GREEN), (32, "#ffe8b6"), (29, _RED)):
        pen.fill(oval(0, 0, radius), color, inside=half)
    pen.fill(oval(-15, 9, 3, 4) + oval(0, 17, 3, 4) + oval(15, 9, 3, 4), INK)


def _doughnut(pen: Pen) -> None:
    pen.fill(oval(0, 3, 36, 31), "#ffac33")
    pen.fill(oval(0, -3, 34, 26), _BROWN)
    pen.fill(oval(0, -4, 11, 8), WHITE)
    for x, y, color in ((-22, -6, _BLUE), (20, -12, _YELLOW), (14, 12, "#f4abba"), (-10, 13, _YELLOW)):
        pen.fill(oval(x, y, 5, 2.5, x * 3), color)


def _soccer_ball(pen: Pen) -> None:
    ball = pen.form(oval(0, 0, 33), WHITE, line=2.4, depth=0)
    patch = blob("0,-13! 12,-4! 8,11! -8,11! -12,-4!")
    pen.fill(patch, INK)
    for turn in range(0, 360, 72):
        pen.at(turn=turn).fill(box(-1, -26, 1, 0), INK)
        pen.at(turn=turn).at(0, -35, turn=180).fill(patch, INK, inside=ball)


def _balloon(pen: Pen) -> None:
    pen.fill(limb("0,16,2 5,28,2 -2,39,2"), INK)
    pen.fill(oval(0, -11, 23, 28) + blob("0,10! 7,22! -7,22!"), _RED)
    pen.fill(oval(-9, -22, 4, 7, 25), WHITE, 0.7)


def _tree(pen: Pen) -> None:
    pen.fill(box(-6, 18, 6, 37), _BROWN)
    pen.fill(
        blob("0,-40! 19,-13! 11,-13! 26,6! 17,6! 31,24! -31,24! -17,6! -26,6! -11,-13! -19,-13!"), "#3e721d"
    )


def _rainbow(pen: Pen) -> None:
    pen = pen.at(27, 27)
    quarter = pen.region(box(-70, -70, 0, 0))
    for index, color in enumerate((_RED, _ORANGE, _YELLOW, _GREEN, _BLUE, _PURPLE, WHITE)):
        pen.fill(oval(0, 0, 62 - 7 * index), color, inside=quarter)


def _umbrella(pen: Pen) -> None:
    pen.fill(limb("0,-37,2.6 0,0,2.6 0,26,3 -6,34,3 -14,27,3"), INK)
    pen.fill(blob("-37,3! -25,-21 0,-31 25,-21 37,3! 24,-2 12,4! 0,-2 -12,4! -24,-2"), _PURPLE)


def _key(pen: Pen) -> None:
    pen.fill(oval(14, -14, 20) + limb("8,-8,7 -26,26,6") + limb("-20,20,4 -11,29,4"), "#c1694f")
    pen.fill(oval(19, -19, 6), WHITE)


def _gift(pen: Pen) -> None:
    pen.fill(box(-26, -8, 26, 30, 4) + box(-31, -17, 31, -2, 4), _YELLOW)
    pen.fill(box(-6, -17, 6, 30) + oval(-12, -25, 12, 7, 30) + oval(12, -25, 12, 7, -30), _RED)


_DRAWINGS: dict[str, Callable[[Pen], None]] = {
    "🍌": _banana,
    "🍇": _grapes,
    "🥕": _carrot,
    "🐟": _fish,
    "🍉": _watermelon,
    "🍩": _doughnut,
    "🔑": _key,
    "🎈": _balloon,
    "🌲": _tree,
    "🌈": _rainbow,
    "⚽": _soccer_ball,
    "☂️": _umbrella,
    "🎁": _gift,
}


@sprite
def symbol_badge(emoji: str, size: int) -> Image.Image:
    pen = Pen.sheet(size, size, size / 100)
    pen.form(oval(0, 0, 46), WHITE, line=3, depth=0)
    _DRAWINGS[emoji](pen.at(scale=1.06))
    return pen.finish()
