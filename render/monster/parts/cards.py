"""Cards, their back, the two piles, and the marble that stands for a kind."""

from PIL import Image

from bot.games.monster.cards import Card, Kind, Part
from render.kit.cache import remembered, sprite
from render.kit.ink import Pen, Region, faded, stamp
from render.kit.lettering import label
from render.kit.palette import CREAM, INK, WHITE, darker, mix
from render.kit.shapes import box, dashes, oval, star
from render.monster.parts.body import PLAIN, SOCKETS
from render.monster.parts.kinds import DESIGNS
from render.monster.parts.kinds.design import Appearance
from render.monster.parts.pajamas import FLANNEL, starry

_WIDTH, _HEIGHT = 128, 176
ASPECT = _HEIGHT / _WIDTH
# Offset, scale and turn that make each part fill the card.
_POSE = {Part.HEAD: (0, 46, 0.9, 0), Part.ARM: (-38, 28, 0.95, -22), Part.LEG: (-25, -35, 1.08, 0)}


def _marble(pen: Pen, kind: Kind) -> None:
    pen.form(oval(0, 0, 14), DESIGNS[kind].color, line=1.7, depth=1.3)
    DESIGNS[kind].symbol(pen)


@sprite
def marble(kind: Kind, size: int) -> Image.Image:
    pen = Pen.sheet(size + 4, size + 4, size / 31)
    _marble(pen, kind)
    return pen.finish()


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
def card_face(card: Card, width: int) -> Image.Image:
    design = DESIGNS[card.kind]
    pen, paper = _blank(width, mix(design.color, WHITE, 0.58))
    pen.fill(star(0, 0, 150, 22, 12), WHITE, 0.45, inside=paper)
    pen.form(box(-70, 56, 70, 90), design.color, line=1.4, depth=0, inside=paper)
    design.draw(pen.at(*_POSE[card.part]), card.part, Appearance())
    _marble(pen.at(-43, -67, 1.05), card.kind)
    _where_it_fits(pen.at(40, -66, 0.135), card.part)
    face, unit = pen.finish(), width / _WIDTH
    label(face, card.part.title(), face.width / 2, face.height / 2 + 69 * unit, round(26 * unit))
    return face


@remembered
def dimmed_face(card: Card, width: int) -> Image.Image:
    """For a card that cannot be picked now."""
    face = card_face(card, width).copy()
    face.putalpha(faded(face.getchannel("A"), 0.45))
    return face


@sprite
def _card_back(width: int) -> Image.Image:
    pen, cloth = _blank(width, darker(FLANNEL, 0.35))
    starry(pen.at(scale=1.3), cloth)
    pen.form(oval(0, 0, 46), "#2c2366", line=2.4, depth=0, ink=CREAM)
    return pen.finish()


@sprite
def _no_card(width: int) -> Image.Image:
    pen, outline = _sheet(width), box(-61, -85, 61, 85, 12)
    pen.fill(outline, INK, 0.25)
    pen.fill(dashes([*outline[0], outline[0][0]], 9, 4), CREAM, 0.8)
    space = pen.finish()
    label(space, "empty", space.width / 2, space.height / 2, round(width * 0.28), CREAM)
    return space


def draw_deck(picture: Image.Image, size: int | None, x: float, y: float, width: int) -> None:
    """With no `size`, just a pile of cards."""
    for lift in (0.06, 0.03, 0) if size != 0 else ():
        stamp(picture, _card_back(width), x + lift * width, y + lift * width / 2)
    if size == 0:
        stamp(picture, _no_card(width), x, y)
    else:
        label(picture, "?" if size is None else str(size), x, y, width // 2, WHITE)


def draw_discard(picture: Image.Image, card: Card | None, x: float, y: float, width: int) -> None:
    stamp(picture, card_face(card, width) if card else _no_card(width), x, y)
