"""How house rules are declared.

A game's rules are one struct. Each field is annotated with `rule(...)`, and everything else (the admins'
panel, the checks, the file format, the reference in the docs) is made from that declaration. A group
after it, such as `SCORING`, says which page of the panel has the rule; one that names none is in `BASICS`.

A field's default is part of the stored format, and never changes: it is what rules that were stored
without it mean. Standard is the preset of that name in the game's data file, laid over those defaults.
"""

from typing import Any

import msgspec
from msgspec import Meta, Struct

from bot.games.protocol import AnyGame
from bot.wording import say

STANDARD = "standard"


class HouseRules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A set of rules, or a table within one. A check across fields raises ValueError in `__post_init__`."""


def rule(title: str, meaning: str, low: int | None = None, high: int | None = None, **options: str) -> Meta:
    """Describe one rule, or a table of them. For a choice, `options` gives each value's meaning."""
    return Meta(title=title, description=meaning, ge=low, le=high, extra={"options": options})


def some_of(title: str, meaning: str, names: dict[str, str]) -> Meta:
    """Describe a rule that lists any number of named things. `names` gives what people call each."""
    return Meta(
        title=title, description=meaning, min_length=0, max_length=len(names), extra={"options": names}
    )


class Group(Struct, frozen=True):
    """A page of the panel, with room for about seven rules. `key` is in component ids."""

    key: str
    emoji: str
    title: str
    rank: int = 1  # Lower comes first. Equals are in the order of their first rules.


def in_group(group: Group) -> Meta:
    return Meta(extra={"group": group})


BASICS = Group("basics", "🧩", say("Basics"), rank=0)
THE_DECK = Group("deck", "🃏", say("The deck"), rank=3)
SCORING = in_group(Group("scoring", "🏆", say("Scoring"), rank=2))
DECK = in_group(THE_DECK)


def preset_rules(game: AnyGame, preset: str = STANDARD) -> Any:
    fields = _overlaid(game.presets[STANDARD].rules, game.presets[preset].rules)
    return msgspec.convert(fields, game.shapes.rules)


def _overlaid(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    return under | {
        key: _overlaid(under.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in over.items()
    }
