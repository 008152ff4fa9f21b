"""Tentacles: magenta, boneless and curly. Every part ends in a curl lined with suckers."""

from render.kit.features import cheeks, fang, suckers
from render.kit.ink import Pen, Region
from render.kit.palette import CHERRY, CREAM, GOLD, INK, ORANGE, SKY, TEAL, WHITE, darker, lighter
from render.kit.shapes import Shape, blob, box, fluff, limb, oval, star
from render.monster.parts.kinds.design import Appearance, Design, gaze, smile

SKIN = "#dd5fd6"
FAR_SKIN = darker(SKIN, 0.25)


def _freckles(pen: Pen, body: Region, *spots: tuple[float, float, float]) -> None:
    pen.fill([outline for spot in spots for outline in oval(*spot)], lighter(SKIN, 0.5), inside=body)


def _tentacle(pen: Pen, path: str, side: int, color: str = SKIN, start: float = 0.2) -> Region:
    body = pen.form(limb(path), color, melt=0.4, depth=2.8, gloss=True)
    suckers(pen, path, side, start=start)
    return body


def _bubble(pen: Pen, size: float) -> None:
    pen.form(oval(0, 0, size), lighter(SKY, 0.4), line=1.2, depth=0)
    pen.upright().fill(oval(-size * 0.3, -size * 0.35, size * 0.3), WHITE)


def _paper_boat(pen: Pen) -> None:
    pen.form(blob("-11,-6! 0,-22! 11,-6!"), WHITE, melt=0.4, line=1.7, depth=1.4)
    hull = pen.form(blob("-21,-11! 0,-6! 21,-11! 13,3! -13,3!"), WHITE, melt=0.4, line=1.7, depth=1.4)
    pen.line("-20,-4 0,-1 20,-4", 2.6, TEAL, inside=hull)


def _pirate_hat(pen: Pen) -> None:
    brim = blob("-27,-4! -15,-9 -9,-19 0,-21 9,-19 15,-9 27,-4! 18,5 0,3 -18,5")
    pen.form(brim, "#3a3160", melt=0.6, line=1.7, depth=1.6)
    pen.line("-6,-4 6,-14 | -6,-14 6,-4", 3, WHITE)


def _shell(pen: Pen) -> None:
    shell = pen.form(fluff(0, -9, 12, 7, 9, 5) + box(-7, -2, 7, 5, 2), CREAM, line=1.7, depth=1.6)
    pen.line("0,3 0,-20 | -2,3 -11,-15 | 2,3 11,-15", 1.4, ORANGE, inside=shell)


def head(pen: Pen, look: Appearance) -> None:
    pen = pen.at(0, -42)
    whisker = "18,18,11 36,28,8.5 52,22,6.4 56,7,4.6 48,1,3.2 44,7,2.2"
    beard = "10,26,9 20,39,7 32,45,5 40,41,3.4 37,36,2.2"
    shape: Shape = blob("0,-46 29,-37 40,-10 32,16 24,34 0,40 -24,34 -32,16 -40,-10 -29,-37")
    for side in pen.both_sides():
        _tentacle(side, whisker, 1, start=0.15)
        _tentacle(side, beard, 1, FAR_SKIN, start=0.3)
    dome = pen.form(shape, SKIN, depth=4.6, gloss=True)
    _freckles(pen, dome, (24, -28, 5), (33, -16, 3.2), (15, -37, 2.8), (-29, -19, 3.4), (-21, -28, 2.2))
    gaze(pen.at(0, -19), look.mood, 9, -0.1 - 0.5j, TEAL, FAR_SKIN)
    gaze(pen.at(-16, 1), look.mood, 11.5, 0.5 + 0.1j, TEAL, FAR_SKIN)
    gaze(pen.at(16, 1), look.mood, 11.5, -0.5 + 0.1j, TEAL, FAR_SKIN)
    cheeks(pen.at(0, 18), 23, 4.6)
    if smile(pen.at(0, 20), look.mood, 14, 13):
        fang(pen.at(-6, 22, 0.42))
        fang(pen.at(6, 22, 0.42))
    (_paper_boat, _pirate_hat, _shell)[look.outfit](pen.at(-13, -45, turn=-17))
    _bubble(pen.at(39, -39), 3.6)
    _bubble(pen.at(33, -53), 5.6)


