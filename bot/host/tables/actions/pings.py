"""Pings that go out later than they were made."""

from msgspec.structs import replace

from bot.games.protocol import MOST_SEATS
from bot.host.tables.actions.ending import voters
from bot.host.tables.actions.waits import mind_quiet_hours
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.posts import Board, Direct, Lobby, Notice, Post, Scene
from bot.host.tables.model.table import CALLS, HeldPing, Status, Table, Why

REMINDERS = (Why.REMINDER, Why.LAST_CALL, Why.NUDGE)
# Notices that are there only for those whom they ping.
_SUMMONSES = (Why.HELD, Why.INVITED, Why.FULL, Why.EXPIRING, Why.LAST_ROUND, Why.SEAT_AT_RISK)


def as_it_stands(table: Table, post: Post, made_at: float) -> Post | None:
    """A post less any pings that are no longer true, or None if they were its whole point."""

    def still(why: Why, users: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(user for user in users if is_still_true(table, why, user, made_at))

    match post:
        case Direct():
            return post if still(post.why, (post.user,)) else None
        case Lobby():
            has_room = table.status is Status.LOBBY and len(table.players) < MOST_SEATS
            role = post.role if has_room and not table.invite_only else None
            return replace(post, pings=still(Why.INVITED, post.pings), role=role)
        case Scene() if post.up:
            return replace(post, pings=still(Why.TURN, post.pings))
        case Board() if post.pings:
            return replace(post, pings=pings) if (pings := still(post.why, post.pings)) else None
        case Notice() if post.pings:
            pings = still(post.news or post.why, post.pings)
            return replace(post, pings=pings) if pings or post.why not in _SUMMONSES else None
    return post


def is_still_true(table: Table, why: Why, user: int, made_at: float) -> bool:
    """Whether a ping that was made at `made_at` would still tell this person the truth."""
    players = [table.players[seat] for seat in table.seats_of(user)]
    is_playing, is_full = table.status is Status.PLAYING, len(table.players) == MOST_SEATS
    if why in CALLS:
        waits = [each.wait for each in players if each.wait and not each.is_automatic]
        if why in REMINDERS:  # Of one turn, and not of any that has begun since.
            return table.is_running and any(wait.watch.since <= made_at for wait in waits)
        return bool(waits)
    match why:
        case Why.INVITED:
            return table.status is Status.LOBBY and user in table.invited and not (players or is_full)
        case Why.FULL:
            return table.status is Status.LOBBY and is_full and user == table.opener
        case Why.AWAY:
            return is_playing and any(each.is_away for each in players)
        case Why.SEAT_AT_RISK:
            return is_playing and any(each.warning for each in players)
        case Why.ASKED:
            return bool(table.requests) and user == table.opener
        case Why.EXPIRING:
            return is_playing and table.is_warned
        case Why.END_VOTE:
            return is_playing and bool(players and voters(table, made_at))
        case Why.LAST_ROUND:
            return is_playing and table.limit is not None
        case Why.PACE | Why.NEW_OPENER | Why.TOOK_OVER | Why.SEATED:
            return table.is_open and bool(players)
    return True


def is_touched_by_quiet_hours(table: Table, user: int) -> bool:
    return bool(table.seats_of(user) and table.is_open) or any(held.user == user for held in table.held_pings)


def mind_new_quiet_hours(edit: Edit, user: int) -> None:
    """Hold their pings for as long as the new hours say, and put right the deadline of a turn in progress."""
    table, quiet = edit.table, edit.quiet_hours(user)
    until = (quiet and quiet.over_at(edit.now)) or edit.now
    table.held_pings = [
        HeldPing(user, held.why, until) if held.user == user else held for held in table.held_pings
    ]
    for seat in table.seats_of(user):
        mind_quiet_hours(edit, table.players[seat])
