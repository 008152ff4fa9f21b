"""Small jokes to hang on a part. None of them may look like a countable feature."""

from itertools import pairwise

from render.kit.ink import Pen
from render.kit.palette import CHERRY, GOLD, INK, WHITE, darker, lighter
from render.kit.shapes import Shape, blob, box, fluff, oval, paired, spaced, stroke, trace


def bow(pen: Pen, color: str = CHERRY) -> None:
    pen.form(paired(blob("0,0! 9,-6.5 13,-4 13,4 9,6.5")), color, line=1.6, depth=1.4)
    pen.line("4,-1 8,-2.4 | -4,1 -8,2.4", 1, darker(color, 0.6))
    pen.form(oval(0, 0, 3), lighter(color, 0.2), line=1.3, depth=0)


def daisy(pen: Pen, color: str = WHITE, heart: str = GOLD) -> None:
    pen.form(fluff(0, 0, 5.2, 5.2, 6, 2.8), color, line=1.3, depth=0)
    pen.form(oval(0, 0, 2.7), heart, line=0.9, depth=0)


def plaster(pen: Pen) -> None:
    pen.form(box(-11, -4, 11, 4, 3.4), "#f7c896", line=1.3, depth=0)
    pen.fill(box(-3.6, -2.8, 3.6, 2.8, 1), "#fff0dc")
    pen.fill(paired(oval(7, -1.3, 0.6) + oval(7, 1.3, 0.6)), "#b5794a")


def hoop(pen: Pen, size: float = 6) -> None:
    pen.form(oval(0, 0, size), GOLD, cut=oval(0, 0, size - 2.4), line=1.3, depth=0)


def scar(pen: Pen, path: str, color: str = INK, reach: float = 2.6) -> None:
    pen.line(path, 1.3, color)
    ticks: Shape = []
    for start, end in pairwise(spaced(trace(path), reach * 1.8)):
        middle, across = (start + end) / 2, 1j * (end - start) / abs(end - start) * reach
        ticks += stroke([middle - across, middle, middle + across], 1.4)
    pen.fill(ticks, color)


def patch(pen: Pen, color: str) -> None:
    pen.form(box(-6, -5.5, 6, 5.5, 1.5), color, line=1.1, depth=0)
    pen.line("-8,-2 -4,-2 | -8,2 -4,2 | 8,-2 4,-2 | 8,2 4,2 | -2,-7.5 -2,-3.5 | 2,7.5 2,3.5", 1.1)


def lollipop(pen: Pen) -> None:
    pen.form(box(-1, 0, 1, 22, 1), WHITE, line=1.3, depth=0)
    sweet = pen.form(oval(0, 0, 8), WHITE, line=1.6, depth=1.4)
    pen.line("0,0 2,-1.5 0,-3.6 -3.6,-.5 -1,4 4,3 6,-2 2,-7 -5,-6 -8,1", 2.3, CHERRY, inside=sweet)
