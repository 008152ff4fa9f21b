"""PostgreSQL as hosting companies hand it out: other options, PgBouncer, and few rights."""

import asyncio
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.store.backends import backend_of
from bot.store.backends.postgres import Postgres
from bot.store.backends.postgres_connection import parameters_of
from bot.store.backends.postgres_url import connecting_to
from bot.store.driver import Unusable
from bot.store.store import Store
from tests.store.rows import contents, contents_of, furnish

URL = "postgresql://igor:sesame@db/igor"


def test_what_is_honored_is_passed_on_and_what_is_ignored_is_named():
    url = f"{URL}?connect_timeout=3&schema=games&pgbouncer=true&keepalives=0&pool_size=9&work_mem=8MB"
    parameters, settings = parameters_of(url)

    assert parameters.items() >= {"connect_timeout": "3", "keepalives": "0", "password": "sesame"}.items()
    assert settings.keys() == {"search_path", "work_mem", "idle_in_transaction_session_timeout"}
    assert settings["search_path"] == "games"
    assert [line.split()[0] for line in connecting_to(url).ignored] == ["pgbouncer", "pool_size"]


@pytest.mark.parametrize(
    ("query", "name", "value"),
    [
        ("password=a+b%26c", "password", "a+b&c"),
        ("options=endpoint=ep-1", "options", "endpoint=ep-1"),
        ("options=-c+search_path%3Dgames", "options", "-c search_path=games"),
        ("require_auth=scram-sha-256", "require_auth", "scram-sha-256"),
        ("gssencmode=require", "gssencmode", "require"),
        ("connect_timeout=", "connect_timeout", 10),
    ],
)
def test_an_option_reaches_libpq_as_it_was_meant(query, name, value):
    assert parameters_of(f"{URL}?{query}")[0][name] == value


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        (f"{URL}?sslmode=on", "sslmode is one of"),
        (f"{URL}?connect_timeout=soon", "connect_timeout"),
        (f"{URL}?service=games", "must give its sslmode"),
        (URL.replace("sesame", "sesame%zz"), "write % as %25"),
        (URL.replace("sesame", "sesame%ff"), "write % as %25"),
        (URL.replace("sesame", "open sesame"), "a space as %20"),
    ],
)
def test_a_url_that_makes_no_sense_is_refused_without_its_password(url, cause):
    with pytest.raises(Unusable, match=cause) as refusal:
        parameters_of(url)

    assert "sesame" not in str(refusal.value)


def test_a_machine_without_libpq_is_told_so():
    program = "from bot.store.backends import backend_of; backend_of('postgresql:///igor')"
    without = "import sys; sys.modules['psycopg.pq'] = None; "
    outcome = subprocess.run([sys.executable, "-c", without + program], capture_output=True, text=True)

    assert "Unusable: PostgreSQL needs its client library" in outcome.stderr


async def test_a_server_is_used_whatever_other_drivers_options_its_url_has(postgres):
    store = await Store.open(
        f"{postgres}&connect_timeout=10&pgbouncer=true&channel_binding=prefer&keepalives=1"
    )
    try:
        assert await store.driver.fetch("SHOW idle_in_transaction_session_timeout") == [("1min",)]
    finally:
        await store.close()


@pytest.mark.parametrize(
    "option",
    ["sslmod=require", "channel_binding=maybe", "require_auth=md5", "keepalives=often", "work_mem=lots"],
)
async def test_an_option_that_cannot_be_honored_is_refused_by_name_and_for_good(postgres, option):
    name, _, value = option.partition("=")
    with pytest.raises(Unusable, match=f"{name}|{value}") as refusal:
        await backend_of(f"{postgres}&{option}").examine()

    assert refusal.type is Unusable


async def test_a_user_who_may_not_create_tables_is_told_what_to_grant(postgres):
    user, parts = f"user_{secrets.token_hex(4)}", urlsplit(postgres)
    schema = parse_qs(parts.query)["search_path"][0]
    url = parts._replace(netloc=f"{user}:sesame@{parts.hostname}:{parts.port}").geturl()
    async with Postgres.visit(postgres) as owner:
        await owner.fetch(f"CREATE USER {user} PASSWORD 'sesame'")
        await owner.fetch(f"GRANT USAGE ON SCHEMA {schema} TO {user}")
        for attempt in (backend_of(url).examine, backend_of(url).open):
            with pytest.raises(Unusable, match="GRANT CREATE") as refusal:
                await attempt()

        await owner.fetch(str(refusal.value).partition("run: ")[2])

    await (await Store.open(url)).close()


@asynccontextmanager
async def pgbouncer(postgres, mode):
    """The URL of the same database behind a real PgBouncer, as it comes."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin") or pytest.skip(
        "needs PgBouncer"
    )
    parts = urlsplit(postgres)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        config = write_config(Path(folder), parts, port, mode)
        as_user = ["-u", "nobody"] if os.geteuid() == 0 else []  # It refuses to run as root.
        process = await asyncio.create_subprocess_exec(
            program, *as_user, config, stderr=asyncio.subprocess.PIPE
        )
        try:
            while b"process up" not in (line := await process.stderr.readline()):
                assert line, "PgBouncer did not start"
            yield parts._replace(netloc=f"{parts.username}:{parts.password}@127.0.0.1:{port}").geturl()
        finally:
            process.kill()
            await process.communicate()


def write_config(folder, parts, port, mode):
    folder.chmod(0o755)
    (folder / "users").write_text(f'"{parts.username}" "{parts.password}"\n')
    (config := folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={parts.hostname} port={parts.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = md5\nauth_file = {folder / 'users'}\npool_mode = {mode}\n"
    )
    return config


async def test_igor_runs_and_is_backed_up_through_pgbouncer_in_session_mode(postgres, tmp_path):
    async with pgbouncer(postgres, "session") as url:
        assert await backend_of(url).examine() == 0
        await furnish(store := await Store.open(url))
        await backend_of(url).back_up(backup := tmp_path / "backup.db")
        held = await contents(store)
        await store.close()

    assert await contents_of(postgres) == await contents_of(backup) == held


async def test_pgbouncer_in_transaction_mode_is_named_as_the_fault(postgres):
    async with pgbouncer(postgres, "transaction") as url:
        for attempt in (backend_of(url).examine, backend_of(url).open):
            with pytest.raises(Unusable, match="session mode"):
                await attempt()
