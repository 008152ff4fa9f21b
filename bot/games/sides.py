"""Who counts with whom. In teams there are two sides, in alternate seats; otherwise each seat is its own."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, TypeVar

from bot.games.house_rules import rule
from bot.games.protocol import FEWEST_SEATS, MOST_SEATS, Refusal, Seat, highest
from bot.wording import say

SIDES = 2
TEAM_TABLES = (4, 6)
MOST_HEAD_START = 50

Teams = Annotated[bool, rule("Teams", "Two teams add up their points. For 4 or 6 players.")]
Number = TypeVar("Number", int, float)


def has_teams(rules: Any) -> bool:
    """A game need not have the rule."""
    return bool(getattr(rules, "teams", False))


def table_sizes(rules: Any) -> Sequence[int]:
    return TEAM_TABLES if has_teams(rules) else range(FEWEST_SEATS, MOST_SEATS + 1)


def check_teams(seats: int, rules: Any) -> None:
    """`setup` deals any table, so that lessons and forecasts can use a lobby's rules before it has filled."""
    if has_teams(rules) and seats not in TEAM_TABLES:
        raise Refusal(say("Teams need 4 or 6 players, not {seats}.", seats=seats))


def side_of(seat: Seat, seats: int, teams: bool) -> Sequence[Seat]:
    """The seat and its teammates."""
    return range(seat % SIDES, seats, SIDES) if teams else (seat,)


def rivals_of(seat: Seat, seats: int, teams: bool) -> list[Seat]:
    side = side_of(seat, seats, teams)
    return [other for other in range(seats) if other not in side]


def with_teammates(some: Iterable[Seat], seats: int, teams: bool) -> list[Seat]:
    return sorted({each for seat in some for each in side_of(seat, seats, teams)})


def by_side(points: Sequence[Number], teams: bool) -> list[Number]:
    """For each seat, its side's sum."""
    if not teams:
        return list(points)
    return [sum(points[seat % SIDES :: SIDES]) for seat in range(len(points))]


def own_and_rival(totals: Sequence[int], seat: Seat, teams: bool) -> tuple[int, int]:
    """The sum of the seat's side, and that of the best other side."""
    if teams:
        own = sum(totals[seat % SIDES :: SIDES])
        return own, sum(totals) - own
    rivals = list(totals)
    return rivals.pop(seat), max(rivals)


def winners_among(totals: Sequence[int], contenders: Sequence[Seat], teams: bool) -> tuple[Seat, ...]:
    """The contenders whose sides have the highest sum. Every seat adds to its side's, contender or not."""
    return highest(by_side(totals, teams), contenders)


def with_head_starts(points: Sequence[int], head_starts: Sequence[int]) -> tuple[int, ...]:
    """`head_starts` has a number for each seat, or is empty."""
    return tuple(map(sum, zip(points, head_starts, strict=True))) if head_starts else tuple(points)
