"""Whether a game at the Today pace fits into a day: four members, the real commands, and virtual time."""

import asyncio
import json
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf
from pathlib import Path
from random import Random
from statistics import median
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
from bot.host.model.codec import LoggedBeat
from bot.host.model.pace import HOUR, MINUTE, TODAY, USUAL_HOURS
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


async def play(game: str, delays: str, seed: int) -> Played:
    with tempfile.TemporaryDirectory() as folder:
        async with Simulation(
            partial(Store.open, Path(folder) / "igor.db"), seed=seed, studio=BlankRenderer
        ) as sim:
            members = [sim.add_member(name) for name in NAMES[:SEATS]]
            await open_table(game, members, pace=TODAY)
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


def play_one(game: str, delays: str, seed: int) -> Played:
    return asyncio.run(play(game, delays, seed))


def wins_of_first_and_last(key: str, seed: int) -> tuple[float, float]:
    """One seat always moves before the others, and one after them. The seed picks them."""
    game, luck = GAMES[key], Random(seed)
    start = game.setup(SEATS, game.for_one_day(preset_rules(game)), seed)
    playout = Playout(game, start.state, start.events)
    first, *_, last = order = luck.sample(range(SEATS), SEATS)
    while awaited := game.awaited(playout.state):
        seat = min(awaited, key=order.index)
        playout.apply(seat, choose(game, *playout.known_to(seat), Strength.NORMAL, luck.getrandbits(32)))
    result = game.result(playout.state)
    assert result is not None
    return (first in result.winners) / len(result.winners), (last in result.winners) / len(result.winners)


def figures_of(game: str, games: int, order_games: int, pool: ProcessPoolExecutor) -> dict[str, float]:
    seeds = {"steady": range(games // 4), "random": range(games), "absent": range(games // 4)}
    steady, random, absent = (list(pool.map(partial(play_one, game, each), seeds[each])) for each in DELAYS)
    wins = list(pool.map(partial(wins_of_first_and_last, game), range(order_games), chunksize=20))
    return {
        "median_hours": median(each.hours for each in steady),
        "in_time": sum(each.is_in_time for each in random) / len(random),
        "in_time_with_one_absent": sum(each.is_in_time for each in absent) / len(absent),
        "stood_in": sum(each.stood_in for each in random) / sum(each.turns for each in random),
        "scored_early": sum(each.is_scored_early for each in random) / len(random),
        "first_wins": sum(first for first, _ in wins) / len(wins),
        "last_wins": sum(last for _, last in wins) / len(wins),
    }


def main(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    games: Annotated[
        int, typer.Option(min=4, help="With random delays; a quarter as many of the others.")
    ] = 80,
    order_games: Annotated[int, typer.Option(min=1, help="For the wins by order of moving.")] = 1000,
) -> None:
    with ProcessPoolExecutor() as pool:
        figures = {game: figures_of(game, games, order_games, pool) for game in GAMES}
    if as_json:
        print(
            json.dumps(
                {
                    game: {key: round(value, 3) for key, value in each.items()}
                    for game, each in figures.items()
                }
            )
        )
        return
    print(f"{'':<26}{''.join(f'{game:>14}' for game in figures)}")
    for key in next(iter(figures.values())):
        style = ">14.2f" if key == "median_hours" else ">14.1%"
        print(f"{key:<26}{''.join(format(each[key], style) for each in figures.values())}")


if __name__ == "__main__":
    typer.run(main)
