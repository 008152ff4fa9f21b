"""`igor simulate`: games among computer players, to see how a set of rules plays."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.cli.mistakes import Mistake
from bot.cli.rules import rules_in
from bot.games.house_rules import preset_rules
from bot.games.protocol import FEWEST_SEATS, MOST_SEATS, AnyGame, Result
from bot.games.registry import GAMES
from bot.games.sides import SIDES, has_teams, side_of, table_sizes
from bot.host.house_rules.tidying import squashed
from bot.players.matches import Match, Summary, play_many, summarize
from bot.players.strengths import Strength

GAME_NAMES = " or ".join(GAMES)
STRENGTH_NAMES = ", ".join(Strength)


def simulate(
    game_name: Annotated[str, typer.Argument(metavar="GAME", help=f"{GAME_NAMES}.")],
    bots: Annotated[
        str, typer.Option(help=f"One for each seat, in order, with commas between: {STRENGTH_NAMES}.")
    ] = "normal,normal",
    games: Annotated[int, typer.Option(help="How many games to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    rules: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play by a house-rules file, not by Standard.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a line of JSON for each game.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the summary as JSON.")] = False,
    preset: Annotated[
        str | None, typer.Option(metavar="NAME", help="Play by a built-in preset, not by Standard.")
    ] = None,
) -> None:
    """Let computer players play each other, and print length, endings and wins by seat."""
    game, strengths = _game(game_name), _strengths(bots)
    if games < 1:
        raise Mistake(f"--games must be at least 1, not {games}.")
    if rules and preset is not None:
        raise Mistake("--rules and --preset each say what to play by. Give just one.")
    house_rules = _house_rules(game, rules) if rules else preset_rules(game, preset_called(game, preset))
    if len(strengths) not in table_sizes(house_rules):
        raise Mistake(f"These rules have teams, so --bots needs 4 or 6 players, but names {len(strengths)}.")
    stderr = Console(stderr=True)
    matches = track(
        play_many(game, house_rules, strengths, games, seed),
        description="Playing",
        total=games,
        console=stderr,
        transient=True,
        disable=not stderr.is_terminal,
    )
    summary = summarize(_recorded(matches, records) if records else [match.result for match in matches])
    if as_json:
        report = {"game": game.key, "bots": strengths, "seed": seed, **msgspec.structs.asdict(summary)}
        print(msgspec.json.encode(report).decode())
    else:
        _print(game, strengths, seed, summary, has_teams(house_rules))


def _game(name: str) -> AnyGame:
    if name.lower() not in GAMES:
        raise Mistake(f"There is no game called {name!r}. Choose {GAME_NAMES}.")
    return GAMES[name.lower()]


def preset_called(game: AnyGame, typed: str | None) -> str:
    """A preset goes by its key or its name."""
    if typed is None:
        return "standard"
    for key, preset in game.presets.items():
        if squashed(typed) in (key, squashed(preset.name)):
            return key
    raise Mistake(f"--preset: {game.title} has no preset {typed!r}. Choose from {', '.join(game.presets)}.")


def _house_rules(game: AnyGame, path: Path) -> Any:
    sections = rules_in(path)
    if game.key not in sections:
        typer.echo(f"{path} has no [{game.key}] table, so these games are played by Standard.", err=True)
    return sections.get(game.key, preset_rules(game))


def _strengths(bots: str) -> list[Strength]:
    names = bots.lower().replace(",", " ").split()
    for name in names:
        if name not in list(Strength):
            raise Mistake(
                f"--bots: there is no computer player called {name!r}. Choose from {STRENGTH_NAMES}."
            )
    if not FEWEST_SEATS <= len(names) <= MOST_SEATS:
        raise Mistake(
            f"--bots needs {FEWEST_SEATS} to {MOST_SEATS} players, as in normal,easy, but names {len(names)}."
        )
    return [Strength(name) for name in names]


def _recorded(matches: Iterable[Match], path: Path) -> list[Result]:
    """The file is opened before the first game, so that a bad path costs no wait."""
    results = []
    try:
        with path.open("wb") as file:
            for match in matches:
                line = msgspec.structs.asdict(match.result) | msgspec.structs.asdict(match.record)
                file.write(msgspec.json.encode(line) + b"\n")
                results.append(match.result)
    except OSError as error:
        raise Mistake(f"Can't write the records to {path}: {error.strerror}.") from error
    return results


def _print(game: AnyGame, strengths: list[Strength], seed: int, summary: Summary, teams: bool) -> None:
    print(f"{game.title}\nGames:   {summary.games:,} (seed {seed})")
    print(
        f"Length:  {summary.mean_turns:.1f} turns on average ({summary.turns_each:.1f} each), "
        f"95% within {summary.p95_turns}, longest {summary.most_turns}"
    )
    print("Endings:", ", ".join(f"{ending} {share:.1%}" for ending, share in summary.endings.items()))
    table = Table("Seat", "Player")
    table.add_column("Wins", justify="right")
    table.add_column("Mean total", justify="right")
    for seat, strength in enumerate(strengths):
        table.add_row(str(seat), strength, f"{summary.wins[seat]:.1%}", f"{summary.mean_totals[seat]:.1f}")
    Console().print(table)
    for side in (side_of(first, len(strengths), teams) for first in range(SIDES) if teams):
        wins = sum(summary.wins[seat] for seat in side)
        print(f"The team in seats {', '.join(map(str, side))} wins {wins:.1%}")
