"""Robot: blue, shiny and made of straight edges. Every part has rivets, a coil and something red."""

from itertools import pairwise

from render.kit.ink import Pen
from render.kit.palette import (
    CHERRY,
    GOLD,
    INK,
    LEAF,
    ROSE,
    STEEL,
    WHITE,
    darker,
    lighter,
)
from render.kit.props import daisy
from render.kit.shapes import blob, box, heart, oval, paired, spaced, star, stroke, trace
from render.monster.parts.kinds.design import Appearance, Design, Mood, smile

PAINT = "#45b0f5"
SCREEN = "#23285a"
GLOW = "#8ffff0"
CHROME = lighter(STEEL, 0.35)


def _rivets(pen: Pen, *spots: tuple[float, float]) -> None:
    pen.form([outline for x, y in spots for outline in oval(x, y, 1.5)], WHITE, line=0.9, depth=0)


def _hose(pen: Pen, path: str, radius: float) -> None:
    points = trace(path)
    tube = pen.form(stroke(points, radius * 2, 0), CHROME, depth=2.4)
    marks = spaced(points, 5.5)
    for here, ahead in pairwise(marks):
        along = (ahead - here) / 5.5
        rib = [here + along * 1j * (radius + 1), here + along * 1.6, here - along * 1j * (radius + 1)]
        pen.fill(stroke(rib, 1.7, 0), INK, inside=tube)


def _lamp(pen: Pen, size: float, mood: Mood) -> None:
    if mood is Mood.STARRY:
        pen.fill(star(0, 0, 14, 7), GOLD)
        return
    pen.fill(oval(0, 0, size), GLOW)
    if mood is Mood.STARTLED:
        pen.fill(oval(0, 0, size * 0.25), SCREEN)
        return
    pen.fill(oval(1.5, 1, size * 0.52), SCREEN)
    pen.fill(oval(-0.6, -1.4, size * 0.22), WHITE)
    if mood is Mood.SHEEPISH:
        pen.fill(box(-12, -12, 12, -1), SCREEN)


def _screen(pen: Pen, mood: Mood) -> None:
    glass = pen.form(box(-33, -24, 33, 8, 12), SCREEN, line=1.7, depth=0)
    pen.fill(paired(oval(15, -8, 13)), GLOW, 0.45, inside=glass, blur=2.5)
    for x, size in ((-15, 11), (15, 9)):
        _lamp(pen.at(x, -8), size, mood)
    pen.fill(blob("-20,-26! -8,-26! -28,10! -40,10!"), WHITE, 0.14, inside=glass)


def _antenna(pen: Pen) -> None:
    pen.line("0,-36! -6,-42! 7,-45! -3,-50! 6,-54!", 3.4)
    pen.line("-7,-62 -11,-64 | 22,-61 27,-63 | 21,-52 25,-50", 2, darker(GOLD, 0.15))
    pen.form(oval(8, -58, 7.4), CHERRY, line=1.8, depth=2, gloss=True)


def _propeller(pen: Pen) -> None:
    pen.line("0,-36 0,-55", 4)
    for x, color in ((-15, CHERRY), (15, GOLD)):
        pen.form(oval(x, -55, 15, 5, -6), color, line=1.7, depth=1.2)
    pen.form(oval(0, -55, 4), CHROME, line=1.4, depth=0)


def _bulb(pen: Pen) -> None:
    pen.form(
        oval(0, -55, 11) + box(-6, -50, 6, -38), lighter(GOLD, 0.3), melt=1.2, line=1.8, depth=1.8, gloss=True
    )
    pen.line("-2,-41 -4,-54 0,-51 4,-54 2,-41", 1.4, CHERRY)
    pen.line("-16,-60 -22,-63 | 16,-60 22,-63 | -16,-50 -22,-48 | 16,-50 22,-48", 2, darker(GOLD, 0.15))


