"""A cache folder for the run, and a database a test: on PostgreSQL too if IGOR_TEST_POSTGRES is set."""

import os
import secrets

import pytest
from msgspec.structs import replace

from bot.games.registry import GAMES
from bot.host.house_rules.former import FORMER_PRESETS
from bot.store.store import Store

pytest_plugins = ["tests.shortcuts"]
collect_ignore = ["browser"]  # They need Chromium, so `.ci/run` asks for them by name.

POSTGRES = os.environ.get("IGOR_TEST_POSTGRES")


def pytest_configure(config):
    config.addinivalue_line("markers", "standard: plays by today's presets, not by `fixed_presets`")
    config.addinivalue_line("markers", "brief: abominations ends after five turns each")


@pytest.fixture(scope="session", autouse=True)
def _sprites_of_the_run(tmp_path_factory):
    """Sprites go in a folder of the test run's own, never in the user's cache."""
    base = tmp_path_factory.getbasetemp()
    shared_by_workers = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("IGOR_CACHE_DIR", str(shared_by_workers / "cache"))
        yield


@pytest.fixture
def fixed_presets(request, monkeypatch):
    """Stories about tables count turns and rely on deals, so their presets stay as they were in format 2.

    Those are in turn, with the lights on. A test that is marked `standard` gets today's.
    """
    if not request.node.get_closest_marker("standard"):
        for game, presets in FORMER_PRESETS.items():
            for key, rules in presets.items():
                monkeypatch.setitem(GAMES[game].presets, key, replace(GAMES[game].presets[key], rules=rules))
    if request.node.get_closest_marker("brief"):
        presets = GAMES["abominations"].presets
        for key, preset in presets.items():
            monkeypatch.setitem(presets, key, replace(preset, rules={**preset.rules, "max_turns": 5}))


@pytest.fixture
def postgres_server():
    return POSTGRES or pytest.skip("needs PostgreSQL: run it under scripts/postgres")


@pytest.fixture
async def postgres(postgres_server):
    """The URL of an empty schema."""
    import psycopg

    schema = f"test_{secrets.token_hex(8)}"
    with psycopg.connect(postgres_server, autocommit=True) as connection:
        connection.execute(f"CREATE SCHEMA {schema}")
        yield f"{postgres_server}{'&' if '?' in postgres_server else '?'}search_path={schema}"
        connection.execute(f"DROP SCHEMA {schema} CASCADE")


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
