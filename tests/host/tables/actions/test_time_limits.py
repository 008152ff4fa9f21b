"""The Today pace, and other games that end by a stated time. Times are hours since midnight UTC."""

import pytest

from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.engine.stopwatch import Stopwatch
from bot.host.house_rules.actions import changes
from bot.host.house_rules.pace import Pace, pace_called, today
from bot.host.tables.actions import lobby, manage, play, seats, time_limits, waits
from bot.host.tables.actions.adjusting import adjust
from bot.host.tables.model.posts import Lobby
from bot.host.tables.model.reasons import Call, Topic
from bot.host.tables.model.table import Status
from bot.host.tables.model.time_limit import TimeLimit
from bot.host.tables.opening import Place, TableRequest
from scripts.benchmarks.faults.audit import audit
from tests.host.rig import ANN, BEN, CAT, MOD, START

TODAY = today()._asdict()


async def rules_of(rig):
    return (await rig.host.tables.read(rig.id)).rules


async def hours_to_the_end(rig):
    return ((await rig.table()).clocks.limit.ends_at - START) / HOUR


def test_shares_that_are_used_in_full_add_up_to_the_time_before_the_warning():
    limit, now = TimeLimit(Stopwatch(0), 12 * HOUR), 0
    for waits_left in (4, 3, 2, 1):
        now += limit.share(now, waits_left, 1)

    assert limit.warning_at - MINUTE < now <= limit.warning_at


@pytest.mark.parametrize("waits_a_round", [1, 6])
def test_a_whole_round_fits_after_the_warning(waits_a_round):
    limit = TimeLimit(Stopwatch(0), 2 * HOUR)

    assert (
        limit.warning_at + waits_a_round * limit.share(limit.warning_at, 9, waits_a_round) < limit.scored_at
    )


@pytest.mark.parametrize(("name", "hours"), [("today", 1), ("today", 17), ("live", 4), ("soon", None)])
def test_a_pace_that_does_not_exist_is_refused(name, hours):
    with pytest.raises(Refusal):
        pace_called(name, hours)


@pytest.mark.parametrize("game", GAMES)
async def test_today_brings_the_rules_for_one_day_and_takes_them_away_again(rig, game):
    await rig.lobby(ANN, BEN, game=game, preset="Quick")
    quick = await rules_of(rig)

    await rig.host.tables.act(rig.id, ANN, manage.set_pace, *today(4))
    await rig.host.tables.act(rig.id, ANN, manage.set_pace, *today())
    assert quick != await rules_of(rig) == GAMES[game].for_one_day(quick)
    await rig.host.tables.act(rig.id, ANN, manage.set_pace, *Pace(DAY))

    assert await rules_of(rig) == quick


async def test_rules_picked_or_changed_at_the_today_pace_outlast_it(rig):
    await rig.lobby(ANN, BEN, **TODAY)
    server = await rig.host.house_rules.of(ANN.guild_id)
    workday = server.offer(GAMES["monster"], "Workday")

    await rig.act(ANN, lobby.set_rules, workday.name, workday.rules)
    await rig.act(ANN, adjust, {"hand_size": 5})
    assert (await rules_of(rig)).day_order == "sitting"
    await rig.host.tables.act(rig.id, ANN, manage.set_pace, *Pace(DAY))

    rules = await rules_of(rig)
    assert (rules.hand_size, rules.day_order) == (5, workday.rules.day_order)


async def test_today_keeps_to_locked_rules(rig):
    await rig.host.house_rules.revise(MOD, lambda server: changes.lock(server, GAMES["monster"], True))

    await rig.game(ANN, BEN, **TODAY)

    assert ((await rig.table()).awaited, await hours_to_the_end(rig)) == ([0], 12)


async def test_a_server_can_make_today_its_default(rig):
    await rig.set_table_rules(MOD, turn_time="today")

    table = await rig.host.tables.open(1, ANN, Place(1), TableRequest(game=GAMES["monster"]))

    assert (table.pace, table.codec.rules(table.terms.rules).day_order) == (today(12), "sitting")


async def test_a_share_has_one_reminder_and_then_a_stand_in_and_late_quiet_hours_hold_only_the_ping(rig):
    await rig.prefer(CAT, zone="UTC", start=0, end=11)
    await rig.game(ANN, BEN, CAT, **TODAY)
    await rig.take_turn(ANN)
    table = await rig.table()
    share = table.deadline(1) - START
    assert 11 * HOUR / 4 < share < 11 * HOUR / 2
    assert table.deadline(2) == table.deadline(1)

    await rig.pass_time(share)

    at = round(share / HOUR, 2)
    assert rig.pings(BEN) == [(round(share / 2 / HOUR, 2), Call.REMINDER), (at, Call.TURN)]
    assert rig.pings(CAT) == []
    assert [seat for _, stood_in in rig.stand_ins for seat in stood_in] == [1, 2]


@pytest.mark.standard
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("start", "end"), [(0, 8), (1, 7), (23, 4), (0, 10), (2, 14)])
async def test_a_sleeper_plays_if_they_wake_in_time_and_the_game_ends_in_time_either_way(
    rig, game, start, end
):
    await rig.prefer(BEN, zone="UTC", start=start, end=end)
    await rig.game(ANN, BEN, game=game, **TODAY)
    bens_turns = 0

    while (table := await rig.table()).is_open:
        await rig.pass_time(10 * MINUTE)
        for actor in (ANN, BEN) if rig.hours >= end else (ANN,):
            if (await rig.table()).waiting_for(actor.id):
                await rig.take_turn(actor)
                bens_turns += actor is BEN

    assert (table.result.ending != "time", rig.hours < 12) == (True, True)
    assert bool(bens_turns) == (end < 11)
    assert bool(rig.stand_ins) == (end > 8 and (game, end) != ("monster", 10))


