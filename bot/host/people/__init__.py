"""People: who pressed, how they want to be called, their quiet hours and their place."""

from bot.host.people.actor import Actor
from bot.host.people.preferences import Ping, Preferences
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

__all__ = [
    "Actor",
    "Ping",
    "Preferences",
    "WhichZone",
    "code_of",
    "find_place",
    "label_of",
    "local_time",
    "place_of",
    "places_like",
    "timed_label_of",
]
