"""History: one turn of a game with its picture, and all of them as a text file."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime

from bot.games.protocol import Announce
from bot.host.tables import Entry, Status, Table, TableReader
from bot.wording import Language, layout, say, say_as
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.messages.controls import HISTORY, history_button
from cogs.messages.final_post import afterthoughts, how_it_ended, ranking, verdict
from cogs.messages.notice_words import why_closed
from cogs.messages.one_screen import SMALL_LINE, height_of
from cogs.messages.panel_height import tallest_that_fits
from cogs.messages.past_cast import cast_throughout, casts_at
from cogs.messages.seat_context import showing_of
from cogs.ui.ids import LATEST, Act, component_id
from cogs.ui.pages import Control, Page, button
from cogs.ui.phrases import listed, paragraph, points
from cogs.ui.screens import Cast
from render.lettered import by_artist
from render.protocol import Artist, Moment

_TAKEN = 350 + SMALL_LINE  # In px: the tallest picture, and a line that wraps unforeseen.
# Markdown and isolating marks, and the backslashes that keep a name from being taken for markdown.
_MARKUP = re.compile(r"\\(.)|^-# |[*\u200b\u2068\u2069]", re.MULTILINE)


def is_hidden(reader: TableReader) -> bool:
    """In a game of memory, any picture or word of the Days would tell what lies face down."""
    presenter, view = FRONTENDS[reader.table.terms.game_key].presenter, reader.public_view
    return reader.table.status is Status.PLAYING and presenter.goes_dark(view) and presenter.is_dark(view)


def hidden_page(ways: Sequence[Control]) -> Page:
    return Page("🌙 " + say("The lights are out! History opens again at dawn."), [ways])


def history_page(reader: TableReader, entry: Entry, is_latest: bool, ways: Sequence[Control]) -> Page:
    """`ways` are the buttons that lead elsewhere."""
    table, artist = reader.table, FRONTENDS[reader.table.terms.game_key].artist
    [cast], is_first = casts_at(table, [entry]), entry.position == 0

    def step(emoji: str, position: int, onward: bool, disabled: bool) -> Control:
        id = component_id(Act.HISTORY, table.id, position, onward)
        return button("", id, emoji, disabled=disabled)

    steps = [
        step("⏮️", 0, True, is_first),
        step("◀️", max(entry.position - 1, 0), False, is_first),
        step("▶️", entry.position + 1, True, is_latest),
        step("⏭️", LATEST, False, is_latest),
    ]
    heading = layout("📜 **{}** · {}", HISTORY, text.when(entry.made_at))
    news = paragraph(
        *_told(table, entry, cast), why_closed(table.closed_for) if table.closed_for and is_latest else None
    )
    progress = text.small(_progress(table, entry, cast))
    texts = [
        paragraph(heading, news, progress),
        paragraph(heading, text.small(news), progress),
        paragraph(heading, text.small(news)),
    ]
    picture = (
        by_artist(artist, Artist.finale, entry.view, cast.sitters)
        if entry.announce is Announce.END
        else by_artist(artist, Artist.post, Moment(_as_played(table, entry), entry.events), cast.sitters)
    )
    file = button(
        say_as("a button that gives a game's log", "Text file"), component_id(Act.LOG_FILE, table.id)
    )
    rest = afterthoughts(table, but=Act.HISTORY) if table.result else ways
    rows = [steps, [file, *rest]]
    words = tallest_that_fits(texts, rows, _TAKEN, height_of)
    return Page(words, rows, picture, showing=showing_of(reader))


def log_text(reader: TableReader, entries: Sequence[Entry], language: Language) -> str:
    table, cast = reader.table, text.cast_of(reader.table)
    parts = [paragraph(text.title_of(table), listed(cast.names))]
    for number, (entry, then) in enumerate(zip(entries, casts_at(table, entries), strict=True), 1):
        heading = f"{number}. {datetime.fromtimestamp(entry.made_at, UTC):%Y-%m-%d %H:%M} UTC"
        parts.append(paragraph(heading, *_told(table, entry, then), _progress(table, entry, then)))
    if table.closed_for:
        parts.append(why_closed(table.closed_for))
    if result := table.result:
        frontend, view = FRONTENDS[table.terms.game_key], reader.public_view
        for seat in ranking(table):
            total = layout("{} · {}", cast.names[seat], points(result.totals[seat]))
            parts.append(paragraph(total, *frontend.presenter.breakdown(view, seat, cast)))
        if story := frontend.presenter.story(view, cast_throughout(table)):
            parts.append(paragraph(frontend.story_title, *story))
    return "\n\n".join(_MARKUP.sub(r"\1", language(part)) for part in parts) + "\n"


def log_page(reader: TableReader, content: str) -> Page:
    table = reader.table
    return Page(
        "📜 " + say("Here is every turn, as a text file."),
        [[history_button(table)]],
        files={f"{table.terms.game_key}-{table.id}.txt": content.encode()},
        showing=showing_of(reader),
    )


def _told(table: Table, entry: Entry, cast: Cast) -> list[str]:
    presenter = FRONTENDS[table.terms.game_key].presenter
    news = presenter.tell(entry.view, entry.events, cast)
    if entry.announce is Announce.END and table.result:
        return [*news, verdict(table), *how_it_ended(table, entry.view)]
    return news


def _as_played(table: Table, entry: Entry) -> object:
    return FRONTENDS[table.terms.game_key].presenter.as_played(entry.view, entry.events)


def _progress(table: Table, entry: Entry, cast: Cast) -> str:
    return FRONTENDS[table.terms.game_key].presenter.progress(_as_played(table, entry), cast)
