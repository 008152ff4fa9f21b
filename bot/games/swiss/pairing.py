"""Who sits at which table in a round, and in which seat."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations
from math import ceil

from more_itertools import divide

from bot.games.protocol import FEWEST_SEATS
from bot.games.swiss.scoring import Number

Seating = Sequence[Number]  # One table. Its first seat goes first.


def table_count(players: int, size: int) -> int:
    """As few tables as hold everyone. Nobody sits out: an odd number at tables of two has one of three."""
    return min(ceil(players / size), players // FEWEST_SEATS)


def pair(ranked: Sequence[Number], size: int, earlier: Sequence[Seating]) -> list[tuple[Number, ...]]:
    """Seat at least two players, given best first, at tables that differ by at most one seat.

    Neighbours in the ranking meet, except where a swap of two players makes for fewer repeat meetings.
    """
    tables = [list(table) for table in divide(table_count(len(ranked), size), ranked)]
    met: dict[Number, Counter[Number]] = defaultdict(Counter)
    for table in earlier:
        for one, other in permutations(table, 2):
            met[one][other] += 1
    while sum(_part_old_rivals(tables, at, met) for at in range(len(tables))):
        pass  # Each swap leaves fewer repeats, so this ends.
    return _in_turn_order(tables, earlier)


def _part_old_rivals(tables: list[list[Number]], at: int, met: dict[Number, Counter[Number]]) -> bool:
    """Make the best swap with the nearest table that offers any. Returns whether there was one."""

    def repeats(player: Number, table: Seating, instead_of: Number) -> int:
        return sum(met[player].get(other, 0) for other in table if other != instead_of)

    here = tables[at]
    if not (movers := [seat for seat, player in enumerate(here) if repeats(player, here, player)]):
        return False
    for index in sorted(range(len(tables)), key=lambda index: (abs(index - at), -index))[1:]:
        there, swaps = tables[index], []
        for seat in movers:
            for other_seat, other in enumerate(there):
                mover = here[seat]
                before = repeats(mover, here, mover) + repeats(other, there, other)
                after = repeats(mover, there, other) + repeats(other, here, mover)
                apart = other_seat - seat if index > at else seat - other_seat
                swaps.append((after - before, apart, seat, other_seat))
        change, _, seat, other_seat = min(swaps)
        if change < 0:
            here[seat], there[other_seat] = there[other_seat], here[seat]
            return True
    return False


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
