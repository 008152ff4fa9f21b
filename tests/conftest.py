"""A fresh database for each test: SQLite, and PostgreSQL too if IGOR_TEST_POSTGRES holds a server's URL."""

import os
import secrets

import pytest

from bot.store.store import Store

POSTGRES = os.environ.get("IGOR_TEST_POSTGRES")


@pytest.fixture
def postgres_server():
    return POSTGRES or pytest.skip("needs PostgreSQL: run it under scripts/postgres")


@pytest.fixture
async def postgres(postgres_server):
    """The URL of an empty schema."""
    import asyncpg

    schema = f"test_{secrets.token_hex(8)}"
    connection = await asyncpg.connect(postgres_server)
    await connection.execute(f"CREATE SCHEMA {schema}")
    yield f"{postgres_server}{'&' if '?' in postgres_server else '?'}search_path={schema}"
    await connection.execute(f"DROP SCHEMA {schema} CASCADE")
    await connection.close()


@pytest.fixture
def sqlite(tmp_path):
    return tmp_path / "igor.db"


@pytest.fixture(params=["sqlite", "postgres"] if POSTGRES else ["sqlite"])
def database(request):
    """What `Store.open` takes: a path or a URL."""
    return request.getfixturevalue(request.param)


@pytest.fixture
async def open_store(database):
    """Opens this test's database. Close the store and call again for a restart."""
    stores = []

    async def open_store():
        stores.append(await Store.open(database))
        return stores[-1]

    yield open_store
    for store in stores:
        await store.close()


@pytest.fixture
async def store(open_store):
    return await open_store()
