"""Points for a place, and the order of the standings."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from msgspec import Struct

from bot.games.protocol import Result

FIRST_PLACE, LAST_PLACE = 100, 40

Number = int  # A player's number in an event. Whoever signed up earlier has a lower one.


class Finish(Struct, frozen=True, array_like=True):
    """How one game went for one player. With no `place`, which counts from 1, they were given none."""

    points: float
    place: int | None = None
    total: int = 0


class Played(Struct, frozen=True):
    """One table's players in seat order, and how it went for each."""

    players: Sequence[Number]
    finishes: Sequence[Finish]


class Standing(Struct, frozen=True):
    player: Number
    points: float
    wins: int
    opposition: float  # The mean of the points that their opponents have.
    total: int  # Their own scores in the games, added up.


class TieBreak(Enum):
    """In the order in which they are tried."""

    WINS = auto()
    OPPOSITION = auto()
    TOTAL = auto()
    SIGN_UP = auto()


ABSENT = Finish(0)
NO_RESULT = Finish((FIRST_PLACE + LAST_PLACE) / 2)


def finishes(result: Result, present: Sequence[bool]) -> list[Finish]:
    """Places are evenly spaced and ties share them, so the mean is the same at a table of any size.

    Whatever the computer scored for someone absent, everyone present is placed above them.
    """
    merits = [(here, seat in result.winners, result.totals[seat]) for seat, here in enumerate(present)]
    # Those who share the win tie, even if their totals differ.
    merits = [(here, has_won, 0 if has_won else total) for here, has_won, total in merits]
    step = (FIRST_PLACE - LAST_PLACE) / (len(merits) - 1)

    def finish(seat: int) -> Finish:
        above, level = sum(other > merits[seat] for other in merits), merits.count(merits[seat]) - 1
        return Finish(FIRST_PLACE - step * (above + level / 2), above + 1, result.totals[seat])

    return [finish(seat) if here else ABSENT for seat, here in enumerate(present)]


def standings(players: Iterable[Number], games: Sequence[Played]) -> list[Standing]:
    """By points, then wins, then the opponents' points, then game scores, then who signed up first."""
    own: dict[Number, list[Finish]] = {player: [] for player in players}
    met: dict[Number, list[Number]] = {player: [] for player in own}
    for game in games:
        for player, finish in zip(game.players, game.finishes, strict=True):
            own[player].append(finish)
            met[player] += [other for other in game.players if other != player]
    points = {player: sum(each.points for each in own[player]) for player in own}
    rows = [
        Standing(
            player,
            points[player],
            wins=sum(each.place == 1 for each in own[player]),
            opposition=sum(points[other] for other in met[player]) / max(1, len(met[player])),
            total=sum(each.total for each in own[player]),
        )
        for player in own
    ]
    return sorted(rows, key=lambda row: (-row.points, *_tie_breaks(row)))


def parted_by(ahead: Standing, behind: Standing) -> TieBreak | None:
    """None unless they have equal points. Those with none have no place worth explaining."""
    if ahead.points != behind.points or not ahead.points:
        return None
    steps = zip(TieBreak, _tie_breaks(ahead), _tie_breaks(behind), strict=True)
    return next(step for step, first, second in steps if first != second)


def _tie_breaks(row: Standing) -> tuple[float, ...]:
    return -row.wins, -row.opposition, -row.total, row.player
