"""No table depends on one person, and nobody loses a seat unawares. Times are hours since midnight UTC."""

import pytest

from bot.games.protocol import Refusal
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.house_rules.pace import today
from bot.host.tables.actions import ending, lobby, manage, seats
from bot.host.tables.model.reasons import CALLS, Closure, Topic
from bot.host.tables.model.table import Status
from tests.host.rig import ANN, BEN, CAT, DAN, EVE, MOD, START


async def test_any_player_may_skip_after_a_fair_go_and_two_skips_hand_the_seat_to_the_computer(rig):
    await rig.game(ANN, BEN, turn_time=None)
    for _ in range(2):
        with pytest.raises(Refusal, match="fair go"):
            await rig.act(BEN, manage.skip, ANN.id)
        await rig.pass_time(DAY)
        with pytest.raises(Refusal, match="don't have a seat"):
            await rig.act(CAT, manage.skip, ANN.id)
        await rig.act(BEN, manage.skip, ANN.id)
        await rig.take_turn(BEN)

    assert rig.notices == [Topic.SKIPPED, Topic.SKIPPED, Topic.AWAY]
    await rig.act(BEN, manage.pause)


async def test_skipping_everyone_who_is_late_leaves_out_whoever_asks(rig):
    await rig.game(ANN, BEN, CAT, **today()._asdict())
    await rig.pass_time(2 * HOUR)

    await rig.act(ANN, manage.skip, None)

    assert (await rig.table()).awaited == [0]
    with pytest.raises(Refusal, match="only for you"):
        await rig.act(ANN, manage.skip, None)


@pytest.mark.parametrize(("turn_time", "fair"), [(2 * HOUR, HOUR / 2), (None, 6 * HOUR)])
async def test_any_player_may_start_once_the_opener_has_had_a_fair_go(rig, turn_time, fair):
    await rig.lobby(ANN, turn_time=turn_time)
    await rig.pass_time(HOUR)
    await rig.act(BEN, lobby.join)
    await rig.pass_time(fair - 1)
    with pytest.raises(Refusal, match=f"<t:{START + HOUR + fair:.0f}:R>"):
        await rig.act(BEN, lobby.start)
    await rig.pass_time(1)
    with pytest.raises(Refusal, match="who runs this table"):
        await rig.act(CAT, lobby.start)

    await rig.act(BEN, lobby.start)

    assert (await rig.table()).status is Status.PLAYING


async def test_at_the_today_pace_the_openers_fair_go_is_a_quarter_of_an_even_share(rig):
    await rig.lobby(ANN, BEN, CAT, game_time=16 * HOUR)  # Four waits, so four hours each.
    await rig.pass_time(HOUR - 1)
    with pytest.raises(Refusal, match="just yet"):
        await rig.act(BEN, lobby.start)

    await rig.pass_time(1)
    await rig.act(BEN, lobby.start)

    assert (await rig.table()).status is Status.PLAYING


async def test_any_player_may_resume_once_the_opener_has_had_a_fair_go_awake(rig):
    await rig.prefer(ANN, zone="UTC", start=0, end=8)
    await rig.game(ANN, BEN)
    await rig.act(ANN, manage.pause)
    await rig.pass_time(14 * HOUR - 1)
    with pytest.raises(Refusal, match="just yet"):
        await rig.act(BEN, manage.resume)
    await rig.pass_time(1)

    await rig.act(BEN, manage.resume)

    assert (await rig.table()).is_running


async def test_any_player_may_answer_a_request_that_the_opener_has_left_lying(rig):
    await rig.game(ANN, BEN, CAT)
    await rig.act(CAT, seats.leave, Status.PLAYING)
    await rig.act(DAN, seats.ask_for_seat, 2)
    await rig.pass_time(6 * HOUR)

    assert DAN.id in (await rig.host.tables.act(rig.id, BEN, seats.answer_request, DAN.id, True)).members


async def test_more_than_half_of_the_people_seated_can_end_a_game(rig):
    await rig.game(ANN, BEN, CAT, DAN, computers=["easy"])
    for actor in (BEN, CAT):
        await rig.act(actor, ending.vote)
    for actor, why in [(BEN, "already voted"), (EVE, "people seated")]:
        with pytest.raises(Refusal, match=why):
            await rig.act(actor, ending.vote)
    assert rig.pings(ANN) == [(0, Topic.END_VOTE)]

    await rig.act(DAN, ending.vote)

    assert (await rig.table()).closed_for is Closure.VOTED_OUT


