from itertools import islice
from random import Random

import msgspec
import pytest

from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from bot.players import search, tactics
from bot.players.choose import choose
from bot.players.matches import play, play_many
from bot.players.strengths import Strength
from tests.games.any_rules import random_rules
from tests.games.hidden import reshuffled
from tests.players.positions import by_step, limit_work, positions

EASY, NORMAL, HARD = Strength
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def test_every_game_has_tactics():
    assert set(tactics.TACTICS) == set(GAMES)


@each_game
@pytest.mark.parametrize("strength", Strength)
def test_a_choice_does_not_change_when_everything_hidden_is_reshuffled(game, strength, monkeypatch):
    limit_work(monkeypatch, 100)
    for step in by_step(game, positions(game, 3, preset_rules(game), seed=1)).values():
        for state, seat, view, heard in step[-2:]:
            other = reshuffled(game, state, seat, seed=5)
            assert other != state
            move = choose(game, view, heard, strength, seed=9)
            assert choose(game, game.view(other, seat), heard, strength, seed=9) == move


@each_game
def test_a_choice_is_the_same_from_a_saved_view_and_events(game, monkeypatch):
    limit_work(monkeypatch, 60)
    for *_, (_, _, view, heard) in by_step(game, positions(game, 2, preset_rules(game), seed=2)).values():
        loaded = msgspec.json.decode(
            msgspec.json.encode((view, heard)), type=tuple[game.shapes.view, list[game.shapes.event]]
        )
        assert choose(game, *loaded, HARD, seed=3) == choose(game, view, heard, HARD, seed=3)


@each_game
@pytest.mark.parametrize("seed", range(10))
def test_every_move_considered_is_legal_under_odd_house_rules(game, seed, monkeypatch):
    limit_work(monkeypatch, 1)
    random = Random(seed)
    steps = by_step(game, positions(game, 2 + seed % 5, random_rules(game, random), seed))
    for step in steps.values():
        for _, _, view, heard in random.sample(step, min(len(step), 6)):
            legal = game.legal_moves(view)
            assert all(move in legal for _, move in tactics.TACTICS[game.key].rate(view, heard))
            assert choose(game, view, heard, EASY, seed) in legal
        if seed < 4:
            assert choose(game, view, heard, HARD, seed) in legal


@each_game
@pytest.mark.parametrize("seed", range(10))
def test_normal_players_finish_games_under_odd_house_rules(game, seed):
    assert play(game, random_rules(game, Random(seed)), [NORMAL] * (2 + seed % 5), seed).result.winners


@each_game
def test_easy_makes_any_legal_move(game):
    _, _, view, heard = next(positions(game, 2, preset_rules(game), seed=1))
    assert {choose(game, view, heard, EASY, seed) for seed in range(50)} == set(game.legal_moves(view))


def wins_of(game, stronger, weaker, games):
    return sum(
        match.result.winners == (seat,)
        for seat, seats in enumerate([(stronger, weaker), (weaker, stronger)])
        for match in play_many(game, preset_rules(game), seats, games // 2, seed=seat)
    )


@each_game
def test_normal_beats_easy(game):
    assert wins_of(game, NORMAL, EASY, 60) >= 45


def test_hard_beats_normal_even_with_little_thought(monkeypatch):
    limit_work(monkeypatch, 200)
    assert wins_of(GAMES["monster"], HARD, NORMAL, 20) >= 14


@each_game
def test_hard_out_of_time_makes_a_best_rated_move_without_searching(game, monkeypatch):
    monkeypatch.setattr(game, "imagine", None)
    real_choices = 0
    for _, _, view, heard in islice(positions(game, 2, preset_rules(game), seed=1), 30):
        ratings = {move: rating for rating, move in tactics.TACTICS[game.key].rate(view, heard)}
        assert ratings[search.search(game, view, heard, seed=0, seconds=0)] == max(ratings.values())
        real_choices += len(set(ratings.values())) > 1
    assert real_choices >= 10


@each_game
def test_a_new_game_needs_only_a_rating_function(game, monkeypatch):
    monkeypatch.setitem(tactics.TACTICS, game.key, tactics.Tactics(tactics.TACTICS[game.key].rate))
    limit_work(monkeypatch, 1)
    _, _, view, heard = next(positions(game, 2, preset_rules(game), seed=1))
    assert choose(game, view, heard, HARD, seed=0) in game.legal_moves(view)
