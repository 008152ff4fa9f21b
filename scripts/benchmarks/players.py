"""How often each computer player beats the next weaker one, in two-player games under Standard rules."""

import json
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean
from typing import Annotated, NamedTuple

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from bot.players.matches import play
from bot.players.strengths import Strength

Z_95 = 1.96
TARGETS = {
    "monster": {"hard_vs_normal": 0.60, "normal_vs_easy": 0.80},
    "abominations": {"hard_vs_normal": 0.60, "normal_vs_easy": 0.85},
}


class Duel(NamedTuple):
    win: float  # The stronger player's; a shared win is a half.
    turns: int
    cpu_seconds: float


class Figures(NamedTuple):
    wins: float
    interval: tuple[float, float]
    games: int
    cpu_seconds_a_round: float  # A turn of each player.


def duel(key: str, stronger: Strength, weaker: Strength, seed: int) -> Duel:
    """Seats alternate from one seed to the next."""
    game, seat, began = GAMES[key], seed % 2, time.process_time()
    result = play(game, preset_rules(game), [weaker, stronger] if seat else [stronger, weaker], seed).result
    return Duel((seat in result.winners) / len(result.winners), result.turns, time.process_time() - began)


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    spread = Z_95**2 / games
    reach = Z_95 * sqrt(share * (1 - share) / games + spread / (4 * games))
    return (share + spread / 2 - reach) / (1 + spread), (share + spread / 2 + reach) / (1 + spread)


def measure(pool: ProcessPoolExecutor, key: str, pairing: str, games: int) -> Figures:
    stronger, weaker = map(Strength, pairing.split("_vs_"))
    played = pool.map(partial(duel, key, stronger, weaker), range(games))
    duels = list(track(played, f"{key}: {stronger} against {weaker}", games, console=Console(stderr=True)))
    wins = fmean(each.win for each in duels)
    pace = 2 * sum(each.cpu_seconds for each in duels) / sum(each.turns for each in duels)
    return Figures(wins, wilson_interval(wins, games), games, pace)


def main(
    hard_games: Annotated[int, typer.Option(min=1, help="Games of hard against normal.")] = 200,
    normal_games: Annotated[int, typer.Option(min=1, help="Games of normal against easy.")] = 1000,
    processes: Annotated[int | None, typer.Option(min=1, show_default="one a core")] = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    sizes = {"hard_vs_normal": hard_games, "normal_vs_easy": normal_games}
    with ProcessPoolExecutor(processes) as pool:
        figures = {
            key: {pairing: measure(pool, key, pairing, games) for pairing, games in sizes.items()}
            for key in TARGETS
        }
    if as_json:
        print(json.dumps({key: _as_json(pairings) for key, pairings in figures.items()}))
    else:
        _print(figures)


def _as_json(pairings: dict[str, Figures]) -> dict[str, object]:
    details = {pairing: each._asdict() for pairing, each in pairings.items()}
    return {**{pairing: each.wins for pairing, each in pairings.items()}, "details": details}


def _print(figures: dict[str, dict[str, Figures]]) -> None:
    table = Table("Game", "Players", "Games", "Wins", "95% interval", "Target", "CPU a round", box=None)
    for key, pairings in figures.items():
        for pairing, (wins, (low, high), games, pace) in pairings.items():
            shares = f"{wins:.1%}", f"{low:.1%}-{high:.1%}", f"{TARGETS[key][pairing]:.0%}"
            table.add_row(key, pairing.replace("_", " "), str(games), *shares, f"{pace * 1000:.1f} ms")
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
