"""What an event's organizer is asked and offered."""

from discord import ui

from bot.games.protocol import FEWEST_SEATS, Refusal
from bot.host.people import WhichZone, code_of, timed_label_of
from bot.host.tournaments import FROM_NOW, LONGEST_TEXT, ON_A_DAY, NeedsZone, Stage, Tournament
from bot.wording import Language, layout, say, say_as, say_count
from cogs.messages import text
from cogs.messages.controls import cancel_button
from cogs.messages.tournament import parts
from cogs.messages.tournament.parts import control
from cogs.ui.ids import EventAct, component_id
from cogs.ui.pages import Control, Page, menu
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Choice


def draft_page(draft: Tournament, fault: Refusal | None = None) -> Page:
    """The one confirmation, or else what is wrong with the start."""
    if fault or draft.starts_at is None:
        label = say("Set time zone") if isinstance(fault, NeedsZone) else say("Change time")
        typed = text.small(say("You typed: {typed}", typed=text.safe(draft.typed_start, LONGEST_TEXT)))
        ask = control(label, EventAct.ASK_TIME, draft, style="main")
        return Page(paragraph(layout("🕰️ {}", str(fault)), typed), [[ask, cancel_button(say("Never mind"))]])
    words = paragraph(
        parts.heading(draft),
        parts.terms_in_words(draft),
        text.small(
            say("There is room for {cap} players. You play only if you sign up.", cap=draft.setup.cap)
        ),
        say("Shall I post it?"),
    )
    post = control(say("Post it"), EventAct.POST, draft, int(draft.starts_at), style="go")
    return Page(
        words,
        [[post, control(say("Change time"), EventAct.ASK_TIME, draft)], [cancel_button(say("Never mind"))]],
    )


def which_zone_page(draft: Tournament, doubt: WhichZone, now: float, language: Language) -> Page:
    choices = [Choice(timed_label_of(each, now, language), code_of(each)) for each in doubt.places]
    return Page(
        layout("🕰️ {}", str(doubt)),
        [[menu(say("Your time"), component_id(EventAct.PICK_ZONE, draft.id), choices)]],
    )


def time_modal(draft: Tournament) -> ui.Modal:
    modal = ui.Modal(title=say("When does it start?"), custom_id=component_id(EventAct.SET_TIME, draft.id))
    start = ui.TextInput[ui.Modal](
        custom_id="start", default=draft.typed_start[:LONGEST_TEXT], max_length=LONGEST_TEXT
    )
    zone = ui.TextInput[ui.Modal](
        custom_id="zone", default=draft.zone, max_length=LONGEST_TEXT, required=False
    )
    modal.add_item(
        ui.Label(
            text=say_as("the field for when an event starts", "Start"),
            description=say("Such as {first}, or {second}", first=ON_A_DAY, second=FROM_NOW),
            component=start,
        )
    )
    return modal.add_item(
        ui.Label(text=say("Your time zone"), description=say("A big city near you"), component=zone)
    )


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
