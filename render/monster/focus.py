"""What the private panel's picture points at."""

from msgspec import Struct

from bot.games.monster.cards import Card, Kind, Slot
from bot.games.protocol import Seat

# The picture gives each kind a badge that looks like its emoji.
KIND_EMOJI = {
    Kind.FRANKENSTEIN: "⚡",
    Kind.MUMMY: "🔺",
    Kind.TENTACLES: "🌀",
    Kind.DRYAD: "🍂",
    Kind.ROBOT: "⚙️",
}


class Focus(Struct, frozen=True, kw_only=True):
    """The hand is always numbered, and slots are lettered A to E in `Slot` order."""

    card: Card | None = None  # Lifted out of the hand: to be played, discarded, or given at Night.
    slot: Slot | None = (
        None  # By Day, where `card` shows as a ghost. At Night, the slot of yours to be given.
    )
    discarding: bool = False
    offered: tuple[tuple[Seat, Slot], ...] = ()  # The slots that can be picked now, each with its letter.
    target: tuple[Seat, Slot] | None = None  # At Night, the slot to be taken.
