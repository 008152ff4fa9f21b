"""Pings that go out later than they were made."""

from msgspec.structs import replace

from bot.games.protocol import MOST_SEATS
from bot.host.engine.record import OutboxRow
from bot.host.tables.actions.ending import voters
from bot.host.tables.model.posts import Board, Direct, Lobby, Notice, Scene
from bot.host.tables.model.reasons import CALLS, Call, Topic, Why
from bot.host.tables.model.table import Status, Table

REMINDERS = (Call.REMINDER, Call.LAST_CALL, Call.NUDGE)
# Notices that are there only for those whom they ping.
_SUMMONSES = (Topic.HELD, Topic.INVITED, Topic.FULL, Topic.EXPIRING, Topic.LAST_ROUND, Topic.SEAT_AT_RISK)


def as_it_stands(table: Table, post: OutboxRow, made_at: float) -> OutboxRow | None:
    """A post less any pings that are no longer true, or None if they were its whole point."""

    def still(why: Why, users: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(user for user in users if is_still_true(table, why, user, made_at))

    match post:
        case Direct():
            return post if still(post.why, (post.user,)) else None
        case Lobby():
            has_room = table.status is Status.LOBBY and len(table.players) < MOST_SEATS
            role = post.role if has_room and not table.lobby.invite_only else None
            return replace(post, pings=still(Topic.INVITED, post.pings), role=role)
        case Scene() if post.up:
            return replace(post, pings=still(Call.TURN, post.pings))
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
        case Topic.INVITED:
            return table.status is Status.LOBBY and user in table.lobby.invited and not (players or is_full)
        case Topic.FULL:
            return table.status is Status.LOBBY and is_full and user == table.opener
        case Topic.AWAY:
            return is_playing and any(each.is_away for each in players)
        case Topic.SEAT_AT_RISK:
            return is_playing and any(each.warning for each in players)
        case Topic.ASKED:
            return bool(table.seating.requests) and user == table.opener
        case Topic.EXPIRING:
            return is_playing and table.clocks.is_warned
        case Topic.END_VOTE:
            return is_playing and bool(players and voters(table, made_at))
        case Topic.LAST_ROUND:
            return is_playing and table.clocks.limit is not None
        case Topic.PACE | Topic.NEW_OPENER | Topic.TOOK_OVER | Topic.SEATED:
            return table.is_open and bool(players)
    return True
