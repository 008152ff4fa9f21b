"""Seeded games of random moves, for the gallery, the benchmark and the tests to draw."""

import random
from collections.abc import Iterator
from typing import Any

from bot.games.protocol import Announce, AnyGame, Beat
from render.protocol import Moment, Sitter

SITTERS = (
    Sitter("Amara"),
    Sitter("Ben"),
    Sitter("Chloé"),
    Sitter("Igor", "normal"),
    Sitter("Grandpa Jo"),
    Sitter("Doctor Brain", "hard"),
)


def beats(game: AnyGame, seats: int, rules: Any, seed: int) -> Iterator[Beat[Any, Any]]:
    chance, step = random.Random(seed), game.setup(seats, rules, seed)
    yield from step.beats
    while awaited := game.awaited(step.state):
        move = chance.choice(game.legal_moves(game.view(step.state, awaited[0])))
        step = game.apply(step.state, awaited[0], move)
        yield from step.beats


def posts(game: AnyGame, seats: int, rules: Any, seed: int) -> list[Moment[Any, Any]]:
    """What each post of a game, or edit of one, is made from."""
    moments, events = [], []
    for beat in beats(game, seats, rules, seed):
        events += [event for event in beat.events if event.reaches(None)]
        if beat.announce is not Announce.NOT_YET:
            moments.append(Moment(game.view(beat.state, None), tuple(events)))
            events = []
    return moments
