"""What a table stores besides its game's state that not everyone may know."""

from msgspec import Raw, Struct

from bot.games.protocol import Seat


class Plan(Struct, frozen=True, omit_defaults=True):
    """Moves that a seat means to make on its next turn, at most one of each type."""

    moves: tuple[Raw, ...] = ()
    at_once: bool = False  # The computer is to make them as soon as the turn comes.


class Secrets(Struct, omit_defaults=True):
    """Like the state, these are kept apart from the `Table` that cogs get."""

    plans: dict[Seat, Plan] = {}
