import asyncio
import json

import pytest

from bot.games.protocol import Refusal
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.host import Host
from bot.host.house_rules.pace import Pace
from bot.host.people.preferences import Ping
from bot.host.tables.actions import closing, manage, seats, time_limits
from bot.host.tables.model.parts import Block
from bot.host.tables.model.reasons import Closure
from bot.host.tables.model.table import Status
from bot.host.tournaments.actions import planning, rounds, sign_up
from bot.host.tournaments.calendar import Repeat
from bot.host.tournaments.model import Presence, Stage
from bot.host.tournaments.posts import News, Podium
from tests.host.rig import ANN, GUILD, OTHER_GUILD, where_is, whole_database


def points(event):
    return {event.entrants[row.player].user: row.points for row in event.standings}


async def table_count(rig):
    return len((await whole_database(rig.store))["tables"])


async def test_an_event_runs_from_its_start_time_to_its_podium_through_restarts(rig, night):
    await night.post(5)
    await rig.restart()
    await rig.pass_time(2 * HOUR)
    assert night.told(night.people[0]) == [News.SOON]

    first = await night.seat()
    assert [len(table.players) for table in first] == [3, 2]
    assert not any(table.terms.table_rules.hints or table.terms.table_rules.undo for table in first)
    await night.finish(*first)
    await rig.restart()
    await night.finish(*await night.seat())

    event = await night.read()
    assert event.stage is Stage.FINISHED
    assert sum(points(event).values()) == 2 * 5 * 70
    assert [post for _, post in rig.posts].count(Podium()) == 1
    await rig.restart(down_for=91 * DAY)
    assert await where_is(rig.store, night.id) == set()


async def test_players_sit_in_the_order_of_the_pairing_whatever_the_luck_of_the_seating(rig, night):
    rig.world.seating = lambda seats: list(reversed(range(seats)))

    (table,) = await night.begin(4, table_size=4)

    event = await night.read()
    assert table.members == event.users(event.matches[0].players)


async def test_the_waiting_list_moves_up_in_order_and_hears_when_there_was_no_room(night):
    first, second, third, fourth = night.people[:4]
    await night.post(4, cap=2)
    await night.act(second, sign_up.join)
    await night.act(first, sign_up.withdraw)
    await night.act(night.boss, rounds.start_early)

    assert [each.user for each in (await night.read()).entrants] == [second.id, third.id]
    assert (night.told(third), night.told(fourth)) == ([News.PROMOTED], [News.NO_ROOM])


async def test_too_few_cancel_it_with_a_word_that_waits_out_quiet_hours(rig, night):
    await rig.prefer(night.people[0], zone="UTC", start=1, end=8)
    await rig.prefer(night.boss, ping=Ping.DM)
    await night.post(1, pace=Pace(DAY))

    await rig.pass_time(7 * HOUR)
    assert (await night.read()).cancelled_for is News.TOO_FEW
    assert night.told(night.people[0]) == []
    assert night.told(night.boss) == [News.TOO_FEW]
    await rig.pass_time(HOUR)
    assert night.told(night.people[0]) == [News.TOO_FEW]


async def test_someone_who_never_moves_scores_nothing_and_is_left_out_until_they_come_back(rig, night):
    (table,) = await night.begin(3, table_size=3, rounds=3)
    *present, absent = map(night.actor, table.members)
    rig.id = table.id
    await rig.take_turn(*present)
    await rig.pass_time(6 * MINUTE)
    await rig.apply_event(time_limits.score_now)

    assert rig.stand_ins
    assert points(await night.read())[absent.id] == 0
    assert night.told(absent) == [News.DROPPED]
    (table,) = await night.seat()
    assert absent.id not in table.members
    await night.act(absent, sign_up.join)
    await night.finish(table)
    assert absent.id in (await night.seat())[0].members


async def test_someone_who_says_they_will_stay_is_not_dropped(rig, night):
    (table,) = await night.begin(2)
    present, absent = map(night.actor, table.members)
    await night.act(absent, sign_up.join)
    rig.id = table.id
    await rig.take_turn(present)
    await rig.pass_time((await rig.table()).deadline(1) - rig.world.time)
    await rig.apply_event(time_limits.score_now)

    assert points(await night.read()) == {present.id: 100, absent.id: 0}
    assert absent.id in (await night.seat())[0].members


@pytest.mark.parametrize("trouble", ["nobody comes", "paused", "locked"])
async def test_no_table_outlasts_its_round(rig, night, trouble):
    quick, slow = await night.begin(4, rounds=1)
    ends_at = (await night.read()).round_ends_at
    await night.finish(quick)
    rig.id = slow.id
    if trouble == "paused":
        await rig.act(night.boss, manage.pause)
    elif trouble == "locked":
        await rig.apply_event(lambda edit: closing.block(edit, Block.LOCKED))

    await rig.pass_time(ends_at - rig.world.time)

    event = await night.read()
    assert event.stage is Stage.FINISHED
    assert [points(event)[user] for user in slow.members] == [0 if trouble == "nobody comes" else 70] * 2


