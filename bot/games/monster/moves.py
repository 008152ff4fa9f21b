"""What a player can do."""

from msgspec import Struct

from bot.games.monster.cards import PART_AT, Card, Part, Slot
from bot.games.protocol import Seat


class _Move(Struct, frozen=True, tag=True):
    pass


class DrawFromDeck(_Move, frozen=True):
    pass


class TakeDiscard(_Move, frozen=True):
    """Names the card, because in a Day in any order someone else may get there first."""

    card: Card


class Play(_Move, frozen=True):
    """Into an empty slot, or over the card that lies there."""

    card: Card
    slot: Slot


class Discard(_Move, frozen=True):
    card: Card


class Swap(_Move, frozen=True, omit_defaults=True):
    """Give whatever lies in a slot of your monster, or a card of your hand, for a slot of `victim`'s."""

    give: Slot | Card
    victim: Seat
    slot: Slot
    number: int = 0  # Which of the seat's swaps tonight this is, from 0.


class CloseEyes(_Move, frozen=True):
    """With lights out, end your last look at the monsters. Choosing a swap ends it too."""


def part_of(give: Slot | Card) -> Part:
    return give.part if isinstance(give, Card) else PART_AT[give]


Move = DrawFromDeck | TakeDiscard | Play | Discard | Swap | CloseEyes
