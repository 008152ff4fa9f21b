import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store.driver import Conflict, Statement
from bot.store.store import Store
from tests.store.rows import GUILD, change, contents, move, table


def count_transactions(store):
    transactions, transact = [], store.driver.transact

    async def counted(statements):
        transactions.append(statements)
        await transact(statements)

    store.driver.transact = counted
    return transactions


async def save_together(store, changes):
    return await asyncio.gather(*map(store.records.save, changes), return_exceptions=True)


async def test_moves_that_arrive_together_share_one_transaction(store):
    await save_together(store, [change(each) for each in range(1, 21)])
    transactions = count_transactions(store)

    assert await save_together(store, [move(each, 1) for each in range(1, 21)]) == [None] * 20

    assert len(transactions) == 1
    assert {(await store.records.load(table(each))).version for each in range(1, 21)} == {2}


@pytest.mark.parametrize(
    "bad",
    [move(2, 7), move(2, 1, channel_id=GUILD + 1), move(2, 1, outbox=[(1, None)]), move(2, 1, due=object())],
    ids=["old version", "channel taken", "null", "wrong type"],
)
async def test_one_failing_write_does_not_undo_the_others(store, bad):
    await save_together(store, [change(each) for each in (1, 2, 3)])

    first, failure, last = await save_together(store, [move(1, 1), bad, move(3, 1)])

    assert first is last is None
    assert isinstance(failure, Exception)
    assert [(await store.records.load(table(each))).version for each in (1, 2, 3)] == [2, 1, 2]
    assert [len(await store.tables.log(each)) for each in (1, 2, 3)] == [1, 0, 1]


async def test_of_two_writes_to_one_version_the_first_wins(store):
    await store.records.save(change(1))

    won, lost = await save_together(store, [change(1, 1, snapshot=b"first"), change(1, 1, snapshot=b"late")])

    assert won is None
    assert isinstance(lost, Conflict)
    assert (await store.records.load(table(1))).data == b"first"


async def test_a_writer_who_gives_up_holds_up_nobody_and_closing_waits_for_the_rest(open_store):
    store = await open_store()
    impatient, patient = (asyncio.create_task(store.records.save(change(each))) for each in (1, 2))
    await asyncio.sleep(0)
    impatient.cancel()

    await store.close()

    assert await patient is None
    assert (await (await open_store()).records.load(table(2))).version == 1


async def test_while_another_program_locks_the_file_moves_fail_together_and_reads_go_on(sqlite, monkeypatch):
    monkeypatch.setattr("bot.store.backends.sqlite.BUSY_SECONDS", 0)
    store = await Store.open(sqlite)
    before, transactions = await contents(store), count_transactions(store)

    with closing(sqlite3.connect(sqlite)) as other:
        other.execute("BEGIN IMMEDIATE")
        failures = await save_together(store, [change(1), change(2)])
        during = await contents(store)
    afterwards = await save_together(store, [change(1)])
    await store.close()

    assert [str(failure) for failure in failures] == ["database is locked"] * 2
    assert during == before
    assert afterwards == [None]
    assert len(transactions) == 2


async def test_a_full_disk_refuses_the_move_whole_and_the_next_that_fits_is_saved(sqlite):
    store = await Store.open(sqlite)
    await store.records.save(change(1))
    await store.driver.transact([Statement("PRAGMA max_page_count = 1")])  # No further than it has grown.

    too_big, small = await save_together(store, [move(1, 1, outbox=[(1, bytes(99_999))]), move(2, 0)])
    versions = [(await store.records.load(table(each))).version for each in (1, 2)]
    await store.close()

    assert "full" in str(too_big)
    assert (small, versions) == (None, [1, 1])
