"""The posts that show every board: after a turn, at a milestone, and to bring a game back in sight."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from bot.games.protocol import Announce
from bot.host.stats import Duel, Lead
from bot.host.tables import Board, Call, Scene, Status, Table, TableReader, Up
from bot.wording import joined, layout, say
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.messages.controls import play_button, post_row
from cogs.messages.final_post import final_page, portrait_height
from cogs.messages.notices import resume_button
from cogs.messages.one_screen import MORE, first_that_fits, fitted_news
from cogs.messages.pace_words import end_time
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import CONTENT_LIMIT, Control, Page, button
from cogs.ui.phrases import listed, marks, paragraph
from render.lettered import by_artist
from render.marks import SEAT_MARKS
from render.protocol import Artist, Moment

EVERYONE_LATE = 0  # In place of a person, in a button that skips.


def scene_page(table: Table, scene: Scene) -> Page:
    moment = Moment(table.codec.view(scene.view), table.codec.events(scene.events))
    cast = text.cast_of(table)
    news = FRONTENDS[table.terms.game_key].presenter.tell(moment.view, moment.events, cast)
    opening, closing = "", []
    if scene.stood_in:
        names = listed([cast.names[seat] for seat in dict.fromkeys(scene.stood_in)])
        opening = "⏰ " + say("The computer stood in for {names}.", names=names)
    if scene.up and scene.announce in (Announce.MILESTONE, Announce.BLACKOUT):
        closing.append(end_time(table))
    if scene.undone_by is not None:
        closing.append(undone_page(table, scene).text)
    without_news = _page(table, moment, paragraph(opening, *closing), scene.up, scene.pings)
    told, is_cut = fitted_news(table, news, without_news.text)
    page = _page(table, moment, paragraph(opening, told, *closing), scene.up, scene.pings)
    return replace(page, rows=[post_row(table, with_history=True)]) if is_cut else page


def end_page(table: Table, scene: Scene, lead: Duel | Lead | None = None) -> Page:
    """The final post, after the news of any turns that time cut short."""
    frontend, view = FRONTENDS[table.terms.game_key], table.codec.view(scene.view)
    page = final_page(table, view, scene.pings, lead)
    if not (news := frontend.presenter.tell(view, table.codec.events(scene.events), text.cast_of(table))):
        return page
    texts = [paragraph(*map(text.small, news), page.text), paragraph(MORE, page.text)]
    return replace(page, text=first_that_fits(table, texts, portrait_height(table), len(page.rows)))


def undone_page(table: Table, scene: Scene) -> Page:
    assert scene.undone_by is not None
    return Page("↩️ " + say("{name} took back a move.", name=text.cast_of(table).names[scene.undone_by]))


def board_page(reader: TableReader, board: Board | None = None) -> Page:
    """The table as it stands."""
    table = reader.table
    opening = _opening(board) if board else layout("**{}**", text.title_of(table))
    moment = Moment(reader.public_view, reader.latest_events)
    if table.status is Status.PLAYING and (untold := reader.untold_events):
        news = FRONTENDS[table.terms.game_key].presenter.tell(moment.view, untold, text.cast_of(table))
        opening = paragraph(opening, *map(text.small, news))
    pings = board.pings if board else ()
    if table.status is Status.PLAYING and not table.is_running:
        halt = (
            "⏸️ " + say("The game is paused.")
            if table.clocks.stopped_at
            else "💤 " + say("Everyone is away, so the game waits.")
        )
        page = _page(table, moment, paragraph(opening, halt, end_time(table)), (), ())
        return replace(page, rows=[[resume_button(table)], *page.rows]) if table.clocks.is_paused else page
    page = _page(table, moment, paragraph(opening, end_time(table)), who_is_up(table), pings)
    # Where no stand-in is coming, the others are shown their way forward.
    if (
        board
        and board.why is Call.REMINDER
        and pings
        and not (table.terms.stands_in and table.terms.turn_time)
    ):
        return replace(page, rows=[*page.rows, [_skip_button(table, pings)]])
    return page


def _skip_button(table: Table, late: Sequence[int]) -> Control:
    if late[1:]:
        return button(say("Skip whoever is late"), component_id(Act.SKIP, table.id, EVERYONE_LATE), "⏭️")
    return button(say("Skip this turn"), component_id(Act.SKIP, table.id, late[0]), "⏭️")


def _opening(board: Board) -> str:
    by = text.mention(board.by)
    if board.why is Call.RESUMED and board.by:
        return "▶️ " + say("{name} resumed the game. It's back on!", name=by)
    return {
        Call.TURN: "☀️ " + say("Rise and shine!"),
        Call.REMINDER: "🔔 " + say("The lab is waiting."),
        Call.LAST_CALL: "⏰ " + say("Time is nearly up!"),
        Call.NUDGE: "👉 " + say("A friendly nudge from {name}.", name=by),
        Call.SHOWN: "👀 " + say("{name} brought the game back in sight.", name=by),
        Call.RESUMED: "▶️ " + say("The game is back on."),
    }[board.why]


def bare_page(table: Table, pings: Sequence[int]) -> Page:
    """For when Discord refuses a post, or it cannot be worded: no picture, and no word that anyone typed."""
    words = paragraph(
        say("The game has moved on. Press **Play** to see how it stands."), text.mentions(pings)
    )
    return Page(words, [[play_button(table)]], pings=pings)


def who_is_up(table: Table) -> list[Up]:
    return [Up(seat, table.deadline(seat)) for seat in table.awaited]


def _page(
    table: Table, moment: Moment[object, object], news: str, up: Sequence[Up], pings: Sequence[int]
) -> Page:
    frontend, cast = FRONTENDS[table.terms.game_key], text.cast_of(table)
    call = _call(table, moment.view, up, pings) if up else ""
    progress = text.small(frontend.presenter.progress(moment.view, cast))
    # What overflows goes into an embed, where a mention would ping nobody.
    parts = (news, call) if len(news) + len(call) < CONTENT_LIMIT else (call, news)
    picture = by_artist(frontend.artist, Artist.post, moment, cast.sitters)
    return Page(paragraph(*parts, progress), [post_row(table)], picture, pings=pings)


def _call(table: Table, view: object, up: Sequence[Up], pings: Sequence[int]) -> str:
    names = text.cast_of(table).names

    def called(seat: int) -> str:
        player = table.players[seat]
        if player.member not in pings:
            return layout("**{}**", names[seat])
        if player.is_guest:
            return say("**{guest}** (with {member})", guest=names[seat], member=text.mention(player.member))
        return f"{SEAT_MARKS[seat].emoji} {text.mention(player.member)}"

    people = [each for each in up if not table.players[each.seat].is_automatic or each.deadline]
    if not people:
        return say("Next: {names}.", names=listed([names[each.seat] for each in up]))
    call = FRONTENDS[table.terms.game_key].presenter.call(view, [called(each.seat) for each in people])
    unnamed = [user for user in pings if text.mention(user) not in call]
    return paragraph(call, text.mentions(unnamed), deadlines_in_words(people))


def deadlines_in_words(up: Sequence[Up]) -> str:
    """Deadlines differ between seats where someone's clock stops for quiet hours."""
    timed = sorted((round(each.deadline), each.seat) for each in up if each.deadline)
    groups = [(at, [seat for _, seat in group]) for at, group in groupby(timed, key=lambda pair: pair[0])]
    if len(groups) <= 1:
        return "⏳ " + say("Time is up {when}.", when=text.when(groups[0][0])) if groups else ""
    each = [layout("{} {}", marks(seats), text.when(at)) for at, seats in groups]
    return "⏳ " + say("Time is up: {deadlines}", deadlines=joined(" · ", each))
