"""What an event's organizer is asked and offered."""

from discord import ui

from bot.games.protocol import FEWEST_SEATS
from bot.host.tournaments import Stage, Tournament
from bot.wording import say, say_count
from cogs.messages import text
from cogs.messages.tournament import parts
from cogs.messages.tournament.parts import control
from cogs.ui.ids import EventAct, component_id
from cogs.ui.pages import Control, Page
from cogs.ui.phrases import paragraph


def manage_page(tournament: Tournament, news: str = "") -> Page:
    rows: list[list[Control]] = []
    if tournament.is_open and not tournament.is_in_last_round:
        rows.append([_people(say("Add a player"), EventAct.ADD, tournament)])
    if tournament.is_open:
        rows.append([_people(say("Remove a player"), EventAct.ASK_TO_REMOVE, tournament)])
    can_start = tournament.stage is Stage.SIGN_UP and len(tournament.entrants) >= FEWEST_SEATS
    first = [control(say("Start now"), EventAct.ASK_TO_START, tournament, style="go")] if can_start else []
    first += [control(say("Export results"), EventAct.EXPORT, tournament)] if tournament.rounds else []
    first += [control(say("Cancel event"), EventAct.ASK_TO_CANCEL, tournament)] if tournament.is_open else []
    rows.append(first)
    rows.append(
        [control(say("Stop repeating"), EventAct.STOP_REPEATING, tournament)]
        * bool(tournament.next_starts_at)
    )
    count = len(tournament.standings if tournament.stage is Stage.FINISHED else tournament.active)
    players = text.small(say_count("{count} player", "{count} players", count))
    return Page(paragraph(news, parts.bold_title(tournament), parts.progress(tournament), players), rows)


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
