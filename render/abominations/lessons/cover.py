"""The lobby's picture."""

from PIL import Image

from bot.games.abominations.tiles import Color, tile_of
from render.abominations.lessons.samples import SHOW_OFF, grown
from render.abominations.scene.body import draw_creature
from render.abominations.scene.cards import tile_card
from render.abominations.scene.grid import fit
from render.abominations.scene.jar import lid_height, room_in, shelf_of
from render.abominations.scene.lab import plaque
from render.abominations.scene.rect import Rect
from render.kit.cache import sprite
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import CREAM, GOLD

COVER_ALT = "Hideous Abominations: a patchwork creature with one eye, a claw and odd legs floats in a jar."
_JAR = Rect(400, 12, 430, 474)
_FAN = (
    ("Bull", Color.RED, 86, 14),
    ("Squiggles", Color.BLUE, 312, -14),
    ("Eye Stalks", Color.GREEN, 198, 0),
)


@sprite
def cover_picture() -> Image.Image:
    picture, creature = shelf_of((_JAR,), 490).copy(), grown(SHOW_OFF)
    draw_creature(picture, creature, fit(creature, room_in(_JAR)))
    place(picture, plaque(_JAR.width, lid_height(_JAR), CREAM, 22), _JAR.left, _JAR.top)
    label(picture, "Specimen No. 1", _JAR.x, _JAR.top + 29, 40)
    label(picture, "Do not tap the glass", _JAR.x, _JAR.bottom - 27, 30, CREAM)
    label(picture, "Hideous", 198, 76, 94, GOLD, outline=7)
    label(picture, "Abominations", 198, 158, 58, GOLD, outline=6, width=380)
    label(picture, "Stitch. Steal. Show off.", 198, 230, 33, CREAM, outline=4)
    for design, color, x, tilt in _FAN:
        card = tile_card(tile_of(design, color), 124).rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        stamp(picture, card, x, 392 if tilt else 364)
    return picture
