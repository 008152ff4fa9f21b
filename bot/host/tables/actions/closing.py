"""Stopping a table: for a while, or for good."""

from bot.host.tables.model.edit import Edit
from bot.host.tables.model.posts import Archive, Board
from bot.host.tables.model.table import Actor, Block, Status, Why


def close(edit: Edit, why: Why, by: Actor | None = None) -> None:
    table = edit.table
    was_playing = table.status is Status.PLAYING
    table.status, table.closed_for = Status.CLOSED, why
    table.held_pings, table.unposted = [], []
    for player in table.players:
        player.wait = None
    edit.stir()
    turn_away(edit, list(table.requests), Why.ASKED_TOO_LATE)
    if was_playing:
        edit.announce(why, by=by)
    edit.redraw_lobby()
    if table.in_thread and not was_playing:
        table.is_archived = True
        edit.posts.append(Archive())


def turn_away(edit: Edit, askers: list[int], why: Why) -> None:
    """Tell those who asked for a seat why they will not get it."""
    for asker in askers:
        del edit.table.requests[asker]
        edit.announce(why, about=asker, ping=[asker])


def abandon(edit: Edit, why: Why = Why.GONE) -> None:
    """There is nowhere left to play: the channel was deleted, say."""
    if edit.table.is_open:
        close(edit, why)
    edit.table.block, edit.table.held_pings = None, []


def block(edit: Edit, cause: Block) -> None:
    edit.table.block = cause
    stop_or_start_clocks(edit)


def unblock(edit: Edit) -> None:
    table = edit.table
    if table.block is None:
        return
    was_outage, table.block = table.block is Block.UNAVAILABLE, None
    stop_or_start_clocks(edit)
    edit.stir()
    if table.is_running and not was_outage:
        announce_resumption(edit)
    edit.redraw_lobby()


def announce_resumption(edit: Edit, by: Actor | None = None) -> None:
    table = edit.table
    awaited = [user for user in table.members_at(table.awaited_people) if not by or user != by.id]
    for user in awaited:
        edit.drop_held_ping(user)
    edit.posts.append(Board(Why.RESUMED, edit.ping(edit.absent(awaited), Why.RESUMED), by.id if by else None))


def stop_or_start_clocks(edit: Edit) -> None:
    table = edit.table
    if table.is_paused or table.block:
        table.stopped_at = table.stopped_at or edit.now
    elif table.stopped_at is not None:
        stop = (table.stopped_at, edit.now)
        table.set_clocks(lambda watch: watch.stopped_for([stop]))
        table.stopped_at = None
        edit.stir()
