"""The pop-up in which all of a group's numbers are set."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import ui
from more_itertools import divide, split_into

from bot.host.house_rules import Number, Numbers, Rule, declared
from bot.wording import layout, with_commas
from cogs.commands.house_rules.wording import LONGEST_OPTION

MOST_BOXES = 5


def numbers_among(rules: Sequence[Rule]) -> list[Rule]:
    return [rule for rule in rules if isinstance(rule.kind, Number | Numbers)]


def numbers_modal(title: str, id: str, members: Sequence[Rule], rules: Any) -> ui.Modal:
    """A box's id has its keys and what it showed, so that only what was retyped is saved."""
    modal, numbers = ui.Modal(title=title, custom_id=id), numbers_among(members)
    # Where there are too few boxes, the last ones are shared.
    sizes = sorted(len(list(part)) for part in divide(min(MOST_BOXES, len(numbers)), numbers))
    for sharing in split_into(numbers, sizes):
        whole, shown = _as_one(sharing), ", ".join(rule.words_in(rules) for rule in sharing)
        box = ui.TextInput[ui.Modal](
            custom_id=f"{' '.join(rule.key for rule in sharing)}={shown}",
            default=shown,
            max_length=LONGEST_OPTION,
        )
        modal.add_item(ui.Label(text=whole.title, description=whole.meaning, component=box))
    return modal


def retyped(fields: Mapping[str, str], rules: Any) -> dict[str, Any]:
    """The new values. Whatever was left as it was shown may have been changed by someone else since."""
    known = declared(rules)
    values: dict[str, Any] = {}
    for box, typed in fields.items():
        keys, _, shown = box.partition("=")
        if sharing := numbers_among([known[key] for key in keys.split() if key in known]):
            before = _read(sharing, shown)
            values |= {key: each for key, each in _read(sharing, typed).items() if each != before[key]}
    return values


def _read(sharing: Sequence[Rule], typed: str) -> dict[str, Any]:
    if len(sharing) == 1:
        return {sharing[0].key: sharing[0].read(typed)}
    parts = split_into(_as_one(sharing).read(typed), [_listed(rule).count for rule in sharing])
    return {rule.key: rule.read(" ".join(map(str, part))) for rule, part in zip(sharing, parts, strict=True)}


def _as_one(sharing: Sequence[Rule]) -> Rule:
    """The rules of one box as a single list of numbers, whose meaning says what it may be."""
    kinds = [_listed(rule) for rule in sharing]
    each = Number(min(kind.each.low for kind in kinds), max(kind.each.high for kind in kinds))
    kind, title = Numbers(sum(kind.count for kind in kinds), each), with_commas([r.title for r in sharing])
    about = kind.allowed if sharing[1:] else layout("{}–{} · {}", each.low, each.high, sharing[0].meaning)
    return Rule("", title, about, kind, ())


def _listed(rule: Rule) -> Numbers:
    assert isinstance(rule.kind, Number | Numbers)
    return rule.kind if isinstance(rule.kind, Numbers) else Numbers(1, rule.kind)
