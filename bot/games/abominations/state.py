"""The whole truth of a game. Nothing outside the rules reads it."""

from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.games.abominations.creature import Creature
from bot.games.abominations.objectives import Objective
from bot.games.abominations.rules import Face, Rules
from bot.games.abominations.tiles import Feature, Tile
from bot.games.chance import Chance
from bot.games.protocol import Result, Seat
from bot.games.tuples import put


class Phase(StrEnum):
    """The decision that a seat must make."""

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
    roll: Face | None = None  # None on a first turn, and while bolts are placed.
    tiles_due: int = 0
    digging: Digging | None = None


WAITING = Turn(Phase.WAIT)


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
    turns: tuple[Turn, ...]  # By seat. Taking turns, all but one are waiting.
    turn: int = 0  # Turns finished, by all seats together.
    result: Result | None = None
    head_starts: tuple[int, ...] = ()
    objectives: tuple[Objective, ...] = ()  # By seat, at a table that has them.

    @property
    def diggers(self) -> dict[int, Seat]:
        """Who has each pile that is being dug."""
        return {turn.digging.pile: seat for seat, turn in enumerate(self.turns) if turn.digging}

    @property
    def awaited(self) -> tuple[Seat, ...]:
        if self.result:
            return ()
        return tuple([seat for seat, turn in enumerate(self.turns) if turn.phase is not Phase.WAIT])

    def with_turn(self, seat: Seat, **changes: Any) -> "State":
        return replace(self, turns=put(self.turns, seat, replace(self.turns[seat], **changes)))
