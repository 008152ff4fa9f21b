"""The six tile colors. Each has its own print, so color is never the only cue.

Every print repeats once per tile or more often, so it runs on across a seam.
"""

from collections.abc import Iterator

from bot.games.abominations.tiles import Color
from render.kit.ink import Fabric, Pen
from render.kit.palette import LINEN, lighter, mix
from render.kit.shapes import Shape, box, limb, moved, oval, star, stroke, trace


def _scatter(motif: Shape, across: float, down: float) -> Shape:
    def spots() -> Iterator[tuple[float, float]]:
        for row in range(-round(60 / down), round(60 / down) + 1):
            for column in range(-round(60 / across) - 1, round(60 / across) + 1):
                yield (column + row % 2 / 2) * across, row * down

    return [outline for x, y in spots() for outline in moved(motif, x, y)]


def _spots(pen: Pen, color: str) -> None:
    """Dark, because pale spots would pass for purple's stars with someone who sees no color."""
    pen.fill(_scatter(oval(0, 0, 3.7), 20, 12.5), mix(color, "#8a1238", 0.72))


def _stripes(pen: Pen, color: str) -> None:
    pen.fill(_scatter(limb("-11,4,.3 -3,-.5,2.3 4,-1,2 11,-5,.3"), 25, 12.5), mix(color, "#d9590f", 0.62))


def _scales(pen: Pen, color: str) -> None:
    scale = stroke(trace("-6.2,-3 -4,1.6 0,3.4 4,1.6 6.2,-3"), 1.7)
    pen.fill(_scatter(scale, 12.5, 100 / 14), mix(color, "#17714a", 0.55))


def _zigzags(pen: Pen, color: str) -> None:
    zigzag = stroke(trace("-6.25,2.5! 0,-2.5! 6.25,2.5!"), 3, taper=0)
    pen.fill(_scatter(zigzag, 12.5, 100 / 6), lighter(color, 0.55))


def _stars(pen: Pen, color: str) -> None:
    pen.fill(_scatter(star(0, 0, 5, 2.3, turn=12), 20, 12.5), "#ffe9a3")


def _checks(pen: Pen, color: str) -> None:
    steps = [step * 100 / 7 for step in range(-4, 5)]
    warp = [outline for x in steps for outline in box(x - 3, -70, x + 3, 70)]
    for threads in (warp, moved(warp, 0, 0, turn=90)):
        pen.fill(threads, mix(color, "#e2398d", 0.8), 0.32)


SKINS = {
    Color.RED: Fabric("#fb6155", _spots),
    Color.YELLOW: Fabric("#ffd23f", _stripes),
    Color.GREEN: Fabric("#7fd058", _scales),
    Color.BLUE: Fabric("#3aa7f0", _zigzags),
    Color.PURPLE: Fabric("#9466e0", _stars),
    Color.PINK: Fabric("#ffb9d8", _checks),
}


def _no_print(_pen: Pen, _color: str) -> None:
    pass


def plain(color: str) -> Fabric:
    return Fabric(color, _no_print)


def skin_of(color: Color | None) -> Fabric:
    """The Torso, which has no color, is made of sacking."""
    return SKINS[color] if color else plain(LINEN)
