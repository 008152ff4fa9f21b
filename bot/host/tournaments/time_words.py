"""The grammar of a start: a day and then a time, or a span from now. Text must fit it from end to end."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from datetime import timedelta
from functools import cache, partial
from itertools import chain, product
from typing import Literal, NamedTuple

from bot.wording import ENGLISH, Language


class Words(NamedTuple):
    """One language's part, in lower case and without accents. `_PARTS` has what stands in braces."""

    days_ahead: tuple[str, ...]  # From today on.
    on: str  # May stand before a day,
    at: str  # and this before a time.
    dates: tuple[str, ...]
    clocks: tuple[str, ...]
    span: str
    units: tuple[str, str, str, str]  # Of weeks, days, hours and minutes.


_WORDS = {
    "en": Words(
        ("today", "tomorrow"),
        on="on |this ",
        at="at ",
        dates=(
            "(?:{weekday} )?(?:the )?{day}(?:st|nd|rd|th)? (?:of )?{month_name}(?: {year})?",
            "(?:{weekday} )?{month_name} {day}(?:st|nd|rd|th)?(?: {year})?",
        ),
        clocks=(),
        span="in {}",
        units=("weeks|week|w", "days|day|d", "hours|hour|h", "minutes|minute|mins|min"),
    ),
    "de": Words(
        ("heute", "morgen", "ubermorgen"),
        on="am ",
        at="um ",
        dates=(
            r"(?:{weekday} )?{day}\.? {month_name}(?: {year})?",
            r"(?:{weekday} )?{day}\.{month}\.{year}?",
        ),
        clocks=("{hour}(?:[:.]{minute})? ?uhr", "{hour} uhr {minute}"),
        span="in {}",
        units=("wochen|woche", "tagen|tag", "stunden|stunde", "minuten|minute"),
    ),
    "es": Words(
        ("hoy", "manana", "pasado manana"),
        on="el |este ",
        at="a las? ",
        dates=("(?:{weekday} )?{day} (?:de )?{month_name}(?: (?:de )?{year})?", "{day}/{month}(?:/{year})?"),
        clocks=("{hour}(?::{minute})? ?h",),
        span="(?:en|dentro de) {}",
        units=("semanas|semana", "dias|dia", "horas|hora", "minutos|minuto"),
    ),
    "fr": Words(
        ("aujourd'hui", "demain", "apres-demain"),
        on="le |ce ",
        at="a ",
        dates=("(?:{weekday} )?{day}(?:er)? {month_name}(?: {year})?", "{day}/{month}(?:/{year})?"),
        clocks=("{hour} ?h(?: ?{minute})?",),
        span="dans {}",
        units=("semaines|semaine", "jours|jour", "heures|heure", "minutes|minute"),
    ),
    "pt_BR": Words(
        ("hoje", "amanha", "depois de amanha"),
        on="n[oa] |(?:no )?dia ",
        at="as ",
        dates=("(?:{weekday} )?{day} (?:de )?{month_name}(?: (?:de )?{year})?", "{day}/{month}(?:/{year})?"),
        clocks=("{hour} ?h{minute}?",),
        span="(?:em|daqui a) {}",
        units=("semanas|semana", "dias|dia", "horas|hora", "minutos|minuto"),
    ),
    "ja": Words(
        ("今日", "明日", "明後日"),
        on="",
        at="の",
        dates=("(?:{year}年)?{month}月{day}日(?: ?{weekday})?", "(?:{year}/)?{month}/{day}(?: {weekday})?"),
        clocks=("(?:(?P<am>午前)|(?P<pm>午後)(?!12))?{hour}時(?:{minute}分|(?P<half>半))?",),
        span="{}後",
        units=("週間", "日", "時間", "分"),
    ),
}
# Every language has these too.
_DAYS = ("{days_ahead}", "{weekday}", "{year}-{month}-{day}")
_CLOCKS = ("{hour}:{minute}", "{hour}(?:[:.]{minute})? ?(?:(?P<am>am)|(?P<pm>pm))")
_PARTS = {"year": "20[0-9][0-9]", "month": "[01]?[0-9]", "day": "[0-3]?[0-9]"}
_PARTS |= {"hour": "[01]?[0-9]|2[0-3]", "minute": "[0-5][0-9]"}
_UNITS = ("weeks", "days", "hours", "minutes")
_ZONE = re.compile(r"(?<![a-z])(?:utc|gmt)(?: ?([+-]) ?(0?[0-9]|1[0-4])(?::?([0-5][0-9]))?)?$")
_GAPS = re.compile(r"^| |(?<=[^ -~])|$")  # Japanese has no spaces.


class Reading(NamedTuple):
    """What a text says. `clocks`, counted from midnight, has two where it could mean either."""

    clocks: tuple[timedelta, ...] = ()
    days_ahead: int | None = None
    weekday: int | None = None
    year: int | None = None
    month: int | None = None
    day: int | None = None
    span: timedelta | None = None


