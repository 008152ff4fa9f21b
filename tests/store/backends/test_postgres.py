"""What only a server can do: serve two processes, and go away."""

import asyncio
from contextlib import AsyncExitStack, suppress
from urllib.parse import urlsplit

import pytest

from bot.store.backends.postgres import IN_USE, MOST_CONNECTIONS, Postgres, translated
from bot.store.driver import Conflict, OutOfReach, Statement, Unusable
from bot.store.migrations import MIGRATIONS
from bot.store.store import Store
from tests.store.rows import add_migration, change, move, table


class Cable:
    """Carries connections to the test's server, and can fail."""

    def __init__(self, url):
        self._parts, self._ends = urlsplit(url), []
        self.breaks_at = None  # The next request that holds these bytes.
        self.delivers_it = self.is_silent = False

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        login, port = self._parts.netloc.rpartition("@")[0], self._server.sockets[0].getsockname()[1]
        self.url = self._parts._replace(netloc=f"{login}@127.0.0.1:{port}").geturl() + "&sslmode=disable"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self):
        for end in self._ends:
            end.close()

    async def _carry(self, requests, to_igor):
        answers, to_server = await asyncio.open_connection(self._parts.hostname, self._parts.port or 5432)
        self._ends += [to_igor, to_server]

        async def pump(source, sink):
            with suppress(OSError):
                while data := await source.read(65536):
                    if self.breaks_at and sink is to_server and self.breaks_at in data:
                        self.breaks_at = None
                        to_igor.transport.abort()
                        sink.write(data if self.delivers_it else b"")
                    elif not self.is_silent and not sink.is_closing():
                        sink.write(data)
            sink.close()

        with suppress(asyncio.CancelledError):
            await asyncio.gather(pump(requests, to_server), pump(answers, to_igor))


