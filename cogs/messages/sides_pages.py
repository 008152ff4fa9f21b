"""The pages of Options on which players are put in teams, and given head starts."""

from bot.games.sides import MOST_HEAD_START
from bot.host.people import Actor
from bot.host.tables import Table, lineup_of, teams_lack
from bot.wording import joined, labeled, layout, say
from cogs.messages import text
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Page, button, menu
from cogs.ui.phrases import listed, paragraph, points
from cogs.ui.screens import Choice
from render.teams import TEAMS

_HEAD_STARTS = (*range(21), 25, 30, 40, MOST_HEAD_START)


def team_buttons(table: Table) -> list[Control]:
    """For the lobby."""
    return [
        button(team.name, component_id(Act.JOIN_TEAM, table.id, number), team.emoji)
        for number, team in enumerate(TEAMS)
    ]


def teams_page(table: Table, actor: Actor) -> Page:
    lines, rows = [], []
    for number, team in enumerate(TEAMS):
        names = [_name(table, place) for place, each in enumerate(table.players) if each.team == number]
        lines.append(labeled(team.title, listed([*map(text.safe, names)])) if names else team.title)
        movable = [
            _choice(table, place)
            for place, each in enumerate(table.players)
            if each.team != number and (each.member == actor.id or table.is_run_by(actor))
        ]
        if movable:
            id = component_id(Act.PUT_IN_TEAM, table.id, lineup_of(table), number)
            rows.append([menu(say("Move to {team}…", team=team.title), id, movable)])
    note = teams_lack(table) or say("I put anyone without a team into one at the start.")
    return Page(paragraph(layout("**{}**", say("Teams")), *lines, text.small(note)), [*rows, [_back(table)]])


def head_starts_page(table: Table, picked: int | None = None) -> Page:
    """It asks who, and once someone is `picked`, how many points."""
    lineup, heading = lineup_of(table), layout("🎁 **{}**", say("Head start"))
    given = [
        layout("{} +{}", text.safe(_name(table, place)), each.head_start)
        for place, each in enumerate(table.players)
        if each.head_start
    ]
    about = say("Give anyone some points to begin with. The game is then unrated.")
    players = [_choice(table, place, place == picked) for place in range(len(table.players))]
    rows = [
        [menu(say("Who gets a head start?"), component_id(Act.HEAD_START_FOR, table.id, lineup), players)]
    ]
    if picked is not None:
        amounts = [Choice(points(each), str(each)) for each in _HEAD_STARTS]
        id = component_id(Act.GIVE_HEAD_START, table.id, lineup, picked)
        rows.append([menu(say("How many points?"), id, amounts)])
    return Page(paragraph(heading, about, joined(" · ", given)), [*rows, [_back(table)]])


def _name(table: Table, place: int) -> str:
    return text.name_of(table.players[place], place)


def _choice(table: Table, place: int, is_picked: bool = False) -> Choice:
    name = text.plain(_name(table, place), text.NAME_LIMIT)
    return Choice(name, str(place), table.players[place].face or None, selected=is_picked)


def _back(table: Table) -> Control:
    return button(say("Table options"), component_id(Act.OPTIONS, table.id), "◀️")
