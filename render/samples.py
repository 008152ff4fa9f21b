"""Seeded games of random moves, and made-up trials, for the gallery, the benchmark and the tests to draw."""

import random
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from bot.games.protocol import Announce, AnyGame, Beat
from render.protocol import Moment, Sitter
from render.trial import Series

SITTERS = (
    Sitter("Amara"),
    Sitter("Ben"),
    Sitter("Chloé"),
    Sitter("Igor", "normal"),
    Sitter("Grandpa Jo"),
    Sitter("Doctor Brain", "hard"),
)

TEAMMATES = tuple(
    replace(each, team=seat % 2, head_start=5 * (seat == 1)) for seat, each in enumerate(SITTERS)
)

TRIALS = {
    "usual": [
        Series("Standard", 300, 5.2, {"Usual ending": 0.7, "Sudden ending": 0.3}, [0.27, 0.22, 0.26, 0.25])
    ],
    "six": [
        Series("These rules", 300, 9.9, {"Usual ending": 0.44, "Sudden ending": 0.56}, [0.2] * 4 + [0.1] * 2),
        Series("Standard", 300, 4.8, {"Usual ending": 0.45, "Sudden ending": 0.55}, [0.2] * 4 + [0.1] * 2),
    ],
    "many-endings": [
        Series(name, 300, 8, {f"Ending {number}": 1 / 6 for number in range(1, 7)}, [1 / 6] * 6)
        for name in ("These rules", "Standard")
    ],
    "lopsided": [
        Series(
            "These rules",
            1,
            60,
            {"Usual ending": 0, "Sudden ending": 0, "Rare ending": 1},
            [1, 0, 0, 0, 0, 0],
        ),
        Series(
            "Standard", 1, 7, {"Usual ending": 1, "Sudden ending": 0, "Rare ending": 0}, [1, 0, 0, 0, 0, 0]
        ),
    ],
}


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