async def test_time_that_igor_was_down_is_added_to_the_round(rig, night):
    await night.begin(2, rounds=1)
    ends_at = (await night.read()).round_ends_at

    await rig.restart(down_for=5 * HOUR)

    assert (await night.read()).round_ends_at == pytest.approx(ends_at + 5 * HOUR, abs=1)


async def test_two_hosts_that_ring_at_once_open_each_table_once_and_score_it_once(rig, night):
    other = Host(rig.store, rig.world)  # It shares no lock with the first, as another process would not.

    async def ring_both():
        rig.world.time += rounds.TABLE_GAP
        loaded = await other.tournaments.repository.load(night.id)
        hosts = (rig.host, other, rig.host)
        await asyncio.gather(*(host.tournaments.ring(loaded, with_true_time=False) for host in hosts))

    await night.post(4, rounds=1)
    await night.act(night.boss, rounds.start_early)
    await ring_both()
    assert await table_count(rig) == 1
    tables = await night.seat()
    await night.finish(*tables)
    await ring_both()

    assert await table_count(rig) == 2
    assert sum(points(await night.read()).values()) == 4 * 70


async def test_a_table_that_ends_while_its_event_is_being_saved_is_not_missed(rig, night):
    (table,) = await night.begin(2, rounds=1)
    await rig.host.timekeeper.close()

    save = rig.store.records.save

    async def overtaken(*changes):
        rig.store.records.save = save
        await rig.host.tables.apply_event(table.id, time_limits.score_now)
        await save(*changes)

    rig.store.records.save = overtaken
    await rig.host.tournaments.repository.change(night.id, lambda edit: None)
    await rig.restart()

    assert (await night.read()).stage is Stage.FINISHED


async def test_a_lost_table_is_a_draw_and_holds_nothing_up(rig, night):
    (table,) = await night.begin(2, rounds=1)
    await rig.store.records.delete(table.key)

    await rig.pass_time(HOUR)

    assert set(points(await night.read()).values()) == {70}


async def test_an_event_that_gets_no_thread_for_a_day_is_called_off(rig, night):
    await night.post(4)
    await night.act(night.boss, rounds.start_early)
    await rig.pass_time(MINUTE)
    table_id = (await night.read()).matches[0].table_id

    await rig.host.tables.apply_event(table_id, lambda edit: closing.close(edit, Closure.EXPIRED))
    await rig.settle()

    assert night.told(night.people[0]) == night.told(night.boss) == [News.NO_THREADS]
    assert await table_count(rig) == 1


async def test_event_tables_count_against_no_limit(rig, night):
    await rig.set_table_rules(night.boss, tables_per_person=1, tables_per_server=1)
    await night.begin(2)

    await rig.lobby(night.people[0])

    assert len(await rig.host.tables.of_member(night.people[0])) == 2
    with pytest.raises(Refusal, match="as many"):
        await rig.lobby(night.people[0])


async def test_removing_a_player_frees_their_seat_for_the_computer_alone(rig, night):
    (table,) = await night.begin(3, table_size=3)
    removed, late = night.people[0], night.people[9]
    rig.id = table.id

    await night.act(night.boss, sign_up.remove, removed.id)
    await night.act(night.boss, sign_up.add, late.id, late.name)

    assert removed.id not in (await rig.table()).members
    assert removed.id not in points(await night.read())
    with pytest.raises(Refusal, match="took you out"):
        await night.act(removed, sign_up.join)
    with pytest.raises(Refusal, match="event"):
        await rig.act(ANN, seats.ask_for_seat, table.members.index(removed.id))
    await night.finish(await rig.table())
    assert late.id in (await night.seat())[0].members


async def test_leaving_a_game_scores_nothing(rig, night):
    (table,) = await night.begin(3, table_size=3)
    rig.id, leaver = table.id, night.actor(table.members[0])
    await rig.take_turn(leaver)
    await rig.act(leaver, seats.leave, Status.PLAYING)
    await night.finish(await rig.table())

    event = await night.read()
    assert points(event)[leaver.id] == 0
    assert event.entrants[event.number_of(leaver.id)].presence is Presence.OUT


async def test_cancelling_closes_its_tables_even_across_a_restart(rig, night):
    tables = await night.begin(6)

    await night.act(night.boss, rounds.cancel, False)
    await rig.restart()
    await rig.pass_time(MINUTE)

    assert {(await rig.host.tables.read(each.id)).table.closed_for for each in tables} == {Closure.CALLED_OFF}
    assert night.told(night.people[5]) == [News.CANCELLED]
    assert (await whole_database(rig.store))["awaited_tables"] == []


