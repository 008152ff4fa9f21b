"""A restore checks the records of a file that has no checksum, and must condemn only a damaged one."""

import pytest

from bot.games.monster.moves import DrawFromDeck, Play
from bot.host.daily.model import BestOfTheDay
from bot.host.soundness import damaged_records
from bot.host.tables.actions import play
from bot.store.driver import once
from bot.store.store import Store
from tests.host.engine.test_every_kind import KINDS
from tests.host.moving import do, make
from tests.host.rig import ANN, BEN


@pytest.fixture
def open_store(tmp_path, monkeypatch):
    """Only SQLite files are checked."""
    monkeypatch.setattr("bot.players.workers.JOBS_A_THINKER", 0)
    return lambda: Store.open(tmp_path / "igor.db")


async def test_a_move_that_was_taken_back_is_no_damage(rig):
    await rig.game(ANN, BEN)
    await make(rig, ANN, DrawFromDeck)
    await make(rig, ANN, Play)
    await do(rig, ANN, play.take_back)

    assert await damaged_records(rig.store) == 0


async def test_a_daily_deals_unsent_post_is_no_damage(rig):
    await (deal := KINDS["daily"](rig)).open()
    await rig.host.dailies.repository.change(deal.id, lambda edit: edit.posts.append(BestOfTheDay(1, "en")))

    assert await damaged_records(rig.store) == 0


@pytest.mark.parametrize("kind", KINDS)
async def test_a_record_of_any_kind_is_damaged_only_if_it_cannot_be_read(rig, kind):
    await (record := KINDS[kind](rig)).open()
    rig.is_delivering = False
    await record.call()
    assert await damaged_records(rig.store) == 0

    home = "tables" if kind == "table" else "records"
    await rig.store.driver.transact([once(f"UPDATE {home} SET snapshot = ? WHERE id = ?", b"{}", record.id)])

    assert await damaged_records(rig.store) == 1
