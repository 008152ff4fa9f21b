"""The picture of the rules page on secret objectives."""

from PIL import Image

from bot.games.abominations.rules import Rules, objectives_of
from bot.wording import ENGLISH, Language
from render.abominations.objectives import STRIP, draw_objective
from render.abominations.scene.lab import MARGIN, stack, wall
from render.abominations.scene.rect import Rect
from render.kit.screen import WIDTH


def every_objective(rules: Rules, language: Language = ENGLISH) -> Image.Image:
    """All that this table may deal, so that a player can guess at a rival's."""
    objectives = objectives_of(rules)
    picture, _ = stack(wall(STRIP * len(objectives) + 2 * MARGIN))
    for row, objective in enumerate(objectives):
        area = Rect(MARGIN, MARGIN + row * STRIP, WIDTH - 2 * MARGIN, STRIP - 2)
        draw_objective(picture, area, objective, None, language)
    return picture
