"""A damaged backup is refused with a word, and never with a traceback."""

import asyncio
import random
import sqlite3
from contextlib import closing

import pytest

from bot.games.registry import GAMES
from bot.store.backends import backend_of
from bot.store.backends.checksum import unseal
from bot.store.driver import Unusable
from bot.store.store import Store
from tests.formats.server import file_of
from tests.store.rows import contents_of, furnish

OLD = file_of(1, "sqlite").read_bytes()


def flipped(data, bit):
    return data[: bit // 8] + bytes([data[bit // 8] ^ 1 << bit % 8]) + data[bit // 8 + 1 :]


@pytest.fixture
async def new_backup(database, tmp_path):
    await furnish(store := await Store.open(database))
    await store.close()
    await backend_of(database).back_up(file := tmp_path / "backup.db")
    return file


async def test_any_flipped_bit_or_missing_end_of_a_new_backup_is_noticed(new_backup, tmp_path):
    whole, luck, target = new_backup.read_bytes(), random.Random(1), tmp_path / "restored.db"
    bits = [*range(8 * 16, 8 * 72, 7), *luck.sample(range(8 * len(whole)), 30)]
    for damaged in [*(flipped(whole, bit) for bit in bits), *(whole[:-cut] for cut in (1, 512, 4096))]:
        new_backup.write_bytes(damaged)
        with pytest.raises(Unusable, match="damaged"):
            await backend_of(target).restore(new_backup, overwrite=False)
    assert not target.exists()


async def test_a_backup_that_a_bot_has_run_on_or_that_was_restored_is_still_fit_to_restore(
    new_backup, tmp_path
):
    await backend_of(first := tmp_path / "first.db").restore(new_backup, overwrite=False)
    await backend_of(tmp_path / "second.db").restore(first, overwrite=False)
    await (store := await Store.open(new_backup)).remember("since", "then")
    await store.close()

    await backend_of(third := tmp_path / "third.db").restore(new_backup, overwrite=False)

    assert ("since", "then") in (await contents_of(third))["meta"]


def test_a_sound_database_of_release_2_is_restored_with_its_events(igor, home):
    (old := home / "old.db").write_bytes(file_of(2, "sqlite").read_bytes())
    unseal(old)

    outcome = igor("restore", "old.db")

    assert (outcome.status, "no checksum" in outcome.out) == (0, True)


def test_a_sound_backup_of_release_1_is_restored_with_a_word_on_what_cannot_be_checked(igor, home):
    (home / "old.db").write_bytes(OLD)

    outcome = igor("restore", "old.db")

    assert (outcome.status, outcome.err) == (0, "")
    assert "no checksum" in outcome.out


@pytest.mark.parametrize("format", [1, 2])
def test_a_rule_that_has_changed_since_does_not_condemn_a_backup(igor, home, monkeypatch, format):
    def changed(*_):
        raise ValueError("That is no longer allowed")

    for game in GAMES.values():
        for rule in ("setup", "apply", "view"):
            monkeypatch.setattr(type(game), rule, changed)
    with closing(sqlite3.connect(f"file:{file_of(format, 'sqlite')}?immutable=1", uri=True)) as old:
        old.execute("VACUUM INTO 'old.db'")
    unseal(home / "old.db")

    assert igor("restore", "old.db").status == 0


@pytest.mark.parametrize(
    "damaged",
    [
        OLD[:-512],
        OLD[:-4096],
        flipped(OLD, 8 * OLD.index(b"is_blocked INTEGER") + 7),
        flipped(OLD, 8 * OLD.index(b"is_blocked INTEGER") + 1),
        flipped(OLD, 8 * OLD.index(b"CREATE TABLE log") + 7),
        flipped(OLD, 8 * OLD.index(b'"game_key"') + 2),
        flipped(OLD, 8 * (OLD.index(b'"seed":') + 9)),
        flipped(OLD, 8 * (OLD.index(b'}[{"type":"') + 11)),
    ],
    ids=["cut", "page cut", "garbled column", "other column", "garbled schema", "snapshot", "seed", "event"],
)
def test_a_damaged_backup_of_release_1_is_refused(igor, home, damaged):
    (home / "old.db").write_bytes(damaged)

    outcome = igor("restore", "old.db")

    assert (outcome.status, outcome.out) == (2, "")
    assert "is damaged" in outcome.err
    assert not (home / "data" / "igor.db").exists()


def test_one_bad_record_need_not_cost_all_the_others(igor, home):
    (home / "old.db").write_bytes(OLD)
    with closing(sqlite3.connect(home / "old.db")) as old, old:
        old.execute("UPDATE people SET settings = x'7b'")

    assert "--despite-damage" in igor("restore", "old.db").err
    assert igor("restore", "old.db", "--despite-damage").status == 0
    assert asyncio.run(contents_of(home / "data" / "igor.db"))["tables"]
