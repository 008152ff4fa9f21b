"""One change at a time and all or nothing, whoever else writes to the database."""

import asyncio

import pytest

from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.engine.repository import keeping_receipt
from bot.host.host import Host
from bot.host.tables.actions import lobby, play
from bot.host.tables.model.table import Actor
from bot.host.tables.opening import Place, Plan
from bot.host.world import World
from bot.store.store import Store

TABLE, GAME = 1, GAMES["monster"]
ANN, BEN, CAT = (Actor(id, 7, name) for id, name in enumerate(("Ann", "Ben", "Cat"), 1))


@pytest.fixture
async def host(store):
    host = Host(store, World())
    await host.open(TABLE, ANN, Place(channel_id=9), Plan(game=GAME))
    return host


@pytest.fixture
async def rival(store, database, open_store):
    """A second bot. A SQLite file opens only once, so there it borrows the first one's connection."""
    return Host(await open_store() if isinstance(database, str) else Store(store.driver), World())


async def first_move(host):
    """Starts the game, and returns the arguments of its first move."""
    await host.act(TABLE, BEN, lobby.join)
    table = await host.act(TABLE, ANN, lobby.start)
    seat = table.awaited[0]
    view = (await (await host.read(TABLE)).seat_view(seat)).view
    actor = ANN if table.players[seat].member == ANN.id else BEN
    return TABLE, actor, play.move, seat, 0, GAME.legal_moves(view)[0]


def make_both_read_before_either_writes(monkeypatch, *hosts):
    barrier = asyncio.Barrier(len(hosts))
    for tables in (each.store.tables for each in hosts):

        async def save(change, tables=tables, save=tables.save):
            tables.save = save
            await barrier.wait()
            await save(change)

        monkeypatch.setattr(tables, "save", save)


async def test_two_hosts_on_one_database_cannot_apply_one_move_twice(host, rival, store, monkeypatch):
    move = await first_move(host)
    make_both_read_before_either_writes(monkeypatch, host, rival)

    outcomes = await asyncio.gather(host.act(*move), rival.act(*move), return_exceptions=True)

    assert [str(each) for each in outcomes if isinstance(each, Exception)] == [play.STALE]
    assert [row.number for row in await store.tables.log(TABLE)] == [0, 1]


async def test_two_hosts_on_one_database_lose_neither_of_two_changes(host, rival, monkeypatch):
    make_both_read_before_either_writes(monkeypatch, host, rival)

    await asyncio.gather(host.act(TABLE, BEN, lobby.join), rival.act(TABLE, CAT, lobby.join))

    assert sorted((await host.read(TABLE)).table.members) == [ANN.id, BEN.id, CAT.id]


@pytest.mark.parametrize("is_committed", [True, False])
async def test_a_connection_that_breaks_at_the_commit_is_reported_as_it_came_out(
    host, store, monkeypatch, is_committed
):
    move, transact = await first_move(host), store.driver.transact

    async def transact_and_break(statements):
        if is_committed:
            await transact(statements)
        raise ConnectionResetError

    with monkeypatch.context() as patch, keeping_receipt() as receipt:
        patch.setattr(store.driver, "transact", transact_and_break)
        (outcome,) = await asyncio.gather(host.act(*move), return_exceptions=True)

    assert isinstance(outcome, Exception) != is_committed
    assert receipt.is_saved == is_committed
    assert (await host.read(TABLE)).table.moves == is_committed


async def test_a_change_that_is_refused_half_way_leaves_nothing_behind(host, store):
    before, posts = await store.tables.load(TABLE), await store.outbox.waiting(TABLE, 9)

    def join_twice(edit, actor):
        lobby.join(edit, actor)
        lobby.join(edit, actor)

    with pytest.raises(Refusal, match="already have a seat"):
        await host.act(TABLE, BEN, join_twice)

    assert await store.tables.load(TABLE) == before
    assert await store.outbox.waiting(TABLE, 9) == posts
