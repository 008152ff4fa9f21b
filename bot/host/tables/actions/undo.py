"""Taking back a move that showed its player nothing new."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from bot.games.protocol import Announce, Refusal, Seat
from bot.games.sampling import moves_to_try
from bot.host.engine.codec import raw
from bot.host.engine.record import OutboxRow
from bot.host.tables.actions import logbook, plans, scenes, waits
from bot.host.tables.actions.fair_go import fair_time
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.log import TakenBack
from bot.host.tables.model.posts import Scene
from bot.host.tables.model.secrets import Secrets, UndoPoint
from bot.host.tables.model.table import Table, Wait
from bot.wording import say

MOST_STEPS_AHEAD = 50


def is_possible(table: Table, secrets: Secrets, seat: Seat) -> bool:
    point = secrets.undo
    return bool(point and point.seat == seat and table.is_running and not table.players[seat].is_automatic)


def point_before(edit: Edit, seat: Seat, move: Any) -> UndoPoint | None:
    """Where Undo would return to, if this move can be taken back. Those of one press go back together."""
    table, player = edit.table, edit.table.players[seat]
    if not (
        table.terms.table_rules.undo and table.game.can_take_back(table.game.view(edit.state, seat), move)
    ):
        return None
    if edit.log and edit.secrets.undo:
        return edit.secrets.undo
    return UndoPoint(
        seat=seat,
        at=edit.now,
        state=raw(edit.state),
        row=table.log.moves,
        events=table.log.events,
        shown=table.posting.shown,
        plans=dict(edit.secrets.plans),
        wait=copy(player.wait),
        untold=table.posting.untold,
        is_mid_turn=player.is_mid_turn,
        played_for=player.played_for,
        last_turn_ended=player.last_turn_ended,
    )


def keep(edit: Edit, point: UndoPoint, posts: Sequence[OutboxRow]) -> None:
    """Let the move that has just set off `posts` be taken back, unless it is already too late."""
    announced = [post.announce for post in posts if isinstance(post, Scene)]
    if {Announce.BLACKOUT, Announce.END} & set(announced) or edit.table.computer_to_move is not None:
        return
    point.new_posts += len(announced) - announced.count(Announce.EDIT)
    point.was_announced |= bool(announced)
    edit.secrets.undo = point


def take_back(edit: Edit, seat: Seat) -> None:
    table, player, point = edit.table, edit.table.players[seat], edit.secrets.undo
    if point is None or point.seat != seat:
        raise Refusal(say("It's too late to take that back: the game has moved on."))
    rows = range(point.row + 1, table.log.moves + 1)
    table.log.undone = [*table.log.undone, *rows]
    logbook.add_row(edit, seat, TakenBack(len(rows)))
    edit.state, edit.secrets.undo, table.log.events = table.codec.state(point.state), None, point.events
    table.posting.untold, player.last_turn_ended = point.untold, point.last_turn_ended
    table.log.unread_from = {other: at for other, at in table.log.unread_from.items() if at < point.events}
    player.is_mid_turn, player.played_for = point.is_mid_turn, point.played_for
    # Within a turn its clock has run on. After one, the table was not waiting for them meanwhile.
    if point.wait and point.was_announced:
        player.wait = point.wait
        player.wait.watch = player.wait.watch.stopped_for([(point.at, edit.now)])
    awaited = table.game.awaited(edit.state)
    for other, each in enumerate(table.players):
        # Buttons made for a turn that now never began must not count in the real one.
        each.decision += other == seat or (each.wait is not None and other not in awaited)
        if other != seat and other not in awaited and each.wait:
            _put_off(edit, other, each.wait)
    waits.update_waits(edit)
    if player.wait:
        player.wait.called = True
    plans.restore(edit, seat, point.plans)
    if point.was_announced:
        table.posting.shown = [] if point.new_posts else point.shown
        scenes.post_undo(edit, seat, point.new_posts)


def _put_off(edit: Edit, seat: Seat, wait: Wait) -> None:
    """Its clock will go on from here. Past a fair go it starts afresh, or an Undo could leave it no time."""
    if wait.watch.reaches(fair_time(wait.allowed)) > edit.now:
        edit.secrets.put_off[seat] = (wait.watch, edit.now)


def would_follow(table: Table, seat: Seat, view: Any, heard: Sequence[Any]) -> bool:
    """Whether Undo would be there after the seat's next press, or the computer would move first.

    It tries the rest of the turn on an imagined state, so the answer tells nothing hidden. Plans are hidden
    too: whoever has one counts as a person who may move at any moment.
    """
    game = table.game
    hasty = {
        other
        for other, player in enumerate(table.players)
        if player.member is None or player.is_away or (player.wait and player.wait.standing_in)
    } - {seat}
    if not table.terms.table_rules.undo or hasty & set(table.awaited):
        return False
    if not hasty:
        return True
    state = game.imagine(view, heard, 0)
    for _ in range(MOST_STEPS_AHEAD):
        view = game.view(state, seat)
        move = next((each for each in moves_to_try(game, view) if game.can_take_back(view, each)), None)
        if move is None:
            return True
        step = game.apply(state, seat, move)
        if step.beats[0].announce is not Announce.NOT_YET:
            return not hasty & set(game.awaited(step.state))
        state = step.state
    return False
