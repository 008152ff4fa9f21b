import asyncio
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.backends import backend_of
from bot.store.driver import OutOfReach, Statement, Unusable, once
from bot.store.migrations import SET_META, newest_format
from bot.store.store import Store
from tests.store.rows import add_migration, change, contents_of, furnish

NEWEST = newest_format()
NEW_COLUMN = "ALTER TABLE people ADD COLUMN height REAL"


@pytest.fixture
async def file(sqlite):
    await furnish(store := await Store.open(sqlite))
    await store.close()
    return sqlite


async def test_a_migration_comes_after_a_backup_that_the_older_igor_can_open(database, furnished, tmp_path):
    with pytest.MonkeyPatch.context() as newer:
        add_migration(newer, NEW_COLUMN, "UPDATE people SET height = 1.5")
        await (await Store.open(database, tmp_path)).close()
        migrated = await contents_of(database)

    assert migrated["people"] == [(*furnished["people"][0], 1.5)]
    assert ("format", str(NEWEST + 1)) in migrated["meta"]
    (backup,) = tmp_path.glob(f"*.format-{NEWEST}.db")
    assert await contents_of(backup) == furnished


async def test_a_migration_that_fails_halfway_changes_nothing(database, furnished, tmp_path):
    with pytest.MonkeyPatch.context() as newer:
        add_migration(newer, NEW_COLUMN, "DELETE FROM tables", "UPDATE nowhere SET height = 1")
        with pytest.raises(Unusable, match="nowhere"):
            await Store.open(database, tmp_path)

    assert await contents_of(database) == furnished


async def test_nothing_is_migrated_if_the_backup_cannot_be_made(database, furnished, tmp_path):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    with pytest.MonkeyPatch.context() as newer:
        add_migration(newer, NEW_COLUMN)
        newer.setattr("bot.store.backends.files._put_in_place", full_disk)
        with pytest.raises(Unusable, match="No space left"):
            await Store.open(database, tmp_path)

    assert await contents_of(database) == furnished
    assert not [each for each in tmp_path.iterdir() if "format" in each.name or "draft" in each.name]


async def test_a_database_from_a_newer_igor_is_refused_untouched(database, furnished, tmp_path):
    with pytest.MonkeyPatch.context() as newer:
        add_migration(newer, NEW_COLUMN)
        await (await Store.open(database, tmp_path)).close()
        before = await contents_of(database)
    as_bytes = database.read_bytes if isinstance(database, Path) else bytes
    bytes_before = as_bytes()

    with pytest.raises(Unusable, match=f"format {NEWEST + 1}, from a newer Igor"):
        await Store.open(database)

    assert as_bytes() == bytes_before
    with pytest.MonkeyPatch.context() as newer:
        add_migration(newer, NEW_COLUMN)
        assert await contents_of(database) == before


@pytest.mark.parametrize("dropped", ["meta", "tables"])
async def test_another_programs_database_is_refused(database, store, dropped):
    await store.driver.transact([Statement(f"DROP TABLE {dropped}")])
    await store.close()

    with pytest.raises(Unusable, match="another program's tables"):
        await Store.open(database)


async def test_a_second_bot_is_refused_the_same_file_by_any_name_until_the_first_stops(sqlite):
    first = await Store.open(sqlite)
    (sqlite.parent / "folder").mkdir()
    for name in (sqlite, sqlite.parent / "folder" / ".." / sqlite.name):
        with pytest.raises(Unusable, match="Another Igor is already using"):
            await Store.open(name)
    await first.records.save(change(1))
    await first.close()

    assert len((await contents_of(sqlite))["tables"]) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"Shopping list\n" * 99,
        lambda data: data[: len(data) // 2],
        lambda data: data[:-20_000] + b"\xff" * 20_000,
        lambda data: bytes(100) + data[100:],
    ],
    ids=["another kind of file", "cut short", "pages overwritten", "header wiped"],
)
async def test_a_damaged_file_gets_a_plain_message_and_is_left_as_it_is(file, damage):
    file.write_bytes(damaged := damage(file.read_bytes()))

    for attempt in (backend_of(file).open, backend_of(file).examine):
        with pytest.raises(Unusable, match=r"igor\.db is damaged"):
            await attempt()

    assert file.read_bytes() == damaged


@pytest.mark.parametrize("lock", ["BEGIN IMMEDIATE", "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE"])
async def test_a_file_that_another_program_has_locked_gets_a_plain_message(file, lock, monkeypatch):
    monkeypatch.setattr("bot.store.backends.sqlite.BUSY_SECONDS", 0)
    with closing(sqlite3.connect(file)) as other:
        other.executescript(lock)
        for attempt in (backend_of(file).open, backend_of(file).examine):
            with pytest.raises(OutOfReach, match="locked by another program"):
                await attempt()


async def test_a_path_that_cannot_be_a_database_is_named(file):
    with pytest.raises(Unusable, match="is a folder"):
        await Store.open(file.parent)
    with pytest.raises(Unusable, match="is not a folder"):
        await Store.open(file / "inner" / "igor.db")


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
async def test_only_its_owner_can_read_a_database_or_its_backup(tmp_path):
    store = await Store.open(file := tmp_path / "new folder" / "igor.db")
    await backend_of(file).back_up(file.with_name("copy.db"))
    modes = {each.name: each.stat().st_mode & 0o777 for each in file.parent.glob("*.db*")}
    await store.close()

    assert [modes[name] for name in ("igor.db", "igor.db-wal", "copy.db")] == [0o600] * 3


async def test_a_write_that_begins_as_the_store_closes_is_finished_and_leaves_no_lock(sqlite):
    store = await Store.open(sqlite)
    late = asyncio.create_task(store.driver.transact([once(SET_META, "late", "whole")]))
    await asyncio.sleep(0)

    await store.close()

    await late
    store = await Store.open(sqlite)
    assert await store.recall("late") == "whole"
    await store.close()
