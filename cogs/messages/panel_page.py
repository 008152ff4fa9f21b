"""The private panel: a game's own screen, with what every game shares around it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from discord import Embed
from msgspec import Struct

from bot.games.protocol import Seat
from bot.host.model.table import Actor, Status, Table
from bot.host.services.seat_views import SeatView
from bot.host.services.table_reader import TableReader
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.messages.controls import closer_button, come_back_button, open_hands_button, rules_button
from cogs.messages.turn_post import deadlines_in_words, who_is_up
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import BRAND_COLOR, Control, Page, button, menu
from cogs.ui.phrases import listed, paragraph
from cogs.ui.screens import Hint, Menu, Row, Screen, Sight
from cogs.ui.steps import in_rows
from render.marks import SEAT_MARKS
from render.protocol import Moment


class SeatContext(Struct, frozen=True):
    """One seat at one moment, and the member who decides for it."""

    reader: TableReader
    seat: Seat
    actor: Actor
    known: SeatView

    @property
    def member(self) -> int:
        return self.actor.id

    @property
    def table(self) -> Table:
        return self.reader.table

    @property
    def sight(self) -> Sight[Any, Any]:
        known, table = self.known, self.table
        return Sight(known.view, known.heard, text.cast_of(table), known.plan, table.allows_hints)

    @property
    def is_dark(self) -> bool:
        return FRONTENDS[self.table.game_key].presenter.is_dark(self.known.view)

    @property
    def can_choose(self) -> bool:
        return self.table.is_running and not self.table.players[self.seat].is_automatic

    @property
    def can_have_hint(self) -> bool:
        table = self.table
        return table.allows_hints and self.can_choose and self.seat in table.awaited and not self.is_dark

    def id_of(self, name: Act, *code: str) -> str:
        return component_id(name, self.table.id, self.seat, self.table.players[self.seat].decision, *code)


class PanelExtras(Struct, frozen=True, kw_only=True):
    note: str = ""  # Why the last press changed nothing, or why nothing can be pressed.
    with_recap: bool = False
    with_tip: bool = False
    hint: Hint | None = None
    last_day: str | None = None  # A link, in the dark.


def panel_page(context: SeatContext, screen: Screen, extras: PanelExtras) -> Page:
    table, sight, hint = context.table, context.sight, extras.hint
    recap = FRONTENDS[table.game_key].presenter.recap(sight, context.known.since) if extras.with_recap else []
    has_guests = len(table.seats_of(context.member)) > 1
    captions = [line for line in screen.text.splitlines() if line.startswith("-# ")]
    words = paragraph(
        f"⚠️ {extras.note}" if extras.note else None,
        f"### {sight.cast.names[context.seat]}" if has_guests else None,
        "".join(f"> {line}\n" for line in recap),
        *[line for line in screen.text.splitlines() if line not in captions],
        f"🧪 *{screen.tip}*" if extras.with_tip and screen.tip and context.can_choose and not hint else None,
        *captions,
        text.small(f"[Peek at the last Day]({extras.last_day})") if extras.last_day else None,
        text.small(_status(context)),
    )
    rows = [_controls(context, row) for row in screen.rows] if context.can_choose else []
    # An embed lies under the picture, beside the button that asked for it.
    advice = [Embed(description=f"💡 {hint.text}", color=BRAND_COLOR)] if hint else []
    return Page(words, [*rows, _shared_row(context, hint, has_guests)], screen.picture, advice)


def pass_page(reader: TableReader, member: int, seat: Seat, note: str = "") -> Page:
    """Shown before a hand on a device that several people share. It holds nothing private."""
    table, cast = reader.table, text.cast_of(reader.table)
    others = [
        button(
            f"Pass to {cast.labels[other]}",
            component_id(Act.PASS_TO, table.id, other),
            SEAT_MARKS[other].emoji,
        )
        for other in table.seats_of(member)
        if other != seat
    ]
    ready = button(
        f"I'm {cast.labels[seat]}", component_id(Act.SEAT, table.id, seat), SEAT_MARKS[seat].emoji, "go"
    )
    words = paragraph(
        f"⚠️ {note}" if note else None, f"## 📱 Pass the device to {cast.names[seat]}", "No peeking!"
    )
    picture = partial(
        FRONTENDS[table.game_key].artist.post, Moment(reader.public_view, reader.latest_events), cast.sitters
    )
    return Page(words, [[ready], *in_rows(others), [open_hands_button(table, member)]], picture)


def _status(context: SeatContext) -> str:
    table, names = context.table, context.sight.cast.names
    if table.status is not Status.PLAYING:
        return ""
    if table.players[context.seat].is_away:
        return "🤖 The computer is playing for you. Press **I'm back** to take your seat again."
    if table.stopped_at is not None:
        return "⏸️ The game is paused."
    if context.seat in table.awaited:
        return deadlines_in_words([up for up in who_is_up(table) if up.seat == context.seat])
    return f"Waiting for {listed([names[seat] for seat in table.awaited])}."


def _controls(context: SeatContext, row: Row) -> Sequence[Control]:
    if isinstance(row, Menu):
        return [menu(row.placeholder, context.id_of(Act.CHOOSE, row.code), row.choices, row.fewest, row.most)]
    return [
        button(
            each.label, context.id_of(Act.CHOOSE, each.code), each.emoji, each.style, disabled=each.disabled
        )
        for each in row
    ]


def _shared_row(context: SeatContext, hint: Hint | None, has_guests: bool) -> list[Control]:
    table, row = context.table, []
    is_playing, is_away = table.status is Status.PLAYING, table.players[context.seat].is_away
    if is_playing and is_away:
        row.append(come_back_button(table))
    elif hint:
        row.append(button("Do that", context.id_of(Act.FOLLOW_HINT, hint.code), "💡", "main"))
    elif context.can_have_hint:
        row.append(button("Hint", context.id_of(Act.HINT), "💡"))
    elif is_playing and not (context.can_choose and context.seat in table.awaited):
        row.append(button("Refresh", component_id(Act.PLAY, table.id), "🔄"))
    row += [closer_button(table), rules_button(table)]
    if has_guests:
        row.append(button("Pass device", component_id(Act.PASS_TO, table.id, context.seat), "📱"))
    if is_playing and not is_away and not table.is_solo:
        row.append(button("Play for me", component_id(Act.HAND_OVER, table.id), "🤖"))
    return row
