"""Random games through the game protocol, beside OpenSpiel's `python_block_dominoes`.

Every side plays whole two-player games, dealing included, and counts only the moves that players make.
The sides take turns in short slices of CPU time, so that a busy machine slows them all alike.
"""

import json
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from importlib import import_module
from random import Random
from typing import Annotated, Any

import typer

from bot.games.house_rules import preset_rules
from bot.games.protocol import FEWEST_SEATS, MOST_SEATS, AnyGame
from bot.games.registry import GAMES

BASELINE = "python_block_dominoes"
TARGETS = {"monster": 2, "abominations": 1}
SLICE_SECONDS = 0.05

PlayOne = Callable[[Random], int]  # Plays a game, and says how many moves its players made.


def play_ours(game: AnyGame, seats: int, rules: Any, random: Random) -> int:
    state, moves = game.setup(seats, rules, random.getrandbits(64)).state, 0
    while game.result(state) is None:
        seat = game.awaited(state)[0]
        move = random.choice(game.legal_moves(game.view(state, seat)))
        state = game.apply(state, seat, move).state
        moves += 1
    return moves


def play_dominoes(game: Any, random: Random) -> int:
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            # Every tile is equally likely, so the deal is spared a weighted choice.
            state.apply_action(random.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(random.choice(state.legal_actions()))
            moves += 1
    state.returns()
    return moves


def load_dominoes() -> Any:
    import_module("open_spiel.python.games.block_dominoes")
    return import_module("pyspiel").load_game(BASELINE)


def moves_a_second(sides: dict[str, PlayOne], seconds_each: float) -> dict[str, float]:
    random = Random(0)
    moves: Counter[str] = Counter()
    spent = dict.fromkeys(sides, 0.0)
    while min(spent.values()) < seconds_each:
        for name, play in sides.items():
            start = time.process_time()
            while (elapsed := time.process_time() - start) < SLICE_SECONDS:
                moves[name] += play(random)
            spent[name] += elapsed
    return {name: moves[name] / spent[name] for name in sides}


def main(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    seconds: Annotated[float, typer.Option(min=SLICE_SECONDS, help="CPU time for each side.")] = 5,
    seats: Annotated[
        int, typer.Option(min=FEWEST_SEATS, max=MOST_SEATS, help="Players in Igor's games.")
    ] = FEWEST_SEATS,
) -> None:
    sides: dict[str, PlayOne] = {BASELINE: partial(play_dominoes, load_dominoes())}
    sides |= {key: partial(play_ours, game, seats, preset_rules(game)) for key, game in GAMES.items()}
    rates = moves_a_second(sides, seconds)
    ratios = {key: rates[key] / rates[BASELINE] for key in GAMES}
    if as_json:
        figures = {f"{key}_ratio": round(ratio, 2) for key, ratio in ratios.items()}
        print(json.dumps({**figures, "moves_a_second": {name: round(rate) for name, rate in rates.items()}}))
        return
    for name, rate in rates.items():
        against = (
            f"  {ratios[name]:.2f} times the baseline (target {TARGETS[name]})" if name in TARGETS else ""
        )
        print(f"{name:<22}{rate:>8,.0f} moves a second{against}")


if __name__ == "__main__":
    typer.run(main)
