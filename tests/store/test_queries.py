import asyncio

import pytest

from bot.host.tables.model.table import Table
from bot.store.base import Shards
from bot.store.driver import Conflict
from bot.store.outbox import Redaction, Sent
from tests.store.rows import (
    ALL,
    ANN,
    BEN,
    GUILD,
    NOW,
    OTHER_GUILD,
    change,
    contents,
    log_row,
    move,
    result,
    table,
)


async def test_a_move_is_there_after_a_restart_with_its_log_post_timer_and_settings(open_store):
    store = await open_store()
    await store.people.save(ANN, b"old")
    await store.people.save(ANN, b"new")
    await store.records.save(change(1, members={ANN: True, BEN: True}, log=[log_row(0, seat=None)]))
    await store.records.save(move(1, 1, due=NOW + 5))
    await store.close()

    store = await open_store()
    snapshot = await store.records.load(table(1))
    assert (snapshot.version, snapshot.data, snapshot.settings) == (2, b"table 1 after 1", {ANN: b"new"})
    assert await store.tables.log(1) == [log_row(0, seat=None), log_row(1)]
    assert await store.tables.events(1, until=0) == [b"events 0"]
    assert await store.outbox.waiting(table(1), 5) == [(1, b"post 1", NOW)]
    assert await store.timers.earliest(ALL, 5) == [(table(1), NOW + 5)]
    assert [await store.people.settings(user) for user in (ANN, BEN)] == [b"new", None]
    assert await store.records.load(table(2)) is None


@pytest.mark.parametrize(
    "refused",
    [move(1, 1), move(1, 0), move(9, 1), move(2, 0, channel_id=GUILD + 1), move(1, 2, log=[log_row(1)])],
    ids=["old version", "id taken", "no such table", "channel taken", "log row taken"],
)
async def test_a_write_that_conflicts_leaves_no_trace(store, refused):
    await store.records.save(change(1))
    await store.records.save(move(1, 1))
    before = await contents(store)

    with pytest.raises(Conflict):
        await store.records.save(refused)

    assert await contents(store) == before


async def test_tables_are_found_by_channel_server_and_player(store):
    await store.records.save(change(1, members={ANN: True, BEN: False}))
    await store.records.save(change(2, channel_id=GUILD + 1, is_open=False, members={ANN: False}))
    await store.records.save(change(3, channel_id=None, is_blocked=True))
    await store.records.save(change(4, channel_id=None, guild_id=OTHER_GUILD, members={ANN: True}))

    assert [await store.tables.open_in_channel(GUILD + each) for each in (1, 2)] == [1, None]
    assert await store.records.open_in_guild(Table.kind, GUILD) == [1, 3]
    assert [await store.tables.played_by(GUILD, user) for user in (ANN, BEN)] == [[1], []]
    assert await store.tables.blocked_in(GUILD) == [3]
    assert await store.tables.guilds_with_blocked(ALL) == [GUILD]

    await store.records.save(change(1, 1))
    assert await store.tables.played_by(GUILD, ANN) == [1]
    await store.records.save(change(1, 2, members={BEN: True}))
    assert [await store.tables.played_by(GUILD, user) for user in (ANN, BEN)] == [[], [1]]


async def test_a_table_set_aside_frees_its_channel_and_players_and_keeps_its_record(store):
    await store.records.save(move(1, 0, members={ANN: True}))

    await store.records.set_aside(table(1))

    assert await store.tables.open_in_channel(GUILD + 1) is None
    assert await store.tables.played_by(GUILD, ANN) == []
    assert await store.timers.earliest(ALL, 5) == await store.outbox.owners_waiting(ALL) == []
    assert (await store.records.load(table(1))).data == b"table 1 after 0"
    assert await store.tables.log(1) == [log_row(0)]


async def test_a_deleted_table_leaves_only_its_results(store):
    await store.records.save(move(2, 0, members={ANN: True}))
    before = await contents(store)
    await store.records.save(move(1, 0, members={ANN: True}, results=[result(1, ANN)]))
    await store.outbox.keep(table(1), Sent(0, "turn", 5, 6))

    await store.records.delete(table(1))

    assert await contents(store) == before | {
        "results": [tuple(result(1, ANN))],
        "untallied": [(1, GUILD, "monster")],
    }


