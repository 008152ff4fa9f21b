from bot.games.house_rules import preset_rules
from bot.games.protocol import Result
from bot.games.registry import GAMES
from bot.players import matches
from bot.players.matches import Summary, play_many, summarize, trial
from bot.players.strengths import Strength

MONSTER = GAMES["monster"]
RULES = preset_rules(MONSTER)


def test_a_summary_splits_shared_wins():
    results = [Result((0,), (9, 3), 10, "points")] * 2
    results += [Result((0, 1), (5, 5), 12, "points"), Result((1,), (1, 9), 4, "whole")]
    assert summarize(results) == Summary(
        games=4,
        mean_turns=9,
        p95_turns=12,
        most_turns=12,
        endings={"points": 0.75, "whole": 0.25},
        wins=(0.625, 0.375),
        mean_totals=(6, 5),
    )
    assert summarize(results).turns_each == 4.5


def test_95_games_in_100_end_within_the_p95():
    assert summarize(Result((0,), (1, 0), turns, "points") for turns in range(1, 101)).p95_turns == 95


def test_a_seed_settles_the_games_and_its_neighbor_shares_none():
    def games(seed):
        return [repr(match) for match in play_many(MONSTER, RULES, [Strength.EASY] * 2, 10, seed)]

    assert games(1) == games(1)
    assert len({*games(1), *games(2)}) == 20


def test_a_trial_out_of_time_reports_the_games_that_it_played():
    assert trial(MONSTER, RULES, seats=2, games=500, seconds=0).games == 1
    assert trial(MONSTER, RULES, seats=2, games=5, seconds=600).games == 5


def test_a_seat_is_given_only_its_own_view_and_the_events_that_reach_it(monkeypatch):
    secrets, choose = [], matches.choose

    def watched(game, view, heard, strength, seed):
        secrets.extend((view.seat, event.only) for event in heard if event.only is not None)
        assert strength is [Strength.EASY, Strength.NORMAL][view.seat]
        return choose(game, view, heard, strength, seed)

    monkeypatch.setattr(matches, "choose", watched)
    matches.play(MONSTER, RULES, [Strength.EASY, Strength.NORMAL], seed=0)
    assert set(secrets) == {(0, 0), (1, 1)}
