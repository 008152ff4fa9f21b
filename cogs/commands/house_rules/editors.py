"""Changing one rule by select or modal, wherever the rules are kept: on a server or at one table."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, Protocol
from unicodedata import normalize

import discord
from discord import ui
from more_itertools import divide

from bot.games.protocol import Refusal
from bot.host.house_rules import (
    MOST_CHANNELS,
    Channels,
    Group,
    Names,
    OneChannel,
    PresetChoice,
    Role,
    Rule,
    Time,
    declared,
    standard_of,
)
from bot.wording import Language, say
from cogs.commands.house_rules.ids import EditorAction
from cogs.commands.house_rules.places import PLACES_TO_PLAY, PLACES_TO_POST, has_channel, has_role
from cogs.commands.house_rules.wording import MOST_OPTIONS as MOST_OPTIONS
from cogs.commands.house_rules.wording import explained, folded_groups
from cogs.interactions.reply import Reply
from cogs.messages import text
from cogs.ui.pages import Control, Page, button, menu
from cogs.ui.phrases import capital, paragraph
from cogs.ui.screens import Choice

LONGEST_OPTION = 100
USUAL_TIMES = ("90s", "5m", "15m", "2h", "today", "12h", "24h", "2d", "7d", "none")


class RuleScope(Protocol):
    """One set of rules, open before someone who has been found to have the right to change it."""

    @property
    def rules(self) -> Any: ...

    def id_for(self, step: EditorAction, key: str = "") -> str: ...

    def page(self, note: str = "") -> Page:
        """Every rule. `note` says what has just happened."""

    async def set(self, values: Mapping[str, Any]) -> Page:
        """Save new values for some keys, and give the page as it now is."""


async def take_step(reply: Reply, scope: RuleScope, step: str, key: str) -> None:
    """The press is not yet acknowledged if the step is `ASK`."""
    rules = declared(scope.rules)
    key = reply.value if step == EditorAction.OPEN else key
    key, _, part = key.rpartition(".") if step == EditorAction.TICKED else (key, "", "")
    rule = rules.get(key)
    members = [each for each in rules.values() if each.key.startswith(f"{key}.")]
    if step == EditorAction.RESET_ALL:
        await reply.show(await scope.set({key: rule.standard for key, rule in rules.items()}))
    elif members and members[0].group:
        await reply.show(_group_page(scope, members[0].group, members))
    elif rule is None:
        await reply.show(scope.page())
    elif step == EditorAction.ASK:
        await reply.ask(_modal(scope, rule))
    elif step == EditorAction.OPEN:
        await reply.show(_editor(scope, rule, reply.interaction.guild, reply.language))
    elif step == EditorAction.TICKED and isinstance(rule.kind, Names):
        kept = set(rule.value_in(scope.rules)).difference(_parts(rule.kind, reply.language).get(part, ()))
        await reply.show(await scope.set({rule.key: rule.read(", ".join([*kept, *reply.values]))}))
    else:
        await reply.show(await scope.set({rule.key: _value(reply, rule, step)}))


def rule_menu(scope: RuleScope) -> list[Control]:
    folded = folded_groups(scope.rules)
    choices = [_choice(scope, rule) for rule in declared(scope.rules).values() if rule.group not in folded]
    choices += [
        Choice(group.title, members[0].key.rpartition(".")[0], _mark(scope, members), about=group.meaning)
        for group, members in folded.items()
    ]
    return [menu(say("Change a rule…"), scope.id_for(EditorAction.OPEN), choices)]


def _choice(scope: RuleScope, rule: Rule) -> Choice:
    return Choice(rule.title, rule.key, _mark(scope, [rule]), about=rule.meaning)


def _mark(scope: RuleScope, rules: Sequence[Rule]) -> str | None:
    return "✏️" if any(rule.value_in(scope.rules) != rule.standard for rule in rules) else None


def _group_page(scope: RuleScope, group: Group, members: Sequence[Rule]) -> Page:
    words = paragraph(
        "### " + group.title, group.meaning, *[explained(rule, scope.rules) for rule in members]
    )
    choices = [_choice(scope, rule) for rule in members]
    back = button(say("Back"), scope.id_for(EditorAction.LIST), "◀️")
    return Page(words, [[menu(say("Change a rule…"), scope.id_for(EditorAction.OPEN), choices)], [back]])


def reset_all_button(scope: RuleScope) -> Control:
    return button(
        say("Reset all"),
        scope.id_for(EditorAction.RESET_ALL),
        "🧹",
        disabled=scope.rules == standard_of(type(scope.rules)),
    )


def preset_choice(offer: PresetChoice, *, is_default: bool, is_selected: bool) -> Choice:
    label = say("{preset} (default)", preset=offer.title) if is_default else offer.title
    about = text.plain(offer.about, LONGEST_OPTION)
    return Choice(label, offer.key, "⭐" if is_default else "📜", about=about, selected=is_selected)


def preset_menus(choices: Sequence[Choice], ids: Sequence[str]) -> list[list[Control]]:
    """Those that one select cannot hold carry on in a second."""
    parts = [choices[start : start + MOST_OPTIONS] for start in range(0, len(choices), MOST_OPTIONS)]
    return [
        [menu(say("More presets…") if index else say("Pick a preset…"), ids[index], part)]
        for index, part in enumerate(parts)
    ]


def _value(reply: Reply, rule: Rule, step: str) -> Any:
    if step == EditorAction.RESET:
        return rule.standard
    if step == EditorAction.TYPED:
        return rule.read(reply.fields.get("value", ""), language=reply.language)
    if step == EditorAction.PICKED:
        return rule.read(" ".join(reply.values))
    raise Refusal(say("I don't know that button."))


def _editor(scope: RuleScope, rule: Rule, guild: discord.Guild | None, language: Language) -> Page:
    kind, value = rule.kind, rule.value_in(scope.rules)
    picker = _picker(rule, value, scope.id_for(EditorAction.PICKED, rule.key), guild)
    pickers = (
        _checklists(scope, rule, kind, language) if isinstance(kind, Names) else [picker] if picker else []
    )
    buttons = [
        button(
            say("Reset"), scope.id_for(EditorAction.RESET, rule.key), "🧹", disabled=value == rule.standard
        ),
        button(say("Back"), scope.id_for(EditorAction.LIST), "◀️"),
    ]
    if not pickers or isinstance(kind, Time):
        buttons.insert(0, button(say("Type a value"), scope.id_for(EditorAction.ASK, rule.key), "⌨️", "main"))
    words = paragraph(
        "### " + rule.title,
        rule.meaning,
        say("Now: **{value}**", value=kind.words(value)),
        say("Standard: {value}", value=kind.words(rule.standard)),
    )
    return Page(words, [*[[each] for each in pickers], buttons])


def _parts(kind: Names, language: Language) -> dict[str, list[str]]:
    """The values in the order of the alphabet, shared among as few menus as will hold them."""
    in_order = sorted(kind.names, key=lambda each: normalize("NFD", language(kind.names[each])))
    parts = divide(ceil(len(kind.names) / MOST_OPTIONS), in_order)
    return {str(number): list(part) for number, part in enumerate(parts)}


def _checklists(scope: RuleScope, rule: Rule, kind: Names, language: Language) -> list[Control]:
    chosen = rule.value_in(scope.rules)
    return [
        menu(
            say("Pick any, from {first} to {last}…", first=kind.names[part[0]], last=kind.names[part[-1]]),
            scope.id_for(EditorAction.TICKED, f"{rule.key}.{number}"),
            [Choice(kind.names[each], each, selected=each in chosen) for each in part],
            fewest=0,
            most=len(part),
        )
        for number, part in _parts(kind, language).items()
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


def _modal(scope: RuleScope, rule: Rule) -> ui.Modal:
    modal = ui.Modal(title=rule.title, custom_id=scope.id_for(EditorAction.TYPED, rule.key))
    box = ui.TextInput[ui.Modal](
        custom_id="value", default=rule.words_in(scope.rules), max_length=LONGEST_OPTION
    )
    # A label's own description holds only 100 letters.
    modal.add_item(ui.TextDisplay(say("It must be {allowed}.", allowed=rule.kind.allowed)))
    return modal.add_item(ui.Label(text=say("New value"), component=box))