def readings(typed: str, language: Language) -> list[Reading]:
    """In the reader's language, or else in English."""
    text, own = without_zone(typed), _grammar(language)
    found = list(own.read(text))
    if not found and own.names["weekday"].keys().isdisjoint(text.split()):  # In Spanish, `mar` is Tuesday.
        found = list(_grammar(ENGLISH).read(text))
    return list(dict.fromkeys(found))


def completions(typed: str, language: Language) -> list[str]:
    """The text with its last word finished, in each way that the grammar knows."""
    text, words = without_zone(typed), dict.fromkeys(_grammar(language).words + _grammar(ENGLISH).words)
    cuts = [gap.end() for gap in _GAPS.finditer(text) if gap.end() < len(text)]
    return [text[:cut] + word for cut in cuts for word in words if word.startswith(text[cut:])]


def zone_named(typed: str) -> str | None:
    """`UTC`, or an offset such as `UTC+5:30`, at the end of the text."""
    if not (found := _ZONE.search(_tidied(typed))):
        return None
    hours, minutes = int(found[2] or 0), int(found[3] or 0)
    return f"UTC{found[1]}{hours}:{minutes:02}".removesuffix(":00") if hours or minutes else "UTC"


def without_zone(typed: str) -> str:
    return _ZONE.sub("", _tidied(typed)).strip()


def _tidied(typed: str) -> str:
    letters = unicodedata.normalize("NFKD", typed.casefold().replace("’", "'").replace("−", "-"))
    text = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
    text = re.sub(r"(?<![a-z])([ap])\. ?m\b", r"\1m", text)
    return " ".join(re.sub(r'[,、·()"`]|(?<=[a-z])\.', " ", text).split())


class _Grammar:
    def __init__(self, language: Language) -> None:
        from babel.dates import get_day_names, get_month_names

        words, self._is_english = _WORDS[language.code], language == ENGLISH
        self.names = {
            "days_ahead": {word: days for days, word in enumerate(words.days_ahead)},
            "weekday": _by_name(partial(get_day_names, locale=language.code)),
            "month_name": _by_name(partial(get_month_names, locale=language.code)),
        }
        self.words = [*chain(*self.names.values()), *"|".join(words.units).split("|")]
        self.words += [f"{hour}{rest}" for hour in range(24) for rest in (":00", ":30", "pm", "am")]
        choices = _PARTS | {part: "|".join(names) for part, names in self.names.items()}
        parts = {part: f"(?P<{part}>{choice})" for part, choice in choices.items()}
        self._days = ["", *(f"(?:{words.on})?{form}".format_map(parts) for form in _DAYS + words.dates)]
        self._clocks = ["", *(f"(?:{words.at})?{form}".format_map(parts) for form in _CLOCKS + words.clocks)]
        counts = map("(?:(?P<{}>[0-9]{{1,5}}) ?(?:{}) ?)?".format, _UNITS, words.units)
        self._span = words.span.format("(?=[0-9])" + "".join(counts))

    def read(self, text: str) -> Iterator[Reading]:
        for counts in _fits([self._span], text):
            yield Reading(span=timedelta(**{unit: int(count) for unit, count in counts.items()}))
        halves = [(text[: gap.start()], text[gap.end() :]) for gap in _GAPS.finditer(text)]
        halves += [(second, first) for first, second in halves] if self._is_english else []
        for day, clock in halves:
            for on, at in product(_fits(self._days, day), _fits(self._clocks, clock)):
                said = {part.removesuffix("_name"): self._number(part, word) for part, word in on.items()}
                if (clocks := _clocks(at) if at else ()) or not at:
                    yield Reading(clocks, span=None, **said)

    def _number(self, part: str, word: str) -> int:
        return self.names[part][word] if part in self.names else int(word)


_grammar = cache(_Grammar)


def _by_name(names: Callable[[Literal["wide", "abbreviated"]], Mapping[int, str]]) -> dict[str, int]:
    """A name may be cut off anywhere after its usual abbreviation: `tue`, `tues`, `tuesday`."""
    return {
        _tidied(name)[:length]: number
        for number, name in names("wide").items()
        for length in range(len(_tidied(names("abbreviated")[number])), len(name) + 1)
    }


def _fits(forms: list[str], text: str) -> list[dict[str, str]]:
    found = filter(None, (re.fullmatch(form, text) for form in forms))
    return [{part: word for part, word in each.groupdict().items() if word} for each in found]


def _clocks(said: Mapping[str, str]) -> tuple[timedelta, ...]:
    hour, minute = int(said["hour"]), 30 if "half" in said else int(said.get("minute", 0))
    if "am" in said or "pm" in said:
        # People put 12am at either end of a day.
        hours = [] if hour > 12 else [hour % 12 + 12] if "pm" in said else [0, 24] if hour == 12 else [hour]
    else:
        hours = [hour + 12, hour] if hour and len(said["hour"]) == 1 else [hour]
    return tuple(timedelta(hours=each, minutes=minute) for each in hours)
