"""What a turn costs a player, from the transcripts of `igor demo --auto --direct`."""

import asyncio
import io
import json
import shutil
import tempfile
import time
from collections import defaultdict
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median
from typing import Annotated, Any

import typer
from PIL import Image

from bot.cli.demo import NAMES
from bot.cli.simulated import showcase
from bot.cli.simulated.transcript import TRANSCRIPT
from bot.games.registry import GAMES

SEATS = 4
Line = dict[str, Any]


def transcript_of(game: str, seed: int, out: Path) -> list[Line]:
    with redirect_stdout(io.StringIO()):
        asyncio.run(showcase.play(game, NAMES[:SEATS], seed, out, None, is_direct=True))
    lines = [json.loads(line) for line in (out / TRANSCRIPT).read_text("utf-8").splitlines()]
    return [line | {"pictures": [out / name for name in line["pictures"]]} for line in lines]


def figures_of(game: str, games: int, folder: Path) -> dict[str, float]:
    transcript_of(game, games, folder / "warm")  # The sprites are drawn once, and that is no turn's cost.
    visits, pictures, began = defaultdict[tuple[int, int], list[Line]](list), [], time.process_time()
    for seed in range(games):
        for line in transcript_of(game, seed, folder / str(seed)):
            pictures += line["pictures"]
            if line["turn"] is not None:
                visits[seed, line["turn"]].append(line)
    seconds = time.process_time() - began
    panels = [line for lines in visits.values() for line in lines if line["to"] != "channel"]
    return {
        "presses": median(_presses_in(lines) / _turns_in(lines) for lines in visits.values()),
        "visit_presses": median(map(_presses_in, visits.values())),
        "words": median(len(line["text"].split()) for line in panels),
        "kb": median(_bytes_in(lines) / 1000 / _turns_in(lines) for lines in visits.values()),
        "visit_kb": median(_bytes_in(lines) / 1000 for lines in visits.values()),
        "tallest_picture": max(map(_height_in_widths, pictures)),
        "cpu_ms": 1000 * seconds / sum(map(_turns_in, visits.values())),
    }


def _turns_in(visit: list[Line]) -> int:
    """A transcript gives one number to a whole sitting. Each of its turns opens with this question."""
    return max(1, sum("**Take a card.**" in line["text"] for line in visit))


def _presses_in(lines: list[Line]) -> int:
    return sum(line["pressed"] is not None for line in lines)


def _bytes_in(lines: list[Line]) -> int:
    return sum(file.stat().st_size for line in lines for file in line["pictures"])


def _height_in_widths(file: Path) -> float:
    with Image.open(file) as picture:
        return picture.height / picture.width


def heights_of(game: str) -> dict[str, float]:
    from tests.browser.heights import panel_heights

    heights = [panel.px for panel in asyncio.run(panel_heights(game, range(2, 7), rounds=5))]
    return {"median_panel_px": median(heights), "tallest_panel_px": max(heights)}


def main(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    games: Annotated[int, typer.Option(min=1, help="Of each kind.")] = 2,
    heights: Annotated[bool, typer.Option(help="Measure panels too, if Chromium is on the PATH.")] = True,
) -> None:
    figures = {}
    for game in GAMES:
        with tempfile.TemporaryDirectory() as folder:
            figures[game] = figures_of(game, games, Path(folder))
        figures[game] |= heights_of(game) if heights and shutil.which("chromium") else {}
    if as_json:
        print(
            json.dumps(
                {
                    game: {key: round(value, 2) for key, value in each.items()}
                    for game, each in figures.items()
                }
            )
        )
        return
    print(f"{'':<18}{''.join(f'{game:>14}' for game in figures)}")
    for key in next(iter(figures.values())):
        print(f"{key:<18}{''.join(f'{round(each[key], 2):>14g}' for each in figures.values())}")


if __name__ == "__main__":
    typer.run(main)
