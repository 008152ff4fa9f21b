"""The sixteen designs with two ends or more."""

from render.abominations.parts.flesh import Flesh
from render.abominations.parts.senses import ear, snout
from render.kit.features import (
    cheeks,
    concertina,
    eye,
    feathered_wing,
    grin,
    horn,
    nail,
    shoe,
    suckers,
    tooth,
    tuft,
)
from render.kit.palette import (
    BARK,
    CHERRY,
    CREAM,
    GOLD,
    INK,
    ORANGE,
    PLUM,
    ROSE,
    SKY,
    TEAL,
    WHITE,
    darker,
    lighter,
)
from render.kit.props import bow, patch, plaster
from render.kit.shapes import Shape, blob, box, limb, oval, paired


def peeping_neck(flesh: Flesh) -> None:
    pen = flesh.pen
    flesh.body(box(-31, -36, 31, 36, 14))
    eye(pen.at(-11, -15), 14, -0.8 + 0.1j)
    eye(pen.at(11, 17), 13, 0.8 + 0.2j, ORANGE, lid=darker(flesh.skin.color, 0.15))
    plaster(pen.at(18, -17, 0.75, 60))


def centipede(flesh: Flesh) -> None:
    pen = flesh.pen
    for x, kick, color in ((-33, -3, CHERRY), (-13, -1, GOLD), (8, 1, TEAL), (28, 2, WHITE)):
        pen.form(limb(f"{x},0,5 {x + 3},16,3.6 {x + kick},31,3.2"), flesh.skin.color, line=1.9, depth=1.4)
        shoe(pen.at(x + kick, 32, 1, -3 * kick), color)
    humps = oval(-28, -5, 14, 21) + oval(-10, -13, 15, 24) + oval(10, -13, 15, 24) + oval(28, -5, 14, 21)
    back = flesh.body(humps, melt=1)
    pen.line("-22,-26 -17,-8 -19,11 | 0,-32 2,-10 0,8 | 22,-26 19,-8 20,11", 1.8, inside=back)


def flapper(flesh: Flesh) -> None:
    pen = flesh.pen
    for side in pen.both_sides():
        feathered_wing(side.at(15, 2, 0.94))
    flesh.body(box(-21, -38, 21, 38, 12))
    bow(pen.at(0, -16, 1.2), TEAL)
    patch(pen.at(2, 16, 1.1, 12), CREAM)


def grinning_gut(flesh: Flesh) -> None:
    pen = flesh.pen
    flesh.body(blob("0,-38 22,-30 37,-6 42,16 28,35 0,39 -28,35 -42,16 -37,-6 -22,-30"))
    mouth = grin(pen.at(0, 6), 30, 22)
    for x, y, length in ((-18, 3, 10), (-6, 5, 11), (6, 5, 12), (18, 3, 9)):
        tooth(pen.at(x, y, turn=-x / 4), 9.6, length, mouth)
    pen.line("-35,3 -32,-1 -27,-2 | 35,3 32,-1 27,-2", 1.8)
    snout(pen.at(0, -16, 0.75))


def eavesdropper(flesh: Flesh) -> None:
    pen = flesh.pen
    for side in pen.both_sides():
        ear(side.at(15, 4, 0.88), flesh.skin)
    flesh.body(limb("0,-40,15 0,0,16 0,40,15"))
    patch(pen.at(0, 2, 1.1, 12), CREAM)


def _bend(flesh: Flesh, extra: Shape, x: float = 12, y: float = -4) -> None:
    """The body of a bend with ends south and east."""
    flesh.body(
        limb("0,42,15 0,22,14 8,4,17") + oval(x, y, 25, 21, -15) + limb("18,-2,17 40,0,15") + extra, melt=1.5
    )
    concertina(flesh.pen.at(0, 25))


def elbow(flesh: Flesh) -> None:
    _bend(flesh, oval(-5, -6, 17))
    horn(flesh.pen.at(-13, -16, 1.15, -48))
    patch(flesh.pen.at(16, -7, 1.1, 14), CREAM)


def knee(flesh: Flesh) -> None:
    """The bend is mirrored top to bottom, so that the leg hangs down."""
    pen = flesh.pen
    leg = limb("6,-1,13 -14,4,9.5 -33,6,8") + limb("-33,6,8 -30,-7,6.4 -24,-21,5.4")
    _bend(Flesh(pen.at(turn=180, flip=True), flesh.skin, "SE"), leg, 19, 0)
    foot = pen.at(-24, 21, turn=-10)
    foot.form(box(-7.5, -5, 7.5, 4, 2), WHITE, line=1.6, depth=0)
    foot.line("-6.5,-1.5 6.5,-1.5", 2, CHERRY)
    shoe(foot.at(-0.5, 4, 1.65, flip=True), TEAL)
    plaster(pen.at(-32, -5, 0.62, -40))


def nosy_corner(flesh: Flesh) -> None:
    _bend(flesh, box(-40, -40, 34, 12, 18))
    snout(flesh.pen.at(-21, -8, 0.85).upright())
    snout(flesh.pen.at(11, -24, 0.8).upright(), lighter(ORANGE, 0.3))


