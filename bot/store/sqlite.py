"""SQLite: one file, one process."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path

import aiosqlite
import filelock

from bot.store.driver import Conflict, Row, Statement, Unusable

# How long to wait for another program's lock, such as a backup tool's, before refusing a move.
BUSY_SECONDS = 2.0


class Sqlite:
    """Reads have a connection of their own, so they never see or wait for a half-done transaction."""

    def __init__(
        self, path: Path, writer: aiosqlite.Connection, reader: aiosqlite.Connection, cleanup: AsyncExitStack
    ) -> None:
        self.path, self._writer, self._reader, self._cleanup = path, writer, reader, cleanup
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Sqlite":
        async with AsyncExitStack() as cleanup:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                cleanup.enter_context(filelock.FileLock(f"{path}.lock", timeout=0, thread_local=False))
                if not path.exists():  # noqa: ASYNC240
                    path.touch(mode=0o600)  # noqa: ASYNC240
                writer, reader = [
                    await cleanup.enter_async_context(
                        aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
                    )
                    for _ in range(2)
                ]
                await writer.execute_fetchall("SELECT count(*) FROM sqlite_master")
            except filelock.Timeout:
                raise Unusable(f"Another Igor is already using {path}. Stop that one first.") from None
            except (OSError, sqlite3.Error) as error:
                raise Unusable(f"The database {path} cannot be opened: {error}.") from None
            return cls(path, writer, reader, cleanup.pop_all())

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def transact(self, statements: Sequence[Statement]) -> None:
        async with self._writing:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                for statement in statements:
                    await self._run(statement)
                await self._writer.commit()
            except BaseException as error:
                await self._writer.rollback()
                if isinstance(error, sqlite3.IntegrityError):
                    raise Conflict from error
                raise

    async def _run(self, statement: Statement) -> None:
        if len(statement.rows) == 1 and not statement.guarded:
            await self._writer.execute_fetchall(statement.sql, statement.rows[0])
        elif statement.rows:
            # A cursor left to the garbage collector can break a later run of its statement.
            async with self._writer.executemany(statement.sql, statement.rows) as cursor:
                if statement.guarded and cursor.rowcount != len(statement.rows):
                    raise Conflict

    def blames_one_write(self, error: Exception) -> bool:
        return getattr(error, "sqlite_errorname", None) != "SQLITE_BUSY"

    async def has_table(self, name: str) -> bool:
        return bool(await self.fetch("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?", name))

    async def prepare_to_write(self) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = FAST"):
            await self._writer.execute_fetchall(f"PRAGMA {pragma}")

    async def keep_copy(self, label: str) -> None:
        copy = self.path.with_name(f"{self.path.name}.{label}")
        copy.touch(mode=0o600)
        async with aiosqlite.connect(copy) as target:
            await self._writer.backup(target)

    async def close(self) -> None:
        await self._cleanup.aclose()
