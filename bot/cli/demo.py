"""`igor demo`: the real bot on a simulated Discord."""

import asyncio
import importlib.util
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.mistakes import Mistake
from bot.games.protocol import FEWEST_SEATS, MOST_SEATS
from bot.games.registry import GAMES

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay")
_FIRST_GAME = next(iter(GAMES))
_AUTO = "With --auto"


def demo(
    auto: Annotated[bool, typer.Option("--auto", help="Let simulated members play a whole game.")] = False,
    players: Annotated[int, typer.Option(help=f"How many members: {FEWEST_SEATS} to {MOST_SEATS}.")] = 4,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same game.")] = None,
    port: Annotated[int, typer.Option(help="The browser's port on loopback.", show_default="any")] = 0,
    speed: Annotated[float, typer.Option(help="How many times faster the browser's clock runs.")] = 1,
    game: Annotated[str, typer.Option(help=f"{' or '.join(GAMES)}.", rich_help_panel=_AUTO)] = _FIRST_GAME,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write the pictures and a transcript here.", rich_help_panel=_AUTO),
    ] = None,
    away: Annotated[
        int | None,
        typer.Option(metavar="SEAT", help="This seat, counted from 0, never moves.", rich_help_panel=_AUTO),
    ] = None,
) -> None:
    """Try Igor on a simulated Discord, in your browser. No account is needed."""
    if game.lower() not in GAMES:
        raise Mistake(f"There is no game called {game!r}. Choose {' or '.join(GAMES)}.")
    if not FEWEST_SEATS <= players <= MOST_SEATS:
        raise Mistake(f"--players must be from {FEWEST_SEATS} to {MOST_SEATS}, not {players}.")
    if away is not None and away not in range(players):
        raise Mistake(f"--away must be a seat from 0 to {players - 1}, not {away}.")
    if not auto and (out or away is not None):
        raise Mistake("--out and --away go with --auto.")
    if not 0 <= port <= 65535:
        raise Mistake(f"--port must be from 0 to 65535, not {port}.")
    if not 0 < speed <= 100_000:
        raise Mistake(f"--speed must be above 0 and at most 100000, not {speed:g}.")
    if importlib.util.find_spec("simcord") is None:
        raise Mistake(
            "The demo needs the simulated Discord, which is the extra `demo`. In a checkout, use "
            '`scripts/run demo`, or install Igor with the extra: `uv tool install --force ".[demo]"`.'
        )
    from bot.cli.simulated import browser, showcase

    if auto:
        asyncio.run(showcase.play(game.lower(), NAMES[:players], seed, out, away))
    else:
        with suppress(KeyboardInterrupt):
            asyncio.run(browser.serve(NAMES[:players], seed, port, speed))
