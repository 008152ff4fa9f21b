"""Cards, their back, and the portrait that stands for a kind."""

from PIL import Image

from bot.games.monster.cards import Card, Kind, Part
from render.kit.cache import remembered, sprite
from render.kit.ink import Pen, Region
from render.kit.palette import CREAM, INK, WHITE, darker, mix
from render.kit.props import scar
from render.kit.shapes import blob, box, dashes, oval, star
from render.monster.parts.body import PLAIN, SACKING, SOCKETS
from render.monster.parts.kinds import DESIGNS
from render.monster.parts.kinds.design import Appearance
from render.monster.parts.pajamas import FLANNEL, starry

_WIDTH, _HEIGHT = 128, 176
ASPECT = _HEIGHT / _WIDTH
# Offset, scale and turn that make each part fill the card.
_POSE = {Part.HEAD: (0, 46, 0.9, 0), Part.ARM: (-35, 22, 0.92, -22), Part.LEG: (-24, -38, 1.1, 0)}


@sprite
def portrait(kind: Kind, size: int) -> Image.Image:
    pen = Pen.sheet(size, size, size / 126)
    DESIGNS[kind].head(pen.at(0, 52), Appearance())
    return pen.finish()


def _cuff(pen: Pen) -> None:
    """Torn sacking over a limb's joint: a bare, rounded stump can be taken for something rude."""
    cloth = blob("-19,-20! -11,-14! -5,-21! 2,-14! 9,-21! 14,-14! 20,-19! 20,7! -19,7!")
    pen.form(cloth, SACKING, melt=0.4, line=1.9, depth=1.6)
    scar(pen, "-15,-3 0,-2 16,-3", reach=3.2)


def _severed(pen: Pen, card: Card) -> None:
    DESIGNS[card.kind].draw(pen, card.part, Appearance())
    if card.part is not Part.HEAD:
        _cuff(pen.at(turn=-90 if card.part is Part.ARM else 0))


@sprite
def _loose_part(card: Card) -> Image.Image:
    pen = Pen.sheet(132, 132, 1, oversample=2)
    _severed(pen.at(0, 8).at(*_POSE[card.part]), card)
    return pen.finish()


@remembered
def loose_part(card: Card, size: int) -> Image.Image:
    """A card's part with no card round it, in a square."""
    return _loose_part(card).resize((size, size), Image.Resampling.BICUBIC)


def _sheet(width: int) -> Pen:
    unit = width / _WIDTH
    return Pen.sheet(round((_WIDTH + 16) * unit), round((_HEIGHT + 16) * unit), unit, oversample=2)


def _blank(width: int, color: str) -> tuple[Pen, Region]:
    pen = _sheet(width)
    pen.fill(box(-62, -84, 69, 94, 13), INK, 0.3)
    pen.form(box(-64, -88, 64, 88, 12), WHITE, depth=0)
    return pen, pen.form(box(-59, -83, 59, 83, 8), color, line=0, depth=0)


def _where_it_fits(pen: Pen, part: Part) -> None:
    """A doll with the slots that this card fits filled in, for players who cannot read yet."""
    pale = "#b9a9c9"
    for socket in SOCKETS:
        socket.pen(pen).fill(PLAIN[socket.part], INK if socket.part is part else pale)
    pen.fill(oval(0, 3, 36), pale)


@sprite
def card_art(card: Card, width: int) -> Image.Image:
    design = DESIGNS[card.kind]
    pen, paper = _blank(width, mix(design.color, WHITE, 0.58))
    pen.fill(star(0, 0, 150, 22, 12), WHITE, 0.45, inside=paper)
    pen.form(box(-70, 56, 70, 90), design.color, line=1.4, depth=0, inside=paper)
    _severed(pen.at(*_POSE[card.part]), card)
    _where_it_fits(pen.at(-40, -66, 0.135) if card.part is Part.ARM else pen.at(40, -66, 0.135), card.part)
    return pen.finish()


@sprite
def card_back(width: int) -> Image.Image:
    pen, cloth = _blank(width, darker(FLANNEL, 0.35))
    starry(pen.at(scale=1.3), cloth)
    pen.form(oval(0, 0, 46), "#2c2366", line=2.4, depth=0, ink=CREAM)
    return pen.finish()


@sprite
def no_card(width: int) -> Image.Image:
    pen, outline = _sheet(width), box(-61, -85, 61, 85, 12)
    pen.fill(outline, INK, 0.25)
    pen.fill(dashes([*outline[0], outline[0][0]], 9, 4), CREAM, 0.8)
    return pen.finish()
