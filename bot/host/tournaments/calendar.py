"""When a tournament starts: the moment that a text means, what to suggest for it, and a series' dates."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from enum import StrEnum
from itertools import count
from zoneinfo import ZoneInfo

from bot.games.protocol import Refusal
from bot.host.durations import DAY
from bot.host.tournaments.time_words import Reading, completions, readings, zone_named
from bot.wording import ENGLISH, Language, say, say_as

LONGEST_TEXT = 60
FURTHEST_DAYS = 366
MOST_SUGGESTIONS = 25

ON_A_DAY = say_as("a start time that Igor must be able to read", "Saturday 19:00")
FROM_NOW = say_as("a start time that Igor must be able to read", "in 3 days")

_UNCLEAR = say("I can't be sure what time that is, and I'd rather not guess.")
_WEEK = timedelta(weeks=1)
_USUAL_CLOCKS = tuple(timedelta(hours=hour) for hour in (*range(19, 23), *range(10, 19)))


class Repeat(StrEnum):
    WEEKLY = "weekly"
    MONTHLY = "monthly"


class NeedsZone(Refusal):
    def __init__(self) -> None:
        super().__init__(say("I need your time zone for that. Tell me once, and I'll remember it."))


def read_start(typed: str, zone: str | None, now: float, language: Language = ENGLISH) -> float:
    """Raises `Refusal`, naming the cause, unless this is one moment in the coming year."""
    if len(typed) > LONGEST_TEXT:
        raise Refusal(_UNCLEAR)
    if stamp := re.fullmatch(r"<t:([0-9]+)(?::\w)?>", typed.strip()):
        return in_reach(int(stamp[1]), now)
    found, zone = readings(typed, language), zone_named(typed) or zone
    if len(found) == 1 and found[0].span is not None:
        return in_reach(int(now + found[0].span.total_seconds()), now)
    if zone is None:
        raise NeedsZone
    if len(found) != 1:
        raise Refusal(_UNCLEAR)
    starts = set(_starts(found[0], wall_time(now, zone)))
    if not starts:
        raise Refusal(say("I need the time of day too."))
    if len(starts) > 1:
        raise Refusal(_UNCLEAR)
    return _moment(starts.pop(), now)


def day_meant(typed: str, zone: str, now: float, language: Language) -> date | None:
    """Of a text that gives a day in the coming year, whatever is wrong with its time."""
    found, today = readings(typed, language), wall_time(now, zone).date()
    with suppress(Refusal):
        if len(found) == 1 and _names_a_day(found[0]):
            day = _day(found[0], today)
            return day if 0 <= (day - today).days <= FURTHEST_DAYS else None
    return None


def suggestions(typed: str, zone: str | None, now: float, language: Language) -> dict[str, str]:
    """Whole starts that a text may be on its way to: each in words, and in figures. Both can be read."""
    if len(typed) > LONGEST_TEXT:
        return {}
    named, found = zone_named(typed), readings(typed, language)
    found = found or [each for text in completions(typed, language) for each in readings(text, language)]
    if not (zone := named or zone):  # The zone is asked for next. Until then, "tomorrow" has no date.
        found = [each for each in found if each.days_ahead is None and each.span is None]
    local, offered = wall_time(now, zone or "UTC"), {}
    for reading in (whole for each in dict.fromkeys(found) for whole in _filled_in(each)):
        with suppress(Refusal):
            for start in _starts(reading, local):
                with suppress(Refusal):
                    _moment(start, now)
                    words = f"{day_in_words(start, language)} · {start:%H:%M} {named or ''}".strip()
                    offered[words] = in_figures(start, named)
        if len(offered) >= MOST_SUGGESTIONS:
            break
    return dict(list(offered.items())[:MOST_SUGGESTIONS])


def next_start(first: float, zone: str, repeat: Repeat, after: float) -> float:
    """In the series that began at `first`: on the same weekday, at the same time on the wall clock.

    A monthly one keeps its week of the month. If it began in the last, it stays in the last.
    """
    began = wall_time(first, zone)

    def week_of_month(day: datetime) -> int:
        return -1 if _is_last_of_month(began) and _is_last_of_month(day) else (day.day - 1) // 7

    weekly = (began + weeks * _WEEK for weeks in count(1))
    starts = (day for day in weekly if repeat is Repeat.WEEKLY or week_of_month(day) == week_of_month(began))
    return next(moment for moment in map(datetime.timestamp, starts) if moment > after)


def in_reach(moment: float, now: float) -> float:
    if moment <= now:
        raise Refusal(say("That time has already passed. An event has to start in the future."))
    if moment > now + FURTHEST_DAYS * DAY:
        raise Refusal(say("That's more than a year away, which is further than I can plan."))
    return moment


def wall_time(moment: float, zone: str) -> datetime:
    """`zone` is one of tzdata's, or an offset as `zone_named` gives it."""
    if offset := re.fullmatch(r"UTC([+-])(\d+):?(\d*)", zone):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        clock: tzinfo = timezone(ahead if offset[1] == "+" else -ahead)
    else:
        clock = ZoneInfo(zone)
    return datetime.fromtimestamp(moment, clock)


def day_in_words(day: date, language: Language) -> str:
    from babel.dates import format_date

    return format_date(day, "full", language.code)


def in_figures(start: datetime, named_zone: str | None) -> str:
    return f"{start:%Y-%m-%d %H:%M} {named_zone or ''}".strip()


def _is_last_of_month(day: date) -> bool:
    return (day + _WEEK).month != day.month


def _names_a_day(reading: Reading) -> bool:
    return (reading.days_ahead, reading.weekday, reading.day) != (None, None, None)


def _filled_in(reading: Reading) -> list[Reading]:
    if reading.span is not None or _names_a_day(reading):
        return [reading._replace(clocks=reading.clocks or _USUAL_CLOCKS)]
    return [Reading(reading.clocks or _USUAL_CLOCKS[:1], days_ahead) for days_ahead in range(8)]


def _starts(reading: Reading, now: datetime) -> list[datetime]:
    if reading.span is not None:
        return [datetime.fromtimestamp(now.timestamp() + reading.span.total_seconds(), now.tzinfo)]
    midnight = datetime.combine(_day(reading, now.date()), time(), now.tzinfo)
    starts = [midnight + clock for clock in reading.clocks]
    if reading.days_ahead is not None or reading.day is not None:
        return starts
    again = timedelta(days=1) if reading.weekday is None else _WEEK
    return [start if start > now else start + again for start in starts]


def _day(reading: Reading, today: date) -> date:
    """The first that fits, from today on."""
    if reading.month is None or reading.day is None:
        to_weekday = 0 if reading.weekday is None else (reading.weekday - today.weekday()) % 7
        return today + timedelta(reading.days_ahead or to_weekday)
    year = reading.year or today.year + ((reading.month, reading.day) < (today.month, today.day))
    try:
        day = date(year, reading.month, reading.day)
    except ValueError:
        raise Refusal(say("There is no such date.")) from None
    if reading.weekday not in (None, day.weekday()):
        raise Refusal(say("That date doesn't fall on that day of the week. Which of the two do you mean?"))
    return day


def _moment(start: datetime, now: float) -> float:
    earlier, later = (start.replace(fold=fold).timestamp() for fold in (0, 1))
    if earlier > later:
        raise Refusal(say("The clocks go forward that night and skip that time. Please pick another."))
    if earlier < later:
        raise Refusal(say("The clocks go back that night, so that time comes twice. Please pick another."))
    return in_reach(earlier, now)
