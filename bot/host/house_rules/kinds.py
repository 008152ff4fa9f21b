"""The kinds of value that a rule can have: how each is read from what people type, and put into words."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from fractions import Fraction
from typing import Any

from msgspec import Struct

from bot import wording
from bot.host.durations import DAY, HOUR, MINUTE, duration
from bot.host.house_rules.pace import LONGEST_TURN, SHORTEST_TURN, TODAY, USUAL_HOURS, seconds_in
from bot.host.house_rules.tidying import LONGEST_QUOTE, Typed, squashed, tidied
from bot.wording import ENGLISH, Language, say, say_as, say_count, with_commas

MOST_CHANNELS = 25
_YES = ("true", "yes", "on", "y", "1", "enabled")
_NO = ("false", "no", "off", "n", "0", "disabled")
_NOTHING = ("none", "null", "off", "no", "false", "")
_UNITS = {
    7 * DAY: "w wk wks week weeks",
    DAY: "d day days",
    HOUR: "h hr hrs hour hours",
    MINUTE: "m min mins minute minutes",
    1: "s sec secs second seconds",
}
_SECONDS_IN = {word: seconds for seconds, words in _UNITS.items() for word in words.split()}
_SPAN = re.compile(r"([0-9]{1,7}(?:\.[0-9]{1,4})?) ?([a-z]+)\.?(?: and | )?")


class Kind(Struct, frozen=True):
    @property
    def allowed(self) -> str:
        """The values that a file may hold, to follow "must be"."""
        raise NotImplementedError

    @property
    def every_value(self) -> Sequence[Any]:
        """Empty where they cannot be listed."""
        return ()

    def read(self, typed: Typed) -> Any:
        """Raises ValueError unless this is plainly one of the allowed values."""
        raise NotImplementedError

    def read_in(self, language: Language, typed: str) -> Any:
        """Like `read`, and a value may also be typed as it is shown in `language`."""
        shown = {_spelling(language(self.words(each))): each for each in self._likely_values(typed)}
        return shown[_spelling(typed)] if _spelling(typed) in shown else self.read(typed)

    def words(self, value: Any) -> str:
        return str(value)

    def _likely_values(self, typed: str) -> Sequence[Any]:
        return self.every_value


class Switch(Kind, frozen=True):
    @property
    def allowed(self) -> str:
        return say_as("what a value must be", "{true} or {false}", true="true", false="false")

    @property
    def every_value(self) -> Sequence[bool]:
        return True, False

    def read(self, typed: Typed) -> bool:
        if (word := _one(typed)) not in _YES + _NO:
            raise ValueError
        return word in _YES

    def words(self, value: bool) -> str:
        return say_as("a rule's value", "on") if value else say_as("a rule's value", "off")


class Number(Kind, frozen=True):
    low: int
    high: int

    @property
    def allowed(self) -> str:
        return say_as(
            "what a value must be", "a whole number from {low} to {high}", low=self.low, high=self.high
        )

    @property
    def every_value(self) -> Sequence[int]:
        return range(self.low, self.high + 1)

    def read(self, typed: Typed) -> int:
        word = _one(typed)
        # Three zeros after the point could as well be a thousand.
        plain = re.fullmatch(r"\+?([0-9]{1,19})(?:\.0{0,2})?", word)
        number = int(plain[1]) if plain else int(word, base=0)
        if not self.low <= number <= self.high:
            raise ValueError
        return number

    def _likely_values(self, typed: str) -> Sequence[int]:
        return ()


class Numbers(Kind, frozen=True):
    count: int
    each: Number

    @property
    def allowed(self) -> str:
        return say_count(
            "{count} whole number, from {low} to {high}",
            "{count} whole numbers, each from {low} to {high}",
            self.count,
            low=self.each.low,
            high=self.each.high,
        )

    def read(self, typed: Typed) -> tuple[int, ...]:
        if len(words := _several(typed)) != self.count:
            raise ValueError
        return tuple(self.each.read(word) for word in words)

    def words(self, value: tuple[int, ...]) -> str:
        return ", ".join(map(str, value))


class Options(Kind, frozen=True):
    meanings: dict[str, str]

    @property
    def allowed(self) -> str:
        *others, last = (f'"{value}"' for value in self.meanings)
        return say("{others} or {last}", others=", ".join(others), last=last)

    @property
    def every_value(self) -> Sequence[str]:
        return list(self.meanings)

    def read(self, typed: Typed) -> str:
        word = squashed(_one(typed))
        for value, meaning in self.meanings.items():
            if word in (squashed(value), squashed(meaning)) or (value == "off" and word in (*_NO, "none")):
                return value
        raise ValueError

    def words(self, value: str) -> str:
        return self.meanings[value]


class Names(Kind, frozen=True):
    """Any number of some named things. `names` gives what people call each."""

    names: dict[str, str]

    @property
    def allowed(self) -> str:
        first, second, *_ = self.names
        return say_as(
            "what a value must be",
            "a list of names, such as {example}, or [] for none",
            example=f'["{first}", "{second}"]',
        )

    def read(self, typed: Typed) -> tuple[str, ...]:
        return self.read_in(ENGLISH, ",".join(map(_one, typed)) if isinstance(typed, list) else typed)

    def read_in(self, language: Language, typed: str) -> tuple[str, ...]:
        if (text := _one(typed)) in (*_NOTHING, "nothing", tidied(language(self.words(())))):
            return ()
        # English comes last and so wins, since a menu's values are English in every language.
        known = {
            _singular(tidied(each(name))): value
            for each in (language, ENGLISH)
            for value, name in self.names.items()
        }
        words = [word.strip(" \"'") for word in re.split(r"[,、;/&()\[\]]|\band\b", text)]
        chosen = set()
        for word in filter(None, words):
            if _singular(word) not in known:
                alike = get_close_matches(_singular(word)[:LONGEST_QUOTE], known, n=1, cutoff=0.65)
                raise UnknownName(word, self.names[known[alike[0]]] if alike else None)
            chosen.add(known[_singular(word)])
        return tuple(value for value in self.names if value in chosen)

    def words(self, value: tuple[str, ...]) -> str:
        names = [name for each, name in self.names.items() if each in value]
        return with_commas(names) or say_as("a rule's value", "none")


class UnknownName(ValueError):
    def __init__(self, typed: str, nearest: str | None) -> None:
        self.typed, self.nearest = typed, nearest


class Time(Kind, frozen=True):
    @property
    def allowed(self) -> str:
        least, most = _shortest(SHORTEST_TURN), _shortest(LONGEST_TURN)
        return say_as(
            "what a value must be",
            'a time from "{least}" to "{most}", such as "15m" or "12h", "{today}", or "{none}"',
            least=least,
            most=most,
            today=TODAY,
            none="none",
        )

    def read(self, typed: Typed) -> str:
        word = _one(typed)
        if word and word in (*_NOTHING, "never", "no deadline", "no limit", "unlimited"):
            return "none"
        if word == TODAY:
            return TODAY
        if not SHORTEST_TURN <= (seconds := seconds_typed(word)) <= LONGEST_TURN:
            raise ValueError
        return _shortest(seconds)

    def words(self, value: str) -> str:
        if value == TODAY:
            return say("Today ({time} a game)", time=duration(USUAL_HOURS * HOUR))
        return say("no deadline") if (seconds := seconds_in(value)) is None else duration(seconds)

    def _likely_values(self, typed: str) -> Sequence[str]:
        return TODAY, "none"

    def read_in(self, language: Language, typed: str) -> str:
        return str(super().read_in(language, in_english_units(typed, language)))


class Channels(Kind, frozen=True):
    @property
    def allowed(self) -> str:
        return say_as(
            "what a value must be",
            "a list of up to {most} channel ids, or [] for anywhere",
            most=MOST_CHANNELS,
        )

    def read(self, typed: Typed) -> tuple[int, ...]:
        if isinstance(typed, str) and typed in (*_NOTHING, "any", "anywhere", "all"):
            return ()
        if len(ids := {_DISCORD_ID.read(word) for word in _several(typed)}) > MOST_CHANNELS:
            raise ValueError
        return tuple(sorted(ids))

    def words(self, value: tuple[int, ...]) -> str:
        return ", ".join(str(wording.Channel(id)) for id in value) or say_as("a rule's value", "anywhere")

    def _likely_values(self, typed: str) -> Sequence[tuple[int, ...]]:
        return [()]


class OneChannel(Kind, frozen=True):
    @property
    def allowed(self) -> str:
        return say_as("what a value must be", 'a channel\'s id, or "{none}" for nowhere', none="none")

    def read(self, typed: Typed) -> int | None:
        word = _one(typed)
        return None if word in (*_NOTHING, "nowhere", "off") else _DISCORD_ID.read(word)

    def words(self, value: int | None) -> str:
        return str(wording.Channel(value)) if value else say_as("a rule's value", "nowhere")

    def _likely_values(self, typed: str) -> Sequence[None]:
        return [None]


class Role(Kind, frozen=True):
    @property
    def allowed(self) -> str:
        return say_as("what a value must be", 'a role\'s id, or "{none}" for anyone', none="none")

    def read(self, typed: Typed) -> int | None:
        word = _one(typed)
        return None if word in (*_NOTHING, "anyone", "everyone", "@everyone") else _DISCORD_ID.read(word)

    def words(self, value: int | None) -> str:
        return str(wording.Role(value)) if value else say_as("a rule's value", "anyone")

    def _likely_values(self, typed: str) -> Sequence[None]:
        return [None]


class PingedRole(Role, frozen=True):
    @property
    def allowed(self) -> str:
        return say_as("what a value must be", 'a role\'s id, or "{none}" for nobody', none="none")

    def read(self, typed: Typed) -> int | None:
        word = _one(typed)
        return None if word in (*_NOTHING, "nobody") else _DISCORD_ID.read(word)

    def words(self, value: int | None) -> str:
        return str(wording.Role(value)) if value else say_as("a rule's value", "nobody")


_DISCORD_ID = Number(1, 2**63 - 1)


def seconds_typed(typed: str) -> int:
    """A length of time such as `45m` or `1 hour and 30 minutes`. Raises ValueError."""
    spans = _SPAN.findall(word := _one(typed))
    if not spans or _SPAN.sub("", word) or any(unit not in _SECONDS_IN for _, unit in spans):
        raise ValueError
    seconds = sum(Fraction(number) * _SECONDS_IN[unit] for number, unit in spans)
    if seconds % 1:
        raise ValueError
    return int(seconds)


def in_english_units(typed: str, language: Language) -> str:
    """`2 stunden` as `2h`, and `1時間30分` as `1h30m`. Whatever is no length of time is left alone."""
    if language == ENGLISH:
        return typed
    from babel.units import format_unit

    units = {
        tidied(format_unit(count, f"duration-{unit}", length, locale=language.code)).strip("12 ."): unit[0]
        for unit in ("week", "day", "hour", "minute", "second")
        for length in ("short", "long")
        for count in (1, 2)
    }
    span = re.compile(rf"([0-9]+) ?({'|'.join(map(re.escape, sorted(units, key=len, reverse=True)))})\.? ?")
    return typed if span.sub("", typed) else span.sub(lambda match: match[1] + units[match[2]], typed)


def _one(typed: Typed) -> str:
    if not isinstance(typed, str):
        raise ValueError
    return " ".join(typed.split())


def _spelling(words: str) -> str:
    return squashed(tidied(words)).rstrip(".")


def _singular(name: str) -> str:
    return squashed(name).removesuffix("s")


def _several(typed: Typed) -> list[str]:
    if isinstance(typed, list):
        typed = " ".join(_one(each) or "?" for each in typed)
    return re.sub(r"[,、;/()\[\]]", " ", _one(typed)).split()


def _shortest(seconds: int) -> str:
    """One spelling for each length of time. A day is "24h", as the paces call it."""
    if seconds == DAY:
        return "24h"
    unit = next(unit for unit in "dhms" if seconds % _SECONDS_IN[unit] == 0)
    return f"{seconds // _SECONDS_IN[unit]}{unit}"