@pytest.mark.parametrize("how", ["withdrawn", "lapsed", "left"])
async def test_a_vote_that_no_longer_stands_ends_no_game(rig, how):
    await rig.game(ANN, BEN, CAT, turn_time=None)
    await rig.act(BEN, ending.vote)
    if how == "lapsed":
        await rig.pass_time(DAY)
    else:
        await rig.act(BEN, *((ending.vote, False) if how == "withdrawn" else (seats.leave, Status.PLAYING)))

    await rig.act(CAT, ending.vote)

    assert (await rig.table()).is_open


async def test_a_join_gives_a_lobby_another_day(rig):
    await rig.lobby(ANN)
    await rig.pass_time(20 * HOUR)
    await rig.act(BEN, lobby.join)

    await rig.pass_time(DAY - 1)
    assert (await rig.table()).is_open
    await rig.pass_time(1)

    assert (await rig.table()).closed_for is Closure.EXPIRED


async def test_whoever_is_away_is_warned_and_waited_for_before_being_replaced(rig):
    await rig.game(ANN, BEN, CAT)
    await rig.act(BEN, seats.hand_over)
    await rig.act(ANN, manage.warn, BEN.id)
    await rig.pass_time(6 * HOUR - 1)
    with pytest.raises(Refusal, match="fair go"):
        await rig.act(ANN, manage.replace, BEN.id)
    await rig.pass_time(1)

    await rig.act(ANN, manage.replace, BEN.id)

    assert rig.pings(BEN) == [(0, Topic.SEAT_AT_RISK), (6, Topic.REPLACED)]
    assert BEN.id not in (await rig.table()).members


async def test_at_the_today_pace_a_sleeper_is_warned_on_waking_before_being_replaced(rig):
    await rig.prefer(BEN, zone="UTC", start=0, end=1)
    await rig.game(ANN, BEN, **today()._asdict())
    await rig.act(BEN, seats.hand_over)

    await rig.act(ANN, manage.warn, BEN.id)
    await rig.pass_time(1.5 * HOUR)
    with pytest.raises(Refusal, match="have been warned"):
        await rig.act(ANN, manage.replace, BEN.id)
    await rig.pass_time(HOUR / 4)
    await rig.act(ANN, manage.replace, BEN.id)

    assert rig.pings(BEN) == [(1, Topic.SEAT_AT_RISK), (1.75, Topic.REPLACED)]


async def test_no_later_news_in_the_night_displaces_a_warning(rig):
    await rig.prefer(BEN, zone="UTC", start=0, end=10)  # Too long for the game to wait.
    await rig.game(ANN, BEN, CAT, game="abominations", **today()._asdict())
    await rig.pass_time(HOUR)
    await rig.act(ANN, manage.warn, BEN.id)

    await rig.act(CAT, ending.vote)
    await rig.pass_time(9 * HOUR)

    assert Topic.AWAY in rig.notices
    assert rig.pings(BEN) == [(10, Topic.SEAT_AT_RISK)]


@pytest.mark.parametrize(("turn_time", "fair"), [(DAY, 6 * HOUR), (5 * MINUTE, 75), (None, DAY)])
async def test_whoever_holds_the_game_up_is_warned_and_gets_another_fair_go(rig, turn_time, fair):
    await rig.game(ANN, BEN, turn_time=turn_time)
    await rig.pass_time(fair)
    with pytest.raises(Refusal, match="haven't been warned"):
        await rig.act(MOD, manage.replace, ANN.id)

    await rig.act(MOD, manage.warn, ANN.id)
    await rig.pass_time(fair - 1)
    with pytest.raises(Refusal, match="have been warned"):
        await rig.act(MOD, manage.replace, ANN.id)
    await rig.pass_time(1)
    with pytest.raises(Refusal, match="already been warned"):
        await rig.act(MOD, manage.warn, ANN.id)
    await rig.act(MOD, manage.replace, ANN.id)

    assert [why for _, why in rig.pings(ANN) if why not in CALLS] == [Topic.SEAT_AT_RISK, Topic.REPLACED]


