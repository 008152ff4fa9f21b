"""PostgreSQL: one database, any number of processes."""

import asyncio
import re
import secrets
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import lru_cache
from itertools import count
from typing import TypeVar

import psycopg
from psycopg.pq import TransactionStatus

from bot.store.backends.postgres_connection import Connection, connect
from bot.store.driver import Conflict, Row, Statement

T = TypeVar("T")

MOST_CONNECTIONS = 5
# How long a server that is away or silent is waited for, before a move is refused.
PATIENCE_SECONDS = 10.0
RETRY_SECONDS = 0.2

# The SQLSTATEs of a broken connection, and of a session that the server ended.
_LOST = ("08", "57", "25P03")
# Every connection of a running bot shares this lock, so whoever can get it alone knows that none runs.
IN_USE = "hashtext('igor in use'), hashtext(current_schema())"

_TYPES = {"BLOB": "BYTEA", "REAL": "DOUBLE PRECISION", "INTEGER": "BIGINT"}
# Tables that belong to an extension are nobody's business.
_TABLE_NAMES = """
    SELECT relname FROM pg_class
    WHERE relkind = 'r' AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
    AND relname <> 'igor_receipts' AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')"""

# The answer to a COMMIT can be lost. Each transaction signs a receipt, so a second try knows of the first.
_MAKE_RECEIPTS = (
    "CREATE TABLE IF NOT EXISTS igor_receipts (writer BIGINT PRIMARY KEY, number BIGINT NOT NULL)"
)
_SIGN = """
    INSERT INTO igor_receipts VALUES ($1, $2)
    ON CONFLICT (writer) DO UPDATE SET number = $2 WHERE igor_receipts.number < $2"""


@lru_cache(maxsize=512)
def translated(sql: str) -> str:
    """SQLite's placeholders and column types as PostgreSQL's. Quoted text is left alone."""
    numbers = count(1)

    def swap(match: re.Match[str]) -> str:
        return f"${next(numbers)}" if match[0] == "?" else _TYPES.get(match[0], match[0])

    return re.sub(rf"'[^']*'|\?|\b(?:{'|'.join(_TYPES)})\b", swap, sql)


async def run(connection: Connection, statements: Sequence[Statement]) -> None:
    cursor = connection.cursor()
    for statement in statements:
        sql, rows = translated(statement.sql), statement.rows
        if not rows:
            continue
        # For one row, the pipeline of `executemany` costs more than it saves.
        await (cursor.execute(sql, rows[0]) if len(rows) == 1 else cursor.executemany(sql, rows))
        if statement.guarded and cursor.rowcount != len(rows):
            raise Conflict


def is_lost(error: BaseException) -> bool:
    if isinstance(error, psycopg.Error) and error.sqlstate:
        return error.sqlstate.startswith(_LOST)
    return isinstance(error, OSError | psycopg.OperationalError)


class _Reader(ABC):
    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        async def read(connection: Connection) -> Sequence[Row]:
            cursor = await connection.execute(translated(sql), values, binary=True)
            return [] if cursor.rownumber is None else await cursor.fetchall()

        return await self._connected(read)

    def blames_one_row(self, error: Exception) -> bool:
        return not is_lost(error)

    async def table_names(self) -> set[str]:
        return {row[0] for row in await self.fetch(_TABLE_NAMES)}

    async def prepare_to_write(self) -> None:
        await self.fetch(_MAKE_RECEIPTS)

    @abstractmethod
    async def _connected(self, work: Callable[[Connection], Awaitable[T]]) -> T: ...


class Postgres(_Reader):
    """For work on the whole database: one connection, no limit on time, and no second tries."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    @classmethod
    @asynccontextmanager
    async def visit(cls, url: str) -> AsyncIterator["Postgres"]:
        driver = cls(await connect(url))
        try:
            yield driver
        finally:
            await driver.close()

    async def transact(self, statements: Sequence[Statement]) -> None:
        async with self.connection.transaction():
            await run(self.connection, statements)

    async def close(self) -> None:
        await self.connection.close()

    async def _connected(self, work: Callable[[Connection], Awaitable[T]]) -> T:
        return await work(self.connection)


class LivePostgres(_Reader):
    """For a running bot: it rides out a lost connection, and never writes anything twice.

    It connects when a query needs it. psycopg's pool backs off instead, and so would outlast an outage.
    """

    def __init__(self, url: str) -> None:
        self._url, self._is_closed = url, False
        self._idle: list[Connection] = []
        self._room = asyncio.Semaphore(MOST_CONNECTIONS)
        self._writer_id, self._numbers = secrets.randbits(63), count(1)
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, url: str) -> "LivePostgres":
        driver = cls(url)
        driver._idle.append(await driver._connect())
        return driver

    async def transact(self, statements: Sequence[Statement]) -> None:
        async def attempt(connection: Connection) -> None:
            await connection.execute("BEGIN", prepare=False)
            try:
                if (await connection.execute(_SIGN, (self._writer_id, number))).rowcount:
                    await run(connection, statements)
            except Exception as error:
                if not is_lost(error):
                    await connection.rollback()
                raise
            await connection.commit()

        async with self._writing:
            number = next(self._numbers)
            try:
                await self._connected(attempt)
            except psycopg.errors.UniqueViolation:
                raise Conflict from None

    async def close(self) -> None:
        with suppress(OSError, psycopg.Error):
            async with asyncio.timeout(1):
                await self.fetch("DELETE FROM igor_receipts WHERE writer = ?", self._writer_id)
        self._is_closed = True
        while self._idle:
            await self._idle.pop().close()

    async def _connected(self, work: Callable[[Connection], Awaitable[T]]) -> T:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not self._is_closed:
                try:
                    return await self._try(work)
                except Exception as error:
                    if not is_lost(error) and not isinstance(error, psycopg.errors.DeadlockDetected):
                        raise
                await asyncio.sleep(RETRY_SECONDS)
        raise ConnectionError("The database has been closed.")

    async def _try(self, work: Callable[[Connection], Awaitable[T]]) -> T:
        async with self._room:
            connection = self._idle.pop() if self._idle else await self._connect()
            try:
                return await work(connection)
            finally:
                if connection.pgconn.transaction_status == TransactionStatus.IDLE and not self._is_closed:
                    self._idle.append(connection)
                else:
                    await connection.close()

    async def _connect(self) -> Connection:
        return await connect(self._url, f"SELECT pg_advisory_lock_shared({IN_USE})")
