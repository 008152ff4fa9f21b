from contextlib import suppress
from datetime import date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.games.protocol import Refusal
from bot.host.tournaments.calendar import (
    NeedsZone,
    Repeat,
    day_meant,
    next_start,
    read_start,
    suggestions,
    wall_time,
)
from bot.wording import ENGLISH

ZONE = "Europe/Berlin"


def at(wall):
    return datetime.fromisoformat(wall).replace(tzinfo=ZoneInfo(ZONE)).timestamp()


NOW = at("2027-03-22 14:00")  # A Monday. The clocks go forward on the 28th.

READINGS = {
    "2027-03-27 19:00": [
        *["Saturday 19:00", "sat 7pm", " SATURDAY,  7 PM ", "saturday at 7 p.m.", "this sat. 7.00pm"],
        *["7pm on Saturday", "27 March 19:00", "March 27th, 7:00pm", "Saturday the 27th of March at 7pm"],
        *[
            "2027-03-27 19:00",
            "Sat 18:00 UTC",
            "sat 1pm GMT-5",
            "Saturday 23:30 utc+5:30",
            "sat 13:00 UTC - 5",
        ],
        *[
            "Ｓａｔｕｒｄａｙ\u00a0１９：００",
            "\u200eSaturday 7\u202fpm.",
            '"Saturday 19:00"',
            "<t:1806170400:F>",
        ],
    ],
    "2027-03-27 20:30": ["27 March 8:30pm"],
    "2027-03-25 14:00": ["in 3 days", "In 72 hours", "in 3d"],
    "2027-03-22 15:30": ["in 90 minutes", "in 1 hour 30 mins", "15:30"],
    "2027-03-22 14:30": ["today 2:30pm", "Monday 14:30"],
    "2027-03-23 19:00": ["tomorrow 7pm"],
    "2027-03-23 12:00": ["12:00", "tues 12pm"],
    "2027-03-23 00:00": ["12am", "00:00"],
    "2027-03-23 07:30": ["07:30", "7:30am"],
    "2027-03-29 13:00": ["Monday 13:00"],
    "2027-04-03 19:00": ["3 April 19:00", "Saturday 3 Apr 7pm"],
    "2028-01-05 19:00": ["5 January 19:00"],
    "2028-02-29 19:00": ["29 Feb 2028 19:00", "29 Feb 19:00"],
}
UNCLEAR = [
    *["Saturday night at 12", "7 - 10pm", "7-10pm", "7pm 8pm", "Saturday 7", "Saturday 19", "Saturday 7:30"],
    *[
        "Saturday 12am",
        "next Saturday 19:00",
        "3/4 19:00",
        "Saturday 19:00 EST",
        "19:00 UTC+15",
        "20 h",
        "3d",
    ],
    *["Saturday 25:00", "Saturday 19pm", "in 2 hours at 7pm", "in 1,5 hours", "in", "now", "x" * 9999],
    *["not Saturday 19:00", "Saturday 19:00 or Sunday", "in 99999999999999 days", "Saturday Sunday 19:00"],
]


@pytest.mark.parametrize(("typed", "wall"), [(each, wall) for wall in READINGS for each in READINGS[wall]])
def test_a_start_is_read_as_people_type_it(typed, wall):
    assert read_start(typed, ZONE, NOW) == at(wall)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *[(each, "time of day") for each in ("Saturday", "27 March", "tomorrow")],
        ("Friday 27 March 19:00", "day of the week"),
        ("31 April 19:00", "no such date"),
        ("Sunday 02:30", "clocks go forward"),
        ("31 October 02:30", "comes twice"),
        *[(each, "already passed") for each in ("today 09:00", "22 March 09:00", "2020-01-01 19:00")],
        ("in 60 weeks", "more than a year"),
        *[pytest.param(each, "rather not guess", id=each[:30]) for each in UNCLEAR],
    ],
)
def test_what_is_not_one_moment_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_start(typed, ZONE, NOW)


def test_a_zone_is_needed_only_for_a_time_of_day_that_names_none():
    assert read_start("in 3 days", None, NOW) == at("2027-03-25 14:00")
    assert read_start("Saturday 18:00 UTC", None, NOW) == at("2027-03-27 19:00")
    with pytest.raises(NeedsZone):
        read_start("Saturday 19:00", None, NOW)


WORDS = [
    "in ",
    "at ",
    "sat ",
    "march ",
    "utc",
    "pm",
    "days ",
    "99999w",
    "²",
    "٣",
    "\0",
    "\ud800",
    *"0123479:./-+ ",
]


