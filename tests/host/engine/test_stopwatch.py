from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.host.durations import HOUR
from bot.host.engine.stopwatch import Stopwatch
from bot.host.people.quiet_hours import QuietHours


def at(zone, text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


@pytest.mark.parametrize(
    ("zone", "evening", "morning", "hours_asleep"),
    [
        ("Europe/London", "2026-01-10 22:00", "2026-01-11 08:00", 8),
        ("Europe/London", "2026-03-28 22:00", "2026-03-29 08:00", 7),
        ("Europe/London", "2026-10-24 22:00", "2026-10-25 08:00", 9),
        ("America/New_York", "2026-03-07 22:00", "2026-03-08 08:00", 7),
        ("Australia/Lord_Howe", "2026-04-04 22:00", "2026-04-05 08:00", 8.5),
        ("Asia/Kathmandu", "2026-03-28 22:00", "2026-03-29 08:00", 8),
    ],
)
def test_quiet_hours_follow_the_wall_clock_through_daylight_saving(zone, evening, morning, hours_asleep):
    watch = Stopwatch(at(zone, evening), QuietHours(zone, 23, 7))

    assert watch.reaches(2 * HOUR) == at(zone, morning) == watch.since + (2 + hours_asleep) * HOUR


def test_quiet_hours_that_daylight_saving_skips_are_no_quiet_hours_that_night():
    quiet = QuietHours("Europe/Berlin", 2, 3)

    assert quiet.over_at(at("Europe/Berlin", "2026-03-29 03:00")) is None
    assert (
        Stopwatch(since := at("Europe/Berlin", "2026-03-29 01:00"), quiet).reaches(3 * HOUR)
        == since + 3 * HOUR
    )


def test_quiet_hours_include_their_first_moment_and_not_their_last():
    quiet, morning = QuietHours("Asia/Tokyo", 23, 7), at("Asia/Tokyo", "2026-01-02 07:00")

    assert [quiet.over_at(morning - hours * HOUR) for hours in (8.01, 8, 0.01, 0)] == [
        None,
        morning,
        morning,
        None,
    ]


@given(
    stops=st.lists(st.tuples(st.integers(-10, 80), st.integers(0, 30)), max_size=6),
    start=st.integers(0, 23),
    quiet_for=st.integers(1, 12),
    allowed=st.integers(1, 50),
)
def test_a_stopwatch_agrees_with_counting_hour_by_hour(stops, start, quiet_for, allowed):
    watch = Stopwatch(0, QuietHours("UTC", start, (start + quiet_for) % 24))
    for began, hours in stops:
        watch = watch.stopped_for([(began * HOUR, (began + hours) * HOUR)])

    running = [
        hour
        for hour in range(400)
        if (hour - start) % 24 >= quiet_for
        and not any(began <= hour < began + hours for began, hours in stops)
    ]

    assert watch.reaches(allowed * HOUR) == (running[allowed - 1] + 1) * HOUR
