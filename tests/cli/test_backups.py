import asyncio

import pytest

from bot.store.backends.sqlite import claimed
from bot.store.erasures import LIST_NAME, Erasure, add_to, listed_in
from tests.store.rows import contents_of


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


def test_a_restore_on_a_new_machine_takes_over_the_list_of_erasures_beside_the_backup(igor, home, usual):
    assert igor("backup", "carried/monday.db").status == 0
    add_to([home / "carried" / LIST_NAME], erasures := {Erasure("ab" * 16, 1_800_000_000)})

    assert igor("restore", "carried/monday.db", "--overwrite").status == 0

    for folder in (usual.parent, usual.parent / "backups"):
        assert listed_in([folder / LIST_NAME]) == erasures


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