async def test_posts_leave_in_order_and_their_messages_are_remembered(store):
    await store.records.save(change(1, outbox=[(3, b"c"), (1, b"a"), (2, b"b")]))
    await store.records.save(change(2, outbox=[(1, b"older")], at=NOW - 1))
    assert await store.outbox.owners_waiting(ALL) == [table(2), table(1)]
    assert await store.outbox.waiting(table(1), 2) == [(1, b"a", NOW), (2, b"b", NOW)]

    await store.outbox.done(table(1), 1, sent := Sent(1, "turn", GUILD, ANN))
    await store.outbox.done(table(1), 2)
    assert await store.outbox.waiting(table(1), 2) == [(3, b"c", NOW)]
    assert await store.outbox.sent(table(1)) == [sent]

    await store.outbox.keep(table(1), blank := sent._replace(message_id=BEN, redaction=Redaction.BLANK))
    assert await store.outbox.sent(table(1)) == [blank]


async def test_results_give_a_record_a_best_game_and_the_rated_games_in_order(store):
    games = [
        [result(1, ANN, total=7), result(1, BEN, seat=1, place=1, total=None)],
        [result(2, ANN, total=30, place=1, is_rated=0)],
        [result(3, ANN, total=30, ended_at=NOW + 50)],
        [result(4, ANN, total=99, game="abominations")],
        [result(5, ANN, total=99, guild_id=OTHER_GUILD)],
    ]
    for rows in reversed(games):
        await store.records.save(change(rows[0].table_id, results=rows))

    assert [await store.results.best(GUILD, user, "monster") for user in (ANN, BEN)] == [games[1][0], None]
    assert [await store.results.has_finished(user, "monster") for user in (ANN, BEN)] == [True, False]
    outcomes = await store.tallies.all_outcomes(GUILD, "monster")
    assert [each[1:4] for each in outcomes if each.is_rated] == [(1, ANN, 0), (1, BEN, 1), (3, ANN, 0)]


async def test_timers_come_earliest_first_and_can_be_put_off(store):
    for table_id, due in {1: NOW + 3, 2: NOW + 1, 3: float("inf")}.items():
        await store.records.save(change(table_id, due=due))
    assert await store.timers.earliest(ALL, 2) == [(table(2), NOW + 1), (table(1), NOW + 3)]

    await store.timers.set_due(table(2), NOW + 4)

    assert [key.id for key, _ in await store.timers.earliest(ALL, 5)] == [1, 2, 3]


async def test_however_the_shards_are_dealt_out_each_table_belongs_to_the_one_discord_gives_it(store):
    guilds = {table_id: GUILD + (table_id << 22) for table_id in range(1, 13)}
    for table_id, guild in guilds.items():
        await store.records.save(move(table_id, 0, guild_id=guild))

    for count, ids in [(1, [0]), (2, [0]), (2, [1]), (5, [0, 3]), (5, [1, 2, 4]), (5, []), (3, range(3))]:
        shards = Shards(count, ids)
        own = {table_id for table_id, guild in guilds.items() if (guild >> 22) % count in ids}
        assert {table_id for table_id, guild in guilds.items() if shards.holds(guild)} == own
        assert {key.id for key, _ in await store.timers.earliest(shards, 99)} == own
        assert set(await store.outbox.owners_waiting(shards)) == set(map(table, own))
        assert await store.counts.open_tables(shards) == len(own)
        assert await store.counts.outbox(shards) == (len(own), NOW if own else None)


async def test_an_outage_counts_for_its_shards_servers_even_after_the_shard_count_has_changed(store):
    shard = (GUILD >> 22) % 2
    assert await store.timers.last_beat(2, shard) is None
    await store.timers.beat(Shards(2, [1 - shard]), NOW + 5, {})
    await store.timers.beat(Shards(2, [shard]), NOW, {shard: NOW - 60})

    assert await store.timers.last_beat(2, shard) == NOW
    assert await store.timers.last_beat(3, 2) == NOW + 5
    assert await store.timers.outages(GUILD, since=NOW - 1) == [(NOW - 60, NOW)]
    assert await store.timers.outages(OTHER_GUILD, since=NOW - 1) == []
    assert await store.timers.outages(GUILD, since=NOW) == []

    await store.timers.forget_outages(before=NOW + 1)
    assert await store.timers.outages(GUILD, since=0) == []


async def test_counts_leave_out_closed_tables_and_posts_that_may_not_be_sent(store):
    await store.records.save(move(1, 0))
    await store.records.save(move(2, 0, is_open=False, at=NOW - 5))
    await store.records.save(move(3, 0, is_blocked=True, at=NOW - 999))

    assert await store.counts.open_tables(ALL) == 2
    assert await store.counts.outbox(ALL) == (2, NOW - 5)


async def test_of_two_claims_to_ping_a_role_within_the_pause_one_succeeds(store):
    for now, expected in [(NOW, [False, True]), (NOW + 59, [False, False]), (NOW + 61, [False, True])]:
        claims = [store.servers.claim_role_ping(GUILD, now, 60) for _ in range(2)]
        assert sorted(await asyncio.gather(*claims)) == expected
