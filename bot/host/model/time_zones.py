"""Finding a time zone from what people type: a city, a country, a short name or an offset."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from itertools import chain
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

import data
from bot.games.protocol import Refusal
from bot.host.model.pace import DAY
from bot.wording import ENGLISH, Language, say
from bot.wording.languages import NAMES

MOST_FOUND = 25
LONGEST_TYPED = 100
# A name means its biggest place only if that has this many times the people of the next on another clock.
CLEARLY_BIGGER = 15
_PEOPLE_OF_A_ZONE = 100  # Thousands, for a zone's own city, which may be too small to be listed.
_PEOPLE_OF_A_SHORT_NAME = 1_000_000  # "EST" is no town, and "WEST" no suburb.

_OFFSET = re.compile(
    r"(?i)(?:utc|gmt)?\s*(?P<sign>[-+−–])\s*(?P<hours>\d\d?)(?:[:.]?(?P<minutes>[0-5]\d)|(?P<half>[.,]5))?"
)
_CLOCK_OF_A_LABEL = re.compile(r"^\d\d:\d\d · ")  # A phone may send a suggestion as it was shown.
_FILLER = re.compile(r"(?: (?:standard|daylight|summer))?(?: time(?: ?zone)?)?$")


class Place(NamedTuple):
    """`people` is in thousands, and only ranks places of one name."""

    name: str
    within: str
    zone: str
    people: int = 0


class WhichZone(Refusal):
    def __init__(self, places: Sequence[Place]) -> None:
        super().__init__(say("That could be more than one time zone. Which of these shows your time?"))
        self.places = places


def find_zone(typed: str, now: float) -> str:
    """Raises `WhichZone` where the words could mean clocks that differ."""
    places = _exactly(typed[:LONGEST_TYPED], now)
    if not places and (namesakes := _namesakes(typed[:LONGEST_TYPED], now)):
        raise WhichZone(namesakes[:MOST_FOUND])
    if not places:
        raise Refusal(
            say("I don't know that time zone. Type a big city near you, and pick it from the list.")
        )
    if places[1:] and places[0].people < CLEARLY_BIGGER * places[1].people:
        raise WhichZone(places[:MOST_FOUND])
    return places[0].zone


def places_like(typed: str, now: float, language: Language = ENGLISH) -> list[Place]:
    """Suggestions, one for each zone: what the words mean, and then the places that begin with them."""
    typed = typed[:LONGEST_TYPED]
    wanted, found = _folded(typed), dict[str, Place]()
    index = _local_index(language.code) | _index()
    begun = [] if _OFFSET.fullmatch(typed.strip()) else [name for name in index if name.startswith(wanted)]
    others = _biggest_first(place for name in begun for place in index[name] if wanted or place.within)
    for place in (*(_exactly(typed, now) or _namesakes(typed, now)), *others):
        found.setdefault(place.zone, place)
    return list(found.values())[:MOST_FOUND]


def name_of(zone: str) -> str:
    """The city, or the offset: `Etc/GMT+5` lies five hours behind UTC, which nobody expects."""
    if zone.startswith("Etc/GMT"):
        return f"UTC{-int(zone.removeprefix('Etc/GMT')):+}"
    return zone.rpartition("/")[2].replace("_", " ")


def local_name(name: str, language: Language) -> str:
    """What a country, or a time zone's own city, is called in a language. Other places keep their name."""
    return _local_names(language.code).get(name, name)


def local_time(zone: str, now: float) -> datetime:
    return datetime.fromtimestamp(now, ZoneInfo(zone))


def _exactly(typed: str, now: float) -> list[Place]:
    typed = _CLOCK_OF_A_LABEL.sub("", typed)
    if offset := _OFFSET.fullmatch(typed.strip()):
        return _at_offset(offset, now)
    if zone := _zones().get(typed.strip().casefold().replace(" ", "_")):
        return [Place(name_of(zone), "", zone)]
    wanted = _folded(typed)
    places = _called(wanted) or _called(_FILLER.sub("", wanted))
    return _one_a_clock(places, now) or _within_region(typed, now)


def _called(name: str) -> list[Place]:
    """In English, or else in the first of Igor's languages that has the name."""
    indexes = chain([_index()], map(_local_index, NAMES))
    return next((index[name] for index in indexes if name in index), [])


