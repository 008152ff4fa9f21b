"""The private panel: a game's own screen, with what every game shares around it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.games.protocol import Seat
from bot.host.tables import PlanOutcome, Status, Table, TableReader
from bot.wording import joined, layout, say, say_as, say_count
from cogs.games.registry import FRONTENDS
from cogs.messages import panel_buttons, text
from cogs.messages.controls import open_hands_button
from cogs.messages.panel_height import tallest_that_fits
from cogs.messages.seat_context import SeatContext, showing_of
from cogs.messages.turn_post import deadlines_in_words, who_is_up
from cogs.ui import promises
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Page, button, menu
from cogs.ui.phrases import listed, marks, paragraph
from cogs.ui.screens import SCREEN_ROWS, Choice, Hint, Menu, Row, Screen, Style
from cogs.ui.steps import in_rows
from render.kit.banner import ROW_ON_SCREEN
from render.lettered import by_artist
from render.marks import SEAT_MARKS
from render.protocol import Artist, Moment

FRAME_LINES = 2  # With more, the question and its buttons would not be on a phone's screen together.
MOST_NAMES = 2
MOST_SEATS_WITH_PICTURE = 3


class PanelExtras(Struct, frozen=True, kw_only=True):
    code: str = ""  # The half-made choice that the screen shows.
    note: str = ""  # Why the last press changed nothing, or why nothing can be pressed.
    with_recap: bool = False
    with_tip: bool = False
    hint: Hint | None = None
    next_game: Table | None = None  # Another table that waits for this member.


class _Line(Struct, frozen=True):
    words: str
    is_above: bool  # The game's own text.
    is_needed: bool = False  # Otherwise it gives way on a panel that would be too tall.


def panel_page(context: SeatContext, screen: Screen, extras: PanelExtras) -> Page:
    frame, hint = _frame(context, screen, extras), extras.hint
    rows = [_controls(context, row) for row in screen.rows if row] if context.can_choose else []
    if len(rows) < SCREEN_ROWS and not extras.code:
        rows.append(panel_buttons.at_once_buttons(context))
    rows.append(panel_buttons.shared_row(context, extras.code, screen.subject, hint, extras.next_game))
    fewest = sum(line.is_needed for line in frame)
    texts = [_framed(screen, frame[:count]) for count in range(len(frame), fewest - 1, -1)]
    if hint and fewest == 1:  # A hint can stand in for the question.
        texts.append("💡 " + hint.text)
    picture_height = context.presenter.picture_height + ROW_ON_SCREEN * context.table.has_teams
    words = tallest_that_fits(texts, rows, picture_height)
    return Page(words, rows, screen.picture, showing=context.showing)


def _framed(screen: Screen, frame: Sequence[_Line]) -> str:
    return paragraph(
        *[line.words for line in frame if line.is_above],
        screen.text,
        *[line.words for line in frame if not line.is_above],
    )


def more_page(context: SeatContext, code: str, subject: Seat) -> Page:
    """All the news that the panel has no room for, and its rarer buttons."""
    words = paragraph(
        layout("**{}** · {}", text.title_of(context.table), context.sight.cast.names[context.seat]),
        *["> " + line for line in _recap(context)],
        _plan(context),
        context.presenter.chase(context.sight.view, context.seat),
        text.small(_standstill(context) or _deadline(context)),
    )
    return Page(
        words, in_rows(panel_buttons.more_buttons(context, code, subject), 2), showing=context.showing
    )


def pass_page(reader: TableReader, member: int, seat: Seat, note: str = "") -> Page:
    """Shown before a hand on a device that several people share. It holds nothing private."""
    table, cast = reader.table, text.cast_of(reader.table)
    others = [
        button(
            say("Pass to {name}", name=cast.labels[other]),
            component_id(Act.PASS_TO, table.id, other),
            SEAT_MARKS[other].emoji,
        )
        for other in table.seats_of(member)
        if other != seat
    ]
    words = paragraph("## 📱 " + say("Pass the device to {name}", name=cast.names[seat]), say("No peeking!"))
    return _cover(reader, member, note, words, [[_seat_button(table, seat)], *in_rows(others)])


def resting_page(reader: TableReader, member: int, note: str = "", next_game: Table | None = None) -> Page:
    """Covers the hands of a shared device when the next turn is someone else's."""
    table = reader.table
    seats = [_seat_button(table, seat) for seat in table.seats_of(member)]
    refresh = button(say("Refresh"), component_id(Act.PLAY, table.id), "🔄")
    onward = panel_buttons.next_game_button(next_game) if next_game else refresh
    words = paragraph(
        layout("🙈 **{}**", say_as("hands of cards or tiles", "I've covered your hands.")),
        text.small(_waiting_for(table)),
    )
    return _cover(reader, member, note, words, [[onward], *in_rows(seats)])


def _cover(reader: TableReader, member: int, note: str, words: str, rows: list[list[Control]]) -> Page:
    table, seats = reader.table, reader.table.seats_of(member)
    undo = [panel_buttons.undo_button(reader, seat) for seat in seats if reader.can_undo(seat)]
    moment = Moment(reader.public_view, reader.latest_events)
    picture = by_artist(
        FRONTENDS[table.terms.game_key].artist, Artist.post, moment, text.cast_of(table).sitters
    )
    return Page(
        paragraph("⚠️ " + note if note else None, words),
        [[*rows[0], *undo], *rows[1:], [open_hands_button(table, member)]],
        picture if len(seats) <= MOST_SEATS_WITH_PICTURE else None,
        showing=showing_of(reader, is_panel=True),
    )


