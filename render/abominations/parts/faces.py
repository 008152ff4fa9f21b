"""The designs with one end that belong on a face."""

from render.abominations.parts.flesh import Flesh
from render.kit.features import cheeks, eye, fang, grin, horn, nose, tooth
from render.kit.ink import Pen
from render.kit.palette import (
    BARK,
    BLUSH,
    CHERRY,
    CREAM,
    GOLD,
    LEAF,
    MOUTH,
    ORANGE,
    PLUM,
    ROSE,
    SKY,
    WHITE,
    darker,
    lighter,
)
from render.kit.props import bow, daisy, hoop, plaster
from render.kit.shapes import blob, box, fluff, limb, oval, paired


def cyclops(flesh: Flesh) -> None:
    pen = flesh.pen
    flesh.body(blob("0,-27 23,-20 34,0 40,18 27,34 0,38 -27,34 -40,18 -34,0 -23,-20"))
    horn(pen.at(3, -24, 0.8, 6))
    cheeks(pen.at(0, 11), 28, 6)
    eye(pen.at(0, -4), 15, 0.3 + 0.1j)
    mouth = grin(pen.at(0, 18), 20, 13)
    for x in (-8, 8):
        tooth(pen.at(x, 17), 8, 8, mouth)
    bow(pen.at(0, 39, 0.85, -5), PLUM)


def long_ear(flesh: Flesh, path: str, lining: str) -> None:
    flesh.pen.form(limb(path), flesh.skin, depth=2)
    flesh.pen.fill(limb(lining), lighter(ROSE, 0.25))


def bunny(flesh: Flesh) -> None:
    pen = flesh.pen
    long_ear(flesh, "-13,0,6 -20,-22,10 -22,-38,6.5", "-16,-11,2 -20,-23,5 -22,-36,2.8")
    long_ear(flesh, "12,0,6 15,-20,8.5 20,-33,7.5", "13.5,-11,2 15,-21,4 18,-29,3")
    flesh.body(blob("0,-11 22,-6 33,12 36,26 22,38 0,40 -22,38 -36,26 -33,12 -22,-6"), melt=1.4)
    pen.form(limb("21,-34,7 32,-31,7.5 39,-19,4"), flesh.skin, depth=2)
    eye(pen.at(-13, 7), 9.5, 0.5 + 0.2j)
    eye(pen.at(13, 8), 8, -0.5 - 0.1j)
    cheeks(pen.at(0, 22), 26)
    for x in (-4.3, 4.3):
        tooth(pen.at(x, 29), 7, 12)
    pen.form(paired(oval(7.5, 25, 9, 6)), CREAM, line=1.5, depth=1.2)
    pen.line("0,22 0,29", 1.4)
    nose(pen.at(0, 18.5, 0.52))


def snout(pen: Pen) -> None:
    pen.form(blob("0,3 15,5 21,15 14,24 0,24 -14,24 -21,15 -15,5"), ROSE, depth=2.6, gloss=True)
    pen.fill(paired(oval(9, 15, 3.2, 4.4, 20)), MOUTH)


def bull(flesh: Flesh) -> None:
    pen = flesh.pen
    for side in pen.both_sides():
        horn(side.at(21, -15, 1.08, 48, flip=True))
    flesh.body(blob("0,-28 22,-23 29,-2 32,20 20,36 -20,36 -32,20 -29,-2 -22,-23"))
    pen.form(fluff(0, -27, 9, 3, 7, 4.6), BARK, line=1.7, depth=1.6)
    for side in pen.both_sides():
        eye(side.at(12, -7, turn=-16), 8.6, -0.3 + 0.3j, lid=darker(flesh.skin.color, 0.15), droop=0.3)
    cheeks(pen.at(0, 4), 24, 4.4)
    pen.line("-11,30 0,34 13,29", 2)
    hoop(pen.at(0, 26), 7)
    snout(pen)
    pen.line("12,30 25,31 35,25", 2, darker(LEAF))
    daisy(pen.at(37, 23, 0.9))


