"""`igor` itself, against a Discord on loopback."""

import hmac
import os
import signal
import socket
import subprocess
import sys
import time
import tomllib
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from bot.cli.client import Igor
from bot.cli.run import STOP_SECONDS
from bot.store.erasures import LIST_NAME
from bot.store.migrations import newest_format
from cogs.ui.access import NEEDED
from cogs.ui.translating import CommandTranslator
from tests.cli.loopback_discord import APPLICATION_ID, TOKEN
from tests.e2e.mishaps import sql
from tests.store.rows import ANN, BEN

on_posix = pytest.mark.skipif(os.name != "posix", reason="Windows cannot send a process these signals")

LAUNCHER = """
import asyncio, os, time, discord, yarl
from functools import partialmethod
from bot.cli import main, run
discord.http.Route.BASE = os.environ["LOOPBACK_API"]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["LOOPBACK_GATEWAY"])
run.WIND_DOWN_SECONDS = run.STOP_SECONDS = float(os.environ["STOP_SECONDS"])

async def on_shard_connect(client, shard_id):
    "Stands for a press that is still in hand when the bot is told to stop."
    client.services.on_press("refused", 0.1)
    await client.wait_for("shard_disconnect")
    await asyncio.sleep(0.1)
    await client.services.host.store.remember("last press", "answered")
    run.log.info("The last press was answered")

run.Igor.on_shard_connect = on_shard_connect
# discord.py would wait two seconds for more servers.
Client = discord.AutoShardedClient
Client.__init__ = partialmethod(Client.__init__, guild_ready_timeout=0.1)
if "STUCK" in os.environ:
    run.Igor.close = lambda client: time.sleep(600)
main.main()
"""


@pytest.fixture
def launch(home, discord_api):
    """Starts `igor` as a process of its own, and returns once it is ready."""
    processes = []

    def launch(**settings):
        loopback = {"LOOPBACK_API": discord_api.api, "LOOPBACK_GATEWAY": discord_api.gateway}
        usual = {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": "igor.db", "STOP_SECONDS": 60}
        usual |= {"XDG_DATA_HOME": home, "BACKUP_DIR": "off"}
        environment = {
            name: str(value) for name, value in {**os.environ, **loopback, **usual, **settings}.items()
        }
        process = subprocess.Popen(
            [sys.executable, "-c", LAUNCHER], env=environment, stderr=subprocess.PIPE, text=True
        )
        processes.append(process)
        process.log = ""
        read_until(process, "To add Igor to a server")
        return process

    yield launch
    for process in processes:
        process.kill()
        process.communicate()


def read_until(process, words):
    while words not in process.log:
        line = process.stderr.readline()
        assert line, process.log
        process.log += line


def get(port, path):
    try:
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}{path}") as answer:
            return answer.status, answer.read().decode()
    except HTTPError as error:
        return error.code, error.read().decode()


@pytest.fixture
def terminal(monkeypatch):
    """A list of what will be typed. After that comes Ctrl+D."""
    typed = []

    def getpass(prompt):
        if not typed:
            raise EOFError
        return typed.pop(0)

    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("getpass.getpass", getpass)
    return typed


@on_posix
def test_a_bot_runs_alone_on_its_file_is_watched_and_backed_up_and_stops_on_sigterm(
    launch, igor, home, discord_api, free_port
):
    bot = launch(METRICS_PORT=free_port, BACKUP_DIR="backups", SHARD_COUNT=4, SHARD_IDS=0)
    read_until(bot, "Backed up to")
    assert discord_api.identified == [[0, 4]]
    assert get(free_port, "/health") == (200, "ok\n")
    assert 'igor_presses_total{outcome="refused"} 1.0' in get(free_port, "/metrics")[1]

    requests = len(discord_api.requests)
    second = igor(DISCORD_TOKEN=TOKEN, DATABASE_URL="igor.db")
    assert (second.status, len(discord_api.requests)) == (2, requests)
    assert second.err == f"Another Igor is already using {home / 'igor.db'}. Stop that one first.\n"
    assert igor("backup", "by-hand.db", DATABASE_URL="igor.db").status == 0
    assert igor("doctor", DISCORD_TOKEN=TOKEN, DATABASE_URL="igor.db").status == 0

    bot.send_signal(signal.SIGTERM)
    log = bot.log + bot.stderr.read()
    assert bot.wait() == 0
    assert "The last press was answered" in log
    assert not (home / "igor.db-wal").exists()
    assert {line.split()[2] for line in log.splitlines()} == {"INFO"}
    assert TOKEN not in log
    assert log.endswith("Stopped. Every game is saved\n")


def test_a_start_repeats_an_erasure_that_is_listed_beside_the_backups(launch, home, usual):
    digest = hmac.digest(b"%d" % int(APPLICATION_ID), b"%d" % ANN, "sha256")[:16].hex()
    (home / LIST_NAME).write_text(f"{digest} 1800000000;\n")
    sql(usual, "DELETE FROM members")  # Its tables' snapshots are not real ones.

    launch(DATABASE_URL=usual, BACKUP_DIR=home)

    assert sql(usual, "SELECT user_id FROM results UNION SELECT user_id FROM people") == [(BEN,)]


@on_posix
def test_ctrl_c_stops_the_bot_at_its_deadline_though_something_is_stuck(launch):
    bot = launch(STOP_SECONDS=0.2, STUCK=1)

    bot.send_signal(signal.SIGINT)

    assert "Stopped without waiting any longer" in bot.stderr.read()
    assert bot.wait() == 0
    assert STOP_SECONDS < 5


