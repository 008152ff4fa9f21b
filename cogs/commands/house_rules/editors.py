"""The page and the pop-up in which one rule is changed."""

from math import ceil
from typing import Any

import discord
from discord import ui
from more_itertools import divide

from bot.host.house_rules import MOST_CHANNELS, Channels, Names, OneChannel, Role, Rule, Time
from bot.wording import layout, say
from cogs.commands.house_rules.fitting import fitted
from cogs.commands.house_rules.ids import UNLIST, EditorAction
from cogs.commands.house_rules.pages import RuleScope, back_button, deck_of
from cogs.commands.house_rules.places import PLACES_TO_PLAY, PLACES_TO_POST, has_channel, has_role
from cogs.commands.house_rules.wording import LONGEST_OPTION, MOST_OPTIONS, brief_value
from cogs.ui.pages import Control, Page, button, menu
from cogs.ui.phrases import capital, paragraph
from cogs.ui.screens import Choice
from render.lettered import Lettered

USUAL_TIMES = ("90s", "5m", "15m", "2h", "today", "12h", "24h", "2d", "7d", "none")


def editor(scope: RuleScope, rule: Rule, guild: discord.Guild | None) -> Page:
    kind, value, deck = rule.kind, rule.value_in(scope.rules), deck_of(scope, rule.group)
    if isinstance(kind, Names):
        pickers = _checklists(scope, rule, kind, is_numbered=bool(deck and rule.key == deck.numbered))
    else:
        picker = _picker(rule, value, scope.id_for(EditorAction.PICKED, rule.key), guild)
        pickers = [picker] if picker else []
    buttons = [
        button(
            say("Reset"), scope.id_for(EditorAction.RESET, rule.key), "🧹", disabled=value == rule.standard
        ),
        back_button(scope, rule.group),
    ]
    if not pickers or isinstance(kind, Time):
        buttons.insert(0, button(say("Type a value"), scope.id_for(EditorAction.ASK, rule.key), "⌨️", "main"))
    rows = [*[[each] for each in pickers], buttons]
    lead = paragraph("### " + rule.title, rule.meaning)
    values = paragraph(
        say("Now: **{value}**", value=brief_value(rule, value)),
        say("Standard: {value}", value=brief_value(rule, rule.standard)),
    )
    if deck is None:
        return Page(paragraph(lead, values), rows)
    size = deck.size_told(scope.rules)
    texts = [paragraph(lead, values, size), paragraph(lead, size), paragraph("### " + rule.title, size)]
    return Page(fitted(texts, rows, deck.height), rows, Lettered(deck.draw, scope.rules))


def _checklists(scope: RuleScope, rule: Rule, kind: Names, is_numbered: bool) -> list[Control]:
    """Where the picture numbers them, so do the menus. None is ticked, since ticks make a menu taller."""
    listed, numbers = rule.value_in(scope.rules), {each: place for place, each in enumerate(kind.names, 1)}
    marks = numbers if is_numbered else kind.names

    def choice(value: str) -> Choice:
        label = layout("{}. {}", numbers[value], kind.names[value]) if is_numbered else kind.names[value]
        return Choice(label, UNLIST + value, "❌") if value in listed else Choice(label, value)

    parts = map(list, divide(ceil(len(kind.names) / MOST_OPTIONS), kind.names))
    return [
        menu(
            say("Leave out or put back: {first} to {last}…", first=marks[part[0]], last=marks[part[-1]]),
            scope.id_for(EditorAction.FLIPPED, f"{rule.key}.{number}"),
            [*map(choice, part)],
            most=len(part),
        )
        for number, part in enumerate(parts)
    ]


def _picker(rule: Rule, value: Any, picked: str, guild: discord.Guild | None) -> Control | None:
    kind = rule.kind
    if isinstance(kind, Channels):
        return ui.ChannelSelect(
            custom_id=picked,
            placeholder=say("Pick channels…"),
            channel_types=PLACES_TO_PLAY,
            min_values=0,
            required=False,
            max_values=MOST_CHANNELS,
            default_values=[discord.Object(each) for each in value if has_channel(guild, each)],
        )
    if isinstance(kind, OneChannel):
        return ui.ChannelSelect(
            custom_id=picked,
            placeholder=say("Pick a channel…"),
            channel_types=PLACES_TO_POST,
            min_values=0,
            required=False,
            default_values=[discord.Object(value)] if value and has_channel(guild, value) else [],
        )
    if isinstance(kind, Role):
        chosen = [discord.Object(value)] if value and has_role(guild, value) else []
        return ui.RoleSelect(
            custom_id=picked,
            placeholder=say("Pick a role…"),
            min_values=0,
            required=False,
            default_values=chosen,
        )
    values = USUAL_TIMES if isinstance(kind, Time) else kind.every_value
    if not 0 < len(values) <= MOST_OPTIONS:
        return None
    choices = [
        Choice(
            capital(kind.words(each)),
            str(each),
            about=say("Standard") if each == rule.standard else None,
            selected=each == value,
        )
        for each in values
    ]
    return menu(say("Pick a value…"), picked, choices)


def value_modal(scope: RuleScope, rule: Rule) -> ui.Modal:
    modal = ui.Modal(title=rule.title, custom_id=scope.id_for(EditorAction.TYPED, rule.key))
    box = ui.TextInput[ui.Modal](
        custom_id="value", default=rule.words_in(scope.rules), max_length=LONGEST_OPTION
    )
    # A label's own description holds only 100 letters.
    modal.add_item(ui.TextDisplay(say("It must be {allowed}.", allowed=rule.kind.allowed)))
    return modal.add_item(ui.Label(text=say("New value"), component=box))
