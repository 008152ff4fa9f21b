"""Dryad: brown, forked and leafy. She wears autumn colors, because green belongs to Frankenstein."""

from render.kit.features import cheeks, tooth
from render.kit.ink import Pen, Region
from render.kit.palette import (
    BARK,
    CHERRY,
    CREAM,
    GOLD,
    INK,
    LEAF,
    MOUTH,
    ORANGE,
    SKY,
    WHITE,
    darker,
    lighter,
)
from render.kit.shapes import Shape, blob, box, fluff, limb, oval, paired
from render.monster.parts.kinds.design import Appearance, Design, gaze, smile

TRUNK = "#b9743c"
RUST = "#f2632f"
BLADE = "0,0! 6.5,-7 5.5,-15 0,-23! -5.5,-15 -6.5,-7"


def leaf(pen: Pen, color: str = ORANGE) -> None:
    """Grows up from (0, 0)."""
    pen.form(blob(BLADE), color, line=1.6, depth=1.3)
    pen.line("0,-1 0,-17 | 0,-6 3.4,-10 | 0,-9 -3.2,-13", 1.1, darker(color, 0.55))


def _wood(pen: Pen, shape: Shape, grain: str) -> Region:
    body = pen.form(shape, TRUNK, melt=1.3, depth=3)
    pen.line(grain, 1.5, darker(BARK, 0.2), 0.75, body)
    return body


def _branches(*paths: str) -> Shape:
    return [outline for path in paths for outline in limb(path)]


def _bird(pen: Pen) -> None:
    pen.form(blob("6,-12! 15,-10! 6,-6!"), GOLD, line=1.3, depth=0)
    pen.form(oval(0, -8, 8.5, 8) + blob("-5,-3! -16,-14! -4,-11!"), SKY, melt=0.6, line=1.7, depth=1.5)
    pen.fill(oval(3.4, -10.5, 1.5), INK)
    pen.line("-5,-8 -2,-4.6 1,-6", 1.2)


def _nest(pen: Pen) -> None:
    for x in (-6, 6):
        pen.form(oval(x, -8, 5, 7, x * 2), lighter(SKY, 0.3), line=1.4, depth=1)
    nest = pen.form(blob("-17,-6! 0,-4 17,-6! 11,5 0,7 -11,5"), BARK, melt=0.6, line=1.7, depth=0)
    pen.line("-14,-2 -2,2 8,0 | -6,4 6,3 14,-2", 1.3, GOLD, inside=nest)


def _owl(pen: Pen) -> None:
    pen.form(oval(0, -6, 11) + paired(blob("3,-14! 11,-21! 10,-9!")), BARK, melt=0.6, line=1.7, depth=1.4)
    pen.fill(paired(oval(4.8, -8, 4.6)), WHITE)
    pen.fill(paired(oval(4.4, -8, 2.2)), INK)
    pen.fill(blob("-2.4,-4! 2.4,-4! 0,1!"), GOLD)


def _crown(pen: Pen) -> None:
    for x, y, rx, ry, color in (
        (-27, -30, 16, 10, ORANGE),
        (28, -31, 16, 10, ORANGE),
        (0, -38, 18, 10, GOLD),
    ):
        pen.form(fluff(x, y, rx, ry, 9, 6.4), color, line=1.9, depth=2.6)
        ticks = f"{x - 10},{y} {x - 6},{y + 3} {x - 2},{y} | {x + 3},{y - 4} {x + 7},{y - 1} {x + 11},{y - 4}"
        pen.line(ticks, 1.4, darker(RUST, 0.2), 0.8)
    leaf(pen.at(-12, -31, 0.8, -150), RUST)
    leaf(pen.at(-12, -31, 0.75, 125), LEAF)


def head(pen: Pen, look: Appearance) -> None:
    pen = pen.at(0, -37, turn=3)
    for side in pen.both_sides():
        leaf(side.at(40, -46, 0.9, 42), GOLD)
        leaf(side.at(30, 10, 0.85, 80), LEAF)
    pen.form(fluff(0, -25, 45, 26, 15, 9), RUST, depth=3.6)
    chin = "33,22 35,36! 22,35 14,41! 4,37 -8,42! -18,35 -34,37! -32,20"
    grain = "-27,-12 -28,4 | 28,-10 29,6 | -24,26 -25,36 | 23,26 24,36 | -13,32 -12,39 | 12,33 12,38"
    _wood(pen, blob(f"-31,-30! 31,-30! 33,-4 {chin} -33,-4"), grain)
    for side in pen.both_sides():
        side.line("22,-6 28,-10 | 23,-1 30,-3", 2)
    gaze(pen.at(-14, -2), look.mood, 10.5, 0.3 - 0.3j, LEAF, TRUNK)
    gaze(pen.at(14, -2), look.mood, 10.5, 0.3 - 0.3j, LEAF, TRUNK)
    cheeks(pen.at(0, 15), 23, 5.2)
    if mouth := smile(pen.at(0, 21), look.mood, 14, 11):
        tooth(pen.at(-3, 20), 5.4, 5.6, mouth, CREAM)
        tooth(pen.at(3, 20), 5.4, 5.6, mouth, CREAM)
    pen.form(oval(0, 11, 5.6, 4.6), lighter(TRUNK, 0.3), line=1.6, depth=1.2)
    _crown(pen)
    (_bird, _nest, _owl)[look.outfit](pen.at(17, -54, 1, 6))


