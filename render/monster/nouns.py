"""What the kinds, the parts, the cards and the slots are called."""

from bot.games.monster.cards import Card, Kind, Part, Slot
from bot.wording import noun

_KINDS = {
    Kind.FRANKENSTEIN: noun("Frankenstein"),
    Kind.MUMMY: noun("Mummy"),
    Kind.TENTACLES: noun("Tentacles"),
    Kind.DRYAD: noun("Dryad"),
    Kind.ROBOT: noun("Robot"),
}
_PARTS = {Part.HEAD: noun("head"), Part.ARM: noun("arm"), Part.LEG: noun("leg")}
_SLOTS = {
    Slot.HEAD: noun("head"),
    Slot.LEFT_ARM: noun("left arm"),
    Slot.RIGHT_ARM: noun("right arm"),
    Slot.LEFT_LEG: noun("left leg"),
    Slot.RIGHT_LEG: noun("right leg"),
}
# Each in full, since some languages make one word of it.
_CARDS = {
    Card(Kind.FRANKENSTEIN, Part.HEAD): noun("Frankenstein head"),
    Card(Kind.FRANKENSTEIN, Part.ARM): noun("Frankenstein arm"),
    Card(Kind.FRANKENSTEIN, Part.LEG): noun("Frankenstein leg"),
    Card(Kind.MUMMY, Part.HEAD): noun("Mummy head"),
    Card(Kind.MUMMY, Part.ARM): noun("Mummy arm"),
    Card(Kind.MUMMY, Part.LEG): noun("Mummy leg"),
    Card(Kind.TENTACLES, Part.HEAD): noun("Tentacles head"),
    Card(Kind.TENTACLES, Part.ARM): noun("Tentacles arm"),
    Card(Kind.TENTACLES, Part.LEG): noun("Tentacles leg"),
    Card(Kind.DRYAD, Part.HEAD): noun("Dryad head"),
    Card(Kind.DRYAD, Part.ARM): noun("Dryad arm"),
    Card(Kind.DRYAD, Part.LEG): noun("Dryad leg"),
    Card(Kind.ROBOT, Part.HEAD): noun("Robot head"),
    Card(Kind.ROBOT, Part.ARM): noun("Robot arm"),
    Card(Kind.ROBOT, Part.LEG): noun("Robot leg"),
}


def kind_name(kind: Kind) -> str:
    return _KINDS[kind]


def part_name(part: Part) -> str:
    return _PARTS[part]


def slot_name(slot: Slot) -> str:
    return _SLOTS[slot]


def card_name(card: Card) -> str:
    return _CARDS[card]
