"""The pages of one set of rules, wherever it is kept: on a server or at one table."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from bot.games.house_rules import THE_DECK, Group
from bot.host.house_rules import PresetChoice, Rule, groups_of
from bot.wording import joined, labeled, layout, say, say_as, say_count
from cogs.commands.house_rules.fitting import Rows, fitted
from cogs.commands.house_rules.ids import EditorAction
from cogs.commands.house_rules.numbers import numbers_among
from cogs.commands.house_rules.wording import (
    LONGEST_OPTION,
    MOST_OPTIONS,
    Note,
    brief_value,
    in_brief,
    unusual,
    value_line,
)
from cogs.messages import text
from cogs.ui.pages import Control, Page, button, menu
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Choice
from render.lettered import Lettered
from render.registry import DECKS, DeckPicture

_FEWER_LINES = 12, 8, 6, 5, 4, 3, 2, 1


class RuleScope(Protocol):
    """One set of rules, open before someone who has been found to have the right to change it."""

    section: str  # A game's key, or `TABLE`.
    note: Note

    @property
    def rules(self) -> Any: ...

    @property
    def title(self) -> str:
        """Whose rules these are."""

    @property
    def warnings(self) -> str: ...

    def id_for(self, step: EditorAction, key: str = "") -> str: ...

    def page(self) -> Page:
        """The first page."""

    async def set(self, values: Mapping[str, Any]) -> "RuleScope":
        """Save new values for some keys, and give the rules as they now are, with a note of the change."""


def first_page(
    scope: RuleScope, heading: str, lead: str, presets: Rows, buttons: Rows, aside: str = ""
) -> Page:
    """The presets and what differs from Standard. The `aside` is the first to go if room is short."""
    groups = [
        Choice(
            group.title,
            group.key,
            group.emoji,
            about=joined(" · ", in_brief([rule.title for rule in members], 3)),
        )
        for group, members in groups_of(scope.rules).items()
    ]
    rows = [*presets, [menu(say("Change rules…"), scope.id_for(EditorAction.GROUP), groups)], *buttons]
    lists, note = _differences(scope.rules), scope.note

    def words(lead: str, differences: str, details: int) -> str:
        return paragraph("### " + heading, lead, differences, note.told(details), scope.warnings)

    texts = [words(paragraph(lead, text.small(aside) if aside else None), lists[0], 3)]
    texts += [words(lead, each, 1) for each in lists]
    return Page(fitted([*texts, words(lead, lists[-1], 0), words("", lists[-1], 0)], rows), rows)


def _differences(rules: Any) -> list[str]:
    """From the fullest to the shortest."""
    changed = unusual(rules)
    if not changed:
        return [say("Nothing differs from Standard.")]
    count = say_count(
        "{count} rule differs from Standard.", "{count} rules differ from Standard.", len(changed)
    )
    lines = [value_line(rule, rules, with_standard=False) for rule in changed]
    return [
        paragraph(count, *[value_line(rule, rules) for rule in changed]),
        *[paragraph(count, *in_brief(lines, most)) for most in _FEWER_LINES],
        count,
    ]


def group_page(scope: RuleScope, group: Group) -> Page:
    rules, members, deck = scope.rules, groups_of(scope.rules)[group], deck_of(scope, group)
    choices = [_choice(rule, rules, with_value=deck is not None) for rule in members]
    buttons = [back_button(scope)]
    if numbers_among(members):
        ask = scope.id_for(EditorAction.ASK_NUMBERS, group.key)
        buttons.insert(0, button(say("Set numbers"), ask, "⌨️", "main"))
    rows = [[menu(say("Change a rule…"), scope.id_for(EditorAction.OPEN), choices)], buttons]

    def words(lines: Sequence[str], details: int) -> str:
        heading = layout("### {} {}", group.emoji, group.title)
        return paragraph(heading, text.small(scope.title), *lines, scope.note.told(details), scope.warnings)

    if deck:  # The picture has every value.
        texts = [words([deck.size_told(rules)], details) for details in (2, 1, 0)]
        return Page(fitted(texts, rows, deck.height), rows, Lettered(deck.draw, rules))
    explained = [paragraph(value_line(rule, rules), text.small(rule.meaning)) for rule in members]
    plain = [value_line(rule, rules) for rule in members]
    bare = [value_line(rule, rules, with_standard=False) for rule in members]
    texts = [words(explained, 1), words(explained, 0), words(plain, 1), words(plain, 0), words(bare, 0)]
    return Page(fitted([*texts, words([*map(text.small, bare)], 0)], rows), rows)


def deck_of(scope: RuleScope, group: Group) -> DeckPicture | None:
    return DECKS.get(scope.section) if group == THE_DECK else None


def _choice(rule: Rule, rules: Any, with_value: bool) -> Choice:
    value = rule.value_in(rules)
    label = labeled(rule.title, brief_value(rule, value)) if with_value else rule.title
    return Choice(label, rule.key, None if value == rule.standard else "✏️", about=rule.meaning)


def reset_question(scope: RuleScope) -> Page:
    yes = button(say("Reset all"), scope.id_for(EditorAction.CONFIRM_RESET), style="danger")
    rows = [[yes, button(say_as("the rules", "Keep them"), scope.id_for(EditorAction.LIST))]]
    heading = "### 🧹 " + say("Put every rule back to Standard?")
    texts = [paragraph(heading, text.small(scope.title), each) for each in _differences(scope.rules)]
    return Page(fitted(texts, rows), rows)


def reset_all_button(scope: RuleScope) -> Control:
    return button(say("Reset all"), scope.id_for(EditorAction.RESET_ALL), disabled=not unusual(scope.rules))


def back_button(scope: RuleScope, group: Group | None = None) -> Control:
    """To a group's page, or else to the first."""
    place = scope.id_for(EditorAction.GROUP, group.key) if group else scope.id_for(EditorAction.LIST)
    return button(say("Back"), place, "◀️")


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
