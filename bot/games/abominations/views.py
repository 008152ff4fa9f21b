"""What one seat, or an onlooker, may know. A view starts empty, so a new field of the state stays secret."""

from msgspec import Struct

from bot.games.abominations import scoring
from bot.games.abominations.creature import Creature
from bot.games.abominations.ending import awards_to_end, counts_as_complete
from bot.games.abominations.objectives import Known, Objective, with_objectives
from bot.games.abominations.rules import Face, Rules, objectives_of
from bot.games.abominations.state import Digging, Phase, State
from bot.games.abominations.tiles import Feature, Tile
from bot.games.protocol import Result, Seat
from bot.games.sides import by_side, with_head_starts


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
    """A seat may move just when it is `to_play`.

    In any order, that is the view's own seat until it has played this round, and otherwise the first seat
    that has not.
    """

    rules: Rules
    seat: Seat | None
    hand: tuple[Tile, ...]  # Empty for an onlooker. Tiles just taken come last.
    digging: Digging | None  # For the digger alone.
    creatures: tuple[Creature, ...]
    bolts: tuple[int, ...]
    awards: tuple[Feature, ...]
    piles: tuple[Pile, ...]
    deck_size: int
    hand_sizes: tuple[int, ...]
    turn: int
    to_play: Seat
    turns: tuple[SeatTurn, ...]
    result: Result | None
    head_starts: tuple[int, ...] = ()
    objectives: Known = ()  # The seat's own, and once the game is over everyone's.

    @property
    def phase(self) -> Phase:
        """This, `roll` and `tiles_due` are of the seat to play."""
        return self.turns[self.to_play].phase

    @property
    def roll(self) -> Face | None:
        return self.turns[self.to_play].roll

    @property
    def tiles_due(self) -> int:
        return self.turns[self.to_play].tiles_due

    @property
    def awaited(self) -> tuple[Seat, ...]:
        turns = () if self.result else self.turns
        return tuple([seat for seat, turn in enumerate(turns) if turn.phase is not Phase.WAIT])

    @property
    def diggers(self) -> dict[int, Seat]:
        """Who has each pile that is being dug."""
        return {turn.dug_pile: seat for seat, turn in enumerate(self.turns) if turn.dug_pile is not None}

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

    def objective_of(self, seat: Seat | None) -> Objective | None:
        return self.objectives[seat] if self.objectives and seat is not None else None

    @property
    def unseen_objectives(self) -> tuple[Objective, ...]:
        """Those that a seat whose objective is secret may have."""
        seen = [each.name for each in self.objectives if each]
        return tuple([each for each in objectives_of(self.rules) if each.name not in seen])

    def standings(self) -> list[scoring.Standing]:
        return scoring.standings(self.creatures, self.awards, self.rules.points, self.rules.least_tiles)

    def totals(self) -> tuple[int, ...]:
        """An objective counts only in a view that shows it."""
        scores = scoring.totals(self.creatures, self.awards, self.rules.points, self.rules.least_tiles)
        return with_objectives(with_head_starts(scores, self.head_starts), self.creatures, self.objectives)

    def side_totals(self) -> list[int]:
        """For each seat, the total that counts for it: in teams, its side's."""
        return by_side(self.totals(), self.rules.teams)


def is_guarded(creature: Creature, bolts: int, rules: Rules) -> bool:
    """With bolts that guard, nobody can be robbed while they hold a bolt that they have a tile for."""
    return rules.bolting == "guard" and bolts > 0 and bool(creature.unbolted)


def view_of(state: State, seat: Seat | None) -> View:
    piles = [Pile(pile[-1] if pile else None, len(pile)) for pile in state.piles]
    seen = []
    for turn in state.turns:
        if digging := turn.digging:
            piles[digging.pile] = Pile(None, len(digging.rest) + len(digging.put_back))
        seen.append(SeatTurn(turn.phase, turn.roll, turn.tiles_due, digging.pile if digging else None))
    to_play = _to_play(state, seat)
    return View(
        rules=state.rules,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        digging=None if seat is None else state.turns[seat].digging,
        creatures=state.creatures,
        bolts=state.bolts,
        awards=state.awards,
        piles=tuple(piles),
        deck_size=len(state.deck),
        hand_sizes=tuple(map(len, state.hands)),
        turn=state.turn,
        to_play=to_play,
        turns=tuple(seen),
        result=state.result,
        head_starts=state.head_starts,
        objectives=tuple(
            [each if state.result or owner == seat else None for owner, each in enumerate(state.objectives)]
        ),
    )


def _to_play(state: State, seat: Seat | None) -> Seat:
    if not state.rules.is_in_any_order:
        return state.turn % len(state.turns)
    awaited = state.awaited or range(len(state.turns))
    return seat if seat is not None and seat in awaited else awaited[0]
