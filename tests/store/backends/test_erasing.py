"""What is erased is in none of SQLite's files, even while Igor runs."""

import sqlite3
from contextlib import closing

import pytest

from bot.store.store import Store
from tests.formats.server import file_of
from tests.store.rows import ANN, GUILD, change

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


@pytest.mark.parametrize(("is_large", "left"), [(False, [0, 1, 0]), (True, [1, 1, 1])])
async def test_strays_are_cleared_from_a_small_file_once_a_minute_and_at_the_end(
    sqlite, monkeypatch, is_large, left
):
    if is_large:
        monkeypatch.setattr("bot.store.backends.sqlite.MOST_REBUILT_BYTES", 1)
    store, found = await Store.open(sqlite), []

    for _ in range(2):
        leave_stray(sqlite)
        await store.privacy.forget_person(ANN)
        found.append(traces(sqlite))
    await store.close()

    assert [*found, traces(sqlite)] == left
