"""Rules, and changes to them, in words."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from bot.games.house_rules import STANDARD
from bot.games.protocol import AnyGame
from bot.games.registry import GAMES
from bot.host.house_rules import (
    DEFAULT,
    TABLE,
    TITLES,
    Channels,
    Difference,
    Names,
    Rule,
    ServerRules,
    declared,
    differences,
    former_rules,
    preset_title,
)
from bot.wording import labeled, layout, say, say_count, with_commas
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.ui.phrases import paragraph

EMOJI = {key: frontend.emoji for key, frontend in FRONTENDS.items()} | {TABLE: "🪑"}
MOST_OPTIONS, LONGEST_OPTION = 25, 100
LONGEST_LIST = 3
SAVED = say("Saved")
REST_IN_FILE = text.small(say("The rest is in the file below."))
UNCHANGED = say("That's how it was already, so nothing has changed.")


def title_of(section: str) -> str:
    return layout("{} {}", EMOJI[section], TITLES[section])


def brief_value(rule: Rule, value: Any) -> str:
    """A long list is cut short."""
    if not isinstance(rule.kind, Names | Channels) or len(value) <= LONGEST_LIST:
        return rule.kind.words(value)
    return with_commas(in_brief([rule.kind.words((each,)) for each in value], LONGEST_LIST))


def unusual(rules: Any) -> list[Rule]:
    """Those that differ from Standard."""
    return [rule for rule in declared(rules).values() if rule.value_in(rules) != rule.standard]


def value_line(rule: Rule, rules: Any, *, with_standard: bool = True) -> str:
    value = rule.value_in(rules)
    line = labeled(rule.title, layout("**{}**", brief_value(rule, value)))
    if value == rule.standard:
        return line
    if not with_standard:
        return "✏️ " + line
    return layout("✏️ {} ({})", line, say("Standard: {value}", value=brief_value(rule, rule.standard)))


def arrow(difference: Difference) -> str:
    return labeled(difference.title, layout("{} → **{}**", difference.before, difference.after))


def in_brief(lines: Sequence[str], most: int) -> list[str]:
    """At most `most` of them, and then how many more there are."""
    rest = len(lines) - most
    return [*lines[:most], *([say_count("and {count} more", "and {count} more", rest)] if rest > 0 else [])]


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


class Note(Struct, frozen=True):
    """What has just happened. Its `details` are shown as far as there is room."""

    headline: str = ""
    details: Sequence[str] = ()

    def told(self, most: int) -> str:
        return paragraph(self.headline, *map(text.small, in_brief(self.details, most) if most else ()))


def done(lines: Sequence[str], headline: str = SAVED) -> Note:
    return Note("✅ " + headline, lines) if lines else Note(UNCHANGED)
