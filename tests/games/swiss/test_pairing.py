from collections import Counter
from itertools import chain, combinations
from random import Random

import pytest

from bot.games.protocol import Result
from bot.games.swiss.pairing import pair
from bot.games.swiss.scoring import Played, finishes, standings


def rounds_of(players, size, rounds, seed):
    """Each round's ranking, the tables before it, and its own tables. The games are decided by luck."""
    luck, games = Random(seed), []
    for _ in range(rounds):
        ranked = [row.player for row in standings(range(players), games)]
        earlier = [game.players for game in games]
        yield ranked, earlier, (tables := pair(ranked, size, earlier))
        for table in tables:
            totals = tuple(luck.sample(range(30), len(table)))
            result = Result((totals.index(max(totals)),), totals, 1, "")
            games.append(Played(table, finishes(result, [True] * len(table))))


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def repeats(tables, met):
    return sum(met[pair] for pair in meetings(tables))


def leaders(ranked, met, seats):
    """The most from the top who fit one table and are all strangers."""
    return next(set(ranked[:count]) for count in range(seats, 0, -1) if not repeats([ranked[:count]], met))


def rounds_without_a_repeat(players, met):
    """Every one at tables of two, by brute force."""
    if not players:
        yield []
        return
    first, *others = players
    for count in (1, 2) if len(players) % 2 else (1,):
        for rivals in combinations(others, count):
            if not repeats([table := (first, *rivals)], met):
                rest = [each for each in others if each not in rivals]
                yield from ([table, *tables] for tables in rounds_without_a_repeat(rest, met))


@pytest.mark.parametrize("size", range(2, 7))
def test_every_number_of_players_is_seated_once_at_tables_as_even_and_as_few_as_can_be(size):
    for players in range(2, 241):
        tables = pair(range(players), size, [])

        assert sorted(chain(*tables)) == list(range(players))
        sizes = [len(table) for table in tables]
        assert min(sizes) >= max(2, max(sizes) - 1)
        assert max(sizes) <= size or (size == 2 and sizes.count(3) == players % 2)
        assert (len(tables) - 1) * size < players


def test_later_rounds_keep_every_promise_for_every_number_of_players():
    for players in range(2, 241):
        size = 2 + players % 5
        for ranked, earlier, tables in rounds_of(
            players, size, 7 if players <= 24 else 2 + (players % 7 == 0), seed=players
        ):
            where = f"{players} players at tables of {size}"
            assert sorted(chain(*tables)) == list(range(players)), where
            assert sorted(map(len, tables)) == sorted(map(len, pair(ranked, size, []))), where
            met, by_rank = meetings(earlier), pair(ranked, size, [])
            assert repeats(tables, met) <= repeats(by_rank, met), where
            assert ranked[0] in tables[0], where
            assert size == 2 or leaders(ranked, met, len(tables[0])) <= set(tables[0]), where
            if players > 24 and players > 2 * size * size:
                assert repeats(tables, met) == 0, where
                seated = {player: index for index, table in enumerate(tables) for player in table}
                moves = [abs(seated[player] - at) for at, table in enumerate(by_rank) for player in table]
                assert sum(moves) / players < 1, where
            firsts = Counter(table[0] for table in earlier)
            assert all(firsts[table[0]] == min(firsts[each] for each in table) for table in tables), where


@pytest.mark.parametrize(("players", "size"), [(6, 2), (8, 4), (9, 3), (13, 5), (18, 6)])
def test_where_repeats_remain_no_swap_below_the_leaders_would_make_fewer(players, size):
    for ranked, earlier, tables in rounds_of(players, size, 6, seed=1):
        met = meetings(earlier)
        for one, other in combinations(set(ranked) - leaders(ranked, met, len(tables[0])), 2):
            swapped = [[{one: other, other: one}.get(each, each) for each in table] for table in tables]
            assert repeats(swapped, met) >= repeats(tables, met)


@pytest.mark.parametrize("players", [8, 13, 24, 32, 64])
def test_with_the_defaults_leaders_who_have_not_met_share_the_first_table(players):
    for seed in range(40):
        for ranked, earlier, tables in rounds_of(players, 4, 3, seed):
            assert leaders(ranked, meetings(earlier), 4) <= set(tables[0]), seed


@pytest.mark.parametrize("players", range(4, 14))
def test_at_tables_of_two_nobody_meets_twice_and_the_leaders_meet_while_that_can_be(players):
    for seed in range(100 if players == 10 else 15):
        for ranked, earlier, tables in rounds_of(players, 2, 7, seed):
            met = meetings(earlier)
            best = leaders(ranked, met, 2)
            if repeats(tables, met):
                assert not any(rounds_without_a_repeat(ranked, met)), seed
                assert best <= set(tables[0]), seed
            elif not best <= set(tables[0]):
                assert not any(best <= set(each[0]) for each in rounds_without_a_repeat(ranked, met)), seed


def test_at_tables_of_two_the_leaders_are_parted_where_nothing_else_avoids_a_repeat():
    tables = pair(range(4), 2, [(2, 3)])

    assert [set(table) for table in tables] == [{0, 2}, {1, 3}]


@pytest.mark.parametrize("size", range(2, 7))
def test_of_two_who_have_met_the_lower_moves_down_one_table(size):
    for higher, lower in combinations(range(size, 2 * size), 2):
        tables = pair(range(4 * size), size, [(higher, lower)])

        assert set(tables[0]) == set(range(size))
        assert set(tables[1]) == set(range(size, 2 * size + 1)) - {lower}
        assert lower in tables[2]


def test_at_the_last_table_nobody_can_move_down_so_the_nearest_swap_is_made():
    tables = pair(range(12), 4, [(8, 10)])

    assert [set(table) for table in tables] == [{0, 1, 2, 3}, {4, 5, 6, 8}, {7, 9, 10, 11}]


def test_with_no_repeat_to_avoid_neighbours_in_the_ranking_meet():
    tables = pair([5, 3, 0, 4, 1, 2], 2, [(5, 0), (3, 1), (4, 2)])

    assert [set(table) for table in tables] == [{5, 3}, {0, 4}, {1, 2}]


def test_a_repeat_is_avoided_by_the_smallest_move():
    tables = pair(range(8), 4, [(2, 3)])

    assert [set(table) for table in tables] == [{0, 1, 2, 4}, {3, 5, 6, 7}]


@pytest.mark.parametrize("players", range(2, 7))
def test_at_a_single_table_everyone_goes_first_once_before_anyone_does_twice(players):
    firsts = [tables[0][0] for _, _, tables in rounds_of(players, 6, players, seed=0)]

    assert sorted(firsts) == list(range(players))
