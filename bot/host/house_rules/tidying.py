"""Undoing what editors, phones and chat do to a file, so that each of its settings can be read as TOML."""

import html
import json
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct

from bot.games.protocol import Refusal
from bot.wording import Code, say, say_as
from bot.wording.typed import JOINERS, legible

# What was typed for a rule. Every single value is text, whether or not it was in quotes.
Typed = str | list[Any]

DEEPEST = 6
LONGEST_QUOTE = 40
LONGEST_NAME = 30

_LOOKALIKES = str.maketrans(
    dict.fromkeys("“”„‟«»″", '"') | dict.fromkeys("‘’‚‛‹›′´", "'") | dict.fromkeys("‐‑‒–—−", "-")
)
_LINE_END = re.compile(r"\r\n?")
_MENTION = re.compile(r"<(?:#|@&)([0-9]+)>")
_FENCE = re.compile(r"```(?:(?:toml|ini|txt|text)\b)?|`")
_MARGIN = re.compile(r"^[ >]*(?:[*•-] )?(?:;.*)?", re.MULTILINE)
_TOKEN = re.compile(
    r"""(?P<comment>(?:\#|//).*)
    | (?P<quoted>\"{3}[^"]{0,200}\"{3} | '{3}[^']{0,200}'{3} | "[^"\n]*" | '[^'\n]*')
    | (?P<mark>[\[\]{},=:\n])
    | (?P<bare>(?:[^\[\]{},=:\n\#"'/] | /(?!/))+ | .)""",
    re.VERBOSE,
)
_TEXT = r"""(?:(?P<toml>"[^"]*"|'[^']*')|(?P<loose>(?:(?!//)[^#}\n])*))"""
_OPENING, _CLOSING, _EQUALS = ("[", "{"), ("]", "}"), ("=", ":")
_MARKS = (*_OPENING, *_CLOSING, *_EQUALS, ",")


class BadRules(Refusal):
    """Whatever was typed is quoted in backticks, so that it stays text in Discord."""


class Entry(Struct, frozen=True):
    """A setting with its whole path, or with no value the start of a table or group."""

    line: int
    path: tuple[str, ...]
    value: Typed | None = None


def tidied(text: str) -> str:
    """Lower case, with plain quotes, dashes, digits and spaces, and nothing invisible."""
    text = unicodedata.normalize("NFKC", _LINE_END.sub("\n", text).translate(_LOOKALIKES)).casefold()
    kept = (char for char in re.sub(r"[^\S\n]", " ", text) if char == "\n" or char.isprintable())
    return _MENTION.sub(r" \1 ", "".join(kept))


def squashed(name: str) -> str:
    """The same for every spelling of a name: `Hand-Limit`, `hand limit`, `handLimit`."""
    return re.sub(r"[\s_\\-]", "", name.casefold()).replace("colour", "color")


def quoted(typed: str) -> str:
    line = " ".join(tidied(typed[: 4 * LONGEST_QUOTE]).replace("`", "'").split())
    cut = line[:LONGEST_QUOTE] + ("..." if line[LONGEST_QUOTE:] else "")
    return str(Code(cut)) if line else say_as("what was typed, if it was blank", "nothing")


def preset_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", legible(typed)).strip(f" {JOINERS}")
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadRules(say("A preset's name needs 1 to {most} characters.", most=LONGEST_NAME))
    return name


def as_typed(text: str, entry: Entry) -> str:
    """An entry's value with its capitals and marks, which `entries` tidies away."""
    lines = _LINE_END.sub("\n", text).split("\n")[entry.line - 1 :]
    setting = rf"^[^#\n]*?(?i:{re.escape(entry.path[-1])})[\"']?[^\S\n]*[=:][^\S\n]*{_TEXT}"
    match = re.search(setting, "\n".join(lines), re.MULTILINE)
    if match is None:
        return str(entry.value or "")
    if match["toml"]:
        with suppress(tomllib.TOMLDecodeError):
            return str(tomllib.loads(f"value = {match['toml']}")["value"])
    loose = html.unescape(match["toml"] or match["loose"])
    # A comma that is no part of the value comes before the next key, or ends the line.
    return re.sub(",[^,]*[=:].*", "", loose).strip(" ,`\"'“”„‘’«»")


