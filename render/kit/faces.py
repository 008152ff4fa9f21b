"""The computer players' faces."""

from PIL import Image

from render.kit.cache import sprite
from render.kit.features import cheeks, eye, grin, tooth
from render.kit.ink import Pen
from render.kit.palette import BARK, CHERRY, GOLD, INK, LEAF, PLUM, STEEL, TEAL, darker
from render.kit.props import bow, scar
from render.kit.shapes import blob, box, fluff, oval, paired


def _blob(pen: Pen) -> None:
    body = blob("0,-24 28,-18 40,10 44,34 26,40 0,41 -26,40 -44,34 -40,10 -28,-18") + paired(
        oval(19, -24, 16)
    )
    pen.form(body, "#7fd348", melt=2, line=3, depth=5, gloss=True)
    eye(pen.at(-19, -23), 11.5, 0.5 + 0.3j, LEAF)
    eye(pen.at(19, -23), 11.5, -0.5 - 0.2j, LEAF)
    cheeks(pen.at(0, 6), 29, 6)
    grin(pen.at(0, 6), 19, 19)


def _igor(pen: Pen) -> None:
    skin = "#f3d2a6"
    pen.form(blob("6,-45! 30,-30 43,4 36,36 0,45 -36,36 -43,4 -26,-32"), PLUM, line=3, depth=4, gloss=True)
    pen.form(oval(0, 8, 32, 30), skin, line=2.4, depth=3.4)
    pen.form(
        blob("-22,-14! -8,-27 14,-26 24,-12! 12,-16! 6,-9! -2,-17! -9,-10! -12,-17!"), BARK, line=2, depth=0
    )
    eye(pen.at(-12, 1), 12.5, 0.3 + 0.1j, TEAL)
    eye(pen.at(15, 3), 8, -0.3j, TEAL)
    cheeks(pen.at(0, 18), 23, 4.6)
    mouth = grin(pen.at(1, 20, turn=-6), 14, 12)
    tooth(pen.at(-3, 20, turn=-6), 7, 6, mouth)
    pen.form(oval(3, 12, 4.6, 4), darker(skin, 0.1), line=1.6, depth=0)
    scar(pen, "24,-28 31,-19 35,-9", GOLD)


def _doctor_brain(pen: Pen) -> None:
    pink = "#ff9db8"
    brain = pen.form(fluff(0, -6, 33, 27, 11, 11), pink, melt=0.8, line=3, depth=4.5, gloss=True)
    crease = darker(CHERRY, 0.2)
    pen.line("0,-43 -2,-32 2,-24 0,-16", 2.8, crease, inside=brain)
    pen.form(box(-6, -2, 6, 1), INK, line=0.6, depth=0)
    for side in pen.both_sides():
        side.line("28,-27 19,-30 12,-22 | 41,-8 34,-14", 2.8, crease, inside=brain)
        side.form(oval(16, 0, 13), STEEL, line=2, depth=0)
        eye(side.at(16, 0), 9.5, -0.2 + 0.2j, PLUM, pink, 0.32)
    pen.line("-9,19 1,22 11,16", 3)
    bow(pen.at(0, 37, 1.25))


_FACES = {"easy": _blob, "normal": _igor, "hard": _doctor_brain}


@sprite
def face(strength: str, size: int) -> Image.Image:
    """`strength` is a `Sitter.computer`."""
    pen = Pen.sheet(size, size, size / 100)
    _FACES[strength](pen)
    return pen.finish()
