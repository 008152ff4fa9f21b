"""Mummy: white, round and coming undone. Every part has bandages, a flying loose end and some gold."""

from render.kit.features import cheeks, tooth
from render.kit.ink import Pen, Region
from render.kit.palette import CHERRY, GOLD, TEAL, WOOD, darker
from render.kit.props import bow
from render.kit.shapes import Shape, blob, box, limb, oval, spaced, spine, stroke, sweep, trace
from render.monster.parts.kinds.design import Appearance, Design, gaze, smile

GAUZE = "#fffaea"
OLD_GAUZE = "#f3dfb4"
CREASE = "#8a6a62"
UNDERNEATH = "#4a3563"
TOES = "#b7a6d6"


def _loose_end(pen: Pen, path: str, width: float = 8) -> None:
    """A flat strip with a swallow-tail cut, so that it cannot be taken for a tentacle."""
    points = trace(path)
    tip, way = points[-1], (points[-1] - points[-3]) / abs(points[-1] - points[-3])
    notch = [
        [tip - way * 3, *(tip + way * width * corner for corner in (0.1 + 0.6j, 1 + 1j, 1 - 1j, 0.1 - 0.6j))]
    ]
    strip = pen.form(sweep([(point, width / 2) for point in points]), GAUZE, cut=notch, line=1.7, depth=1.3)
    pen.fill(stroke(points[3:-5], 1), CREASE, 0.35, inside=strip)


def _wind(pen: Pen, path: str, body: Region, gap: float = 8) -> None:
    """Bandages across a limb, slanting each way in turn: parallel ones would look like the Robot's hose."""
    marks = spaced([center for center, _ in spine(path)], gap)
    for index in range(len(marks) - 1):
        along = (marks[index + 1] - marks[index]) / gap
        across = along * (1j + (0.38 if index % 2 else -0.22)) * gap * 3
        edge = [marks[index] - across, marks[index] + along * 2, marks[index] + across]
        if index % 3 == 1:
            pen.fill(stroke([point + along * 3 for point in edge], 6, 0), "#d9b56a", 0.35, inside=body)
        pen.fill(stroke(edge, 1.7, 0), CREASE, inside=body)


def _wrapped(pen: Pen, path: str, extra: Shape) -> Region:
    body = pen.form(limb(path) + extra, GAUZE, melt=0.9, depth=3)
    _wind(pen, path, body)
    return body


def _bangle(pen: Pen, half: float) -> None:
    pen.form(box(-half, -5, half, 5, 3), GOLD, line=1.8, depth=1.6)
    pen.form(oval(0, 0, 4.2, 5), TEAL, line=1.3, depth=0)
    pen.fill(oval(-half * 0.62, 0, 1.8) + oval(half * 0.62, 0, 1.8), CHERRY)


def _spare_roll(pen: Pen) -> None:
    _loose_end(pen, "8,-3 22,-3 31,7 34,21 44,27", 11)
    pen.form(box(-14, -14, 14, 2) + oval(0, 2, 14, 5), GAUZE, depth=2.2)
    pen.line("-4,-6 -4,-3.5 | -4,-1 -4,1.5", 1.1, CREASE)
    pen.form(oval(0, -14, 14, 5.4), OLD_GAUZE, line=1.5, depth=0)
    pen.form(oval(0, -14, 5, 2), darker(WOOD), line=1.1, depth=0)


def _fez(pen: Pen) -> None:
    pen.form(blob("-11,-14! 11,-14! 16,7! 0,9 -16,7!"), CHERRY, melt=0.8, depth=2.2, gloss=True)
    pen.line("0,-15 13,-15 20,-5", 2)
    pen.form(blob("20,-7! 25,5! 17,6!"), GOLD, melt=0.5, line=1.4, depth=0)


def _gauze_bow(pen: Pen) -> None:
    bow(pen.at(6, 3, 1.7, 10), GAUZE)


def _strip(pen: Pen, path: str, width: float, skull: Region, color: str = GAUZE) -> None:
    pen.form(
        stroke(trace(path), width, 0), color, line=1.3, depth=1.3, inside=skull, ink=darker(CREASE, 0.35)
    )


