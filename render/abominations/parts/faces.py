"""The designs with one end that belong on a face."""

from render.abominations.parts.flesh import Flesh
from render.abominations.parts.senses import snout
from render.kit.features import cheeks, eye, fang, grin, horn, tooth
from render.kit.palette import (
    BARK,
    CHERRY,
    CREAM,
    GOLD,
    LEAF,
    ORANGE,
    PLUM,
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
    flesh.pen.form(limb(lining), CREAM, line=1, depth=0)


def bunny(flesh: Flesh) -> None:
    pen = flesh.pen
    long_ear(flesh, "-13,0,6 -20,-22,11 -24,-43,2", "-16,-11,2 -20,-22,5 -23,-36,1")
    long_ear(flesh, "12,0,6 21,-19,11 34,-38,2", "16,-9,2 21,-19,5 30,-32,1")
    flesh.body(blob("0,-11 22,-6 33,12 36,26 22,38 0,40 -22,38 -36,26 -33,12 -22,-6"), melt=1.4)
    eye(pen.at(-13, 7), 9.5, 0.5 + 0.2j)
    eye(pen.at(13, 8), 8, -0.5 - 0.1j)
    cheeks(pen.at(0, 22), 26)
    for x in (-4.3, 4.3):
        tooth(pen.at(x, 29), 7, 12)
    pen.form(paired(oval(7.5, 26, 9, 5)), CREAM, line=1.5, depth=1.2)
    pen.line("0,22 0,29", 1.4)
    snout(pen.at(0, 19, 0.42))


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
    snout(pen.at(0, 14, 1, 0))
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


def honker(flesh: Flesh) -> None:
    """The snout and its mustache stay upright however the tile is turned."""
    flesh.body(box(-38, -38, 38, 38, 24))
    pen = flesh.pen.upright()
    curl = blob("0,13 12,10 25,16 35,15 38,6! 44,17 36,29 18,31 0,23!")
    pen.form(paired(curl), BARK, melt=0.4, line=1.9, depth=2)
    for side in pen.both_sides():
        side.line("9,20 19,24 31,23", 1.3, lighter(BARK, 0.35))
    pen.line("-11,-20 0,-23 11,-20 | -7,-27 0,-29 7,-27", 1.8)
    snout(pen.at(0, 0, 1.2))


def chomper(flesh: Flesh) -> None:
    """The grin stays upright however the tile is turned."""
    flesh.body(box(-41, -38, 41, 38, 22))
    pen = flesh.pen.upright()
    grin(pen.at(0, -12), 33, 39)
    for x, y, turn in ((-19, -9, 6), (0, -7, 0), (19, -9, -6), (-10, 20, 186), (10, 20, 174)):
        fang(pen.at(x, y, 1.1, turn))
    plaster(pen.at(14, -27, 0.8, -10))
