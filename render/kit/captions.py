"""Lettering whose length depends on the language. It wraps or gives way, and is never cut short."""

from collections.abc import Iterable

from render.kit import lettering
from render.kit.screen import SMALLEST

_SPARE = 10  # For an outline, and for rounding as a label shrinks.


def fits(words: str, width: float) -> bool:
    return lettering.text_width(words, SMALLEST) <= width - _SPARE


def first_that_fits(wordings: Iterable[str], width: float) -> str:
    return next((words for words in wordings if fits(words, width)), "")


def wrapped(words: str, width: float) -> list[str]:
    """In as few lines as will fit."""
    return lettering.wrapped(words, SMALLEST, width - _SPARE) if words else []
