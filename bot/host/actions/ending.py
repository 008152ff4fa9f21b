"""Ending a table early, by the word of whoever runs it or of most of the people seated."""

from bot.games.protocol import Refusal
from bot.host.actions.closing import close
from bot.host.model.edit import Edit
from bot.host.model.pace import DAY
from bot.host.model.table import Actor, Status, Table, Why
from bot.wording import Code, say


def votes_needed(table: Table) -> int:
    return len(table.members) // 2 + 1


def voters(table: Table, now: float) -> list[int]:
    """A vote lapses after a day, or a turn if that is longer, so that a forgotten one ends no game."""
    since = now - max(DAY, table.turn_time or 0)
    return [each.member for each in table.players if each.member and (each.voted_to_end_at or since) > since]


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
            edit.announce(Why.VOTE_WITHDRAWN, by=actor)
    elif len(others) + 1 >= votes_needed(table):
        close(edit, Why.VOTED_OUT)
    elif had_voted:
        raise Refusal(say("You have already voted to end this game."))
    else:
        rest = [user for user in table.members if user != actor.id]
        edit.announce(Why.END_VOTE, by=actor, ping=[] if others else rest)


def close_lobby(edit: Edit, actor: Actor) -> None:
    """Refused once the game has started, since that is not what they were asked."""
    edit.require(Status.LOBBY)
    edit.table.require_opener(actor)
    close(edit, Why.ENDED, actor)
