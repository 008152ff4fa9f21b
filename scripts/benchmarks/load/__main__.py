"""`scripts/bench load`. docs/performance.md gives the method of each figure."""

import json
import os
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.load import bursts, commits, holds, neighbors, scale, small_host, soak

TARGETS = {
    "press_ratio": "at most 1.15",
    "start_ratio": "at most 1.1",
    "rss_mb": "at most 170",
    "small_host_mb": "at most 256",
    "longest_hold_ms": "at most 100",
    "commit_ratio": "at least 1.0",
    "ack_ratio": "at most 2.5",
    "neighbor_ratio": "at most 3",
}


def main(
    tables: Annotated[int, typer.Option(min=200, help="Open tables in the large database.")] = 100_000,
    folder: Annotated[
        Path, typer.Option(exists=True, file_okay=False, help="For the SQLite files: on a real disk.")
    ] = Path(),
    on_postgres: Annotated[
        bool, typer.Option("--postgres", help="Use the server that scripts/postgres starts.")
    ] = False,
    soak_games: Annotated[
        int, typer.Option("--soak", min=0, metavar="GAMES", help="Only watch memory over so many games.")
    ] = 0,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    postgres = os.environ.get("IGOR_TEST_POSTGRES") if on_postgres else None
    if on_postgres and not postgres:
        raise typer.BadParameter("Run it as: scripts/postgres scripts/bench load --postgres")
    parts = {
        "many tables": partial(scale.measure, tables, folder, postgres),
        "bursts": partial(bursts.measure, folder, postgres),
        "neighbors": partial(neighbors.measure, folder, postgres),
        "a small host": partial(small_host.measure, folder, postgres),
        "holds": partial(holds.measure, folder, postgres),
    }
    if postgres:
        parts["two bots"] = partial(scale.measure_two_bots, tables, folder, postgres)
        parts["commits"] = partial(commits.measure_two_hosts, folder, postgres)
    else:
        parts["commits"] = partial(commits.measure, folder)
    if soak_games:
        parts = {"memory": partial(soak.measure, soak_games, folder, postgres)}
    figures: dict[str, float] = {}
    for name, measure in parts.items():
        print(f"Measuring {name}", file=sys.stderr, flush=True)
        figures |= {key: round(value, 3) for key, value in measure().items()}
    if as_json:
        print(json.dumps(figures))
    else:
        for key, value in figures.items():
            print(f"{key:28}{value:10,.2f}  {TARGETS.get(key, '')}".rstrip())


if __name__ == "__main__":
    typer.run(main)
