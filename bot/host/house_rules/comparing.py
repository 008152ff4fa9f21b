"""How one set of rules differs from another."""

from typing import Any

from msgspec import Struct

from bot.host.house_rules.declaration import declared


class Difference(Struct, frozen=True):
    """`before` and `after` are in words, for people."""

    title: str
    before: str
    after: str


def differences(before: Any, after: Any) -> list[Difference]:
    return [
        Difference(rule.title, rule.words_in(before), rule.words_in(after))
        for rule in declared(before).values()
        if rule.value_in(before) != rule.value_in(after)
    ]
