import json

import pytest
from msgspec.structs import replace

from bot.host.durations import DAY, HOUR
from bot.host.host import Host
from bot.host.people.preferences import Ping
from bot.host.tables.actions import lobby, manage, seats
from bot.host.tables.model.posts import Notice
from bot.host.tables.model.reasons import Call, Topic
from bot.host.tables.model.table import Status
from bot.host.tables.opening import Place
from bot.store.base import Shards
from bot.store.driver import once
from tests.host.rig import ANN, BEN, CAT, DAN, GUILD, MOD, OTHER_GUILD, leaderboard, where_is, whole_database

ALL = Shards(1, [0])


def elsewhere(*actors):
    return [replace(actor, guild_id=OTHER_GUILD) for actor in actors]


async def erase(rig, actor):
    await rig.host.privacy.erase_person(actor.id)
    await rig.settle()


async def leave_traces_everywhere(rig):
    """Ann takes every role that there is, and no post is sent."""
    rig.is_delivering = False
    await rig.set_table_rules(ANN, tables_per_person=25)
    await rig.prefer(ANN, ping=Ping.DM)
    await rig.lobby(ANN, BEN, preset="Quick")
    await rig.act(ANN, lobby.add_guest, "Grandpa")
    await rig.act(ANN, lobby.set_open_hands, True)
    await rig.act(ANN, lobby.start)
    await rig.play_out(ANN, BEN)
    rig.id = (await rig.host.tables.rematch(rig.id, 99, BEN, Place(rig.id))).id
    await rig.act(BEN, lobby.add_computer)
    await rig.act(BEN, lobby.start)  # A rematch without her.
    await rig.prefer(ANN, ping=Ping.MENTION, zone="UTC", start=0, end=8)
    await rig.lobby(ANN)
    await rig.lobby(ANN, CAT)
    await rig.lobby(CAT, invited=[ANN.id])
    await rig.lobby(CAT, ANN)
    await rig.act(CAT, lobby.remove, 1, lobby.lineup_of(await rig.table()))
    await rig.game(ANN, DAN)
    await rig.act(ANN, manage.end)
    await rig.game(CAT, ANN, DAN)
    await rig.act(ANN, seats.leave, Status.PLAYING)
    await rig.game(CAT, DAN)
    await rig.act(DAN, seats.leave, Status.PLAYING)
    await rig.act(ANN, seats.ask_for_seat, 1)
    await rig.game(BEN, DAN)
    await rig.act(replace(ANN, is_moderator=True), manage.pause)
    await rig.game(*elsewhere(ANN, BEN, CAT), preset="Quick")


async def test_once_my_data_is_deleted_i_am_nowhere_in_the_database(rig):
    await leave_traces_everywhere(rig)
    traces = (ANN.id, ANN.name, "Grandpa")
    assert await where_is(rig.store, *traces) == {
        "tables",
        "members",
        "outbox",
        "people",
        "results",
        "rivalries",
        "server_rules",
    }

    await erase(rig, ANN)
    assert await where_is(rig.store, *traces) == set()
    await rig.play_out(*elsewhere(BEN, CAT))

    assert await where_is(rig.store, *traces) == set()
    assert len(await rig.store.privacy.results_of(BEN.id)) == 2


async def test_running_games_go_on_without_me_and_say_only_that_someone_left(rig):
    await rig.game(ANN, BEN, CAT)
    await rig.pass_time(HOUR)

    await erase(rig, ANN)

    assert [post for _, post in rig.posts if isinstance(post, Notice)] == [
        Notice(Topic.LEFT, seat=0),
        Notice(Topic.NEW_OPENER, about=BEN.id),
    ]
    assert rig.pings(BEN) == [(1, Call.TURN)]


async def test_the_leaderboard_forgets_me_and_keeps_the_others(rig):
    await rig.game(ANN, BEN, CAT, preset="Quick")
    await rig.play_out(ANN, BEN, CAT)

    await erase(rig, ANN)

    ranks = await leaderboard(rig.store, GUILD, (await rig.table()).game)
    assert {rank.user for rank in ranks} == {BEN.id, CAT.id}


