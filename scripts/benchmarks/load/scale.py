"""What 100,000 open tables cost: a press, a launch and memory."""

import asyncio
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, takewhile
from pathlib import Path
from statistics import median
from typing import TypeVar

from benchmarks.load.bots import remote_bot
from benchmarks.load.crowd import Crowd, games_to_copy
from benchmarks.load.databases import empty_database
from bot.store.backends import Database

T = TypeVar("T")

LAUNCHES = 8


def measure(size: int, folder: Path, postgres: str | None) -> dict[str, float]:
    """Every bot is in the same servers, with the same channels. Only the databases differ."""
    games = asyncio.run(games_to_copy())
    with (
        empty_database(folder, postgres) as many,
        empty_database(folder, postgres) as few,
        empty_database(folder, postgres) as none,
    ):
        asyncio.run(Crowd(many, size).fill(games))
        asyncio.run(Crowd(few, size).fill(games, only_played=True))
        return _launches(many, none, size) | _presses_and_memory(many, few, size)


def measure_two_bots(size: int, folder: Path, postgres: str) -> dict[str, float]:
    """Two processes, one a shard, press as fast as they can on one database."""
    games = asyncio.run(games_to_copy())
    with empty_database(folder, postgres) as database:
        asyncio.run(Crowd(database, size, shard_count=2).fill(games))
        with (
            remote_bot(database, size, shard_count=2, shard_ids=[0]) as first,
            remote_bot(database, size, shard_count=2, shard_ids=[1]) as second,
        ):
            first.begin("press_all")
            runs = [second.do("press_all"), first.answer()]
    presses = [seconds for each, _ in runs for seconds in each]
    return {
        "two_bots_press_ms": 1000 * median(presses),
        "two_bots_presses_a_second": len(presses) / max(seconds for _, seconds in runs),
    }


def _in_either_order(one: Callable[[], T], other: Callable[[], T]) -> Iterator[tuple[T, T]]:
    """Pairs of results. They take turns to go first, since whichever follows finds the machine warm."""
    while True:
        yield one(), other()
        earlier = other()
        yield one(), earlier


def _launches(many: Database, none: Database, size: int) -> dict[str, float]:
    def launch(database: Database) -> list[float]:
        command = [sys.executable, "-m", "benchmarks.load.launch", str(database), str(size)]
        return list(map(float, subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.split()))

    # The first launch on a database registers the commands, and is left out.
    _, *pairs = islice(_in_either_order(partial(launch, many), partial(launch, none)), LAUNCHES + 1)
    ready, ready_with_none = (median(pair[side][0] for pair in pairs) for side in (0, 1))
    return {
        "start_ratio": ready / ready_with_none,
        "start_seconds": ready,
        "checked_seconds": median(pair[0][1] for pair in pairs),
    }


def _presses_and_memory(many: Database, few: Database, size: int) -> dict[str, float]:
    with remote_bot(many, size) as large, remote_bot(few, size) as small:
        presses = _in_either_order(partial(large.do, "press"), partial(small.do, "press"))
        pairs = list(takewhile(lambda pair: pair != (None, None), presses))
        resting, peak = large.do("warm_memory")
        among_many, among_few = (median(side) for side in zip(*pairs, strict=True))
        return {
            "press_ratio": among_many / among_few,
            "press_ms": 1000 * among_many,
            "rss_mb": resting,
            "peak_rss_mb": peak,
        }
