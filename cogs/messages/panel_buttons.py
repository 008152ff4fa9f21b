"""The buttons that every game's panel shares."""

from collections.abc import Sequence

from discord import ui

from bot.games.protocol import Seat
from bot.host.tables import PlanOutcome, Status, Table, TableReader
from bot.wording import altered, say
from cogs.games.registry import FRONTENDS
from cogs.messages.controls import come_back_button, history_button, play_button, rules_button
from cogs.messages.seat_context import SeatContext
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, button
from cogs.ui.screens import BACK, BACK_EMOJI, CODE_LIMIT, UNDO, Hint
from cogs.ui.widths import EMOJI_WIDTH, GAP, LETTER_WIDTH, PADDING, ROW_WIDTH


def shared_row(
    context: SeatContext, code: str, subject: Seat | None, hint: Hint | None, next_game: Table | None
) -> list[Control]:
    """What is most wanted now, Undo or Look closer, and More. `code` is that of the screen above them."""
    table, code = context.table, code if len(code) <= CODE_LIMIT else ""
    closer = [] if context.sight.is_pictures_only else [closer_button(context, code, subject)]  # It is sums.
    if table.status is not Status.PLAYING:
        return [*closer, rules_button(table)]
    more = button(say("More"), context.id_of(Act.MORE, _subject(context, subject), code), "🔽")
    lead = _lead(context, code, hint, next_game)
    if context.reader.can_undo(context.seat):
        return _fitted([*lead, undo_button(context.reader, context.seat), more], [more])
    return _fitted([*lead, *closer, more], [*closer, more])


def more_buttons(context: SeatContext, code: str, subject: Seat) -> list[Control]:
    table, seat = context.table, context.seat
    buttons = [resume_button(context, code)]
    if context.can_have_hint:
        buttons.append(_hint_button(context, code))
    buttons += [
        closer_button(context, code, subject),
        rules_button(table),
        button(say("Whole table"), component_id(Act.BOARD, table.id), "🗺️"),
        history_button(table),
    ]
    if context.has_guests:
        buttons.append(button(say("Pass device"), component_id(Act.PASS_TO, table.id, seat), "📱"))
    if table.players[seat].is_guest and context.presenter.has_pictures_only:
        is_on = context.sight.is_pictures_only
        label, emoji = (say("Show numbers"), "🔢") if is_on else (say("Pictures only"), "🖼️")
        buttons.append(button(label, context.id_of(Act.PICTURES_ONLY, not is_on), emoji))
    if table.status is Status.PLAYING and not table.players[seat].is_away and not table.is_solo:
        buttons.append(button(say("Play for me"), component_id(Act.HAND_OVER_SEAT, table.id, seat), "🤖"))
    if context.known.plan and context.can_choose:
        buttons += [*at_once_buttons(context), button(say("Drop my plan"), context.id_of(Act.DROP_PLAN), "🗑️")]
    return buttons


def at_once_buttons(context: SeatContext) -> list[Control]:
    """For a seat that has a plan, and must wait to play it."""
    if not (context.known.plan and context.can_choose) or context.is_up:
        return []
    if context.reader.plan_of(context.seat).at_once:
        return [button(say("Wait for me instead"), context.id_of(Act.PLAN_AT_ONCE, False), "✋")]
    label = context.presenter.auto_play(context.known.view).later
    return [button(label, context.id_of(Act.PLAN_AT_ONCE, True), "⚡", "main")]


def is_plan_due(context: SeatContext) -> bool:
    return context.is_up and context.reader.planned_move_due(context.seat, context.known) is not None


def can_auto_play(context: SeatContext) -> bool:
    """Whether the computer could take the turn as far as the plan, and on from there."""
    if not (context.is_up and context.known.plan) or is_plan_due(context):
        return False
    return context.reader.plan_outcome(context.seat, context.known) is PlanOutcome.ENDS_TURN


def closer_button(context: SeatContext, code: str, subject: Seat | None) -> Control:
    return button(
        say("Look closer"), context.id_of(Act.CLOSER_AT, _subject(context, subject), False, code), "🔍"
    )


def resume_button(context: SeatContext, code: str) -> Control:
    return button(BACK, context.id_of(Act.RESUME, code), BACK_EMOJI, "main")


def undo_button(reader: TableReader, seat: Seat) -> Control:
    table, presenter = reader.table, FRONTENDS[reader.table.terms.game_key].presenter
    player = table.players[seat]
    label = UNDO if player.is_mid_turn else presenter.undo_label(reader.public_view, seat)
    return button(label, component_id(Act.UNDO, table.id, seat, player.decision), "⏪")


def next_game_button(table: Table) -> Control:
    return play_button(table, say("Next game"))


def _lead(context: SeatContext, code: str, hint: Hint | None, next_game: Table | None) -> list[Control]:
    table = context.table
    if table.players[context.seat].is_away:
        return [come_back_button(table, context.seat if table.players[context.seat].is_guest else None)]
    if context.sight.is_pictures_only and context.has_sealed:
        return [button(say("Pass device"), component_id(Act.PLAY, table.id), "📱", "go")]
    if not context.is_up:
        refresh = button(say("Refresh"), component_id(Act.PLAY, table.id), "🔄")
        return [next_game_button(next_game) if next_game else refresh]
    if hint:
        return [button(say("Do that"), context.id_of(Act.FOLLOW_HINT, hint.code), "💡", "main")]
    if not code and is_plan_due(context):
        return [button(say("Play my plan"), context.id_of(Act.PLAY_PLAN), "📝", "go")]
    if not code and can_auto_play(context):
        label = context.presenter.auto_play(context.known.view).now
        return [button(label, context.id_of(Act.PLAN_AT_ONCE, True), "⚡")]
    return [_hint_button(context, code)] if context.can_have_hint else []


def _hint_button(context: SeatContext, code: str) -> Control:
    return button(say("Hint"), context.id_of(Act.HINT_AT, code) if code else context.id_of(Act.HINT), "💡")


def _subject(context: SeatContext, subject: Seat | None) -> Seat:
    return context.seat if subject is None else subject


def _fitted(row: list[Control], spare: Sequence[Control]) -> list[Control]:
    """The `spare` buttons give up their labels, in order, until the row does not wrap in its language."""
    buttons = [each for each in row if isinstance(each, ui.Button)]
    for control in spare:
        if isinstance(control, ui.Button) and control.label:
            others = [each.label or "" for each in buttons if each is not control]
            control.label = altered(control.label, _if_room_beside, *others) or None
    return row


def _if_room_beside(label: str, *others: str) -> str:
    letters, buttons = len(label) + sum(map(len, others)), 1 + len(others)
    width = letters * LETTER_WIDTH + buttons * (PADDING + EMOJI_WIDTH + GAP) - GAP
    return label if width <= ROW_WIDTH else ""
