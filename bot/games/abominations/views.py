"""What one seat, or an onlooker, may know. A view starts empty, so a new field of the state stays secret."""

from msgspec import Struct

from bot.games.abominations import scoring
from bot.games.abominations.creature import Creature
from bot.games.abominations.ending import awards_to_end, counts_as_complete
from bot.games.abominations.rules import Face, Rules
from bot.games.abominations.state import Digging, Phase, State, Turn
from bot.games.abominations.tiles import Feature, Tile
from bot.games.protocol import Result, Seat


class Pile(Struct, frozen=True, array_like=True):
    """A pile that is being dug has a size but no top."""

    top: Tile | None
    size: int


class SeatTurn(Struct, frozen=True, array_like=True):
    """What everyone can see of one seat's turn."""

    phase: Phase
    roll: Face | None = None
    tiles_due: int = 0
    dug_pile: int | None = None


class View(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """`dug_pile`, `phase`, `roll` and `tiles_due` are the turn of `to_play`.

    In any order, that is the view's own seat until it has played this round, and otherwise the first seat
    that has not. So in either order, a seat may move just when it is `to_play`.
    """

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
    turns: tuple[SeatTurn, ...] = ()  # Only in any order. `turn_of` answers for both.

    def turn_of(self, seat: Seat) -> SeatTurn:
        if self.turns:
            return self.turns[seat]
        if seat == self.to_play:
            return SeatTurn(self.phase, self.roll, self.tiles_due, self.dug_pile)
        return SeatTurn(Phase.WAIT)

    def has_played(self, seat: Seat) -> bool:
        """Whether the seat has finished its turn of this round."""
        return self.turns[seat].phase is Phase.WAIT if self.turns else seat < self.to_play

    @property
    def awaited(self) -> tuple[Seat, ...]:
        seats = () if self.result else range(len(self.creatures))
        return tuple([seat for seat in seats if self.turn_of(seat).phase is not Phase.WAIT])

    @property
    def diggers(self) -> dict[int, Seat]:
        """Who has each pile that is being dug."""
        piles = [self.turn_of(seat).dug_pile for seat in range(len(self.creatures))]
        return {pile: seat for seat, pile in enumerate(piles) if pile is not None}

    @property
    def guarded(self) -> tuple[Seat, ...]:
        """The seats that a waiting bolt keeps safe from theft."""
        seats = enumerate(zip(self.creatures, self.bolts, strict=True))
        return tuple([seat for seat, (creature, bolts) in seats if is_guarded(creature, bolts, self.rules)])

    def is_complete(self, seat: Seat) -> bool:
        return counts_as_complete(self.creatures[seat], self.rules)

    @property
    def is_last_turn(self) -> bool:
        return self.turn + 1 == len(self.creatures) * self.rules.max_turns

    @property
    def round(self) -> int:
        """Which of their own turns the seat to play is on, from 1."""
        return self.turn // len(self.creatures) + 1

    @property
    def awards_needed(self) -> int:
        """How many more Awards must be face up before a complete creature ends the game."""
        return max(0, awards_to_end(len(self.creatures), self.rules) - len(self.awards))

    def standings(self) -> list[scoring.Standing]:
        return scoring.standings(self.creatures, self.awards, self.rules.points, self.rules.least_tiles)

    def totals(self) -> tuple[int, ...]:
        return scoring.totals(self.creatures, self.awards, self.rules.points, self.rules.least_tiles)


def is_guarded(creature: Creature, bolts: int, rules: Rules) -> bool:
    """With bolts that guard, nobody can be robbed while they hold a bolt that they have a tile for."""
    return rules.bolting == "guard" and bolts > 0 and bool(creature.unbolted)


def view_of(state: State, seat: Seat | None) -> View:
    piles = [Pile(pile[-1] if pile else None, len(pile)) for pile in state.piles]
    turn: State | Turn = state
    to_play, seen = state.to_play, []
    if state.aside:
        turns, awaited = state.turns, state.awaited or range(len(state.aside))
        to_play = seat if seat is not None and seat in awaited else awaited[0]
        turn = turns[to_play]
        for each in turns:
            seen.append(
                SeatTurn(each.phase, each.roll, each.tiles_due, each.digging.pile if each.digging else None)
            )
            if each.digging:
                piles[each.digging.pile] = _in_hand(each.digging)
    if digging := turn.digging:
        piles[digging.pile] = _in_hand(digging)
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
        phase=turn.phase,
        roll=turn.roll,
        tiles_due=turn.tiles_due,
        result=state.result,
        turns=tuple(seen),
    )


def _in_hand(digging: Digging) -> Pile:
    return Pile(None, len(digging.rest) + len(digging.put_back))
