"""What an event's organizer is asked and offered."""

from collections.abc import Sequence

from discord import ui

from bot.games.protocol import FEWEST_SEATS
from bot.host.tables import Status, Table
from bot.host.tournaments import LONGEST_NAME, MOST_PLAYERS, MOST_ROUNDS, Stage, Tournament
from bot.wording import joined, layout, say, say_as, say_count
from cogs.messages import text
from cogs.messages.panel_height import tallest_that_fits
from cogs.messages.tournament import parts
from cogs.messages.tournament.parts import control
from cogs.ui.ids import EventAct, component_id
from cogs.ui.pages import Control, Page
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Style

MOST_TABLES = 4
ROOM_FOR_NAMES = (150, 90, 30)  # In letters, for each list: the most that fits is shown.


def manage_page(tournament: Tournament, news: str = "", tables: Sequence[Table] = ()) -> Page:
    """`tables` are the first `MOST_TABLES` of those that the round waits for."""
    rows, head = _manage_controls(tournament), [news, parts.bold_title(tournament), parts.state(tournament)]
    if tournament.stage is Stage.SIGN_UP:
        details = [_sign_ups(tournament, room) for room in ROOM_FOR_NAMES]
    else:
        count = len(tournament.standings if tournament.stage is Stage.FINISHED else tournament.active)
        head.append(text.small(say_count("{count} player", "{count} players", count)))
        details = [_hold_ups(tournament, tables)]
    return Page(tallest_that_fits([paragraph(*head, each) for each in details], rows, 0), rows)


def _sign_ups(tournament: Tournament, room: int) -> str:
    waiting = tournament.waiting
    return paragraph(
        parts.players_heading(tournament),
        text.small(parts.first_names(tournament.entrants, room)),
        say("On the waiting list: {count}", count=len(waiting)) if waiting else None,
        text.small(parts.first_names(waiting, room)),
    )


def _hold_ups(tournament: Tournament, tables: Sequence[Table]) -> str:
    matches = {match.table_id: match for match in tournament.unscored}
    lines = [
        layout("{} · {}", parts.table_link(tournament, matches[table.id]), _hold_up(table))
        for table in tables
        if table.is_open
    ]
    if not lines:
        return ""
    rest = len(matches) - len(tables)
    more = text.small(say_count("and {count} more", "and {count} more", rest)) if rest else None
    return paragraph(say("**The round is waiting for**"), *lines, more)


def _hold_up(table: Table) -> str:
    if table.status is Status.LOBBY:
        return say("Waiting for its thread")
    if table.clocks.stopped_at is not None:
        return say_as("the state of a game", "Paused")
    if not table.is_attended:
        return say("Everyone is away")
    names = text.cast_of(table).names
    first, *others = table.awaited
    return joined(" ", [names[first], f"+{len(others)}"]) if others else names[first]


def _manage_controls(tournament: Tournament) -> list[list[Control]]:
    def offer(when: object, label: str, act: EventAct, *more: int, style: Style = "plain") -> list[Control]:
        return [control(label, act, tournament, *more, style=style)] if when else []

    is_open, is_before = tournament.is_open, tournament.stage is Stage.SIGN_UP
    has_more_rounds = is_open and not tournament.is_in_last_round
    can_start = is_before and len(tournament.entrants) >= FEWEST_SEATS and not tournament.missing_permissions
    return [
        [_people(say("Add a player"), EventAct.ADD, tournament)] if has_more_rounds else [],
        [_people(say("Remove a player"), EventAct.ASK_TO_REMOVE, tournament)] if is_open else [],
        offer(can_start, say("Start now"), EventAct.ASK_TO_START, style="go")
        + offer(is_before, say("Change time"), EventAct.ASK_TIME)
        + offer(tournament.rounds, say("Standings"), EventAct.EVERYONE, 1)
        + offer(tournament.rounds, say("Export results"), EventAct.EXPORT),
        offer(is_before, say("Players"), EventAct.EVERYONE, 1)
        + offer(is_before, say("Change details"), EventAct.ASK_DETAILS)
        + offer(has_more_rounds and not is_before, say("End after this round"), EventAct.ASK_TO_END),
        offer(is_open, say("Cancel event"), EventAct.ASK_TO_CANCEL)
        + offer(tournament.next_starts_at, say("Stop repeating"), EventAct.STOP_REPEATING),
    ]


def details_modal(tournament: Tournament) -> ui.Modal:
    setup = tournament.setup
    modal = ui.Modal(title=say("Change details"), custom_id=component_id(EventAct.SET_DETAILS, tournament.id))
    for field, label, value, longest in (
        ("name", say("Name"), setup.name, LONGEST_NAME),
        ("cap", say("The most players"), str(setup.cap), len(str(MOST_PLAYERS))),
        ("rounds", say_as("of an event", "Rounds"), str(setup.rounds), len(str(MOST_ROUNDS))),
    ):
        entry = ui.TextInput[ui.Modal](
            custom_id=field, default=value or None, max_length=longest, required=field != "name"
        )
        modal.add_item(ui.Label(text=label, component=entry))
    return modal


def end_question(tournament: Tournament) -> Page:
    about = {"event": parts.title(tournament), "round": len(tournament.rounds)}
    question = (
        say(
            "End **{event}** after round {round}? Its games are played out, and then I crown the leader.",
            **about,
        )
        if tournament.unscored
        else say("Round {round} is over. End **{event}** now, and crown the leader?", **about)
    )
    yes = control(say("End early"), EventAct.END, tournament, len(tournament.rounds), style="danger")
    return Page(question, [[yes, _back(tournament)]])


def start_question(tournament: Tournament) -> Page:
    question = say_count(
        "Start **{event}** now, with {count} player? Sign-up closes, and the clocks run.",
        "Start **{event}** now, with {count} players? Sign-up closes, and the clocks run.",
        len(tournament.entrants),
        event=parts.title(tournament),
    )
    return Page(
        question, [[control(say("Start now"), EventAct.START, tournament, style="go"), _back(tournament)]]
    )


def removal_question(tournament: Tournament, user: int, name: str) -> Page:
    question = paragraph(
        say("Remove **{name}** from **{event}**?", name=text.safe(name), event=parts.title(tournament)),
        say("They leave the standings, and the computer takes any seat of theirs.")
        if tournament.rounds
        else None,
    )
    yes = control(say("Remove"), EventAct.REMOVE, tournament, user, style="danger")
    return Page(question, [[yes, _back(tournament)]])


def cancel_question(tournament: Tournament) -> Page:
    question = paragraph(
        say_count(
            "Cancel **{event}**, which has {count} player? This can't be undone.",
            "Cancel **{event}**, which has {count} players? This can't be undone.",
            len(tournament.active),
            event=parts.title(tournament),
        ),
        say("Its games end at once, and there is no champion.") if tournament.rounds else None,
    )
    if not tournament.next_starts_at:
        yes = control(say("Cancel the event"), EventAct.CANCEL, tournament, False, style="danger")
        return Page(question, [[yes, _back(tournament)]])
    this_one = control(say("Cancel only this one"), EventAct.CANCEL, tournament, True, style="danger")
    series = control(say("Cancel it and its repeats"), EventAct.CANCEL, tournament, False, style="danger")
    return Page(question, [[this_one], [series], [_back(tournament)]])


def _back(tournament: Tournament) -> Control:
    return control(say("Back"), EventAct.MANAGE, tournament)


def _people(placeholder: str, act: EventAct, tournament: Tournament) -> Control:
    return ui.UserSelect(custom_id=component_id(act, tournament.id), placeholder=placeholder)