def _seat_button(table: Table, seat: Seat) -> Control:
    label = say("I'm {name}", name=text.cast_of(table).labels[seat])
    style: Style = "go" if seat in table.awaited_people else "plain"
    return button(label, component_id(Act.SEAT, table.id, seat), SEAT_MARKS[seat].emoji, style)


def _frame(context: SeatContext, screen: Screen, extras: PanelExtras) -> list[_Line]:
    """The lines around the game's screen: those that matter most, of all that there is to say."""
    is_start = not extras.code
    alerts, auto_play = context.alerts, context.presenter.auto_play(context.known.view)
    can_read = not context.sight.is_pictures_only
    has_news = extras.with_recap and can_read
    own, recap = _news(context, alerts) if has_news else ("", [])
    is_tipped = extras.with_tip and screen.tip and context.can_choose and can_read
    is_auto_play_offered = is_start and panel_buttons.can_auto_play(context)
    essential = [
        _Line("⚠️ " + extras.note if extras.note else "", True, True),
        _Line("### " + context.sight.cast.names[context.seat] if context.has_guests else "", True, True),
        _Line(paragraph(*["> " + line for line in alerts]), True, True),
    ]
    welcome = [
        _Line(text.small(_standstill(context)), False),
        _Line(own, True),
        _Line(_plan(context) if is_start else "", False),
        _Line(text.small(auto_play.about) if is_auto_play_offered else "", False),
        # Playing alone, there is no wait in which to read the computer's post. Off turn, news is the point.
        *[_Line(line, True) for line in (recap if context.table.is_solo or not context.is_up else recap[:1])],
        _Line(layout("🧪 *{}*", screen.tip) if is_tipped else "", False),
        _Line(text.small(_deadline(context)) if has_news else "", False),
    ]
    if extras.hint:
        welcome = [_Line("💡 " + extras.hint.text, False, True)]
    lines = [line for line in (*essential, *welcome) if line.words]
    return lines[: max(FRAME_LINES, sum(line.is_needed for line in lines))] if context.is_up else lines


def _news(context: SeatContext, told: Sequence[str]) -> tuple[str, list[str]]:
    """The recap's first line about the seat itself, which comes before a plan, and the rest."""
    lines = [line for line in _recap(context) if line not in told]
    befell = context.presenter.alerts(context.sight, context.known.since)
    own = next((line for line in lines if line in befell), "")
    return own and "> " + own, ["> " + line for line in lines if line is not own]


def _recap(context: SeatContext) -> list[str]:
    """What the computer did in this seat, and then what the others did."""
    table, presenter, sight = context.table, context.presenter, context.sight
    # A newcomer is not told that they did what the seat's last player did.
    lines = presenter.recap(replace(sight, heard=sight.heard[context.known.inherited :]), context.known.since)
    player = table.players[context.seat]
    if (played := player.untold or player.played_for) is None:
        return lines
    # In the dark, news of the Day would tell what lies face down.
    told = [] if context.is_dark else presenter.tell(sight.view, table.codec.events(played), sight.cast)
    return [joined(" ", ["🤖", say("I played for you."), *told[:1]]), *told[1:], *lines]


def _plan(context: SeatContext) -> str:
    plan = context.reader.plan_of(context.seat)
    if plan.moves:
        planned = context.presenter.planned(context.sight) or say("You have a plan.")
        if plan.at_once and not context.is_up:
            return joined(" ", ["⚡", planned, context.presenter.auto_play(context.known.view).agreed])
        if (
            context.is_up
            and context.reader.plan_outcome(context.seat, context.known) is PlanOutcome.ENDS_GAME
        ):
            return "📝 " + say("Your plan would end the game, so I leave it to you.")
        return "📝 " + planned
    return "📝 " + say("Your plan no longer fits, so I dropped it.") if plan.was_spoiled else ""


def _standstill(context: SeatContext) -> str:
    """Why the seat is not asked to move, if it is not."""
    table = context.table
    if table.status is not Status.PLAYING or context.is_up:
        return ""
    if table.players[context.seat].is_away:
        return "🤖 " + say("The computer is playing for you. Press **I'm back** to take your seat again.")
    if table.clocks.stopped_at is not None:
        return "⏸️ " + say("The game is paused.")
    if context.sight.is_pictures_only:
        return say("Waiting for {names}.", names=marks(table.awaited))
    return _waiting_for(table)


def _waiting_for(table: Table) -> str:
    names = [text.cast_of(table).names[seat] for seat in table.awaited]
    if len(names) > MOST_NAMES:
        return say_count("Waiting for {count} player.", "Waiting for {count} players.", len(names))
    return say("Waiting for {names}.", names=listed(names))


def _deadline(context: SeatContext) -> str:
    return deadlines_in_words([up for up in who_is_up(context.table) if up.seat == context.seat])


def _controls(context: SeatContext, row: Row) -> Sequence[Control]:
    def code(choice: Choice) -> str:
        return promises.sealed(context.presenter, context.sight, choice.code, choice.foretells)

    if isinstance(row, Menu):
        options = [replace(each, code=code(each)) for each in row.choices]
        return [menu(row.placeholder, context.id_of(Act.CHOOSE, row.code), options, row.fewest, row.most)]
    return [
        button(
            each.label, context.id_of(Act.CHOOSE, code(each)), each.emoji, each.style, disabled=each.disabled
        )
        for each in row
    ]
