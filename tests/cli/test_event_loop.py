"""What Windows needs for PostgreSQL, tried on any system."""

import asyncio
import signal
import threading

import pytest

from bot.cli import event_loop
from tests.cli.loopback_discord import TOKEN


def test_no_command_opens_the_database_on_the_systems_usual_loop(igor, database, monkeypatch):
    monkeypatch.setattr("asyncio.events.new_event_loop", lambda: pytest.fail("psycopg may not run on it"))
    settings = {"DATABASE_URL": database, "DISCORD_TOKEN": "x" + TOKEN}

    assert "DISCORD_TOKEN" in igor(**settings).err  # The database is made before the token is refused.
    assert igor("backup", "copy.db", **settings).status == 0
    assert igor("restore", "copy.db", "--overwrite", **settings).status == 0
    assert "is in order" in igor("doctor", **settings).out
    if isinstance(database, str):
        assert igor("move-to-postgres", "copy.db", "--overwrite", **settings).status == 0


def test_ctrl_c_is_heard_by_a_loop_that_it_does_not_wake(monkeypatch):
    monkeypatch.setattr(event_loop, "WAKE_SECONDS", 0.01)

    async def idle():
        # As on Windows, the signal arrives in another thread.
        threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
        woken = asyncio.get_running_loop().call_later(30, slept_on.append, True)
        try:
            await asyncio.Event().wait()
        finally:
            woken.cancel()

    slept_on = []
    with pytest.raises(KeyboardInterrupt):
        event_loop.run_async(idle())

    assert not slept_on
