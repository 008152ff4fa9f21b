"""The whole truth of a game. Nothing outside the rules reads it."""

from enum import StrEnum

from msgspec import Struct

from bot.games.abominations.creature import Creature
from bot.games.abominations.deck import PILES as PILES
from bot.games.abominations.deck import TILES_A_TURN as TILES_A_TURN
from bot.games.abominations.rules import Face, Rules
from bot.games.abominations.tiles import Feature, Tile
from bot.games.chance import Chance
from bot.games.protocol import Result, Seat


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
    ROLL = "roll"  # In any order: the turn is not yet opened, or its Steal has nothing left to take.
    WAIT = "wait"  # The seat owes no decision.


OWED_A_TILE = (Phase.DRAW, Phase.DIG)


class Digging(Struct, frozen=True):
    """A pile in the digger's hands. Both lists run from the top down, and `put_back` will lie on `rest`."""

    pile: int
    rest: tuple[Tile, ...]
    put_back: tuple[Tile, ...] = ()


class Turn(Struct, frozen=True):
    """How far one seat has got with its turn."""

    phase: Phase
    roll: Face | None = None
    tiles_due: int = 0
    digging: Digging | None = None


class State(Struct, frozen=True, kw_only=True):
    """The top of the deck, of the hidden Awards and of each pile is the last item.

    `phase`, `roll`, `tiles_due` and `digging` are the turn of the seat to play. In any order that is whoever
    moved last, and `aside` has the turn of every other seat.
    """

    rules: Rules
    chance: Chance
    deck: tuple[Tile, ...]
    piles: tuple[tuple[Tile, ...], ...]
    hidden_awards: tuple[Feature, ...]
    awards: tuple[Feature, ...]
    creatures: tuple[Creature, ...]
    hands: tuple[tuple[Tile, ...], ...]
    bolts: tuple[int, ...]  # Not yet placed.
    turn: int = 0  # Turns finished, by all seats together.
    phase: Phase = Phase.DRAW
    roll: Face | None = None  # None on a first turn, and while bolts are placed.
    tiles_due: int = TILES_A_TURN
    digging: Digging | None = None
    result: Result | None = None
    aside: tuple[Turn | None, ...] = ()

    @property
    def to_play(self) -> Seat:
        return self.aside.index(None) if self.aside else self.turn % len(self.hands)

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Each seat's turn, in a game that is played in any order."""
        return tuple(
            [turn or Turn(self.phase, self.roll, self.tiles_due, self.digging) for turn in self.aside]
        )

    @property
    def diggers(self) -> dict[int, Seat]:
        """Who has each pile that is being dug in a turn set aside."""
        return {turn.digging.pile: seat for seat, turn in enumerate(self.aside) if turn and turn.digging}

    @property
    def awaited(self) -> tuple[Seat, ...]:
        if self.result:
            return ()
        if not self.aside:
            return (self.to_play,)
        return tuple([seat for seat, turn in enumerate(self.aside) if (turn or self).phase is not Phase.WAIT])
