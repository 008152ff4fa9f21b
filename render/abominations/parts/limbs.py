"""The designs with one end that grab, walk, flap or wag."""

from render.abominations.parts.flesh import Flesh
from render.kit.features import horn, nail, suckers, tuft
from render.kit.ink import Pen
from render.kit.palette import (
    BARK,
    CHERRY,
    CREAM,
    GOLD,
    ORANGE,
    PLUM,
    TEAL,
    WHITE,
    WOOD,
    darker,
    lighter,
)
from render.kit.props import bow, lollipop, patch, plaster
from render.kit.shapes import blob, box, fluff, limb, oval, paired


def hand(flesh: Flesh) -> None:
    pen = flesh.pen
    fingers = (
        "-12,20,8 -27,14,6.6 -38,4,6.4",
        "-12,2,6.6 -19,-16,6 -24,-30,6.2",
        "-1,0,6.6 -2,-21,6 -3,-38,6.2",
        "10,2,6.6 15,-17,6 19,-32,6.2",
        "17,10,6.4 29,-2,5.6 37,-13,5.6",
    )
    flesh.body(oval(2, 13, 24, 22) + [part for finger in fingers for part in limb(finger)], melt=0.9)
    for finger in fingers:
        nail(pen, finger)
    pen.form(limb("-17,35,3.4 0,37,3.6 18,35,3.4"), BARK, line=1.6, depth=1)
    pen.form(box(-7.5, 28, 7.5, 42, 2), GOLD, line=1.6, depth=0)  # Square, or at phone size it is an eye.
    pen.line("0,31 0,35! 3,36.5", 1.4)


def talon(pen: Pen) -> None:
    pen.form(blob("-5,2 -5.5,-7 -1,-15 8,-19! 5,-10 5.5,1 0,5"), CHERRY, line=1.7, depth=1.8, gloss=True)


def claw(flesh: Flesh) -> None:
    pen = flesh.pen
    fingers = ("-10,18,10 -30,4,8.6 -33,-14,7", "0,10,10 -2,-8,8.6 1,-24,7", "12,18,10 31,6,8.6 34,-12,7")
    flesh.body(oval(0, 20, 23, 18) + [part for finger in fingers for part in limb(finger)], melt=1.2)
    for x, y, turn, flip in ((-33, -14, 4, False), (1, -25, 4, False), (34, -12, -4, True)):
        talon(pen.at(x, y, 1, turn, flip))
    pen.line("-33,5 -29,1 -25,0 | -6,-7 -2,-9 3,-7 | 26,1 31,3 34,7", 1.4)
    pen.form(limb("-17,34,2.8 0,37,3 17,34,2.8"), GOLD, line=1.6, depth=1)


def boot(flesh: Flesh) -> None:
    pen = flesh.pen
    leg = flesh.body(limb("0,-42,16 -4,-24,18 -12,-4,12 -14,14,11"))
    plaster(pen.at(-2, -24, 0.85, 25))
    sock = pen.form(box(-40, -7, 20, 20), WHITE, line=1.6, depth=0, inside=leg)
    pen.line("-30,-2 0,-2", 3, CHERRY, inside=sock)
    hobnail(pen)


def hobnail(pen: Pen) -> None:
    leather = blob("-30,5! 2,5! 5,16 22,13 38,19 41,36! -31,36! -32,22")
    upper = pen.form(leather, WOOD, melt=1.4, depth=3.4, gloss=True)
    pen.form(oval(38, 27, 16, 20), lighter(WOOD, 0.3), line=1.2, depth=0, inside=upper)
    pen.form(box(-33, 35, 43, 41, 3) + box(-32, 36, -12, 44, 2), BARK, line=1.8, depth=1)
    pen.line("-8,11 2,13 | -7,17 4,18 | -3,23 8,21", 2.2, CREAM)
    pen.form(box(-32, 3, 4, 9, 3), lighter(WOOD, 0.3), line=1.6, depth=0)


def chicken_foot(pen: Pen) -> None:
    toes = limb("22,33,3 39,32,2.4") + limb("22,33,3 34,42,2.4") + limb("22,33,3 17,42,2.4")
    shank = limb("17,-4,4 15,14,3.2 22,33,3") + oval(15, 15, 4.6)
    pen.form(shank + toes, ORANGE, melt=0.7, line=1.9, depth=1.4)
    pen.line("15,22 20,21 | 17,27 22,26", 1.1)


def chicken_legs(flesh: Flesh) -> None:
    pen = flesh.pen
    chicken_foot(pen)
    chicken_foot(pen.at(0, -2, turn=6, flip=True))
    flesh.body(fluff(0, -22, 27, 12, 11, 7.5) + paired(limb("17,-16,13 17,-1,7")), melt=0.9)
    bow(pen.at(16, 12, 0.72, -8), TEAL)


