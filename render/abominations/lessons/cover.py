"""The lobby's picture."""

from textwrap import wrap

from PIL import Image

from bot.games.abominations.tiles import Color, tile_of
from bot.wording import ENGLISH, Language, say
from render.abominations.lessons.samples import SHOW_OFF, grown
from render.abominations.scene.body import draw_creature
from render.abominations.scene.cards import tile_card
from render.abominations.scene.grid import fit
from render.abominations.scene.jar import lid_height, room_in, shelf_of
from render.abominations.scene.lab import plaque
from render.abominations.scene.rect import Rect
from render.kit.cache import sprite
from render.kit.captions import first_that_fits, wrapped
from render.kit.ink import place, stamp
from render.kit.lettering import label, text_width
from render.kit.palette import CREAM, GOLD

COVER_ALT = say(
    "Hideous Abominations: a patchwork creature with one eye, a claw and odd legs floats in a jar."
)
_JAR = Rect(400, 12, 430, 474)
_WORDS = Rect(16, 0, 364, 280)
_FAN = (
    ("Bull", Color.RED, 86, 14),
    ("Squiggles", Color.BLUE, 312, -14),
    ("Eye Stalks", Color.GREEN, 198, 0),
)


def cover_picture(language: Language = ENGLISH) -> Image.Image:
    picture, room = _scene().copy(), _JAR.width - 24
    label(picture, language(say("Specimen No. 1")), _JAR.x, _JAR.top + 29, 40, width=room)
    warning = first_that_fits([language(say("Do not tap the glass"))], room)
    label(picture, warning, _JAR.x, _JAR.bottom - 27, 30, CREAM, width=room)
    title = language(say("Hideous Abominations"))
    lines = title.rsplit(maxsplit=1) if " " in title else wrap(title, -(-len(title) // 2))
    for line, y in zip(lines, (76, 158), strict=False):
        size = min(94, int(100 * _WORDS.width / text_width(line, 100)))
        label(picture, line, _WORDS.x, y, size, GOLD, outline=3 + size // 20)
    for index, line in enumerate(wrapped(language(say("Stitch. Steal. Show off.")), _WORDS.width)):
        label(picture, line, _WORDS.x, 222 + 48 * index, 33, CREAM, outline=4, width=_WORDS.width)
    return picture


@sprite
def _scene() -> Image.Image:
    picture, creature = shelf_of((_JAR,), 490).copy(), grown(SHOW_OFF)
    draw_creature(picture, creature, fit(creature, room_in(_JAR)))
    place(picture, plaque(_JAR.width, lid_height(_JAR), CREAM, 22), _JAR.left, _JAR.top)
    for design, color, x, tilt in _FAN:
        card = tile_card(tile_of(design, color), 124).rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        stamp(picture, card, x, 392 if tilt else 364)
    return picture