async def test_a_table_of_another_process_is_changed_here_and_announced_there(rig):
    await rig.restart(shard_count=2, shard_ids=[1])
    await rig.game(*elsewhere(BEN, ANN, CAT))
    here, posted_from_here = Host(rig.store, rig.world), []
    here.outbox.listen(posted_from_here.append)
    here.timekeeper.shards = Shards(2, [0])

    await here.privacy.erase_person(ANN.id)
    assert (await where_is(rig.store, ANN.id), posted_from_here) == (set(), [])
    await rig.pass_time(rig.world.heartbeat)

    assert rig.notices == [Topic.LEFT]


async def test_a_damaged_table_that_names_me_is_deleted_whole(rig, caplog):
    await rig.game(ANN, BEN)
    await rig.store.driver.transact([once("UPDATE tables SET snapshot = ?", f'{{"{ANN.name}'.encode())])

    await erase(rig, ANN)

    assert await where_is(rig.store, ANN.id, ANN.name) == set()
    assert "set aside" in caplog.text
    caplog.clear()


async def test_my_export_holds_my_data_from_every_server_and_nothing_of_anyone_elses(rig):
    await leave_traces_everywhere(rig)

    text = (await rig.host.privacy.export_person(ANN.id)).decode()

    export = json.loads(text)
    assert export["settings"] == {
        "ping": "mention",
        "zone": "UTC",
        "quiet": {"zone": "UTC", "start": 0, "end": 8},
        "language": None,
        "app_language": None,
        "place": {"zone": "UTC", "name": "UTC", "state": "", "country": "", "people": 0},
    }
    assert {table["server"] for table in export["tables"]} == {str(GUILD), str(OTHER_GUILD)}
    assert [seat["name"] for seat in export["tables"][0]["seats"]] == [ANN.name, "Grandpa"]
    assert [(each["game"], each["players"]) for each in export["results"]] == [("monster", 3)]
    assert export["house_rule_changes"] == [
        {"server": str(GUILD), "version": 1, "made": "2026-01-01T00:00:00Z"}
    ]
    assert not [each for each in (BEN, CAT, DAN) if each.name in text or str(each.id) in text]


async def test_my_export_does_not_depend_on_any_card(rig):
    await rig.game(BEN, ANN)
    before = await rig.host.privacy.export_person(ANN.id)

    await rig.take_turn(BEN)

    assert await rig.host.privacy.export_person(ANN.id) == before


async def test_a_servers_data_is_deleted_30_days_after_the_removal_and_nobody_elses(rig):
    rig.world.heartbeat = DAY
    await rig.prefer(ANN, ping=Ping.DM)
    await rig.set_table_rules(*elsewhere(MOD), hints=False)
    kept = await rig.game(*elsewhere(ANN, BEN))
    await rig.act(*elsewhere(ANN), manage.end)
    await rig.host.departures.call_roll(ALL, lambda guild_id: True)
    before = await whole_database(rig.store)
    await rig.set_table_rules(MOD, hints=False)
    rig.is_delivering = False
    await rig.game(ANN, BEN, preset="Quick")
    await rig.play_out(ANN, BEN)

    await rig.host.departures.removed_from(GUILD)
    await rig.pass_time(30 * DAY - 1)
    assert (await rig.table()).result
    await rig.pass_time(1)

    after = await whole_database(rig.store)
    assert after | {"heartbeats": [], "erasures": []} == before | {"heartbeats": []}
    assert len(after["erasures"]) == 1
    assert await rig.host.tables.read(kept)


@pytest.mark.parametrize("is_back", [True, False])
async def test_nothing_is_deleted_until_the_bot_has_seen_whether_the_server_took_it_back(rig, is_back):
    await rig.lobby(ANN)
    await rig.host.departures.removed_from(GUILD)
    await rig.restart(down_for=40 * DAY)
    assert await rig.table()

    await rig.host.departures.call_roll(ALL, lambda guild_id: is_back)
    await rig.pass_time(HOUR)

    assert await rig.store.privacy.servers(ALL) == ({GUILD} if is_back else set())
    assert await rig.store.privacy.departures(ALL) == {}


async def test_a_roll_call_leaves_other_shards_servers_alone(rig):
    await rig.lobby(ANN)
    await rig.lobby(*elsewhere(ANN))

    assert await rig.host.departures.call_roll(Shards(2, [0]), lambda guild_id: False) == [GUILD]
    assert list(await rig.store.privacy.departures(ALL)) == [GUILD]
