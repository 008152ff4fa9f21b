"""What one seat, or an onlooker, may know. A view starts empty, so a new field of the state stays secret."""

from msgspec import Struct

from bot.games.abominations import scoring
from bot.games.abominations.creature import Creature
from bot.games.abominations.rules import Face, Rules
from bot.games.abominations.state import Digging, Phase, State
from bot.games.abominations.tiles import Feature, Tile
from bot.games.protocol import Result, Seat


class Pile(Struct, frozen=True, array_like=True):
    """A pile that is being dug has a size but no top."""

    top: Tile | None
    size: int


class View(Struct, frozen=True, kw_only=True):
    rules: Rules
    seat: Seat | None
    hand: tuple[Tile, ...]  # Empty for an onlooker. Tiles just taken come last.
    digging: Digging | None  # For the digger alone.
    dug_pile: int | None
    creatures: tuple[Creature, ...]
    bolts: tuple[int, ...]
    awards: tuple[Feature, ...]
    piles: tuple[Pile, ...]
    deck_size: int
    hand_sizes: tuple[int, ...]
    turn: int
    to_play: Seat
    phase: Phase
    roll: Face | None
    tiles_due: int
    result: Result | None

    @property
    def round(self) -> int:
        """Which of their own turns the seat to play is on, from 1."""
        return self.turn // len(self.creatures) + 1

    @property
    def awards_needed(self) -> int:
        """How many more Awards must be face up before a complete creature ends the game."""
        return max(0, len(self.creatures) + 1 - len(self.awards))

    def standings(self) -> list[scoring.Standing]:
        return scoring.standings(self.creatures, self.awards, self.rules.points)

    def totals(self) -> tuple[int, ...]:
        return scoring.totals(self.creatures, self.awards, self.rules.points)


def view_of(state: State, seat: Seat | None) -> View:
    piles = [Pile(pile[-1] if pile else None, len(pile)) for pile in state.piles]
    digging, to_play = state.digging, state.to_play
    if digging:
        piles[digging.pile] = Pile(None, len(digging.rest) + len(digging.put_back))
    return View(
        rules=state.rules,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        digging=digging if seat == to_play else None,
        dug_pile=digging.pile if digging else None,
        creatures=state.creatures,
        bolts=state.bolts,
        awards=state.awards,
        piles=tuple(piles),
        deck_size=len(state.deck),
        hand_sizes=tuple(map(len, state.hands)),
        turn=state.turn,
        to_play=to_play,
        phase=state.phase,
        roll=state.roll,
        tiles_due=state.tiles_due,
        result=state.result,
    )
