"""Changing one rule by select or modal, wherever the rules are kept: on a server or at one table."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

import discord
from discord import ui

from bot.games.protocol import Refusal
from bot.host.services.house_rules.declaration import Rule, declared
from bot.host.services.house_rules.kinds import MOST_CHANNELS, Channels, Role, Time
from bot.host.services.house_rules.server import Offer
from cogs.commands.house_rules.ids import EditorAction
from cogs.commands.house_rules.places import PLACES_TO_PLAY, has_channel, has_role
from cogs.interactions.reply import Reply
from cogs.messages import text
from cogs.ui.pages import Control, Page, button, menu
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Choice

MOST_OPTIONS, LONGEST_OPTION = 25, 100
USUAL_TIMES = ("90s", "5m", "15m", "2h", "12h", "24h", "2d", "7d", "none")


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
    rule = rules.get(reply.value if step == EditorAction.OPEN else key)
    if step == EditorAction.RESET_ALL:
        await reply.show(await scope.set({key: rule.standard for key, rule in rules.items()}))
    elif rule is None:
        await reply.show(scope.page())
    elif step == EditorAction.ASK:
        await reply.ask(_modal(scope, rule))
    elif step == EditorAction.OPEN:
        await reply.show(_editor(scope, rule, reply.interaction.guild))
    else:
        await reply.show(await scope.set({rule.key: _value(reply, rule, step)}))


def rule_menu(scope: RuleScope) -> list[Control]:
    choices = [
        Choice(
            rule.title, key, "✏️" if rule.value_in(scope.rules) != rule.standard else None, about=rule.meaning
        )
        for key, rule in declared(scope.rules).items()
    ]
    return [menu("Change a rule…", scope.id_for(EditorAction.OPEN), choices)]


def reset_all_button(scope: RuleScope) -> Control:
    return button(
        "Reset all", scope.id_for(EditorAction.RESET_ALL), "🧹", disabled=scope.rules == type(scope.rules)()
    )


def preset_choice(offer: Offer, *, is_default: bool, is_selected: bool) -> Choice:
    label = f"{offer.name} (default)" if is_default else offer.name
    about = text.plain(offer.about, LONGEST_OPTION)
    return Choice(label, offer.key, "⭐" if is_default else "📜", about=about, selected=is_selected)


def preset_menus(choices: Sequence[Choice], ids: Sequence[str]) -> list[list[Control]]:
    """Those that one select cannot hold carry on in a second."""
    parts = [choices[start : start + MOST_OPTIONS] for start in range(0, len(choices), MOST_OPTIONS)]
    return [
        [menu("More presets…" if index else "Pick a preset…", ids[index], part)]
        for index, part in enumerate(parts)
    ]


def _value(reply: Reply, rule: Rule, step: str) -> Any:
    if step == EditorAction.RESET:
        return rule.standard
    if step == EditorAction.TYPED:
        return rule.read(reply.fields.get("value", ""))
    if step == EditorAction.PICKED:
        return rule.read(" ".join(reply.values))
    raise Refusal("I don't know that button.")


def _editor(scope: RuleScope, rule: Rule, guild: discord.Guild | None) -> Page:
    kind, value = rule.kind, rule.value_in(scope.rules)
    picker = _picker(rule, value, scope.id_for(EditorAction.PICKED, rule.key), guild)
    buttons = [
        button("Reset", scope.id_for(EditorAction.RESET, rule.key), "🧹", disabled=value == rule.standard),
        button("Back", scope.id_for(EditorAction.LIST), "◀️"),
    ]
    if picker is None or isinstance(kind, Time):
        buttons.insert(0, button("Type a value", scope.id_for(EditorAction.ASK, rule.key), "⌨️", "main"))
    words = paragraph(
        f"### {rule.title}",
        rule.meaning,
        f"Now: **{kind.words(value)}**",
        f"Standard: {kind.words(rule.standard)}",
    )
    return Page(words, [[picker] if picker else [], buttons])


def _picker(rule: Rule, value: Any, picked: str, guild: discord.Guild | None) -> Control | None:
    kind = rule.kind
    if isinstance(kind, Channels):
        return ui.ChannelSelect(
            custom_id=picked,
            placeholder="Pick channels…",
            channel_types=PLACES_TO_PLAY,
            min_values=0,
            max_values=MOST_CHANNELS,
            default_values=[discord.Object(each) for each in value if has_channel(guild, each)],
        )
    if isinstance(kind, Role):
        chosen = [discord.Object(value)] if value and has_role(guild, value) else []
        return ui.RoleSelect(
            custom_id=picked, placeholder="Pick a role…", min_values=0, default_values=chosen
        )
    values = USUAL_TIMES if isinstance(kind, Time) else kind.every_value
    if not 0 < len(values) <= MOST_OPTIONS:
        return None
    choices = [
        Choice(
            (words := kind.words(each))[0].upper() + words[1:],
            str(each),
            about="Standard" if each == rule.standard else None,
            selected=each == value,
        )
        for each in values
    ]
    return menu("Pick a value…", picked, choices)


def _modal(scope: RuleScope, rule: Rule) -> ui.Modal:
    modal = ui.Modal(title=rule.title, custom_id=scope.id_for(EditorAction.TYPED, rule.key))
    box = ui.TextInput[ui.Modal](
        custom_id="value", default=rule.words_in(scope.rules), max_length=LONGEST_OPTION
    )
    return modal.add_item(
        ui.Label(text="New value", description=f"It must be {rule.kind.allowed}.", component=box)
    )
