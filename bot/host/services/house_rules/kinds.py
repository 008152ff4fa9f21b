"""The kinds of value that a rule can have: how each is read from what people type, and put into words."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from fractions import Fraction
from typing import Any

from msgspec import Struct

from bot.host.model.pace import DAY, HOUR, LONGEST_TURN, MINUTE, SHORTEST_TURN, TODAY, USUAL_HOURS, seconds_in
from bot.host.services.house_rules.tidying import LONGEST_QUOTE, Typed, squashed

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

    def words(self, value: Any) -> str:
        return str(value)


class Switch(Kind, frozen=True):
    @property
    def allowed(self) -> str:
        return "true or false"

    @property
    def every_value(self) -> Sequence[bool]:
        return True, False

    def read(self, typed: Typed) -> bool:
        if (word := _one(typed)) not in _YES + _NO:
            raise ValueError
        return word in _YES

    def words(self, value: bool) -> str:
        return "on" if value else "off"


class Number(Kind, frozen=True):
    low: int
    high: int

    @property
    def allowed(self) -> str:
        return f"a whole number from {self.low} to {self.high}"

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


class Numbers(Kind, frozen=True):
    count: int
    each: Number

    @property
    def allowed(self) -> str:
        return f"{self.count} whole numbers, each from {self.each.low} to {self.each.high}"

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
        return f"{', '.join(others)} or {last}"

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
        return f'a list of names, such as ["{first}", "{second}"], or [] for none'

    def read(self, typed: Typed) -> tuple[str, ...]:
        text = ",".join(map(_one, typed)) if isinstance(typed, list) else _one(typed)
        if text in (*_NOTHING, "nothing"):
            return ()
        known = {_singular(name): value for value, name in self.names.items()}
        words = [word.strip(" \"'") for word in re.split(r"[,;/&()\[\]]|\band\b", text)]
        chosen = set()
        for word in filter(None, words):
            if _singular(word) not in known:
                (nearest,) = get_close_matches(_singular(word)[:LONGEST_QUOTE], known, n=1, cutoff=0)
                raise UnknownName(word, self.names[known[nearest]])
            chosen.add(known[_singular(word)])
        return tuple(value for value in self.names if value in chosen)

    def words(self, value: tuple[str, ...]) -> str:
        return ", ".join(name for each, name in self.names.items() if each in value) or "none"


class UnknownName(ValueError):
    def __init__(self, typed: str, nearest: str) -> None:
        self.typed, self.nearest = typed, nearest


class Time(Kind, frozen=True):
    @property
    def allowed(self) -> str:
        least, most = _shortest(SHORTEST_TURN), _shortest(LONGEST_TURN)
        return f'a time from "{least}" to "{most}", such as "15m" or "12h", "today", or "none"'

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
            return f"Today ({USUAL_HOURS} hours a game)"
        if seconds_in(value) is None:
            return "no deadline"
        *_, one, many = _UNITS[_SECONDS_IN[value[-1]]].split()
        return f"{value[:-1]} {one if value[:-1] == '1' else many}"


class Channels(Kind, frozen=True):
    @property
    def allowed(self) -> str:
        return f"a list of up to {MOST_CHANNELS} channel ids, or [] for anywhere"

    def read(self, typed: Typed) -> tuple[int, ...]:
        if isinstance(typed, str) and typed in (*_NOTHING, "any", "anywhere", "all"):
            return ()
        if len(ids := {_DISCORD_ID.read(word) for word in _several(typed)}) > MOST_CHANNELS:
            raise ValueError
        return tuple(sorted(ids))

    def words(self, value: tuple[int, ...]) -> str:
        return ", ".join(f"<#{id}>" for id in value) or "anywhere"


class Role(Kind, frozen=True):
    @property
    def allowed(self) -> str:
        return 'a role\'s id, or "none" for anyone'

    def read(self, typed: Typed) -> int | None:
        word = _one(typed)
        return None if word in (*_NOTHING, "anyone", "everyone", "@everyone") else _DISCORD_ID.read(word)

    def words(self, value: int | None) -> str:
        return f"<@&{value}>" if value else "anyone"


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


def _one(typed: Typed) -> str:
    if not isinstance(typed, str):
        raise ValueError
    return " ".join(typed.split())


def _singular(name: str) -> str:
    return squashed(name).removesuffix("s")


def _several(typed: Typed) -> list[str]:
    if isinstance(typed, list):
        typed = " ".join(_one(each) or "?" for each in typed)
    return re.sub(r"[,;/()\[\]]", " ", _one(typed)).split()


def _shortest(seconds: int) -> str:
    """One spelling for each length of time. A day is "24h", as the paces call it."""
    if seconds == DAY:
        return "24h"
    unit = next(unit for unit in "dhms" if seconds % _SECONDS_IN[unit] == 0)
    return f"{seconds // _SECONDS_IN[unit]}{unit}"
