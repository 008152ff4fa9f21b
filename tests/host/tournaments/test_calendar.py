from contextlib import suppress
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.games.protocol import Refusal
from bot.host.tournaments.calendar import NeedsZone, Repeat, next_start, read_start

ZONE = "Europe/Berlin"


def at(wall):
    return datetime.fromisoformat(wall).replace(tzinfo=ZoneInfo(ZONE)).timestamp()


NOW = at("2027-03-22 14:00")  # A Monday. The clocks go forward on the 28th.

READINGS = {
    "2027-03-27 19:00": [
        *["Saturday 19:00", "sat 7pm", " SATURDAY,  7 PM ", "saturday at 7 p.m.", "next Saturday 19.00"],
        *["this saturday @ 19h", "7pm on Saturday", "Saturday evening at 7", "Saturday 19", "sat. 19h00"],
        *["27 March 19:00", "March 27th, 7:00pm", "Saturday the 27th of March at 7pm", "27th 7pm"],
        *[
            "2027-03-27 19:00",
            "2027-03-27T19:00:00",
            "27.3. 19:00",
            "27.03.2027 19.00",
            "3/27 7pm",
            "27/3 19:00",
        ],
        *["Saturday 19:00 CET", "Saturday 18:00 UTC", "sat 1pm GMT-5", "Saturday 23:30 utc+5:30"],
        *[
            "Ｓａｔｕｒｄａｙ\u00a0１９：００",
            "\u200eSaturday 7\u202fpm.",
            '"Saturday 19:00"',
            "in 5 days at 7pm",
        ],
        "<t:1806170400:F>",
    ],
    "2027-03-25 14:00": ["in 3 days", "in three days", "3 days from now", "3d", "In 72 hours"],
    "2027-03-22 15:30": [
        "in 90 minutes",
        "in 1h30m",
        "in 1.5 hours",
        "in 1,5 h",
        "in an hour and 30 mins",
        "15:30",
    ],
    "2027-03-22 14:30": ["in half an hour", "today 2:30pm", "Monday 14:30"],
    "2027-03-22 20:00": ["tonight at 8", "8pm", "20h", "this evening 8 o'clock", "tonight 8:00"],
    "2027-03-23 12:00": ["tomorrow noon", "noon", "12:00", "tues 12pm", "tmrw at 12"],
    "2027-03-23 00:00": ["midnight", "tonight at midnight", "12am", "00:00"],
    "2027-03-23 07:30": ["07:30", "7:30am"],
    "2027-03-29 13:00": ["Monday 13:00", "next monday 1pm", "in a week at 13:00"],
    "2027-04-03 19:00": ["3rd 7pm", "3 April 19:00", "Saturday 3 Apr 7pm"],
    "2028-01-05 19:00": ["5 January 19:00"],
    "2028-02-29 19:00": ["29 Feb 2028 19:00"],
}


@pytest.mark.parametrize(("typed", "wall"), [(each, wall) for wall in READINGS for each in READINGS[wall]])
def test_a_start_is_read_as_people_type_it(typed, wall):
    assert read_start(typed, ZONE, NOW) == at(wall)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Saturday", "time of day"),
        ("27 March", "time of day"),
        ("tomorrow", "time of day"),
        ("Saturday 7", "morning or in the evening"),
        ("Saturday 7:30", "morning or in the evening"),
        ("3/4 19:00", "day first or month first"),
        ("Friday 27 March 19:00", "day of the week"),
        ("Saturday 19:00 EST", "isn't called EST"),
        ("Sunday 02:30", "clocks go forward"),
        ("31 October 02:30", "comes twice"),
        ("today 09:00", "already passed"),
        ("2020-01-01 19:00", "already passed"),
        ("now", "time to sign up"),
        ("in 60 weeks", "more than a year"),
        *[(each, "can't read") for each in ("", "whenever", "Saturday 25:00", "31 April 19:00", "x" * 9999)],
        *[(each, "can't read") for each in ("in 2 hours at 7pm", "7pm 8pm", "in 99999999999999 days at 7pm")],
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
    "h",
    "inf",
    "nan",
    "1e9",
    "²",
    "٣",
    "\0",
    "\ud800",
    *"0123479:./-+ ",
]


def test_any_text_is_a_future_moment_or_a_refusal():
    luck, moments = Random(0), []
    for _ in range(800):
        with suppress(Refusal):
            moments.append(read_start("".join(luck.choices(WORDS, k=luck.randint(1, 7))), ZONE, NOW))

    assert NOW < min(moments) <= max(moments) <= NOW + 366 * 86400


@pytest.mark.parametrize(
    ("repeat", "first", "second"),
    [
        (Repeat.WEEKLY, "2027-03-27 19:00", "2027-04-03 19:00"),
        (Repeat.MONTHLY, "2027-03-13 19:00", "2027-04-10 19:00"),
        (Repeat.MONTHLY, "2027-01-30 19:00", "2027-02-27 19:00"),
    ],
)
def test_a_repeat_keeps_its_weekday_and_its_time_on_the_wall_clock(repeat, first, second):
    assert next_start(at(first), ZONE, repeat) == at(second)
