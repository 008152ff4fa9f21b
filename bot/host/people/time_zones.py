"""Finding a time zone from what people type: a town, a country, a short name or an offset."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import cache
from itertools import chain, islice
from zoneinfo import ZoneInfo, available_timezones

from more_itertools import unique_everseen
from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.durations import DAY
from bot.host.people.places import Mark, Place, beginning, called, folded
from bot.wording import Language, say

MOST_FOUND = 25
LONGEST_TYPED = 100
# A name means its biggest place only if that has this many times the people of the next on another clock.
CLEARLY_BIGGER = 15
# In thousands. People in a small town are used to saying which Paris they mean.
SMALL_TOWN, CITY = 50, 100
_MOST_WORDS_OF_A_REGION = 3

_OFFSET = re.compile(
    r"(?i)(?:utc|gmt)?\s*(?P<sign>[-+−–])\s*(?P<hours>\d\d?)(?:[:.]?(?P<minutes>[0-5]\d)|(?P<half>[.,]5))?"
)
_CLOCK_OF_A_LABEL = re.compile(r"^\d\d:\d\d · ")  # A phone may send a suggestion as it was shown.
_FILLER = re.compile(r"(?: (?:standard|daylight|summer))?(?: time(?: ?zone)?)?$")
_WHOLE_HOURS = re.compile(r"Etc/GMT[-+][1-9]\d?")

_zone_info = cache(ZoneInfo)  # By itself it keeps only eight, and an offset is held against them all.


class WhichZone(Refusal):
    def __init__(self, places: Sequence[Place]) -> None:
        super().__init__(say("That could be more than one time zone. Which of these shows your time?"))
        self.places = places[:MOST_FOUND]


def find_place(typed: str, now: float) -> Place:
    """Raises `WhichZone` where the words could mean clocks that differ."""
    typed = _tidied(typed)
    places = _meant(typed, now)
    if not places and (namesakes := _namesakes(typed)):
        raise WhichZone(_one_a_clock(namesakes, now))
    if not places:
        raise Refusal(
            say("I don't know that time zone. Type a big city near you, and pick it from the list.")
        )
    has_a_city = any(place.people >= CITY for place in places)
    first, *rivals = _one_a_clock((p for p in places if p.people >= SMALL_TOWN or not has_a_city), now)
    if rivals and first.people <= CLEARLY_BIGGER * rivals[0].people:
        raise WhichZone(_one_a_clock(places, now))
    return replace(first, people=0)


def places_like(typed: str, now: float) -> list[Place]:
    """Suggestions, one for each zone: what the words mean, and then the places that begin with them."""
    typed = _tidied(typed)
    others: Iterable[Place] = ()
    if offset := _OFFSET.fullmatch(typed):
        others = _one_a_clock(_towns_at(_offset_in(offset), now), now)
    elif letters := folded(typed):
        others = chain(beginning(Mark.NAME, letters), beginning(Mark.ALIAS, letters))
    elif not typed:
        others = _biggest_towns().values()
    found = chain(_one_a_clock(_meant(typed, now) or _namesakes(typed), now), others)
    return list(islice(unique_everseen(found, key=lambda place: place.zone), MOST_FOUND))


def code_of(place: Place) -> str:
    """The value of a suggestion or a menu's choice, which `find_place` takes for just this place."""
    return f"{place.zone}|{_own_name(place)}"[:LONGEST_TYPED]


def place_of(zone: str) -> Place:
    """The zone's own city, or its offset."""
    name = _name_of(zone)
    towns = (each for each in called(Mark.NAME, folded(name)) if each.zone == zone and not each.is_area)
    return next(towns, Place(zone, name))


def label_of(place: Place, language: Language) -> str:
    """Salem, Oregon, United States. A country or a short name, which may have several zones, names one."""
    cities, countries = _local_names(language)
    names = [cities.get(place.name, place.name), place.state, countries.get(place.country, place.country)]
    if not (place.country and (place.name or place.state)):
        names.append(cities.get(city := _name_of(place.zone), city))
    return ", ".join(dict.fromkeys(filter(None, names)))


def timed_label_of(place: Place, now: float, language: Language) -> str:
    """With its time, by which people know their own."""
    return f"{local_time(place.zone, now):%H:%M} · {label_of(place, language)}"[:LONGEST_TYPED]


def local_time(zone: str, now: float) -> datetime:
    return datetime.fromtimestamp(now, _zone_info(zone))


def _own_name(place: Place) -> str:
    return place.name or place.state or place.country


def _name_of(zone: str) -> str:
    """`Etc/GMT+5` lies five hours behind UTC, which nobody expects."""
    if _WHOLE_HOURS.fullmatch(zone):
        return f"UTC{-int(zone.removeprefix('Etc/GMT')):+}"
    return zone.rpartition("/")[2].replace("_", " ")


def _tidied(typed: str) -> str:
    return _CLOCK_OF_A_LABEL.sub("", typed[:LONGEST_TYPED].strip())


