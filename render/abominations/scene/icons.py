"""Little pictures that stand in for words: features, prizes, die faces, counters. Each fills 60 units."""

from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from bot.games.abominations.rules import Face
from bot.games.abominations.scoring import GrandPrize
from bot.games.abominations.tiles import Color, Feature
from render.abominations.parts.senses import ear, snout
from render.abominations.parts.skins import SKINS, plain
from render.kit.cache import sprite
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
    tuft,
)
from render.kit.ink import Pen
from render.kit.palette import (
    CHERRY,
    CREAM,
    GOLD,
    INK,
    LEAF,
    PLUM,
    SKY,
    STEEL,
    WHITE,
    WOOD,
    darker,
    lighter,
)
from render.kit.shapes import blob, box, fluff, heading, limb, oval, paired, star

_SKIN = "#7fd058"
_SPARK = "#5ff0ff"  # Round a bolt: no skin has it, so a bolt shows on all of them.
_ARROW = blob("-26,-7! 2,-7! 2,-21! 28,0! 2,21! 2,7! -26,7!")


def bone(pen: Pen) -> None:
    """Grows up from (0, 0), 24 units tall."""
    pen.form(limb("0,0,4.4 0,-15,3.8") + paired(oval(4.4, -18, 5.2)), WHITE, melt=0.6, line=1.8, depth=1.4)


def bolt(pen: Pen) -> None:
    """Seen from the side, half screwed in. From above it would be round, and pass for an eye."""
    pen = pen.at(turn=32)
    head, shank = box(-12, -14, 12, -3, 2.5), box(-5.4, -4, 5.4, 14, 2.5)
    pen.form(head + shank, WHITE, line=4.6, depth=0, ink=_SPARK)
    pen.form(head + shank, WHITE, line=2.5, depth=0)
    thread = pen.form(shank, lighter(STEEL, 0.6), line=0, depth=0)
    pen.line("-7,3.4 7,1 | -7,7.6 7,5.2 | -7,11.8 7,9.4", 1.6, inside=thread)
    facets = pen.form(head, WHITE, line=1.6, depth=0)
    pen.fill(box(5, -15, 13, 0), STEEL, inside=facets)
    pen.line("-5,-15 -5,-2 | 5,-15 5,-2", 1.1, inside=facets)


def _head(pen: Pen) -> None:
    pen.form(oval(0, 0, 26, 25), _SKIN)
    eye(pen.at(0, -7), 10.5)
    cheeks(pen.at(0, 7), 17, 4.5)
    grin(pen.at(0, 10), 9, 8)


def _tooth(pen: Pen) -> None:
    molar = "0,-19 14,-24 23,-12 18,8 12,26 5,16 0,9 -5,16 -12,26 -18,8 -23,-12 -14,-24"
    pen.form(blob(molar), WHITE, depth=3)


def _tail(pen: Pen) -> None:
    pen.form(limb("-22,20,7 -2,22,5.5 10,12,4.5 7,-2,4"), _SKIN, depth=2)
    tuft(pen.at(7, -1, 1.25, -8))


def _leg(pen: Pen) -> None:
    pen.form(limb("-10,-22,8 -3,-8,7 -7,8,6"), _SKIN, depth=2)
    shoe(pen.at(-7, 7, 2.1), CHERRY)


def _finger(pen: Pen) -> None:
    """A whole hand, because one finger alone is a rude sign."""
    paths = ["-9,12,6 -17,4,5.4 -24,-3,5.4", "-5,4,6 -8,-9,5.4 -11,-21,5.4", "4,4,6 6,-10,5.4 7,-23,5.4"]
    paths += ["10,10,6 17,-1,5.4 23,-11,5.4"]
    pen.form(oval(0, 13, 16, 14) + [part for path in paths for part in limb(path)], _SKIN, depth=2)
    for path in paths:
        nail(pen, path)


def _tentacle(pen: Pen) -> None:
    path = "4,20,10 -12,4,8.5 -10,-17,6.5 8,-22,5 17,-11,3.4 8,-5,2.2"
    pen.form(limb(path), _SKIN, depth=2)
    suckers(pen, path, 1, start=0.05)


def _tick(pen: Pen) -> None:
    pen.form(limb("-18,2,6.5! -6,15,6.5!") + limb("-6,15,6.5! 19,-15,6.5!"), LEAF, depth=2)


def _color_wheel(pen: Pen) -> None:
    wheel = pen.form(oval(0, 0, 25), WHITE, depth=0)
    for index, skin in enumerate(SKINS.values()):
        pen.fill([[0j, 40 * heading(60 * index), 40 * heading(60 * index + 60)]], skin.color, inside=wheel)
    pen.form(oval(0, 0, 6), WHITE, line=1.6, depth=0)


def _fewest(pen: Pen) -> None:
    pen.form(box(-13, 3, 13, 26, 5), _SKIN, depth=2)
    pen.form(blob("-7,-26! 7,-26! 7,-14! 17,-14! 0,4! -17,-14! -7,-14!"), CHERRY, melt=0.5, depth=1.6)


def _cards(pen: Pen) -> None:
    pen.at(-9, -4, turn=-14).form(box(-17, -17, 17, 17, 5), SKY, depth=0)
    front = pen.at(9, 6, turn=10)
    front.form(box(-17, -17, 17, 17, 5), GOLD, depth=0)
    front.fill(star(0, 0, 11, 5), INK)


