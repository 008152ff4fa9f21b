"""`scripts/bench faults`. The exit status is 1 if any promise was broken."""

import asyncio
import json
import logging
from random import Random
from typing import Annotated

import typer
from more_itertools import chunked
from msgspec.structs import asdict

from .audit import Tally
from .bad_day import play_through
from .crowd import random_lineups
from .daily import DailyPlayers
from .game_night import Night
from .sudden_death import Death, kill_again_and_again

TABLES_AT_ONCE = 4
FAILING_SHARE = 0.2
NIGHT = Night("monster", people=5, table_size=2, rounds=3)


def main(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    kills: Annotated[
        int,
        typer.Option(min=0, help="Kills at any moment. Half as many again are aimed at writes and posts."),
    ] = 200,
    games: Annotated[int, typer.Option(min=0, help="Games on a bad day, and as many with races.")] = 20,
    seed: int = 0,
) -> None:
    logging.basicConfig(level=logging.ERROR)
    luck = Random(seed)
    aimed = [Death.MID_WRITE, Death.BEFORE_POST, Death.MID_WRITE, Death.AFTER_POST]
    deaths = [Death.ANY_MOMENT] * kills + aimed * (kills // 8)
    luck.shuffle(deaths)
    in_events = list(Death) * (kills // 16) + [Death.BETWEEN_ROUNDS] * (kills // 16)
    Random(seed).shuffle(in_events)

    def in_batches(failing: float, racing: bool) -> Tally:
        batches = chunked(random_lineups(luck, games), TABLES_AT_ONCE)
        runs = (play_through(batch, luck.getrandbits(32), failing, racing) for batch in batches)
        return sum(map(asyncio.run, runs), Tally())

    parts = {
        "sudden_death": kill_again_and_again(deaths, random_lineups(luck, TABLES_AT_ONCE), seed),
        "game_night": kill_again_and_again(in_events, NIGHT, seed),
        "daily_deal": kill_again_and_again(
            [Death.ANY_MOMENT, Death.MID_WRITE] * (kills // 8), DailyPlayers(3), seed
        ),
        "bad_day": in_batches(FAILING_SHARE, racing=False),
        "races": in_batches(0, racing=True),
    }
    total = sum(parts.values(), Tally())
    if as_json:
        print(json.dumps(asdict(total) | {name: asdict(part) for name, part in parts.items()}))
    else:
        columns = {name.replace("_", " "): asdict(each) for name, each in (parts | {"all": total}).items()}
        print(f"{'':<18}" + "".join(f"{name:>14}" for name in columns))
        for key in asdict(total):
            print(f"{key.replace('_', ' '):<18}" + "".join(f"{each[key]:>14,}" for each in columns.values()))
    raise typer.Exit(1 if total.faults else 0)


if __name__ == "__main__":
    typer.run(main)
