"""Small marks that mean the same in both games."""

from PIL import Image

from render.kit.cache import sprite
from render.kit.ink import Pen
from render.kit.lettering import label, text_width
from render.kit.palette import CHERRY, GOLD, INK, LEAF, WHITE
from render.kit.shapes import blob, box, limb, oval
from render.marks import LETTERS

_KEYCAP = "#3b88c3"  # The blue of Discord's number and letter emoji.


@sprite
def keycap(text: str, size: int, color: str = _KEYCAP) -> Image.Image:
    pen = Pen.sheet(size, size, size / 100)
    pen.form(box(-46, -46, 46, 46, 24), WHITE, line=3, depth=0)
    pen.form(box(-39, -39, 39, 39, 18), color, line=0, depth=3)
    cap = pen.finish()
    label(cap, text, size / 2, size * 0.49, round(size * 0.74), WHITE, width=size * 0.68)
    return cap


def number_badge(number: int, size: int) -> Image.Image:
    """For what you hold, counted from 1."""
    return keycap(str(number), size)


def letter_badge(index: int, size: int) -> Image.Image:
    """For places; index 0 is A."""
    return keycap(LETTERS[index], size)


@sprite
def crown(size: int) -> Image.Image:
    pen = Pen.sheet(size, size, size / 100)
    points = blob("-33,32! -41,-20! -18,1! 0,-32! 18,1! 41,-20! 33,32!")
    pen.form(
        points + oval(-39, -22, 6) + oval(0, -34, 7) + oval(39, -22, 6),
        GOLD,
        melt=1,
        line=4,
        depth=4,
        gloss=True,
    )
    pen.form(oval(0, 14, 7), CHERRY, line=2.4, depth=0)
    return pen.finish()


@sprite
def tick(size: int) -> Image.Image:
    pen = Pen.sheet(size, size, size / 48)
    pen.form(oval(0, 0, 20), LEAF, depth=2)
    pen.form(limb("-10,1,3 -3,8,3.2") + limb("-3,8,3.2 10,-8,3"), WHITE, line=0, depth=0)
    return pen.finish()


@sprite
def tag(text: str, height: int, color: str = CHERRY, ink: str = WHITE) -> Image.Image:
    """A few fixed words on a pill, such as "New!". It goes to disk, so never a name."""
    size = round(height * 0.66)
    width, edge = round(text_width(text, size) + height * 0.62), height / 14
    pen = Pen.page(width, height, weight=height / 36, oversample=3)
    pen.form(box(edge, edge, width - edge, height - edge, height * 0.34), color, line=1.8, depth=1.6)
    pill = pen.finish()
    label(pill, text, width / 2, height * 0.47, size, ink)
    return pill


@sprite
def turn_frame(width: int, height: int, radius: int = 28, thickness: int = 10) -> Image.Image:
    """The hollow gold frame round the board of whoever is awaited."""
    pen = Pen.page(width, height)
    for outer, inner, color in ((0, thickness + 4, INK), (2, thickness + 2, GOLD)):
        rim, hole = (box(i, i, width - i, height - i, max(2, radius - i)) for i in (outer, inner))
        pen.form(rim, color, cut=hole, line=0, depth=0)
    return pen.finish()
