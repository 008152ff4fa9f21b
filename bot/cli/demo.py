"""`igor demo`: the real bot on a simulated Discord."""

import asyncio
import importlib.util
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.mistakes import Mistake
from bot.cli.simulate import preset_called
from bot.games.protocol import FEWEST_SEATS, MOST_SEATS, AnyGame
from bot.games.registry import GAMES
from bot.host.house_rules.pace import LONGEST_TURN, PACE_NAMES
from bot.host.tournaments.model import MOST_PLAYERS
from bot.wording import Language

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay")
_FIRST_GAME = next(iter(GAMES))
_LOCALES = {"en": "en-US", "de": "de", "es": "es-ES", "fr": "fr", "pt-BR": "pt-BR", "ja": "ja"}
_AUTO = "With --auto"
_MOST_DAYS = 31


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
    pace: Annotated[
        str | None, typer.Option(help=f"One of {', '.join(PACE_NAMES)}.", rich_help_panel=_AUTO)
    ] = None,
    preset: Annotated[
        str | None, typer.Option(metavar="NAME", help="A built-in preset.", rich_help_panel=_AUTO)
    ] = None,
    reply_after: Annotated[
        str | None,
        typer.Option(
            metavar="TIME",
            help="How long each member takes to come to a turn, such as 45m.",
            rich_help_panel=_AUTO,
        ),
    ] = None,
    direct: Annotated[
        bool,
        typer.Option("--direct", help="Play in the fewest presses, without Hint.", rich_help_panel=_AUTO),
    ] = False,
    event: Annotated[
        bool,
        typer.Option(
            "--event", help=f"Play an event, with up to {MOST_PLAYERS} members.", rich_help_panel=_AUTO
        ),
    ] = False,
    daily: Annotated[
        int | None,
        typer.Option(metavar="DAYS", help="Play the daily deal for so many days.", rich_help_panel=_AUTO),
    ] = None,
    language: Annotated[str, typer.Option(help=f"Of the members' apps: {', '.join(_LOCALES)}.")] = "en",
) -> None:
    """Try Igor on a simulated Discord, in your browser. No account is needed."""
    if game.lower() not in GAMES:
        raise Mistake(f"There is no game called {game!r}. Choose {' or '.join(GAMES)}.")
    if event and not auto:
        raise Mistake("--event goes with --auto. In the browser, send /event yourself.")
    if daily is not None and not auto:
        raise Mistake("--daily goes with --auto. In the browser, send /daily yourself.")
    if daily is not None and not 1 <= daily <= _MOST_DAYS:
        raise Mistake(f"--daily must be from 1 to {_MOST_DAYS} days, not {daily}.")
    if daily and (event or direct or pace or preset or reply_after):
        raise Mistake("--event, --direct, --pace, --preset and --reply-after are not for --daily.")
    if not FEWEST_SEATS <= players <= (most := MOST_PLAYERS if event else MOST_SEATS):
        raise Mistake(f"--players must be from {FEWEST_SEATS} to {most}, not {players}.")
    if away is not None and away not in range(players):
        raise Mistake(f"--away must be a seat from 0 to {players - 1}, not {away}.")
    if not auto and (out or direct or (away, pace, preset, reply_after) != (None,) * 4):
        raise Mistake("--out, --away, --pace, --preset, --reply-after and --direct go with --auto.")
    if event and (direct or reply_after):
        raise Mistake("--direct and --reply-after are for a single game, not for --event.")
    locale = _locale_of(language)
    options = _table_options(GAMES[game.lower()], pace, preset)
    seconds = None if reply_after is None else _seconds_in(reply_after)
    if not 0 <= port <= 65535:
        raise Mistake(f"--port must be from 0 to 65535, not {port}.")
    if not 0 < speed <= 100_000:
        raise Mistake(f"--speed must be above 0 and at most 100000, not {speed:g}.")
    if importlib.util.find_spec("simcord") is None:
        raise Mistake(
            "The demo needs the simulated Discord, which is the extra `demo`. In a checkout, use "
            '`scripts/run demo`, or install Igor with the extra: `uv tool install --force ".[demo]"`.'
        )
    from bot.cli.simulated import browser, daily_showcase, event_showcase, showcase

    if event:
        names = [*NAMES, *(f"Player {number}" for number in range(len(NAMES), players))][:players]
        asyncio.run(event_showcase.play(game.lower(), names, seed, out, away, options, locale))
    elif daily:
        asyncio.run(daily_showcase.play(daily, NAMES[:players], seed, out, away, locale))
    elif auto:
        delay = showcase.WAIT_FOR_THE_PRESENT if seconds is None else seconds
        asyncio.run(
            showcase.play(
                game.lower(),
                NAMES[:players],
                seed,
                out,
                away,
                options=options,
                reply_after=delay,
                is_direct=direct,
                locale=locale,
            )
        )
    else:
        with suppress(KeyboardInterrupt):
            asyncio.run(browser.serve(NAMES[:players], seed, port, speed, locale))


def _table_options(game: AnyGame, pace: str | None, preset: str | None) -> dict[str, str]:
    options = {} if preset is None else {"preset": game.presets[preset_called(game, preset)].name}
    if pace is None:
        return options
    if pace.lower() not in PACE_NAMES:
        raise Mistake(f"There is no pace called {pace!r}. Choose from {', '.join(PACE_NAMES)}.")
    return options | {"pace": pace.lower()}


def _seconds_in(typed: str) -> int:
    from bot.host.house_rules.kinds import seconds_typed

    with suppress(ValueError):
        if (seconds := seconds_typed(typed)) <= LONGEST_TURN:
            return seconds
    raise Mistake(f"--reply-after must be a time of up to 7 days, such as 90s, 45m or 1h30m, not {typed!r}.")


def _locale_of(typed: str) -> str:
    """A language goes by its code, with or without a country, or by its own name."""
    wanted = typed.strip().casefold().replace("_", "-")
    for code, locale in _LOCALES.items():
        if wanted.partition("-")[0] == code[:2] or wanted == Language.of_locale(locale).name.casefold():
            return locale
    raise Mistake(f"Igor doesn't speak {typed!r}. Choose from {', '.join(_LOCALES)}.")
