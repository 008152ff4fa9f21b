"""Exactly what becomes of a seat when it changes hands, and who is told."""

import pytest

from bot.games.protocol import Refusal
from bot.host.durations import DAY, HOUR
from bot.host.tables.actions import ending, manage, seats
from bot.host.tables.model.posts import Notice
from bot.host.tables.model.reasons import Topic
from bot.host.tables.model.table import Status
from bot.players.strengths import Strength
from tests.host.moving import known_to
from tests.host.rig import ANN, BEN, CAT, DAN, EVE, MOD, START


def notices(rig):
    """Those since the last look."""
    posts, rig.posts = rig.posts, []
    return [post for _, post in posts if isinstance(post, Notice)]


async def test_im_back_gives_the_turn_in_progress_its_whole_time_again(rig):
    await rig.game(ANN, BEN)
    await rig.act(BEN, seats.hand_over)
    await rig.pass_time(20 * HOUR)
    await rig.act(ANN, seats.hand_over)
    await rig.pass_time(HOUR)

    await rig.act(ANN, seats.come_back)

    assert (await rig.table()).deadline(0) == START + 21 * HOUR + DAY


async def test_play_for_me_and_im_back_are_announced_once_and_ping_nobody(rig):
    await rig.game(ANN, BEN, CAT)

    await rig.act(CAT, seats.hand_over)
    with pytest.raises(Refusal, match=r"^The computer is already playing for you"):
        await rig.act(CAT, seats.hand_over)
    with pytest.raises(Refusal, match="someone else's seat"):
        await rig.act(BEN, seats.come_back, 2)
    await rig.act(CAT, seats.come_back)
    with pytest.raises(Refusal, match=r"^Your seat is already yours"):
        await rig.act(CAT, seats.come_back)

    assert notices(rig) == [Notice(Topic.HANDED_OVER, about=CAT.id), Notice(Topic.BACK, about=CAT.id)]


async def test_whoever_misses_two_turns_is_pinged_and_comes_back_with_a_clean_slate(rig):
    await rig.game(ANN, BEN, turn_time=HOUR)
    await rig.pass_time(HOUR)
    await rig.take_turn(BEN)
    await rig.pass_time(HOUR)
    assert notices(rig) == [Notice(Topic.AWAY, (ANN.id,), about=ANN.id)]

    await rig.act(ANN, seats.come_back)

    ann = (await rig.table()).players[0]
    assert (ann.is_away, ann.missed) == (False, 0)


async def test_a_seat_goes_from_a_leaver_to_the_computer_and_then_to_a_newcomer(rig):
    await rig.game(ANN, BEN, CAT)
    await rig.act(CAT, seats.hand_over)
    notices(rig)

    await rig.act(CAT, seats.leave, Status.PLAYING)
    table = await rig.table()
    seat = table.players[2]
    assert (seat.member, seat.computer, seat.is_vacated, seat.is_away) == (None, Strength.NORMAL, True, False)
    assert (table.seating.barred, table.seating.leavers) == ([CAT.id], {CAT.id: 2})
    assert seat.name != CAT.name

    await rig.act(DAN, seats.ask_for_seat, 2)
    with pytest.raises(Refusal, match=f"already asked.*{ANN.id}"):
        await rig.act(DAN, seats.ask_for_seat, 2)
    await rig.act(EVE, seats.ask_for_seat, 2)
    await rig.act(ANN, seats.answer_request, EVE.id, False)
    await rig.act(ANN, seats.answer_request, DAN.id, True)

    table = await rig.table()
    seat = table.players[2]
    assert (seat.name, seat.member, seat.computer, seat.is_vacated) == (DAN.name, DAN.id, None, False)
    assert (seat.joined_late, table.seating.requests, table.seating.barred) == (True, {}, [CAT.id, EVE.id])
    assert notices(rig) == [
        Notice(Topic.LEFT, about=CAT.id, seat=2),
        Notice(Topic.ASKED, (ANN.id,), about=DAN.id, seat=2),
        Notice(Topic.ASKED, (ANN.id,), about=EVE.id, seat=2),
        Notice(Topic.DECLINED, (EVE.id,), by=ANN.id, about=EVE.id),
        Notice(Topic.TOOK_OVER, (DAN.id,), about=DAN.id, seat=2),
    ]


