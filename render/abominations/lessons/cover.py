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
_JAR = Rect(506, 14, 560, 602)
_FAN = (
    ("Bull", Color.RED, 110, 14),
    ("Squiggles", Color.BLUE, 395, -14),
    ("Eye Stalks", Color.GREEN, 252, 0),
)


@sprite
def cover_picture() -> Image.Image:
    picture, creature = shelf_of((_JAR,), 620).copy(), grown(SHOW_OFF)
    draw_creature(picture, creature, fit(creature, room_in(_JAR)))
    place(picture, plaque(_JAR.width, lid_height(_JAR), CREAM, 22), _JAR.left, _JAR.top)
    label(picture, "Specimen No. 1", _JAR.x, _JAR.top + 37, 48)
    label(picture, "Do not tap the glass", _JAR.x, _JAR.bottom - 27, 32, CREAM)
    label(picture, "Hideous", 252, 96, 120, GOLD, outline=8)
    label(picture, "Abominations", 252, 200, 74, GOLD, outline=7, width=470)
    label(picture, "Stitch. Steal. Show off.", 252, 290, 42, CREAM, outline=4)
    for design, color, x, tilt in _FAN:
        card = tile_card(tile_of(design, color), 168).rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        stamp(picture, card, x, 496 if tilt else 462)
    return picture
