"""Time that the bot was down, asleep or cut off is charged to nobody."""

import asyncio

import pytest
from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.tables.actions import manage
from bot.host.tables.model.reasons import Call
from tests.host.rig import ANN, BEN, OTHER_GUILD, START


async def cut_off(rig, seconds, shard_count=1, shard_id=0):
    await rig.host.timekeeper.offline(shard_id)
    await rig.pass_time(seconds)
    rig.host.timekeeper.online(shard_count, shard_id)
    await rig.settle()


async def shut_down(rig, seconds):
    await rig.restart(down_for=seconds)


async def be_killed(rig, seconds):
    """There is no last heartbeat."""
    rig.host.timekeeper.shards = replace(rig.host.timekeeper.shards, ids=())
    await rig.restart(down_for=seconds)


async def sleep(rig, seconds):
    await rig.jump_clock(seconds)


@pytest.mark.parametrize("outage", [cut_off, shut_down, be_killed, sleep])
async def test_nobody_times_out_or_is_flooded_after_an_outage(rig, outage):
    await rig.game(ANN, BEN)
    await rig.pass_time(2 * HOUR)

    await outage(rig, 3 * DAY)
    assert (rig.pings(ANN), rig.stand_ins) == ([], [])
    await rig.pass_time(22 * HOUR)

    assert rig.pings(ANN) == [(72 + 12, Call.REMINDER), (72 + 23, Call.LAST_CALL)]
    assert rig.stand_ins == [(72 + 24, (0,))]


async def test_a_short_sleep_is_charged_to_nobody_in_a_live_game(rig):
    rig.world.heartbeat = MINUTE
    await rig.jump_clock(0)
    await rig.game(ANN, BEN, turn_time=5 * MINUTE)
    await rig.pass_time(4 * MINUTE)

    await rig.jump_clock(100)

    assert (await rig.table()).deadline(0) == START + 5 * MINUTE + 100


async def test_a_start_moves_no_timer_that_is_not_due(rig):
    await rig.game(ANN, BEN)
    version = (await rig.host.tables.repository.load(rig.id)).version

    await rig.restart(down_for=2 * HOUR)

    assert (await rig.host.tables.repository.load(rig.id)).version == version
    await rig.pass_time(DAY)
    assert rig.stand_ins == [(26, (0,))]


async def test_an_outage_in_quiet_hours_is_not_given_twice(rig):
    await rig.prefer(ANN, zone="UTC", start=0, end=8)
    await rig.game(ANN, BEN, turn_time=2 * HOUR)
    await rig.pass_time(6 * HOUR)

    await rig.restart(down_for=3 * HOUR)
    await rig.pass_time(2 * HOUR)

    assert rig.stand_ins == [(11, (0,))]


async def test_lobbies_and_idle_games_outlive_a_long_outage(rig):
    tables = [await rig.lobby(ANN), await rig.game(ANN, BEN, turn_time=None)]

    await rig.restart(down_for=20 * DAY)

    assert [table.id for table in await rig.host.tables.in_guild(ANN.guild_id)] == tables
    assert rig.notices == []


async def test_one_shards_outage_stops_only_its_own_clocks(rig):
    await rig.restart(shard_count=2, shard_ids=[0, 1])
    await rig.game(ANN, BEN, turn_time=2 * HOUR)
    await rig.game(*(replace(actor, guild_id=OTHER_GUILD) for actor in (ANN, BEN)), turn_time=2 * HOUR)

    await cut_off(rig, HOUR / 2, shard_count=2, shard_id=1)
    await rig.pass_time(2 * HOUR)

    assert rig.stand_ins == [(2, (0,)), (2.5, (0,))]


async def test_an_outage_is_credited_though_the_number_of_shards_changed_in_it(rig):
    await rig.game(ANN, BEN, turn_time=2 * HOUR)

    await rig.restart(down_for=DAY, shard_count=2, shard_ids=[0, 1])
    await rig.pass_time(2 * HOUR)

    assert rig.stand_ins == [(26, (0,))]


async def test_no_clock_runs_while_a_tables_posts_cannot_be_sent(rig):
    await rig.game(ANN, BEN, turn_time=2 * HOUR)
    rig.is_delivering = False
    await rig.take_turn(ANN)

    await rig.pass_time(10 * HOUR)
    rig.is_delivering = True
    await rig.settle()
    await rig.pass_time(2 * HOUR)

    assert rig.stand_ins == [(12, (1,))]


async def test_an_outage_gives_no_right_to_skip(rig):
    await rig.game(BEN, ANN)
    await rig.host.timekeeper.offline(0)
    await rig.pass_time(DAY)
    with pytest.raises(Refusal, match="only just woken up"):
        await rig.act(BEN, manage.skip, None)

    rig.host.timekeeper.online(1, 0)
    with pytest.raises(Refusal, match=f"<t:{START + 30 * HOUR:.0f}:R>"):
        await rig.act(BEN, manage.skip, None)


async def test_a_clock_that_was_a_year_fast_for_a_while_stalls_no_game(rig):
    await rig.game(ANN, BEN, turn_time=2 * HOUR)
    await rig.jump_clock(365 * DAY)
    await rig.take_turn(ANN)

    await rig.jump_clock(-365 * DAY)
    await rig.pass_time(2 * HOUR)

    assert rig.stand_ins == [(2, (1,))]


async def test_idle_tables_cost_no_query_and_no_task(rig, monkeypatch):
    async def cost_of_ten_hours():
        calls.clear()
        await rig.pass_time(10 * HOUR)
        return len(calls), len(asyncio.all_tasks())

    def counted(method):
        return lambda *arguments: calls.append(method) or method(*arguments)

    calls, driver = [], rig.store.driver
    monkeypatch.setattr(rig.store.timers, "_fetch", counted(driver.fetch))
    monkeypatch.setattr(rig.store.tables, "_fetch", counted(driver.fetch))
    monkeypatch.setattr(driver, "transact", counted(driver.transact))
    with_no_tables = await cost_of_ten_hours()
    for number in range(20):
        await rig.game(replace(ANN, id=2 * number + 1), replace(BEN, id=2 * number + 2))

    assert await cost_of_ten_hours() == with_no_tables
    assert with_no_tables[0] == 10 * 2  # Each heartbeat is one write, and one look at the timers.
