"""Keeping a post's words to the room that a phone's screen has beside a picture and a row of buttons."""

import re
import textwrap
from collections.abc import Sequence

from bot.host.tables import Table
from bot.wording import Language, altered, button_called, say
from cogs.messages import text
from cogs.messages.controls import HISTORY
from cogs.ui.command_links import as_shown, with_links
from cogs.ui.phrases import paragraph
from cogs.ui.widths import narrowed

# In px and letters on a phone 390 px wide, as `tests/browser` measures them.
ROOM, TALLEST_PICTURE, ROW = 190, 350, 40
LINE, SMALL_LINE = 22, 19
LETTERS, SMALL_LETTERS = 37, 44
MORE = text.small(say("The rest is in {history}.", history=button_called(HISTORY)))
_MENTION_OR_TIME = re.compile(r"<[@t][^<>]*>")


def fitted_news(table: Table, news: Sequence[str], beside: str) -> tuple[str, bool]:
    names = text.cast_of(table).names
    people = [name for name, player in zip(names, table.players, strict=True) if player.member]
    return fitted(news, altered(beside, _with_names, table), people, Language(table.terms.language))


def fitted(news: Sequence[str], beside: str, people: Sequence[str], language: Language) -> tuple[str, bool]:
    """The news as it fits `beside` the post's other words, and whether any was left out.

    Long news goes into small print. After that its oldest lines go, those that name `people` last.
    """
    room = ROOM - height_of(with_links(beside, language))
    if len(news) < 2 or height_of(language(paragraph(*news))) <= room:
        return paragraph(*news), False
    lines = dict(enumerate(map(text.small, news)))
    if height_of(language(paragraph(*lines.values()))) <= room:
        return paragraph(*lines.values()), False
    for place in sorted(range(len(news) - 1), key=lambda each: any(name in news[each] for name in people)):
        del lines[place]
        if height_of(language(paragraph(*lines.values(), MORE))) <= room:
            break
    return paragraph(*lines.values(), MORE), True


def first_that_fits(table: Table, texts: Sequence[str], picture_height: int, rows: int) -> str:
    """In whatever language it is read. If none does, the last."""
    room = ROOM + TALLEST_PICTURE - picture_height - ROW * (rows - 1)

    def first(*each: str) -> str:
        return next((one for one in each if height_of(_with_names(one, table)) <= room), each[-1])

    return altered(texts[0], first, *texts[1:])


def _with_names(words: str, table: Table) -> str:
    """A mention is as long as its member's name."""
    for player in table.players:
        if player.member and not player.is_guest:
            words = words.replace(
                text.mention(player.member), f"@{text.plain(player.name, text.NAME_LIMIT)} "
            )
    return words


def height_of(words: str) -> int:
    height = 0
    for line in as_shown(words).replace(">、", ">、 ").splitlines():  # A mention wraps as a whole.
        shown = _MENTION_OR_TIME.sub("x" * 10, line.removeprefix("-# ")).replace("**", "")
        letters, step = (SMALL_LETTERS, SMALL_LINE) if line.startswith("-# ") else (LETTERS, LINE)
        height += step * len(textwrap.wrap(narrowed(shown), letters))
    return height
