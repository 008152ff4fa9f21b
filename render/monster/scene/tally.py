"""The numbers that hang on a board: what its monster is worth, what it gained, and its owner's total."""

from PIL import Image

from bot.wording import Language, say_as
from render.kit.cache import remembered, sprite
from render.kit.ink import Pen
from render.kit.lettering import label, text_width
from render.kit.palette import CREAM, GOLD, INK, WHITE
from render.kit.screen import SMALLEST
from render.kit.shapes import box, fluff

GAIN = "#27864a"
_MEDAL = 112


@sprite
def _tablet(width: int, height: int, color: str) -> Image.Image:
    pen = Pen.page(width, height)
    pen.form(box(4, 4, width - 4, height - 4, 14), color, line=1.6, depth=0)
    return pen.finish()


@remembered
def worth_chip(points: int, language: Language) -> Image.Image:
    word = language(say_as("over a monster's points, at most 6 letters", "worth"))
    chip = _tablet(max(96, round(text_width(word, SMALLEST)) + 20), 84, GAIN).copy()
    label(chip, word, chip.width / 2, 22, SMALLEST, CREAM)
    label(chip, str(points), chip.width / 2, 55, 46, WHITE, width=80)
    return chip


@sprite
def _rosette(color: str) -> Image.Image:
    pen = Pen.sheet(_MEDAL, _MEDAL, 1)
    pen.form(fluff(0, 0, 42, 42, 14, 10), color, melt=0.6, line=3, depth=3)
    return pen.finish()


@remembered
def gain_medal(points: int, best: bool) -> Image.Image:
    """Gold for the best of a Score."""
    medal = _rosette(GOLD if best else GAIN).copy()
    label(medal, f"+{points}", _MEDAL / 2, _MEDAL / 2 - 2, 52, INK if best else WHITE, width=_MEDAL - 24)
    return medal


@remembered
def total_tab(total: int, height: int) -> Image.Image:
    """For a board whose plate has room only for the name."""
    size = max(SMALLEST, round(height * 0.76))
    tab = _tablet(max(height, round(text_width("0" * len(str(total)), size)) + 20), height, WHITE).copy()
    label(tab, str(total), tab.width / 2, height * 0.48, size)
    return tab
