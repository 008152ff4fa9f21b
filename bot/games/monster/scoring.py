"""What the monsters on a table are worth."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from msgspec import Struct

from bot.games.monster.cards import Kind, Monster, is_whole
from bot.games.monster.rules import Rules
from bot.games.protocol import Seat

BY_AMOUNT = (Kind.FRANKENSTEIN, Kind.MUMMY, Kind.TENTACLES)
BY_MOST = (Kind.ROBOT, Kind.DRYAD)


class Line(Struct, frozen=True, array_like=True):
    """What one seat scores for one kind. Only kinds scored by most have a place, counted from 1."""

    kind: Kind
    count: int
    points: int
    place: int | None = None
    tied: bool = False


class Score(Struct, frozen=True):
    """One seat's share of one Score."""

    monster: Monster
    lines: tuple[Line, ...]
    whole_points: int

    @property
    def points(self) -> int:
        return sum([line.points for line in self.lines]) + self.whole_points


def table_for(kind: Kind, rules: Rules) -> tuple[int, ...]:
    """The kind's row of the score tables."""
    row: tuple[int, ...] = getattr(rules.amount if kind in BY_AMOUNT else rules.most, kind)
    return row


def score(monsters: Sequence[Monster], rules: Rules) -> tuple[Score, ...]:
    """What each seat would get if these monsters were scored now."""
    lines: list[list[Line]] = [[] for _ in monsters]
    for kind in BY_AMOUNT + BY_MOST:
        counts, row = tuple([monster.count(kind) for monster in monsters]), table_for(kind, rules)
        for seat, count in enumerate(counts):
            if count and kind in BY_AMOUNT:
                lines[seat].append(Line(kind, count, row[count - 1]))
            elif count:
                lines[seat].append(_by_most(kind, count, counts, row))
    extra = rules.whole_points if rules.whole_monster == "points" else 0
    return tuple(
        [
            Score(monster, tuple(own), extra if is_whole(monster) else 0)
            for monster, own in zip(monsters, lines, strict=True)
        ]
    )


@lru_cache(maxsize=4096)
def _by_most(kind: Kind, count: int, counts: tuple[int, ...], prizes: tuple[int, ...]) -> Line:
    """Tied players share the places that they cover, rounded up."""
    ahead, tied = sum(other > count for other in counts), counts.count(count)
    return Line(kind, count, ceil(sum(prizes[ahead : ahead + tied]) / tied), place=ahead + 1, tied=tied > 1)


def leaders_in(kind: Kind, monsters: Sequence[Monster]) -> tuple[Seat, ...]:
    """Who has the most parts of a kind, at least one."""
    counts = [monster.count(kind) for monster in monsters]
    return tuple(seat for seat, count in enumerate(counts) if count == max(counts) > 0)
