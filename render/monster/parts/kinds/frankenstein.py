"""Frankenstein: green, square and heavy. Every part has stitches, a bolt and a ragged dark edge."""

from render.kit.features import cheeks, nail, tooth
from render.kit.ink import Pen
from render.kit.palette import CHERRY, GOLD, INK, ORANGE, STEEL, WHITE, darker, lighter
from render.kit.props import bow, daisy, patch, plaster, scar
from render.kit.shapes import blob, box, limb, oval
from render.monster.parts.kinds.design import Appearance, Design, gaze, smile

SKIN = "#86d650"
SPARE_SKIN = "#3fbd84"
CLOTH = "#48447e"
HAIR = "#3a3160"
FLASH = "2,-10! -7,2! -1,2! -3,10! 7,-3! 1,-3! 5,-10!"


def bolt(pen: Pen) -> None:
    """Sticks out to the right of (0, 0)."""
    pen.form(box(-4, -4, 12, 4), darker(STEEL, 0.15), line=1.7, depth=0)
    pen.line("4,-4 5.5,4 | 7.5,-4 9,4", 1.1)
    nut = pen.form(box(11, -9.5, 19.5, 9.5, 2.4), STEEL, line=1.8, depth=1.5)
    pen.line("10,-3.4 21,-3.4 | 10,3.4 21,3.4", 1.1, INK, 0.55, nut)


def _hair(pen: Pen) -> None:
    top = "-38,-46! -24,-48! -21,-56! -13,-49! -6,-58! -1,-49! 39,-50!"
    fringe = "38,-17! 30,-29! 24,-23! 16,-32! 8,-25! -1,-33! -10,-26! -19,-33! -27,-24! -31,-29! -37,-16!"
    hair = pen.form(blob(f"{top} {fringe}"), HAIR, melt=0.6, depth=2.6)
    pen.fill(blob("17,-52! 27,-52! 20,-42! 26,-41! 9,-24! 15,-37! 9,-38!"), WHITE, inside=hair)
    pen.line("-30,-42 -29,-36 | -22,-43 -21,-38 | -7,-44 -8,-37", 1.6, lighter(HAIR, 0.35))


def _spark(pen: Pen) -> None:
    pen.at(53, -12, 1, 15).form(blob(FLASH), GOLD, line=1.4, depth=0)


def _party_hat(pen: Pen) -> None:
    pen = pen.at(-25, -45, turn=-24)
    cone = pen.form(blob("-12,0! 0,-24! 12,0! 0,3"), GOLD, melt=0.5, line=1.7, depth=1.5)
    pen.line("-12,-2 12,-9 | -10,-11 10,-17", 3.4, CHERRY, inside=cone)
    pen.form(oval(0, -24, 3.8), WHITE, line=1.4, depth=0)


def _flower(pen: Pen) -> None:
    daisy(pen.at(-33, -43, 1.5))


def head(pen: Pen, look: Appearance) -> None:
    pen = pen.at(0, -40, turn=-3)
    for side in pen.both_sides():
        bolt(side.at(37, 14))
    outline = blob("-33,-42! 33,-42! 34,-10 41,14 37,35 0,42 -37,35 -41,14 -34,-10")
    face = pen.form(outline, SKIN, melt=1.5, depth=4.4, gloss=True)
    pen.fill(blob("4,-45! 45,-45! 45,9! 22,10 7,-2 3,-22"), SPARE_SKIN, 0.85, inside=face)
    scar(pen, "3,-27 3.5,-15 8,0 22,10 38,9", reach=2.8)
    gaze(pen.at(-15, -5), look.mood, 13, 0.4 + 0.15j, ORANGE, SKIN)
    gaze(pen.at(20, -5), look.mood, 9, -0.4 + 0.2j, ORANGE, SKIN)
    pen.line("-28,-19 -17,-23.5 -6,-20 | 12,-17.5 20,-19.5 29,-16", 4.2, HAIR)
    cheeks(pen.at(0, 17), 31, 5)
    if mouth := smile(pen.at(0, 20, turn=-3), look.mood, 22, 15):
        tooth(pen.at(-6, 19), 8, 7, mouth)
        tooth(pen.at(13, 32, turn=170), 7, 9, mouth)
    pen.form(box(-6, 4, 6, 14, 4.6), darker(SKIN, 0.1), line=1.7, depth=1.4)
    _hair(pen)
    (_spark, _party_hat, _flower)[look.outfit](pen)


