import asyncio
import shutil
from itertools import count

import pytest

from bot.store.backends import backend_of
from bot.store.driver import Unusable
from bot.store.migrations import MIGRATIONS
from bot.store.store import Store
from tests.store.rows import ANN, add_migration, change, contents, contents_of, furnish, move, table


@pytest.fixture
def backend(database, tmp_path):
    return backend_of(database, tmp_path)


@pytest.fixture
async def backup(tmp_path):
    await furnish(store := await Store.open(file := tmp_path / "backups" / "monday.db"))
    await store.close()
    return file


async def test_a_backup_holds_every_row_in_one_file(backend, furnished, tmp_path):
    await backend.back_up(file := tmp_path / "new folder" / "it's 100% #1?.db")

    assert list(file.parent.iterdir()) == [file]
    assert await contents_of(file) == furnished


async def test_a_backup_made_during_play_shows_one_moment(backend, store, tmp_path):
    await store.records.save(move(1, 0))
    is_backed_up = asyncio.Event()

    async def play():
        for version in count(1):
            await store.records.save(move(1, version))
            if is_backed_up.is_set():
                return

    playing = asyncio.create_task(play())
    await backend.back_up(tmp_path / "copy.db")
    is_backed_up.set()
    await playing

    copy = await Store.open(tmp_path / "copy.db")
    version, held = (await copy.records.load(table(1))).version, await contents(copy)
    await copy.close()
    assert version == len(held["log"]) == len(held["outbox"])


async def test_a_restored_database_holds_every_row_and_can_be_played_on(backend, backup, open_store):
    assert await backend.restore(backup, overwrite=False) is None

    store = await open_store()
    assert await contents(store) == await contents_of(backup)
    await store.records.save(move(1, 1))
    assert (await store.records.load(table(1))).version == 2


async def test_a_restore_overwrites_only_when_told_to_and_keeps_what_was_there(
    database, backend, backup, store
):
    await store.records.save(change(77))
    before = await contents(store)
    await store.close()

    with pytest.raises(Unusable, match="--overwrite"):
        await backend.restore(backup, overwrite=False)
    assert await contents_of(database) == before

    kept = await backend.restore(backup, overwrite=True)
    kept_later = await backend.restore(backup, overwrite=True)
    assert await contents_of(database) == await contents_of(backup) == await contents_of(kept_later)
    assert await contents_of(kept) == before


async def test_nothing_is_restored_under_a_running_bot(backend, backup, store):
    with pytest.raises(Unusable, match="Stop"):
        await backend.restore(backup, overwrite=True)

    assert await store.people.settings(ANN) is None


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file.unlink(), "There is no database at"),
        (lambda file: file.write_bytes(b""), "is empty"),
        (lambda file: file.write_bytes(file.read_bytes()[:-9000] + b"\xff" * 9000), "is damaged"),
    ],
    ids=["missing", "empty", "damaged"],
)
async def test_a_bad_backup_is_refused_before_anything_is_touched(
    database, backend, furnished, backup, spoil, message
):
    spoil(backup)

    with pytest.raises(Unusable, match=message) as refusal:
        await backend.restore(backup, overwrite=True)

    assert "monday.db" in str(refusal.value)
    assert await contents_of(database) == furnished


async def test_a_backup_from_an_older_igor_is_restored_and_then_migrated(
    database, backend, backup, tmp_path, monkeypatch
):
    add_migration(monkeypatch, "ALTER TABLE people ADD COLUMN height REAL")

    await backend.restore(backup, overwrite=False)
    assert await backend.examine() == len(MIGRATIONS)
    await (await Store.open(database, tmp_path)).close()

    assert (await contents_of(database))["people"] == [(ANN, b"quiet hours", None)]


async def test_a_restore_takes_the_leftovers_of_a_crash_away_with_the_old_file(tmp_path, backup):
    store = await Store.open(tmp_path / "running" / "igor.db")
    await store.records.save(change(77))
    crashed = shutil.copytree(tmp_path / "running", tmp_path / "crashed") / "igor.db"
    await store.close()

    kept = await backend_of(crashed).restore(backup, overwrite=True)

    assert await contents_of(crashed) == await contents_of(backup)
    assert [row[0] for row in (await contents_of(kept))["tables"]] == [77]


async def test_a_damaged_database_can_be_replaced_but_not_backed_up_over_a_good_backup(sqlite, backup):
    sqlite.write_bytes(backup.read_bytes()[:-9000] + b"\xff" * 9000)
    good = await contents_of(backup)

    with pytest.raises(Unusable, match="is damaged"):
        await backend_of(sqlite).back_up(backup)
    await backend_of(sqlite).restore(backup, overwrite=True)

    assert await contents_of(sqlite) == good


@pytest.mark.parametrize("ending", ["", "-wal"])
async def test_a_backup_never_lands_on_the_database_itself(backup, ending):
    with pytest.raises(Unusable, match="Name another file"):
        await backend_of(backup).back_up(backup.with_name(backup.name + ending))


async def test_a_database_that_is_not_there_yet_is_not_made_by_looking_at_it(backend, tmp_path):
    with pytest.raises(Unusable, match=r"no database|is empty"):
        await backend.back_up(tmp_path / "copy.db")

    assert await backend.examine() == 0
    assert not list(tmp_path.iterdir())
