"""One change at a time and all or nothing, whoever else writes to the database."""

import asyncio

import pytest

from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.host import Host
from bot.host.people.actor import Actor
from bot.host.tables.actions import lobby, play
from bot.host.tables.opening import Place, TableRequest
from bot.host.world import World
from bot.store.store import Store
from tests.store.rows import table

TABLE, GAME = 1, GAMES["monster"]
ANN, BEN, CAT = (Actor(id, 7, name) for id, name in enumerate(("Ann", "Ben", "Cat"), 1))


@pytest.fixture
async def host(store):
    host = Host(store, World())
    await host.tables.open(TABLE, ANN, Place(channel_id=9), TableRequest(game=GAME))
    return host


@pytest.fixture
async def rival(store, database, open_store):
    """A second bot. A SQLite file opens only once, so there it borrows the first one's connection."""
    return Host(await open_store() if isinstance(database, str) else Store(store.driver), World())


async def first_move(host):
    """Starts the game, and returns the arguments of its first move."""
    await host.tables.act(TABLE, BEN, lobby.join)
    dealt = await host.tables.act(TABLE, ANN, lobby.start)
    seat = dealt.awaited[0]
    view = (await (await host.tables.read(TABLE)).seat_view(seat)).view
    actor = ANN if dealt.players[seat].member == ANN.id else BEN
    return TABLE, actor, play.move, seat, 0, GAME.legal_moves(view)[0]


def make_both_read_before_either_writes(monkeypatch, *hosts):
    barrier = asyncio.Barrier(len(hosts))
    for tables in (each.store.records for each in hosts):

        async def save(change, tables=tables, save=tables.save):
            tables.save = save
            await barrier.wait()
            await save(change)

        monkeypatch.setattr(tables, "save", save)


async def test_two_hosts_on_one_database_cannot_apply_one_move_twice(host, rival, store, monkeypatch):
    move = await first_move(host)
    make_both_read_before_either_writes(monkeypatch, host, rival)

    outcomes = await asyncio.gather(host.tables.act(*move), rival.tables.act(*move), return_exceptions=True)

    assert [str(each) for each in outcomes if isinstance(each, Exception)] == [play.STALE]
    assert [row.number for row in await store.tables.log(TABLE)] == [0, 1]


async def test_two_hosts_on_one_database_lose_neither_of_two_changes(host, rival, monkeypatch):
    make_both_read_before_either_writes(monkeypatch, host, rival)

    await asyncio.gather(host.tables.act(TABLE, BEN, lobby.join), rival.tables.act(TABLE, CAT, lobby.join))

    assert sorted((await host.tables.read(TABLE)).table.members) == [ANN.id, BEN.id, CAT.id]


async def test_a_change_that_is_refused_half_way_leaves_nothing_behind(host, store):
    before, posts = await store.records.load(table(TABLE)), await store.outbox.waiting(table(TABLE), 9)

    def join_twice(edit, actor):
        lobby.join(edit, actor)
        lobby.join(edit, actor)

    with pytest.raises(Refusal, match="already have a seat"):
        await host.tables.act(TABLE, BEN, join_twice)

    assert await store.records.load(table(TABLE)) == before
    assert await store.outbox.waiting(table(TABLE), 9) == posts
