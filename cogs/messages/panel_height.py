"""Keeping a panel to one screen of a phone, in whatever language it is read."""

import re
from collections.abc import Callable, Sequence
from textwrap import wrap

from discord import ui

from bot.wording import altered, joined, layout
from cogs.ui.command_links import as_shown
from cogs.ui.pages import Control
from cogs.ui.widths import LINE_LETTERS, button_width, wrapped

# In px on a phone 390 px wide, as `tests/browser` measures them.
TALLEST, MARGINS, LINE_HEIGHT, ROW_HEIGHT, MENU_HEIGHT = 620, 62, 22, 40, 48


def _height_of_text(text: str) -> int:
    return LINE_HEIGHT * sum(
        len(wrap(line, LINE_LETTERS)) for line in re.sub(r"\*|-# ", "", text).splitlines()
    )


def tallest_that_fits(
    texts: Sequence[str],
    rows: Sequence[Sequence[Control]],
    picture_height: int,
    height_of: Callable[[str], int] = _height_of_text,
) -> str:
    """The first of `texts` that leaves room for the picture and the controls, or else the last."""
    buttons = [[each for each in row if isinstance(each, ui.Button)] for row in rows if row]
    room = TALLEST - MARGINS - picture_height - MENU_HEIGHT * buttons.count([])
    labels = [
        joined("\n", [layout("{}\t{}", each.label or "", "+" * bool(each.emoji)) for each in row])
        for row in buttons
        if row
    ]
    return altered(joined("\f", labels), _first_within, room, height_of, *texts)


def _first_within(labels: str, room: int, height_of: Callable[[str], int], *texts: str) -> str:
    room -= ROW_HEIGHT * sum(_lines_of_buttons(row.split("\n")) for row in labels.split("\f") if row)
    return next((text for text in texts if height_of(as_shown(text)) <= room), texts[-1])


def _lines_of_buttons(buttons: Sequence[str]) -> int:
    parts = (each.rpartition("\t") for each in buttons)
    return len(wrapped((label, button_width(label, bool(emoji))) for label, _, emoji in parts))
