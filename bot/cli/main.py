"""The `igor` command. Each command imports what is slow to load only when it runs."""

import io
import re
import sys
from typing import Annotated, NoReturn

import typer

from bot.cli.backups import backup, move_to_postgres, restore
from bot.cli.demo import demo
from bot.cli.mistakes import Mistake, Setback
from bot.cli.rules import rules
from bot.cli.simulate import simulate
from bot.store.driver import OutOfReach, Unusable

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, subcommand_metavar="[COMMAND]")


@app.callback(invoke_without_command=True)
def igor(
    context: typer.Context,
    wants_version: Annotated[bool, typer.Option("--version", help="Print Igor's version.")] = False,
) -> None:
    """A Discord bot that hosts two monster-building games.

    With no command it runs the bot, with settings from the environment or .env.
    """
    if wants_version:
        from importlib.metadata import version

        print(f"Igor {version('igor-bot')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from bot.cli.run import run

        run()


def _channel_id(typed: str) -> int:
    """As Discord copies it: the id, a mention, or a link to the channel or to a message in it."""
    if found := re.fullmatch(r"(?:<#|https://\S+/channels/\d+/)?([1-9]\d{0,18})(?:>|/\d*)?", typed.strip()):
        return int(found[1])
    raise typer.BadParameter(
        "In Discord, right-click the channel and choose Copy Link. Give that, or its id."
    )


def doctor(
    register: Annotated[bool, typer.Option("--register", help="Register the slash commands afresh.")] = False,
    channel: Annotated[
        int | None,
        typer.Option(
            parser=_channel_id, metavar="ID", help="Try each kind of message, an edit and a thread there."
        ),
    ] = None,
) -> None:
    """Check the settings, database, fonts, token, commands and permissions."""
    from bot.cli.doctor.examination import examine

    if not examine(register=register, channel=channel):
        raise typer.Exit(1)


for command in (demo, simulate, rules):
    app.command(rich_help_panel="Playing")(command)
for chore in (doctor, backup, restore, move_to_postgres):
    app.command(rich_help_panel="Hosting")(chore)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A Windows pipe cannot take every name or emoji.
    try:
        app(prog_name="igor")
    except (Setback, OutOfReach) as setback:
        _leave(setback, 1)
    except (Mistake, Unusable) as mistake:
        _leave(mistake, 2)


def _leave(cause: Exception, status: int) -> NoReturn:
    print(cause, file=sys.stderr)
    sys.exit(status)
