"""One page of a game's rules, as some house rules have them."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.games.house_rules import preset_rules
from bot.games.protocol import AnyGame
from bot.host.house_rules import differences
from bot.wording import declared, layout, say
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.ui.pages import Control, Page, page_turners
from cogs.ui.phrases import paragraph


def lesson_page(
    game: AnyGame, rules: Any, settled: Any, page: int, id_for: Callable[[int], str], ways: Sequence[Control]
) -> Page:
    """`id_for` gives the id that shows a page. `ways` are the buttons that lead elsewhere.

    `settled` is `rules` with the order of play decided, as far as that is known.
    """
    lessons = FRONTENDS[game.key].lessons(settled)
    page = min(page, len(lessons) - 1)
    changes = differences(preset_rules(game), rules) if page == 0 else []
    words = paragraph(
        "### " + lessons[page].title,
        lessons[page].text,
        layout("\n📜 **{}**", say("House rules here")) if changes else None,
        *[
            "- "
            + say(
                "{rule}: **{value}** (Standard: {standard})",
                rule=declared(each.title),
                value=each.after,
                standard=each.before,
            )
            for each in changes
        ],
        text.small(
            say(
                "{game} · page {page} of {pages}",
                game=declared(game.title),
                page=page + 1,
                pages=len(lessons),
            )
        ),
    )
    return Page(words, [[*page_turners(page, len(lessons), id_for), *ways]], lessons[page].picture)
