"""The posts that a step of a game sets off, and whom they ping."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw

from bot.games.protocol import Announce, Seat, Step
from bot.host.engine.codec import raw
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.posts import Scene, Up
from bot.host.tables.model.reasons import Call, Topic
from bot.host.tables.model.table import Table


def post_step(edit: Edit, step: Step[Any, Any], views: Sequence[Raw], *, is_automatic: bool) -> None:
    """A post for each beat. The first also tells all that is untold, in anyone's turn."""
    table = edit.table
    for beat, view in zip(step.beats, views, strict=True):
        told, is_last = [*_take_untold(table), *public(beat.events)], beat is step.beats[-1]
        if is_last and is_automatic and beat.announce is Announce.TURN:
            table.posting.unposted = [*table.posting.unposted, *told]
        else:
            _post(edit, beat.announce, view, told, is_current=is_last)


def post_computer_turns(edit: Edit) -> None:
    """Computer turns in a row share a post, which goes out when no computer is about to move."""
    table = edit.table
    if table.posting.unposted and table.computer_to_move is None:
        view = raw(table.game.view(edit.state, None))
        _post(edit, Announce.TURN, view, _take_untold(table), is_current=True)


def _take_untold(table: Table) -> list[Raw]:
    untold, table.posting.untold = table.posting.untold, []
    return untold


def post_undo(edit: Edit, seat: Seat, posts: int) -> None:
    """Correct the latest post, or as many as the undone move had set off."""
    table = edit.table
    view, told = raw(table.game.view(edit.state, None)), (*table.posting.shown, *table.posting.untold)
    edit.posts.append(Scene(Announce.EDIT, view, told, _up(table), undone_by=seat, undone_posts=posts))


def _up(table: Table) -> tuple[Up, ...]:
    return tuple([Up(seat, table.deadline(seat)) for seat in table.awaited])


def public(events: Sequence[Any]) -> list[Raw]:
    return [raw(event) for event in events if event.only is None]


def _post(edit: Edit, announce: Announce, view: Raw, events: Sequence[Raw], *, is_current: bool) -> None:
    """Only a post of the current state says who is up, and pings."""
    table, stood_in = edit.table, tuple(edit.table.posting.stood_in)
    up = _up(table) if is_current else ()
    pings: tuple[int, ...] = ()
    if announce is Announce.EDIT:
        told = table.posting.shown = [*table.posting.shown, *events]
    else:
        told = [*table.posting.unposted, *events]
        if announce is Announce.END:
            pings = edit.ping(table.members, Topic.FINISHED)
        else:
            table.posting.shown = told
            pings = edit.ping(newly_awaited(edit), Call.TURN) if is_current else ()
        table.posting.unposted, table.posting.stood_in = [], []
    edit.posts.append(Scene(announce, view, tuple(told), up, pings, stood_in))


def newly_awaited(edit: Edit) -> list[int]:
    """Members not yet called to their turn, unless they pressed something here in the last minute."""
    table, seats = edit.table, []
    for seat in table.awaited_people:
        player = table.players[seat]
        if player.wait and not player.wait.called:
            player.wait.called = True
            seats.append(seat)
    return edit.absent(table.members_at(seats))
