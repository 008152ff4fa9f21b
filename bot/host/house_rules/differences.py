"""How one set of rules differs from another."""

from typing import Any

import msgspec
from msgspec import Struct


class Difference(Struct, frozen=True):
    """`before` and `after` are in words, for people."""

    title: str
    before: str
    after: str


def differences(before: Any, after: Any) -> list[Difference]:
    found = []
    for field in msgspec.structs.fields(before):
        old, new = getattr(before, field.name), getattr(after, field.name)
        if isinstance(old, Struct):
            found += differences(old, new)
        elif old != new:
            meta = field.type.__metadata__[-1]
            found.append(Difference(meta.title, _words(old, meta), _words(new, meta)))
    return found


def _words(value: Any, meta: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    return str(meta.extra["options"].get(value, value))
