"""Rules, and changes to them, in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from bot.games.house_rules import STANDARD
from bot.games.protocol import AnyGame
from bot.games.registry import GAMES
from bot.host.house_rules import (
    DEFAULT,
    TABLE,
    TITLES,
    Difference,
    Group,
    Rule,
    ServerRules,
    declared,
    differences,
    former_rules,
    preset_title,
)
from bot.wording import labeled, layout, say, say_count
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.ui.phrases import paragraph

EMOJI = {key: frontend.emoji for key, frontend in FRONTENDS.items()} | {TABLE: "🪑"}
MOST_OPTIONS = 25
UNCHANGED = say("That's how it was already, so nothing has changed.")


def title_of(section: str) -> str:
    return layout("{} {}", EMOJI[section], TITLES[section])


def folded_groups(rules: Any) -> dict[Group, list[Rule]]:
    """The groups that get a page of their own: as few of the last as will let one menu hold the rest."""
    every = declared(rules).values()
    groups = [(group, list(members)) for group, members in groupby(every, lambda rule: rule.group) if group]
    folded: dict[Group, list[Rule]] = {}
    while len(every) - sum(len(members) - 1 for members in folded.values()) > MOST_OPTIONS:
        folded = dict([groups.pop()]) | folded
    return folded


def rule_list(rules: Any) -> str:
    """Every rule with its value and meaning, and its Standard value wherever that is another."""
    lines, folded = [], folded_groups(rules)
    for group, members in groupby(declared(rules).values(), lambda rule: rule.group):
        lines += ["### " + group.title] if group else []
        if group in folded:
            lines += [_value_line(rule, rules) for rule in members]
        else:
            lines += [explained(rule, rules) for rule in members]
    return paragraph(*lines)


def explained(rule: Rule, rules: Any) -> str:
    return layout("{}\n-# {}", _value_line(rule, rules), rule.meaning)


def _value_line(rule: Rule, rules: Any) -> str:
    line = labeled(rule.title, layout("**{}**", rule.words_in(rules)))
    if rule.value_in(rules) == rule.standard:
        return line
    return layout("✏️ {} ({})", line, say("Standard: {value}", value=rule.kind.words(rule.standard)))


def arrow(difference: Difference) -> str:
    return labeled(difference.title, layout("{} → **{}**", difference.before, difference.after))


def in_brief(lines: Sequence[str], most: int) -> list[str]:
    return (
        list(lines)
        if len(lines) <= most
        else [*lines[: most - 1], say_count("and {count} more", "and {count} more", len(lines) - most + 1)]
    )


def changes_between(before: ServerRules, after: ServerRules, *, is_former: bool = False) -> list[str]:
    """A line for each, marked with the emoji of its game. A former change was made to the former presets."""
    lines = [
        layout("{} {}", EMOJI[key], line)
        for key, game in GAMES.items()
        for line in _changes(game, before, after, is_former)
    ]
    return lines + [
        layout("{} {}", EMOJI[TABLE], arrow(each)) for each in differences(before.table, after.table)
    ]


def _changes(game: AnyGame, before: ServerRules, after: ServerRules, is_former: bool) -> Iterator[str]:
    old, new = before.of_game(game), after.of_game(game)
    for key, named in new.presets.items():
        name, rules = _shown(named.name), after.preset(game, key).rules
        if key not in old.presets:
            # A new default is told against the one it replaces, since that is what players will notice.
            is_default = key == new.default
            base = before.preset(game, DEFAULT if is_default else STANDARD)
            was = former_rules(game, base.key) if base.is_built_in and is_former else base.rules
            yield from (layout("{} · {}", name, arrow(each)) for each in differences(was, rules))
            yield (
                say("New preset **{preset}**, now the default", preset=name)
                if is_default
                else say("New preset **{preset}**", preset=name)
            )
            continue
        if named.name != old.presets[key].name:
            yield say("Renamed {old} → **{new}**", old=_shown(old.presets[key].name), new=name)
        yield from (
            layout("{} · {}", name, arrow(each))
            for each in differences(before.preset(game, key).rules, rules)
        )
    for key, named in old.presets.items():
        if key not in new.presets:
            yield say("Deleted the preset **{preset}**", preset=_shown(named.name))
    if old.default != new.default and (new.default in old.presets or new.default in game.presets):
        yield say(
            "Default: {old} → **{new}**",
            old=_shown(before.preset(game).name),
            new=_shown(after.preset(game).name),
        )
    if old.is_locked != new.is_locked:
        yield say("Locked the default") if new.is_locked else say("Unlocked the default")


def _shown(name: str) -> str:
    return text.safe(preset_title(name))


def done(lines: Sequence[str]) -> str:
    return paragraph(layout("\n✅ **{}**", say("Saved")), *in_brief(lines, 5)) if lines else "\n" + UNCHANGED
