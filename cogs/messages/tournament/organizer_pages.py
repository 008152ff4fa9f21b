"""What an event's organizer is asked and offered."""

from discord import ui

from bot.games.protocol import FEWEST_SEATS, Refusal
from bot.host.model.time_zones import WhichZone, local_time
from bot.host.tournaments.calendar import LONGEST_TEXT, NeedsZone
from bot.host.tournaments.model import Stage, Tournament
from cogs.messages import text
from cogs.messages.controls import cancel_button
from cogs.messages.tournament import parts
from cogs.messages.tournament.parts import control
from cogs.ui.ids import EventAct, component_id
from cogs.ui.pages import Control, Page, menu
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Choice
from render.words import counted


def draft_page(draft: Tournament, fault: Refusal | None = None) -> Page:
    """The one confirmation, or else what is wrong with the start."""
    if fault or draft.starts_at is None:
        label = "Set time zone" if isinstance(fault, NeedsZone) else "Change time"
        typed = text.small(f"You typed: {text.safe(draft.typed_start, LONGEST_TEXT)}")
        ask = control(label, EventAct.ASK_TIME, draft, style="main")
        return Page(paragraph(f"🕰️ {fault}", typed), [[ask, cancel_button("Never mind")]])
    words = paragraph(
        parts.heading(draft),
        parts.terms_in_words(draft),
        text.small(f"There is room for {draft.terms.cap} players. You play only if you sign up."),
        "Shall I post it?",
    )
    post = control("Post it", EventAct.POST, draft, int(draft.starts_at), style="go")
    return Page(
        words, [[post, control("Change time", EventAct.ASK_TIME, draft)], [cancel_button("Never mind")]]
    )


def which_zone_page(draft: Tournament, doubt: WhichZone, now: float) -> Page:
    choices = [
        Choice(f"{local_time(each.zone, now):%H:%M} · {each.name}", each.zone) for each in doubt.places
    ]
    return Page(f"🕰️ {doubt}", [[menu("Your time", component_id(EventAct.PICK_ZONE, draft.id), choices)]])


def time_modal(draft: Tournament) -> ui.Modal:
    modal = ui.Modal(title="When does it start?", custom_id=component_id(EventAct.SET_TIME, draft.id))
    start = ui.TextInput[ui.Modal](
        custom_id="start", default=draft.typed_start[:LONGEST_TEXT], max_length=LONGEST_TEXT
    )
    zone = ui.TextInput[ui.Modal](
        custom_id="zone", default=draft.zone, max_length=LONGEST_TEXT, required=False
    )
    modal.add_item(
        ui.Label(text="Start", description="Such as Saturday 19:00, or in 3 days", component=start)
    )
    return modal.add_item(ui.Label(text="Your time zone", description="A big city near you", component=zone))


def manage_page(tournament: Tournament, news: str = "") -> Page:
    rows: list[list[Control]] = []
    if tournament.is_open and not tournament.is_in_last_round:
        rows.append([_people("Add a player", EventAct.ADD, tournament)])
    if tournament.is_open:
        rows.append([_people("Remove a player", EventAct.ASK_TO_REMOVE, tournament)])
    can_start = tournament.stage is Stage.SIGN_UP and len(tournament.entrants) >= FEWEST_SEATS
    first = [control("Start now", EventAct.ASK_TO_START, tournament, style="go")] if can_start else []
    first += [control("Export results", EventAct.EXPORT, tournament)] if tournament.rounds else []
    first += [control("Cancel event", EventAct.ASK_TO_CANCEL, tournament)] if tournament.is_open else []
    rows.append(first)
    rows.append(
        [control("Stop repeating", EventAct.STOP_REPEATING, tournament)] * bool(tournament.next_starts_at)
    )
    players = text.small(counted(len(tournament.active), "player"))
    return Page(paragraph(news, f"**{parts.title(tournament)}**", parts.progress(tournament), players), rows)


def start_question(tournament: Tournament) -> Page:
    players = counted(len(tournament.entrants), "player")
    question = f"Start **{parts.title(tournament)}** now, with {players}? Sign-up closes, and the clocks run."
    return Page(question, [[control("Start now", EventAct.START, tournament, style="go"), _back(tournament)]])


def removal_question(tournament: Tournament, user: int, name: str) -> Page:
    question = paragraph(
        f"Remove **{text.safe(name)}** from **{parts.title(tournament)}**?",
        "They leave the standings, and the computer takes any seat of theirs." if tournament.rounds else None,
    )
    yes = control("Remove", EventAct.REMOVE, tournament, user, style="danger")
    return Page(question, [[yes, _back(tournament)]])


def cancel_question(tournament: Tournament) -> Page:
    players = counted(len(tournament.active), "player")
    question = paragraph(
        f"Cancel **{parts.title(tournament)}**, which has {players}? This can't be undone.",
        "Its games end at once, and there is no champion." if tournament.rounds else None,
    )
    if not tournament.next_starts_at:
        yes = control("Cancel the event", EventAct.CANCEL, tournament, False, style="danger")
        return Page(question, [[yes, _back(tournament)]])
    this_one = control("Cancel only this one", EventAct.CANCEL, tournament, True, style="danger")
    series = control("Cancel it and its repeats", EventAct.CANCEL, tournament, False, style="danger")
    return Page(question, [[this_one], [series], [_back(tournament)]])


def _back(tournament: Tournament) -> Control:
    return control("Back", EventAct.MANAGE, tournament)


def _people(placeholder: str, act: EventAct, tournament: Tournament) -> Control:
    return ui.UserSelect(custom_id=component_id(act, tournament.id), placeholder=placeholder)
