"""Games and hard cases to draw, made by the real rules from a seed."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from bot.games.abominations.creature import Cell, Creature, Placed
from bot.games.abominations.events import AnyEvent
from bot.games.abominations.game import Abominations
from bot.games.abominations.moves import Move, Play
from bot.games.abominations.rules import Rules
from bot.games.abominations.state import State
from bot.games.abominations.tiles import Color, fitting_turns, full_deck
from bot.games.abominations.views import View
from bot.games.protocol import Announce, Step
from render.protocol import Moment

GAME = Abominations()
_DECK = full_deck(len(Color))
_EAST = Cell(1, 0)
_ROOM_TO_GROW = 8


def steps(seats: int, rules: Rules, seed: int) -> Iterator[Step[State, AnyEvent]]:
    """A whole game between players who move at random, but mostly build their own creatures."""
    chance, step = Random(seed), GAME.setup(seats, rules, seed)
    yield step
    while not step.state.result:
        seat = step.state.to_play
        moves: Sequence[Move] = GAME.legal_moves(GAME.view(step.state, seat))
        if isinstance(moves[0], Play) and chance.random() < 0.85:
            moves = [move for move in moves if isinstance(move, Play) and move.on == seat] or moves
        step = GAME.apply(step.state, seat, moves[chance.randrange(len(moves))])
        yield step


def history(seats: int, rules: Rules, seed: int) -> list[Moment[View, AnyEvent]]:
    """What each post of such a game would show."""
    moments: list[Moment[View, AnyEvent]] = []
    events: list[AnyEvent] = []
    for beat in (beat for step in steps(seats, rules, seed) for beat in step.beats):
        events += [event for event in beat.events if event.reaches(None)]
        if beat.announce is not Announce.NOT_YET:
            moments.append(Moment(GAME.view(beat.state, None), events))
            events = []
    return moments


def snake(length: int, way: Cell = _EAST) -> Creature:
    creature, straights = Creature(), cycle(tile for tile in _DECK if tile.ends in ("NS", "EW"))
    for index, tile in zip(range(1, length + 1), straights, strict=False):
        cell = Cell(way.x * index, way.y * index)
        creature = creature.with_tile(Placed(cell, tile, dict(creature.fits(tile))[cell]))
    return creature


def sprawl(tiles: int, seed: int) -> Creature:
    """A thicket of so many tiles, with a bolt on every seventh. Tiles may repeat."""
    chance, creature = Random(seed), Creature()
    while len(creature.tiles) <= tiles:
        cell = min(creature.openings, key=lambda cell: max(map(abs, cell)) + chance.random())
        fitting = [
            (tile, turns) for tile in _DECK for turns in fitting_turns(tile.ends, *creature.openings[cell])
        ]
        if len(creature.openings) < _ROOM_TO_GROW:
            most = max(len(tile.ends) for tile, _ in fitting)
            fitting = [each for each in fitting if len(each[0].ends) >= min(most, 3)]
        creature = creature.with_tile(
            Placed(cell, *chance.choice(fitting), bolted=len(creature.tiles) % 7 == 0)
        )
    return creature