def _duck(pen: Pen) -> None:
    pen.form(oval(11, -12, 5, 2.6, 8), ORANGE, line=1.4, depth=0)
    pen.form(
        blob("-13,-9! -5,-6 7,-6 9,1 0,5 -10,2") + oval(3, -13, 6.4), GOLD, melt=0.6, line=1.7, depth=1.5
    )
    pen.fill(oval(4.6, -14.4, 1.3), INK)
    pen.line("-6,-2 -2,1 2,-2", 1.2)


def _fish(pen: Pen) -> None:
    pen.form(oval(2, -6, 11, 8) + blob("-6,-6! -17,-15! -15,-6 -17,3!"), TEAL, melt=0.6, line=1.7, depth=1.5)
    pen.fill(oval(7, -8, 2.8), WHITE)
    pen.fill(oval(7.6, -8, 1.4), INK)
    _bubble(pen.at(14, -21), 2.8)


def arm(pen: Pen, look: Appearance) -> None:
    _tentacle(pen, "4,2,9 24,14,8 42,28,6.4 58,28,4.6 62,19,3.2 56,16,2.2", 1, FAR_SKIN, start=0.3)
    path = (
        "0,0,12 24,-4,12.5 50,3,11.5 76,-2,10 89,-22,8.4 80,-41,6.6 63,-41,5 58,-28,3.8 66,-22,2.8 71,-27,2"
    )
    body = _tentacle(pen, path, 1, start=0.12)
    _freckles(pen, body, (16, -9, 2.8), (27, -10, 2), (44, -4, 2.6), (57, -2, 1.8))
    (_duck, _fish)[look.outfit](pen.at(31, -22, 0.95, 6))


def _starfish(pen: Pen) -> None:
    pen.form(star(0, 0, 11, 5.4), ORANGE, melt=0.7, line=1.4, depth=1)
    pen.fill(oval(-1.7, -0.6, 0.8) + oval(1.7, -0.6, 0.8), INK)
    pen.fill(oval(0, 2, 1.2, 0.8), CHERRY)


def _boot(pen: Pen, color: str) -> None:
    """Without a shoe, a tentacle leg is hard to tell from a tentacle arm."""
    boot = pen.form(
        blob("-8,-22! 8,-22! 8,-12 19,-9 21,0! -9,0!"), color, melt=0.9, line=1.8, depth=1.8, gloss=True
    )
    pen.form(box(-12, -3.4, 24, 2), ORANGE, line=1, depth=0, inside=boot)
    pen.form(box(-10, -25, 10, -19, 2.5), WHITE, line=1.5, depth=0)


def leg(pen: Pen, look: Appearance) -> None:
    _tentacle(pen, "2,8,9 18,22,8 36,29,6 48,21,4.4 45,12,3 39,14,2", 1, FAR_SKIN, start=0.3)
    pen.form(limb("-1,10,9 -6,34,7.5 -4,56,6"), FAR_SKIN, depth=2.4)
    _boot(pen.at(-4, 76), (GOLD, TEAL)[look.outfit])
    path = "0,0,12.5 8,22,13 20,45,11.5 36,64,9.4 56,66,7.4 65,53,5.4 58,43,3.8 49,47,2.8 52,53,2"
    body = _tentacle(pen, path, 1, start=0.14)
    _freckles(pen, body, (22, 38, 2.6), (28, 48, 2), (36, 58, 1.8))
    _starfish(pen.at(13, 22, 0.95, 15))


DESIGN = Design("#ef8be8", head, arm, leg)
