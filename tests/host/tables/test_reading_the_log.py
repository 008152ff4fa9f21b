"""Neither a panel nor a page of History reads more of the log as a game grows long."""

from itertools import pairwise
from threading import get_ident

import pytest

from bot.games.abominations.moves import Pass
from bot.host.tables import history as looking_back
from bot.host.tables import seat_views
from bot.host.tables.actions import play
from cogs.games.registry import FRONTENDS
from cogs.messages.text import cast_of
from cogs.ui.screens import Sight
from tests.host.moving import do, legal
from tests.host.rig import ANN, BEN


@pytest.fixture
def rows_read(rig, monkeypatch):
    """The size of each answer from the log."""
    sizes, fetch = [], rig.store.driver.fetch

    async def counting(sql, *values):
        rows = await fetch(sql, *values)
        sizes.extend([len(rows)] if "FROM log" in sql else [])
        return rows

    for queries in (rig.store.tables, rig.store.history):
        monkeypatch.setattr(queries, "_fetch", counting)
    return sizes


async def test_a_long_game_is_read_only_as_far_back_as_a_page_needs(rig, rows_read):
    await rig.game(ANN, BEN, game="abominations")
    while (table := await rig.table()).log.moves < 4 * seat_views.ROWS_AT_ONCE:
        actor = ANN if table.waiting_for(ANN.id) else BEN
        await do(rig, actor, play.move, (await legal(rig, actor, Pass) or await legal(rig, actor))[0])
    reader = await rig.host.tables.read(rig.id)
    entries = await reader.entries()

    rows_read.clear()
    await reader.seat_view(0)
    await reader.advice(table.awaited[0])
    assert rows_read == [seat_views.ROWS_AT_ONCE] * 2

    for entry in entries:
        rows_read.clear()
        assert await reader.entry_near(entry.position, onward=False) == entry
        assert sum(rows_read) <= 3 * looking_back.ROWS_AT_ONCE


@pytest.mark.parametrize("game", FRONTENDS)
async def test_a_panel_says_the_same_from_the_latest_events_as_from_all(rig, game, monkeypatch):
    monkeypatch.setattr(seat_views, "ROWS_AT_ONCE", 3)
    await rig.game(ANN, BEN, game=game)
    presenter, shortened = FRONTENDS[game].presenter, 0

    def panel(table, known):
        screen = presenter.press(sight := Sight(known.view, known.heard, cast_of(table)), "")
        return screen.text, screen.rows, screen.picture.args, presenter.recap(sight, known.since)

    while (
        loaded := await rig.host.tables.repository.load(rig.id)
    ).table.is_open and loaded.table.log.moves < 40:
        latest = await seat_views.seat_view_of(rig.store, loaded, 0, latest_only=True)
        whole = await seat_views.seat_view_of(rig.store, loaded, 0)
        assert panel(loaded.table, latest) == panel(loaded.table, whole)
        shortened += len(latest.heard) < len(whole.heard)
        actor = ANN if loaded.table.waiting_for(ANN.id) else BEN
        await rig.act(actor, play.move, *await rig.next_move(actor))
    assert shortened


async def test_a_whole_game_is_decoded_off_the_loop_and_holds_each_creature_once(rig, monkeypatch):
    await rig.game(ANN, BEN, game="abominations")
    await rig.take_turn(*[ANN, BEN] * 4)
    threads, entry = set(), looking_back._entry
    monkeypatch.setattr(looking_back, "_entry", lambda *it: threads.add(get_ident()) or entry(*it))

    entries = await (await rig.host.tables.read(rig.id)).entries()

    pairs = [
        pair
        for before, after in pairwise(entries)
        for pair in zip(before.view.creatures, after.view.creatures, strict=True)
    ]
    assert {(old == new, old is new) for old, new in pairs} == {(True, True), (False, False)}
    assert threads
    assert get_ident() not in threads
