"""What cards, slots and monsters are called."""

from bot.games.monster.cards import SLOTS, Card, Kind, Monster, Slot, card_at
from bot.games.monster.rules import Rules
from cogs.ui.phrases import caption, paragraph, points
from render.marks import LETTER_EMOJI, NUMBER_EMOJI
from render.monster.focus import KIND_EMOJI
from render.monster.words import slot_name
from render.words import counted


def kind_name(kind: Kind) -> str:
    return f"{KIND_EMOJI[kind]} {kind.title()}"


def card_name(card: Card) -> str:
    return f"{kind_name(card.kind)} {card.part}"


def parts(count: int, kind: Kind) -> str:
    return counted(count, f"{kind_name(kind)} part")


def lettered(slot: Slot) -> str:
    return f"{LETTER_EMOJI[slot]} {slot_name(slot)}"


def hand_line(hand: tuple[Card, ...]) -> str:
    return caption("Your hand", map(card_name, hand))


def hand_in_full(hand: tuple[Card, ...]) -> str:
    cards = [f"{NUMBER_EMOJI[index]} {card_name(card)}" for index, card in enumerate(hand)]
    return paragraph("**Your hand:**", *cards)


def monster_line(monster: Monster) -> str:
    return caption("Your monster", [card_name(card) for slot in SLOTS if (card := card_at(monster, slot))])


def whole_prize(rules: Rules) -> str:
    """What a whole monster does at this table, to follow "it"."""
    return {
        "wins_at_score": "wins the game if it survives the Night",
        "wins_at_once": "wins the game at once",
        "points": f"scores an extra {points(rules.whole_points)} at dawn",
    }[rules.whole_monster]
