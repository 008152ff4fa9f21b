"""Rules, and changes to them, in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from bot.games.protocol import AnyGame
from bot.games.registry import GAMES
from bot.host.services.house_rules.declaration import TABLE, TITLES, Group, Rule, declared
from bot.host.services.house_rules.differences import Difference, differences
from bot.host.services.house_rules.server import ServerRules
from cogs.games.registry import FRONTENDS
from cogs.messages import text

EMOJI = {key: frontend.emoji for key, frontend in FRONTENDS.items()} | {TABLE: "🪑"}
MOST_OPTIONS = 25
UNCHANGED = "That's how it was already, so nothing has changed."


def title_of(section: str) -> str:
    return f"{EMOJI[section]} {TITLES[section]}"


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
        lines += [f"### {group.title}"] if group else []
        if group in folded:
            lines += [_value_line(rule, rules) for rule in members]
        else:
            lines += [explained(rule, rules) for rule in members]
    return "\n".join(lines)


def explained(rule: Rule, rules: Any) -> str:
    return f"{_value_line(rule, rules)}\n-# {rule.meaning}"


def _value_line(rule: Rule, rules: Any) -> str:
    line = f"{rule.title}: **{rule.words_in(rules)}**"
    if rule.value_in(rules) == rule.standard:
        return line
    return f"✏️ {line} (Standard: {rule.kind.words(rule.standard)})"


def arrow(difference: Difference) -> str:
    return f"{difference.title}: {difference.before} → **{difference.after}**"


def in_brief(lines: Sequence[str], most: int) -> list[str]:
    return list(lines) if len(lines) <= most else [*lines[: most - 1], f"and {len(lines) - most + 1} more"]


def changes_between(before: ServerRules, after: ServerRules) -> list[str]:
    """A line for each, marked with the emoji of its game."""
    lines = [f"{EMOJI[key]} {line}" for key, game in GAMES.items() for line in _changes(game, before, after)]
    return lines + [f"{EMOJI[TABLE]} {arrow(each)}" for each in differences(before.table, after.table)]


def _changes(game: AnyGame, before: ServerRules, after: ServerRules) -> Iterator[str]:
    old, new = before.cabinet(game), after.cabinet(game)
    for key, named in new.presets.items():
        name, rules = text.safe(named.name), after.preset(game, key).rules
        if key not in old.presets:
            # A new default is told against the one it replaces, since that is what players will notice.
            is_default = key == new.default
            base = before.preset(game).rules if is_default else type(rules)()
            yield from (f"{name} · {arrow(each)}" for each in differences(base, rules))
            yield f"New preset **{name}**{', now the default' if is_default else ''}"
            continue
        if named.name != old.presets[key].name:
            yield f"Renamed {text.safe(old.presets[key].name)} → **{name}**"
        yield from (f"{name} · {arrow(each)}" for each in differences(before.preset(game, key).rules, rules))
    for key, named in old.presets.items():
        if key not in new.presets:
            yield f"Deleted the preset **{text.safe(named.name)}**"
    if old.default != new.default and (new.default in old.presets or new.default in game.presets):
        yield f"Default: {text.safe(before.preset(game).name)} → **{text.safe(after.preset(game).name)}**"
    if old.is_locked != new.is_locked:
        yield "Locked the default" if new.is_locked else "Unlocked the default"


def done(lines: Sequence[str]) -> str:
    return "\n".join(["\n✅ **Saved**", *in_brief(lines, 5)]) if lines else f"\n{UNCHANGED}"
