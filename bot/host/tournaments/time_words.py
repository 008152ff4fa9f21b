"""A time that was typed in another language, put into the English words that the calendar reads."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import cache

from dateutil.parser import parserinfo

from bot.wording import Language

# What Babel's data lacks. Each is a pattern of whole words without accents, with its English.
_PHRASES = {
    "de": {
        r"(?<=\d) ?uhr(?: (\d\d)(?![.\d]))?": r"h\1",
        r"am(?= \w)|den|diesen|kommenden": "",
        "um": "at",
        "nachste[nr]?": "next",
        "heute": "today",
        "ubermorgen": "in 2 days",
        "morgen": "tomorrow",
        "abends?|nachmittags?": "evening",
        "eine[mr]": "1",
        "sonnabend": "saturday",
    },
    "es": {
        "(?:de|por) la manana": "am",
        "(?:de|por) la (?:tarde|noche)": "evening",
        "esta (?:tarde|noche)": "tonight",
        r"a las? (\d\d?) horas": r"at \1h",
        "a las?": "at",
        "dentro de|en": "in",
        "del?|el|este": "",
        "proximo": "next",
        "hoy": "today",
        "pasado manana": "in 2 days",
        "manana": "tomorrow",
        "una?": "1",
        "y": "and",
    },
    "fr": {
        r"a (\d\d?) heures": r"at \1h",
        r"(\d\d?) h (\d\d)": r"\1h\2",
        r"a(?= \d)": "at",
        "dans": "in",
        "ce soir": "tonight",
        "le|ce|du": "",
        "prochain": "next",
        "aujourd'hui": "today",
        "apres-demain": "in 2 days",
        "demain": "tomorrow",
        "soir": "evening",
        "midi": "noon",
        "1er|une?": "1",
        "et": "and",
    },
    "pt_BR": {
        "da manha": "am",
        "(?:da|a) (?:tarde|noite)": "evening",
        r"as (\d\d?) horas": r"at \1h",
        "daqui a|dentro de|em": "in",
        "as": "at",
        "depois de amanha": "in 2 days",
        r"de|n[oa]|dia(?= \d+ de)|[ -]feira": "",
        "proxim[oa]": "next",
        "hoje": "today",
        "amanha": "tomorrow",
        "uma?": "1",
        "e": "and",
    },
}
# Japanese has no spaces between its words, and puts "in" last.
_JAPANESE = {
    r"(\d+)年(\d\d?)月(\d\d?)日": r" \1年\3 \2月 ",
    r"(\d+)年(\d\d?) (\d\d?月)": r"\2 \3 \1",
    r"(\d\d?月) ?(\d\d?)日": r" \2 \1 ",
    r"\((.)\)": r" \1 ",
    r"((?:\d+ ?(?:週間|日|時間|分) ?)+)後": r"in \1 ",
    "週間": "w ",
    "時間": "h ",
    "時半": "時30分",
    r"(\d+)時 ?(\d)分": r" \1:0\2 ",
    r"(\d+)時 ?(\d\d)分?": r" \1:\2 ",
    r"(\d+)時": r" \1:00 ",
    r"(?:午前|朝)の? *([\d:]+)": r" \1am ",
    "今夜|今晩": " tonight ",
    "午後|夜|夕方": " evening ",
    "今日": " today ",
    "明後日|あさって": "in 2 days ",
    "明日|あした": " tomorrow ",
    "(.)曜日?": r" \1 ",
    r"(?<=\d) ?日": "d ",
    r"(?<=\d) ?分": "m ",
    "から|今度|[のに、]": " ",
}
_FIGURES = re.compile(r"(?<![\d./:-])(\d\d?)(?:/(\d\d?)|\.(\d\d?)(?=\.))(?:[./](?:20)?(\d\d)|\.)?(?![\d/])")


def in_english(typed: str, language: Language) -> str:
    """`typed` is in lower case. English words in it are left as they are."""
    if language.code == "ja":
        for pattern, english in _JAPANESE.items():
            typed = re.sub(pattern, english, typed)
    elif language.code in _PHRASES:
        typed = _without_accents(typed)
        for pattern, english in _PHRASES[language.code].items():
            typed = re.sub(rf"(?:\b|(?<=\d))(?:{pattern})\b", english, typed)
        typed = re.sub(r"(?<=\d)\. ?(?=[a-z])", " ", typed)  # As in `3. april`.
    else:
        return typed
    days, months, units = _names(language.code)

    def english_for(found: re.Match[str]) -> str:
        # In Spanish, `mar` is Tuesday, but March after a number.
        names = {**days, **months, **units} if found[1] else {**months, **days}
        word = found[2].rstrip(".")
        return f"{found[1] or ''}{names[word]}" if word in names else found[0]

    def with_month_named(found: re.Match[str]) -> str:
        day, month = found[1], found[2] or found[3]
        day, month = (month, day) if language.code == "ja" else (day, month)
        if not 1 <= int(month) <= 12:
            return found[0]
        return f"{day} {parserinfo.MONTHS[int(month) - 1][0].lower()}" + (
            f" 20{found[4]}" if found[4] else ""
        )

    typed = re.sub(r"(\d+ +|\d+(?=[a-z]))?(\d\d?月|[^\W\d]+\.?)", english_for, typed)
    return " ".join(_FIGURES.sub(with_month_named, typed).split())


@cache
def _names(code: str) -> tuple[dict[str, str], dict[str, str], dict[str, str]]:
    """The English for each name of a weekday, a month and a unit of time."""
    from babel.dates import format_timedelta, get_day_names, get_month_names

    def english_by_name(names_in: Callable[..., Mapping[int, str]]) -> dict[str, str]:
        english = names_in("wide", locale="en")
        return {
            _without_accents(name.casefold()).rstrip(".").partition("-")[0]: english[number].casefold()
            for width in ("abbreviated", "wide")
            for context in ("format", "stand-alone")
            for number, name in names_in(width, context, code).items()
        }

    units = {
        _without_accents(words.casefold()).split()[-1]: unit
        for unit in ("weeks", "days", "hours", "minutes")
        for count in (1, 2)
        for is_ahead in (False, True)
        if (
            words := format_timedelta(
                timedelta(**{unit: count}), threshold=1, add_direction=is_ahead, locale=code
            )
        )
    }
    return english_by_name(get_day_names), english_by_name(get_month_names), units


def _without_accents(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFD", text) if not unicodedata.combining(each))
