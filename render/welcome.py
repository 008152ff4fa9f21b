"""The welcome's picture: Igor between two of his creations. It has no words, so one serves every language."""

from functools import cache

from PIL import Image

from bot.games.monster.cards import Kind
from bot.wording import ENGLISH, Language, say
from render.abominations.lessons.samples import SHOW_OFF, grown
from render.abominations.scene.body import draw_creature
from render.abominations.scene.grid import fit
from render.abominations.scene.jar import room_in, shelf_of
from render.abominations.scene.rect import Rect
from render.kit.encode import keepsake
from render.kit.ink import stamp
from render.kit.screen import BOX, WIDTH
from render.monster.scene.figure import draw_monster
from render.monster.scene.igor import igor
from render.protocol import Picture

_HEIGHT = 380
HEIGHT_ON_A_PHONE = _HEIGHT * BOX[0] // WIDTH
_JAR = Rect(534, 14, 296, 350)
_MONSTER = (Kind.FRANKENSTEIN, Kind.DRYAD, Kind.TENTACLES, Kind.ROBOT, Kind.MUMMY)
_ALT = say("Igor in his lab, between a mixed-up monster and a patchwork creature in a jar.")


@cache
def welcome_picture(language: Language = ENGLISH) -> Picture:
    return keepsake(_scene(), language(_ALT))


def _scene() -> Image.Image:
    picture, creature = shelf_of((_JAR,), _HEIGHT).copy(), grown(SHOW_OFF)
    draw_creature(picture, creature, fit(creature, room_in(_JAR)))
    draw_monster(picture, _MONSTER, 150 + 356j, 1.05)
    stamp(picture, igor(290), 400, 222)
    return picture
