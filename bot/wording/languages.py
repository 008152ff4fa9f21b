"""Putting text into a language."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from gettext import c2py
from importlib.resources import files
from typing import Any, NamedTuple, Self

from msgspec import Struct

from bot.wording.arguments import Code
from bot.wording.text import COMMAND_NAME, NOUN, OPTION_NAME, Message, Text, command_name, say_as

# By the name of their folder in data/locales/, each as it calls itself.
NAMES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português do Brasil",
    "ja": "日本語",
}
MESSAGES, COMMANDS = "messages", "commands"  # Two catalogs, since all languages' commands load at a start.
_POINT = say_as("the decimal point, as in 2.5", ".")
_FIRST_SOUNDS = {
    "i": re.compile(r"(?i)[\W_]*h?[ií](?![aeouáéóú])"),
    "o": re.compile(r"(?i)[\W_]*(h?[oó]|8|11\b)"),  # Ocho and once, too.
}
GENDER = re.compile(r"\[(\w+)\] ?")
_COMMAND = re.compile(r"`(/[-\w {}]+)`")

Naming = Callable[[str], str]  # Writes a command, given as `/table end` is in English.


class Catalog(NamedTuple):
    """Each translation has a form for each number that `plural_form` gives."""

    translations: Mapping[tuple[str | None, str], Sequence[str]]
    plural_form: Callable[[int], int]


@cache
def catalog_of(code: str, domain: str) -> Catalog:
    file = files("data").joinpath("locales").joinpath(code).joinpath(f"{domain}.po")
    if not file.is_file():
        return Catalog({}, lambda count: 0)
    from babel.messages.pofile import read_po

    with file.open("rb") as opened:
        catalog = read_po(opened)
    translations = {}
    for entry in catalog:
        forms = [entry.string] if isinstance(entry.string, str) else list(entry.string or ())
        if entry.id and forms and all(forms) and not entry.fuzzy:
            translations[entry.context, entry.id if isinstance(entry.id, str) else entry.id[0]] = forms
    return Catalog(translations, c2py(catalog.plural_expr))


class Noun(str):
    """A translated noun. `{tile:f=la|v=l’|*=le}` gives the words for its gender, or else those for `*`.

    Those for `i` or `o` go before that sound, whatever the gender: Spanish says "Ana e Igor" and "7 u 8".
    """

    gender = "*"

    def __format__(self, spec: str) -> str:
        if "=" not in spec:
            return super().__format__(spec)
        choices = {gender: words for gender, _, words in (each.partition("=") for each in spec.split("|"))}
        for sound, beginning in _FIRST_SOUNDS.items():
            if sound in choices and beginning.match(self):
                return choices[sound]
        return choices.get(self.gender, choices.get("*", ""))

    def of_gender(self, gender: str) -> Self:
        self.gender = gender
        return self


class Figure(float):
    """Written with its language's decimal point."""

    point = "."

    def __format__(self, spec: str) -> str:
        return super().__format__(spec).replace(".", self.point)

    def with_point(self, point: str) -> Self:
        self.point = point
        return self


class Language(Struct, frozen=True):
    code: str

    @classmethod
    def of_locale(cls, locale: str) -> "Language":
        """The nearest to one of Discord's locales, such as `es-419`, or else English."""
        spoken = locale.replace("_", "-").partition("-")[0]
        return cls(next((code for code in NAMES if code.partition("_")[0] == spoken), "en"))

    @property
    def name(self) -> str:
        return NAMES.get(self.code, self.code)

    def __call__(self, text: str, naming: Naming | None = None) -> str:
        """A plain string, in English wherever the catalog has no translation.

        `naming` writes each command that a message itself or a `Code` names, and so none that someone typed.
        """
        is_made = self.code == "en" and not (naming and "`/" in text)
        return str.__str__(text if is_made else self._made(text, naming or self.command_to_type))

    def command_called(self, command: str) -> str:
        """As an app in this language lists it."""
        return "/" + " ".join(self(command_name(word)) for word in command[1:].split())

    def command_to_type(self, command: str) -> str:
        return str(Code(self.command_called(command)))

    def forms_of(self, message: Message) -> Sequence[str] | None:
        domain = COMMANDS if message.context in (COMMAND_NAME, OPTION_NAME) else MESSAGES
        return catalog_of(self.code, domain).translations.get((message.context, message.english))

    def _made(self, text: Any, naming: Naming) -> Any:
        if type(text) is Code and text.typed.startswith("/"):
            return naming(text.typed)
        if not isinstance(text, Text):
            return Figure(text).with_point(self(_POINT)) if isinstance(text, float) else text
        if not isinstance(message := text.make, Message):
            parts = [self._made(part, naming) for part in text.parts]
            return _like_first_noun(message(*parts), parts)
        arguments = {name: _as_noun(self._made(each, naming)) for name, each in text.arguments.items()}
        count = arguments["count"] if message.plural else 1
        if forms := self.forms_of(message):
            form = catalog_of(self.code, MESSAGES).plural_form(_whole(count)) if message.plural else 0
            template = forms[min(form, len(forms) - 1)]
        else:
            template = message.english if count == 1 else str(message.plural)
        if "`/" in template:
            template = _COMMAND.sub(lambda command: naming(command[1].format_map(arguments)), template)
        if message.context != NOUN:
            return template.format_map(arguments)
        if gender := GENDER.match(template):
            return Noun(template[gender.end() :].format_map(arguments)).of_gender(gender[1])
        return _like_first_noun(template.format_map(arguments), list(arguments.values()))


def _whole(count: float) -> int:
    """Gettext has no fractions. 1½ goes as 0 does: plural in German, and singular in French."""
    return 0 if 1 < count < 2 else int(count)


def _as_noun(argument: Any) -> Any:
    """A sentence may ask for the gender of any words, such as a player's name, and gets that for `*`."""
    return argument if isinstance(argument, (Noun, int, float)) else Noun(argument)


def _like_first_noun(words: str, parts: Sequence[Any]) -> str:
    """A noun keeps its gender under an adjective, an emoji or bold type."""
    for part in parts:
        if type(part) is Noun and part.gender != "*":
            return Noun(words).of_gender(part.gender)
    return words


ENGLISH = Language("en")
