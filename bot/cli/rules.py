"""`igor rules`: check a house-rules file."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.mistakes import Mistake
from bot.host.house_rules.declaration import STANDARDS
from bot.host.house_rules.reading import MOST_BYTES, RulesFile, Sections, check_size, read_file
from bot.host.house_rules.tidying import BadRules
from bot.host.house_rules.writing import write


def rules(file: Annotated[Path, typer.Argument(metavar="FILE", help="House rules, as TOML.")]) -> None:
    """Check a house-rules file and print it in full, in canonical form."""
    found = _file_at(file)
    if not found.sections:
        typer.echo(f"{file} has no rules in it, so everything is Standard.", err=True)
    print(write(STANDARDS | found.sections, found.names), end="")


def rules_in(path: Path) -> Sections:
    return _file_at(path).sections


def _file_at(path: Path) -> RulesFile:
    try:
        check_size(path.stat().st_size)
        with path.open("rb") as file:
            return read_file(file.read(MOST_BYTES + 1))  # A pipe has no size to check.
    except OSError as error:
        raise Mistake(f"Can't read {path}: {error.strerror}.") from error
    except BadRules as error:
        raise Mistake(f"Can't use {path}.\n{error}") from error
