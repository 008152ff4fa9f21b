"""Keeping every page of house rules to one screen of a phone."""

from collections.abc import Sequence

from bot.wording import Language
from cogs.messages.one_screen import height_of
from cogs.messages.panel_height import tallest_that_fits
from cogs.ui.pages import Control

Rows = Sequence[Sequence[Control]]

# In px, as `tests/browser` measures them.
FILE_HEIGHT, PICTURE_MARGIN = 96, 8
SPARE = 44  # For a heading, and for buttons and mentions that are wider than they are reckoned.


def fitted(texts: Sequence[str], rows: Rows, taken: int = 0, spare: int = SPARE) -> str:
    """The first of `texts` for which the controls and `taken` px leave room, or else the last."""
    return tallest_that_fits(texts, rows, taken + spare, height_of)


def fits(words: str, rows: Rows, language: Language, taken: int = 0) -> bool:
    return bool(language(fitted([words, ""], rows, taken)))
