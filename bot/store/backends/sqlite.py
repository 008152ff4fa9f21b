"""SQLite: one file, one process."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial
from io import FileIO
from pathlib import Path

import aiosqlite
import filelock

from bot.store.backends.strays import MOST_PAGES, zero_gaps
from bot.store.driver import Conflict, OutOfReach, Row, Statement, Unusable
from bot.store.private_files import create, restrict_on_windows

log = logging.getLogger(__name__)

# How long to wait for another program's lock, such as a backup tool's, before refusing a move.
BUSY_SECONDS = 2.0
# How long an erasure waits for readers to leave the WAL. No move can be written meanwhile.
WIPE_SECONDS = 0.25
# Nor while strays are cleared, so that is done to this much of the file at a time.
SLICE_BYTES = 2**20
# How long a stop waits for that. The next start does the rest.
LAST_CLEARING_SECONDS = 0.5

DAMAGED = "is damaged. Go back to a sound backup with: igor restore FILE --overwrite"
_TROUBLES = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that program, and try again.",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: "is damaged, or is no SQLite database. It was left untouched.",
    sqlite3.SQLITE_READONLY: "is read-only. Let this user write to it and to its folder.",
    sqlite3.SQLITE_FULL: "cannot be written: the disk is full.",
}


def _code(error: Exception) -> int:
    """SQLite's primary result code, without the extended part."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


@contextmanager
def translate_errors(path: Path) -> Iterator[None]:
    """Turn what SQLite or the file system raises into `Unusable`."""
    try:
        yield
    except sqlite3.Error as error:
        is_garbled = str(error).startswith("Could not decode")  # The rest would quote the record.
        trouble = DAMAGED if is_garbled else _TROUBLES.get(_code(error), f"cannot be used: {error}.")
        kind = OutOfReach if _code(error) == sqlite3.SQLITE_BUSY else Unusable
        raise kind(f"{path} {trouble}") from None
    except UnicodeDecodeError:  # SQLite's own complaint quoted a damaged name.
        raise Unusable(f"{path} {DAMAGED}") from None
    except OSError as error:
        raise Unusable(f"{path} cannot be used: {error.strerror or error}.") from None


