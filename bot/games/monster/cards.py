"""Cards, and the five slots of a monster."""

from enum import IntEnum, StrEnum

from msgspec import Struct

import data
from bot.games.protocol import Preset


class Kind(StrEnum):
    FRANKENSTEIN = "frankenstein"
    MUMMY = "mummy"
    TENTACLES = "tentacles"
    DRYAD = "dryad"
    ROBOT = "robot"


class Part(StrEnum):
    HEAD = "head"
    ARM = "arm"
    LEG = "leg"


class Slot(IntEnum):
    """Left and right are as seen in the picture."""

    HEAD = 0
    LEFT_ARM = 1
    RIGHT_ARM = 2
    LEFT_LEG = 3
    RIGHT_LEG = 4


SLOTS = tuple(Slot)
PART_AT = (Part.HEAD, Part.ARM, Part.ARM, Part.LEG, Part.LEG)
SLOTS_FOR = {part: tuple(slot for slot in SLOTS if PART_AT[slot] is part) for part in Part}


class Card(Struct, frozen=True, array_like=True, order=True, gc=False):
    kind: Kind
    part: Part


Monster = tuple[Kind | None, ...]  # The kind in each slot.
BARE_MONSTER: Monster = (None,) * len(SLOTS)


def card_at(monster: Monster, slot: Slot) -> Card | None:
    kind = monster[slot]
    return None if kind is None else Card(kind, PART_AT[slot])


def cards_on(monster: Monster) -> list[Card]:
    return [Card(kind, part) for kind, part in zip(monster, PART_AT, strict=True) if kind is not None]


def is_whole(monster: Monster) -> bool:
    """Whether all five parts are of one kind."""
    return monster[0] is not None and monster.count(monster[0]) == len(SLOTS)


class Box(Struct, frozen=True):
    deck: dict[Part, int]
    amount: dict[Kind, tuple[int, ...]]
    most: dict[Kind, tuple[int, ...]]
    presets: dict[str, Preset]


BOX = data.load("monster", Box)
