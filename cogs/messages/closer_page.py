"""Look closer: one seat's creature, large or in words, and the lines of its score."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from bot.games.protocol import Seat
from bot.host.tables import TableReader
from bot.wording import joined, layout, say
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.ui.pages import Control, Page, button
from cogs.ui.phrases import paragraph
from cogs.ui.steps import in_rows
from render.lettered import by_artist
from render.marks import SEAT_MARKS
from render.protocol import Artist


def closer_page(
    reader: TableReader,
    seat: Seat,
    as_text: bool,
    id_for: Callable[[Seat, bool], str],
    ways: Sequence[Control],
    view: Any,
) -> Page:
    """`id_for` gives the id that shows a seat as text or not. `ways` are the buttons that lead elsewhere."""
    frontend, cast = FRONTENDS[reader.table.terms.game_key], text.cast_of(reader.table)
    others = [each for each in range(len(cast.labels)) if each != seat]
    boards = [button(cast.labels[each], id_for(each, as_text), SEAT_MARKS[each].emoji) for each in others]
    label, emoji = (say("Picture"), "🖼️") if as_text else (say("Text only"), "📝")
    rows = [*in_rows(boards), [*ways, button(label, id_for(seat, not as_text), emoji)]]
    heading = layout("🔍 **{}**", cast.names[seat])
    score = paragraph(
        text.small(joined(" · ", frontend.presenter.breakdown(view, seat, cast))),
        text.small(frontend.presenter.chase(view, seat)),
    )
    if not as_text:
        picture = by_artist(frontend.artist, Artist.closer, view, seat, cast.sitters)
        return Page(paragraph(heading, score), rows, picture)
    sitters = [replace(each, name=text.plain(each.name, text.NAME_LIMIT)) for each in cast.sitters]
    described = text.verbatim(frontend.artist.describe(view, seat, sitters))
    return Page(paragraph(heading, described, score), rows)
