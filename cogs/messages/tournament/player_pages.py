"""What a player can ask of an event: my table, everyone's standing, its rules, and my events."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from bot.games.swiss.scoring import FIRST_PLACE, LAST_PLACE, Number
from bot.host.tournaments import Presence, Stage, Tournament
from bot.wording import joined, layout, say, say_count
from cogs.messages import text
from cogs.messages.controls import cancel_button
from cogs.messages.tournament import parts
from cogs.messages.tournament.parts import control
from cogs.ui.ids import Act, EventAct, component_id
from cogs.ui.pages import Control, Page, button, link_button, page_turners
from cogs.ui.phrases import paragraph
from render.tournament import points_in_figures

LINES_A_PAGE, STANDINGS_A_PAGE, EVENTS_A_PAGE = 12, 6, 3  # As many as fit on a phone.


def my_page(tournament: Tournament, user: int) -> Page:
    """How it stands for one person, and what they can do about it."""
    status, controls = _my_status(tournament, user)
    standing = next(
        (
            say_count(
                "You are number {rank}, with {points} point.",
                "You are number {rank}, with {points} points.",
                row.points,
                rank=rank,
                points=points_in_figures(row.points),
            )
            for rank, row in enumerate(tournament.standings, 1)
            if row.points and tournament.entrants[row.player].user == user
        ),
        None,
    )
    words = paragraph(parts.bold_title(tournament), status, standing, parts.state(tournament))
    return Page(words, controls)


def _my_status(tournament: Tournament, user: int) -> tuple[str, list[list[Control]]]:
    number, withdraw = tournament.number_of(user), control(say("Withdraw"), EventAct.WITHDRAW, tournament)
    everyone = control(
        say("Standings") if tournament.rounds else say("Players"), EventAct.EVERYONE, tournament, 0
    )
    if not tournament.is_open:
        return "", [[everyone]]
    if user in tournament.barred:
        return say("An organizer took you out of this event."), [[everyone]]
    if place := tournament.place_in_line(user):
        return say(
            "You are number {place} on the waiting list. I'll tell you if a place comes free.", place=place
        ), [[withdraw]]
    if number is None:
        join = [control(say("Sign up"), EventAct.JOIN, tournament, style="go")]
        return say("You aren't signed up."), [
            [*(join if tournament.stage is Stage.SIGN_UP else []), everyone]
        ]
    is_in, more = tournament.entrants[number].presence is Presence.IN, [everyone]
    if not tournament.is_in_last_round:
        more.append(withdraw if is_in else control(say("I'm back"), EventAct.JOIN, tournament, style="go"))
    match = next((match for match in tournament.unscored if number in match.players), None)
    left_out = "" if is_in or tournament.is_in_last_round else say("You are left out of the next rounds.")
    if match and match.thread_id:
        play = button(say("Play"), component_id(Act.PLAY, match.table_id), "🎲", "main")
        go_there = link_button(say("Go to my table"), text.link(tournament.guild_id, match.thread_id))
        status = say("You are at table {number}.", number=tournament.matches.index(match) + 1)
        return paragraph(status, left_out), [[go_there, play], more]
    if match and not tournament.missing_permissions:
        return paragraph(say("Your table is nearly ready. I'll call you to it."), left_out), [more]
    if tournament.is_in_last_round and not match:
        return say("You have no game left to play."), [more]
    return left_out or layout("✅ {}", say("You're in! I'll call you to your table.")), [more]


def withdrawal_question(tournament: Tournament) -> Page:
    yes = control(say("Give up my place"), EventAct.GIVE_UP_PLACE, tournament, style="danger")
    question = say(
        "Withdraw from **{event}**? Your place goes to someone on the waiting list.",
        event=parts.title(tournament),
    )
    return Page(question, [[yes, cancel_button(say("Stay"))]])


def everyone_page(tournament: Tournament, user: int, page: int) -> Page:
    """Pages count from 1, and 0 is the one with this person on it."""
    rows, size = tournament.standings, STANDINGS_A_PAGE if tournament.rounds else LINES_A_PAGE
    if tournament.rounds:
        listed = [(row.player, parts.points(row.points)) for row in rows]
    else:
        listed = [(number, "") for number in range(len(tournament.entrants))]
    lines = [
        paragraph(_line(tournament, index + 1, *each, user), parts.tie_break(rows, index))
        for index, each in enumerate(listed)
    ]
    lines += [
        layout("⏳ {}", say("{name} (waiting)", name=text.safe(each.name))) for each in tournament.waiting
    ]
    users = [tournament.entrants[number].user for number, _ in listed] + [e.user for e in tournament.waiting]
    pages = max(1, ceil(len(lines) / size))
    index = min(page, pages) - 1 if page else users.index(user) // size if user in users else 0
    words = paragraph(
        layout("{} · {}/{}", parts.bold_title(tournament), index + 1, pages)
        if pages > 1
        else parts.bold_title(tournament),
        *(lines[index * size :][:size] or [say("Nobody has signed up yet.")]),
    )
    turners = page_turners(index, pages, lambda to: component_id(EventAct.EVERYONE, tournament.id, to + 1))
    top = [control(say("Top"), EventAct.EVERYONE, tournament, 1)] if index > 1 else []
    return Page(words, [[*top, *turners]])


def _line(tournament: Tournament, rank: int, number: Number, points: str, reader: int) -> str:
    entrant, name = tournament.entrants[number], parts.name(tournament, number)
    match = next((match for match in tournament.matches if number in match.players), None)
    place = parts.table_link(tournament, match) if match else ""
    name = say("**{name}** (you)", name=name) if entrant.user == reader else name
    return layout(
        "**{}.** {}", rank, joined(" · ", filter(None, [name, points, parts.absence(entrant) or place]))
    )


def rules_page(tournament: Tournament) -> Page:
    terms = tournament.terms
    words = paragraph(
        say("**How an event works**"),
        layout(
            "🪑 {}",
            say(
                "Each round, you play one game in its own thread. After the first, you meet players with "
                "points like yours, and new faces where I can."
            ),
        ),
        layout(
            "⏳ {}",
            say(
                "A round lasts at most {time}. Then games are scored as they stand.",
                time=text.duration(tournament.setup.round_time),
            ),
        ),
        layout(
            "🏅 {}",
            say(
                "First place earns {first} points and last place {last}, with even steps between. "
                "Equal places share.",
                first=FIRST_PLACE,
                last=LAST_PLACE,
            ),
        ),
        layout(
            "⚖️ {}",
            say(
                "Ties go to more wins, then to stronger opponents, then to higher game scores, then to "
                "whoever signed up first."
            ),
        ),
        layout(
            "😴 {}",
            say(
                "If you're away, the computer plays for you. A game that you never touch earns nothing, and "
                "I leave you out until you press **I'm back**."
            ),
        ),
        parts.house_rules(terms),
    )
    game_rules = button(say("How to play the game"), component_id(EventAct.LESSON, tournament.id, 0), "📖")
    return Page(words, [[game_rules]])


def with_events(games: Page | None, tournaments: Sequence[Tournament], user: int) -> Page:
    """The list of a member's games, with the way to their events; or with no games, those events."""
    if games is None:
        return my_events_page(tournaments, user, 0)
    label = say("My events ({count})", count=len(tournaments))
    return replace(games, rows=[*games.rows, [button(label, component_id(EventAct.LIST, 0), "🏟️")]])