def _within_region(typed: str, now: float) -> list[Place]:
    """Paris, Texas is not in France: a listed town counts only if it fits what follows the comma."""
    town, _, region = (_folded(part) for part in typed.partition(","))
    if not region:
        return []
    towns, regions = _called(town), _called(region)
    if spelled := [place for place in towns if _is_short_for(region, _folded(place.within))]:
        return _one_a_clock(spelled, now)
    if len(region) <= 2:  # UK is a country, but LA and CT are not Los Angeles and Central Time here.
        regions = [each for each in regions if not each.within and each.people != _PEOPLE_OF_A_SHORT_NAME]
    clocks = {_clock(place.zone, now) for place in regions}
    return _one_a_clock([place for place in towns if _clock(place.zone, now) in clocks] or regions, now)


def _is_short_for(letters: str, name: str) -> bool:
    """As TX is for Texas."""
    return len(letters) == 2 and name.startswith(letters[0]) and letters[1] in name[1:]


def _namesakes(typed: str, now: float) -> list[Place]:
    """Places that are called what comes before a comma, wherever they are."""
    return _one_a_clock(_called(_folded(typed.partition(",")[0])), now)


def _clock(zone: str, now: float) -> tuple[timedelta | None, ...]:
    """Equal for zones that agree all year."""
    return tuple(local_time(zone, now + days * DAY).utcoffset() for days in range(0, 365, 14))


def _at_offset(offset: re.Match[str], now: float) -> list[Place]:
    """The offset itself, if it is whole hours, and then cities, which mind daylight saving."""
    sign = 1 if offset["sign"] == "+" else -1
    hours, minutes = sign * int(offset["hours"]), sign * int(offset["minutes"] or 30 * bool(offset["half"]))
    wanted = timedelta(hours=hours, minutes=minutes)
    zones = {zone for zone in available_timezones() if local_time(zone, now).utcoffset() == wanted}
    cities = {
        place for places in _index().values() for place in places if place.zone in zones and place.within
    }
    found = _one_a_clock(cities, now)
    fixed = f"Etc/GMT{-hours:+}" if hours else "UTC"
    if fixed in zones:
        return [Place(name_of(fixed), "", fixed), *(place._replace(people=0) for place in found)]
    return found


def _one_a_clock(places: Iterable[Place], now: float) -> list[Place]:
    """The biggest of those whose clocks agree all year stands for them, with the people of them all."""
    biggest: dict[object, Place] = {}
    people = Counter[object]()
    for place in _biggest_first(places):
        clock = _clock(place.zone, now)
        biggest.setdefault(clock, place)
        people[clock] += place.people
    return _biggest_first(place._replace(people=people[clock]) for clock, place in biggest.items())


def _biggest_first(places: Iterable[Place]) -> list[Place]:
    return sorted(places, key=lambda place: (-place.people, place))


def _folded(text: str) -> str:
    letters = (each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    words = re.findall(r"[^\W_]+", re.sub("[.'’]", "", "".join(letters).casefold()))
    return " ".join("saint" if word == "st" else word for word in words)


@cache
def _zones() -> dict[str, str]:
    return {zone.casefold(): zone for zone in available_timezones() if "/" in zone and "Etc/" not in zone} | {
        zone.casefold(): zone for zone in available_timezones() if re.fullmatch(r"Etc/GMT[-+][1-9]\d?", zone)
    }


@cache
def _index() -> dict[str, list[Place]]:
    """Places by each name that they go by."""
    names = data.load("place_names", dict[str, dict[str, list[str]]])
    index: dict[str, list[Place]] = {}
    for line in files("data").joinpath("places.tsv").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            name, within, zone, people = line.split("\t")
            if zone.casefold() in _zones():  # The machine's own list of zones may be older.
                for each in {name, f"{name} {within}".strip(), *names["also_called"].get(name, ())}:
                    index.setdefault(_folded(each), []).append(Place(name, within, zone, int(people)))
    for zone, short_names in names["short_names"].items():
        for name in short_names:
            index.setdefault(_folded(name), []).append(Place(name, "", zone, _PEOPLE_OF_A_SHORT_NAME))
    for zone in _zones().values():
        if not zone.startswith("Etc/"):
            index.setdefault(_folded(name_of(zone)), [Place(name_of(zone), "", zone, _PEOPLE_OF_A_ZONE)])
    return index


@cache
def _local_names(code: str) -> dict[str, str]:
    if code == ENGLISH.code or code not in NAMES:
        return {}
    from babel import Locale

    english, local = Locale.parse(ENGLISH.code), Locale.parse(code)
    cities = {name_of(zone): names["city"] for zone, names in local.time_zones.items() if "city" in names}
    return cities | {name: local.territories.get(key, name) for key, name in english.territories.items()}


@cache
def _local_index(code: str) -> dict[str, list[Place]]:
    names = {_folded(local): _folded(name) for name, local in _local_names(code).items()}
    return {local: _index()[name] for local, name in names.items() if name in _index()}
