"""PostgreSQL as hosting companies hand it out: other options, PgBouncer, and few rights."""

import asyncio
import os
import secrets
import shutil
import socket
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.store.backends import backend_of
from bot.store.backends.postgres import Postgres
from bot.store.backends.postgres_url import connecting_to
from bot.store.driver import Unusable
from bot.store.store import Store
from tests.store.rows import contents, contents_of, furnish

URL = "postgresql://igor:sesame@db/igor"


@pytest.mark.parametrize(
    ("query", "mode"),
    [
        ("sslmode=require&channel_binding=require", "require"),
        ("channel_binding=require", "require"),
        ("sslmode=prefer&channel_binding=require", "require"),
        ("sslmode=verify-full&channel_binding=require&ssl=true", "verify-full"),
        ("ssl=true", "require"),
        ("sslmode=no-verify", "require"),
        ("SSLMODE=verify-ca", "verify-ca"),
        ("sslaccept=strict&sslrootcert=ca.pem", "verify-full"),
    ],
)
def test_encryption_is_never_weaker_than_was_asked(query, mode):
    assert parse_qs(urlsplit(connecting_to(f"{URL}?{query}").url).query)["sslmode"] == [mode]


@pytest.mark.parametrize(
    "option", ["gssencmode=require", "require_auth=scram-sha-256", "sslmode=on", "connect_timeout=soon"]
)
def test_what_cannot_be_honored_or_ignored_is_refused_by_name(option):
    with pytest.raises(Unusable, match=option.partition("=")[0]):
        connecting_to(f"{URL}?{option}")


def test_what_is_honored_is_passed_on_and_what_is_ignored_is_named():
    connecting = connecting_to(f"{URL}?connect_timeout=3&schema=games&pgbouncer=true&channel_binding=prefer")

    assert (connecting.url, connecting.seconds, connecting.settings) == (URL, 3, {"search_path": "games"})
    assert [line.split()[0] for line in connecting.ignored] == ["pgbouncer", "channel_binding"]


async def test_a_server_is_used_whatever_other_drivers_options_its_url_has(postgres):
    store = await Store.open(
        f"{postgres}&connect_timeout=10&pgbouncer=true&channel_binding=prefer&keepalives=1"
    )
    try:
        assert await store.driver.fetch("SHOW idle_in_transaction_session_timeout") == [("1min",)]
    finally:
        await store.close()


@pytest.mark.parametrize(
    ("option", "cause"), [("channel_binding=require", "offers no encryption"), ("sslmod=require", "sslmod")]
)
async def test_a_server_without_encryption_is_not_used_by_whoever_asked_for_it(postgres, option, cause):
    with pytest.raises(Unusable, match=cause):
        await backend_of(f"{postgres}&{option}").examine()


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
        with pytest.raises(Unusable, match="session mode"):
            await backend_of(url).examine()
