"""Guessing a whole state from what one seat has seen and heard."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, islice

from bot.games.abominations.deck import PILES
from bot.games.abominations.events import (
    AnyEvent,
    Buried,
    Dealt,
    Discarded,
    Dug,
    Played,
    Refilled,
    Stole,
    Took,
)
from bot.games.abominations.objectives import Objective, guesses
from bot.games.abominations.rules import awards_of, deck_of
from bot.games.abominations.state import Digging, State, Turn
from bot.games.abominations.tiles import Tile
from bot.games.abominations.views import View
from bot.games.chance import Chance


class Memory:
    """What an attentive player remembers: tiles seen going into hands, and the known top of each pile."""

    def __init__(self, seats: int, heard: Sequence[AnyEvent]) -> None:
        self.held: list[list[Tile]] = [[] for _ in range(seats)]
        self.piles: list[list[Tile]] = [[] for _ in range(PILES)]
        self.exposed: set[Tile] = set()  # Seen face up at some time, so never again in the deck.
        for event in heard:
            self._hear(event)

    def _hear(self, event: AnyEvent) -> None:
        match event:
            case Dealt():
                self.piles = [[tile] for tile in event.buffet]
                self.exposed.update(event.buffet)
            case Took():
                del self.piles[event.pile][-1:]
                self.held[event.seat].append(event.tile)
            case Stole():
                self.held[event.seat].append(event.placed.tile)
            case Played():
                self._let_go(event.seat, event.placed.tile)
            case Discarded() | Refilled():
                if isinstance(event, Discarded):
                    self._let_go(event.seat, event.tile)
                self.piles[event.pile].append(event.tile)
                self.exposed.add(event.tile)
            case Dug():
                self.piles[event.pile] = []
            case Buried():
                self.piles[event.pile] = list(event.tiles)

    def _let_go(self, seat: int, tile: Tile) -> None:
        if tile in self.held[seat]:
            self.held[seat].remove(tile)


def imagine(view: View, heard: Sequence[AnyEvent], seed: int) -> State:
    memory = Memory(len(view.creatures), heard)
    held = [list(view.hand) if seat == view.seat else tiles for seat, tiles in enumerate(memory.held)]
    tops = [
        tiles or [pile.top] if pile.top else [] for tiles, pile in zip(memory.piles, view.piles, strict=True)
    ]
    in_a_dig = view.digging.rest + view.digging.put_back if view.digging else ()
    on_creatures = (placed.tile for creature in view.creatures for placed in creature.tiles)
    known = Counter(chain(*held, *tops, in_a_dig, on_creatures))
    box = deck_of(view.rules)
    unseen, chance = Chance(seed).shuffle(_split(box, known)[1])
    hidden_awards, chance = chance.shuffle(
        [award for award in awards_of(view.rules) if award not in view.awards]
    )
    objectives, chance = _objectives(view, chance)
    # Tiles once face up are dealt first, to piles and hands. The box comes last, for a game
    # dealt from another release's deck, which may hold more tiles than this one knows of.
    tiles = chain(*_split(unseen, dict.fromkeys(memory.exposed.difference(known), 1)), box)

    diggers = view.diggers
    digs = {
        seat: view.digging
        if seat == view.seat
        else Digging(pile, tuple(islice(tiles, view.piles[pile].size)))
        for pile, seat in diggers.items()
    }
    piles = [
        () if index in diggers else (*islice(tiles, pile.size - len(top)), *top)
        for index, (pile, top) in enumerate(zip(view.piles, tops, strict=True))
    ]
    hands = [(*own, *islice(tiles, size - len(own))) for own, size in zip(held, view.hand_sizes, strict=True)]
    return State(
        rules=view.rules,
        chance=chance,
        deck=tuple(islice(tiles, view.deck_size)),
        piles=tuple(piles),
        hidden_awards=hidden_awards,
        awards=view.awards,
        creatures=view.creatures,
        hands=tuple(hands),
        bolts=view.bolts,
        turn=view.turn,
        turns=tuple(
            [
                Turn(turn.phase, turn.roll, turn.tiles_due, digs.get(seat))
                for seat, turn in enumerate(view.turns)
            ]
        ),
        result=view.result,
        head_starts=view.head_starts,
        objectives=objectives,
    )


def _objectives(view: View, chance: Chance) -> tuple[tuple[Objective, ...], Chance]:
    unseen, dealt = list(view.unseen_objectives), []
    for objective, creature in zip(view.objectives, view.creatures, strict=False):
        if objective is None:
            guess, chance = chance.choose(guesses(unseen, creature.features))
            unseen.remove(guess)
        dealt.append(objective or guess)
    return tuple(dealt), chance


def _split(tiles: Sequence[Tile], counts: Mapping[Tile, int]) -> tuple[list[Tile], list[Tile]]:
    """So many copies of each tile, and all the other tiles."""
    wanted, found, others = dict(counts), [], []
    for tile in tiles:
        if wanted.get(tile):
            wanted[tile] -= 1
            found.append(tile)
        else:
            others.append(tile)
    return found, others
