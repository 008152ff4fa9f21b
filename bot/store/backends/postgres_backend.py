"""A PostgreSQL database as a whole. Its backups are SQLite files, so either kind restores to the other."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from bot.store.backends.files import already_there, backup, drafted
from bot.store.backends.postgres import IN_USE, LivePostgres, Postgres, is_lost, run
from bot.store.backends.sqlite import Sqlite
from bot.store.copies import spare_name
from bot.store.driver import Driver, OutOfReach, Statement, Unusable
from bot.store.migrations import format_of, migrate, steps

ROWS_AT_ONCE = 500
# Processes that start together take turns at looking at the format, and only the first migrates.
_DOOR = "hashtext('igor door'), hashtext(current_schema())"
_RIGHTS = """
    SELECT current_user, current_schema(), has_schema_privilege(current_schema(), 'CREATE'),
    current_setting('transaction_read_only') = 'on', (
        SELECT min(tablename::text) FROM pg_tables,
        unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS act
        WHERE schemaname = current_schema() AND tablename IN ('meta', 'tables', 'igor_receipts')
        AND NOT has_table_privilege(format('%I.%I', schemaname, tablename), act))"""
_FAILED_ATTEMPT = re.compile(r"connection to server .*? failed: (?:FATAL: +)?(.*)")
# A failed login has no SQLSTATE in libpq. These are the causes that waiting does not mend.
_LOGIN_REFUSED = re.compile(
    r"authentication|password|pg_hba|channel binding|not permitted to log in|permission denied for"
)
_MISTAKEN = re.compile(
    r"does not exist|no such database|unsupported startup|invalid .*(value|number)"
    r"|could not match|weak sslmode|certificate"
)


class PostgresBackend:
    def __init__(self, url: str, spare_folder: Path) -> None:
        self._url, self._spare = url, spare_folder / "postgres.db"

    def __str__(self) -> str:
        parts = urlsplit(self._url)
        return f"PostgreSQL at {parts.netloc.rpartition('@')[2] or 'this machine'}{parts.path}"

    async def open(self) -> Driver:
        async with self._visit() as driver:
            await self._check_sessions(driver)
            await self._check_rights(driver)
            await driver.fetch(f"SELECT pg_advisory_lock({_DOOR})")

            async def keep_copy(file: Path) -> None:
                await self._insist_on_solitude(driver)
                await self._copy_out(driver, file)

            await migrate(driver, self, self._spare, keep_copy)
            return await LivePostgres.open(self._url)

    async def examine(self) -> int:
        async with self._visit() as driver:
            await self._check_sessions(driver)
            await self._check_rights(driver)
            return await format_of(driver, self)

    async def back_up(self, file: Path) -> None:
        async with self._visit() as driver:
            await self._copy_out(driver, file)

    async def restore(self, file: Path, *, overwrite: bool) -> Path | None:
        async with backup(file) as (sqlite, found), self._visit() as driver:
            await self._check_sessions(driver)
            await self._check_rights(driver)
            await driver.fetch(f"SELECT pg_advisory_lock({_DOOR})")
            await self._insist_on_solitude(driver)
            kept = spare_name(self._spare, "replaced") if await format_of(driver, self) else None
            if kept and not overwrite:
                raise already_there(self)
            old_tables = await self._copy_out(driver, kept) if kept else set()
            async with (connection := driver.connection).transaction():
                drops = [Statement(f"DROP TABLE {table}") for table in old_tables]
                await run(connection, [*drops, *steps(0, found), Statement("DELETE FROM meta")])
                for table in await sqlite.table_names():
                    columns = await sqlite.columns(table)
                    async with connection.cursor().copy(
                        f"COPY {table} ({', '.join(columns)}) FROM STDIN"
                    ) as copy:
                        async for row in sqlite.rows(table, columns):
                            await copy.write_row(row)
                    await connection.execute(f"ANALYZE {table}")
            return kept

    async def _copy_out(self, driver: Postgres, file: Path) -> set[str]:
        """Gives the names of the tables."""
        if not (found := await format_of(driver, self)):
            raise Unusable(f"{self} is empty: there is nothing to copy.")
        async with (
            drafted(file) as draft,
            Sqlite.visit(draft) as sqlite,
            driver.connection.transaction(),
        ):
            await driver.fetch("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            await sqlite.fetch("PRAGMA synchronous = OFF")  # A draft is synced once, when it is whole.
            await sqlite.transact([*steps(0, found), Statement("DELETE FROM meta")])
            for table in (tables := await sqlite.table_names()):
                columns = await sqlite.columns(table)
                insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})"
                async with driver.connection.cursor(f"all_{table}", binary=True) as cursor:
                    await cursor.execute(f"SELECT {', '.join(columns)} FROM {table}")
                    while rows := await cursor.fetchmany(ROWS_AT_ONCE):
                        await sqlite.transact([Statement(insert, rows)])
        return tables

    async def _check_sessions(self, driver: Postgres) -> None:
        async with Postgres.visit(self._url) as other:
            if await driver.fetch("SELECT pg_backend_pid()") == await other.fetch("SELECT pg_backend_pid()"):
                raise Unusable(
                    f"{self} is behind a pooler in transaction mode. "
                    "Use its session mode, or the database's own address."
                )

    async def _check_rights(self, driver: Postgres) -> None:
        user, schema, may_create, is_read_only, barred_table = (await driver.fetch(_RIGHTS))[0]
        if schema is None:
            raise Unusable(f"{self} has no schema that {user} may use. Create one, or check search_path.")
        if is_read_only:
            raise Unusable(f"{self} is read-only. Use the address of the primary server.")
        if not may_create:
            raise Unusable(
                f"{self} does not let {user} create tables. "
                f'As its owner, run: GRANT CREATE ON SCHEMA "{schema}" TO "{user}"'
            )
        if barred_table:
            raise Unusable(
                f"{self} does not let {user} change the table {barred_table}. Connect as its owner."
            )

    async def _insist_on_solitude(self, driver: Postgres) -> None:
        if not (await driver.fetch(f"SELECT pg_try_advisory_lock({IN_USE})"))[0][0]:
            raise Unusable(f"{self} cannot be changed while Igor is running on it. Stop every Igor first.")
        await driver.fetch(f"SELECT pg_advisory_unlock({IN_USE})")  # The door keeps newcomers out.

    @asynccontextmanager
    async def _visit(self) -> AsyncIterator[Postgres]:
        try:
            async with Postgres.visit(self._url) as driver:
                yield driver
        except psycopg.Error as error:
            raise self._explained(error) from None

    def _explained(self, error: psycopg.Error) -> Unusable:
        words = error.diag.message_primary or str(error) or "no answer"
        # A name may lead to several addresses, each of which fails in its own way.
        causes = _FAILED_ATTEMPT.findall(words) or [
            words.partition("\n")[0].removeprefix("connection is bad: ")
        ]
        cause = "; ".join(dict.fromkeys(causes)).rstrip(".")
        if "server does not support SSL" in cause:
            return OutOfReach(
                f"{self} offers no encryption. Turn on ssl in the server, or, if you trust the network "
                "on the way to it, put sslmode=disable in DATABASE_URL."
            )
        if not error.sqlstate and _LOGIN_REFUSED.search(cause):
            return Unusable(f"{self} refused to let Igor in: {cause}. Check DATABASE_URL.")
        if is_lost(error) and not _MISTAKEN.search(cause):
            return OutOfReach(f"{self} cannot be reached ({cause}). Check that it is running.")
        return Unusable(f"{self} cannot be used: {cause}.")
