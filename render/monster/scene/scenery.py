"""Things that stand about the lab. They keep to the edges, so that the monsters come first."""

from enum import StrEnum
from itertools import pairwise

from render.kit.ink import Pen, Region
from render.kit.palette import (
    CREAM,
    GOLD,
    INK,
    ORANGE,
    PLUM,
    ROSE,
    STEEL,
    WHITE,
    WOOD,
    darker,
    lighter,
    mix,
)
from render.kit.shapes import Shape, blob, box, fluff, heading, limb, oval, paired, star, stroke
from render.monster.parts.pajamas import STARLIGHT

MOON, MOONLIGHT, MIDNIGHT = "#fff7cf", "#cfdcff", "#20215e"


class Hour(StrEnum):
    DAY = "day"
    DUSK = "dusk"
    NIGHT = "night"
    DAWN = "dawn"


_OUTDOORS = {
    Hour.DAY: ("#8fdcf5", "#7cc86a"),
    Hour.DUSK: ("#b66bc9", "#4b3a86"),
    Hour.NIGHT: ("#3f56c4", "#23286e"),
    Hour.DAWN: ("#ffa98f", "#7cc86a"),
}


def _arch(half: float, top: float, bottom: float) -> Shape:
    return oval(0, top + half, half) + box(-half, top + half, half, bottom)


def bat(pen: Pen, inside: Region | None = None) -> None:
    wing = blob("0,-2! 8,-7 20,-8! 17,-1! 12,-2! 9,3! 5,1! 0,6!")
    pen.fill(paired(wing + blob("0,-3! 3.4,-9! 4,0!")), INK, inside=inside)


def moon(pen: Pen, size: float, inside: Region | None = None) -> None:
    pen.fill(oval(0, 0, size * 1.3), MOON, 0.4, inside=inside, blur=size / 9)
    pen.fill(oval(0, 0, size), MOON, inside=inside)
    craters = oval(-0.4, -0.35, 0.2) + oval(0.35, 0.3, 0.26) + oval(-0.25, 0.5, 0.12) + oval(0.3, -0.5, 0.1)
    pen.at(scale=size).fill(craters, "#e6dca8", inside=inside)


def window(pen: Pen, hour: Hour) -> None:
    stone = mix("#e9dfe6", MIDNIGHT, 0.55 if hour is Hour.NIGHT else 0)
    pen.form(_arch(50, -66, 58), stone, line=1.3, depth=1.6)
    color, hills = _OUTDOORS[hour]
    sky = pen.form(_arch(40, -56, 52), color, line=1.2, depth=0)
    if hour is Hour.NIGHT:
        pen.fill(
            star(-24, 24, 5, 2, 4) + star(26, 20, 4, 1.6, 4) + star(28, -36, 4, 1.6, 4), STARLIGHT, inside=sky
        )
        moon(pen.at(-6, -16), 24, sky)
        bat(pen.at(8, -2, 0.9, -20), sky)
    else:
        height = -16 if hour is Hour.DAY else 30
        pen.fill(star(-4, height, 32, 21, 11), lighter(GOLD, 0.4), inside=sky)
        pen.fill(oval(-4, height, 19), ORANGE if hour is Hour.DUSK else GOLD, inside=sky)
        pen.fill(fluff(20, 8 if hour is Hour.DAY else -22, 18, 4, 7, 8), lighter(color, 0.85), inside=sky)
    pen.fill(oval(-22, 62, 44, 26) + oval(30, 60, 36, 18), hills, inside=sky)
    pen.form(box(-57, 50, 57, 63, 5), stone, line=1.3, depth=1.4)


def cobweb(pen: Pen, opacity: float) -> None:
    """Fills the corner to the lower left of (0, 0)."""
    ways = [heading(angle) for angle in (90, 112, 135, 158, 180)]
    threads = [outline for way in ways for outline in stroke([0j, way * 50, way * 100], 1.8, 0)]
    for reach in (32, 58, 84):
        for one, other in pairwise(ways):
            threads += stroke([one * reach, (one + other) * reach * 0.46, other * reach], 1.8, 0)
    pen.fill(threads, WHITE, opacity)


def flask(pen: Pen, brew: str, glow: bool, round_bottom: bool = False) -> None:
    """Stands on (0, 0)."""
    if glow:
        pen.fill(oval(0, -18, 32), brew, 0.5, blur=6)
    bulb = oval(0, -20, 20) if round_bottom else blob("-6,-38! 6,-38! 22,0! -22,0!")
    glass = pen.form(
        bulb + box(-6, -54, 6, -30) + box(-9, -57, 9, -51, 3), "#dff3fa", melt=1, line=1.3, depth=0
    )
    pen.fill(blob("-24,-22! -8,-25 8,-20 24,-23! 24,2! -24,2!"), brew, inside=glass)
    pen.fill(oval(-6, -10, 3) + oval(6, -14, 2), WHITE, 0.7)
    pen.fill(oval(3, -66, 4) + oval(-4, -77, 2.8), brew)