def twins(flesh: Flesh) -> None:
    pen = flesh.pen
    flesh.body(limb("0,42,15 -12,20,10 -21,0,9") + limb("2,42,14 15,28,10 24,10,9"))
    happy, cross = pen.at(-22, -15, turn=-10), pen.at(23, 4, turn=10)
    happy.form(oval(0, 0, 22, 23), flesh.skin, depth=4, gloss=True)
    eye(happy.at(0, -5), 10, 0.6 + 0.2j)
    cheeks(happy.at(0, 8), 15, 4)
    grin(happy.at(0, 11), 8, 7)
    bow(happy.at(6, -23, 0.8, 18))
    cross.form(oval(0, 0, 21, 21), flesh.skin, depth=4, gloss=True)
    eye(cross.at(0, -3), 9.5, -0.7 + 0.3j, lid=darker(flesh.skin.color, 0.15), droop=0.38)
    cheeks(cross.at(0, 8), 14, 4)
    cross.line("-6,14 0,11.5 6,14", 2.4)
    crown = cross.form(box(-10, -36, 10, -18, 3), PLUM, line=1.7, depth=2)
    cross.fill(box(-11, -25, 11, -21), GOLD, inside=crown)
    cross.form(limb("-15,-19,1.8 0,-19,2.2 15,-19,1.8"), PLUM, line=1.7, depth=0)


def eye_stalks(flesh: Flesh) -> None:
    pen = flesh.pen
    stalks = limb("-8,32,9 -24,16,5.5 -30,-4,5") + limb("0,30,9 -3,6,6 5,-10,5 2,-26,5")
    flesh.body(oval(0, 31, 24, 13) + stalks + limb("8,32,9 25,24,5.5 31,6,5"))
    eye(pen.at(-30, -7, turn=-12), 12.5, -0.3 + 0.5j, lid=flesh.skin.color, droop=0.45)
    eye(pen.at(2, -29), 14.5, 0.2 - 0.2j, ORANGE)
    eye(pen.at(31, 3), 11, -0.6 - 0.4j)
    bow(pen.at(-1, 5, 0.7, -12), CHERRY)


def hooter(flesh: Flesh) -> None:
    """Seen from the side, because two nostrils turned upside down are a pair of eyes."""
    pen = flesh.pen
    bridge = blob("-16,-42! 16,-42! 18,-27 27,-9 41,9 41,24 26,31 8,27 -12,22 -19,0")
    bulk = flesh.body(bridge, melt=1.3)
    pen.fill(oval(31, 16, 15, 17), BLUSH, 0.85, inside=bulk, blur=3.5)
    pen.form(blob("-14,29 -6,19 10,20 15,28 2,30"), MOUTH, line=1.2, depth=0)
    pen.form(blob("0,6 -12,-3 -27,3 -32,17 -24,29 -13,28 -6,19 5,17"), flesh.skin, depth=2.6, gloss=True)
    pen.at(31, 10).upright().fill(oval(0, 0, 5, 3, -35), WHITE, 0.75)


def honker(flesh: Flesh) -> None:
    hooter(flesh)
    flesh.pen.form(blob("5,29! 10,39 5,44 0,39"), SKY, line=1.6, depth=1.4, gloss=True)
    plaster(flesh.pen.at(4, -21, 1.15, -16))


def chomper(flesh: Flesh) -> None:
    pen = flesh.pen
    gullet = pen.form(blob("-20,2 -4,-26 38,-28 39,2 38,30 0,32"), MOUTH, depth=0)
    pen.fill(oval(-10, 10, 14, 8, 25), BLUSH, inside=gullet)
    for x, y, turn in ((-1, -14, -24), (16, -21, -12), (33, -24, -2), (12, 23, 190), (30, 26, 180)):
        fang(pen.at(x, y, 1.22, turn))
    flesh.body(blob("-39,0 -30,-29 0,-43 32,-42 42,-31 12,-25 -18,2! 8,26 40,31 30,42 0,42 -28,30"), melt=1.2)
    pen.form(
        limb("40,-31,3.4 14,-26,3.4 -8,-14,3 -18,3,3 -7,19,3 12,27,3.4 39,31,3.4"),
        ROSE,
        line=1.7,
        depth=1.5,
    )
