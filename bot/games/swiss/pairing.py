"""Who sits at which table in a round, and in which seat."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, count, permutations, takewhile
from math import ceil

from more_itertools import divide

from bot.games.protocol import FEWEST_SEATS
from bot.games.swiss.scoring import Number

Seating = Sequence[Number]  # One table. Its first seat goes first.
Rank = int  # The leader's is 0.
Ranks = tuple[Rank, ...]


class _Meetings:
    """How often the players of these ranks have shared a table."""

    def __init__(self, ranked: Sequence[Number], earlier: Sequence[Seating]) -> None:
        ranks = {player: rank for rank, player in enumerate(ranked)}
        tables = ([ranks[player] for player in table if player in ranks] for table in earlier)
        self._times = Counter(two for table in tables for two in permutations(table, 2))

    def of(self, player: Rank, others: Iterable[Rank]) -> int:
        return sum(self._times.get((player, other), 0) for other in others)

    def among(self, table: Iterable[Rank]) -> int:
        return sum(self._times.get(two, 0) for two in combinations(table, 2))

    def leaders(self, most: int) -> set[Rank]:
        """From the top down, for as long as none of them has met another."""
        return set(takewhile(lambda rank: not self.of(rank, range(rank)), range(most)))


def table_count(players: int, size: int) -> int:
    """As few tables as hold everyone. Nobody sits out: an odd number at tables of two has one of three."""
    return min(ceil(players / size), players // FEWEST_SEATS)


def pair(ranked: Sequence[Number], size: int, earlier: Sequence[Seating]) -> list[tuple[Number, ...]]:
    """Seat at least two players, given best first, at tables that differ by at most one seat.

    Neighbours in the ranking meet, and to avoid a repeat the lower of the two moves. Leaders who have not
    met share the first table, unless at tables of two only parting them gives a round without a repeat.
    """
    met, players = _Meetings(ranked, earlier), len(ranked)
    tables = _duels(players, met) if size == FEWEST_SEATS else _groups(players, size, met)
    return _in_turn_order([[ranked[rank] for rank in sorted(table)] for table in tables], earlier)


def _duels(players: int, met: _Meetings) -> Sequence[Collection[Rank]]:
    """Each in turn gets the best opponent who leaves a way to seat the rest.

    The search is complete and still short: after six rounds, only the last dozen or so can be stuck.
    """
    leaders = met.leaders(FEWEST_SEATS)

    @cache
    def seat(left: Ranks, repeats: int) -> list[Ranks] | None:
        if not left:
            return []
        for table in _tables_for_the_best(left):
            parts_leaders = table[0] == 0 and not leaders <= set(table)
            if (spare := repeats - met.among(table)) < 0 or (repeats and parts_leaders):
                continue
            if (rest := seat(tuple(each for each in left if each not in table), spare)) is not None:
                return [table, *rest]
        return None

    return next(filter(None, (seat(tuple(range(players)), repeats) for repeats in count())))


def _tables_for_the_best(left: Ranks) -> Iterator[Ranks]:
    for at, opponent in enumerate(left[1:], 1):
        if len(left) % 2:
            yield from ((left[0], opponent, third) for third in left[at + 1 :])
        yield left[0], opponent


def _groups(players: int, size: int, met: _Meetings) -> Sequence[Collection[Rank]]:
    """Fill the tables from the top, then swap away what repeats are left. No search could be complete."""
    by_rank = [set(table) for table in divide(table_count(players, size), range(players))]
    left, filled = list(range(players)), list[set[Rank]]()
    for seats in map(len, by_rank):
        filled.append(table := set[Rank]())
        while len(table) < seats:
            stranger = next((each for each in left if not met.of(each, table)), None)
            best = min(left, key=lambda each: met.of(each, table)) if stranger is None else stranger
            table.add(best)
            left.remove(best)
    tables = min(by_rank, filled, key=lambda tables: sum(map(met.among, tables)))
    leaders = met.leaders(len(tables[0]))
    while swap := _lowest_swap(tables, met, leaders):  # Each leaves fewer repeats, so this ends.
        tables = [table ^ swap if table & swap else table for table in tables]
    return tables


def _lowest_swap(tables: Sequence[set[Rank]], met: _Meetings, staying: set[Rank]) -> set[Rank] | None:
    """The two lowest players who would make for fewer repeats in each other's seats."""
    table_of = {player: table for table in tables for player in table - staying}
    repeats = {player: met.of(player, table) for player, table in table_of.items()}
    swaps = [(one, other) for one in repeats if repeats[one] for other in repeats.keys() - table_of[one]]
    for one, other in sorted(swaps, key=lambda two: (-min(two), max(two))):
        after = met.of(one, table_of[other] - {other}) + met.of(other, table_of[one] - {one})
        if after < repeats[one] + repeats[other]:
            return {one, other}
    return None


def _in_turn_order(tables: Sequence[Seating], earlier: Sequence[Seating]) -> list[tuple[Number, ...]]:
    """Whoever has gone first least often goes first; then whoever has sat latest; then the lower ranked."""
    firsts = Counter(table[0] for table in earlier)
    lateness: dict[Number, float] = defaultdict(float)
    for table in earlier:
        for seat, player in enumerate(table):
            lateness[player] += seat / (len(table) - 1) - 1 / 2

    def in_order(table: Seating) -> tuple[Number, ...]:
        return tuple(sorted(table, key=lambda each: (firsts[each], -lateness[each], -table.index(each))))

    return [in_order(table) for table in tables]