def head(pen: Pen, look: Appearance) -> None:
    pen = pen.at(0, -40, turn=-4)
    pen.form(box(-13, 28, 13, 43, 4), CHROME, depth=1.6)
    (_antenna, _propeller, _bulb)[look.outfit](pen)
    for side in pen.both_sides():
        side.form(blob("46,-7! 60,-1! 46,5!"), GOLD, melt=0.5, line=1.7, depth=0)
        side.form(box(38, -14, 50, 12, 4), CHERRY, line=1.8, depth=1.8)
    pen.form(box(-12, -40, 12, -30, 4), CHROME, line=1.7, depth=1.3)
    pen.form(box(-42, -34, 42, 36, 11), PAINT, depth=4.4, gloss=True)
    _screen(pen, look.mood)
    if look.mood in (Mood.HAPPY, Mood.STARRY):
        teeth = pen.form(blob("-21,14! 0,16 21,14! 15,26 0,30 -15,26"), WHITE, melt=0.6, line=1.7, depth=0)
        pen.line("-11,12 -11,32 | 0,12 0,32 | 11,12 11,32 | -22,19 0,23 22,19", 1.4, inside=teeth)
    else:
        smile(pen.at(0, 16), look.mood, 20, 12)
    pen.form(paired(oval(31, 18, 4)), ROSE, line=1.2, depth=0)
    _rivets(pen, (-34, 29), (34, 29), (-35, -27), (35, -27))


def _claw(pen: Pen) -> None:
    """Opens to the right of (0, 0)."""
    jaw = blob("2,-3! 4,-15 17,-22 31,-17 37,-6! 28,-8! 20,-12 12,-8 10,-2!")
    for side in pen.at(turn=90).both_sides():
        side.at(turn=-90).form(jaw, CHERRY, melt=0.6, depth=2.2, gloss=True)
    pen.form(oval(5, 0, 7.4), GOLD, line=1.8, depth=1.5)
    pen.line("2,-3 8,3", 1.7)


def arm(pen: Pen, look: Appearance) -> None:
    _hose(pen, "4,0 22,9 40,8 52,-2", 7.4)
    wrist = pen.at(55, -6, turn=-42)
    if look.outfit:
        wrist.line("26,0 46,-1", 2.6, LEAF)
        daisy(wrist.at(47, -1, 1.15))
    _claw(wrist.at(14, 0))
    wrist.form(blob("-13,-10! 12,-15! 12,15! -13,10!"), PAINT, melt=1.3, depth=2.8, gloss=True)
    _rivets(wrist, (6, -8), (6, 0), (6, 8))
    pen.form(box(-10, -14, 19, 13, 9), PAINT, depth=2.8, gloss=True)
    _rivets(pen, (13, -6), (13, 5))


def _track(pen: Pen) -> None:
    belt = box(-13, 56, 49, 75, 9.5)
    for spot in spaced([*belt[0], belt[0][0]], 7.3):
        belt = belt + oval(spot.real, spot.imag, 1.7)
    pen.form(belt, SCREEN, line=1.6, depth=1.5)
    for x in (-3, 11, 25, 39):
        pen.form(oval(x, 66, 5.2), GOLD, line=1.1, depth=0)
        pen.fill(oval(x, 66, 1.6), INK)


def leg(pen: Pen, look: Appearance) -> None:
    _hose(pen, "1,8 6,26 6,46", 7.4)
    pen.form(box(-12, -9, 17, 23, 7), PAINT, depth=2.8, gloss=True)
    _rivets(pen, (-4, 18), (10, 18))
    _track(pen)
    pen.form(oval(38, 49, 6, 5.4), (CHERRY, GOLD)[look.outfit], line=1.7, depth=1.3, gloss=True)
    pen.form(blob("-11,39! 22,39! 36,46! 41,58! -13,58!"), PAINT, melt=1.5, depth=2.8, gloss=True)
    if look.outfit:
        pen.form(heart(12, 48, 6.5), CHERRY, line=1.2, depth=0)
        _rivets(pen, (-4, 52), (29, 52))
    else:
        _rivets(pen, (-4, 52), (7, 52), (18, 52), (29, 52))


DESIGN = Design("#6cc4fa", head, arm, leg)
