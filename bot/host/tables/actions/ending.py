"""Ending a table early, by the word of whoever runs it or of most of the players who are present."""

from bot.games.protocol import Refusal
from bot.host.durations import DAY
from bot.host.people.actor import Actor
from bot.host.tables.actions.closing import close
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.reasons import Closure, Topic
from bot.host.tables.model.table import Status, Table
from bot.wording import Code, say


def electorate(table: Table, now: float, asker: int | None = None) -> set[int]:
    """Those who are present. Whoever votes, or as `asker` is about to, is present enough."""
    return {*table.present, *voters(table, now), *([asker] if asker else [])}


def votes_needed(table: Table, now: float, asker: int | None = None) -> int:
    return len(electorate(table, now, asker)) // 2 + 1


def voters(table: Table, now: float) -> list[int]:
    """A vote lapses after a day, or a turn if that is longer, so that a forgotten one ends no game."""
    since = now - max(DAY, table.terms.turn_time or 0)
    return [each.member for each in table.players if each.member and (each.voted_to_end_at or since) > since]


def may_end_alone(table: Table, actor: Actor) -> bool:
    return table.is_run_by(actor) and not _would_dodge_a_result(table, actor)


def require_may_end_alone(table: Table, actor: Actor) -> None:
    table.require_opener(actor)
    if _would_dodge_a_result(table, actor):
        raise Refusal(
            say(
                "This game is rated, so nobody who has played in it can end it alone. It takes a vote, or a "
                "moderator who isn't playing."
            )
            if not table.fixture
            else say("You are playing in this game, so only another organizer or a moderator can end it.")
        )


def _would_dodge_a_result(table: Table, actor: Actor) -> bool:
    """Whoever has left a rated game still has last place to come."""
    is_under_way = table.status is Status.PLAYING and table.is_rated and table.log.moves > 0
    has_stake = actor.id in table.members or actor.id in table.seating.leavers
    return is_under_way and has_stake and any(user != actor.id for user in table.present)


def require_votable(table: Table) -> None:
    if table.fixture:
        raise Refusal(
            say(
                "An event's game can't be voted to an end. {command} gives up your own seat.",
                command=Code("/leave"),
            )
        )


def vote(edit: Edit, actor: Actor, to_end: bool = True) -> None:
    table = edit.table
    edit.require(Status.PLAYING)
    require_votable(table)
    if (player := table.own_player(actor.id)) is None:
        raise Refusal(say("Only the people seated at this table have a vote."))
    had_voted = actor.id in voters(table, edit.now)
    player.voted_to_end_at = edit.now if to_end else None
    others = [user for user in voters(table, edit.now) if user != actor.id]
    if not to_end:
        if had_voted:
            edit.announce(Topic.VOTE_WITHDRAWN, by=actor)
    elif len(others) + 1 >= votes_needed(table, edit.now):
        close(edit, Closure.VOTED_OUT)
    elif had_voted:
        raise Refusal(say("You have already voted to end this game."))
    else:
        rest = [user for user in table.members if user != actor.id]
        edit.announce(Topic.END_VOTE, by=actor, ping=[] if others else rest)


def close_lobby(edit: Edit, actor: Actor) -> None:
    """Refused once the game has started, since that is not what they were asked."""
    edit.require(Status.LOBBY)
    edit.table.require_opener(actor)
    close(edit, Closure.ENDED, actor)