def _hand(pen: Pen) -> None:
    fingers = (
        "-9,2,7 -19,-3,6 -25,-11,5.6",
        "-7,-8,6 -9,-19,5.8 -10,-28,5.6",
        "3,-8,6 5,-20,5.8 6,-30,5.6",
        "11,-3,6 17,-13,5.6 20,-21,5.2",
    )
    shape = box(-16, -13, 17, 15, 11) + [outline for finger in fingers for outline in limb(finger)]
    pen.form(shape, SKIN, melt=0.7, depth=3.2, gloss=True)
    for finger in fingers:
        nail(pen, finger, lighter(CLOTH, 0.3))
    scar(pen, "-7,5 1,1 11,3", reach=2.8)


def _watch(pen: Pen) -> None:
    pen.form(box(-14, -4, 14, 4, 2), CHERRY, line=1.6, depth=1.2)
    pen.form(oval(0, 0, 7.4), WHITE, line=1.7, depth=0)
    pen.line("0,0 -4.6,-1 | 0,0 1,-4", 1.5)


def arm(pen: Pen, look: Appearance) -> None:
    bolt(pen.at(43, 15, 0.8, 70))
    pen.form(limb("10,2,10 38,7,11.5 56,-2,13.5 64,-12,13"), SPARE_SKIN, depth=3.2, gloss=True)
    _hand(pen.at(70, -22, 1.02, 24))
    if look.outfit:
        _watch(pen.at(50, 2, turn=58))
    else:
        scar(pen, "42,-6 46,4 52,13", reach=3.2)
    cuff = "33,-10! 28,-4! 36,1! 28,6! 35,13! 27,15! 29,22!"
    pen.form(blob(f"-9,0 -3,-12 14,-12 {cuff} 10,16 -4,11"), CLOTH, melt=0.5, depth=2.8)
    patch(pen.at(16, 2, 0.9, 10), ORANGE)


def _boot(pen: Pen) -> None:
    """Burst at the toe, so that the leg shows enough green to be known on a phone."""
    pen.form(oval(33, 59, 13, 8), SKIN, line=1.8, depth=1.5)
    for x, y, size in ((41, 50, 8), (48, 57.5, 5.2), (47.5, 63.5, 4.4)):
        pen.form(oval(x, y, size), SKIN, line=1.7, depth=1.5)
    pen.form(blob("38,44.5! 43,43 47.5,47.5! 43.5,51! 39,48"), lighter(CLOTH, 0.3), line=0.9, depth=0)
    upper = blob("-11,49! 19,49! 32,48! 27,54! 33,58! 28,62! 34,68! -12,68!")
    pen.form(upper, CLOTH, melt=0.6, depth=2.4)
    pen.line("10,53 20,60 | 10,60 20,53", 2.2, GOLD)
    sole = pen.form(box(-14, 66, 52, 76, 3.4), HAIR, depth=1.5)
    pen.line(" | ".join(f"{x},72 {x},78" for x in range(-5, 50, 9)), 2.4, lighter(CLOTH, 0.3), inside=sole)


def leg(pen: Pen, look: Appearance) -> None:
    bolt(pen.at(16, 32, 0.7, -14))
    pen.form(limb("1,8,11 5,31,13.5 4,50,12"), SKIN, depth=3, gloss=True)
    scar(pen, "-8,37 4,39 17,36", reach=3)
    _boot(pen)
    hem = "20,19! 14,16! 11,24! 5,18! -1,26! -5,19! -12,25!"
    pen.form(blob(f"0,-10 13,-4 {hem} -13,0"), CLOTH, melt=0.5, depth=2.8)
    if look.outfit:
        bow(pen.at(14, 49, 0.8, 8), GOLD)
    else:
        plaster(pen.at(-1, 58, 0.6, -35))


DESIGN = Design(SKIN, head, arm, leg)