async def test_a_turn_waits_for_quiet_hours_that_were_set_after_it_began(rig):
    await rig.game(ANN, BEN, **TODAY)
    await rig.take_turn(ANN)
    await rig.prefer(BEN, zone="UTC", start=1, end=7)

    await rig.pass_time(7.5 * HOUR)

    assert rig.stand_ins == []
    assert 7 <= rig.pings(BEN)[-1][0] < 7.5
    assert 8 * HOUR < (await rig.table()).deadline(1) - START < 9 * HOUR


async def test_quiet_hours_that_begin_after_a_deadline_do_not_move_it(rig):
    await rig.prefer(BEN, zone="UTC", start=6, end=8)
    await rig.game(ANN, BEN, **TODAY)

    assert (await rig.table()).deadline(0) == (await rig.table()).deadline(1)


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_with_an_absent_member_is_played_to_its_end_in_time(rig, game):
    await rig.game(ANN, BEN, game=game, preset="Quick", **TODAY)

    while (table := await rig.table()).is_open:
        await rig.pass_time(20 * MINUTE)
        if (await rig.table()).waiting_for(ANN.id):
            await rig.take_turn(ANN)

    assert table.result.ending != "time"
    assert rig.hours < 12
    assert Topic.LAST_ROUND not in rig.notices


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_that_outlasts_its_time_is_scored_as_it_stands_after_a_warning(rig, game):
    await rig.set_table_rules(MOD, missed_deadline="wait")
    await rig.game(ANN, BEN, game=game, **TODAY)
    await rig.take_turn(ANN)
    await rig.act(BEN, play.move, *await rig.next_move(BEN))

    await rig.pass_time(12 * HOUR)

    reader = await rig.host.tables.read(rig.id)
    assert reader.table.result.ending == "time"
    assert rig.pings(ANN) == [(11.25, Topic.LAST_ROUND), (12, Call.TURN)]
    assert (await reader.history())[-1][0] == reader.public_view
    assert len(await rig.store.privacy.results_of(BEN.id)) == 1
    assert (await audit(rig.store, [])).wrong_snapshots == 0


async def test_the_time_runs_out_even_if_everyone_is_away(rig):
    await rig.game(ANN, BEN, **TODAY)
    await rig.act(MOD, manage.pause)
    for actor in (ANN, BEN):
        await rig.act(actor, seats.hand_over)
    await rig.act(MOD, manage.resume)

    await rig.pass_time(12 * HOUR)

    assert (await rig.table()).status is Status.FINISHED


async def test_a_pause_and_an_outage_each_move_the_end_and_the_lobby_says_so(rig):
    await rig.game(ANN, BEN, **TODAY)
    await rig.act(ANN, manage.pause)
    await rig.pass_time(20 * HOUR)
    await rig.act(ANN, manage.resume)
    assert await hours_to_the_end(rig) == 32

    await rig.restart(down_for=HOUR / 2)
    rig.posts.clear()
    await rig.take_turn(ANN)

    assert await hours_to_the_end(rig) == 32.5
    assert Lobby() in [post for _, post in rig.posts]


async def test_any_table_can_be_given_a_time_to_end_by_and_be_scored_while_paused(rig):
    await rig.lobby(ANN, BEN, turn_time=HOUR)
    await rig.apply_event(lambda edit: (waits.end_within(edit, 3 * DAY), play.deal(edit)))
    assert (await rig.table()).deadline(0) == START + HOUR
    await rig.act(ANN, manage.pause)

    await rig.apply_event(time_limits.score_now)

    assert (await rig.table()).result.ending == "time"


async def test_a_running_game_can_take_up_today_and_drop_it(rig):
    await rig.game(BEN, ANN)
    rules = await rules_of(rig)
    await rig.pass_time(HOUR)

    await rig.act(MOD, manage.set_pace, *today(8))
    assert (await hours_to_the_end(rig), await rules_of(rig)) == (9, rules)
    assert ((await rig.table()).deadline(0), rig.pings(BEN)) == (START + 3 * HOUR, [(1, Topic.PACE)])
    await rig.act(MOD, manage.set_pace, None)
    await rig.pass_time(DAY)

    assert (await rig.table()).status is Status.PLAYING


async def test_alone_there_is_no_time_to_end_by(rig):
    await rig.game(ANN, computers=["easy"], **TODAY)

    await rig.pass_time(DAY)

    assert (await rig.table()).status is Status.PLAYING


async def test_a_rematch_keeps_the_pace(rig):
    await rig.game(ANN, BEN, **today(4)._asdict())
    await rig.act(ANN, manage.end)

    table = await rig.host.tables.rematch(rig.id, 99, ANN, Place(rig.id))

    assert (table.pace, table.terms.rules) == (today(4), (await rig.table()).terms.rules)


async def test_a_today_pace_that_was_set_alone_gets_its_end_when_a_second_player_sits_down(rig):
    await rig.game(ANN, BEN)
    await rig.act(BEN, seats.leave, Status.PLAYING)
    await rig.act(ANN, manage.set_pace, *today())
    await rig.pass_time(HOUR)

    await rig.act(CAT, seats.ask_for_seat, 1)
    await rig.act(ANN, seats.answer_request, CAT.id, True)

    assert (await rig.table()).clocks.limit.ends_at == rig.world.now() + 12 * HOUR
