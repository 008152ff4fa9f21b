from itertools import product

import pytest

from bot.games.protocol import Result
from bot.games.swiss.scoring import Finish, Played, Standing, TieBreak, finishes, parted_by, standings


def points(*totals, absent=(), winners=None):
    winners = winners or tuple(seat for seat, total in enumerate(totals) if total == max(totals))
    present = [seat not in absent for seat in range(len(totals))]
    return [each.points for each in finishes(Result(winners, totals, 1, ""), present)]


@pytest.mark.parametrize(
    ("totals", "earned"),
    [
        ((9, 3), [100, 40]),
        ((3, 9, 5), [40, 100, 70]),
        ((9, 8, 7, 6), [100, 80, 60, 40]),
        ((9, 8, 7, 6, 5), [100, 85, 70, 55, 40]),
        ((9, 8, 7, 6, 5, 4), [100, 88, 76, 64, 52, 40]),
        ((9, 9, 1, 1, 0), [92.5, 92.5, 62.5, 62.5, 40]),
    ],
)
def test_places_are_evenly_spaced_and_ties_share_them(totals, earned):
    assert points(*totals) == earned


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_seat_is_worth_the_same_on_average_at_a_table_of_any_size(seats):
    assert {sum(points(*totals)) / seats for totals in product(range(3), repeat=seats)} == {70}


def test_a_winner_comes_first_even_without_the_highest_total():
    assert points(20, 5, 9, winners=(1,)) == [70, 100, 40]
    assert points(20, 5, 9, winners=(1, 2)) == [40, 85, 85]


def test_someone_absent_earns_nothing_and_takes_no_place_from_anyone():
    assert points(30, 5, 9, absent=[0]) == [0, 70, 100]
    assert points(30, 5, absent=[0, 1]) == [0, 0]


def order(*games):
    played = [Played(list(game), [Finish(*each) for each in game.values()]) for game in games]
    return [row.player for row in standings(range(4), played)]


def test_ties_go_to_wins_then_opponents_then_game_scores_then_the_earlier_sign_up():
    assert order({0: (70, 2), 2: (0,)}, {1: (70, 1), 3: (0,)})[:2] == [1, 0]
    assert order({0: (70, 1, 9), 2: (40, 2)}, {1: (70, 1, 1), 3: (60, 2)})[:2] == [1, 0]
    assert order({0: (70, 1, 1), 2: (40, 2)}, {1: (70, 1, 9), 3: (40, 2)})[:2] == [1, 0]
    assert order({1: (70, 1), 3: (40, 2)}, {0: (70, 1), 2: (40, 2)}) == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("behind", "why"),
    [
        (Standing(0, 140, 1, 200, 90), TieBreak.WINS),
        (Standing(0, 140, 2, 99, 90), TieBreak.OPPOSITION),
        (Standing(0, 140, 2, 100, 49), TieBreak.TOTAL),
        (Standing(2, 140, 2, 100, 50), TieBreak.SIGN_UP),
        (Standing(0, 139, 1, 100, 50), None),
    ],
)
def test_a_tie_is_broken_by_the_first_thing_that_differs(behind, why):
    assert parted_by(Standing(1, 140, 2, 100, 50), behind) is why
