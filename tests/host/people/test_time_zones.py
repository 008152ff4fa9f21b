import zoneinfo
from datetime import UTC, datetime, timedelta

import pytest

from bot.games.protocol import Refusal
from bot.host.people.places import Mark, beginning
from bot.host.people.quiet_hours import QuietHours
from bot.host.people.time_zones import (
    WhichZone,
    code_of,
    find_place,
    label_of,
    local_time,
    place_of,
    places_like,
    timed_label_of,
)
from bot.wording import ENGLISH, Language
from bot.wording.languages import NAMES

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
    "America/Chicago": [
        "St Louis, Missouri",
        "Houston",
        "Birmingham, AL",
        "Monroe, LA",
        "Texas",
        "Paris, Texas",
    ],
    "America/Toronto": [
        "Montreal",
        "Montréal",
        "London, Canada",
        "London, Ontario",
        "Ontario",
        "Tinyville, Ontario",
    ],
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
    "UTC": ["UTC", "utc+0", "Etc/UTC", "etc/gmt", "Etc/GMT+0", "UCT"],
    "Australia/Perth": ["Perth, WA", "Perth Australia"],
    "Asia/Makassar": ["Denpasar"],
    "America/Edmonton": ["Alberta"],
    "Canada/Pacific": ["Canada/Pacific"],
    "Atlantic/Azores": ["Azores"],
}


@pytest.mark.parametrize(
    ("typed", "zone"), [(typed, zone) for zone, names in MEANINGS.items() for typed in names]
)
def test_what_people_type_is_their_zone_and_the_first_suggestion(typed, zone):
    for now in (WINTER, SUMMER):
        found = find_place(typed, now).zone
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
        ("Salem", {"Asia/Kolkata", "America/Los_Angeles", "America/New_York"}),
        ("Joinville, SC", {"America/Sao_Paulo", "America/New_York"}),
        ("Mystic, CT", {"America/New_York"}),
        ("San Jose", {"America/Los_Angeles", "America/Costa_Rica"}),
    ],
)
def test_a_word_for_several_clocks_is_asked_about(typed, among):
    with pytest.raises(WhichZone) as question:
        find_place(typed, WINTER)

    assert among <= {place.zone for place in question.value.places}


@pytest.mark.parametrize(
    "typed", ["", "Narnia", "UTC+27", "time zone", "|", "=", "Factory", "../../etc/passwd", "x" * 6000]
)
def test_what_is_no_place_is_refused(typed):
    with pytest.raises(Refusal, match="don't know that time zone"):
        find_place(typed, WINTER)


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("Nürnberg", "Nuremberg, Germany"),
        ("Nuernberg, Bayern", "Nuremberg, Germany"),
        ("Napoli", "Naples, Italy"),
        ("Göteborg", "Gothenburg, Sweden"),
        ("Den Haag", "The Hague, Netherlands"),
        ("La Haye", "The Hague, Netherlands"),
        ("札幌", "Sapporo, Japan"),
        ("鎌倉市", "Kamakura, Japan"),
        ("Москва", "Moscow, Russia"),
        ("서울", "Seoul, South Korea"),
        ("Tromso", "Tromsø, Norway"),
        ("Oxford", "Oxford, United Kingdom"),
        ("York", "York, United Kingdom"),
        ("Monaco", "Monaco"),
        ("Oxford, MS", "Oxford, Mississippi, United States"),
        ("salem oregon", "Salem, Oregon, United States"),
        ("Asia/Kolkata", "Kolkata, India"),
        ("UTC+2", "UTC+2"),
    ],
)
def test_a_town_is_found_by_any_of_its_names_and_named_with_its_country(typed, label):
    assert label_of(find_place(typed, WINTER), ENGLISH) == label


@pytest.mark.parametrize("typed", ["", "s", "mu", "UTC+1", "Salem", "united", "IST", "Victoria"])
def test_every_suggestion_means_its_own_place_by_its_value_and_its_own_time_by_its_label(typed):
    places = places_like(typed, WINTER)

    assert places
    for place in places:
        found = find_place(code_of(place), WINTER)
        assert (found.zone, label_of(found, ENGLISH)) == (place.zone, label_of(place, ENGLISH))
    for code in NAMES:
        label = timed_label_of(places[0], WINTER, Language(code))
        assert label.startswith(f"{local_time(find_place(label, WINTER).zone, WINTER):%H:%M}")


def test_every_listed_zone_is_known_and_has_a_name():
    zones = {place.zone for place in beginning(Mark.NAME, "")}

    assert len(zones) > 400
    assert zones <= zoneinfo.available_timezones()
    assert place_of("America/Argentina/Ushuaia").country == "AR"


def test_zones_come_from_the_package_and_never_from_the_machine():
    """British Columbia gave up winter time in 2026."""
    assert zoneinfo.TZPATH == ()
    assert local_time("America/Vancouver", WINTER).utcoffset() == timedelta(hours=-7)
    start, _ = next(QuietHours("America/Vancouver", 22, 1).spans(WINTER))
    assert datetime.fromtimestamp(start, UTC).hour == 5


def test_typing_an_offset_again_opens_no_file(monkeypatch):
    first = places_like("UTC-5", WINTER)
    monkeypatch.setattr("io.open", None)

    assert places_like("UTC-5", WINTER + 1) == first
    assert {"Etc/GMT+5", "America/New_York"} <= {place.zone for place in first}