def _apple(pen: Pen) -> None:
    """Hangs from (0, 0)."""
    pen.line("0,-2 1,3 0,9", 2.2)
    pen.form(oval(-2.6, 15, 6.4, 8) + oval(2.6, 15, 6.4, 8), CHERRY, line=1.7, depth=1.8, gloss=True)


def _birdhouse(pen: Pen) -> None:
    """Hangs from (0, 0)."""
    pen.line("0,-2 0,10", 2.2)
    pen.form(box(-8, 14, 8, 31, 1.5), CREAM, line=1.6, depth=1.2)
    pen.form(blob("-12,18! 0,7! 12,18!"), CHERRY, melt=0.5, line=1.6, depth=0)
    pen.fill(oval(0, 24, 3.2), INK)


def arm(pen: Pen, look: Appearance) -> None:
    (_apple, _birdhouse)[look.outfit](pen.at(48, 5))
    for x, y, turn, color in (
        (28, -24, -40, RUST),
        (29, -22, 28, GOLD),
        (59, -37, -28, ORANGE),
        (80, -36, 18, RUST),
    ):
        leaf(pen.at(x, y, 1, turn), color)
    for x, y, turn, color in ((88, -17, 52, GOLD), (81, 4, 112, ORANGE), (66, -1, 160, LEAF)):
        leaf(pen.at(x, y, 0.95, turn), color)
    bough = "0,0,11 20,3,9.5 40,0,8.5 60,-10,9"
    twigs = ("59,-12,6 57,-25,4.4 60,-37,3", "62,-13,6 74,-23,4.4 80,-36,3", "62,-10,6 76,-10,4.4 88,-17,3")
    shape = _branches(bough, *twigs, "58,-6,5.6 70,2,4.2 81,4,3", "24,0,5 28,-12,3.8 28,-24,2.8")
    _wood(pen, shape, "2,-4 12,-2 20,-2 | 8,6 22,8 34,6 | 44,-5 52,-9 56,-16 | 48,1 58,-4 68,-8")
    pen.form(oval(35, 0, 4, 2.6, -10), BARK, line=1, depth=0)


def _toadstool(pen: Pen) -> None:
    pen.form(limb("0,0,3.6 0,-10,2.8"), CREAM, line=1.5, depth=0)
    cap = pen.form(blob("-12,-9! -8,-17 0,-20 8,-17 12,-9! 0,-7.5"), CHERRY, melt=0.6, line=1.7, depth=1.5)
    pen.fill(oval(-5, -13, 2.2) + oval(2, -17, 1.8) + oval(6, -11.5, 1.8), WHITE, inside=cap)


def _snail(pen: Pen) -> None:
    pen.form(limb("-10,-1,2 6,-2,3.4 10,-10,3.4"), CREAM, line=1.5, depth=0)
    pen.form(oval(-2, -10, 8), GOLD, line=1.6, depth=1.3)
    pen.line("-2,-10 0,-12 -3,-14 -6,-10 -2,-6 3,-9 | 9,-13 8,-19 | 12,-13 15,-18", 1.3)


def leg(pen: Pen, look: Appearance) -> None:
    leaf(pen.at(28, 23, 0.9, 32), RUST)
    leaf(pen.at(27, 24, 0.9, 95), GOLD)
    (_toadstool, _snail)[look.outfit](pen.at(39, 63, 1.1, 14))
    roots = ("6,50,10 22,62,7 38,67,5 54,73,2.6", "6,52,9 14,66,6 24,74,2.8", "3,52,9 1,65,6 4,74,2.8")
    heel, twig = "0,50,8 -8,64,5.4 -14,73,2.6", "8,34,5 20,30,3.8 28,23,2.8"
    shape = _branches("0,0,11.5 4,24,11.5 5,50,13.5", *roots, heel, twig)
    _wood(pen, shape, "-5,4 -3,16 -4,28 | 5,6 8,16 8,24 | -4,48 -5,56 -9,64 | 14,48 20,57 32,63 | 6,54 8,62")
    pen.form(oval(5, 39, 6.6, 8), MOUTH, line=1.5, depth=0)
    for x in (2.4, 7.6):
        pen.fill(oval(x, 38, 2.3, 2.7), WHITE)
        pen.fill(oval(x + 0.5, 38.4, 1.1), INK)


DESIGN = Design(ORANGE, head, arm, leg)
