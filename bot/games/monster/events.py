"""What happens, and who hears of it."""

from bot.games.monster.cards import Card, Monster, Slot
from bot.games.monster.moves import Swap
from bot.games.monster.scoring import Score
from bot.games.protocol import Event, Result, Seat


class Dealt(Event, frozen=True):
    discards: tuple[Card, ...]


class Drew(Event, frozen=True):
    """From the deck. Only the seat hears which card, in `Got`."""

    seat: Seat


class Got(Event, frozen=True):
    card: Card


class TookDiscard(Event, frozen=True):
    seat: Seat
    card: Card


class Reshuffled(Event, frozen=True):
    pass


class Played(Event, frozen=True):
    seat: Seat
    card: Card
    slot: Slot
    covered: Card | None


class Discarded(Event, frozen=True):
    seat: Seat
    card: Card


class Dusk(Event, frozen=True):
    """The last sight of the monsters. It is announced with the Day's last turn, never by Night."""

    monsters: tuple[Monster, ...]


class Nightfall(Event, frozen=True):
    round: int


class Sealed(Event, frozen=True):
    """A seat has chosen its swap. Nobody hears of a change of mind."""

    seat: Seat


class Swapped(Event, frozen=True):
    """How one swap went. `beaten` is whether an earlier swap had already touched either place."""

    round: int
    seat: Seat
    swap: Swap
    gave: Card
    got: Card
    beaten: bool


class Dawn(Event, frozen=True):
    """`changed` holds, for each seat, the slots whose kind differs from dusk."""

    round: int
    changed: tuple[tuple[Slot, ...], ...]
    dusk: tuple[Monster, ...] = ()  # Empty for a Night that fell under release 1.

    def befalls(self, seat: Seat) -> bool:
        return True


class Scored(Event, frozen=True):
    """`totals` include these scores."""

    round: int
    scores: tuple[Score, ...]
    totals: tuple[int, ...]


class Ended(Event, frozen=True):
    result: Result


AnyEvent = (
    Dealt
    | Drew
    | Got
    | TookDiscard
    | Reshuffled
    | Played
    | Discarded
    | Dusk
    | Nightfall
    | Sealed
    | Swapped
    | Dawn
    | Scored
    | Ended
)
