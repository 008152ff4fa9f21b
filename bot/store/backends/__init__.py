"""Where a database lives, and what can be done to it as a whole."""

from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

from bot.store.backends.sqlite_backend import SqliteBackend
from bot.store.driver import Driver, Unusable

Database = Path | str  # A SQLite file, or the URL of a PostgreSQL database.


class Backend(Protocol):
    """Every method raises `Unusable`, with words for whoever hosts the bot. `str` gives no password."""

    async def open(self) -> Driver:
        """Create or migrate the database, for a bot to run on."""

    async def examine(self) -> int:
        """Check the database without changing it, even while a bot runs. Gives its format; 0 if it is new."""

    async def back_up(self, file: Path) -> None:
        """Write the database as it is at one moment, even while a bot runs, as a SQLite file."""

    async def restore(self, file: Path, *, overwrite: bool) -> Path | None:
        """Become a copy of a SQLite file. Gives the file that keeps whatever was overwritten."""


def backend_of(database: Database, spare_folder: Path = Path()) -> Backend:
    if isinstance(database, Path):
        return SqliteBackend(database)
    if not find_spec("psycopg"):
        raise Unusable(
            "PostgreSQL needs Igor's `postgres` extra. Add `--extra postgres` to `uv run`, "
            'or in the checkout run: uv tool install --force ".[postgres]"'
        )
    try:
        from bot.store.backends.postgres_backend import PostgresBackend
    except ImportError:  # psycopg's wheels bring libpq along everywhere but on Windows on ARM.
        raise Unusable(
            "PostgreSQL needs its client library, libpq, which was not found. Install it, and put it on the "
            "PATH. On Windows on ARM you can also run Igor in WSL, which needs nothing more."
        ) from None

    return PostgresBackend(database, spare_folder)
