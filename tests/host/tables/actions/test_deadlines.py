"""Pings, reminders, stand-ins and expiry. Times are hours since midnight UTC on the first day."""

import asyncio

import pytest

from bot.games.protocol import Refusal
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.engine.repository import NoSuchRecord
from bot.host.house_rules.pace import PACES
from bot.host.people.preferences import Ping
from bot.host.tables.actions import lobby, manage, play, seats
from bot.host.tables.model.reasons import Call, Closure, Topic
from bot.host.tables.model.table import Status
from tests.host.rig import ANN, BEN, CAT, MOD, where_is


@pytest.mark.parametrize(
    ("pace", "minutes"), [("live", (2.5, 4, 5)), ("brisk", (60, 96, 120)), ("day", (720, 1380, 1440))]
)
async def test_two_reminders_come_and_then_a_stand_in(rig, pace, minutes):
    half, last, deadline = (round(each / 60, 2) for each in minutes)
    await rig.game(ANN, BEN, turn_time=PACES[pace])

    await rig.pass_time(PACES[pace])

    assert rig.pings(ANN) == [(half, Call.REMINDER), (last, Call.LAST_CALL)]
    assert rig.stand_ins == [(deadline, (0,))]
    assert rig.pings(BEN) == [(deadline, Call.TURN)]


async def test_a_turn_has_one_deadline_however_many_steps_it_takes(rig):
    await rig.game(ANN, BEN)
    await rig.pass_time(20 * HOUR)
    await rig.act(ANN, play.move, *await rig.next_move(ANN))

    await rig.pass_time(4 * HOUR)

    assert rig.stand_ins == [(24, (0,))]


async def test_no_reminder_follows_a_move_or_interrupts_a_turn(rig):
    await rig.game(ANN, BEN)
    await rig.pass_time(12 * HOUR - 30)
    await rig.host.tables.read(rig.id, ANN)
    await rig.pass_time(HOUR)
    await rig.take_turn(ANN)

    await rig.pass_time(11.5 * HOUR)

    assert rig.pings(ANN) == []


@pytest.mark.parametrize(("seconds", "pings"), [(59, 0), (61, 1)])
async def test_whoever_pressed_in_the_last_minute_is_not_pinged(rig, seconds, pings):
    await rig.game(ANN, BEN)
    await rig.pass_time(HOUR)
    await rig.host.tables.read(rig.id, BEN)
    await rig.pass_time(seconds)

    await rig.take_turn(ANN)

    assert len(rig.pings(BEN)) == pings


async def test_a_ping_waits_for_the_morning_and_the_clock_with_it(rig):
    await rig.prefer(BEN, zone="London", start=23, end=7)
    await rig.game(ANN, BEN, turn_time=2 * HOUR)
    await rig.pass_time(HOUR / 2)
    await rig.take_turn(ANN)

    await rig.pass_time(8.5 * HOUR)

    assert rig.pings(BEN) == [(7, Call.TURN), (8, Call.REMINDER), (8.6, Call.LAST_CALL)]
    assert rig.stand_ins == [(9, (1,))]


async def test_whoever_moves_in_the_night_is_not_called_in_the_morning(rig):
    await rig.prefer(BEN, zone="London", start=23, end=7)
    await rig.game(ANN, BEN)
    await rig.pass_time(HOUR)
    await rig.take_turn(ANN, BEN)

    await rig.pass_time(9 * HOUR)

    assert rig.pings(BEN) == []


async def test_a_call_from_the_night_is_not_made_in_a_pause(rig):
    await rig.prefer(BEN, zone="London", start=23, end=7)
    await rig.game(ANN, BEN)
    await rig.pass_time(HOUR)
    await rig.take_turn(ANN)
    await rig.act(ANN, manage.pause)

    await rig.pass_time(9 * HOUR)

    assert Call.TURN not in dict(rig.pings(BEN)).values()


