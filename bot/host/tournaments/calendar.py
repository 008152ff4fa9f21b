"""When a tournament starts: a time as people type it, and the dates of repeats."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from enum import StrEnum
from zoneinfo import ZoneInfo

from dateutil import parser, tz
from dateutil.relativedelta import relativedelta, weekday

from bot.games.protocol import Refusal
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.tournaments.time_words import in_english
from bot.wording import ENGLISH, Code, Language, joined, say, say_as, to_type

LONGEST_TEXT = 60
FURTHEST = 366 * DAY

ON_A_DAY = say_as("a start time that Igor must be able to read", "Saturday 19:00")
FROM_NOW = say_as("a start time that Igor must be able to read", "in 3 days")
SOON = say_as("a start time that Igor must be able to read", "in 15 minutes")
A_DATE = say_as("a date that Igor must be able to read", "3 April")
EXAMPLES = (
    ON_A_DAY,
    say_as("a start time that Igor must be able to read", "tomorrow 7pm"),
    "2030-03-27 20:30",
    FROM_NOW,
)
_UNREADABLE = say(
    "I can't read that as a time. Try one like these: {examples}",
    examples=joined(", ", map(to_type, EXAMPLES)),
)
_UNITS = {"w": 7 * DAY, "d": DAY, "h": HOUR, "m": MINUTE}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SPAN = r"(\d+(?:\.\d+)?) ?(w(?:eeks?|ks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)?)(?![a-z])"
_SPANS = re.compile(rf"(?:{_SPAN} ?(?:and )?)+")
_CLOCK = re.compile(
    r"(?<![\d./:-])(?P<hour>\d\d?)(?:(?:[:h]|\.(?=\d\d(?![\d.])))(?P<minute>\d\d)(?::00)?)?"
    r" ?(?P<mark>am|pm|h|o'?clock)?(?![\w/:-]|\.\d)"
)
_OFFSET = re.compile(r"\b(?:utc|gmt)(?: ?([+-]\d\d?)(?::?(\d\d))?)?(?!\w)")
_ZONE_NAME = re.compile(r"\b(?!sat\b|oct\b|sept\b|next\b|at\b)(?:[a-z]{1,3}[sde]t|[ecmp]t|msk)\b")
_EVENING = re.compile(r"\b(?:in the )?(?:evening|afternoon|night)\b")
_DATE_IN_FIGURES = re.compile(r"(?<![\d./-])(\d\d?)[./-](\d\d?)(?:[./-](?:20)?(\d\d)|\.)?(?!\d)")


class Repeat(StrEnum):
    WEEKLY = "weekly"
    MONTHLY = "monthly"


class NeedsZone(Refusal):
    def __init__(self) -> None:
        super().__init__(say("I need your time zone to read that time. Tell me once, and I'll remember it."))


class _MorningOrEvening(Exception):
    """Its arguments are the hour and the minute."""


class _English(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, "the", "this", "next", "coming"]  # noqa: RUF012


def read_start(typed: str, zone: str | None, now: float, language: Language = ENGLISH) -> float:
    """Raises `Refusal`, naming the cause, unless this is one moment in the coming year."""
    if not 0 < len(typed.strip()) <= LONGEST_TEXT:
        raise Refusal(_UNREADABLE)
    try:
        moment = _moment(_tidied(typed, language), ZoneInfo(zone) if zone else None, now)
    except _MorningOrEvening as unclear:
        raise Refusal(_which_half_of_the_day(language, *unclear.args)) from None
    except (ValueError, OverflowError):
        raise Refusal(_UNREADABLE) from None
    if moment <= now:
        raise Refusal(say("That time has already passed. An event has to start in the future."))
    if moment > now + FURTHEST:
        raise Refusal(say("That's more than a year away, which is further than I can plan."))
    return moment


def next_start(starts_at: float, zone: str, repeat: Repeat) -> float:
    """The same time on the wall clock. A month on, it is the same weekday: the second Saturday, say."""
    start = datetime.fromtimestamp(starts_at, ZoneInfo(zone))
    if repeat is Repeat.WEEKLY:
        return (start + timedelta(weeks=1)).timestamp()
    nth = (start.day + 6) // 7
    day, nth = (31, -1) if nth == 5 else (1, nth)  # Not every month has a fifth, so that becomes the last.
    return (start + relativedelta(months=1, day=day, weekday=weekday(start.weekday(), nth))).timestamp()


def _which_half_of_the_day(language: Language, hour: int, minute: int) -> str:
    if language == ENGLISH:
        return say(
            "Is that {hour} in the morning or in the evening? Add {am} or {pm}.",
            hour=hour,
            am=Code("am"),
            pm=Code("pm"),
        )
    return say(
        "Is that {hour} in the morning or in the evening? Write {morning} or {evening}.",
        hour=hour,
        morning=Code(f"{hour:02}:{minute:02}"),
        evening=Code(f"{hour + 12}:{minute:02}"),
    )


def _tidied(typed: str, language: Language) -> str:
    text = "".join(
        each for each in unicodedata.normalize("NFKC", typed) if unicodedata.category(each) != "Cf"
    )
    text = " ".join(re.sub(r"(?<=\d),(?=\d\b)", ".", text.casefold()).replace(",", " ").split())
    text = in_english(text.replace("’", "'").strip("\"'`“”.!。 "), language)
    for pattern, plain in (
        (r"(?<![a-z])([ap])\.m\b\.?", r"\1m"),
        (r"(?<=\d)t(?=\d\d:)|@", " "),
        (r"\b(?:12 ?)?(?:noon|midday)\b", "12pm"),
        (r"\b(?:12 ?)?midnight\b", "24:00"),
        (r"\b(tue|wed|thu)r?s?\b", r"\1"),
        (r"\btonight\b", "today night"),
        (r"\bthis (?=evening|afternoon)", "today "),
        (r"\bhalf an hour\b", "30 minutes"),
        (r"\ban?\b", "1"),
        (r"\b(?:tmrw?|tomorow|tommorr?ow)\b", "tomorrow"),
        *((rf"\b{word}\b", str(number)) for number, word in enumerate(_NUMBERS, 1)),
    ):
        text = re.sub(pattern, plain, text)
    return text


def _moment(text: str, zone: tzinfo | None, now: float) -> float:
    if stamp := re.fullmatch(r"<t:(\d+)(?::\w)?>", text):
        return int(stamp[1])
    if text == "now":
        raise Refusal(
            say(
                "People need time to sign up. Try {example}: you can always start early.",
                example=to_type(SOON),
            )
        )
    days = None
    relative = re.fullmatch(r"in (.*)|(.*) from now|((?!\d+h\d*$).*)", text)  # Alone, 19h is a time of day.
    if relative and (spans := _SPANS.match(rest := relative[relative.lastindex or 0])):
        seconds = sum(float(count) * _UNITS[unit[0]] for count, unit in re.findall(_SPAN, spans[0]))
        if not (rest := rest[spans.end() :]):
            return int(now + seconds)
        if seconds % DAY == 0:
            text, days = rest, int(seconds // DAY)
        elif relative.lastindex != 3:
            raise ValueError(text)
    if offset := _OFFSET.search(text):
        hours, minutes = offset[1] or "0", int(offset[2] or 0)
        zone = timezone(timedelta(hours=int(hours), minutes=-minutes if "-" in hours else minutes))
        text = _OFFSET.sub(" ", text)
    named = _ZONE_NAME.search(text)
    clock, day = _split_clock(_ZONE_NAME.sub(" ", text))
    local = datetime.fromtimestamp(now, zone or UTC).replace(tzinfo=None)
    chosen = _date(day, local, timedelta(days=1) if clock is None else clock, days)
    if clock is None:
        raise Refusal(say("I need the time of day too, as in {example}.", example=to_type(ON_A_DAY)))
    if zone is None:
        raise NeedsZone
    start = datetime.combine(chosen, time(), zone) + clock
    if named and named[0].upper() != start.tzname():
        raise Refusal(
            say(
                "Your time zone isn't called {zone} on that day. "
                "Leave that word out to use your own zone, or give another as in {example}.",
                zone=named[0].upper(),
                example=Code("19:00 UTC+2"),
            )
        )
    if not tz.datetime_exists(start):
        raise Refusal(say("The clocks go forward that night and skip that time. Please pick another."))
    if tz.datetime_ambiguous(start):
        raise Refusal(say("The clocks go back that night, so that time comes twice. Please pick another."))
    return start.timestamp()


def _split_clock(text: str) -> tuple[timedelta | None, str]:
    """The time since midnight, if one is given, and the rest of the text."""
    is_evening, text = bool(_EVENING.search(text)), _EVENING.sub(" ", text).strip()

    def is_clock(found: re.Match[str]) -> bool:
        before = text[: found.start()].rstrip()
        is_last_word = found.end() == len(text) and re.search(r"(^|\bat|day|tomorrow)$", before)
        return bool(found["minute"] or found["mark"] or is_last_word)

    # In `27.12 19.30`, and in `27.12 at 7pm`, the time is the later of the two.
    clocks = [each for each in _CLOCK.finditer(text) if is_clock(each)]
    if not (found := max(reversed(clocks), key=lambda each: "." not in each[0], default=None)):
        return None, text
    hour, minute, mark = int(found["hour"]), int(found["minute"] or 0), found["mark"]
    if minute > 59 or (hour, minute) > (24, 0) or (mark == "am" and hour > 12):
        raise ValueError(text)
    if mark in ("am", "pm") and hour <= 12:
        hour = hour % 12 + 12 * (mark == "pm")
    elif is_evening and 0 < hour < 12:
        hour += 12
    elif mark != "h" and 0 < hour < (10 if found["minute"] else 12) and found["hour"][0] != "0":
        raise _MorningOrEvening(hour, minute)
    return timedelta(hours=hour, minutes=minute), f"{text[: found.start()]} {text[found.end() :]}"


def _date(text: str, now: datetime, clock: timedelta, days_ahead: int | None) -> date:
    """The first date that fits the text and on which `clock` is still to come, where the text allows."""
    words = [word for word in text.split() if word not in ("at", "on")]
    if days_ahead is not None:
        if words:
            raise ValueError(text)
        return now.date() + timedelta(days_ahead)
    if words in (["today"], ["tomorrow"]):
        return now.date() + timedelta(words != ["today"])
    midnight = datetime.combine(now, time())
    first = midnight + timedelta(midnight + clock <= now or "next" in words)
    if not words:
        return first.date()
    text = _DATE_IN_FIGURES.sub(_with_month_named, " ".join(words))
    english = _English()
    found = parser.parse(text, english, default=first, ignoretz=True)
    if found.time() != time():
        raise ValueError(text)
    for later in (relativedelta(months=1, day=1), relativedelta(years=1, month=1, day=1)):
        if found < first:
            found = parser.parse(text, english, default=first + later, ignoretz=True)
    if any(english.weekday(word) not in (None, found.weekday()) for word in words):
        raise Refusal(say("That date doesn't fall on that day of the week. Which of the two do you mean?"))
    return found.date()


def _with_month_named(found: re.Match[str]) -> str:
    month, day = sorted((int(found[1]), int(found[2])))
    if not 1 <= month <= 12:
        raise ValueError(found[0])
    if month < day <= 12:
        raise Refusal(
            say(
                "That date could be day first or month first. Name the month, as in {example}.",
                example=to_type(A_DATE),
            )
        )
    return f"{day} {_English.MONTHS[month - 1][0]}" + (f" 20{found[3]}" if found[3] else "")