@pytest.mark.parametrize(
    ("act", "args"),
    [
        (rounds.start_early, ()),
        (rounds.cancel, (False,)),
        (sign_up.add, (1, "X")),
        (sign_up.remove, (1,)),
        (planning.stop_repeating, ()),
        (planning.revise, ("X", 4, 2)),
        (rounds.end_after, (1,)),
    ],
)
async def test_only_this_servers_organizers_manage_an_event(night, act, args):
    await night.post(2)

    with pytest.raises(Refusal, match="Manage Events"):
        await night.act(night.people[0], act, *args)
    with pytest.raises(Refusal, match="can't find"):
        await night.act(night.stranger(night.boss), act, *args)


async def test_a_weekly_event_comes_back_until_three_in_a_row_have_flopped(rig, night):
    await rig.prefer(night.boss, zone="UTC")
    await night.post(0, start="Saturday 19:00", repeat=Repeat.WEEKLY)
    starts = []

    while events := await rig.host.tournaments.of_member(night.boss):
        starts += [each.starts_at for each in events]
        await rig.restart(down_for=starts[-1] - rig.world.time)

    assert [(each - starts[0]) / DAY for each in starts] == [0, 7, 14]


async def test_a_repeat_is_announced_once_even_while_a_slow_event_is_still_running(rig, night):
    await rig.prefer(night.boss, zone="UTC")
    (table,) = await night.begin(2, rounds=1, pace=Pace(None), repeat=Repeat.WEEKLY)

    await rig.restart(down_for=5 * DAY)
    assert [each.stage for each in await rig.host.tournaments.of_member(night.boss)] == ["running", "sign_up"]
    await night.finish(table)
    assert len(await rig.host.tournaments.open_in(GUILD)) == 1


async def test_an_event_is_left_to_the_process_that_has_its_shard(rig, night):
    assert (GUILD >> 22) % 2 != (OTHER_GUILD >> 22) % 2
    await night.post(2)

    await rig.restart(down_for=2 * HOUR + MINUTE, shard_count=2, shard_ids=[1])
    assert (await night.read()).stage is Stage.SIGN_UP
    await rig.restart(shard_count=2, shard_ids=[0])
    assert (await night.read()).stage is Stage.RUNNING


async def test_an_export_has_my_part_in_an_event_and_nobody_elses(rig, night):
    (table,) = await night.begin(2)
    await night.finish(table)
    me, other = night.people[:2]

    export = await rig.host.privacy.export_person(me.id)

    (event,) = json.loads(export)["events"]
    assert (event["entered_as"], event["organizes_it"]) == (me.name, False)
    assert event["rounds"][0]["points"] == points(await night.read())[me.id]
    assert not any(str(each).encode() in export for each in (other.id, other.name, night.boss.id))


@pytest.mark.parametrize("stage", ["sign-up", "waiting", "threadless", "playing", "over", "removed"])
async def test_deleting_my_data_leaves_no_trace_and_the_event_goes_on(rig, night, stage):
    me = night.people[3]
    await night.post(4, table_size=4, rounds=1, cap=3 if stage == "waiting" else 4)
    rig.is_delivering = False
    if stage == "removed":
        await night.act(night.boss, sign_up.remove, me.id)
    if stage in ("threadless", "playing", "over"):
        await night.act(night.boss, rounds.start_early)
        await rig.pass_time(rounds.TABLE_GAP)
    tables = await night.seat() if stage in ("playing", "over") else []
    await night.finish(*tables if stage == "over" else ())

    for actor in (me, night.boss):
        await rig.host.privacy.erase_person(actor.id)

    assert await where_is(rig.store, me.id, me.name, night.boss.id) == set()
    rig.is_delivering = True
    await rig.settle()
    if stage != "over":
        await rig.pass_time(0 if (await night.read()).rounds else 2 * HOUR)
        await night.finish(*await night.seat())
    assert (await night.read()).stage is Stage.FINISHED


async def test_a_servers_events_are_deleted_with_the_rest_of_its_data(rig, night):
    await night.begin(2)

    await rig.store.privacy.forget_server(GUILD)

    assert await where_is(rig.store, night.id, GUILD, night.people[0].id) == set()


async def test_someone_who_is_removed_and_added_back_plays_the_next_round(rig, night):
    (table,) = await night.begin(3, table_size=3)
    rig.id, person = table.id, night.people[0]
    await night.act(night.boss, sign_up.remove, person.id)

    await night.act(night.boss, sign_up.add, person.id, person.name)
    await night.finish(await rig.table())

    assert person.id in (await night.seat())[0].members


async def test_someone_whose_rival_goes_before_their_table_opens_is_still_called_to_it(rig, night):
    await night.post(2)
    await night.act(night.boss, rounds.start_early)
    await night.act(night.boss, sign_up.remove, night.people[0].id)

    await night.seat()

    assert rig.pings(night.people[1]) != []


async def test_ending_quiet_hours_releases_an_events_held_word(rig, night):
    person = night.people[0]
    await rig.prefer(person, zone="UTC", start=1, end=8)
    await night.post(1, pace=Pace(DAY))
    await rig.pass_time(3 * HOUR)

    await rig.host.people.change_preferences(person.id, start=0, end=0)
    await rig.settle()

    assert night.told(person) == [News.TOO_FEW]
