import asyncio
import logging
import os
import time
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from bot.cli.housekeeping import RESERVE_BYTES, NoRoom, back_up_once, keep_house, remove_old_copies
from bot.cli.settings import Settings
from bot.store.backends import backend_of
from bot.store.driver import Unusable
from tests.formats.server import file_of
from tests.store.rows import contents_of

TODAY = date(2027, 3, 20)
DAY = 24 * 3600


def aged(file, seconds):
    os.utime(file, (time.time() - seconds,) * 2)
    return file


@pytest.fixture
def one_round(home, monkeypatch):
    """What a running bot does in an hour, with settings as keywords."""

    class HourBegins(Exception):
        pass

    async def sleep(_):
        raise HourBegins

    async def one_round(**settings):
        with monkeypatch.context() as patch:
            patch.setattr("bot.cli.housekeeping.asyncio.sleep", sleep)
            for name, value in settings.items():
                patch.setenv(name, str(value))
            with pytest.raises(HourBegins):
                await keep_house(Settings.load())
        return sorted(home.rglob("igor-daily-*"))

    return one_round


@pytest.fixture
def disk(home, monkeypatch):
    """A disk on which `room` bytes are left for all that is in `backups`."""

    def usage(_):
        used = sum(each.stat().st_size for each in (home / "backups").rglob("*.db"))
        return SimpleNamespace(total=10**12, free=RESERVE_BYTES + disk.room - used)

    disk = SimpleNamespace(room=0)
    (home / "backups").mkdir()
    monkeypatch.setattr("shutil.disk_usage", usage)
    return disk


async def test_a_host_who_sets_nothing_has_backups(usual, one_round):
    (backup,) = await one_round()

    assert backup.parent == usual.parent / "backups"
    assert await contents_of(backup) == await contents_of(usual)


async def test_two_databases_on_one_machine_each_have_their_own_backups(usual, home, one_round):
    await contents_of(home / "igor.db")

    await one_round()
    backups = await one_round(DATABASE_URL="igor.db")

    assert sorted([len((await contents_of(each))["tables"]) for each in backups]) == [0, 3]


async def test_backup_dir_moves_them_and_off_stops_them(usual, home, one_round):
    for word in ("off", "OFF", "false"):
        assert await one_round(BACKUP_DIR=word) == []
    assert await one_round(SHARD_COUNT=2, SHARD_IDS=1) == []
    assert [each.parent for each in await one_round(BACKUP_DIR="./off")] == [home / "off"]


async def test_a_backup_that_cannot_be_written_is_reported_and_stops_nothing(usual, one_round, caplog):
    (usual.parent / "backups").write_text("In the way")

    assert await one_round() == []

    (record,) = [each for each in caplog.records if each.levelno >= logging.ERROR]
    assert f"failed, and is tried again in an hour: {usual.parent / 'backups'}" in record.getMessage()


async def test_the_daily_backup_keeps_the_last_seven_and_every_other_file(usual, home):
    (folder := home / "backups").mkdir()
    others = {"igor-2020-01-01.db", "igor-daily-2020-01-01.db.gz", "igor-daily-keep.db", "notes.txt"}
    days = [f"igor-daily-{TODAY - timedelta(days=ago)}.db" for ago in range(0, 30, 3)]
    for name in (*others, *days[1:]):
        (folder / name).write_text(name)
    (folder / ".igor-draft-killed").mkdir()
    os.utime(folder / ".igor-draft-killed", (0, 0))

    await back_up_once(backend_of(usual), folder, TODAY)
    made = (folder / days[0]).stat().st_ino
    await back_up_once(backend_of(usual), folder, TODAY)

    assert {each.name for each in folder.iterdir()} == {*others, *days[:7]}
    assert (folder / days[0]).stat().st_ino == made
    assert await contents_of(folder / days[0]) == await contents_of(usual)


async def test_a_daily_backup_that_fails_costs_no_older_one(usual, home):
    old = [home / f"igor-daily-2027-01-{day}.db" for day in range(10, 20)]
    for file in old:
        file.touch()
    usual.write_text("Damaged. " * 99)

    with pytest.raises(Unusable):
        await back_up_once(backend_of(usual), home, TODAY)

    assert sorted(home.glob("*.db")) == old


