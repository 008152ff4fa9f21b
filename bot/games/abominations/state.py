"""The whole truth of a game. Nothing outside the rules reads it."""

from enum import StrEnum

from msgspec import Struct

from bot.games.abominations.creature import Creature
from bot.games.abominations.rules import Face, Rules
from bot.games.abominations.tiles import Feature, Tile
from bot.games.chance import Chance
from bot.games.protocol import Result, Seat

PILES = 3
TILES_A_TURN = 2


class Phase(StrEnum):
    """The decision that the seat whose turn it is must make."""

    BOLT = "bolt"
    GO_MAD = "go_mad"
    DRAW = "draw"
    DIG = "dig"
    UNEARTH = "unearth"
    PUT_BACK = "put_back"
    STEAL = "steal"
    PLAY = "play"
    DISCARD = "discard"
    OVER = "over"


class Digging(Struct, frozen=True):
    """A pile in the digger's hands. Both lists run from the top down, and `put_back` will lie on `rest`."""

    pile: int
    rest: tuple[Tile, ...]
    put_back: tuple[Tile, ...] = ()


class State(Struct, frozen=True, kw_only=True):
    """The top of the deck, of the hidden Awards and of each pile is the last item."""

    rules: Rules
    chance: Chance
    deck: tuple[Tile, ...]
    piles: tuple[tuple[Tile, ...], ...]
    hidden_awards: tuple[Feature, ...]
    awards: tuple[Feature, ...]
    creatures: tuple[Creature, ...]
    hands: tuple[tuple[Tile, ...], ...]
    bolts: tuple[int, ...]  # Not yet placed.
    turn: int = 0  # All seats' together, from 0.
    phase: Phase = Phase.DRAW
    roll: Face | None = None  # None on a first turn, and while bolts are placed.
    tiles_due: int = TILES_A_TURN
    digging: Digging | None = None
    result: Result | None = None

    @property
    def to_play(self) -> Seat:
        return self.turn % len(self.hands)
