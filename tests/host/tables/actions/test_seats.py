"""Leaving, taking over, and what `/table` can do."""

from functools import partial

import pytest

from bot.games.protocol import Refusal
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.tables.actions import closing, lobby, manage, play, seats
from bot.host.tables.model.parts import Block
from bot.host.tables.model.reasons import Call, Closure, Topic
from bot.host.tables.model.table import Status
from bot.host.tables.opening import Place
from tests.host.rig import ANN, BEN, CAT, DAN, EVE, MOD, START


async def leave(rig, actor):
    await rig.act(actor, seats.leave, Status.PLAYING)


async def state_of(rig):
    return (await rig.host.tables.repository.load(rig.id)).state


@pytest.mark.parametrize("game", ["monster", "abominations"])
async def test_a_quitters_cards_stay_in_the_game(rig, game):
    await rig.game(ANN, BEN, CAT, game=game)
    await rig.take_turn(ANN, BEN)
    before = await state_of(rig)

    await leave(rig, BEN)

    assert before.hands[1]
    assert await state_of(rig) == before
    await rig.take_turn(CAT, ANN)
    assert (await rig.table()).awaited == [2]


async def test_whoever_leaves_in_mid_turn_has_it_finished_for_them_and_comes_last(rig):
    await rig.game(ANN, BEN, preset="Quick")
    await rig.act(ANN, play.move, *await rig.next_move(ANN))

    await leave(rig, ANN)
    await rig.play_out(BEN)

    [result] = await rig.store.privacy.results_of(ANN.id)
    assert (result.place, result.total, result.is_rated) == (2, None, 1)


async def test_whoever_is_left_alone_still_hears_of_their_turn_and_of_a_request(rig):
    await rig.game(ANN, BEN)
    await rig.pass_time(HOUR)

    await leave(rig, ANN)
    await rig.act(CAT, seats.ask_for_seat, 0)

    assert rig.pings(BEN) == [(1, Call.TURN), (1, Topic.ASKED)]


async def test_the_next_player_takes_over_from_the_opener_and_the_last_closes_the_table(rig):
    await rig.game(ANN, BEN, CAT)

    await leave(rig, ANN)
    assert (await rig.table()).opener == BEN.id
    await leave(rig, CAT)
    await leave(rig, BEN)

    assert rig.notices == [Topic.LEFT, Topic.NEW_OPENER, Topic.LEFT, Closure.DESERTED]
    assert await rig.host.tables.id_in(rig.id) is None


async def test_guests_leave_with_their_member(rig):
    await rig.lobby(ANN, BEN)
    await rig.act(BEN, lobby.add_guest, "Grandpa")
    await rig.act(ANN, lobby.start)

    await leave(rig, BEN)

    players = (await rig.table()).players
    assert [each.is_vacated for each in players] == [False, True, True]
    assert len({each.name for each in players} - {BEN.name, "Grandpa"}) == 3


async def test_a_newcomer_gets_the_seat_with_its_cards_and_others_may_ask_for_another(rig):
    await rig.game(ANN, BEN, CAT)
    await leave(rig, BEN)
    await leave(rig, CAT)
    await rig.pass_time(2 * DAY)
    before = await state_of(rig)
    for asker in (DAN, EVE):
        await rig.act(asker, seats.ask_for_seat, 1)

    await rig.act(ANN, seats.answer_request, DAN.id, True)
    await rig.act(EVE, seats.ask_for_seat, 2)

    table = await rig.table()
    assert (table.members, await state_of(rig)) == ([ANN.id, DAN.id], before)
    assert table.deadline(0) == rig.world.now() + DAY


async def test_nobody_can_come_by_a_second_hand(rig):
    await rig.game(ANN, BEN, CAT, DAN)
    await rig.act(BEN, seats.hand_over)
    await rig.act(MOD, manage.warn, BEN.id)
    await rig.pass_time(6 * HOUR)
    await rig.act(MOD, manage.replace, BEN.id)
    await leave(rig, CAT)

    for actor in (ANN, BEN, CAT, MOD):
        with pytest.raises(Refusal, match=r"already have a seat|for newcomers"):
            await rig.act(actor, seats.ask_for_seat, 1)
    with pytest.raises(Refusal, match="taken that seat"):
        await rig.act(EVE, seats.ask_for_seat, 3)
    await rig.act(EVE, seats.ask_for_seat, 1)
    for actor in (DAN, EVE):
        with pytest.raises(Refusal, match="who runs this table"):
            await rig.act(actor, seats.answer_request, EVE.id, True)


