"""What a player can ask of an event: my table, everyone's standing, its rules, and my events."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from bot.games.swiss.scoring import FIRST_PLACE, LAST_PLACE, Number
from bot.host.tournaments.model import Presence, Stage, Tournament
from cogs.messages import text
from cogs.messages.controls import cancel_button
from cogs.messages.tournament import parts
from cogs.messages.tournament.parts import control
from cogs.ui.ids import Act, EventAct, component_id
from cogs.ui.pages import Control, Page, button, link_button, page_turners
from cogs.ui.phrases import paragraph
from cogs.ui.steps import ROW_BUTTONS

LINES_A_PAGE = 12


def my_page(tournament: Tournament, user: int) -> Page:
    """How it stands for one person, and what they can do about it."""
    status, controls = _my_status(tournament, user)
    standing = next(
        (
            f"You are number {rank}, with {parts.points(row.points)}."
            for rank, row in enumerate(tournament.standings, 1)
            if row.points and tournament.entrants[row.player].user == user
        ),
        None,
    )
    words = paragraph(f"**{parts.title(tournament)}**", status, standing, parts.progress(tournament))
    return Page(words, controls)


def _my_status(tournament: Tournament, user: int) -> tuple[str, list[list[Control]]]:
    number, withdraw = tournament.number_of(user), control("Withdraw", EventAct.WITHDRAW, tournament)
    everyone = control("Standings" if tournament.rounds else "Players", EventAct.EVERYONE, tournament, 0)
    if not tournament.is_open:
        return "", [[everyone]]
    if user in tournament.barred:
        return "An organizer took you out of this event.", [[everyone]]
    if place := tournament.place_in_line(user):
        return f"You are number {place} on the waiting list. I'll tell you if a place comes free.", [
            [withdraw]
        ]
    if number is None:
        join = [control("Sign up", EventAct.JOIN, tournament, style="go")]
        return "You aren't signed up.", [[*(join if tournament.stage is Stage.SIGN_UP else []), everyone]]
    is_in, more = tournament.entrants[number].presence is Presence.IN, [everyone]
    if not tournament.is_in_last_round:
        more.append(withdraw if is_in else control("I'm back", EventAct.JOIN, tournament, style="go"))
    match = next((match for match in tournament.unscored if number in match.players), None)
    left_out = "" if is_in or tournament.is_in_last_round else "You are left out of the next rounds."
    if match and match.thread_id:
        play = button("Play", component_id(Act.PLAY, match.table_id), "🎲", "main")
        go_there = link_button("Go to my table", text.link(tournament.guild_id, match.thread_id))
        status = f"You are at table {tournament.matches.index(match) + 1}."
        return paragraph(status, left_out), [[go_there, play], more]
    if match:
        return paragraph("Your table is nearly ready. I'll call you to it.", left_out), [more]
    if tournament.is_in_last_round:
        return "You have no game left to play.", [more]
    return left_out or "✅ You're in! I'll call you to your table.", [more]


def withdrawal_question(tournament: Tournament) -> Page:
    yes = control("Give up my place", EventAct.GIVE_UP_PLACE, tournament, style="danger")
    question = f"Withdraw from **{parts.title(tournament)}**? Your place goes to someone on the waiting list."
    return Page(question, [[yes, cancel_button("Stay")]])


def everyone_page(tournament: Tournament, user: int, page: int) -> Page:
    """Pages count from 1, and 0 is the one with this person on it."""
    if tournament.rounds:
        listed = [(row.player, parts.points(row.points)) for row in tournament.standings]
    else:
        listed = [(number, "") for number in range(len(tournament.entrants))]
    lines = [_line(tournament, rank, *each, user) for rank, each in enumerate(listed, 1)]
    lines += [f"⏳ {text.safe(each.name)} (waiting)" for each in tournament.waiting]
    users = [tournament.entrants[number].user for number, _ in listed] + [e.user for e in tournament.waiting]
    pages = max(1, ceil(len(lines) / LINES_A_PAGE))
    index = min(page, pages) - 1 if page else users.index(user) // LINES_A_PAGE if user in users else 0
    words = paragraph(
        f"**{parts.title(tournament)}**" + (f" · page {index + 1} of {pages}" if pages > 1 else ""),
        *(lines[index * LINES_A_PAGE :][:LINES_A_PAGE] or ["Nobody has signed up yet."]),
    )
    turners = page_turners(index, pages, lambda to: component_id(EventAct.EVERYONE, tournament.id, to + 1))
    top = [control("Top", EventAct.EVERYONE, tournament, 1)] if index > 1 else []
    return Page(words, [[*top, *turners]])


def _line(tournament: Tournament, rank: int, number: Number, points: str, reader: int) -> str:
    entrant, name = tournament.entrants[number], parts.name(tournament, number)
    match = next((match for match in tournament.matches if number in match.players), None)
    place = parts.table_link(tournament, match, tournament.matches) if match else ""
    is_out = tournament.is_open and entrant.presence is not Presence.IN
    cells = [f"**{name}** (you)" if entrant.user == reader else name, points, "away" if is_out else place]
    return f"**{rank}.** {' · '.join(filter(None, cells))}"


def rules_page(tournament: Tournament) -> Page:
    terms = tournament.terms
    words = paragraph(
        "**How an event works**",
        "🪑 Each round, you play one game in its own thread. After the first, you meet players with "
        "points like yours, and new faces where I can.",
        f"⏳ A round lasts at most {text.duration(terms.round_time)}. Then games are scored as they stand.",
        f"🏅 First place earns {FIRST_PLACE} points and last place {LAST_PLACE}, with even steps between. "
        "Equal places share.",
        "⚖️ Ties go to more wins, then to stronger opponents, then to higher game scores, then to "
        "whoever signed up first.",
        "😴 If you're away, the computer plays for you. A game that you never touch earns nothing, and "
        "I leave you out until you press **I'm back**.",
    )
    game_rules = button("How to play the game", component_id(Act.RULES, 0, terms.game_key, 0), "📖")
    return Page(words, [[game_rules]])


def with_events(games: Page | None, tournaments: Sequence[Tournament], user: int) -> Page:
    """The list of a member's games, if they have any, with their events below."""
    lines, entered, organized = [], [], []
    for count, each in enumerate(tournaments[:ROW_BUTTONS], 1):
        lines += [
            f"🏟️ **{count}.** {parts.title(each)} in <#{each.channel_id}>",
            text.small(parts.progress(each)),
        ]
        if each.organizer == user:
            organized.append(control(f"Manage {count}", EventAct.MANAGE, each))
        if each.has_entered(user) or each.place_in_line(user):
            entered.append(control(f"Event {count}", EventAct.MINE, each))
    words = paragraph(games.text if games else None, "**Your events**", *lines)
    return replace(games or Page(""), text=words, rows=[*(games.rows if games else ()), entered, organized])
