"""Empty databases to measure on: SQLite files, or schemas on a PostgreSQL server."""

import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.store.backends import Database


@contextmanager
def empty_database(folder: Path, postgres: str | None = None) -> Iterator[Database]:
    if postgres is None:
        with tempfile.TemporaryDirectory(prefix=".igor-load-", dir=folder) as inner:
            yield Path(inner) / "igor.db"
        return
    schema = f"load_{secrets.token_hex(6)}"
    _execute(postgres, f"CREATE SCHEMA {schema}")
    try:
        yield f"{postgres}{'&' if '?' in postgres else '?'}search_path={schema}"
    finally:
        _execute(postgres, f"DROP SCHEMA {schema} CASCADE")


def _execute(url: str, sql: str) -> None:
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(sql)