def head(pen: Pen, look: Appearance) -> None:
    pen = pen.at(0, -39, turn=4)
    _loose_end(pen, "-34,8 -46,6 -53,14 -52,28", 8)
    _loose_end(pen, "-34,4 -45,-3 -48,-13 -57,-18", 8)
    skull = pen.form(blob("0,-42 29,-33 41,-4 37,25 0,41 -37,25 -41,-4 -29,-33"), OLD_GAUZE, depth=4)
    pen.fill(blob("-38,-16! 38,-18! 38,9! -38,12!"), UNDERNEATH, inside=skull)
    gaze(pen.at(-14, -3), look.mood, 12.5, 0.35 - 0.1j, GOLD, TOES)
    gaze(pen.at(16, -3), look.mood, 10.5, -0.1 - 0.1j, GOLD, TOES)
    _strip(pen, "-44,26 0,37 44,30", 12, skull)
    _strip(pen, "-46,18 0,24 46,12", 12, skull, OLD_GAUZE)
    _strip(pen, "-46,7 -10,16 20,14 46,3", 11, skull)
    _strip(pen, "-40,-38 0,-36 44,-24", 12, skull)
    _strip(pen, "-46,-11 -20,-23 10,-30 40,-38", 11, skull, OLD_GAUZE)
    _strip(pen, "-30,-36 0,-24 26,-15 46,-5", 11, skull)
    cheeks(pen.at(0, 17), 27, 5.5)
    if mouth := smile(pen.at(0, 21, turn=-4), look.mood, 14, 12):
        tooth(pen.at(4, 20), 6.5, 6, mouth)
    (_spare_roll, _fez, _gauze_bow)[look.outfit](pen.at(9, -46, turn=12))
    _scarab(pen.at(-21, -29, turn=-32))


def _scarab(pen: Pen) -> None:
    pen.form(blob("0,-3 8,-7 17,-8! 13,1 0,5 -13,1 -17,-8! -8,-7"), GOLD, line=1.6, depth=1.3)
    pen.line("7,-2 13,-4 | -7,-2 -13,-4", 1.1, darker(GOLD, 0.5))
    pen.form(oval(0, 0, 5.4, 6.6) + oval(0, -6.5, 3), TEAL, line=1.4, depth=1.2)
    pen.line("0,-3 0,6 | -4,-3 4,-3", 1)


def arm(pen: Pen, look: Appearance) -> None:
    """Held straight out with a floppy wrist: the mummy walk."""
    _loose_end(pen, "27,2 29,16 23,27 29,40", 9)
    if look.outfit:
        pen.line("88,0 88,22", 1.8)
        pen.form(oval(88, 28, 9), TEAL, line=1.7, depth=1.6, gloss=True)
        pen.form(oval(88, 28, 3.4), GOLD, line=1.1, depth=0)
    else:
        _loose_end(pen, "44,-4 47,10 52,19 48,28", 8)
    for finger in ("82,-23,6 96,-19,5.4 102,-7,5", "80,-17,6 89,-8,5.4 91,5,5", "73,-14,6 78,-3,5.4 78,9,5"):
        tip, radius = spine(finger)[-1]
        pen.form(oval(tip.real, tip.imag + 3, radius - 0.6), TOES, line=1.7, depth=1)
        _wind(pen, finger, pen.form(sweep(spine(finger)[:-2]), GAUZE, line=1.8, depth=1.6), 5)
    _wrapped(pen, "0,0,10.5 26,-2,11.5 52,-12,10.5 72,-21,13 82,-21,10", [])
    _bangle(pen.at(54, -13, turn=68), 14)


def leg(pen: Pen, look: Appearance) -> None:
    _loose_end(pen, "10,20 24,22 31,31 44,28 50,20", 8)
    for x, y, size in ((43, 61, 5.6), (47, 67, 4.6), (45, 72, 4)):
        pen.form(oval(x, y, size * 1.25, size), TOES, line=1.7, depth=1.2)
    foot = blob("-9,56 8,50 26,55 39,56 42,66 39,76! -8,76! -12,67")
    _wrapped(pen, "0,0,11.5 6,24,12 3,50,11 10,65,10 46,66,1", foot)
    _bangle(pen.at(3, 46, turn=5), 14.5)
    if look.outfit:
        _scarab(pen.at(29, 53, 0.8, 14))


DESIGN = Design("#ffe08a", head, arm, leg)