def test_any_text_is_a_future_moment_or_a_refusal_and_so_is_all_that_is_suggested_for_it():
    luck, moments = Random(0), []
    for _ in range(800):
        typed = "".join(luck.choices(WORDS, k=luck.randint(1, 5)))
        moments += [read_start(each, ZONE, NOW) for each in [*suggestions(typed, ZONE, NOW, ENGLISH)][:1]]
        day_meant(typed, ZONE, NOW, ENGLISH)
        with suppress(Refusal):
            moments.append(read_start(typed, ZONE, NOW))

    assert NOW < min(moments) <= max(moments) <= NOW + 366 * 86400


@pytest.mark.parametrize(
    ("typed", "day"),
    [("Saturday", date(2027, 3, 27)), ("sat 7:30", date(2027, 3, 27)), ("Sunday 02:30", date(2027, 3, 28))]
    + [(each, None) for each in ("", "7:30", "Saturday night", "31 April", "2020-01-01", "2099-01-01")],
)
def test_a_day_that_is_sure_is_kept_for_the_menus(typed, day):
    assert day_meant(typed, ZONE, NOW, ENGLISH) == day


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("", ["2027-03-22 19:00", "2027-03-23 19:00"]),
        ("tom", ["2027-03-23 19:00", "2027-03-23 20:00"]),
        ("sat 7", ["2027-03-27 19:00", "2027-03-27 07:00", "2027-03-27 19:30"]),
        ("Saturday 20:3", ["2027-03-27 20:30"]),
        ("3 ap", ["2027-04-03 19:00"]),
        ("13:00", ["2027-03-23 13:00", "2027-03-24 13:00"]),
        ("in 3 da", ["2027-03-25 14:00"]),
        ("Sunday 2:30", ["2027-03-28 14:30"]),
        ("sat 18:00 utc", ["2027-03-27 18:00 UTC"]),
    ],
)
def test_whole_starts_are_suggested_for_half_a_text(typed, first):
    assert [*suggestions(typed, ZONE, NOW, ENGLISH).values()][: len(first)] == first


def test_nothing_is_suggested_that_would_be_a_guess():
    assert suggestions("Saturday night at 12", ZONE, NOW, ENGLISH) == {}
    assert (
        suggestions("tomorrow 7pm", None, NOW, ENGLISH) == suggestions("in 3 days", None, NOW, ENGLISH) == {}
    )
    assert suggestions("sat 7pm", None, NOW, ENGLISH) == {
        "Saturday, March 27, 2027 · 19:00": "2027-03-27 19:00"
    }


def series(first, zone, repeat, count):
    starts = [first]
    while len(starts) < count:
        starts.append(next_start(first, zone, repeat, after=starts[-1]))
    return starts


@pytest.mark.parametrize(
    ("repeat", "clock", "days"),
    [
        (Repeat.WEEKLY, "19:00", "2027-03-27 2027-04-03"),
        (Repeat.WEEKLY, "02:30", "2027-03-21 2027-03-28 2027-04-04"),
        (Repeat.MONTHLY, "19:00", "2027-03-13 2027-04-10"),
        (Repeat.MONTHLY, "19:00", "2026-01-31 2026-02-28 2026-03-28 2026-04-25 2026-05-30 2026-06-27"),
        (Repeat.MONTHLY, "19:00", "2026-04-25 2026-05-30"),
        (Repeat.MONTHLY, "19:00", "2026-01-24 2026-02-28 2026-03-28 2026-04-25 2026-05-23"),
    ],
)
def test_a_repeat_keeps_its_weekday_and_its_time_on_the_wall_clock(repeat, clock, days):
    starts = [at(f"{day} {clock}") for day in days.split()]

    assert series(starts[0], ZONE, repeat, len(starts)) == starts


def test_a_monthly_series_keeps_its_week_from_whatever_day_it_began():
    def is_last(day):
        return (day + timedelta(weeks=1)).day < day.day

    for days in range(366):
        starts = series(at("2028-01-01 19:00") + days * 86400, ZONE, Repeat.MONTHLY, 13)
        first, *later = (wall_time(each, ZONE) for each in starts)
        for months, day in enumerate(later, 1):
            assert ((day.month - first.month - months) % 12, day.weekday()) == (0, first.weekday())
            assert is_last(day) if is_last(first) else (day.day - 1) // 7 == (first.day - 1) // 7


@pytest.mark.parametrize("zone", ["UTC", "UTC+1", "UTC-3:30"])
def test_a_series_at_an_offset_knows_no_summer_time(zone):
    assert next_start(NOW, zone, Repeat.WEEKLY, after=NOW + 20 * 86400) == NOW + 21 * 86400
