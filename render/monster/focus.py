"""What the private panel's picture points at."""

from typing import Literal

from msgspec import Struct

from bot.games.monster.cards import Card, Kind, Slot
from bot.games.monster.events import Dawn
from bot.games.monster.moves import Swap
from bot.games.protocol import Seat

# Kinds are creatures and stuff, as players' marks are plain shapes: nobody should take one for the other.
KIND_EMOJI = {
    Kind.FRANKENSTEIN: "🧟",
    Kind.MUMMY: "🤕",
    Kind.TENTACLES: "🐙",
    Kind.DRYAD: "🪵",
    Kind.ROBOT: "🤖",
}

Place = tuple[Seat, Slot]
Thing = Card | Place | Literal["deck", "discards"]  # A card is one in the hand.


class Focus(Struct, frozen=True, kw_only=True):
    """What a step of the panel is about."""

    card: Card | None = None  # Lifted out of the hand: to be played, discarded, or given at Night.
    slot: Slot | None = None  # By Day, where `card` shows as a ghost. At Night, your slot to be given.
    discarding: bool = False
    symbols: tuple[tuple[Thing, str], ...] = ()  # What each button means, and the button's emoji.
    target: Place | None = None  # At Night, the slot to be taken.
    chosen: tuple[Swap, ...] = ()  # The swaps already picked for this Night.
    changed: tuple[Place, ...] = ()  # By Day, parts to mark as just played.
    fresh: tuple[Card, ...] = ()  # Cards to mark as new, besides one that was just drawn.
    is_pictures_only: bool = False  # There are no numbers, and arrows join the ends of a swap.
    dawn: Dawn | None = None  # By Day, one that the monsters are shown waking from.

    def symbols_on(self, thing: Thing) -> list[str]:
        return [symbol for each, symbol in self.symbols if each == thing]
