"""The same mishaps, for every kind of record. Times are hours since midnight UTC."""

import asyncio

import pytest

from bot.host.durations import HOUR, MINUTE
from bot.host.engine.pestering import MOST_CALLS
from bot.host.engine.repository import keeping_receipt
from bot.host.tables.actions import lobby, seats
from bot.host.tables.model.table import Status
from bot.host.tournaments.actions import rounds, sign_up
from bot.host.tournaments.posts import News, Word
from tests.host.rig import ANN, BEN, where_is
from tests.host.tournaments.conftest import Night


class AtATable:
    def __init__(self, rig):
        self.rig = rig

    async def open(self):
        self.id = await self.rig.lobby(ANN)

    async def join(self):
        await self.rig.host.tables.act(self.id, BEN, lobby.join)

    async def call(self):
        await self.rig.host.tables.act(self.id, BEN, lobby.join)
        await self.rig.host.tables.act(self.id, BEN, seats.leave, Status.LOBBY)
        await self.rig.act(ANN, lobby.invite, [BEN.id])

    async def pester(self):
        await self.open()
        await self.rig.act(ANN, lobby.invite, [BEN.id])

    def calls(self):
        return [hours for hours, _ in self.rig.pings(BEN)]


class AtAnEvent:
    def __init__(self, rig):
        self.rig, self.night = rig, Night(rig)

    async def open(self):
        await self.night.post(0, start="in 2 days")
        self.id = self.night.id

    async def join(self):
        await self.rig.host.tournaments.act(self.id, BEN, sign_up.join)

    async def call(self):
        await self.night.act(self.night.boss, sign_up.add, BEN.id, BEN.name)

    async def pester(self):
        await self.open()
        await self.call()

    def calls(self):
        return [hours for hours, post in self.rig.posts if isinstance(post, Word) and BEN.id in post.users]


class AtADailyDeal:
    """It pings nobody."""

    def __init__(self, rig):
        self.rig = rig

    async def open(self):
        await self.rig.host.dailies.begin(ANN, 1)
        await self.rig.settle()
        (self.id,) = await self.rig.host.dailies.repository.naming(ANN.id)

    async def join(self):
        await self.rig.host.dailies.begin(BEN, 2)

    call = join


KINDS = {"table": AtATable, "tournament": AtAnEvent, "daily": AtADailyDeal}
that_ping = pytest.mark.parametrize("record", ["table", "tournament"], indirect=True)


@pytest.fixture(params=KINDS)
async def record(request, rig, monkeypatch):
    monkeypatch.setattr("bot.players.workers.JOBS_A_THINKER", 0)
    await (record := KINDS[request.param](rig)).open()
    record.kind = request.param
    return record


async def named(rig, record):
    return (await rig.host.engine.repositories[record.kind].load(record.id)).record.named()


async def test_every_kind_is_tried(rig):
    assert set(rig.host.engine.repositories) == set(KINDS)


@pytest.mark.parametrize("is_committed", [True, False])
async def test_a_connection_that_breaks_at_the_commit_is_reported_as_it_came_out(
    rig, record, monkeypatch, is_committed
):
    transact = rig.store.driver.transact

    async def transact_and_break(statements):
        if is_committed:
            await transact(statements)
        raise ConnectionResetError

    with monkeypatch.context() as patch, keeping_receipt() as receipt:
        patch.setattr(rig.store.driver, "transact", transact_and_break)
        (outcome,) = await asyncio.gather(record.join(), return_exceptions=True)

    assert isinstance(outcome, Exception) != is_committed
    assert receipt.is_saved == (BEN.id in await named(rig, record)) == is_committed


@that_ping
@pytest.mark.parametrize(("end", "called_at"), [(8, 8), (3, 3), (0, 1)])
async def test_a_ping_is_held_until_the_quiet_hours_end_even_if_they_change(rig, record, end, called_at):
    await rig.prefer(BEN, zone="UTC", start=0, end=8)
    await record.call()
    await rig.pass_time(HOUR)

    await rig.prefer(BEN, start=0, end=end)
    await rig.settle()
    await rig.pass_time(10 * HOUR)

    assert record.calls() == [called_at]


@that_ping
async def test_one_person_cannot_call_another_without_end(rig, record):
    for _ in range(MOST_CALLS + 2):
        await record.pester()

    assert len(record.calls()) == MOST_CALLS


@that_ping
async def test_a_clock_that_is_put_back_holds_no_ping_for_longer(rig, record):
    rig.world.heartbeat = MINUTE
    for _ in range(MOST_CALLS + 1):
        await record.pester()

    await rig.jump_clock(-HOUR)
    await rig.pass_time(11 * MINUTE)

    assert len(record.calls()) == MOST_CALLS + 1


@pytest.mark.parametrize("is_night", [True, False])
async def test_an_erasure_leaves_nothing_in_a_record_its_held_pings_or_its_unsent_posts(
    rig, record, is_night
):
    await rig.prefer(BEN, zone="UTC", start=0, end=8 * is_night)
    rig.is_delivering = False
    await record.call()
    assert ("outbox" in await where_is(rig.store, BEN.id)) == (record.kind != "daily" and not is_night)

    await rig.host.privacy.erase_person(BEN.id)

    assert await where_is(rig.store, BEN.id, BEN.name) == set()


async def test_news_that_is_held_overnight_outlasts_the_reminder(rig):
    await rig.prefer(BEN, zone="UTC", start=0, end=2)
    await (night := Night(rig)).post(2, start="in 130 minutes")
    await night.act(night.boss, sign_up.add, BEN.id, BEN.name)

    await rig.pass_time(HOUR * 2 - MINUTE)
    assert night.told(BEN) == []
    await rig.pass_time(2 * MINUTE)

    assert night.told(BEN) == [News.ADDED, News.SOON]


async def test_a_clock_that_is_put_back_makes_no_break_longer(rig):
    rig.world.heartbeat, night = MINUTE, Night(rig)
    await night.finish(*await night.begin(2))

    await rig.jump_clock(-HOUR)
    await rig.pass_time(rounds.BREAK + 1)

    assert len((await night.read()).rounds) == 2
