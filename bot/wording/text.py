"""Text that reads as English, and remembers how it was made so that a `Language` can make it again.

The English of `say`, `say_as`, `say_count` and `noun` must be a literal: the catalogs are made from it.
An f-string, `str.join` or any other method of `str` keeps only the English.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from typing import Any, NamedTuple, Self

NOUN, COMMAND_NAME, OPTION_NAME = "noun", "command name", "option name"
_plain = str.__str__


class Message(NamedTuple):
    """An entry of the catalogs. One with a `plural` goes by its argument `count`."""

    english: str
    context: str | None = None
    plural: str | None = None


class Text(str):
    """`make` is a `Message`, or else a function of `parts`, which are put into the language first."""

    make: Message | Callable[..., str]
    parts: Sequence[Any]
    arguments: Mapping[str, Any]

    def __new__(
        cls, make: Message | Callable[..., str], parts: Sequence[Any] = (), arguments: Mapping[str, Any] = {}
    ) -> Self:
        if isinstance(make, Message):
            is_plural = make.plural is not None and arguments["count"] != 1
            english = str(make.plural if is_plural else make.english).format_map(arguments)
        else:
            english = make(*[_plain(each) if type(each) is Text else each for each in parts])
        text = str.__new__(cls, _plain(english))
        text.make, text.parts, text.arguments = make, parts, arguments
        return text

    def __str__(self) -> Self:
        """So that `str(refusal)`, and discord.py's own calls of `str`, lose nothing."""
        return self

    def __add__(self, other: str) -> "Text":
        return Text(_run_on, (self, other))

    def __radd__(self, other: str) -> "Text":
        return Text(_run_on, (other, self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Text, (self.make, self.parts, self.arguments)


def say(english: str, /, **arguments: Any) -> str:
    """A whole sentence or label, with a name in braces for each argument."""
    return Text(Message(english), (), arguments)


def say_as(context: str, english: str, /, **arguments: Any) -> str:
    """For English words that mean two things: `context` tells a translator which is meant here."""
    return Text(Message(english, context), (), arguments)


def say_count(one: str, many: str, count: float, /, **arguments: Any) -> str:
    """A message that changes with a number, which it may show as `{count}`."""
    return Text(Message(one, None, many), (), {**arguments, "count": count})


def noun(english: str, /, **arguments: Any) -> str:
    """The name of a thing, with no article. Translations give it a gender, which sentences can agree with."""
    return Text(Message(english, NOUN), (), arguments)


def declared(english: str, context: str | None = None) -> str:
    """A title or meaning from a game, a house rule or a preset: the catalogs list those by themselves."""
    if isinstance(english, Text) or not english:
        return english
    return Text(Message(english.replace("{", "{{").replace("}", "}}"), context))


def command_name(name: str) -> str:
    """One word of a command, by the name that Discord shows for it, which is in the catalog of commands."""
    return Text(Message(name, COMMAND_NAME))


def option_name(name: str) -> str:
    """A command's option, by the name that Discord shows for it, which is in the catalog of commands."""
    return Text(Message(name, OPTION_NAME))


def layout(template: str, /, *parts: Any) -> str:
    """Markup, marks and numbers round other text. The template has no words, and is never translated."""
    return Text(template.format, parts)


def joined(separator: str, parts: Iterable[str]) -> str:
    return Text(_join, (separator, *parts))


def _join(separator: str, *parts: str) -> str:
    if separator == " " and parts:
        return reduce(lambda first, second: _run_on(f"{first} ", second), parts)
    return separator.join(parts)


def _run_on(first: str, second: str) -> str:
    """A Japanese sentence has no space after it, unless two runs of bold type would then merge."""
    is_after_stop = first.endswith(" ") and first[:-1].rstrip("*").endswith(("。", "！", "？"))
    if is_after_stop and not (first.endswith("* ") and second.startswith("*")):
        first = first[:-1]
    return f"{first}{second}"


def altered(text: str, change: Callable[..., str], *more: Any) -> str:
    """`change(text, *more)` in whatever language, for escaping, cutting or capitals."""
    return Text(change, (text, *more)) if isinstance(text, Text) else change(text, *more)


def with_commas(items: Iterable[str]) -> str:
    return joined(say_as("between the items of a list", ", "), items)


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return items[0] if items else ""
    return say("{others} and {last}", others=with_commas(items[:-1]), last=items[-1])


def labeled(name: str, value: str) -> str:
    return say_as(
        "a name and its value, with this language's colon", "{name}: {value}", name=name, value=value
    )
