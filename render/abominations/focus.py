"""What the private panel's picture points at."""

from msgspec import Struct

from bot.games.abominations.creature import Cell, Placed
from bot.games.abominations.tiles import Tile
from bot.games.protocol import Seat

DIG_PAGE = 10


class Focus(Struct, frozen=True, kw_only=True):
    """The hand is numbered, or in a Dig each page of `view.digging.rest`. Piles are A, B and C."""

    on: Seat  # Whose creature is large.
    tile: Tile | None = None  # Lifted out of the hand: to be played or discarded.
    spots: tuple[Cell, ...] = ()  # At most 25, lettered in this order: to play in, steal or bolt.
    chosen: tuple[Cell, ...] = ()  # The tile about to be stolen, or those about to be bolted.
    ghost: Placed | None = None
    page: int = 0
