"""What would take most of a test's time, and is beside its point. The store's tests get no shortcuts."""

import gc
from asyncio import sleep
from functools import partial
from pathlib import Path

import aiosqlite
import pytest
from discord import app_commands

_STORE_TESTS = Path(__file__).parent / "store"
_FETCH = aiosqlite.Connection._execute_fetchall


def pytest_configure(config):
    config.addinivalue_line("markers", "unhurried: SQLite syncs, in its own threads; commands are translated")
    gc.set_threshold(100_000)  # At 700, collecting takes a tenth of the run.


def pytest_sessionfinish():
    gc.freeze()  # Or pytest spends seconds collecting what is about to go anyway.


async def _execute_here(connection, function, *args, **options):
    """Other tasks still get their turn before the answer comes, as they would beside a thread."""
    try:
        return function(*args, **options)
    finally:
        await sleep(0)


def _fetch_unsynced(connection, sql, values):
    return _FETCH(connection, sql.replace("synchronous = FULL", "synchronous = OFF"), values)


async def _untranslated(command, tree, translator):
    return command.to_dict(tree)


@pytest.fixture(autouse=True)
def _shortcuts(request):
    with pytest.MonkeyPatch.context() as patch:
        if not (request.node.get_closest_marker("unhurried") or _STORE_TESTS in request.path.parents):
            patch.setattr(aiosqlite, "connect", partial(aiosqlite.connect, check_same_thread=False))
            patch.setattr(aiosqlite.Connection, "_execute", _execute_here)
            patch.setattr(aiosqlite.Connection, "_execute_fetchall", _fetch_unsynced)
            for kind in (app_commands.Command, app_commands.Group):
                patch.setattr(kind, "get_translated_payload", _untranslated)
        yield