def entries(text: str) -> Iterator[Entry]:
    table: tuple[str, ...] = ()
    text = re.sub(r"&(?:quot|apos|nbsp|lt|gt|amp|#34|#39);", lambda match: html.unescape(match[0]), text)
    for line, tokens in list(_statements(_MARGIN.sub("", _FENCE.sub("", tidied(text))))):
        equals = next((index for index, token in enumerate(tokens) if token in _EQUALS), 0)
        name = [token for token in tokens if token not in ("[", "]")]
        if equals and not set(tokens[:equals]) & set(_MARKS):
            path = table + _path(line, tokens[:equals])
            yield from _flattened(line, path, _value(line, path, tokens[equals + 1 :]))
        elif (tokens[0], tokens[-1]) == ("[", "]") and name and not set(name) & set(_MARKS):
            table = _path(line, name)
            yield Entry(line, table)
        else:
            raise BadRules(
                say(
                    "Line {line}: I can't read {typed}. A line is a table such as {table}, "
                    "a rule such as {rule}, or a comment that starts with {sign}.",
                    line=line,
                    typed=quoted(" ".join(tokens)),
                    table=Code("[table]"),
                    rule=Code("hints = false"),
                    sign=Code("#"),
                )
            )


def _statements(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each line's tokens, or those of several lines while a bracket is open."""
    tokens: list[str] = []
    line, first_line, depth = 1, 1, 0
    for match in _TOKEN.finditer(text + "\n"):
        token = match[0].strip(" ;") if match["bare"] else match[0]
        if token == "\n":
            if tokens and depth <= 0:
                yield first_line, tokens
                tokens, depth = [], 0
            elif tokens and tokens[-1] not in (*_OPENING, *_EQUALS, ","):
                tokens.append(",")
        elif token and not match["comment"]:
            first_line = first_line if tokens else line
            tokens.append(token)
            depth += (token in _OPENING) - (token in _CLOSING)
            _check_depth(line, depth)
        line += match[0].count("\n")
    if tokens:
        raise BadRules(say("Line {line}: a bracket is opened here and never closed.", line=first_line))


def _check_depth(line: int, depth: int) -> None:
    if depth > DEEPEST:
        raise BadRules(say("Line {line} is nested far too deeply to be house rules.", line=line))


def _path(line: int, tokens: list[str]) -> tuple[str, ...]:
    path = tuple(part.strip() for part in re.sub("[\"']", "", "".join(tokens)).split("."))
    _check_depth(line, len(path))
    return path


def _value(line: int, path: tuple[str, ...], tokens: list[str]) -> Any:
    # TOML allows no comma before a closing brace, and people leave one at the end of a line too.
    following = [*tokens[1:], "}"]
    words = [
        "="
        if token == ":"
        else token
        if token in _MARKS or token[0] in "\"'"
        else json.dumps(token, ensure_ascii=False)
        for token, after in zip(tokens, following, strict=False)
        if not (token == "," and after in ("}", ","))
    ]
    try:
        values = tomllib.loads(f"values = [{' '.join(words)}]")["values"]
    except tomllib.TOMLDecodeError:
        if "{" in tokens:
            raise BadRules(
                say(
                    "Line {line}: I can't read {key}. Between its braces it needs {example} pairs "
                    "with commas between them, and each key only once.",
                    line=line,
                    key=quoted(".".join(path)),
                    example=Code("key = value"),
                )
            ) from None
        return " ".join(tokens)  # The rule may yet make sense of it, or else will say what it needs.
    if not values:
        raise BadRules(
            say(
                "Line {line}: {key} has no value after the {sign}. Whatever follows a {mark} is a comment.",
                mark=Code("#"),
                line=line,
                key=quoted(".".join(path)),
                sign=Code("="),
            )
        )
    return values if values[1:] else values[0]


def _flattened(line: int, path: tuple[str, ...], value: Any) -> Iterator[Entry]:
    if not isinstance(value, dict):
        yield Entry(line, path, value)
        return
    yield Entry(line, path)
    for key, inner in value.items():
        yield from _flattened(line, path + _path(line, [key]), inner)
