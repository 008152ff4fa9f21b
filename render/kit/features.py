"""The countable features. Each keeps one look on every tile, so a child can learn to spot it.

Heads have cheeks, an eye and a mouth; horns are ringed ivory; tails end in a tuft; tentacles have
suckers; fingers have nails; legs have feet; a bendy bit is a concertina.
"""

from render.kit.ink import Pen, Region
from render.kit.palette import (
    BLUSH,
    CHERRY,
    CREAM,
    INK,
    IVORY,
    MOUTH,
    PLUM,
    TEAL,
    WHITE,
    darker,
    mix,
)
from render.kit.shapes import Shape, blob, box, limb, oval, paired, spaced, spine, stroke


def eye(
    pen: Pen, size: float, look: complex = 0j, iris: str = TEAL, lid: str = "", droop: float = 0.3
) -> None:
    """`look` is where the pupil points, up to 1 each way; `lid` is the color of a half-shut lid."""
    ball = pen.form(oval(0, 0, size, size * 1.06), WHITE, line=1.7, depth=size * 0.17)
    pupil = pen.at(look.real * size * 0.38, look.imag * size * 0.38, size).upright()
    pupil.fill(oval(0, 0, 0.6), iris, inside=ball)
    pupil.fill(oval(0, 0, 0.43), INK, inside=ball)
    pupil.fill(oval(-0.2, -0.2, 0.19) + oval(0.2, 0.22, 0.08), WHITE)
    if lid:
        cover = oval(0, size * (2 * droop - 2.3), size * 2.4, size * 1.3)
        pen.form(cover, lid, line=1.5, depth=0, inside=ball)


def cheeks(pen: Pen, apart: float, size: float = 5) -> None:
    pen.fill(paired(oval(apart, 0, size, size * 0.7)), mix(BLUSH, WHITE, 0.22))
    pen.fill(paired(oval(apart - size * 0.2, -size * 0.15, size * 0.3, size * 0.2)), WHITE, 0.6)


def grin(pen: Pen, half_width: float, height: float) -> Region:
    """An open, toothless smile with its top lip at y = 0."""
    w, h = half_width, height
    lips = blob(f"{-w},{-h * 0.2} 0,0 {w},{-h * 0.2} {w * 0.7},{h * 0.65} 0,{h} {-w * 0.7},{h * 0.65}")
    mouth = pen.form(lips, MOUTH, line=1.6, depth=0)
    pen.fill(oval(w * 0.15, h, w * 0.55, h * 0.42), BLUSH, inside=mouth)
    return mouth


def tooth(pen: Pen, width: float, length: float, inside: Region | None = None, color: str = WHITE) -> None:
    pen.form(box(-width / 2, -1, width / 2, length, width * 0.28), color, line=1.3, depth=0, inside=inside)


def fang(pen: Pen, color: str = WHITE) -> None:
    pen.form(blob("-6,-5! 6,-5! 4.5,5 0,12 -4.5,5"), color, line=1.6, depth=1.3)


def horn(pen: Pen) -> None:
    """Grows up from (0, 0), 28 units tall."""
    cone = pen.form(blob("-8,1! -7,-11 -2,-21 7,-28! 6,-17 7.5,-8 9,1! 0,3.5"), IVORY, melt=0.7, depth=2.4)
    pen.line("-9,-6 0,-3.6 9,-6 | -7,-13 0,-10.6 8,-12.5 | -4,-20 2,-17.6 8,-19", 1.6, "#c98d4e", inside=cone)


def nail(pen: Pen, path: str, color: str = CREAM) -> None:
    """The nail and knuckle crease of a finger drawn along `path`."""
    bones = spine(path)
    (tip, radius), (knuckle, width) = bones[-1], bones[len(bones) * 3 // 5]
    back = (bones[-3][0] - tip) / abs(bones[-3][0] - tip)
    pen.form(stroke([tip - back * 0.6, tip + back * 2.4], radius * 1.15, 0), color, line=1, depth=0)
    across = back * 1j * width * 0.5
    pen.fill(stroke([knuckle - across, knuckle - back * 0.7, knuckle + across], 1.2), INK, 0.6)


def suckers(pen: Pen, path: str, side: int, color: str = CREAM, start: float = 0.2) -> None:
    """A row of suckers down one side of a tentacle drawn along `path`."""
    bones = spine(path)
    bones = bones[round(len(bones) * start) : -2]
    cups: Shape = []
    holes: Shape = []
    for mark in spaced([center for center, _ in bones], 7.4):
        index = min(range(len(bones) - 1), key=lambda i: abs(bones[i][0] - mark))
        along, radius = bones[index + 1][0] - bones[index][0], bones[index][1]
        spot = mark + side * 1j * along / abs(along) * radius * 0.68
        size = min(3.1, 1 + radius * 0.28)
        cups += oval(spot.real, spot.imag, size)
        holes += oval(spot.real, spot.imag, size * 0.42)
    pen.form(cups, color, line=1, depth=0)
    pen.fill(holes, BLUSH)


def tuft(pen: Pen, color: str = "#ff8a3c") -> None:
    """The brush at the tip of a tail, pointing up from (0, 0)."""
    hair = blob("0,3 -8,-2 -11,-13! -6,-11! -3,-18 4,-24! 5,-14! 11,-17! 10,-5")
    pen.form(hair, color, melt=0.4, line=1.9, depth=2)
    pen.line("-3,-1 -4,-5 -3,-9 | 2,-2 3,-6 2,-11", 1.2, darker(color, 0.5))


def concertina(pen: Pen) -> None:
    """A bendy bit: the pleats of a drinking straw, fanned round a bend."""
    for x, y, turn, color in (
        (-0.5, 11, 3, WHITE),
        (-1, 4, 11, CHERRY),
        (0, -3, 20, WHITE),
        (2.5, -9.5, 29, CHERRY),
    ):
        pen.at(x, y, turn=turn).form(limb("-17,-1,3.8 0,1,4.2 17,-1,3.8"), color, line=1.6, depth=1.4)


def feathered_wing(pen: Pen, color: str = WHITE) -> None:
    """Spreads up and to the right of (0, 0)."""
    quills = ("2,6,4 10,13,5 17,15,3.5", "2,2,5 15,4,6 26,2,3.6", "2,-2,5 18,-8,6.5 29,-15,3.6")
    for quill in quills:
        pen.form(limb(quill), color, line=1.7, depth=1.8)
    pen.form(limb("0,0,7 9,-13,8 20,-24,6 27,-33,3"), color, line=1.7, depth=2)
    pen.line("6,-4 10,-5 11,-9 | 12,-12 16,-14 16,-18", 1.2, PLUM, 0.6)


def shoe(pen: Pen, color: str) -> None:
    """A small trainer, ankle at (0, 0), toe to the right."""
    upper = pen.form(blob("-5,-1! 4,-1! 6,2 11,4 12,9! -6,9!"), color, melt=0.8, line=1.7, depth=1.2)
    pen.form(box(-8, 6.6, 14, 11) + oval(12, 7, 4), WHITE, line=0.9, depth=0, inside=upper)
