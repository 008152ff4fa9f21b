"""Geometry with no pixels in it. A shape is a list of outlines, so `+` merges two shapes.

Paths are short strings of points, "x,y x,y ...", joined by a smooth spline; y grows downwards.
A point that ends in "!" is a sharp corner. A limb's points carry a radius: "x,y,r".
"""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise

Outline = list[complex]
Shape = list[Outline]

STEPS = 8


def heading(degrees: float) -> complex:
    """The unit vector at a clockwise angle from east."""
    return cmath.rect(1, math.radians(degrees))


_CIRCLE = [heading(angle) for angle in range(0, 360, 9)]


def _spline(points: Sequence[complex], sharp: Sequence[bool], closed: bool) -> Outline:
    count = len(points)

    def tangent(index: int) -> complex:
        if sharp[index % count]:
            return 0j
        if closed:
            return (points[(index + 1) % count] - points[index - 1]) / 2
        before, after = max(index - 1, 0), min(index + 1, count - 1)
        return (points[after] - points[before]) / (after - before)

    samples = []
    for index in range(count if closed else count - 1):
        start, end = points[index], points[(index + 1) % count]
        leaving, arriving = start + tangent(index) / 3, end - tangent(index + 1) / 3
        for step in range(STEPS):
            t, s = step / STEPS, 1 - step / STEPS
            samples.append(s**3 * start + 3 * s * t * (s * leaving + t * arriving) + t**3 * end)
    return samples if closed else [*samples, points[-1]]


def _parse(path: str) -> tuple[list[list[float]], list[bool]]:
    words = path.split()
    numbers = [[float(number) for number in word.rstrip("!").split(",")] for word in words]
    return numbers, [word.endswith("!") for word in words]


def trace(path: str, closed: bool = False) -> Outline:
    """Points along a path."""
    numbers, sharp = _parse(path)
    return _spline([complex(row[0], row[1]) for row in numbers], sharp, closed)


def spine(path: str) -> list[tuple[complex, float]]:
    """Centers and radii along a limb's path."""
    numbers, sharp = _parse(path)
    radii = _spline([complex(row[2]) for row in numbers], sharp, closed=False)
    return [(center, radius.real) for center, radius in zip(trace(path), radii, strict=True)]


def blob(path: str) -> Shape:
    return [trace(path, closed=True)]


def oval(x: float, y: float, rx: float, ry: float | None = None, turn: float = 0) -> Shape:
    height, tilt = rx if ry is None else ry, heading(turn)
    center, across, down = complex(x, y), rx * tilt, 1j * height * tilt
    return [[center + p.real * across + p.imag * down for p in _CIRCLE]]


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    x0, y0, x1, y1 = left + radius, top + radius, right - radius, bottom - radius
    corners = (complex(x1, y1), complex(x0, y1), complex(x0, y0), complex(x1, y0))
    return [[c + radius * heading(90 * i + a) for i, c in enumerate(corners) for a in range(0, 91, 10)]]


def sweep(bones: Sequence[tuple[complex, float]]) -> Shape:
    """The area covered by a disc of changing radius that travels along some points."""
    rungs = []
    for index, (center, radius) in enumerate(bones):
        along = bones[min(index + 1, len(bones) - 1)][0] - bones[max(index - 1, 0)][0]
        across = 1j * along / (abs(along) or 1) * radius
        rungs.append((center + across, center - across))
    shape = [[a[0], b[0], b[1], a[1]] for a, b in pairwise(rungs)]
    for center, radius in (*bones[::STEPS], bones[-1]):
        shape += oval(center.real, center.imag, radius)
    return shape


def limb(path: str) -> Shape:
    return sweep(spine(path))


def stroke(points: Outline, width: float, taper: float = 0.45) -> Shape:
    """A brush line, fat in the middle and thin at both ends."""
    last = len(points) - 1
    swell = (1 - taper + taper * math.sin(math.pi * index / last) for index in range(last + 1))
    return sweep([(point, width / 2 * fat) for point, fat in zip(points, swell, strict=True)])


def star(x: float, y: float, outer: float, inner: float, points: int = 5, turn: float = 0) -> Shape:
    rays = (heading(turn - 90 + 180 * i / points) * (inner if i % 2 else outer) for i in range(2 * points))
    return [[complex(x, y) + ray for ray in rays]]


def fluff(x: float, y: float, rx: float, ry: float, lobes: int, lobe: float) -> Shape:
    """An oval with a scalloped rim: fur, foliage, clouds, rosettes."""
    shape = oval(x, y, rx, ry)
    for index in range(lobes):
        way = heading(360 * index / lobes - 90)
        shape += oval(x + way.real * rx, y + way.imag * ry, lobe)
    return shape


def moved(shape: Shape, x: float, y: float, scale: float = 1, turn: float = 0) -> Shape:
    basis = scale * heading(turn)
    return [[complex(x, y) + point * basis for point in outline] for outline in shape]


def heart(x: float, y: float, size: float, turn: float = 0) -> Shape:
    return moved(blob("0,-5! 5,-9 10,-4 7,3 0,10! -7,3 -10,-4 -5,-9"), x, y, size / 10, turn)


def paired(shape: Shape) -> Shape:
    """A shape together with its mirror image across x = 0."""
    return shape + [[-point.conjugate() for point in outline] for outline in shape]


def spaced(points: Outline, gap: float) -> Outline:
    """Points at equal distances along a line."""
    marks, ahead = [], 0.0
    for start, end in pairwise(points):
        length = abs(end - start)
        while ahead < length:
            marks.append(start + (end - start) * ahead / length)
            ahead += gap
        ahead -= length
    return marks


def dashes(points: Outline, dash: float, width: float) -> Shape:
    marks = spaced(points, dash / 2)
    runs = (marks[start : start + 3] for start in range(0, len(marks) - 3, 4))
    return [outline for run in runs for outline in stroke(run, width, taper=0)]
