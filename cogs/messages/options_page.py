"""The private page on which a lobby is arranged."""

from discord import ui
from more_itertools import chunked

from bot.games.protocol import MOST_SEATS
from bot.games.sides import table_sizes
from bot.host.people import Actor
from bot.host.tables import STRENGTHS, Table, lineup_of, starts_at
from bot.wording import layout, say, say_as, say_count
from cogs.messages import text
from cogs.messages.controls import open_hands_button, rules_button
from cogs.messages.pace_words import QUESTION, all_paces, forecast
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Page, button, menu
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Choice
from cogs.ui.steps import ROW_BUTTONS

MOST_ROWS = 5
STRENGTH_NAMES = {
    "easy": say_as("a computer player's strength", "easy"),
    "normal": say_as("a computer player's strength", "normal"),
    "hard": say_as("a computer player's strength", "hard"),
}
_ABOUT_STRENGTH = {
    "easy": say("Plays anything that is allowed"),
    "normal": say("Takes what looks best right now"),
    "hard": say("Thinks ahead"),
}


def strength_choices() -> list[Choice]:
    return [
        Choice(layout("{} ({})", name, STRENGTH_NAMES[key]), key, face, about=_ABOUT_STRENGTH[key])
        for key, name, face in STRENGTHS
    ]


def options_page(table: Table, actor: Actor) -> Page:
    """Whoever runs the table gets everything; others can read the rules, and look after their guests."""
    is_in_charge = table.is_run_by(actor)
    has_guests = len(table.seats_of(actor.id)) > 1
    is_full = len(table.players) == MOST_SEATS
    rows: list[list[Control]] = []
    toggles: list[Control] = []
    start_row: list[Control] = []
    if is_in_charge:
        if table.terms.table_rules.computers and not is_full:
            rows.append(
                [
                    menu(
                        say("Add a computer player"),
                        component_id(Act.PICK_COMPUTER, table.id),
                        strength_choices(),
                    )
                ]
            )
        if not is_full:
            invite = component_id(Act.INVITE, table.id)
            rows.append(
                [ui.UserSelect(custom_id=invite, placeholder=say("Invite people"), max_values=MOST_SEATS - 1)]
            )
            rows.append(start_row := [_start_menu(table)])
        toggles = [
            button(say("Pace"), component_id(Act.PACE, table.id), "⏳"),
            button(
                say("House rules"),
                component_id(Act.LOBBY_RULES, table.id),
                "📜",
                disabled=table.terms.is_locked,
            ),
            button(
                say("Let anyone join") if table.lobby.invite_only else say("Make it invite-only"),
                component_id(Act.INVITE_ONLY, table.id, not table.lobby.invite_only),
                "🔓" if table.lobby.invite_only else "🔒",
            ),
        ]
        if table.terms.table_rules.head_starts:
            toggles.append(button(say("Head start"), component_id(Act.HEAD_STARTS, table.id), "🎁"))
    if table.has_teams and (is_in_charge or has_guests):
        toggles.append(button(say("Teams"), component_id(Act.TEAMS, table.id), "🤝"))
    removable = [
        Choice(text.plain(text.name_of(player, place), text.NAME_LIMIT), str(place), player.face or None)
        for place, player in enumerate(table.players)
        if (player.is_guest if player.member == actor.id else is_in_charge)
    ]
    if removable:
        rows.append(
            [menu(say("Remove a player"), component_id(Act.REMOVE, table.id, lineup_of(table)), removable)]
        )
    if has_guests:
        toggles.append(open_hands_button(table, actor.id))
    guest = button(say("Add guest"), component_id(Act.ASK_GUEST, table.id), disabled=is_full)
    words = layout("⚙️ {}", say("**Table options.** The lobby shows each change."))
    if not is_in_charge:
        words = layout(
            "⚙️ {}",
            say(
                "**Table options.** {name} runs this table, and has the rest.",
                name=text.member_name(table, table.opener),
            ),
        )
    guests = [guest] if actor.id in table.members else []
    rules = [rules_button(table)] if len(toggles) + len(guests) < ROW_BUTTONS else []  # `/rules` has them.
    rows += chunked([*toggles, *rules, *guests], ROW_BUTTONS)
    if len(rows) > MOST_ROWS:  # The Pace page then has it.
        rows.remove(start_row)
    return Page(words, rows)


def paces_page(table: Table, actor: Actor) -> Page:
    back = button(say("Table options"), component_id(Act.OPTIONS, table.id), "◀️")
    in_options = [getattr(each, "custom_id", "") for row in options_page(table, actor).rows for each in row]
    is_crowded_out = component_id(Act.STARTS_WITH, table.id) not in in_options
    start_row = [_start_menu(table)] if is_crowded_out and len(table.players) < MOST_SEATS else []
    return Page(
        paragraph(layout("⏳ **{}**", QUESTION), forecast(table)),
        [[menu(QUESTION, component_id(Act.PACE, table.id), all_paces(table))], start_row, [back]],
    )


def _start_menu(table: Table) -> Control:
    choices = [
        Choice(
            say_count("Start by itself at {count} player", "Start by itself at {count} players", seats),
            str(seats),
            selected=seats == starts_at(table),
        )
        for seats in table_sizes(table.settled_rules)
        if seats > len(table.players)
    ]
    by_hand = [Choice(say("Wait for me to press Start"), "0")] if table.lobby.starts_with else []
    return menu(say("Start by itself…"), component_id(Act.STARTS_WITH, table.id), [*by_hand, *choices])
