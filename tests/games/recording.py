"""A recorded game is JSON lines: how it was set up, then `[seat, move]` for each move, then the result.

To add one to tests/games/recorded/, write `recording(...)` of its moves to a file there.
"""

from typing import Any

import msgspec
from msgspec import Struct

from bot.games.protocol import Result
from bot.games.registry import GAMES
from tests.games.play import house_rules


class Setup(Struct):
    game: str
    seats: int
    seed: int
    rules: dict[str, Any]  # As stored: what is left out has its field's default, whatever Standard is.


def play_through(setup, moves):
    game = GAMES[setup.game]
    state = game.setup(setup.seats, house_rules(game, **setup.rules), setup.seed).state
    for seat, move in moves:
        state = game.apply(state, seat, move).state
    return game.result(state)


def recording(setup, moves):
    return msgspec.json.Encoder().encode_lines([setup, *moves, play_through(setup, moves)])


def read_recording(path):
    first, *lines, last = path.read_bytes().splitlines()
    setup = msgspec.json.decode(first, type=Setup)
    moves = [msgspec.json.decode(line, type=tuple[int, GAMES[setup.game].shapes.move]) for line in lines]
    return setup, moves, msgspec.json.decode(last, type=Result)
