"""How much of a phone's width words and buttons take."""

from collections.abc import Iterable
from typing import TypeVar
from unicodedata import east_asian_width

from cogs.ui.steps import ROW_BUTTONS

T = TypeVar("T")

# In px on a phone 390 px wide, as `tests/browser` measures them.
ROW_WIDTH, GAP, PADDING, EMOJI_WIDTH, LETTER_WIDTH = 294, 8, 32, 27, 7.5
LINE_LETTERS = 33


def narrowed(words: str) -> str:
    """With two letters for each wide one."""
    return "".join("xx" if east_asian_width(char) in "WF" else char for char in words)


def button_width(label: str, has_emoji: bool) -> float:
    return PADDING + LETTER_WIDTH * len(narrowed(label)) + EMOJI_WIDTH * has_emoji


def wrapped(buttons: Iterable[tuple[T, float]]) -> list[list[T]]:
    """The lines that they take. Each comes with its width."""
    lines: list[list[T]] = []
    room = 0.0
    for button, width in buttons:
        if width > room or len(lines[-1]) == ROW_BUTTONS:
            lines.append([])
            room = ROW_WIDTH
        lines[-1].append(button)
        room -= width + GAP
    return lines