def check_writable(path: Path) -> None:
    if path.is_dir():
        raise Unusable(f"{path} is a folder. Name a file, such as {path / 'igor.db'}.")
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir():
        raise Unusable(f"{path} cannot be made: {folder} is not a folder.")
    for place in (path, folder):
        if place.exists() and not os.access(place, os.W_OK):
            raise Unusable(f"{path} cannot be used: this user may not write to {place}.")


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Keep every other Igor away from this file. The system lets go of the claim if the process dies."""
    check_writable(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(f"{path.resolve()}.lock", timeout=0, thread_local=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise Unusable(f"Another Igor is already using {path}. Stop that one first.") from None
    try:
        yield
    finally:
        lock.release()


@asynccontextmanager
async def _connect(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    async with aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS) as connection:
        await connection.execute_fetchall("PRAGMA secure_delete = ON")
        await connection.execute_fetchall("PRAGMA cache_size = -500")  # In kB. The system caches the rest.
        yield connection


class Sqlite:
    """Reads have a connection of their own, so they never see or wait for a half-done transaction."""

    def __init__(
        self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, cleanup: AsyncExitStack
    ) -> None:
        self._writer, self._reader, self._cleanup = writer, reader, cleanup
        self._writing = asyncio.Lock()
        self._wal_holds_erased = self._is_closing = False
        # Where the search for strays has got to, and whether it must go through the file again after that.
        self._cleared_to: int | None = None
        self._has_new_strays = False
        self._clearing: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> "Sqlite":
        async with AsyncExitStack() as cleanup:
            cleanup.enter_context(claimed(path))
            create(path)
            # It is closed last, since closing it drops SQLite's locks.
            file = cleanup.enter_context(FileIO(path, "r+"))
            writer, reader = [await cleanup.enter_async_context(_connect(path)) for _ in range(2)]
            # As SQL, it runs in the connection's thread, and so cannot outlast its transaction.
            await writer.create_function("zero_gaps", 3, partial(zero_gaps, file))
            return cls(writer, reader, cleanup.pop_all())

    @classmethod
    @asynccontextmanager
    async def visit(cls, path: Path) -> AsyncIterator["Sqlite"]:
        """Use a file that exists, without claiming it: a bot may be running on it."""
        with translate_errors(path):
            if not await asyncio.to_thread(path.is_file):
                raise Unusable(f"There is no database at {path}.")
            async with _connect(path) as connection:
                try:
                    yield cls(connection, connection, AsyncExitStack())
                finally:
                    await connection.interrupt()  # Or a cancelled backup would run on to its end.

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def transact(self, statements: Sequence[Statement]) -> None:
        erases = any(statement.erases for statement in statements)
        async with self._writing:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                for statement in statements:
                    await self._run(statement)
                if erases:  # So that after a stop or a kill, the next start clears the strays.
                    await self._writer.execute_fetchall("PRAGMA user_version = 1")
                await self._writer.commit()
            except BaseException as error:
                await self._writer.rollback()
                if isinstance(error, sqlite3.IntegrityError):
                    raise Conflict from error
                raise
            if erases or self._wal_holds_erased:
                await self._wipe_wal(WIPE_SECONDS if erases else 0)
            self._has_new_strays |= erases
            if self._has_strays and not self._is_closing and (not self._clearing or self._clearing.done()):
                self._clearing = asyncio.create_task(self._clear_strays())

    @property
    def _has_strays(self) -> bool:
        return self._has_new_strays or self._cleared_to is not None

    async def _clear_strays(self) -> None:
        """Moves go between the slices. If a backup is in the way, the next write takes it up again."""
        try:
            while self._has_strays:
                async with self._writing:
                    if self._cleared_to is None:
                        self._cleared_to, self._has_new_strays = 0, False
                    if not await self._clear_slice(self._cleared_to):
                        return
        except (sqlite3.Error, OSError) as error:
            log.warning("Erased bytes could not be cleared yet (%s)", error)

    async def _clear_slice(self, start: int) -> bool:
        """False if the file is in use."""
        run = self._writer.execute_fetchall
        ((version, pages, page_size, auto_vacuum),) = await run(
            "SELECT * FROM pragma_data_version, pragma_page_count, pragma_page_size, pragma_auto_vacuum"
        )
        if auto_vacuum or pages >= MOST_PAGES:  # Its pages cannot be told apart.
            await self._rebuild()
        elif start < pages * page_size:
            await self._wipe_wal(0)
            if self._wal_holds_erased:
                return False
            try:
                await run("BEGIN IMMEDIATE")
                # With the WAL empty and the write lock held, not even a checkpoint can touch the file.
                if list(await run("PRAGMA data_version")) != [(version,)]:
                    return False
                await run("SELECT zero_gaps(?, ?, ?)", (start, SLICE_BYTES, page_size))
            finally:
                await self._writer.rollback()
            await run("PRAGMA shrink_memory")  # Or a cached page would bring its strays back.
            self._cleared_to = start + SLICE_BYTES
            return True
        if not self._has_new_strays:
            await run("PRAGMA user_version = 0")
        self._cleared_to = None
        return True

    async def _wipe_wal(self, patience: float) -> None:
        """It holds earlier versions of pages. If a backup is reading them, the next write tries again."""
        self._wal_holds_erased, run = True, self._writer.execute_fetchall
        with suppress(sqlite3.Error):  # The write before this was saved, and must not seem to have failed.
            try:
                await run(f"PRAGMA busy_timeout = {patience * 1000:.0f}")
                ((is_busy, _, _),) = await run("PRAGMA wal_checkpoint(TRUNCATE)")
                self._wal_holds_erased = bool(is_busy)
            finally:
                await run(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")

    async def rebuild(self) -> None:
        """Write the file anew, with nothing in it but its rows."""
        async with self._writing:
            await self._rebuild()

    async def _rebuild(self) -> None:
        await self._writer.execute_fetchall("VACUUM")
        await self._wipe_wal(0)

    async def _run(self, statement: Statement) -> None:
        if len(statement.rows) == 1 and not statement.guarded:
            await self._writer.execute_fetchall(statement.sql, statement.rows[0])
        elif statement.rows:
            # A cursor left to the garbage collector can break a later run of its statement.
            async with self._writer.executemany(statement.sql, statement.rows) as cursor:
                if statement.guarded and cursor.rowcount != len(statement.rows):
                    raise Conflict

    def blames_one_row(self, error: Exception) -> bool:
        return _code(error) != sqlite3.SQLITE_BUSY

    async def table_names(self) -> set[str]:
        sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        return {row[0] for row in await self.fetch(sql)}

    async def prepare_to_write(self) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
            await self._writer.execute_fetchall(f"PRAGMA {pragma}")
        self._wal_holds_erased = True  # The last Igor may have been killed just after an erasure.
        self._has_new_strays = bool((await self.fetch("PRAGMA user_version"))[0][0])
        await self.transact([])  # A locked file should fail now, and not at somebody's move.
        # SQLite makes this anew at each start. Elsewhere, it gives it the database's mode.
        restrict_on_windows(Path((await self.fetch("PRAGMA database_list"))[0][2] + "-wal"))

    async def columns(self, table: str) -> list[str]:
        return [row[0] for row in await self.fetch("SELECT name FROM pragma_table_info(?)", table)]

    async def rows(self, table: str, columns: Sequence[str]) -> AsyncIterator[Row]:
        async with self._reader.execute(f"SELECT {', '.join(columns)} FROM {table}") as cursor:
            async for row in cursor:
                yield row

    async def is_sound(self) -> bool:
        """Reads every page, so it is slow on a large file."""
        verdict: str = (await self.fetch("PRAGMA quick_check(1)"))[0][0]
        return verdict == "ok"

    async def copy_to(self, empty_file: Path) -> None:
        """Write the database as it is at one moment, without holding up those who write to it."""
        await self.fetch("VACUUM INTO ?", str(empty_file))

    async def close(self) -> None:
        self._is_closing = True
        if self._clearing:
            await asyncio.wait([self._clearing], timeout=LAST_CLEARING_SECONDS)
            self._clearing.cancel()
            await asyncio.wait([self._clearing])
            self._clearing = None
        async with self._writing:  # A transaction that is cut short keeps the file locked.
            await self._cleanup.aclose()
