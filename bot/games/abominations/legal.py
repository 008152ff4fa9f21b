"""The moves open to a seat, worked out from what it can see."""

import sys
from collections.abc import Iterator, Sequence
from math import comb
from typing import overload

from more_itertools import nth_combination

from bot.games.abominations.creature import Cell, Creature
from bot.games.abominations.deck import PILES
from bot.games.abominations.moves import (
    Bolt,
    Dig,
    Discard,
    GoMad,
    Move,
    Pass,
    Play,
    PutBack,
    Roll,
    Steal,
    Take,
    Unearth,
)
from bot.games.abominations.rules import Face, Rules
from bot.games.abominations.state import Phase
from bot.games.abominations.tiles import Tile
from bot.games.abominations.views import View, is_guarded
from bot.games.protocol import Seat


def legal_moves(view: View) -> Sequence[Move]:
    seat = view.to_play
    if view.seat != seat:
        return []
    match view.phase:
        case Phase.DRAW:
            return [Take(None), *[Take(index) for index, pile in enumerate(view.piles) if pile.top]]
        case Phase.PLAY:
            moves = plays(view.hand, view.creatures, seat, view.rules)
            return moves if moves and view.rules.must_play else [*moves, Pass()]
        case Phase.DISCARD:
            piles = discard_piles(view)
            return [Discard(tile, pile) for tile in dict.fromkeys(view.hand) for pile in piles]
        case Phase.STEAL:
            return list(thefts(view.creatures, seat, view.rules, view.bolts))
        case Phase.GO_MAD:
            return [GoMad(face) for face in mad_choices(view.creatures, seat, view.rules, view.bolts)]
        case Phase.BOLT:
            return BoltChoices(view.creatures[seat].unbolted, view.bolts[seat])
        case Phase.DIG:
            return [Dig(index) for index, pile in enumerate(view.piles) if pile.top]
        case Phase.UNEARTH if view.digging:
            return [Unearth(tile) for tile in dict.fromkeys(view.digging.rest)]
        case Phase.PUT_BACK if view.digging:
            return [PutBack(None), *[PutBack(tile) for tile in dict.fromkeys(view.digging.rest)]]
        case Phase.ROLL:
            return [Roll()]
    return []


def discard_piles(view: View) -> Sequence[int]:
    """A pile being dug is out of reach, unless all are: diggers must hold nobody up."""
    dug = view.diggers
    return [pile for pile in range(PILES) if pile not in dug] or range(PILES)


def has_bolts_to_choose(creature: Creature, bolts: int) -> bool:
    """A bolt for every tile leaves nothing to choose."""
    return 0 < bolts < len(creature.unbolted)


def hosts(seats: int, seat: Seat, rules: Rules) -> Sequence[Seat]:
    """The seats whose creatures `seat` may play on, its own first."""
    return [seat] if rules.play_on == "own" else [*range(seat, seats), *range(seat)]


def plays(hand: Sequence[Tile], creatures: Sequence[Creature], seat: Seat, rules: Rules) -> list[Play]:
    tiles = dict.fromkeys(hand)
    return [
        Play(tile, on, cell, turns)
        for on in hosts(len(creatures), seat, rules)
        for tile in tiles
        for cell, turns in creatures[on].fits(tile)
    ]


def can_be_stolen(creature: Creature, cell: Cell, rules: Rules) -> bool:
    if rules.steal == "off" or cell not in creature.unbolted:
        return False
    return rules.steal == "any" or not creature.severed_by_losing(cell)


def thefts(creatures: Sequence[Creature], thief: Seat, rules: Rules, bolts: Sequence[int]) -> Iterator[Steal]:
    """`bolts` are those that each seat has yet to place."""
    for victim, creature in enumerate(creatures):
        if victim != thief and not is_guarded(creature, bolts[victim], rules):
            yield from (
                Steal(victim, cell) for cell in creature.unbolted if can_be_stolen(creature, cell, rules)
            )


def can_steal(creatures: Sequence[Creature], thief: Seat, rules: Rules, bolts: Sequence[int]) -> bool:
    return next(thefts(creatures, thief, rules, bolts), None) is not None


def mad_choices(
    creatures: Sequence[Creature], seat: Seat, rules: Rules, bolts: Sequence[int]
) -> tuple[Face, ...]:
    faces = (Face.DRAW, Face.DIG, Face.AWARD)
    return (*faces, Face.STEAL) if can_steal(creatures, seat, rules, bolts) else faces


class BoltChoices(Sequence[Bolt]):
    """Every way to put `count` bolts on `cells`. There can be billions, so each is made on demand."""

    def __init__(self, cells: tuple[Cell, ...], count: int) -> None:
        self.cells, self.bolts = cells, count

    def __len__(self) -> int:
        return min(comb(len(self.cells), self.bolts), sys.maxsize)

    @overload
    def __getitem__(self, index: int) -> Bolt: ...
    @overload
    def __getitem__(self, index: slice) -> list[Bolt]: ...
    def __getitem__(self, index: int | slice) -> Bolt | list[Bolt]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return Bolt(nth_combination(self.cells, self.bolts, index))

    def __contains__(self, move: object) -> bool:
        return (
            isinstance(move, Bolt) and len(move.cells) == len(set(move.cells) & set(self.cells)) == self.bolts
        )