def candle(pen: Pen, lit: bool) -> None:
    """Stands on (0, 0)."""
    wax = CREAM if lit else mix(CREAM, "#4b4fae", 0.55)
    pen.form(box(-11, -44, 11, -4, 4) + limb("-10,-41,3 -11,-30,3"), wax, line=1.3, depth=1.6)
    pen.form(
        blob("-24,-9! 24,-9! 16,0! -16,0!"), GOLD if lit else darker(GOLD, 0.6), melt=0.6, line=1.3, depth=1
    )
    pen.line("0,-44 1,-52", 2.6)
    if lit:
        pen.form(blob("2,-84! 11,-62 0,-49 -11,-61"), ORANGE, line=1.1, depth=0)
        pen.fill(blob("1,-72! 6,-59 0,-52 -6,-59"), "#fff6b0")
    else:
        pen.line("1,-55 -5,-64 4,-73 -3,-84", 3.4, "#b4bdf2", 0.7)


def mouse(pen: Pen) -> None:
    """Sits on (0, 0), looking left."""
    fur = "#b3a6c4"
    pen.line("12,-3 26,-3 31,-13 27,-20", 2.6, ROSE)
    pen.form(blob("-24,-9! -8,-21 8,-22 17,-9 12,0! -10,0"), fur, melt=0.5, line=1.2, depth=1.4)
    pen.form(oval(-4, -24, 8), fur, line=1.1, depth=0)
    pen.fill(oval(-4, -24, 4.8) + oval(-24, -9, 3), ROSE)
    pen.fill(oval(-13, -12, 2), INK)


def specimen(pen: Pen, brew: str, glow: bool) -> None:
    """A pickled eye, which watches the monster. Stands on (0, 0)."""
    if glow:
        pen.fill(oval(0, -22, 34), brew, 0.5, blur=6)
    jar = pen.form(box(-21, -46, 21, 0, 9), "#dff3fa", line=1.3, depth=0)
    pen.fill(box(-22, -37, 22, 1), brew, inside=jar)
    pen.form(oval(0, -19, 12), WHITE, line=1, depth=0)
    pen.fill(oval(-4, -16, 5.6), INK)
    pen.fill(oval(-6, -18, 1.9), WHITE)
    pen.form(box(-19, -54, 19, -45, 3), STEEL, line=1.3, depth=0)


def spider(pen: Pen, drop: float) -> None:
    """Hangs from (0, 0)."""
    pen.fill(box(-1, 0, 1, drop), WHITE, 0.8)
    for side in pen.at(0, drop).both_sides():
        side.line("8,-4 19,-13 25,-6 | 10,0 22,-3 27,6 | 10,4 20,7 22,16 | 7,8 13,14 12,22", 3.2, PLUM)
    pen.form(fluff(0, drop, 11, 10, 10, 3.6), PLUM, line=1, depth=0)
    pen.fill(paired(oval(5, drop, 4.6)), WHITE)
    pen.fill(oval(-6.4, drop + 1, 2.3) + oval(3.6, drop + 1, 2.3), INK)


def spark_coil(pen: Pen) -> None:
    """Stands on (0, 0), crackling quietly."""
    spark, copper = "#9ff3ff", "#a8608a"
    pen.fill(oval(0, -150, 38), spark, 0.4, blur=7)
    pen.form(box(-7, -140, 7, -10), "#5a5fa8", line=1.3, depth=0)
    for ring in range(5):
        half, y = 22 - 2.4 * ring, -40 - 18 * ring
        pen.form(box(-half, y - 5, half, y + 5, 5), copper, line=1.3, depth=1.2)
    pen.form(blob("-20,-24! 20,-24! 26,0! -26,0!"), "#5a5fa8", melt=0.8, line=1.3, depth=1.5)
    pen.form(oval(0, -150, 18), spark, line=1.3, depth=2, gloss=True)
    pen.line("-8,-172! -17,-182! -8,-187! -17,-201! | 10,-171! 19,-178! 12,-185! 21,-194!", 3.4, spark)


def shelf(pen: Pen, stock: int, night: bool) -> None:
    """Centered on (0, 0), with something different for each `stock`."""
    brews = ("#7dffb0", "#ff8fd0", "#8fdcf5", "#ffd36b")
    first, second = brews[stock % 4], brews[(stock + 1) % 4]
    if stock % 2:
        flask(pen.at(-24, 0, 0.85), first, night, round_bottom=True)
    else:
        specimen(pen.at(-24, 0, 0.9), first, night)
    if stock % 3 == 1:
        mouse(pen.at(24, 0, 0.9))
    else:
        flask(pen.at(24, 0, 0.9), second, night)
    pen.form(box(-54, 0, 54, 10, 4), mix(WOOD, MIDNIGHT, 0.7 * night), line=1.3, depth=1.2)
