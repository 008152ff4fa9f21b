"""What happens, and who hears of it."""

from bot.games.abominations.creature import Cell, Placed
from bot.games.abominations.rules import Face
from bot.games.abominations.tiles import Feature, Tile
from bot.games.protocol import Event, Result, Seat


class Dealt(Event, frozen=True):
    """The tiles that start the Buffet."""

    buffet: tuple[Tile, ...]


class Bolted(Event, frozen=True):
    seat: Seat
    cells: tuple[Cell, ...]


class Rolled(Event, frozen=True):
    seat: Seat
    face: Face


class WentMad(Event, frozen=True):
    seat: Seat
    face: Face


class AwardTurned(Event, frozen=True):
    seat: Seat
    award: Feature


class Drew(Event, frozen=True):
    """From the deck. Only the seat hears which tile, in `Got`."""

    seat: Seat


class Got(Event, frozen=True):
    tile: Tile


class Took(Event, frozen=True):
    """From the top of a pile."""

    seat: Seat
    pile: int
    tile: Tile


class Refilled(Event, frozen=True):
    pile: int
    tile: Tile


class Dug(Event, frozen=True):
    """A Dig is over. Only the seat hears how it left the pile, in `Buried`."""

    seat: Seat
    pile: int


class Buried(Event, frozen=True):
    pile: int
    tiles: tuple[Tile, ...]


class Stole(Event, frozen=True):
    seat: Seat
    victim: Seat
    placed: Placed
    severed: int
    bolts: int

    def befalls(self, seat: Seat) -> bool:
        return seat == self.victim


class Played(Event, frozen=True):
    """`rejoined` counts severed tiles that are part of the body again."""

    seat: Seat
    on: Seat
    placed: Placed
    rejoined: int
    completed: bool

    def befalls(self, seat: Seat) -> bool:
        return seat == self.on != self.seat


class Passed(Event, frozen=True):
    seat: Seat


class Discarded(Event, frozen=True):
    seat: Seat
    pile: int
    tile: Tile


class Ended(Event, frozen=True):
    result: Result


AnyEvent = (
    Dealt
    | Bolted
    | Rolled
    | WentMad
    | AwardTurned
    | Drew
    | Got
    | Took
    | Refilled
    | Dug
    | Buried
    | Stole
    | Played
    | Passed
    | Discarded
    | Ended
)