def leathery_wing(pen: Pen, color: str) -> None:
    sail = blob("-32,4! -8,-32! 20,-38 45,-22! 35,-10 42,10! 26,13 21,35! 6,27 -10,41! -18,24")
    pen.form(sail, darker(color, 0.42), melt=0.5, depth=3)
    for rib in ("20,-16,2.2 41,9,1.2", "11,0,2.2 20,33,1.2", "-5,4,2.2 -10,38,1.2"):
        pen.form(limb(f"-6,-29,3 {rib}"), color, line=1.3, depth=0)


def bat_wing(flesh: Flesh) -> None:
    pen = flesh.pen
    leathery_wing(pen, flesh.skin.color)
    flesh.body(limb("-42,0,15 -25,-8,13 -8,-29,9") + limb("-8,-30,8 20,-36,4.6 43,-23,2.2"), melt=1.6)
    patch(pen.at(22, 1, 0.85, 20), CREAM)


def dusty_wing(pen: Pen, color: str, nibbled: bool) -> None:
    """One piece, so that it counts as one, and with no eye spots, which would count as eyes."""
    outline = blob("4,-8! 15,-27 32,-39 43,-38 44,-22 39,-7 34,0! 39,9 39,23 29,29 17,22 4,8!")
    wing = pen.form(outline, CREAM, cut=fluff(45, -20, 2, 4, 4, 3.2) if nibbled else None, melt=0.5, depth=0)
    panel = blob(
        "2,-8! 14,-25 25,-33! 32,-30 32,-24! 35,-17 30,-11! 30,-4 26,0! 31,6 30,11! 31,18 22,23! 2,8!"
    )
    pen.form(panel, lighter(color, 0.12), line=1.2, depth=2.4, inside=wing)
    pen.line("6,-5 18,-16 31,-24 | 6,-3 18,-8 30,-11 | 6,0 26,0 | 6,3 18,8 30,11", 1.4, darker(color, 0.7))
    spots = ((38, -33, 2.6), (36, -9, 1.6), (35, 11, 1.8), (32, 24, 2))
    pen.fill([dot for spot in spots for dot in oval(*spot)], darker(color, 0.3))


def moth_wings(flesh: Flesh) -> None:
    pen = flesh.pen
    flesh.body(oval(0, 28, 20, 16))
    dusty_wing(pen, flesh.skin.color, nibbled=True)
    dusty_wing(pen.at(flip=True), flesh.skin.color, nibbled=False)
    for side in pen.both_sides():
        side.form(limb("1,-14,1 4,-28,0.9 10,-39,0.9 15,-40,1.6"), CREAM, line=1.2, depth=0)
    moth = pen.form(blob("0,-19! 6,-4 5,10 0,24! -5,10 -6,-4"), PLUM, line=1.6, depth=0)
    pen.line("-7,-6 7,-6 | -7,2 7,2 | -7,10 7,10", 2.6, GOLD, inside=moth)


def curly_tail(flesh: Flesh) -> None:
    """A thin corkscrew, drawn in two runs so that it crosses over itself and daylight shows in the loop."""
    pen = flesh.pen
    top = "21,-12,5.2 17,-31,5 1,-37,4.8 -12,-26,4.8"
    flesh.body(limb(f"-44,0,15.5 -28,7,12 -10,11,7.6 9,4,5.8 {top}"), melt=1.6)
    over = pen.region(box(-30, -24, 50, 50), cut=box(8, -50, 30, 8))
    pen.form(
        limb(f"{top} -10,-6,4.6 -1,19,4.4 14,35,4.2 30,33,3.8 35,19,3.4"), flesh.skin, depth=1.6, inside=over
    )
    tuft(pen.at(35, 16, 1.05, -2))
    bow(pen.at(35, 21, 0.7, 8), TEAL)


def spiked_tail(flesh: Flesh) -> None:
    pen = flesh.pen
    for x, y, scale, turn in ((-29, -12, 1.05, -12), (-10, -8, 1.15, -2), (9, 3, 1.08, 2)):
        horn(pen.at(x, y, scale, turn))
    tail = flesh.body(limb("-42,0,15 -22,7,21 4,20,18 28,23,10 37,5,5.6 35,-12,4"))
    pen.form(limb("-30,31,6 2,40,9 32,33,7 45,12,4"), CREAM, line=1.2, depth=0, inside=tail)
    tuft(pen.at(35, -12, 0.95, -4))


def squiggles(flesh: Flesh) -> None:
    pen = flesh.pen
    arms = (
        ("-10,-22,11 -27,-6,8.5 -26,14,7 -31,29,5 -41,25,3.2 -40,16,2.2", -1),
        ("0,-18,11 2,4,8.5 -4,22,7 0,38,5 11,38,3.2 12,30,2.2", -1),
        ("10,-22,11 24,-8,8.5 24,10,7 33,20,5 41,12,3.2 38,4,2.2", 1),
    )
    lollipop(pen.at(37, -20, 0.92, -2))
    flesh.body(oval(0, -25, 24, 15) + [part for path, _ in arms for part in limb(path)], melt=0.9)
    for path, side in arms:
        suckers(pen, path, side)
