"""The private picture: one creature with the scores beside it, and the tiles that the step is about."""

from collections.abc import Sequence

from PIL import Image

from bot.games.abominations.views import View
from bot.wording import ENGLISH, Language
from render.abominations.alt import panel_alt
from render.abominations.focus import Focus, Step, outcome
from render.abominations.panel.stage import draw_stage
from render.abominations.panel.trays import trays_for
from render.abominations.scene.rect import Rect
from render.kit.banner import bannered
from render.kit.encode import still
from render.kit.screen import WIDTH
from render.protocol import Picture, Sitter

# The question and the buttons share a phone's screen with the picture: more buttons, less picture.
_HEIGHTS: dict[Step, int] = {
    "hand": 730,
    "gather": 790,
    "dig": 900,
    "place": 720,
    "discard": 760,
    "steal": 680,
    "bolt": 780,
}
_LOWEST_STAGE = 300


def draw_panel(view: View, sitters: Sequence[Sitter], focus: Focus, language: Language = ENGLISH) -> Picture:
    picture, words = panel_picture(view, sitters, focus, language), panel_alt(view, sitters, focus, language)
    return still(*bannered(picture, words, outcome(view, focus).totals(), sitters, language, is_brief=True))


def panel_picture(
    view: View, sitters: Sequence[Sitter], focus: Focus, language: Language = ENGLISH
) -> Image.Image:
    trays = trays_for(view, focus, language)
    below = sum(tray.surface.height for tray in trays)
    top = max(_HEIGHTS[focus.step] - below, _LOWEST_STAGE)
    picture = Image.new("RGB", (WIDTH, top + below), None)
    draw_stage(picture, top, view, sitters, focus, language)
    for tray in trays:
        picture.paste(tray.surface, (0, top))
        tray.fill(picture, Rect(0, top, WIDTH, tray.surface.height))
        top += tray.surface.height
    return picture