@pytest.fixture
async def connect(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.store.backends.postgres.RETRY_SECONDS", 0.01)
    async with AsyncExitStack() as stack:

        async def connect(url):
            store = await Store.open(url, tmp_path)
            stack.push_async_callback(store.close)
            return store

        yield connect


@pytest.fixture
async def cable(postgres):
    async with Cable(postgres) as cable:
        yield cable


def test_placeholders_and_column_types_are_translated_but_not_quoted_text():
    assert translated("SELECT ?, 'REAL?', ?, REALM") == "SELECT $1, 'REAL?', $2, REALM"
    assert translated("CREATE TABLE t (a BLOB, b REAL)") == "CREATE TABLE t (a BYTEA, b DOUBLE PRECISION)"


async def test_two_processes_that_start_together_and_overlap_apply_each_move_once(postgres, connect):
    one, other = await asyncio.gather(connect(postgres), connect(postgres))
    tables = range(1, 7)
    await asyncio.gather(*(one.records.save(change(each)) for each in tables))

    for version in (1, 2, 3):
        saves = [store.records.save(change(each, version)) for store in (one, other) for each in tables]
        outcomes = await asyncio.gather(*saves, return_exceptions=True)
        for pair in zip(outcomes[:6], outcomes[6:], strict=True):
            assert {type(outcome) for outcome in pair} == {type(None), Conflict}

    assert [(await other.records.load(table(each))).version for each in tables] == [4] * 6


async def test_a_newer_igor_does_not_migrate_under_one_that_is_running(postgres, connect, monkeypatch):
    old = await connect(postgres)
    add_migration(monkeypatch, "ALTER TABLE people ADD COLUMN height REAL")

    with pytest.raises(Unusable, match="Stop every Igor first"):
        await connect(postgres)

    assert await old.recall("format") == str(len(MIGRATIONS))


async def test_reads_and_writes_go_on_after_every_connection_is_lost(cable, connect):
    store = await connect(cable.url)
    await store.records.save(change(1))

    cable.cut()
    await store.records.save(move(1, 1))
    cable.cut()

    assert (await store.records.load(table(1))).version == 2


@pytest.mark.parametrize(
    ("request_lost", "is_delivered"), [(b"post 1", True), (b"COMMIT", False), (b"COMMIT", True)]
)
async def test_a_move_is_saved_exactly_once_wherever_its_connection_breaks(
    cable, connect, request_lost, is_delivered
):
    store = await connect(cable.url)
    await store.records.save(change(1))
    cable.breaks_at, cable.delivers_it = request_lost, is_delivered

    await store.records.save(move(1, 1))

    assert cable.breaks_at is None
    assert (await store.records.load(table(1))).version == 2
    assert len(await store.tables.log(1)) == 1


async def test_a_silent_server_is_given_up_on_and_used_again_when_it_is_back(cable, connect):
    store = await connect(cable.url)
    cable.is_silent = True
    with pytest.MonkeyPatch.context() as hasty:
        hasty.setattr("bot.store.backends.postgres.PATIENCE_SECONDS", 0.05)
        with pytest.raises(TimeoutError):
            await store.records.save(change(1))

    cable.is_silent = False
    await store.records.save(change(1))

    assert (await store.records.load(table(1))).version == 1


async def test_a_query_that_is_cancelled_does_not_wait_for_a_silent_server(cable, connect):
    store = await connect(cable.url)
    cable.is_silent = True
    reading = asyncio.create_task(store.driver.fetch("SELECT 1"))
    await asyncio.sleep(0)

    reading.cancel()
    for _ in range(10):
        await asyncio.sleep(0)

    assert reading.cancelled()
    cable.is_silent = False


async def test_a_session_that_the_server_ends_is_replaced_by_one_that_holds_the_lock(postgres, connect):
    store = await connect(postgres)
    ((session,),) = await store.driver.fetch("SELECT pg_backend_pid()")
    async with Postgres.visit(postgres) as admin:
        await admin.fetch(f"SELECT pg_terminate_backend({session}, 10000)")

        await store.records.save(change(1))

        assert await admin.fetch(f"SELECT pg_try_advisory_lock({IN_USE})") == [(False,)]


async def test_a_crowd_of_queries_shares_a_few_connections_and_a_conflict_costs_none(postgres, connect):
    store = await connect(postgres)

    async def sessions():
        asked = [store.driver.fetch("SELECT pg_backend_pid(), pg_sleep(0.01)") for _ in range(40)]
        return {rows[0][0] for rows in await asyncio.gather(*asked)}

    before = await sessions()
    await store.records.save(change(1))
    for stale in (change(1), change(1, 5)):
        with pytest.raises(Conflict):
            await store.records.save(stale)

    assert len(before) == MOST_CONNECTIONS
    assert await sessions() == before


async def test_values_come_back_as_they_went_in(postgres, connect):
    driver = (await connect(postgres)).driver
    rows = [(2**63 - 1, 0.1 + 0.2, "ü 100% ?", bytes(range(256))), (True, 3, "", None)]
    await driver.transact(
        [
            Statement("CREATE TABLE kinds (whole INTEGER, real_one REAL, words TEXT, data BLOB)"),
            Statement("INSERT INTO kinds VALUES (?, ?, ?, ?)", rows, guarded=True),
        ]
    )

    assert await driver.fetch("SELECT * FROM kinds WHERE whole % 2 = ? ORDER BY whole DESC", 1) == rows


async def test_a_server_that_is_away_or_refuses_is_named_without_the_password(postgres):
    parts = urlsplit(postgres)
    async with Cable(postgres) as cable:
        away = urlsplit(cable.url).netloc.rpartition("@")[2]
    wrong_password = parts._replace(netloc=f"igor:wrong-sesame@{parts.netloc.rpartition('@')[2]}").geturl()

    for url, kind, words in [
        (cable.url, OutOfReach, "cannot be reached"),
        (wrong_password, Unusable, "refused to let Igor in"),
        (wrong_password.replace("/postgres?", f",{away}/postgres?"), Unusable, "refused to let Igor in"),
        (parts._replace(path="/nowhere").geturl(), Unusable, '"nowhere" does not exist'),
        (f"{postgres}&sslmode=require", OutOfReach, "offers no encryption"),
        (f"{postgres}&host=..", Unusable, "no host's name"),
        (f"{postgres}&port=1,2", Unusable, "could not match"),
        (f"{postgres}&port=99999", Unusable, "invalid port"),
        (f"{postgres}&sslmode=perhaps", Unusable, "cannot be understood"),
    ]:
        with pytest.raises(Unusable, match=words) as refusal:
            await Store.open(url)
        assert refusal.type is kind
        assert urlsplit(url).password not in str(refusal.value)
