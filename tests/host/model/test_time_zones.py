from datetime import UTC, datetime

import pytest

from bot.games.protocol import Refusal
from bot.host.model.time_zones import WhichZone, find_zone, local_time, name_of, places_like

WINTER, SUMMER = (datetime(2027, month, 15, 12, tzinfo=UTC).timestamp() for month in (1, 7))
MEANINGS = {
    "Asia/Kolkata": ["Mumbai", "bombay", "India", "New Delhi", "UTC+5:30", "GMT +5.5", "+0530"],
    "America/Los_Angeles": [
        "Seattle",
        "Seattle, WA",
        "California",
        "PST",
        "Pacific",
        "pacific time",
        "Pacific Standard Time",
    ],
    "America/New_York": [
        "new york",
        " NYC ",
        "EST",
        "Boston",
        "America/New York",
        "Portland, Maine",
        "Boston, US",
        "Washington, D.C.",
    ],
    "America/Chicago": ["St Louis, Missouri", "Houston", "Texas", "Paris, Texas"],
    "America/Toronto": ["Montreal", "Montréal", "London, Canada"],
    "America/Sao_Paulo": ["São Paulo", "sao paulo", "Rio"],
    "Europe/Berlin": ["Munich", "München", "Cologne", "Germany", "CEST", "cet"],
    "Europe/London": [
        "London",
        "UK",
        "Edinburgh",
        "BST",
        "europe/london",
        "Cambridge, UK",
        "Perth, Scotland",
    ],
    "Europe/Paris": ["Paris", "Paris, France", "France"],
    "Asia/Tokyo": ["東京", "Osaka", "ＪＳＴ"],
    "Etc/GMT-2": ["UTC+2", "gmt + 02:00", "Etc/GMT-2"],
    "Etc/GMT+5": ["UTC-5", "UTC−5"],
    "UTC": ["UTC", "utc+0"],
    "Canada/Pacific": ["Canada/Pacific"],
    "Atlantic/Azores": ["Azores"],
}


@pytest.mark.parametrize(
    ("typed", "zone"), [(typed, zone) for zone, names in MEANINGS.items() for typed in names]
)
def test_what_people_type_is_their_zone_and_the_first_suggestion(typed, zone):
    for now in (WINTER, SUMMER):
        found = find_zone(typed, now)
        assert local_time(found, now).utcoffset() == local_time(zone, now).utcoffset()
        assert places_like(typed, now)[0].zone == found


@pytest.mark.parametrize(
    ("typed", "among"),
    [
        ("IST", {"Asia/Kolkata", "Europe/Dublin"}),
        ("CST", {"America/Chicago", "Asia/Shanghai"}),
        ("GMT", {"Europe/London", "UTC"}),
        ("USA", {"America/New_York", "America/Los_Angeles"}),
        ("Australia", {"Australia/Sydney", "Australia/Perth"}),
        ("Georgia", {"America/New_York", "Asia/Tbilisi"}),
        ("Birmingham, AL", {"Europe/London"}),
        ("San Jose", {"America/Los_Angeles", "America/Costa_Rica"}),
    ],
)
def test_a_word_for_several_clocks_is_asked_about(typed, among):
    with pytest.raises(WhichZone) as question:
        find_zone(typed, WINTER)

    assert among <= {place.zone for place in question.value.places}


@pytest.mark.parametrize(
    "typed", ["", "Atlantis", "Monroe, LA", "Mystic, CT", "UTC+27", "time", "../../etc/passwd", "x" * 6000]
)
def test_what_is_no_place_is_refused(typed):
    with pytest.raises(Refusal, match="don't know that time zone"):
        find_zone(typed, WINTER)


def test_every_suggestion_means_its_own_zone():
    for typed in ("", "s", "mu", "UTC+1", "Europe"):
        for place in places_like(typed, WINTER):
            assert find_zone(place.zone, WINTER) == place.zone


def test_an_offset_is_named_the_way_round_that_it_was_typed():
    assert name_of(find_zone("UTC+2", WINTER)) == "UTC+2"
