"""The declared rules as a flat list, from which the panel, the checks, the file and the docs are all made."""

from collections.abc import Iterator, Mapping
from functools import cache, reduce
from typing import Any

import msgspec
from more_itertools import map_reduce
from msgspec import Struct, inspect
from msgspec.structs import replace

from bot import wording
from bot.games.house_rules import BASICS, Group, preset_rules
from bot.games.registry import GAMES
from bot.host.house_rules.kinds import Kind, Names, Number, Numbers, Options, Switch, UnknownName
from bot.host.house_rules.table_rules import TableRules
from bot.host.house_rules.tidying import BadRules, Typed, quoted, tidied
from bot.wording import ENGLISH, Code, Language, layout, say
from bot.wording.text import NOUN

TABLE = "table"

# Each table of a file by its name, with its Standard rules.
STANDARDS: dict[str, Any] = {key: preset_rules(game) for key, game in GAMES.items()} | {TABLE: TableRules()}
TITLES = {key: wording.declared(game.title) for key, game in GAMES.items()} | {TABLE: say("Table rules")}


class Subtable(Struct, frozen=True):
    """Rules whose keys begin alike, such as those of `die`."""

    title: str
    meaning: str


class Rule(Struct, frozen=True):
    """`key` is as in a file: `rounds`, or within a subtable `die.steal`."""

    key: str
    title: str
    meaning: str
    kind: Kind
    standard: Any
    group: Group = BASICS
    subtable: Subtable | None = None

    def value_in(self, rules: Any) -> Any:
        return reduce(getattr, self.key.split("."), rules)

    def words_in(self, rules: Any) -> str:
        return self.kind.words(self.value_in(rules))

    def read(self, typed: Typed, name: str | None = None, language: Language = ENGLISH) -> Any:
        """A refusal calls the rule `name`, or else by its title. Values are understood in `language` too."""
        # A phone ends a line with a full stop when the space bar is tapped twice.
        tidy = tidied(typed).lstrip(" \"'").rstrip(" \"'.") if isinstance(typed, str) else typed
        try:
            return (
                self.kind.read_in(language, tidy)
                if language != ENGLISH and isinstance(tidy, str)
                else self.kind.read(tidy)
            )
        except UnknownName as unknown:
            if unknown.nearest is None:
                raise BadRules(
                    say(
                        "{rule} can't include {typed}: there is no such name. Put commas between names.",
                        rule=name or self.title,
                        typed=quoted(unknown.typed),
                    )
                ) from None
            raise BadRules(
                say(
                    "{rule} can't include {typed}. The nearest name is {nearest}. Put commas between names.",
                    rule=name or self.title,
                    typed=quoted(unknown.typed),
                    nearest=unknown.nearest,
                )
            ) from None
        except ValueError:
            shown = typed if isinstance(typed, str) else str(typed).replace("'", "")
            raise BadRules(
                say(
                    "{rule} must be {allowed}, not {typed}.",
                    rule=name or self.title,
                    allowed=self.kind.allowed,
                    typed=quoted(shown),
                )
            ) from None


def declared(rules: Any) -> dict[str, Rule]:
    """Every rule of a set of this kind, by key, in the order of their declaration but subtables last."""
    shape: type = type(rules)
    return _declared(shape)


def groups_of(rules: Any) -> dict[Group, list[Rule]]:
    """In the order in which the panel offers them."""
    in_order = sorted(declared(rules).values(), key=lambda rule: rule.group.rank)
    return map_reduce(in_order, lambda rule: rule.group)


def standard_of(shape: type) -> Any:
    return next(each for each in STANDARDS.values() if isinstance(each, shape))


@cache
def _declared(shape: type) -> dict[str, Rule]:
    rules = _rules(inspect.type_info(shape), standard_of(shape))
    return {rule.key: rule for rule in sorted(rules, key=lambda rule: rule.subtable is not None)}


def changed(rules: Any, values: Mapping[str, Any]) -> Any:
    """`rules` with new values for some keys. They are checked together, since some depend on others."""
    fields = msgspec.to_builtins(rules)
    for key, value in values.items():
        *groups, name = key.split(".")
        reduce(dict.__getitem__, groups, fields)[name] = value
    try:
        return msgspec.convert(fields, type(rules))
    except msgspec.ValidationError as error:
        reason, _, place = str(error).partition(" - at `$.")
        reason = str(error.__cause__ or reason)  # A rule's own check raised a message.
        raise BadRules(layout("{}: {}", Code(place.rstrip("`")), reason) if place else reason) from None


def _rules(struct: Any, standard: Any, usual_group: Group = BASICS) -> Iterator[Rule]:
    for field in struct.fields:
        about, value = field.type.extra_json_schema, getattr(standard, field.name)
        title, meaning = wording.declared(about["title"]), wording.declared(about["description"])
        group = field.type.extra.get("group", usual_group)
        if isinstance(value, Struct):
            for rule in _rules(field.type.type, value, group):
                yield replace(rule, key=f"{field.name}.{rule.key}", subtable=Subtable(title, meaning))
        else:
            kind = field.type.extra.get("kind") or _kind(field.type.type, field.type.extra["options"])
            yield Rule(field.name, title, meaning, kind, value, group)


def _kind(declaration: inspect.Type, meanings: dict[str, str]) -> Kind:
    match declaration:
        case inspect.BoolType():
            return Switch()
        case inspect.IntType(ge=int(low), le=int(high)):
            return Number(low, high)
        case inspect.LiteralType(values=values) if set(values) == set(meanings):
            return Options({value: wording.declared(each) for value, each in meanings.items()})
        case inspect.VarTupleType(
            item_type=inspect.IntType(ge=int(low), le=int(high)), max_length=int(count)
        ):
            return Numbers(count, Number(low, high))
        case inspect.VarTupleType(item_type=inspect.LiteralType(values=values)) if set(values) == set(
            meanings
        ):
            return Names({value: wording.declared(each, NOUN) for value, each in meanings.items()})
    raise TypeError(f"A house rule can't be declared as {declaration}")
