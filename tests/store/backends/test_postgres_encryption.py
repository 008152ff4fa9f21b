"""When a connection is encrypted. Other hosts are only ever spelled: every server here is on loopback."""

import os
import subprocess
from pathlib import Path

import pytest

from bot.store.backends import backend_of, postgres_connection
from bot.store.backends.postgres import Postgres
from bot.store.backends.postgres_connection import parameters_of
from bot.store.driver import Unusable

SCRIPT = Path(__file__).parents[3] / "scripts" / "postgres"


@pytest.fixture(autouse=True)
def _no_settings_of_libpq(monkeypatch):
    for name in [name for name in os.environ if name.startswith("PG")]:
        monkeypatch.delenv(name)


def mode_for(rest):
    return parameters_of(f"postgresql://igor:sesame@{rest}")[0]["sslmode"]


@pytest.mark.parametrize(
    "rest",
    [
        *(
            "db/igor",
            "db.invalid:5433/igor",
            "192.0.2.1/igor",
            "[2001:db8::1]/igor",
            "localhost.invalid/igor",
        ),
        *("localhost,db/igor", "localhost/igor?host=db", "localhost/igor?hostaddr=192.0.2.1"),
        *("db/igor?sslmode=", "db/igor?ssl=false", "db/igor?channel_binding=disable"),
    ],
)
def test_a_connection_that_leaves_the_machine_is_encrypted(rest):
    assert mode_for(rest) == "require"


@pytest.mark.parametrize(
    "rest",
    [
        *(
            "localhost/igor",
            "LOCALHOST:5433/igor",
            "127.0.0.1/igor",
            "[::1]/igor",
            "localhost,127.0.0.2/igor",
        ),
        *("/igor", "%2Frun%2Fpostgresql/igor", "/igor?host=/run/postgresql", "db/igor?hostaddr=127.0.0.1"),
    ],
)
def test_one_that_stays_on_it_need_not_be(rest):
    assert mode_for(rest) == "prefer"


@pytest.mark.parametrize(
    ("query", "mode"),
    [
        *[(f"sslmode={mode}", mode) for mode in ("disable", "allow", "prefer", "verify-ca", "verify-full")],
        ("SSLMODE=verify-ca", "verify-ca"),
        ("sslmode=disable&ssl=true", "require"),
        ("sslmode=verify-full&ssl=true", "verify-full"),
        ("sslaccept=strict&sslrootcert=ca.pem", "verify-full"),
    ],
)
def test_the_url_has_the_last_word_and_its_strictest_counts(query, mode):
    assert mode_for(f"db/igor?{query}") == mode


@pytest.mark.parametrize(
    ("name", "value", "rest", "mode"),
    [
        ("PGHOST", "db", "/igor", "require"),
        ("PGHOSTADDR", "192.0.2.1", "localhost/igor", "require"),
        ("PGSSLMODE", "disable", "db/igor", "require"),
        ("PGSSLMODE", "verify-full", "db/igor", "verify-full"),
        ("PGSSLMODE", "require", "localhost/igor", "require"),
    ],
)
def test_the_environment_can_only_make_it_stricter(monkeypatch, name, value, rest, mode):
    monkeypatch.setenv(name, value)

    assert mode_for(rest) == mode


@pytest.fixture
def _far_away(monkeypatch):
    monkeypatch.setattr(postgres_connection, "_is_local", lambda host: False)


@pytest.mark.usefixtures("_far_away")
async def test_a_far_server_without_encryption_is_refused_with_the_step_that_allows_it(postgres):
    with pytest.raises(Unusable, match=r"offers no encryption.*sslmode=disable in DATABASE_URL"):
        await backend_of(postgres).open()

    for mode in ("disable", "allow", "prefer"):
        assert await backend_of(f"{postgres}&sslmode={mode}").examine() == 0


async def test_channel_binding_is_never_done_without(postgres):
    with pytest.raises(Unusable, match="channel binding") as refusal:
        await backend_of(f"{postgres}&channel_binding=require").examine()

    assert refusal.type is Unusable


@pytest.fixture(scope="module")
def encrypting():
    """The URL of a server that offers encryption, and its certificate."""
    if "IGOR_TEST_POSTGRES" not in os.environ:
        pytest.skip("needs PostgreSQL: run it under scripts/postgres")
    tell_and_wait = 'echo "$IGOR_TEST_POSTGRES $IGOR_TEST_CERTIFICATE"; cat'
    command = [SCRIPT, "--no-sync", "--tls", "sh", "-c", tell_and_wait]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().split()


async def is_encrypted(url):
    async with Postgres.visit(url) as driver:
        return (await driver.fetch("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"))[0][0]


@pytest.mark.usefixtures("_far_away")
async def test_a_server_that_offers_encryption_needs_no_option(encrypting):
    url, _ = encrypting

    assert await is_encrypted(url)
    assert await is_encrypted(f"{url}?channel_binding=require&require_auth=scram-sha-256")
    assert not await is_encrypted(f"{url}?sslmode=disable")


@pytest.mark.parametrize("query", ["sslrootcert=system", "sslaccept=strict"])
async def test_the_machines_certificates_vouch_for_a_server_only_under_its_own_name(
    encrypting, monkeypatch, query
):
    url, certificate = encrypting
    by_name = f"{url}?host=localhost&hostaddr=127.0.0.1&{query}"
    with pytest.raises(Unusable, match="certificate"):
        await backend_of(by_name).examine()

    monkeypatch.setenv("SSL_CERT_FILE", certificate)

    assert await is_encrypted(by_name)
    with pytest.raises(Unusable, match="does not match"):
        await backend_of(f"{url}?{query}").examine()
