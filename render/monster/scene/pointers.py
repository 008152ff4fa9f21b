"""Curved arrows, for the film and the rules."""

from PIL import Image

from render.kit.ink import Pen, place
from render.kit.palette import GOLD
from render.kit.shapes import Shape, stroke


def _head(tip: complex, before: complex, width: float) -> Shape:
    way = (tip - before) / abs(tip - before) * width
    return [[tip + way * 2, tip + way * (-1 + 1.9j), tip + way * (-1 - 1.9j)]]


def draw_arrow(
    picture: Image.Image,
    start: complex,
    end: complex,
    width: float,
    *,
    clear: float = 0,
    both_ways: bool = False,
) -> None:
    """It bows upward, and stops `clear` pixels short of each end."""
    along = (end - start) / abs(end - start)
    start, end = start + along * clear, end - along * clear
    bow = (-1j if along.real >= 0 else 1j) * (end - start) * 0.13
    points = [start + (end - start) * t + bow * 4 * t * (1 - t) for t in (step / 24 for step in range(25))]
    shape = stroke(points, width, taper=0) + _head(points[-1], points[-2], width)
    if both_ways:
        shape += _head(points[0], points[1], width)
    xs, ys = [point.real for point in points], [point.imag for point in points]
    left, top = round(min(xs) - 4 * width), round(min(ys) - 4 * width)
    pen = Pen.page(round(max(xs) + 4 * width) - left, round(max(ys) + 4 * width) - top)
    pen.at(-left, -top).form(shape, GOLD, line=1.6, depth=0)
    place(picture, pen.finish(), left, top)
