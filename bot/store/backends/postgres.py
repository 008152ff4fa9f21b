"""PostgreSQL: one database, any number of processes."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING, TypeVar

import asyncpg

from bot.store.backends.postgres_url import connecting_to
from bot.store.driver import Conflict, Row, Statement

if TYPE_CHECKING:
    Connection = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]

T = TypeVar("T")

MOST_CONNECTIONS = 5
# How long a server that is away or silent is waited for, before a move is refused.
PATIENCE_SECONDS = 10.0
RETRY_SECONDS = 0.2

LOST = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
)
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
    ON CONFLICT (writer) DO UPDATE SET number = $2 WHERE igor_receipts.number < $2 RETURNING 1"""


@lru_cache(maxsize=512)
def translated(sql: str) -> str:
    """SQLite's placeholders and column types as PostgreSQL's. Quoted text is left alone."""
    numbers = count(1)

    def swap(match: re.Match[str]) -> str:
        return f"${next(numbers)}" if match[0] == "?" else _TYPES.get(match[0], match[0])

    return re.sub(rf"'[^']*'|\?|\b(?:{'|'.join(_TYPES)})\b", swap, sql)


async def run(connection: "Connection", statements: Sequence[Statement]) -> None:
    for statement in statements:
        sql, rows = translated(statement.sql), statement.rows
        if rows and not statement.guarded:
            await connection.executemany(sql, rows)
        elif rows and len(await connection.fetchmany(f"{sql} RETURNING 1", rows)) != len(rows):
            raise Conflict


def _is_lost(error: BaseException) -> bool:
    # asyncpg refuses a value of the wrong type with an InterfaceError that is also a ValueError.
    return isinstance(error, LOST) and not isinstance(error, ValueError)


class Postgres:
    """For work on the whole database: one connection, no limit on time, and no second tries."""

    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self.pool = pool

    @classmethod
    @asynccontextmanager
    async def visit(cls, url: str) -> AsyncIterator["Postgres"]:
        driver = cls(await _pool(url, 1))
        try:
            yield driver
        finally:
            await driver.close()

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        rows = await self._connected(lambda connection: connection.fetch(translated(sql), *values))
        return [tuple(row) for row in rows]

    async def transact(self, statements: Sequence[Statement]) -> None:
        async with self.pool.acquire() as connection, connection.transaction():
            await run(connection, statements)

    def blames_one_row(self, error: Exception) -> bool:
        return not _is_lost(error)

    async def table_names(self) -> set[str]:
        return {row[0] for row in await self.fetch(_TABLE_NAMES)}

    async def prepare_to_write(self) -> None:
        await self.fetch(_MAKE_RECEIPTS)

    async def close(self) -> None:
        try:
            async with asyncio.timeout(1):
                await self.pool.close()
        except LOST:
            self.pool.terminate()

    async def _connected(self, work: Callable[["Connection"], Awaitable[T]]) -> T:
        async with self.pool.acquire() as connection:
            return await work(connection)


class LivePostgres(Postgres):
    """For a running bot: it rides out a lost connection, and never writes anything twice."""

    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        super().__init__(pool)
        self._writer_id, self._numbers = secrets.randbits(63), count(1)
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, url: str) -> "LivePostgres":
        return cls(await _pool(url, MOST_CONNECTIONS, is_in_use=True))

    async def transact(self, statements: Sequence[Statement]) -> None:
        async def attempt(connection: "Connection") -> None:
            await connection.execute("BEGIN")
            if await connection.fetchval(_SIGN, self._writer_id, number):
                await run(connection, statements)
            await connection.execute("COMMIT")

        async with self._writing:
            number = next(self._numbers)
            try:
                await self._connected(attempt)
            except asyncpg.UniqueViolationError:
                raise Conflict from None

    async def close(self) -> None:
        with suppress(*LOST, asyncpg.PostgresError):
            async with asyncio.timeout(1):
                await self.fetch("DELETE FROM igor_receipts WHERE writer = ?", self._writer_id)
        await super().close()

    async def _connected(self, work: Callable[["Connection"], Awaitable[T]]) -> T:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                try:
                    async with self.pool.acquire() as connection:
                        return await _tidily(work, connection)
                except Exception as error:
                    may_pass = _is_lost(error) or isinstance(error, asyncpg.DeadlockDetectedError)
                    if not may_pass or self.pool.is_closing():
                        raise
                await asyncio.sleep(RETRY_SECONDS)


async def _tidily(work: Callable[["Connection"], Awaitable[T]], connection: "Connection") -> T:
    """Leave no transaction open, and never wait for a server that may be gone."""
    try:
        try:
            return await work(connection)
        except Exception as error:
            if not _is_lost(error) and connection.is_in_transaction():
                await connection.execute("ROLLBACK")
            raise
    except BaseException as error:
        if _is_lost(error) or isinstance(error, asyncio.CancelledError):
            with suppress(asyncpg.InterfaceError):  # The pool has dropped it already.
                connection.terminate()
        raise


async def _pool(url: str, size: int, *, is_in_use: bool = False) -> "asyncpg.Pool[asyncpg.Record]":
    connecting = connecting_to(url)
    # A process that vanishes in mid-transaction must not hold its tables' rows for ever.
    settings = {
        "application_name": "igor",
        "idle_in_transaction_session_timeout": "60s",
    } | connecting.settings

    async def set_up(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
        sql = "SELECT set_config(name, value, false) FROM unnest($1::text[], $2::text[]) AS each(name, value)"
        await connection.execute(sql, [*settings], [*settings.values()])
        if is_in_use:
            await connection.execute(f"SELECT pg_advisory_lock_shared({IN_USE})")

    async def keep_as_is(connection: object) -> None:
        """asyncpg's own reset costs a round trip after every query, and lets go of advisory locks."""

    return await asyncpg.create_pool(
        connecting.url,
        min_size=1,
        max_size=size,
        max_inactive_connection_lifetime=0,
        max_cached_statement_lifetime=0,  # The statements are few, and always the same.
        timeout=connecting.seconds or PATIENCE_SECONDS,
        init=set_up,
        reset=keep_as_is,
    )
