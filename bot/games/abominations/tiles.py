"""Tiles, their ends and their features."""

from enum import StrEnum
from functools import cache

from msgspec import Struct

import data
from bot.games.protocol import Preset

Ends = str  # Some of the letters of SIDES, in that order.
SIDES = "NESW"


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"
    PINK = "pink"


class Feature(StrEnum):
    HEADS = "heads"
    EYES = "eyes"
    EARS = "ears"
    NOSES = "noses"
    TEETH = "teeth"
    HORNS = "horns"
    WINGS = "wings"
    TAILS = "tails"
    LEGS = "legs"
    FINGERS = "fingers"
    TENTACLES = "tentacles"
    BENDY_BITS = "bendy_bits"


class Tile(Struct, frozen=True, array_like=True, cache_hash=True):
    """A tile carries its own ends and features, so that a game keeps the deck that it started with."""

    design: str
    color: Color | None
    ends: Ends
    features: tuple[tuple[Feature, int], ...]


TORSO = Tile("Torso", None, SIDES, ())


def shape_of(ends: Ends) -> str:
    """What the house rule `copies` calls a tile with these ends."""
    return "straights" if ends in ("NS", "EW") else ("caps", "corners", "forks", "crosses")[len(ends) - 1]


@cache
def turned(ends: Ends, turns: int) -> Ends:
    """The ends after some quarter turns clockwise."""
    return "".join(side for index, side in enumerate(SIDES) if SIDES[(index - turns) % 4] in ends)


@cache
def matches(ends: Ends, needed: Ends, blank: Ends) -> bool:
    """Whether there is an end on every `needed` side and none on a `blank` one."""
    return set(needed) <= set(ends) and set(blank).isdisjoint(ends)


@cache
def fitting_turns(ends: Ends, needed: Ends, blank: Ends) -> tuple[int, ...]:
    """The turns that match. Those that give the same ends are one choice, so only the first is listed."""
    ways: dict[Ends, int] = {}
    for turns in range(4):
        ways.setdefault(turned(ends, turns), turns)
    return tuple(turns for way, turns in ways.items() if matches(way, needed, blank))


class Design(Struct, frozen=True):
    ends: Ends
    features: dict[Feature, int]


class Box(Struct, frozen=True):
    designs: dict[str, Design]
    points: dict[str, int]
    objectives: dict[str, dict[Feature, int]]
    objective_points: int
    presets: dict[str, Preset]


BOX = data.load("abominations", Box)


def tile_of(design: str, color: Color) -> Tile:
    return Tile(design, color, BOX.designs[design].ends, tuple(BOX.designs[design].features.items()))


@cache
def full_deck(colors: int) -> tuple[Tile, ...]:
    return tuple(tile_of(design, color) for color in list(Color)[:colors] for design in BOX.designs)
