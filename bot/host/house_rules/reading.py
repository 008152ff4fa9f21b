"""Reading a house-rules file: all of it, or none."""

import re
from difflib import SequenceMatcher
from typing import Any

from msgspec import Struct

from bot.games.registry import GAMES
from bot.host.house_rules.declaration import STANDARDS, TITLES, Rule, changed, declared
from bot.host.house_rules.decoding import decode
from bot.host.house_rules.tidying import (
    LONGEST_QUOTE,
    BadRules,
    Entry,
    as_typed,
    entries,
    preset_name,
    quoted,
    squashed,
)
from bot.wording import Code, joined, say

MOST_BYTES = 64 * 1024
MOST_PROBLEMS = 5
NAME = "name"  # The one key of a game's table that is no rule.
LEAST_LIKENESS = 0.66  # Below this, two names have only some letters in common by chance.
_PICTURE = say("That file is a picture. Save the rules as plain text, and try again.")
_NOT_TEXT = {
    b"{\\rtf": say("That file is rich text. Save the rules as plain text, and try again."),
    b"PK\x03\x04": say(
        "That file is a word processor's document or a zip file. Save the rules as plain text, and try again."
    ),
    b"\xd0\xcf\x11\xe0": say(
        "That file is a word processor's document. Save the rules as plain text, and try again."
    ),
    b"%PDF": say("That file is a PDF. Save the rules as plain text, and try again."),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
}

# A file's rules, by the name of their table. It has only the tables that the file has.
Sections = dict[str, Any]

# Every rule by its whole key, such as `abominations.die.steal`.
RULES: dict[str, Rule] = {
    f"{section}.{key}": rule for section, rules in STANDARDS.items() for key, rule in declared(rules).items()
}
_PARENTS = dict.fromkeys([*STANDARDS, *(key.rpartition(".")[0] for key in RULES)])
_KEYS = {squashed(key): key for key in (*_PARENTS, *RULES)}


class RulesFile(Struct, frozen=True):
    """`names` are what it calls its presets, by their games."""

    sections: Sections
    names: dict[str, str] = {}


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadRules(
            say("That file is over {size} kB, far too big to be house rules.", size=MOST_BYTES // 1024)
        )


def read(data: bytes) -> Sections:
    return read_file(data).sections


def read_file(data: bytes) -> RulesFile:
    """A key that is left out of a table has its Standard value. Raises `BadRules`, naming each mistake."""
    check_size(len(data))
    for signature, complaint in _NOT_TEXT.items():
        if data.startswith(signature):
            raise BadRules(complaint)
    found: dict[str, dict[str, Any]] = {}
    names: dict[str, str] = {}
    tidy_names: dict[str, Any] = {}
    problems: list[str] = []
    unknown_table: tuple[str, ...] | None = None
    for entry in entries(text := decode(data)):
        if unknown_table and entry.path[: len(unknown_table)] == unknown_table:
            continue  # Its keys would only repeat the mistake.
        try:
            if entry.path[1:] == (NAME,) and (game := squashed(entry.path[0])) in GAMES:
                found.setdefault(game, {})
                _give(tidy_names, game, entry.value, f"{game}.{NAME}")
                names[game] = names.get(game) or preset_name(as_typed(text, entry))
            else:
                _take(entry, found)
        except BadRules as problem:
            problems.append(say("Line {line}: {problem}", line=entry.line, problem=str(problem)))
            unknown_table = entry.path if entry.value is None else None
        if len(problems) == MOST_PROBLEMS:
            break
    if problems:
        raise BadRules(joined("\n", problems))
    return RulesFile(
        {key: changed(rules, found[key]) for key, rules in STANDARDS.items() if key in found}, names
    )


def known_key(typed: str) -> str | None:
    return _KEYS.get(squashed(typed))


def nearest_key(typed: str, *, of_a_table: bool = False) -> str | None:
    """None if no key is like it. Titles count too, and among equals the same table's key wins."""
    *place, name = squashed(typed)[-4 * LONGEST_QUOTE :].split(".")
    words = set(re.findall("[a-z]{4,}", typed[-LONGEST_QUOTE:].rpartition(".")[2].casefold()))

    def spellings(key: str) -> tuple[str, str]:
        last = key.rpartition(".")[2]
        return last, RULES[key].title if key in RULES else TITLES.get(key, last)

    def likeness(key: str) -> float:
        return max(SequenceMatcher(None, name, squashed(each)).ratio() for each in spellings(key))

    def is_near(key: str) -> bool:
        shares_a_word = words & set(re.findall("[a-z]+", " ".join(spellings(key)).casefold()))
        return bool(shares_a_word) or likeness(key) >= LEAST_LIKENESS

    def nearness(key: str) -> float:
        parent = squashed(key).rpartition(".")[0]
        return likeness(key) + SequenceMatcher(None, ".".join(place), parent).ratio() / 4

    return max(filter(is_near, _PARENTS if of_a_table else RULES), key=nearness, default=None)


def _take(entry: Entry, found: dict[str, dict[str, Any]]) -> None:
    typed = ".".join(entry.path)
    if (key := known_key(typed)) is None:
        raise BadRules(_unknown(typed, is_table=entry.value is None))
    section, _, within = key.partition(".")
    values = found.setdefault(section, {})
    if key in _PARENTS:
        if entry.value is not None:
            raise BadRules(
                say(
                    "{key} takes keys, not a value of its own. They are {keys}.",
                    key=Code(key),
                    keys=_keys_of(key),
                )
            )
        return
    value = RULES[key].read("{...}" if entry.value is None else entry.value, str(Code(key)))
    _give(values, within, value, key)


def _give(values: dict[str, Any], key: str, value: Any, whole_key: str) -> None:
    if values.setdefault(key, value) != value:
        raise BadRules(say("{key} was already given a different value. Keep just one.", key=Code(whole_key)))


def _unknown(typed: str, is_table: bool) -> str:
    key = nearest_key(typed, of_a_table=is_table)
    if is_table:
        tables = ", ".join(str(Code(f"[{name}]")) for name in STANDARDS)
        if key is None:
            return say(
                "there is no table or group {typed}. The tables are {tables}.",
                typed=quoted(typed),
                tables=tables,
            )
        return say(
            "there is no table or group {typed}. The nearest is {nearest}. The tables are {tables}.",
            typed=quoted(typed),
            nearest=Code(key),
            tables=tables,
        )
    if key is None:
        return say(
            "there is no rule {typed}, nor one like it. An exported file lists every rule.",
            typed=quoted(typed),
        )
    section, _, within = key.partition(".")
    return say(
        "there is no rule {typed}. The nearest is {nearest} under {table}, which must be {allowed}.",
        typed=quoted(typed),
        nearest=Code(within),
        table=Code(f"[{section}]"),
        allowed=RULES[key].kind.allowed,
    )


def _keys_of(parent: str) -> str:
    names = [key.removeprefix(f"{parent}.") for key in RULES if key.rpartition(".")[0] == parent]
    return ", ".join(str(Code(name)) for name in names)
