"""One page of a game's rules, as some house rules have them."""

from collections.abc import Callable, Sequence
from typing import Any

from more_itertools import chunked

from bot.games.house_rules import preset_rules
from bot.games.protocol import AnyGame
from bot.games.sides import has_teams
from bot.host.house_rules import Difference, differences
from bot.wording import declared, layout, say
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.ui.pages import Control, Page, page_turners
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Lesson

RULES_A_PAGE = 5  # So many fit a phone's screen.
_TEAMS = Lesson(
    say("Teams"),
    paragraph(
        say("Two teams add up their points, and **win or lose together**."),
        say("Your hand stays secret, even from your own team."),
    ),
)


def lesson_page(
    game: AnyGame, rules: Any, settled: Any, page: int, id_for: Callable[[int], str], ways: Sequence[Control]
) -> Page:
    """`id_for` gives the id that shows a page. `ways` are the buttons that lead elsewhere.

    `settled` is `rules` with the order of play decided, as far as that is known.
    """
    lessons = [*FRONTENDS[game.key].lessons(settled), *([_TEAMS] if has_teams(settled) else [])]
    changes = list(chunked(differences(preset_rules(game), rules), RULES_A_PAGE))
    pages = len(lessons) + len(changes)
    page = min(page, pages - 1)
    foot = say("{game} · page {page} of {pages}", game=declared(game.title), page=page + 1, pages=pages)
    rows = [[*page_turners(page, pages, id_for), *ways]]
    if page >= len(lessons):
        heading = layout("### 📜 {}", say("House rules here"))
        return Page(paragraph(heading, *map(_change, changes[page - len(lessons)]), text.small(foot)), rows)
    if page == 0 and changes:
        foot = paragraph(
            layout("📜 {}", say("House rules here: see page {page}.", page=len(lessons) + 1)), foot
        )
    lesson = lessons[page]
    return Page(paragraph("### " + lesson.title, lesson.text, text.small(foot)), rows, lesson.picture)


def _change(change: Difference) -> str:
    return "- " + say(
        "{rule}: **{value}** (Standard: {standard})",
        rule=declared(change.title),
        value=change.after,
        standard=change.before,
    )
