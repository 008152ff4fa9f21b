"""`igor backup`, `igor restore` and `igor move-to-postgres`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.mistakes import Mistake

Overwrite = Annotated[
    bool, typer.Option("--overwrite", "--force", help="Replace the present database, keeping a copy of it.")
]


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The SQLite file to write.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", "--force", help="Replace FILE.")] = False,
) -> None:
    """Copy the database to one file. Games may go on meanwhile."""
    import asyncio

    from bot.cli.settings import Settings

    backend = Settings.load().backend
    if file.is_dir():
        raise Mistake(f"{file} is a folder. Name a file, such as {file / 'igor-backup.db'}.")
    if file.exists() and not overwrite:
        raise Mistake(f"{file} exists already. Name another file, or add --overwrite.")
    asyncio.run(backend.back_up(file))
    print(f"Backed up {backend} to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")], overwrite: Overwrite = False
) -> None:
    """Make the database a copy of a backup. Stop Igor first."""
    import asyncio

    from bot.cli.settings import Settings

    backend = Settings.load().backend
    kept = asyncio.run(backend.restore(file, overwrite=overwrite))
    print(f"Restored {file} to {backend}.{_kept_in(kept)}")


def move_to_postgres(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="The SQLite database.", show_default="the usual one"),
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Copy a SQLite database into the PostgreSQL that DATABASE_URL names. Stop Igor first."""
    import asyncio

    from bot.cli.settings import Settings, default_database
    from bot.store.backends.sqlite import claimed, translate_errors

    settings, file = Settings.load(), file or default_database()
    if isinstance(settings.database_url, Path):
        raise Mistake(
            "First set DATABASE_URL=postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
            f"then run: igor move-to-postgres {settings.database_url}"
        )
    if not file.is_file():
        raise Mistake(f"There is no database at {file}. Name the SQLite file: igor move-to-postgres FILE")
    with translate_errors(file), claimed(file):  # A move made after the copy would be lost.
        kept = asyncio.run(settings.backend.restore(file, overwrite=overwrite))
    print(f"Moved {file} to {settings.backend}. The file is still there, but no longer used.{_kept_in(kept)}")


def _kept_in(kept: Path | None) -> str:
    return f" What was there before is kept in {kept}." if kept else ""
