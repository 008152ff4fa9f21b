"""The SQLite files that earlier releases took DATABASE_URL to mean. Games may be in them."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from bot.cli.configuration.database_url import SQLITE, database_in, is_postgres
from bot.cli.configuration.values import filled_in, unquoted
from bot.cli.mistakes import Mistake
from bot.store.backends import Database


def file_of_release_1(written: str, folder: Path) -> Path | None:
    """It took nearly any value for a path."""
    file = folder / os.path.expanduser(os.path.expandvars(SQLITE.sub("", written.strip("\"'"))))  # noqa: PTH111
    return file if holds_something(file) and not is_postgres(written) else None


def line_of_release_2(env_text: str) -> str:
    """It read `.env` line by line, blind to a value of several lines and to a name in quotation marks."""
    pattern = re.compile(r"(?i)\s*(?:export\s+)?DATABASE_URL\s*=(.*)")
    found = [match[1] for line in env_text.splitlines() if (match := pattern.match(line))]
    return next(filter(_value_of_release_2, reversed(found)), "")


def file_of_release_2(written: str, values: Mapping[str, str], folder: Path) -> Path | None:
    with suppress(ValueError):
        file = database_in(filled_in(_value_of_release_2(written), values, ()), folder)
        return file if isinstance(file, Path) and holds_something(file) else None
    return None


def _value_of_release_2(written: str) -> str:
    """It dropped a comment even in the environment, and knew no escapes."""
    quoted = re.match(r"""\s*(["']).*?\1""", written)
    return unquoted(quoted[0] if quoted else re.sub(r"\s#.*", "", written))


def holds_something(file: Path) -> bool:
    # Unlike Path's methods, these take a name that is too long, or not allowed on Windows, for no file.
    return os.path.isfile(file) and os.path.getsize(file) > 0  # noqa: PTH113, PTH202


def left_behind(old: Path, meant: Database) -> Mistake:
    said = f"An earlier Igor took DATABASE_URL another way, and kept its games in {without_password(old)}."
    if isinstance(meant, str):
        return Mistake(f"{said} To bring them along, run: igor move-to-postgres")
    return Mistake(
        f"{said} To go on with them, give that file and any -wal file beside it a plain name, and set "
        "DATABASE_URL to it. To do without them, move it away."
    )


def without_password(file: Path) -> str:
    """A file may be named after a whole URL."""
    text = re.sub(r"(?<!^\w):(?![/\\]).*@", ":***@", str(file))
    return re.sub(r"(?i)((?:password|pwd)\s*=).*", r"\1***", text)
