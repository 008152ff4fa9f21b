"""What translatable messages cost a press: the same games in plain strings, in English and in German."""

import asyncio
import json
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from statistics import median
from typing import Annotated, Any
from unittest.mock import patch

import typer

from bot.cli.demo import NAMES
from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.direct import DirectPilot
from bot.cli.simulated.simulation import BlankRenderer, Simulation
from bot.games.registry import GAMES
from bot.store.store import Store
from bot.wording.text import Message, Text

SEATS = 4
LOCALES = {"plain": "en-US", "english": "en-US", "german": "de"}


@contextmanager
def plain_strings() -> Iterator[None]:
    """Each message is only formatted, as if there were no other language."""

    def formatted(cls: type, make: Any, parts: Any = (), arguments: Any = None) -> str:
        if not isinstance(make, Message):
            return str.__str__(make(*parts))
        english = make.plural if make.plural and arguments["count"] != 1 else make.english
        return english.format_map(arguments)

    with patch.object(Text, "__new__", formatted):
        yield


async def seconds_of_games(locale: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        async with Simulation(partial(Store.open, Path(folder) / "igor.db"), renderer=BlankRenderer) as sim:
            sim.locale, began = locale, time.process_time()
            for game in GAMES:
                channel = sim.guild.create_text_channel(game)
                await open_table(game, members := [sim.add_member(name, channel) for name in NAMES[:SEATS]])
                await DirectPilot(sim).play_out(members)
            return time.process_time() - began


def one_round(names: list[str]) -> dict[str, float]:
    seconds = {}
    for name in names:
        with plain_strings() if name == "plain" else nullcontext():
            seconds[name] = asyncio.run(seconds_of_games(LOCALES[name]))
    return seconds


def main(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    rounds: Annotated[int, typer.Option(min=1)] = 9,
) -> None:
    names = list(LOCALES)
    # The order rotates, and the first round, which loads the catalogs, is left out.
    _, *timed = (one_round(names[turn % 3 :] + names[: turn % 3]) for turn in range(rounds + 1))
    figures = {
        f"{name}_ratio": round(median(each[name] / each["plain"] for each in timed), 3) for name in names[1:]
    }
    print(json.dumps(figures) if as_json else "\n".join(f"{key}: {each}" for key, each in figures.items()))


if __name__ == "__main__":
    typer.run(main)
