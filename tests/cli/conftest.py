"""Fixtures for the commands of whoever hosts the bot. None can reach the real Discord, or a real database."""

import logging
import socket
import sys
from typing import NamedTuple

import pytest
import yarl

from bot.cli.main import main
from bot.cli.settings import Settings
from bot.store.store import Store
from tests.cli.loopback_discord import LoopbackDiscord
from tests.store.rows import furnish


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty working folder, on a machine where Igor has never run."""
    for name in (*Settings.model_fields, "igor_env_file"):
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setattr("bot.cli.settings.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
async def usual(home):
    """The database in its usual place, with games in it."""
    await furnish(store := await Store.open(file := home / "data" / "igor.db"))
    await store.close()
    return file


@pytest.fixture
def discord_api(monkeypatch):
    with LoopbackDiscord() as discord_api:
        monkeypatch.setattr("discord.http.Route.BASE", discord_api.api)
        monkeypatch.setattr("discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY", yarl.URL(discord_api.gateway))
        yield discord_api


@pytest.fixture
def igor(home, discord_api, monkeypatch, capsys):
    """Runs the command in this process, with settings as keywords."""
    loggers = {logger: logger.level for logger in (logging.root, logging.getLogger("discord"))}

    def igor(*words, **settings):
        handlers = list(logging.root.handlers)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["igor", *map(str, words)])
            for name, value in settings.items():
                patch.setenv(name, str(value))
            with pytest.raises(SystemExit) as exit:
                main()
        logging.root.handlers[:] = handlers
        logging.captureWarnings(False)
        return Outcome(exit.value.code, *capsys.readouterr())

    yield igor
    for logger, level in loggers.items():
        logger.setLevel(level)


@pytest.fixture
def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
