import asyncio
import os
from datetime import date, timedelta

import pytest

from bot.cli.daily_backup import back_up_once
from bot.store.backends import backend_of
from bot.store.backends.sqlite import claimed
from bot.store.driver import Unusable
from bot.store.store import Store
from tests.store.rows import contents_of, furnish

TODAY = date(2027, 3, 20)


@pytest.fixture
async def usual(home):
    """The database in its usual place, with games in it."""
    await furnish(store := await Store.open(file := home / "data" / "igor.db"))
    await store.close()
    return file


def held_by(database):
    return asyncio.run(contents_of(database))


def test_backup_and_restore_overwrite_nothing_until_told_to(igor, home, usual):
    assert igor("backup", "monday.db") == (0, f"Backed up {usual} to monday.db.\n", "")
    assert igor("restore", "monday.db", DATABASE_URL="new.db").status == 0
    assert held_by(home / "new.db") == held_by(usual)

    for command in ("backup", "restore"):
        status, _, said = igor(command, "monday.db")
        assert (status, said.count("\n")) == (2, 1)
        assert "--overwrite" in said
        assert igor(command, "monday.db", "--overwrite").status == 0
    assert held_by(usual.with_name("igor.replaced.db")) == held_by(usual)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("backup .", "is a folder"),
        ("backup data/igor.db --overwrite", "Name another file"),
        ("backup data/igor.db/copy.db", "cannot be used"),
        ("restore nothing.db --overwrite", "There is no database at nothing.db"),
        ("move-to-postgres", "First set DATABASE_URL"),
    ],
)
def test_a_mistake_gets_one_message(igor, usual, words, message):
    before = usual.read_bytes()

    status, _, said = igor(*words.split())

    assert (status, said.count("\n")) == (2, 1)
    assert message in said
    assert usual.read_bytes() == before


def test_one_command_moves_a_stopped_bot_to_postgres_and_a_backup_brings_it_back(igor, home, usual, postgres):
    with claimed(usual):
        assert "Stop that one first" in igor("move-to-postgres", DATABASE_URL=postgres).err

    assert igor("move-to-postgres", DATABASE_URL=postgres).status == 0
    assert "--overwrite" in igor("move-to-postgres", DATABASE_URL=postgres).err
    assert igor("backup", "back.db", DATABASE_URL=postgres).status == 0

    assert held_by(usual) == held_by(postgres) == held_by(home / "back.db")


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
