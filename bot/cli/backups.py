"""`igor backup`, `igor restore` and `igor move-to-postgres`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.event_loop import run_async
from bot.cli.mistakes import Mistake
from bot.store.copies import kept_in, spare_name
from bot.store.driver import Unusable

Overwrite = Annotated[
    bool, typer.Option("--overwrite", "--force", help="Replace the present database, keeping a copy of it.")
]


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The SQLite file to write.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", "--force", help="Replace FILE.")] = False,
) -> None:
    """Copy the database to one file. Games may go on meanwhile."""
    from bot.cli.settings import Settings

    backend = Settings.load().backend
    if file.is_dir():
        raise Mistake(f"{file} is a folder. Name a file, such as {file / 'igor-backup.db'}.")
    if file.exists() and not overwrite:
        raise Mistake(f"{file} exists already. Name another file, or add --overwrite.")
    run_async(backend.back_up(file))
    print(f"Backed up {backend} to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")],
    overwrite: Overwrite = False,
    despite_damage: Annotated[
        bool,
        typer.Option(
            "--despite-damage", help="Restore a backup without a checksum although some records are bad."
        ),
    ] = False,
) -> None:
    """Make the database a copy of a backup. Stop Igor first."""
    from bot.cli.settings import Settings
    from bot.store.erasures import LIST_NAME, add_to, listed_in

    settings = Settings.load()
    backend = settings.backend
    damaged = run_async(_damaged_records(file))
    if damaged and not despite_damage:
        raise Mistake(
            f"{file} is damaged: {damaged} of its records cannot be read, or contradict others. Nothing was "
            "changed. Use another backup, or add --despite-damage to restore this one as it is."
        )
    kept = run_async(backend.restore(file, overwrite=overwrite))
    add_to(settings.erasure_lists, listed_in([file.with_name(LIST_NAME)]))  # For the next start to repeat.
    print(f"Restored {file} to {backend}.{_kept_in(kept)}")
    if damaged is not None:
        print("It has no checksum, so a changed name or time in it would not have been noticed.")


async def _damaged_records(file: Path) -> int | None:
    """None for a backup with a checksum, which the store checks."""
    from bot.host.soundness import damaged_records
    from bot.store.backends import files
    from bot.store.backends.checksum import Seal, seal_of
    from bot.store.backends.sqlite import translate_errors
    from bot.store.store import Store

    with translate_errors(file):
        if not await asyncio.to_thread(file.is_file) or seal_of(file) is not Seal.NONE:
            return None
    async with files.backup(file) as (driver, _):
        return await damaged_records(Store(driver))


def move_to_postgres(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="The SQLite database.", show_default="the usual one"),
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Copy a SQLite database into the PostgreSQL that DATABASE_URL names. Stop Igor first."""
    from bot.cli.settings import Settings, default_database
    from bot.store.backends.sqlite import claimed, translate_errors

    settings = Settings.load(is_moving=True)
    if (misnamed := settings.misnamed_file) and not file:
        file = _renamed(misnamed, default_database())
    file = file or default_database()
    if isinstance(settings.database_url, Path):
        raise Mistake(
            "First set DATABASE_URL=postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
            f"then run: igor move-to-postgres {settings.database_url}"
        )
    if not file.is_file():
        raise Mistake(f"There is no database at {file}. Name the SQLite file: igor move-to-postgres FILE")
    with translate_errors(file), claimed(file):  # A move made after the copy would be lost.
        kept = run_async(settings.backend.restore(file, overwrite=overwrite))
    print(f"Moved {file} to {settings.backend}. The file is still there, but no longer used.{_kept_in(kept)}")


def _renamed(file: Path, wanted: Path) -> Path:
    """Its old name may hold a password, and would go on stopping Igor from starting."""
    from bot.cli.configuration.earlier_files import without_password
    from bot.store.backends.sqlite import claimed
    from bot.store.backends.sqlite_backend import move_with_companions

    new = spare_name(wanted, "misnamed")
    try:
        new.parent.mkdir(parents=True, exist_ok=True)
        with claimed(file):
            move_with_companions(file, new)
        Path(f"{file.resolve()}.lock").unlink(missing_ok=True)
    except (Unusable, OSError):
        raise Mistake(f"Can't move {without_password(file)}. Stop Igor, and try again.") from None
    print(f"The games are now in {new}. If the next step fails, run: igor move-to-postgres {new}")
    return new


def _kept_in(kept: Path | None) -> str:
    return f" {kept_in(kept)}" if kept else ""
