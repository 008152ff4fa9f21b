"""Noses and ears. None is human: alone, pink and turned about, a human one can be taken for worse."""

from render.kit.ink import Fabric, Pen
from render.kit.palette import MOUTH, ROSE, WHITE
from render.kit.shapes import blob, box, paired


def snout(pen: Pen, color: str = ROSE) -> None:
    """A pig's, 40 units wide. Its nostrils are slots, since round ones would pass for eyes."""
    pen.form(blob("0,-14 14,-10 20,2 14,12 0,13 -14,12 -20,2 -14,-10"), color, line=1.9, depth=2.4)
    pen.fill(paired(box(4, -5, 10.4, 7, 3.2)), MOUTH)
    pen.line("-12,-7 -7,-10 -1,-10.6", 1.8, WHITE, 0.8)


def ear(pen: Pen, skin: Fabric) -> None:
    """An elf's: a lobe, a curl and a point. It sticks out to the right of (0, 0), and is 50 units tall."""
    outline = "-4,-7 1,-19 14,-24 34,-31! 31,-12 25,3 16,11 12,20 3,21 -3,12"
    pen.form(blob(outline), skin, melt=0.5, depth=2.4)
    pen.line("4,-7 8,-15 16,-16 21,-10 19,-2", 2.8)
    pen.line("5,-3 11,-4 12,2 7,7", 2.8)
