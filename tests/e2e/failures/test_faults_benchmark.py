"""A small seeded share of `scripts/bench faults`."""

import pytest

from scripts.benchmarks.faults.bad_day import play_through
from scripts.benchmarks.faults.crowd import Lineup
from scripts.benchmarks.faults.daily import DailyPlayers
from scripts.benchmarks.faults.game_night import Night
from scripts.benchmarks.faults.sudden_death import Death, kill_again_and_again

pytestmark = [pytest.mark.standard, pytest.mark.unhurried]


def test_nothing_is_lost_doubled_or_left_unannounced_when_the_process_is_killed():
    deaths = [Death.ANY_MOMENT, Death.MID_WRITE, Death.BEFORE_POST, Death.AFTER_POST]

    tally = kill_again_and_again(
        deaths, [Lineup("monster", 2, 1), Lineup("abominations", 2, pace="today")], seed=1
    )

    assert tally.faults == {}
    assert tally.kills == len(deaths)
    assert tally.games >= 2


def test_an_event_is_scored_and_announced_once_though_the_process_is_killed_between_its_rounds():
    deaths = [Death.AFTER_POST, Death.BETWEEN_ROUNDS, Death.BETWEEN_ROUNDS]

    tally = kill_again_and_again(deaths, Night("monster", people=2, table_size=2, rounds=2), seed=1)

    assert tally.faults == {}
    assert (tally.kills, tally.events, tally.games) == (3, 1, 2)


@pytest.mark.brief
@pytest.mark.usefixtures("fixed_presets")
async def test_games_finish_with_every_post_once_and_in_order_though_one_request_in_five_fails(error_log):
    tally = await play_through(
        [Lineup("monster", 2, 1, pace="today"), Lineup("abominations", 2, pace="today")], seed=2, failing=0.2
    )

    assert tally.faults == {}
    assert tally.failed_requests > 50
    assert tally.undos > 0
    assert tally.planned_moves > 0


@pytest.mark.brief
@pytest.mark.usefixtures("fixed_presets")
async def test_games_finish_as_if_played_one_press_at_a_time_though_every_press_races_another(error_log):
    tally = await play_through(
        [Lineup("monster", 7, pace="today"), Lineup("abominations", 2, 1, pace="today")], seed=1, racing=True
    )

    assert tally.faults == {}
    assert tally.raced_presses > 100
    assert tally.undos > 0
    assert tally.planned_moves > 0


def test_everyone_is_dealt_the_daily_deal_once_though_the_process_is_killed():
    tally = kill_again_and_again([Death.MID_WRITE] * 3, DailyPlayers(2), seed=1)

    assert tally.faults == {}
    assert (tally.kills, tally.daily_deals, tally.games) == (3, 1, 2)
