"""The sixteen designs with two ends or more, and the Torso."""

from render.abominations.parts.flesh import Flesh
from render.kit.features import (
    cheeks,
    concertina,
    ear,
    eye,
    feathered_wing,
    grin,
    horn,
    nail,
    nose,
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
    LINEN,
    ORANGE,
    PLUM,
    ROSE,
    SKY,
    TEAL,
    WHITE,
    WOOD,
    darker,
    lighter,
)
from render.kit.props import beads, hoop, patch, plaster, scar
from render.kit.shapes import Shape, blob, box, dashes, heart, limb, oval, paired, trace


def peeping_neck(flesh: Flesh) -> None:
    pen = flesh.pen
    flesh.body(oval(-13, -18, 25, 21) + oval(14, 17, 25, 21), melt=3)
    eye(pen.at(-16, -19), 13, -0.8 + 0.1j)
    eye(pen.at(17, 18), 12, 0.8 + 0.2j, ORANGE, lid=darker(flesh.skin.color, 0.15))
    pen.line("-30,-33 -21,-39 -11,-37", 3.4)
    plaster(pen.at(-3, 7, 0.75, 50))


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
    flesh.body(limb("0,-40,15 0,-16,14 0,16,23 0,38,15"))
    beads(pen, "-14,-25 -10,-8 1,6 11,-8 15,-27")
    pen.form(heart(1, 13, 6), CHERRY, line=1.3, depth=1)


def grinning_gut(flesh: Flesh) -> None:
    pen = flesh.pen
    flesh.body(blob("0,-38 22,-30 37,-6 42,16 28,35 0,39 -28,35 -42,16 -37,-6 -22,-30"))
    mouth = grin(pen.at(0, 6), 30, 22)
    for x, y, length in ((-18, 3, 10), (-6, 5, 11), (6, 5, 12), (18, 3, 9)):
        tooth(pen.at(x, y, turn=-x / 4), 9.6, length, mouth)
    pen.line("-35,3 -32,-1 -27,-2 | 35,3 32,-1 27,-2", 1.8)
    nose(pen.at(0, -14, 1.1))


def eavesdropper(flesh: Flesh) -> None:
    pen = flesh.pen
    hoop(pen.at(27, 27), 7)
    ear(pen.at(16, 0, 1.02), flesh.skin)
    ear(pen.at(-16, -3, 1.02, flip=True), flesh.skin)
    flesh.body(limb("0,-40,15 1,-20,17 0,2,19 -1,22,17 0,40,15"))
    scar(pen, "-5,-14 3,-2 -2,14")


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
    """The noses stay upright however the tile is turned: upside down, each would be a little face."""
    _bend(flesh, oval(-14, -10, 22, 20) + oval(14, -20, 21, 19))
    nose(flesh.pen.at(-22, -12, 1.3).upright())
    nose(flesh.pen.at(18, -22, 1.25).upright(), lighter(ORANGE, 0.3))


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
    pen.form(blob("0,8! 4,14 7,30! 0,38! -7,30! -4,14"), CHERRY, line=1.6, depth=1.4)
    # A round gold collar, because white points under a mouth would be counted as teeth.
    pen.form(paired(oval(9, 6, 9.5, 6, -25)), GOLD, line=1.6, depth=0)
    pen.line("0,-38 -2,-43 -7,-44 | 2,-38 4,-43 9,-44", 2)
    pen.form(oval(0, -17, 23, 22), flesh.skin, depth=3.6, gloss=True)
    eye(pen.at(0, -22), 10, 0.1 + 0.3j)
    cheeks(pen.at(0, -10), 15, 4)
    grin(pen.at(0, -7), 7.5, 7)


def hips(flesh: Flesh) -> None:
    """The tails wriggle, each its own way: as a straight pair they would pass for legs."""
    pen = flesh.pen
    seat = flesh.body(limb("-40,0,15 0,-10,21 40,0,15") + paired(oval(13, 0, 17)) + oval(0, -26, 20, 14))
    pants = pen.form(
        blob("-26,-21! 0,-17 26,-21! 30,2 28,30! -28,30! -30,2"), WHITE, line=1.6, depth=0, inside=seat
    )
    for x, y in ((-20, -5), (-7, -5), (7, -5), (20, -5), (-21, 7), (21, 7)):
        pen.fill(heart(x, y, 4.2, x), CHERRY, inside=pants)
    pen.line("-27,-15 0,-12 27,-15", 1.4, inside=pants)
    tails = (
        (pen, "5,7,3.6 15,14,3.4 13,25,3.2 7,34,3 13,42,2.8 23,40,2.6", (23, 40, 0.9, 58)),
        (pen.at(flip=True), "6,7,3.6 4,19,3.4 10,29,3.2 18,25,3 24,26,2.8", (24, 26, 0.9, 122)),
    )
    for side, path, tip in tails:
        side.form(limb(path), flesh.skin.color, line=1.9, depth=1.4)
        tuft(side.at(*tip))


def big_ear(flesh: Flesh) -> None:
    pen = flesh.pen
    flesh.body(limb("-40,0,15 -20,8,17 0,14,21 20,8,17 40,0,15") + oval(0, 26, 21, 14))
    ear(pen.at(-19, -7, 1.45, -6), flesh.skin)
    hoop(pen.at(-2, 28), 7)
    pen.line("29,-36 32,-30 31,-24 | 36,-41 40,-32 39,-23", 1.7)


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


def torso(flesh: Flesh) -> None:
    pen = flesh.pen
    sack = blob("0,-39 26,-34 38,-12 40,14 29,35 0,40 -29,35 -40,14 -38,-12 -26,-34")
    flesh.body(sack)
    tummy = "0,-6 20,0 26,16 17,30 0,33 -17,30 -26,16 -20,0"
    pen.form(blob(tummy), lighter(LINEN, 0.6), line=0, depth=0)
    pen.fill(dashes(trace(tummy, closed=True), 3.2, 1.5), BARK)
    # A knot for a navel. A button would pass for a bolt or an eye, and the Torso can have neither.
    pen.line("-4,11 0,15 4,19 | 4,11 0,15 -4,19", 2.6, BARK)
    scar(pen, "-26,-22 -16,-16 -6,-20", reach=3)
    pen.form(heart(16, -19, 10.5, 14), WOOD, line=1.7, depth=2)
    pen.form(blob("18,-24! 12,-17! 16,-17! 14,-12! 21,-19.5! 17,-19.5!"), CREAM, line=0, depth=0)
