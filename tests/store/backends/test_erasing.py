"""What is erased is in none of SQLite's files, even while Igor runs."""

import random
import sqlite3
from contextlib import closing

import pytest

from bot.store.backends import sqlite as driver
from bot.store.driver import Statement, once
from bot.store.store import Store
from tests.formats.server import file_of
from tests.store.rows import ANN, GUILD, change, contents, contents_of

NAME = b"Wilhelmina"


def traces(file):
    return sum(each.read_bytes().count(NAME) for each in file.parent.glob(f"{file.name}*"))


async def test_a_server_that_is_forgotten_leaves_no_trace(sqlite):
    store = await Store.open(sqlite)
    await store.records.save(change(1, snapshot=NAME * 2000))
    assert traces(sqlite)

    await store.privacy.forget_server(GUILD)

    assert not traces(sqlite)
    await store.close()


async def test_an_erasure_during_a_backup_is_saved_and_leaves_the_wal_at_the_next_write(sqlite):
    store = await Store.open(sqlite)
    await store.people.save(ANN, NAME * 2000)
    with closing(sqlite3.connect(sqlite)) as backup:
        backup.executescript("BEGIN; SELECT * FROM people")
        await store.privacy.forget_person(ANN)
        assert not await store.driver.fetch("SELECT * FROM people")
        assert sqlite.with_name("igor.db-wal").read_bytes().count(NAME)

    await store.remember("next", "write")

    assert not traces(sqlite)
    await store.close()


async def test_an_upgrade_clears_what_an_older_release_left_in_free_pages(sqlite):
    sqlite.write_bytes(file_of(2, "sqlite").read_bytes())
    with closing(sqlite3.connect(sqlite, isolation_level=None)) as older:
        older.execute("PRAGMA secure_delete = FAST")
        older.execute("INSERT INTO people VALUES (1, ?)", [NAME * 20_000])
        older.execute("DELETE FROM people WHERE user_id = 1")
    assert traces(sqlite)

    store = await Store.open(sqlite)

    assert traces(sqlite) == traces(sqlite.with_name("igor.format-2.db")) == 0
    await store.close()


def leave_stray(file):
    """In the gap between a page's index and its cells, where rearranging it leaves old bytes."""
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        ((page, size),) = database.execute(
            "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'departures'"
        )
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size + 100)
        opened.write(NAME)


async def cleared(store):
    await store.driver._clearing


@pytest.mark.parametrize("auto_vacuum", ["NONE", "FULL"])
async def test_strays_are_cleared_after_each_erasure_and_only_then(sqlite, auto_vacuum):
    with closing(sqlite3.connect(sqlite)) as made_by_hand:
        made_by_hand.executescript(f"PRAGMA auto_vacuum = {auto_vacuum}; VACUUM")
    store = await Store.open(sqlite)

    for _ in range(2):
        leave_stray(sqlite)
        await store.privacy.forget_person(ANN)
        await cleared(store)
        assert not traces(sqlite)
    await store.close()
    leave_stray(sqlite)

    await contents_of(sqlite)
    assert traces(sqlite) == 1


async def test_strays_that_a_stop_left_are_cleared_after_the_next_start(sqlite, monkeypatch):
    store = await Store.open(sqlite)
    leave_stray(sqlite)
    with monkeypatch.context() as patch:
        patch.setattr(driver, "LAST_CLEARING_SECONDS", 0)
        await store.privacy.forget_person(ANN)
        await store.close()
    assert traces(sqlite) == 1

    await cleared(store := await Store.open(sqlite))

    assert not traces(sqlite)
    await store.close()


async def test_strays_wait_for_a_backup_and_are_cleared_at_the_next_write(sqlite):
    store = await Store.open(sqlite)
    leave_stray(sqlite)
    with closing(sqlite3.connect(sqlite)) as backup:
        backup.executescript("BEGIN; SELECT * FROM people")
        await store.privacy.forget_person(ANN)
        await cleared(store)
        assert traces(sqlite) == 1

    await store.remember("next", "write")
    await cleared(store)

    assert not traces(sqlite)
    await store.close()


@pytest.mark.parametrize("seed", range(2))
async def test_real_strays_go_while_writes_pass_between_the_slices_and_no_row_changes(
    sqlite, monkeypatch, seed
):
    monkeypatch.setattr(driver, "SLICE_BYTES", 8 * 4096)
    store, luck, rows = await Store.open(sqlite), random.Random(seed), {}

    async def churn(count, words):
        """Some rows overflow their page, with bytes that could pass for a page's header."""
        changes = [
            (luck.randrange(1500), luck.choice(words) * luck.choice([2, 9, 30, 60] * 5 + [900]))
            for _ in range(count)
        ]
        rows.update(changes)
        await store.driver.transact([Statement("REPLACE INTO people VALUES (?, ?)", changes)])

    others = [bytes([kind, 0, 0, 0, 1, 15, 0]) for kind in (2, 5, 10, 13)]
    await churn(4000, [NAME, *others])
    erased = [user for user, settings in rows.items() if NAME in settings]
    await store.driver.transact(
        [Statement("DELETE FROM people WHERE user_id = ?", [(each,) for each in erased])]
    )
    await store.driver.fetch("PRAGMA wal_checkpoint(TRUNCATE)")
    assert traces(sqlite)
    rows, writes = {user: rows[user] for user in rows.keys() - erased}, 0

    await store.driver.transact([once("DELETE FROM people WHERE user_id < 0", erases=True)])
    while not store.driver._clearing.done():
        await churn(20, others)
        writes += 1

    assert (traces(sqlite), writes > 10) == (0, True)
    assert dict((await contents(store))["people"]) == rows
    assert await store.driver.fetch("PRAGMA integrity_check") == [("ok",)]
    await store.close()