async def test_quiet_hours_do_not_count_in_a_game_of_under_an_hour_a_turn(rig):
    await rig.prefer(BEN, zone="London", start=23, end=7)
    await rig.game(ANN, BEN, turn_time=HOUR - 1)
    await rig.pass_time(6 * MINUTE)
    await rig.take_turn(ANN)

    await rig.pass_time(HOUR)

    assert rig.pings(BEN)[0] == (0.1, Call.TURN)
    assert rig.stand_ins == [(1.1, (1,))]


async def test_quiet_hours_set_during_a_turn_stop_its_clock_but_cannot_be_moved_along(rig):
    await rig.game(ANN, BEN, turn_time=2 * HOUR)
    await rig.prefer(ANN, zone="UTC", start=0, end=6)
    await rig.pass_time(5 * HOUR)
    await rig.prefer(ANN, start=5, end=17)

    await rig.pass_time(4 * HOUR)

    assert rig.stand_ins == [(8, (0,))]


async def test_news_from_the_night_is_told_in_the_morning_unless_it_is_stale(rig):
    for actor in (BEN, CAT):
        await rig.prefer(actor, zone="UTC", start=0, end=8)
    await rig.lobby(ANN, CAT, invited=[BEN.id, CAT.id])

    await rig.pass_time(9 * HOUR)

    assert (rig.pings(BEN), rig.pings(CAT)) == ([(8, Topic.INVITED)], [])


async def test_silence_means_no_ping_at_all(rig):
    await rig.prefer(ANN, ping=Ping.SILENCE)
    await rig.game(ANN, BEN, turn_time=HOUR)

    await rig.pass_time(5 * HOUR)

    assert Topic.AWAY in rig.notices
    assert rig.pings(ANN) == []


async def test_only_two_misses_in_a_row_lose_the_seat(rig):
    await rig.game(ANN, BEN, turn_time=HOUR)
    for misses in (True, False, True, True):
        assert rig.notices == []
        while not (await rig.table()).waiting_for(ANN.id):
            await rig.take_turn(BEN)
        if not misses:
            await rig.take_turn(ANN)
        elif (await rig.table()).waiting_for(BEN.id):
            await rig.take_turn(BEN)
        await rig.pass_time(HOUR if misses else 0)

    assert rig.notices == [Topic.AWAY]


async def test_at_night_only_those_who_have_not_chosen_are_stood_in_for(rig):
    await rig.game(ANN, BEN, CAT)
    while len((table := await rig.table()).awaited) == 1:
        await rig.take_turn((ANN, BEN, CAT)[table.awaited[0]])
    await rig.take_turn(BEN)

    await rig.pass_time(DAY)

    assert rig.stand_ins[-1] == (24, (0, 2))
    assert [player.missed for player in (await rig.table()).players] == [1, 0, 1]


@pytest.mark.parametrize("head_start", range(6))
async def test_a_move_that_races_its_own_deadline_is_played_once(rig, head_start):
    """The timer rings first, and the press lands further and further into its work."""
    await rig.game(ANN, BEN)
    await rig.act(ANN, play.move, *await rig.next_move(ANN))
    press = await rig.next_move(ANN)
    await rig.pass_time(DAY - 1)

    ringing = asyncio.create_task(rig.jump_clock(1))
    for _ in range(head_start * 2):
        await rig.store.recall("format")
    try:
        await rig.host.tables.act(rig.id, ANN, play.move, *press)
        was_in_time = True
    except Refusal:
        was_in_time = False
    await ringing
    await rig.settle()

    table = await rig.table()
    assert [row.seat for row in await rig.store.tables.log(rig.id)] == [None, 0, 0]
    assert (table.awaited, table.players[0].missed) == ([1], 0 if was_in_time else 1)
    assert len(rig.stand_ins) == (0 if was_in_time else 1)


