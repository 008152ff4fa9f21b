"""Whether a game fits into a day, with nothing chosen and at the Today pace, in virtual time."""

import asyncio
import json
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import inf
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Annotated, NamedTuple

import msgspec
import typer

from bot.cli.demo import NAMES
from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.direct import DirectPilot
from bot.cli.simulated.simulation import BlankRenderer, Simulation
from bot.cli.simulated.visits import Visits
from bot.games.house_rules import preset_rules
from bot.games.protocol import Announce, Seat
from bot.games.registry import GAMES
from bot.host.durations import HOUR, MINUTE
from bot.host.house_rules.pace import TODAY, USUAL_HOURS
from bot.host.tables.model.log import LoggedBeat
from bot.players.choose import choose
from bot.players.playout import Playout
from bot.players.strengths import Strength
from bot.store.store import Store

SEATS, DELAY = 4, 45 * MINUTE
DELAYS: dict[str, Callable[[Random, Seat, Seat], float]] = {
    "steady": lambda luck, seat, absent: DELAY,
    "random": lambda luck, seat, absent: luck.expovariate(1 / DELAY),
    "absent": lambda luck, seat, absent: inf if seat == absent else luck.expovariate(1 / DELAY),
}


class Played(NamedTuple):
    hours: float
    is_in_time: bool
    is_scored_early: bool
    turns: int
    stood_in: int


async def play(game: str, delays: str, seed: int, pace: str | None = TODAY) -> Played:
    with tempfile.TemporaryDirectory() as folder:
        async with Simulation(
            partial(Store.open, Path(folder) / "igor.db"), seed=seed, renderer=BlankRenderer
        ) as sim:
            members = [sim.add_member(name) for name in NAMES[:SEATS]]
            await open_table(game, members, **({"pace": pace} if pace else {}))
            delay = partial(DELAYS[delays], Random(seed), absent=seed % SEATS)
            visits = Visits(sim, members, DirectPilot(sim, seed), delay)
            table = await visits.play_out()
            log = await sim.host.store.tables.log(table.id)
    firsts = [msgspec.json.decode(row.views, type=list[LoggedBeat])[0] for row in log if row.seat is not None]
    turns, hours = (
        sum(beat.announce is not Announce.NOT_YET for beat in firsts),
        (log[-1].made_at - log[0].made_at) / HOUR,
    )
    is_early = table.result is not None and table.result.ending == "time"
    return Played(
        hours, table.result is not None and hours <= USUAL_HOURS, is_early, turns, turns - visits.turns_taken
    )


def play_one(game: str, delays: str, pace: str | None, seed: int) -> Played:
    return asyncio.run(play(game, delays, seed, pace))


def wins_of_first_and_last(key: str, seed: int) -> tuple[float, float]:
    """One seat always moves before the others, and one after them. The seed picks them."""
    game, luck = GAMES[key], Random(seed)
    start = game.setup(SEATS, game.settled(preset_rules(game), is_in_turn=False), seed)
    playout = Playout(game, start.state, start.events)
    first, *_, last = order = luck.sample(range(SEATS), SEATS)
    while awaited := game.awaited(playout.state):
        seat = min(awaited, key=order.index)
        playout.apply(seat, choose(game, *playout.known_to(seat), Strength.NORMAL, luck.getrandbits(32)))
    result = game.result(playout.state)
    assert result is not None
    return (first in result.winners) / len(result.winners), (last in result.winners) / len(result.winners)


def sizes_of(games: int, order_games: int) -> dict[str, int]:
    """How many games stand behind each figure."""
    fewer = max(1, games // 5)
    return {
        "median_hours_by_default": fewer,
        "median_hours": fewer,
        "in_time": games,
        "in_time_with_one_absent": fewer,
        "stood_in": games,
        "scored_early": games,
        "first_wins": order_games,
        "last_wins": order_games,
    }


def figures_of(game: str, sizes: dict[str, int], pool: Executor) -> dict[str, float]:
    def games(delays: str, figure: str, pace: str | None = TODAY) -> Iterator[Played]:
        return pool.map(partial(play_one, game, delays, pace), range(sizes[figure]))

    under_way = (
        games("steady", "median_hours_by_default", pace=None),
        games("steady", "median_hours"),
        games("random", "in_time"),
        games("absent", "in_time_with_one_absent"),
    )
    wins = list(pool.map(partial(wins_of_first_and_last, game), range(sizes["first_wins"]), chunksize=20))
    by_default, steady, random, absent = map(list, under_way)
    return {
        "median_hours_by_default": median(each.hours for each in by_default),
        "median_hours": median(each.hours for each in steady),
        "in_time": mean(each.is_in_time for each in random),
        "in_time_with_one_absent": mean(each.is_in_time for each in absent),
        "stood_in": sum(each.stood_in for each in random) / sum(each.turns for each in random),
        "scored_early": mean(each.is_scored_early for each in random),
        "first_wins": mean(first for first, _ in wins),
        "last_wins": mean(last for _, last in wins),
    }


def main(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    games: Annotated[
        int, typer.Option(min=1, help="With random delays; a fifth as many of the others.")
    ] = 80,
    order_games: Annotated[int, typer.Option(min=1, help="For the wins by order of moving.")] = 1000,
) -> None:
    sizes = sizes_of(games, order_games)
    with ProcessPoolExecutor() as pool:
        figures = {game: figures_of(game, sizes, pool) for game in GAMES}
    if as_json:
        rounded = {game: {key: round(each[key], 3) for key in sizes} for game, each in figures.items()}
        print(json.dumps(rounded | {"games": sizes}))
        return
    print(f"{'':<26}{''.join(f'{game:>14}' for game in figures)}{'games of each':>16}")
    for key, size in sizes.items():
        style = ">14.2f" if "hours" in key else ">14.1%"
        print(f"{key:<26}{''.join(format(each[key], style) for each in figures.values())}{size:>16}")


if __name__ == "__main__":
    typer.run(main)