def _spade(pen: Pen) -> None:
    pen = pen.at(turn=38)
    pen.form(
        box(-3.4, -24, 3.4, 6) + box(-11, -37, 11, -21, 6), WOOD, cut=box(-5.5, -32, 5.5, -26, 2), depth=1.2
    )
    pen.form(blob("-16,1! 16,1! 15,20 0,36! -15,20"), STEEL, melt=0.7, depth=2.6, gloss=True)
    pen.line("0,3 0,20", 2.2)


def _rosette(pen: Pen) -> None:
    pen.form(paired(blob("2,4! 14,0! 22,26! 13,23! 8,31!")), CHERRY, depth=0)
    pen.form(fluff(0, -7, 16, 16, 10, 5.5), GOLD, depth=1.6)
    pen.fill(star(0, -7, 12, 5.5), INK)


def _mask(pen: Pen) -> None:
    pen.form(paired(blob("0,-8 14,-15 32,-13! 27,7 14,14 0,6")), INK, line=1, depth=0)
    pen.fill(paired(oval(14, -1, 8.5, 6, -14)), WHITE)
    pen.fill(oval(-11, -1, 3.4) + oval(17, -1, 3.4), INK)


def _spiral(pen: Pen) -> None:
    turns = (heading(40 * step) * (2 + 1.1 * step) for step in range(23))
    pen.form(limb(" ".join(f"{p.real},{p.imag},2.6" for p in turns)), PLUM, line=0.8, depth=0)


def _hourglass(pen: Pen) -> None:
    bulb = pen.form(
        paired(blob("0,-24! 17,-24! 14,-11 4,0 14,11 17,24! 0,24!")), lighter(SKY), melt=0.5, depth=0
    )
    pen.fill(box(-20, -10, 20, 0) + box(-1.5, 0, 1.5, 20) + oval(0, 25, 20, 12), GOLD, inside=bulb)
    pen.form(box(-21, -29, 21, -23, 3) + box(-21, 23, 21, 29, 3), WOOD, depth=0)


def _shield(pen: Pen) -> None:
    pen.form(blob("0,-29! 12,-23 25,-21! 22,10 0,30! -22,10 -25,-21! -12,-23"), SKY, melt=0.5, depth=2.4)
    bolt(pen.at(scale=0.95))


def _target(pen: Pen) -> None:
    pen.form(oval(0, 0, 27), CHERRY, depth=0)
    pen.fill(oval(0, 0, 18), WHITE)
    pen.fill(oval(0, 0, 9), CHERRY)


def _tiles(pen: Pen) -> None:
    for x, y, color in ((-24, 1, _SKIN), (1, 1, GOLD), (-24, -24, SKY)):
        pen.form(box(x, y, x + 23, y + 23, 5), color, depth=1.6)


ICONS: dict[str, Callable[[Pen], object]] = {
    Feature.HEADS: _head,
    Feature.EYES: lambda pen: eye(pen, 23, 0.2 + 0.1j),
    Feature.EARS: lambda pen: ear(pen.at(-15, 5, 1.05), plain(_SKIN)),
    Feature.NOSES: lambda pen: snout(pen.at(scale=1.4)),
    Feature.TEETH: _tooth,
    Feature.HORNS: lambda pen: horn(pen.at(-2, 22, 1.8)),
    Feature.WINGS: lambda pen: feathered_wing(pen.at(-14, 9, 1.05)),
    Feature.TAILS: _tail,
    Feature.LEGS: _leg,
    Feature.FINGERS: _finger,
    Feature.TENTACLES: _tentacle,
    Feature.BENDY_BITS: lambda pen: concertina(pen.at(0, -1, 1.25)),
    GrandPrize.COMPLETED: _tick,
    GrandPrize.MOST_COLORS: _color_wheel,
    GrandPrize.FEWEST_TILES: _fewest,
    Face.DRAW: _cards,
    Face.DIG: _spade,
    Face.AWARD: _rosette,
    Face.STEAL: _mask,
    Face.GO_MAD: _spiral,
    "hand": _cards,
    "arrow": lambda pen: pen.form(_ARROW, WHITE, melt=1, line=0, depth=0),
    "pass": lambda pen: pen.form(_ARROW, lighter(PLUM, 0.4), melt=1, depth=2),
    "guard": _shield,
    "tiles": _tiles,
    "objective": _target,
    "hourglass": _hourglass,
    "loose end": lambda pen: bone(pen.at(-15, 17, 2.1, 42)),
    "bolt": lambda pen: bolt(replace(pen.at(scale=1.45), unit=pen.unit * 1.25)),
}


@sprite
def icon(name: str, size: int) -> Image.Image:
    pen = Pen.sheet(size, size, size / 66)
    ICONS[name](pen)
    return pen.finish()


@sprite
def swatch(color: Color, size: int) -> Image.Image:
    """A scrap of one color's cloth."""
    pen = Pen.sheet(size, size, size / 46)
    pen.form(box(-19, -19, 19, 19, 8), SKINS[color], line=2, depth=0)
    return pen.finish()


@sprite
def die(face: Face, size: int) -> Image.Image:
    sheet = Pen.sheet(size, size, size / 120)
    pen = sheet.at(-3, -3, turn=-9)
    pen.form(box(-44, -44, 51, 52, 20), darker(CREAM, 0.3), line=3, depth=0)
    pen.form(box(-44, -44, 44, 44, 17), WHITE, line=1.2, depth=2.4)
    ICONS[face](pen.at(scale=1.12))
    return sheet.finish()
