"""A post that Discord held up pings only those for whom it is still true."""

import pytest

from bot.host.durations import DAY, HOUR
from bot.host.tables.actions import ending, lobby, manage, seats
from bot.host.tables.actions.pings import as_it_stands
from bot.host.tables.model.posts import Board, Direct, Notice
from bot.host.tables.model.reasons import Call, Topic
from bot.host.tables.model.table import Status
from tests.host.rig import ANN, BEN, CAT, DAN, MOD


async def sent_now(rig, post, made_at=None):
    return as_it_stands(await rig.table(), post, made_at or rig.world.time)


async def is_told(rig, why, actor):
    return await sent_now(rig, Direct(why, actor.id)) is not None


async def test_a_call_to_play_is_not_sent_to_someone_who_has_played_since(rig):
    await rig.game(ANN, BEN, CAT)
    await rig.pass_time(HOUR)
    await rig.take_turn(ANN)
    scene = rig.posts[-1][1]
    calls = [scene, Direct(Call.TURN, BEN.id), Board(Call.TURN, (BEN.id,))]
    assert scene.pings == (BEN.id,)
    assert [await sent_now(rig, each) for each in calls] == calls

    await rig.take_turn(BEN)

    turn, direct, board = [await sent_now(rig, each) for each in calls]
    assert (turn.pings, turn.events, direct, board) == ((), scene.events, None, None)


async def test_a_reminder_of_one_turn_is_not_sent_in_the_next_or_in_a_pause(rig):
    await rig.game(ANN, BEN)
    reminder, made_at = Board(Call.REMINDER, (ANN.id,)), rig.world.time
    assert await sent_now(rig, reminder, made_at) == reminder

    await rig.pass_time(HOUR)
    await rig.take_turn(ANN, BEN)
    assert await sent_now(rig, reminder, made_at) is None

    await rig.act(ANN, manage.pause)
    assert await sent_now(rig, reminder) is None


async def test_stale_news_is_posted_without_its_ping_and_a_stale_summons_not_at_all(rig):
    await rig.game(ANN, BEN)

    assert await sent_now(rig, Notice(Topic.AWAY, (BEN.id,), about=BEN.id)) == Notice(
        Topic.AWAY, about=BEN.id
    )
    assert await sent_now(rig, Notice(Topic.EXPIRING, (BEN.id,))) is None
    assert await sent_now(rig, Notice(Topic.HELD, (BEN.id,), news=Topic.AWAY)) is None


@pytest.mark.parametrize(
    "why",
    [
        Topic.INVITED,
        Topic.FULL,
        Topic.AWAY,
        Topic.SEAT_AT_RISK,
        Topic.ASKED,
        Topic.EXPIRING,
        Topic.END_VOTE,
        Topic.LAST_ROUND,
    ],
)
async def test_nobody_is_told_what_is_not_so(rig, why):
    await rig.game(ANN, BEN)

    assert not await is_told(rig, why, ANN)


async def test_only_the_opener_of_a_lobby_that_is_still_full_is_told_so(rig):
    await rig.lobby(ANN, BEN, computers=["easy"] * 3)
    assert not await is_told(rig, Topic.FULL, ANN)

    await rig.act(CAT, lobby.join)
    assert [await is_told(rig, Topic.FULL, each) for each in (ANN, BEN)] == [True, False]

    await rig.act(ANN, lobby.start)
    assert not await is_told(rig, Topic.FULL, ANN)


async def test_news_of_a_table_is_for_those_who_still_sit_at_it_while_it_is_open(rig):
    await rig.game(ANN, BEN, CAT, DAN, game_time=12 * HOUR)
    await rig.act(ANN, ending.vote)
    await rig.act(CAT, seats.leave, Status.PLAYING)
    await rig.act(BEN, seats.hand_over)
    news = [Topic.END_VOTE, Topic.AWAY, Topic.PACE, Topic.NEW_OPENER, Topic.TOOK_OVER, Topic.SEATED]

    assert [why for why in [*news, Topic.LAST_ROUND] if not await is_told(rig, why, BEN)] == []
    assert [why for why in news if await is_told(rig, why, CAT)] == []
    await rig.act(MOD, manage.end)
    assert [why for why in [*news, Topic.LAST_ROUND] if await is_told(rig, why, BEN)] == []


async def test_a_warning_of_closing_holds_until_someone_plays(rig):
    rig.world.heartbeat = DAY
    await rig.game(ANN, BEN, turn_time=None)
    await rig.pass_time(13.5 * DAY)
    assert await is_told(rig, Topic.EXPIRING, BEN)

    await rig.take_turn(ANN)
    assert not await is_told(rig, Topic.EXPIRING, BEN)
