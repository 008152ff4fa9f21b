"""In a lobby: picking teams, and giving head starts."""

from bot.games.protocol import Refusal
from bot.games.sides import MOST_HEAD_START, SIDES
from bot.host.people.actor import Actor
from bot.host.tables.actions import lobby
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import Status
from bot.wording import say


def join_team(edit: Edit, actor: Actor, team: int) -> None:
    """Whoever has no seat yet gets one."""
    _require_team(edit, team)
    if player := edit.table.own_player(actor.id):
        player.team = team
        edit.redraw_lobby()
        lobby.start_if_due(edit)
    else:
        lobby.join(edit, actor, team)


def put_in_team(edit: Edit, actor: Actor, place: int, lineup: str, team: int) -> None:
    """A team may have too many for a while, or nobody could trade places in a full lobby."""
    _require_team(edit, team)
    player = lobby.player_at(edit.table, place, lineup)
    if player.member != actor.id:
        edit.table.require_opener(actor)
    player.team = team
    edit.redraw_lobby()
    lobby.start_if_due(edit)


def give_head_start(edit: Edit, actor: Actor, place: int, lineup: str, points: int) -> None:
    table = edit.table
    edit.require(Status.LOBBY)
    table.require_opener(actor)
    if table.fixture or not table.terms.table_rules.head_starts:
        raise Refusal(say("Head starts aren't allowed at this table."))
    if not 0 <= points <= MOST_HEAD_START:
        raise Refusal(say("A head start is from 0 to {most} points.", most=MOST_HEAD_START))
    lobby.player_at(table, place, lineup).head_start = points
    edit.redraw_lobby()


def _require_team(edit: Edit, team: int) -> None:
    edit.require(Status.LOBBY)
    if not edit.table.has_teams or team not in range(SIDES):
        raise Refusal(say("This table isn't playing in teams."))