async def test_the_table_passes_to_whoever_sits_after_the_opener(rig):
    rig.world.seating = lambda seats: [1, 0, 2]
    await rig.game(ANN, BEN, CAT)
    assert (await rig.table()).members == [BEN.id, ANN.id, CAT.id]

    await rig.act(ANN, seats.leave, Status.PLAYING)

    assert (await rig.table()).opener == CAT.id


async def test_a_newcomer_does_not_inherit_a_vote_and_is_let_in_only_once(rig):
    await rig.game(ANN, BEN, CAT)
    await rig.act(CAT, ending.vote)
    await rig.act(CAT, seats.leave, Status.PLAYING)
    await rig.act(DAN, seats.ask_for_seat, 2)

    await rig.act(ANN, seats.answer_request, DAN.id, True)

    assert ending.voters(await rig.table(), rig.world.time) == []
    with pytest.raises(Refusal, match="already been answered"):
        await rig.act(ANN, seats.answer_request, DAN.id, True)


async def test_whoever_asked_for_a_seat_that_went_to_another_is_told(rig):
    await rig.game(ANN, BEN, CAT)
    await rig.act(CAT, seats.leave, Status.PLAYING)
    for asker in (DAN, EVE):
        await rig.act(asker, seats.ask_for_seat, 2)

    await rig.act(ANN, seats.answer_request, DAN.id, True)

    assert (rig.pings(DAN), rig.pings(EVE)) == ([(0, Topic.TOOK_OVER)], [(0, Topic.SEAT_TAKEN)])


@pytest.mark.parametrize("how", ["played out", "ended", "deserted"])
async def test_whoever_is_still_asking_when_the_game_ends_is_told_once_awake(rig, how):
    await rig.prefer(DAN, zone="UTC", start=0, end=8)
    await rig.game(ANN, BEN, preset="Quick")
    await rig.act(BEN, seats.leave, Status.PLAYING)
    await rig.act(DAN, seats.ask_for_seat, 1)

    if how == "played out":
        await rig.play_out(ANN)
    else:
        await rig.act(ANN, *([manage.end] if how == "ended" else [seats.leave, Status.PLAYING]))
    await rig.pass_time(9 * HOUR)

    assert (rig.pings(DAN), (await rig.table()).seating.requests) == ([(8, Topic.ASKED_TOO_LATE)], {})


async def test_an_asker_who_frees_a_seat_is_told_that_their_request_is_void(rig):
    await rig.game(ANN, BEN, CAT)
    await rig.act(CAT, seats.leave, Status.PLAYING)
    await rig.act(MOD, seats.ask_for_seat, 2)
    await rig.act(BEN, seats.hand_over)
    await rig.act(MOD, manage.warn, BEN.id)
    await rig.pass_time(6 * HOUR)

    await rig.act(MOD, manage.replace, BEN.id)

    assert (rig.pings(MOD), (await rig.table()).seating.requests) == ([(6, Topic.ASKER_BARRED)], {})


async def test_a_newcomer_has_not_played_and_their_news_begins_when_they_sit_down(rig):
    await rig.game(ANN, BEN, turn_time=HOUR)
    await rig.take_turn(ANN, BEN, ANN)
    await rig.pass_time(HOUR)
    await rig.act(BEN, seats.leave, Status.PLAYING)
    await rig.act(DAN, seats.ask_for_seat, 1)

    await rig.act(ANN, seats.answer_request, DAN.id, True)

    dan, known = (await rig.table()).players[1], await known_to(rig, DAN)
    assert (dan.has_played, dan.played_for, known.since) == (False, None, [])
    assert known.inherited == len(known.heard) > 0
    await rig.take_turn(ANN)
    known = await known_to(rig, DAN)
    assert known.since == known.heard[known.inherited :] != []