def _meant(typed: str, now: float) -> list[Place]:
    if offset := _OFFSET.fullmatch(typed):
        return _at_offset(_offset_in(offset), now)
    key, is_code, name = typed.partition("|")
    zone = _zones().get(key.casefold().replace(" ", "_"))
    if zone and is_code:
        named = [*called(Mark.NAME, folded(name)), *called(Mark.CODE, folded(name))]
        return [next((p for p in named if p.zone == zone and name == _own_name(p)), place_of(zone))]
    if zone and "/" in key:
        return [place_of(zone)]
    wanted = folded(typed)
    places = _called(wanted) or _called(_FILLER.sub("", wanted)) or _with_region(typed, now)
    return places or ([place_of(zone)] if zone else [])  # Last, since to tzdata EST has no summer time.


def _called(name: str) -> list[Place]:
    places = called(Mark.NAME, name)
    if any(place.people >= SMALL_TOWN or place.is_area for place in places):
        return places
    # A city's alias is only as likely as a small town's own name, so Igor asks.
    aliased = called(Mark.ALIAS, name)
    return [*places, *(replace(p, people=min(p.people, places[0].people)) if places else p for p in aliased)]


def _with_region(typed: str, now: float) -> list[Place]:
    """Paris, Texas is not in France: a town counts only if it fits the region that follows it."""
    town, region = _town_and_region(typed)
    if not region:
        words = town.split()
        cuts = range(max(1, len(words) - _MOST_WORDS_OF_A_REGION), len(words))
        readings = (_towns_in(" ".join(words[:cut]), _areas(" ".join(words[cut:]))) for cut in cuts)
        return next(filter(None, readings), [])
    areas = _areas(region)
    # A code is too short to go by alone: SC is Santa Catarina as well as South Carolina.
    if found := _towns_in(town, areas) or _states_and_countries(region):
        return found
    towns, clocks = _called(town), {_clock(each.zone, now) for each in called(Mark.NAME, region)}
    nearby = [each for each in towns if _clock(each.zone, now) in clocks]
    return nearby or (towns if not areas and len(_one_a_clock(towns, now)) == 1 else [])


def _town_and_region(typed: str) -> tuple[str, str]:
    town, region, *_ = map(folded, re.split("[,，、]", typed + ","))
    return town, region


def _states_and_countries(name: str) -> list[Place]:
    return [each for each in called(Mark.NAME, name) if each.is_area]


def _areas(name_or_code: str) -> set[tuple[str, str]]:
    found = [*_states_and_countries(name_or_code), *called(Mark.CODE, name_or_code)]
    return {(each.country, each.state) for each in found}


def _towns_in(name: str, areas: set[tuple[str, str]]) -> list[Place]:
    def inside(key: Mark) -> list[Place]:
        return [
            each for each in called(key, name) if {(each.country, ""), (each.country, each.state)} & areas
        ]

    return (inside(Mark.NAME) or inside(Mark.ALIAS)) if areas else []


def _namesakes(typed: str) -> list[Place]:
    """What either side of a comma could mean by itself."""
    town, region = _town_and_region(typed)
    return [*_called(town), *called(Mark.CODE, region)]


def _offset_in(typed: re.Match[str]) -> timedelta:
    span = timedelta(hours=int(typed["hours"]), minutes=int(typed["minutes"] or 30 * bool(typed["half"])))
    return span if typed["sign"] == "+" else -span


def _at_offset(offset: timedelta, now: float) -> list[Place]:
    """Only whole hours have a zone of their own."""
    hours, rest = divmod(offset, timedelta(hours=1))
    if not rest and (zone := _zones().get(f"etc/gmt{-hours:+}")):
        return [Place(zone, _name_of(zone))]
    return _towns_at(offset, now)


def _towns_at(offset: timedelta, now: float) -> list[Place]:
    return [town for zone, town in _biggest_towns().items() if local_time(zone, now).utcoffset() == offset]


def _one_a_clock(places: Iterable[Place], now: float) -> list[Place]:
    """The biggest of those whose clocks agree all year stands for them, with the people of them all."""
    biggest: dict[object, Place] = {}
    people = Counter[object]()
    for place in sorted(places, key=lambda place: -place.people):
        clock = _clock(place.zone, now)
        biggest.setdefault(clock, place)
        people[clock] += place.people
    return [replace(biggest[clock], people=count) for clock, count in people.most_common()]


def _clock(zone: str, now: float) -> tuple[timedelta | None, ...]:
    """Equal for zones that agree all year."""
    return tuple(local_time(zone, now + days * DAY).utcoffset() for days in range(0, 365, 14))


@cache
def _zones() -> dict[str, str]:
    return {
        zone.casefold(): "UTC" if zone.startswith("Etc/") and not _WHOLE_HOURS.fullmatch(zone) else zone
        for zone in available_timezones() - {"Factory"}
    }


@cache
def _biggest_towns() -> dict[str, Place]:
    return {town.zone: town for town in called(Mark.BIGGEST_IN_ZONE)}


@cache
def _local_names(language: Language) -> tuple[dict[str, str], dict[str, str]]:
    """Of the zones' own cities by their English names, and of countries by their codes."""
    from babel import Locale

    local = Locale.parse(language.code)
    cities = {_name_of(zone): names["city"] for zone, names in local.time_zones.items() if "city" in names}
    return cities, dict(local.territories)
