"""How house rules are declared.

A game's rules are one struct. Each field is annotated with `rule(...)`, and everything else (the admins'
panel, the checks, the file format, the reference in the docs) is made from that declaration.
"""

from typing import Any

import msgspec
from msgspec import Meta, Struct

from bot.games.protocol import AnyGame


class HouseRules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A set of rules, or a group within one. A check across fields raises ValueError in `__post_init__`."""


def rule(title: str, meaning: str, low: int | None = None, high: int | None = None, **options: str) -> Meta:
    """Describe one rule, or a group of them. For a choice, `options` gives each value's meaning."""
    return Meta(title=title, description=meaning, ge=low, le=high, extra={"options": options})


def some_of(title: str, meaning: str, names: dict[str, str]) -> Meta:
    """Describe a rule that lists any number of named things. `names` gives what people call each."""
    return Meta(
        title=title, description=meaning, min_length=0, max_length=len(names), extra={"options": names}
    )


def preset_rules(game: AnyGame, preset: str = "standard") -> Any:
    return msgspec.convert(game.presets[preset].rules, game.shapes.rules)
