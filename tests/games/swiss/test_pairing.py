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
            if players > 24 and players > 2 * size * size:
                assert repeats(tables, met) == 0, where
                seated = {player: index for index, table in enumerate(tables) for player in table}
                moves = [abs(seated[player] - at) for at, table in enumerate(by_rank) for player in table]
                assert sum(moves) / players < 1, where
            firsts = Counter(table[0] for table in earlier)
            assert all(firsts[table[0]] == min(firsts[each] for each in table) for table in tables), where


@pytest.mark.parametrize(("players", "size"), [(6, 2), (8, 4), (9, 3), (13, 5), (18, 6)])
def test_where_repeats_remain_no_swap_of_two_players_would_make_fewer(players, size):
    for _, earlier, tables in rounds_of(players, size, 6, seed=1):
        met = meetings(earlier)
        for one, other in combinations(range(players), 2):
            swapped = [[{one: other, other: one}.get(each, each) for each in table] for table in tables]
            assert repeats(swapped, met) >= repeats(tables, met)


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
