"""Teams and head starts, in both games."""

import pytest
from msgspec.structs import replace

from bot.games.monster.cards import Slot
from bot.games.monster.ending import score_round
from bot.games.monster.moves import DrawFromDeck, Play
from bot.games.registry import GAMES
from tests.games.monster import boards as monsters
from tests.games.play import house_rules, played_out, random_moves

SHORT = {"monster": {"rounds": 1, "whole_monster": "points"}, "abominations": {"max_turns": 5}}
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@each_game
@pytest.mark.parametrize("seats", [4, 6])
def test_the_side_with_the_higher_sum_wins_together_even_against_the_best_player(game, seats):
    upsets = 0
    for seed in range(15):
        result = game.result(played_out(game, seats, house_rules(game, teams=True, **SHORT[game.key]), seed))
        sums = sum(result.totals[::2]), sum(result.totals[1::2])
        assert result.winners == tuple(seat for seat in range(seats) if sums[seat % 2] == max(sums))
        upsets += max(result.totals) > max(result.totals[seat] for seat in result.winners)
    assert upsets


@each_game
def test_an_absent_seat_scores_for_its_side_and_a_side_with_nobody_cannot_win(game):
    state = played_out(game, 4, house_rules(game, teams=True, **SHORT[game.key]), seed=1)
    first, second = game.result(state).winners
    losers = tuple(seat for seat in range(4) if seat not in (first, second))

    for present in first, second:
        assert game.result(game.won_among(state, sorted([present, *losers]))).winners == (present,)
    assert game.result(game.won_among(state, losers)).winners == losers


def scored(*boards, totals):
    return score_round(replace(monsters.day(*boards, teams=True), totals=totals))[0]


def test_a_whole_monster_wins_for_its_side():
    state = scored("M MM MM", "R RD D.", "F .. ..", "T TT ..", totals=(0, 50, 0, 50))

    assert (state.result.winners, state.result.ending) == ((0, 2), "whole")
    assert monsters.GAME.won_among(state, [1, 2, 3]).result.winners == (2,)


def test_with_a_whole_monster_on_each_side_the_higher_sum_wins():
    state = scored("M MM MM", "T TT TT", "F .. ..", "F .. ..", totals=(9, 0, 0, 10))

    assert (state.result.winners, state.result.ending) == ((1, 3), "whole")


def test_a_whole_monster_that_wins_at_once_does_so_for_its_side():
    boards = "M MM M.", "R RD D.", "F .. ..", "T TT .."
    state = monsters.day(*boards, deck="mummy leg", teams=True, whole_monster="wins_at_once")

    state = monsters.play(state, 0, DrawFromDeck(), Play(monsters.card("mummy leg"), Slot.RIGHT_LEG))

    assert state.result.winners == (0, 2)


@each_game
def test_a_head_start_changes_the_totals_and_the_winner_and_nothing_that_is_dealt(game):
    def result(head_starts):
        start = game.setup(2, house_rules(game, **SHORT[game.key]), 3, head_starts)
        *_, (_, _, _, step) = random_moves(game, start.state, seed=3)
        return game.result(step.state)

    even = result(())
    (winner,) = even.winners
    given = tuple(0 if seat == winner else 50 for seat in range(2))

    assert result(given).totals == tuple(map(sum, zip(even.totals, given, strict=True)))
    assert result(given).winners == (1 - winner,)