@pytest.mark.parametrize("act", [manage.skip, manage.warn])
@pytest.mark.parametrize(("turn_time", "fair"), [(DAY, 6 * HOUR), (5 * MINUTE, 75), (None, DAY)])
async def test_nobody_is_skipped_or_warned_before_a_quarter_of_their_time(rig, act, turn_time, fair):
    await rig.game(ANN, BEN, turn_time=turn_time)
    await rig.pass_time(fair - 1)
    with pytest.raises(Refusal, match="fair go"):
        await rig.act(MOD, act, ANN.id)
    await rig.pass_time(1)

    await rig.act(MOD, act, ANN.id)

    outcome = ([1], [Topic.SKIPPED]) if act is manage.skip else ([0], [Topic.SEAT_AT_RISK])
    assert ((await rig.table()).awaited, rig.notices) == outcome


async def test_neither_sleep_nor_a_pause_nor_a_faster_pace_brings_a_skip_nearer(rig):
    await rig.prefer(ANN, zone="UTC", start=0, end=8)
    await rig.game(ANN, BEN)
    await rig.pass_time(9 * HOUR)
    await rig.act(MOD, manage.pause)
    await rig.pass_time(2 * HOUR)
    await rig.act(MOD, manage.resume)
    await rig.act(MOD, manage.set_pace, 5 * MINUTE)

    with pytest.raises(Refusal, match=f"<t:{START + (8 + 2 + 6) * HOUR:.0f}:R>"):
        await rig.act(MOD, manage.skip, None)


async def test_a_slower_pace_gives_the_turn_in_progress_the_new_time(rig):
    await rig.game(ANN, BEN, turn_time=5 * MINUTE)
    await rig.pass_time(2 * MINUTE)

    await rig.act(ANN, manage.set_pace, DAY)

    assert (await rig.table()).deadline(0) == rig.world.now() + DAY


@pytest.mark.parametrize(
    ("act", "arguments"),
    [
        (manage.warn, [ANN.id]),
        (manage.replace, [ANN.id]),
        (manage.set_pace, [None]),
        (manage.pause, []),
        (manage.resume, []),
        (manage.end, []),
    ],
)
async def test_only_the_opener_or_a_moderator_runs_a_table(rig, act, arguments):
    await rig.game(ANN, BEN)

    with pytest.raises(Refusal, match="who runs this table"):
        await rig.act(BEN, act, *arguments)


async def test_a_nudge_is_for_players_and_rationed(rig):
    await rig.game(ANN, BEN, CAT)
    await rig.act(BEN, manage.nudge)
    await rig.pass_time(6 * HOUR - 1)

    for actor, why in [(CAT, "just had a nudge"), (DAN, "don't have a seat"), (ANN, "nobody to nudge")]:
        with pytest.raises(Refusal, match=why):
            await rig.act(actor, manage.nudge)
    await rig.pass_time(1)
    await rig.act(CAT, manage.nudge)

    assert rig.pings(ANN) == [(0, Call.NUDGE), (6, Call.NUDGE)]


async def test_the_clock_stands_until_both_a_pause_and_a_lock_are_over(rig):
    await rig.game(ANN, BEN, turn_time=2 * HOUR)
    press = await rig.next_move(ANN)
    await rig.act(MOD, manage.pause)
    await rig.apply_event(partial(closing.block, cause=Block.LOCKED))
    await rig.pass_time(5 * HOUR)
    await rig.act(MOD, manage.resume)
    with pytest.raises(Refusal, match="locked"):
        await rig.act(ANN, play.move, *press)
    await rig.pass_time(5 * HOUR)

    await rig.apply_event(closing.unblock)
    await rig.pass_time(2 * HOUR)

    assert rig.pings(ANN) == [(10, Call.RESUMED), (11, Call.REMINDER), (11.6, Call.LAST_CALL)]
    assert rig.stand_ins == [(12, (0,))]


async def test_my_tables_come_with_the_most_pressing_first(rig):
    theirs, paused = await rig.game(BEN, ANN), await rig.game(ANN, BEN)
    await rig.act(ANN, manage.pause)
    relaxed, day, brisk = [await rig.game(ANN, BEN, turn_time=time) for time in (None, DAY, 2 * HOUR)]

    assert [table.id for table in await rig.host.tables.of_member(ANN)] == [
        brisk,
        day,
        relaxed,
        theirs,
        paused,
    ]


async def test_a_rematch_for_whoever_was_left_alone_waits_for_start(rig):
    await rig.game(ANN, BEN, preset="Quick")
    await leave(rig, BEN)
    await rig.play_out(ANN)

    await rig.host.tables.rematch(rig.id, 99, ANN, Place(rig.id))

    assert (await rig.host.tables.act(99, CAT, lobby.join)).status is Status.LOBBY
