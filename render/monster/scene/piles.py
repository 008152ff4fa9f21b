"""Cards as they lie in a hand or a pile, with their words."""

from PIL import Image

from bot.games.monster.cards import Card
from bot.wording import ENGLISH, Language
from render.kit.cache import remembered
from render.kit.ink import faded, stamp
from render.kit.lettering import label, text_width
from render.kit.palette import WHITE
from render.kit.screen import SMALLEST
from render.monster.nouns import part_name
from render.monster.parts.cards import card_art, card_back, no_card

_NARROWEST_NAMED = 112  # On a narrower card, lettering that can be read would not fit the band.


@remembered
def card_face(card: Card, width: int, language: Language = ENGLISH) -> Image.Image:
    face = card_art(card, width).copy()
    name, room = language(part_name(card.part)).title(), width * 0.92
    if width >= _NARROWEST_NAMED and text_width(name, SMALLEST) <= room:
        size = max(SMALLEST, round(width * 0.21))
        label(face, name, face.width / 2, face.height / 2 + width * 0.54, size, width=room)
    return face


@remembered
def dimmed_face(card: Card, width: int, language: Language = ENGLISH) -> Image.Image:
    """For a card that cannot be picked now."""
    face = card_face(card, width, language).copy()
    face.putalpha(faded(face.getchannel("A"), 0.45))
    return face


def draw_deck(picture: Image.Image, size: int | None, x: float, y: float, width: int) -> None:
    """With no `size`, just a pile of cards."""
    for lift in (0.06, 0.03, 0) if size != 0 else ():
        stamp(picture, card_back(width), x + lift * width, y + lift * width / 2)
    if size == 0:
        stamp(picture, no_card(width), x, y)
    count = "?" if size is None else str(size)
    label(picture, count, x, y, max(SMALLEST, width // max(2, len(count))), WHITE)


def draw_discard(
    picture: Image.Image, card: Card | None, x: float, y: float, width: int, language: Language
) -> None:
    stamp(picture, card_face(card, width, language) if card else no_card(width), x, y)
