"""What a player can do. Piles count from 0."""

from msgspec import Struct

from bot.games.abominations.creature import Cell
from bot.games.abominations.rules import Face
from bot.games.abominations.tiles import Tile
from bot.games.protocol import Seat


class _Move(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Roll(_Move, frozen=True):
    """Open a turn that is taken in any order."""


class Bolt(_Move, frozen=True):
    cells: tuple[Cell, ...]


class GoMad(_Move, frozen=True):
    face: Face


class Take(_Move, frozen=True):
    """The top of a pile, or with None the top of the deck."""

    pile: int | None


class Dig(_Move, frozen=True):
    pile: int


class Unearth(_Move, frozen=True):
    """Take a tile from the pile being dug."""

    tile: Tile


class PutBack(_Move, frozen=True):
    """The next tile of the dug pile from the top, or with None all that remain, as they lie."""

    tile: Tile | None


class Steal(_Move, frozen=True):
    victim: Seat
    cell: Cell


class Play(_Move, frozen=True):
    tile: Tile
    on: Seat
    cell: Cell
    turns: int


class Pass(_Move, frozen=True):
    pass


class Discard(_Move, frozen=True):
    tile: Tile
    pile: int


Move = Roll | Bolt | GoMad | Take | Dig | Unearth | PutBack | Steal | Play | Pass | Discard