def my_events_page(tournaments: Sequence[Tournament], user: int, page: int) -> Page:
    if not tournaments:
        return Page(say("You have no events here."))
    pages = ceil(len(tournaments) / EVENTS_A_PAGE)
    page, lines, entered, organized = min(page, pages - 1), [], [], []
    for count, each in list(enumerate(tournaments, 1))[page * EVENTS_A_PAGE :][:EVENTS_A_PAGE]:
        date = "" if each.is_open else parts.date_of(each.starts_at or 0)
        lines += [
            layout("🏟️ **{}.** {} · <#{}>", count, parts.title(each), each.channel_id),
            text.small(parts.need(each) or parts.progress(each)),
            text.small(date),
        ]
        if each.organizer == user:
            organized.append(control(say("Manage {number}", number=count), EventAct.MANAGE, each))
        if each.is_open and (each.has_entered(user) or each.place_in_line(user)):
            entered.append(control(say("Event {number}", number=count), EventAct.MINE, each))
    place = [say("page {page} of {pages}", page=page + 1, pages=pages)] if pages > 1 else []
    turners = page_turners(page, pages, lambda to: component_id(EventAct.LIST, to))
    words = paragraph(joined(" · ", [say("**Your events**"), *place]), *lines)
    return Page(words, [entered, organized, turners])