def test_with_no_token_and_no_terminal_it_prints_the_steps(igor, home, discord_api):
    (home / ".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")

    status, _, said = igor()

    assert status == 2
    assert all(words in said for words in ("discord.com/developers", "Reset Token", "igor demo", ".env.txt"))
    assert [each.name for each in home.iterdir()] == [".env.txt"]
    assert not discord_api.requests


def test_in_a_terminal_it_asks_until_the_token_is_good_saves_it_and_starts(igor, home, discord_api, terminal):
    (home / ".env").write_text("SHARD_COUNT=1\nDISCORD_TOKEN=\n")
    terminal += ["", "\x16", "the-client-secret", f" Bot {TOKEN} "]
    discord_api.hangs_up_with = 4010

    _, out, err = igor()

    assert (err.count("holds characters"), err.count("Discord rejected the token")) == (1, 1)
    assert (home / ".env").read_text() == f"SHARD_COUNT=1\nDISCORD_TOKEN={TOKEN}\n"
    assert f"client_id={APPLICATION_ID}&scope=bot+applications.commands&permissions={NEEDED.value}" in out
    assert discord_api.identified == [[0, 1]]
    assert TOKEN not in out + err


def test_a_token_that_was_not_accepted_is_not_saved(igor, home, discord_api, terminal):
    terminal += ["wrong"]
    assert igor().status == 2

    terminal += [TOKEN]
    discord_api.go_away()
    assert igor().status == 1

    assert not (home / ".env").exists()


def test_a_rejected_token_gets_one_message_that_says_where_it_is_set(igor):
    status, _, said = igor(DISCORD_TOKEN="an.old.token")

    assert (status, said.count("\n")) == (2, 1)
    assert said.startswith("Discord rejected the token")
    assert "DISCORD_TOKEN, in the environment" in said
    assert "an.old.token" not in said


def test_an_unreachable_discord_gets_one_message_and_a_status_that_allows_a_restart(igor, discord_api):
    discord_api.status = 503
    failing = igor(DISCORD_TOKEN=TOKEN)
    discord_api.go_away()
    away = igor(DISCORD_TOKEN=TOKEN)

    for (status, _, said), cause in [(failing, "an error, 503"), (away, "no connection to 127.0.0.1")]:
        assert (status, said.count("\n")) == (1, 1)
        assert said.startswith("Discord cannot be reached")
        assert cause in said


@pytest.mark.parametrize(
    ("code", "status", "words"),
    [(4004, 2, "rejected the token"), (4011, 2, "SHARD_COUNT"), (4012, 1, "4012")],
)
def test_when_the_gateway_hangs_up_for_good_it_is_not_tried_again(igor, discord_api, code, status, words):
    discord_api.hangs_up_with = code

    outcome = igor(DISCORD_TOKEN=TOKEN)

    assert (outcome.status, len(discord_api.identified)) == (status, 1)
    assert words in outcome.err.splitlines()[-1]
    assert "Traceback" not in outcome.err


def test_the_days_last_logins_are_never_used(igor, discord_api):
    discord_api.logins_left = 20

    status, _, said = igor(DISCORD_TOKEN=TOKEN)

    assert (status, discord_api.identified) == (1, [])
    assert "only 20 of its 1000 daily logins" in said


@pytest.mark.unhurried
def test_commands_are_registered_only_when_they_change_and_only_by_shard_0(igor, discord_api, monkeypatch):
    discord_api.hangs_up_with = 4012

    def registrations_after_a_start(**settings):
        igor(DISCORD_TOKEN=TOKEN, **settings)
        return discord_api.registrations

    assert registrations_after_a_start(SHARD_COUNT=2, SHARD_IDS=1) == 0
    assert registrations_after_a_start() == 1
    assert registrations_after_a_start() == 1

    async def retranslated(translator, string, locale, context):
        return "neu" if string.message == "board" else None

    monkeypatch.setattr(CommandTranslator, "translate", retranslated)
    assert registrations_after_a_start() == 2


def test_what_is_wrong_on_this_machine_is_said_before_discord_is_asked(igor, home, discord_api):
    (home / "damaged.db").write_text("Not what it used to be. " * 99)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port_taken = igor(DISCORD_TOKEN=TOKEN, METRICS_PORT=taken.getsockname()[1])
    damaged = igor(DISCORD_TOKEN=TOKEN, DATABASE_URL="damaged.db")

    for (status, _, said), words in [(port_taken, "METRICS_PORT"), (damaged, "damaged.db is damaged")]:
        assert (status, said.count("\n")) == (2, 1)
        assert words in said
    assert not discord_api.requests


def test_a_bug_is_logged_without_the_token_and_lets_go_of_the_database(igor, home, monkeypatch):
    async def crash(client):
        raise RuntimeError(f"Cannot use {client.http.token} at https://discord/webhooks/12/aW50ZXJh/messages")

    monkeypatch.setattr(Igor, "connect", crash)

    status, _, said = igor(DISCORD_TOKEN=TOKEN)

    assert status == 1
    assert "RuntimeError: Cannot use [hidden] at https://discord/webhooks/12/[hidden]/messages" in said
    assert not (home / "data" / "igor.db-wal").exists()


def test_the_version_is_the_projects_and_rises_with_the_format(igor):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]

    assert igor("--version").out == f"Igor {project['version']}\n"
    assert int(project["version"].partition(".")[0]) >= newest_format()


def test_the_small_commands_start_without_loading_discord():
    code = "import sys, bot.cli.main; print({'discord', 'aiohttp', 'pydantic', 'PIL'} & set(sys.modules))"

    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_first_start_draws_sprites_ahead(launch, home):
    bot = launch(IGOR_CACHE_DIR=home / "cache")

    for _ in range(1200):
        if len(sprites := list(home.glob("cache/sprites/*.sprite"))) >= 5:
            break
        time.sleep(0.05)

    assert len(sprites) >= 5
    assert bot.poll() is None
