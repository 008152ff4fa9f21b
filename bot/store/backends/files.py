"""Backup files: each appears whole or not at all."""

import asyncio
import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from bot.store.backends.checksum import Seal, seal, seal_of, unseal
from bot.store.backends.sqlite import DAMAGED, Sqlite, translate_errors
from bot.store.driver import Unusable
from bot.store.migrations import format_of, steps
from bot.store.private_files import create

DRAFT_PREFIX = ".igor-draft-"
DEAD_SECONDS = 3600


@asynccontextmanager
async def drafted(file: Path, *, is_backup: bool = True) -> AsyncIterator[Path]:
    """An empty private file, which takes the place of `file` if all goes well."""
    with translate_errors(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        await asyncio.to_thread(remove_dead_drafts, file.parent)
        # On Windows, a cancelled backup still has its draft open.
        with tempfile.TemporaryDirectory(
            dir=file.parent, prefix=DRAFT_PREFIX, ignore_cleanup_errors=True
        ) as folder:
            create(draft := Path(folder, file.name))
            yield draft
            await asyncio.to_thread(seal if is_backup else unseal, draft)
            await asyncio.to_thread(_put_in_place, draft, file)


def _put_in_place(draft: Path, file: Path) -> None:
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.replace(file)


def remove_dead_drafts(folder: Path) -> None:
    """Those that a kill left. One that is alive is written to all the time."""
    for draft in folder.glob(f"{DRAFT_PREFIX}*"):
        with suppress(OSError):  # It has just been finished, or is another user's.
            if time.time() - max(each.stat().st_mtime for each in (draft, *draft.iterdir())) > DEAD_SECONDS:
                shutil.rmtree(draft)


async def checked_format(driver: Sqlite, file: Path) -> int:
    found = await format_of(driver, file)
    if not await driver.is_sound():
        raise Unusable(f"{file} {DAMAGED}")
    return found


@asynccontextmanager
async def source(file: Path) -> AsyncIterator[tuple[Sqlite, int]]:
    """A file that is fit to be copied, with its format."""
    async with Sqlite.visit(file) as driver:
        if not (found := await checked_format(driver, file)):
            raise Unusable(f"{file} is empty: there is nothing to copy.")
        yield driver, found


@asynccontextmanager
async def backup(file: Path) -> AsyncIterator[tuple[Sqlite, int]]:
    """Like `source`, for a file that may have been damaged since it was written."""
    with translate_errors(file):
        found_seal = await asyncio.to_thread(lambda: seal_of(file) if file.is_file() else Seal.NONE)
    if found_seal is Seal.BROKEN:
        raise damaged_backup(file, "its checksum does not match")
    async with source(file) as (driver, found):
        if found_seal is Seal.NONE and (fault := await _fault_in(driver, file, found)):
            raise damaged_backup(file, fault)
        yield driver, found


def damaged_backup(file: Path, fault: str) -> Unusable:
    return Unusable(f"{file} is damaged: {fault}. Nothing was changed. Use another backup.")


async def _fault_in(driver: Sqlite, file: Path, found: int) -> str | None:
    """All that the store can check without a checksum."""

    async def pragma(name: str) -> object:
        return (await driver.fetch(f"PRAGMA {name}"))[0][0]

    if (await asyncio.to_thread(file.stat)).st_size % int(str(await pragma("page_size"))):
        return "it is cut short"
    if await pragma("application_id") and await pragma("journal_mode") != "wal":
        return "its header has changed"
    if await pragma("integrity_check(1)") != "ok":
        return "its indexes and its rows disagree"
    for table, columns in _columns_of_format(found).items():
        if await driver.columns(table) != [*columns]:
            return f"its table {table} has other columns than Igor gave it"
        misfits = " OR ".join(f"typeof({name}) NOT IN ('null', '{kind}')" for name, kind in columns.items())
        if await driver.fetch(f"SELECT 1 FROM {table} WHERE {misfits} LIMIT 1"):
            return f"its table {table} holds a value of the wrong type"
    return None


def _columns_of_format(format: int) -> dict[str, dict[str, str]]:
    """Each table's columns, with what `typeof` calls their values."""
    with closing(sqlite3.connect(":memory:")) as fresh:
        for statement in steps(0, format):
            fresh.execute(statement.sql, statement.rows[0])
        tables = fresh.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        columns = "SELECT name, replace(lower(type), 'bigint', 'integer') FROM pragma_table_info(?)"
        return {table: dict(fresh.execute(columns, [table])) for (table,) in tables}


def already_there(name: object) -> Unusable:
    return Unusable(f"{name} already holds a database. To replace it, add --overwrite; a copy of it is kept.")