@pytest.mark.parametrize(("fitting", "kept"), [(0.5, 0), (1.5, 1), (3.5, 3), (9, 7)])
async def test_backups_leave_the_disks_reserve_and_the_oldest_make_way(usual, home, disk, fitting, kept):
    await backend_of(usual).back_up(sample := home / "sample.db")
    disk.room, made = int(fitting * sample.stat().st_size), []

    for day in range(9):
        try:
            await back_up_once(backend_of(usual), home / "backups", today := TODAY + timedelta(days=day))
            made.append(f"igor-daily-{today}.db")
        except NoRoom:
            pass

    assert len(made) == (9 if kept > 1 else kept)  # The newest never makes way.
    assert sorted(each.name for each in (home / "backups").iterdir()) == made[len(made) - kept :]


async def test_a_backup_is_stopped_as_soon_as_it_reaches_the_reserve(home, disk):
    async def endless(file):
        disk.room = -1
        await asyncio.Event().wait()

    with pytest.raises(NoRoom):
        await back_up_once(SimpleNamespace(back_up=endless), home / "backups", TODAY)


def test_a_disk_that_others_have_filled_costs_no_backup_and_the_doctor_says_so(usual, home, disk, igor):
    for day in (1, 2, 3):
        (home / "backups" / f"igor-daily-2027-01-0{day}.db").write_text("A backup")
    disk.room = -1000

    with pytest.raises(NoRoom):
        asyncio.run(back_up_once(backend_of(usual), home / "backups", TODAY))

    assert len(list((home / "backups").iterdir())) == 3
    assert "too full for a backup" in igor("doctor", BACKUP_DIR="backups").out


@pytest.mark.parametrize(("stem", "url"), [("igor", ""), ("postgres", "postgresql:///igor")])
async def test_copies_go_after_thirty_days_and_dead_drafts_after_an_hour_even_without_backups(
    home, one_round, stem, url
):
    (folder := home / "data").mkdir()
    due = [f"{stem}.{end}" for end in ("format-1.db", "format-2-3.db", "replaced.db", "replaced.db-wal")]
    others = ["igor.db", "igor.misnamed.db", "igor.format-1.db.gz", "other.replaced.db", "monday.db"]
    ages = dict.fromkeys(due + others, 30 * DAY + 9) | {f"{stem}.replaced-2.db": 29 * DAY}
    for name, age in ages.items():
        (folder / name).touch()
        aged(folder / name, age)
    for name, age in [(".igor-draft-killed", 4000), (".igor-draft-growing", 1)]:
        (folder / name).mkdir()
        (folder / name / "igor.db").touch()
        aged(folder / name / "igor.db", age)
        aged(folder / name, 4000)

    await one_round(BACKUP_DIR="off", DATABASE_URL=url)

    assert {each.name for each in folder.iterdir()} == {
        *others,
        f"{stem}.replaced-2.db",
        ".igor-draft-growing",
    }


def test_a_restore_says_how_long_its_copy_is_kept_and_the_days_count_from_then(igor, usual):
    igor("backup", "monday.db")
    aged(usual, 99 * DAY)

    said = igor("restore", "monday.db", "--overwrite").out
    remove_old_copies(usual)

    assert f"{usual.with_name('igor.replaced.db')}. Igor deletes that file after 30 days." in said
    assert usual.with_name("igor.replaced.db").exists()


async def test_a_migration_is_logged_and_an_older_releases_copies_get_their_thirty_days_too(home, caplog):
    (file := home / "igor.db").write_bytes(file_of(2, "sqlite").read_bytes())
    (older := home / "igor.format-1.db").touch()
    aged(older, 99 * DAY)
    caplog.set_level(logging.INFO)

    await contents_of(file)
    remove_old_copies(file)

    assert f"Migrating {file} from format 2 to" in caplog.text
    assert f"{home / 'igor.format-2.db'}. Igor deletes that file after 30 days." in caplog.text
    assert f"Igor deletes {older} in 30 days" in caplog.text
    assert older.exists()