async def test_a_relaxed_game_reminds_daily_warns_and_expires_after_14_days(rig):
    rig.world.heartbeat = DAY
    await rig.game(ANN, BEN, turn_time=None)

    await rig.pass_time(14 * DAY - 1)
    assert (await rig.table()).is_open
    await rig.pass_time(DAY)

    assert rig.pings(ANN) == [*((24 * day, Call.REMINDER) for day in range(1, 13)), (24 * 13, Topic.EXPIRING)]
    assert rig.pings(BEN) == [(24 * 13, Topic.EXPIRING)]
    assert (await rig.table()).closed_for is Closure.EXPIRED


async def test_a_move_after_the_warning_keeps_the_game(rig):
    rig.world.heartbeat = DAY
    await rig.game(ANN, BEN, turn_time=None)
    await rig.pass_time(13.5 * DAY)
    await rig.take_turn(ANN)

    await rig.pass_time(12 * DAY)

    assert (rig.notices, (await rig.table()).status) == ([Topic.EXPIRING], Status.PLAYING)


async def test_a_server_may_have_its_tables_wait_for_whoever_is_late(rig):
    await rig.set_table_rules(MOD, missed_deadline="wait")
    await rig.game(ANN, BEN, turn_time=2 * HOUR)

    await rig.pass_time(2 * DAY)

    assert rig.stand_ins == []
    assert [hours for hours, _ in rig.pings(ANN)] == [1, 1.6, 26]


async def test_a_lobby_expires_after_a_day_and_frees_its_channel(rig):
    await rig.lobby(ANN, BEN)

    await rig.pass_time(DAY - 1)
    assert await rig.host.tables.id_in(rig.id) == rig.id
    await rig.pass_time(1)

    assert await rig.host.tables.id_in(rig.id) is None


async def test_when_everyone_is_away_the_table_waits_for_the_first_to_return(rig):
    await rig.game(ANN, BEN, turn_time=HOUR)
    await rig.pass_time(6 * HOUR)
    moves = (await rig.table()).log.moves
    await rig.pass_time(2 * DAY)
    assert rig.notices == [Topic.AWAY, Topic.AWAY, Topic.ALL_AWAY]
    assert (await rig.table()).log.moves == moves

    await rig.act(ANN, seats.come_back)

    table = await rig.table()
    assert table.deadline(*table.waiting_for(ANN.id)) == rig.world.now() + HOUR


@pytest.mark.parametrize("stop", ["everyone away", "paused"])
async def test_a_table_that_stands_still_expires_like_a_relaxed_game(rig, stop):
    rig.world.heartbeat = DAY
    await rig.game(ANN, BEN)
    for actor, act in (
        [(ANN, manage.pause)] if stop == "paused" else [(BEN, seats.hand_over), (ANN, seats.hand_over)]
    ):
        await rig.act(actor, act)

    await rig.pass_time(14 * DAY)

    assert rig.notices[-2:] == [Topic.EXPIRING, Closure.EXPIRED]
    assert rig.pings(BEN) == [(24 * 13, Topic.EXPIRING)]


async def test_alone_against_the_computer_there_is_no_ping_and_no_deadline(rig):
    await rig.game(ANN, computers=["easy"], turn_time=HOUR)

    await rig.pass_time(2 * DAY)

    assert (rig.pings(ANN), rig.stand_ins) == ([], [])


async def test_a_closed_table_and_its_guests_names_are_deleted_after_90_days(rig):
    rig.world.heartbeat = 10 * DAY
    await rig.lobby(ANN, preset="Quick")
    await rig.act(ANN, lobby.add_guest, "Grandpa")
    await rig.act(ANN, lobby.start)
    await rig.play_out(ANN)

    await rig.pass_time(90 * DAY - 1)
    assert await where_is(rig.store, "Grandpa") == {"tables"}
    await rig.pass_time(1)

    assert await where_is(rig.store, "Grandpa", ANN.name) == set()
    assert await where_is(rig.store, ANN.id) == {"results"}
    with pytest.raises(NoSuchRecord):
        await rig.table()
