"""One server's deal of one day, as it is stored."""

import hmac
from typing import ClassVar, Self

from msgspec import Struct, field

from bot.games.protocol import Result
from bot.host.durations import DAY, HOUR
from bot.host.engine.edit import RecordEdit
from bot.host.engine.record import OutboxRow, Record
from bot.host.house_rules.terms import Terms
from bot.players.strengths import Strength

YOU = 0  # Everyone plays from this seat.
RIVALS = (Strength.NORMAL, Strength.EASY)
LAST_CALL = HOUR  # After midnight, for whoever is in mid-game.
KEPT_FOR = 30 * DAY  # Longer than an unfinished game stays open.


class Go(Struct, omit_defaults=True):
    """One member's try."""

    user: int
    name: str
    table_id: int
    streak: int  # Days in a row, once this one is finished.
    lead: int | None = None  # None until they have finished.
    is_shown: bool = False
    is_late: bool = False  # They had not finished when the best creatures were posted.


class DailyDeal(Record[None], kw_only=True):
    kind: ClassVar[str] = "daily"

    day: int  # Since 1970, by UTC.
    seed: int  # It never leaves the host.
    terms: Terms
    brains_lead: int | None = None  # None until Doctor Brain has played the seat.
    goes: list[Go] = field(default_factory=list)
    is_over: bool = False
    spent: list[str] = field(default_factory=list)  # Marks of those who played, and deleted their data.

    @property
    def is_open(self) -> bool:
        return not self.is_over

    @property
    def ends_at(self) -> int:
        return (self.day + 1) * DAY

    @property
    def closes_at(self) -> int:
        return self.ends_at + (LAST_CALL if any(go.lead is None for go in self.goes) else 0)

    def go_of(self, user: int) -> Go | None:
        return next((each for each in self.goes if each.user == user), None)

    def mark_of(self, user: int) -> str:
        return hmac.digest(b"%d" % self.seed, b"%d" % user, "sha256")[:16].hex()

    def named(self) -> dict[int, bool]:
        return dict.fromkeys((each.user for each in self.goes), False)


DailyEdit = RecordEdit[DailyDeal, None]


def lead_in(result: Result) -> int:
    return result.totals[YOU] - max(result.totals[YOU + 1 :])


class Boast(OutboxRow, frozen=True):
    """Someone shows how they did."""

    channel_id: int
    user: int
    language: str

    def without(self, user: int) -> Self | None:
        return None if user == self.user else self


class BestOfTheDay(OutboxRow, frozen=True):
    channel_id: int
    language: str


DailyPost = Boast | BestOfTheDay
