import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.house_rules import preset_rules
from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.house_rules.declaration import changed
from bot.host.house_rules.trials import Summary, Trial, Trials, compare
from bot.players.matches import play
from bot.players.strengths import Strength
from tests.host.house_rules.any_file import any_section

MONSTER, ABOMINATIONS = GAMES["monster"], GAMES["abominations"]


def test_a_trial_plays_as_many_games_under_standard():
    trial = compare(MONSTER, preset_rules(MONSTER, "quick"), 2, 20, until=math.inf)
    assert (trial.tried.games, trial.tried.turns_each) == (20, 3)
    assert trial.standard.games == 20
    assert trial.standard.turns_each > 5


def test_standard_is_not_set_beside_itself():
    assert compare(MONSTER, preset_rules(MONSTER), 2, 3, until=math.inf).standard is None


def test_no_deal_is_begun_once_time_is_up():
    trial = compare(MONSTER, preset_rules(MONSTER, "quick"), 2, 300, until=0)
    assert (trial.tried.games, trial.standard.games) == (1, 1)


def test_rules_under_which_no_game_can_end_in_time_are_found_to_drag():
    rules = changed(preset_rules(ABOMINATIONS), {"max_turns": 5, "die.award": 0, "die.go_mad": 0})
    trial = compare(ABOMINATIONS, rules, 2, 20, until=math.inf)
    assert trial.dragging > 0.2
    assert Trial(trial.standard).dragging is None


@pytest.mark.parametrize(
    ("games", "wins", "seat"),
    [(300, (0.39, 0.61), 1), (300, (0.41, 0.59), None), (10, (0.2, 0.8), None), (300, (0.45, 0.3, 0.25), 0)],
)
def test_a_seat_dominates_by_ten_points_that_luck_does_not_explain(games, wins, seat):
    assert Trial(Summary(games, 10, 10, 10, {}, wins, ())).dominant_seat == seat


def test_a_server_has_one_trial_at_a_time_and_none_waits_for_a_worker():
    trials = Trials(workers=None)
    with trials.bench(1):
        with pytest.raises(Refusal, match="One experiment at a time"), trials.bench(1):
            pass
        with trials.bench(2), pytest.raises(Refusal, match="Every bench"), trials.bench(3):
            pass


def test_a_trial_that_fails_frees_its_bench():
    trials = Trials(workers=None)
    for _ in range(2):
        with pytest.raises(OSError, match="died"), trials.bench(1):
            raise OSError("The worker died")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@settings(max_examples=10, deadline=None, database=None, derandomize=True)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_computer_players_finish_games_under_the_most_extreme_rules(game, data, seed):
    rules = data.draw(any_section(game.key, at_the_edges=True))
    for seats in 2, 6:
        assert play(game, rules, [Strength.NORMAL, Strength.EASY] * (seats // 2), seed).result.winners
