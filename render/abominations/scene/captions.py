"""Lettering whose length depends on the language. It wraps or gives way, and is never cut short."""

from collections.abc import Iterable
from textwrap import wrap

from render.kit.lettering import text_width
from render.kit.screen import SMALLEST

_SPARE = 10  # For an outline, and for rounding as a label shrinks.


def fits(words: str, width: float) -> bool:
    return text_width(words, SMALLEST) <= width - _SPARE


def first_that_fits(wordings: Iterable[str], width: float) -> str:
    return next((words for words in wordings if fits(words, width)), "")


def wrapped(words: str, width: float) -> list[str]:
    """In as few lines as will fit."""
    options = (wrap(words, letters) for letters in range(len(words), 0, -1))
    return next((lines for lines in options if all(fits(line, width) for line in lines)), [])