@pytest.mark.parametrize("order", [1, -1])
async def test_a_faster_pace_does_not_shorten_a_warning(rig, order):
    await rig.game(ANN, BEN)
    await rig.pass_time(6 * HOUR)

    for act in [(manage.warn, ANN.id), (manage.set_pace, 5 * MINUTE)][::order]:
        await rig.act(MOD, *act)

    assert manage.seat_kept_until(await rig.table(), ANN.id) == START + 12 * HOUR


async def test_a_warning_is_spent_once_its_player_has_played(rig):
    await rig.game(ANN, BEN)
    await rig.pass_time(6 * HOUR)
    await rig.act(MOD, manage.warn, ANN.id)
    await rig.pass_time(1)
    await rig.take_turn(ANN, BEN)
    await rig.pass_time(12 * HOUR)

    with pytest.raises(Refusal, match="haven't been warned"):
        await rig.act(MOD, manage.replace, ANN.id)


async def test_whoever_paused_may_resume_that_pause_at_once_but_no_other(rig):
    await rig.game(ANN, BEN, CAT, turn_time=HOUR)
    for _ in range(2):
        await rig.pass_time(HOUR)
        await rig.take_turn(BEN, CAT)
    await rig.act(BEN, manage.pause)
    with pytest.raises(Refusal, match="just yet"):
        await rig.act(CAT, manage.resume)

    await rig.act(BEN, manage.resume)

    assert (await rig.table()).is_running
    await rig.act(MOD, manage.pause)
    with pytest.raises(Refusal, match="just yet"):
        await rig.act(BEN, manage.resume)


async def test_coming_back_answers_a_warning_for_good(rig):
    await rig.game(ANN, BEN, CAT)
    await rig.act(BEN, seats.hand_over)
    await rig.act(ANN, manage.warn, BEN.id)
    await rig.act(BEN, seats.come_back)
    await rig.act(BEN, seats.hand_over)
    await rig.pass_time(7 * HOUR)

    with pytest.raises(Refusal, match="haven't been warned"):
        await rig.act(ANN, manage.replace, BEN.id)

    assert BEN.id in (await rig.table()).members


async def test_a_guests_break_and_missed_turns_cost_their_member_nothing(rig):
    await rig.lobby(ANN, BEN, turn_time=HOUR)
    await rig.act(BEN, lobby.add_guest, "Pip")
    await rig.act(ANN, lobby.start)

    await rig.act(BEN, seats.hand_over, 2)
    assert [each.is_away for each in (await rig.table()).players] == [False, False, True]
    with pytest.raises(Refusal, match="keep their seat"):
        await rig.act(ANN, manage.replace, BEN.id)
    await rig.act(BEN, seats.come_back, 2)
    for _ in range(2):
        await rig.take_turn(ANN, BEN)
        await rig.pass_time(HOUR)

    assert [each.is_away for each in (await rig.table()).players] == [False, False, True]


@pytest.mark.parametrize("when", ["in the lobby", "in play"])
async def test_a_switch_to_live_leaves_the_others_their_quiet_hours(rig, when):
    await rig.prefer(BEN, zone="UTC", start=0, end=8)
    await (rig.lobby if when == "in the lobby" else rig.game)(ANN, BEN)
    await rig.act(ANN, manage.set_pace, 5 * MINUTE)
    if when == "in the lobby":
        await rig.act(ANN, lobby.start)
    await rig.pass_time(2 * MINUTE)

    await rig.take_turn(ANN)
    await rig.pass_time(7 * HOUR)

    assert (rig.pings(BEN), (await rig.table()).deadline(1)) == ([], START + 8 * HOUR + 5 * MINUTE)


async def test_a_takeover_counts_against_the_limit_on_tables(rig):
    await rig.set_table_rules(MOD, tables_per_person=1)
    first = await rig.game(ANN, BEN)
    await rig.act(BEN, seats.leave, Status.PLAYING)
    await rig.host.tables.act(first, CAT, seats.ask_for_seat, 1)
    await rig.lobby(CAT)

    table = await rig.host.tables.act(first, ANN, seats.answer_request, CAT.id, True)

    await rig.settle()
    assert (table.members, table.seating.requests) == ([ANN.id], {})
    assert rig.pings(CAT) == [(0, Topic.ASKER_BUSY)]
    assert CAT.id not in table.seating.barred
