"""Face-down parts. They are tucked into the same starry pajamas, the cloth of the card backs."""

from bot.games.monster.cards import Part
from render.kit.features import cheeks
from render.kit.ink import Pen, Region
from render.kit.palette import CREAM, GOLD, INK, MOUTH, WHITE, darker, lighter
from render.kit.shapes import blob, box, dashes, fluff, limb, oval, paired, star, trace
from render.monster.parts.body import PLAIN

FLANNEL = "#8a88f2"
STARLIGHT = "#fff0a8"


def starry(pen: Pen, cloth: Region) -> None:
    spots = (((column + row % 2 / 2) * 19, row * 16) for row in range(-7, 6) for column in range(-4, 6))
    pen.fill(
        [outline for x, y in spots for outline in star(x, y, 3.8, 1.7, turn=x + y)],
        STARLIGHT,
        0.85,
        inside=cloth,
    )


def _cuff(pen: Pen, half: float) -> None:
    band = pen.form(box(-half, -4.5, half, 4.5, 4), lighter(FLANNEL, 0.65), line=1.8, depth=1.4)
    pen.line(" | ".join(f"{x},-3 {x},3" for x in range(-40, 41, 5)), 1.1, FLANNEL, inside=band)


def _face(pen: Pen, hood: Region, awake: bool) -> None:
    pen.form(box(-50, -4, 50, 3), darker(FLANNEL, 0.7), line=0, depth=0, inside=hood)
    pen.form(paired(oval(15, 0, 19, 14, -8)), "#251c52", melt=1.2, line=1.6, depth=0)
    for x in (-15, 15):
        if awake:
            pen.fill(oval(x, 0, 9.5, 10), WHITE)
            pen.fill(oval(x + 3, -1, 4.8), INK)
            pen.fill(oval(x + 1.6, -2.8, 1.6), WHITE)
        else:
            pen.line(f"{x - 10},-2 {x},4 {x + 10},-2", 3.2, STARLIGHT)
            pen.line(f"{x - 6},3 {x - 8},7 | {x},4 {x},9 | {x + 6},3 {x + 8},7", 1.8, STARLIGHT)
    cheeks(pen.at(0, 19), 24, 5)
    if awake:
        pen.line("-9,21 1,26 11,19", 2.6)
    else:
        pen.form(oval(0, 24, 4.6, 5.4), MOUTH, line=1.4, depth=0)


def _head(pen: Pen, awake: bool) -> None:
    hood = pen.form(PLAIN[Part.HEAD], lighter(FLANNEL, 0.2), depth=4.4)
    pen.fill(dashes(trace("-35,-22 -22,-7 0,-3 22,-7 35,-22"), 3.4, 1.3), darker(FLANNEL, 0.7))
    _face(pen.at(0, -39), hood, awake)
    cap = blob("40,-62! 31,-88 4,-106 -32,-108 -60,-92 -68,-66! -54,-78 -38,-83! -40,-62!")
    starry(pen, pen.form(cap, FLANNEL, melt=0.8, depth=3.4))
    pen.line("-38,-83 -30,-87 -22,-87", 1.6)
    pen.form(fluff(-67, -62, 6, 6, 8, 3.4), CREAM, line=1.8, depth=1.4)
    pen.form(limb("-39,-58,6 0,-65,6.5 39,-60,6"), lighter(FLANNEL, 0.7), depth=1.8)


def pajamas(pen: Pen, part: Part, awake: bool) -> None:
    """`awake` says that the player has yet to choose, which everyone may know."""
    if part is Part.HEAD:
        _head(pen, awake)
    else:
        starry(pen, pen.form(PLAIN[part], FLANNEL, depth=3.6))
        _cuff(pen.at(42, 0, turn=78) if part is Part.ARM else pen.at(3, 30, turn=-4), 18)


def crescent(pen: Pen, size: float) -> None:
    pen.form(
        oval(0, 0, size), GOLD, cut=oval(size * 0.55, -size * 0.3, size * 0.82), melt=0.4, line=1.7, depth=1.6
    )
