"""Stopping a table: for a while, or for good."""

from bot.host.people.actor import Actor
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.parts import Block
from bot.host.tables.model.posts import Archive, Board, Tidy
from bot.host.tables.model.reasons import Call, Closure, Topic, Why
from bot.host.tables.model.table import Status


def close(edit: Edit, why: Closure, by: Actor | None = None) -> None:
    table = edit.table
    was_playing = table.status is Status.PLAYING
    table.status, table.closed_for = Status.CLOSED, why
    table.held_pings, table.posting.unposted = [], []
    for player in table.players:
        player.wait = None
    edit.stir()
    turn_away(edit, list(table.seating.requests), Topic.ASKED_TOO_LATE)
    if was_playing:
        edit.announce(why, by=by)
    edit.redraw_lobby()
    if table.in_thread and not was_playing:
        table.posting.is_archived = True
        edit.posts.append(Archive())


def turn_away(edit: Edit, askers: list[int], why: Why) -> None:
    """Tell those who asked for a seat why they will not get it."""
    for asker in askers:
        del edit.table.seating.requests[asker]
        edit.announce(why, about=asker, ping=[asker])


def abandon(edit: Edit, why: Closure = Closure.GONE) -> None:
    """There is nowhere left to play: the channel was deleted, say."""
    if edit.table.is_open:
        close(edit, why)
    edit.table.clocks.block, edit.table.held_pings = None, []


def tidy_later(edit: Edit) -> None:
    edit.is_upkeep = True
    edit.posts.append(Tidy())


def block(edit: Edit, cause: Block) -> None:
    edit.is_upkeep, edit.table.clocks.block = True, cause
    stop_or_start_clocks(edit)


def unblock(edit: Edit) -> None:
    table, edit.is_upkeep = edit.table, True
    if table.clocks.block is None:
        return
    was_outage, table.clocks.block = table.clocks.block is Block.UNAVAILABLE, None
    stop_or_start_clocks(edit)
    edit.stir()
    if table.is_running and not was_outage:
        announce_resumption(edit)
    edit.redraw_lobby()


def announce_resumption(edit: Edit, by: Actor | None = None) -> None:
    table = edit.table
    awaited = [user for user in table.members_at(table.awaited_people) if not by or user != by.id]
    for user in awaited:
        edit.drop_held_pings(user)
    edit.posts.append(
        Board(Call.RESUMED, edit.ping(edit.absent(awaited), Call.RESUMED), by.id if by else None)
    )


def stop_or_start_clocks(edit: Edit) -> None:
    table = edit.table
    if table.clocks.is_paused or table.clocks.block:
        table.clocks.stopped_at = table.clocks.stopped_at or edit.now
    elif table.clocks.stopped_at is not None:
        stop = (table.clocks.stopped_at, edit.now)
        table.set_clocks(lambda watch: watch.stopped_for([stop]))
        table.clocks.stopped_at = None
        edit.stir()