def noodle(flesh: Flesh) -> None:
    path = "4,-4,13 -18,-2,10 -34,-14,8 -31,-33,6.4 -14,-39,5 -6,-31,3.4 -14,-26,2.2"
    _bend(flesh, limb(path), 15, -1)
    suckers(flesh.pen, path, -1, start=0.12)


def wagger(flesh: Flesh) -> None:
    _bend(flesh, limb("2,-2,12 -18,2,7 -31,-6,5 -30,-20,4"))
    tuft(flesh.pen.at(-30, -19, 1.08, 12))
    flesh.pen.line("-10,-42 -6,-36 -7,-30 | -2,-44 2,-37 1,-31 | -43,-4 -41,5 -35,11", 1.7)


def shoulders(flesh: Flesh) -> None:
    pen = flesh.pen
    flesh.body(limb("-40,0,15 -24,5,18 0,12,20 24,5,18 40,0,15") + oval(0, 24, 23, 17))
    bow(pen.at(0, 16, 1.4), GOLD)
    pen.line("0,-38 -2,-43 -7,-44 | 2,-38 4,-43 9,-44", 2)
    pen.form(oval(0, -17, 23, 22), flesh.skin, depth=3.6, gloss=True)
    eye(pen.at(0, -22), 10, 0.1 + 0.3j)
    cheeks(pen.at(0, -10), 15, 4)
    grin(pen.at(0, -7), 7.5, 7)


def hips(flesh: Flesh) -> None:
    """The tails curl up beside the waist, so that nothing hangs below the belt."""
    pen = flesh.pen
    for side in pen.both_sides():
        side.form(limb("22,-4,4.4 33,-20,3.8 26,-27,3.4 30,-32,3"), flesh.skin.color, line=1.9, depth=1.4)
        tuft(side.at(30, -30, 0.72, 30))
    seat = flesh.body(box(-40, -15, 40, 15) + box(-30, -10, 30, 30, 14) + box(-16, -40, 16, 0))
    pen.form(box(-32, -3, 32, 11, 2), BARK, line=1.6, depth=0, inside=seat)
    pen.form(box(-10, -6, 10, 14, 3), GOLD, cut=box(-5, -1, 5, 9, 1), line=1.5, depth=0)
    pen.line("-1,4 9,4", 2.4, CREAM)


def big_ear(flesh: Flesh) -> None:
    """The ear stays upright however the tile is turned, with a pencil behind it: askew, it is no ear."""
    flesh.body(limb("-40,0,15 0,2,22 40,0,15") + oval(0, 0, 30) + oval(0, 26, 21, 14))
    pen = flesh.pen.upright()
    pencil = pen.at(-6, -24, turn=-16)
    pencil.form(blob("-22,-4! -22,4! -33,0!"), CREAM, line=1.5, depth=0)
    pencil.form(box(-22, -4, 14, 4), GOLD, line=1.5, depth=1)
    pencil.fill(blob("-29,-2! -29,2! -34,0!"), INK)
    ear(pen.at(-14, 6, 1.3), flesh.skin)


def tickler(flesh: Flesh) -> None:
    pen = flesh.pen
    fingers = (
        "-16,0,7 -25,-19,5.8 -33,-31,5.8",
        "-6,0,7 -8,-20,5.8 -13,-37,5.8",
        "6,0,7 10,-20,5.8 8,-38,5.8",
        "16,0,7 26,-18,5.8 29,-32,5.8",
    )
    palm = limb("-40,0,15 0,8,22 40,0,15") + oval(0, 22, 22, 18)
    flesh.body(palm + [part for finger in fingers for part in limb(finger)], melt=0.9)
    for finger in fingers:
        nail(pen, finger)
    pen.form(limb("4,-17,2 10,-16,2 16,-16.5,2"), GOLD, line=1.2, depth=0)
    pen.form(blob("10,-22! 15,-17! 10,-11! 5,-17!"), SKY, line=1.2, depth=0)


def squid_fork(flesh: Flesh) -> None:
    pen = flesh.pen
    arms = (
        ("-9,4,11 -12,24,8 -23,38,6 -37,37,4.2 -39,28,2.8 -32,26,2", -1),
        ("10,4,11 10,24,8 19,38,6 33,38,4.2 39,30,2.8 34,25,2", 1),
    )
    mantle = limb("-40,0,15 0,-6,20 40,0,15") + oval(0, -16, 28, 23)
    flesh.body(mantle + [part for path, _ in arms for part in limb(path)], melt=1)
    for path, side in arms:
        suckers(pen, path, side, start=0.08)
    anchor = "0,-28 0,-6 | -6,-22 6,-22 | -11,-14 -6,-7.5 0,-5.5 6,-7.5 11,-14"
    pen.line(anchor, 7, CREAM)
    pen.line(anchor, 3.2, PLUM)


def watchtower(flesh: Flesh) -> None:
    pen = flesh.pen
    flesh.body(oval(0, 0, 34) + paired(oval(20, -20, 18) + oval(20, 20, 18)), melt=2)
    eye(pen.at(-19, -19), 13, -0.6 - 0.6j)
    eye(pen.at(20, -20), 11, 0.6 - 0.6j, ORANGE)
    eye(pen.at(-20, 20), 11, -0.5 + 0.6j, ROSE, lid=darker(flesh.skin.color, 0.15), droop=0.45)
    eye(pen.at(19, 19), 13.5, 0.6 + 0.5j, SKY)
