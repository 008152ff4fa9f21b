"""The lab's little theater, where the cover and the finale are set."""

import random

from PIL import Image

from render.kit.cache import backdrop, sprite
from render.kit.captions import fits
from render.kit.ink import Pen, place, stamp
from render.kit.lettering import block, label
from render.kit.palette import CHERRY, CREAM, GOLD, INK, WHITE, WOOD, darker, lighter
from render.kit.screen import SMALLEST, WIDTH
from render.kit.seats import SEAT_COLORS
from render.kit.shapes import blob, box, moved, oval, star
from render.monster.scene.room import glow, gradient, wash

_TWO_LINES = 100  # The height of a banner that holds them.


@sprite
def _curtain(height: int) -> Image.Image:
    pen, tie = Pen.page(140, height).at(scale=0.7), height / 1.4
    height = round(height / 0.7)
    drape = blob(f"-9,-9! 180,-9! 146,{tie * 0.5} 44,{tie}! 74,{tie * 1.5} 84,{height - 6}! -9,{height - 6}!")
    cloth = pen.form(drape, "#c92f55", line=2, depth=0)
    for x in (36, 84, 132):
        pen.line(
            f"{x},-9 {x * 0.82},{tie * 0.5} {x * 0.26},{tie} {x * 0.44},{tie * 1.5} {x * 0.5},{height}",
            12,
            INK,
            0.25,
            cloth,
        )
    pen.form(box(-9, tie - 12, 56, tie + 12, 10), GOLD, line=1.8, depth=2)
    return pen.finish()


@backdrop
def stage(height: int, floor: int) -> Image.Image:
    picture, middle = gradient(WIDTH, height, "#3b2170", "#7a47b0"), complex(WIDTH / 2, floor * 0.6)
    wash(picture, star(middle.real, middle.imag, 2400, 150, 18), lighter(GOLD), 0.14)
    glow(picture, middle, floor * 0.72, "#ffe9a0", 0.95)
    chance = random.Random(3)
    for color in SEAT_COLORS:
        spots = [
            (chance.uniform(60, WIDTH - 60), chance.uniform(0, floor * 0.85), chance.uniform(0, 180))
            for _ in range(9)
        ]
        wash(
            picture, [moved(box(-10, -5, 10, 5, 2), x, y, turn=turn)[0] for x, y, turn in spots], color, 0.95
        )
    place(picture, gradient(WIDTH, height - floor, lighter(WOOD, 0.3), darker(WOOD, 0.1)), 0, floor)
    seams = box(0, floor - 2, WIDTH, floor + 2)
    for x in range(0, WIDTH, 80):
        near = x + (x - WIDTH / 2) * (height - floor) / 700
        seams.append(
            [complex(x, floor), complex(x + 3, floor), complex(near + 3, height), complex(near, height)]
        )
    wash(picture, seams, INK, 0.25)
    curtain = _curtain(floor + 16)
    place(picture, curtain, 0, 0)
    place(picture, curtain.transpose(Image.Transpose.FLIP_LEFT_RIGHT), WIDTH - curtain.width, 0)
    return picture


@sprite
def _ribbon(width: int, height: int) -> Image.Image:
    pen = Pen.page(width, height)
    for side in pen.at(width / 2, 0).both_sides():
        end = width / 2 - 6
        tail = f"{end - height},{height * 0.3}! {end},{height * 0.3}! {end - height * 0.25},{height * 0.62}!"
        side.form(blob(f"{tail} {end},{height - 6}! {end - height},{height - 6}!"), CHERRY, line=2, depth=0)
    pen.form(box(height * 0.55, 6, width - height * 0.55, height * 0.82, 16), CREAM, line=2, depth=2.4)
    return pen.finish()


def draw_banner(picture: Image.Image, text: str, x: float, y: float, width: int, height: int) -> None:
    """It grows for words that need a second line."""
    if fits(text, width - height * 1.5):
        stamp(picture, _ribbon(width, height), x, y)
        label(picture, text, x, y - height * 0.08, round(height * 0.54), width=width - height * 1.5)
    else:
        stamp(picture, _ribbon(width, _TWO_LINES), x, y)
        block(picture, text, x, y - 7, SMALLEST, (width - _TWO_LINES * 1.3, _TWO_LINES))


@sprite
def spotlight(width: int) -> Image.Image:
    """The pool of light that a monster stands in."""
    pen = Pen.sheet(width, width // 6, width / 100, oversample=2)
    pen.fill(oval(0, 0, 49, 7.5), WHITE, 0.4)
    pen.fill(oval(0, 0, 36, 4), INK, 0.25)
    return pen.finish()
