"""A tournament as it is stored."""

from enum import StrEnum
from itertools import chain
from typing import ClassVar

from msgspec import Struct, field

from bot.games.protocol import Refusal
from bot.games.swiss.scoring import Finish, Number, Played, Standing, standings
from bot.host.engine.record import Record
from bot.host.engine.stopwatch import Stopwatch
from bot.host.house_rules.terms import Terms
from bot.host.tables.model.time_limit import TimeLimit
from bot.host.tournaments.calendar import Repeat, next_start
from bot.host.tournaments.posts import News
from bot.wording import say

MOST_PLAYERS, MOST_ROUNDS = 240, 7


class Stage(StrEnum):
    DRAFT = "draft"  # Only its organizer has seen it.
    SIGN_UP = "sign_up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Presence(StrEnum):
    IN = "in"
    OUT = "out"  # Absent or withdrawn: they keep their points, and may come back.
    REMOVED = "removed"  # By an organizer, which takes them out of the standings.


class SeriesEnd(StrEnum):
    """Why no repeat follows."""

    STOPPED = "stopped"
    FLOPS = "flops"
    NO_ORGANIZER = "no_organizer"
    CHANNEL_BARRED = "channel_barred"


class Entrant(Struct, omit_defaults=True):
    user: int | None  # None once they have deleted their data.
    name: str
    presence: Presence = Presence.IN
    stays_in: bool = False  # They have said, during this round, that they will play the next.
    has_withdrawn: bool = False  # They are out by choice.


class Match(Struct, omit_defaults=True):
    """One table of one round. It is opened, then dealt once it has a thread, then scored."""

    table_id: int
    players: tuple[Number, ...]
    opened_at: float | None = None
    thread_id: int | None = None
    ends_at: float | None = None
    finishes: list[Finish] | None = None

    @property
    def is_awaited(self) -> bool:
        return self.opened_at is not None and self.finishes is None


class Setup(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What the organizer chose, besides the terms of its games. A repeat has the same."""

    round_time: int
    rounds: int
    table_size: int
    cap: int
    repeat: Repeat | None = None
    name: str = ""


class Errand(Struct, frozen=True):
    """Something to do to a table: give this user's seat to the computer, or with None close it."""

    table_id: int
    user: int | None = None


class Tournament(Record[News], kw_only=True):
    """One event, from its draft to its podium. From the start on, `entrants` only grows."""

    kind: ClassVar[str] = "tournament"

    channel_id: int
    organizer: int | None
    terms: Terms
    setup: Setup
    stage: Stage
    changed_at: float  # When the stage began.
    typed_start: str = ""  # Kept only until it is confirmed.
    zone: str | None = None  # The one whose wall clock its repeats go by.
    starts_at: float | None = None  # None only in a draft whose start could not be read.
    is_reminded: bool = False
    next_starts_at: float | None = None  # Set while a repeat has yet to be announced.
    first_starts_at: float | None = None  # Of its series. Format 2 did not keep it.
    flops: int = 0  # How many repeats in a row before this one had too few players.

    entrants: list[Entrant] = field(default_factory=list)
    waiting: list[Entrant] = field(default_factory=list)
    barred: list[int] = field(default_factory=list)
    rounds: list[list[Match]] = field(default_factory=list)
    next_step_at: float = 0  # No table is opened, and no round begun, before this.
    errands: list[Errand] = field(default_factory=list)
    missing_permissions: int = 0  # The bits of those that Igor needs in its channel, and lacks.
    missed_start_for: News | None = None  # It takes sign-ups still, and waits to be given a new time.
    cut_short_for: News | None = None
    cancelled_for: News | None = None
    series_end: SeriesEnd | None = None

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.SIGN_UP, Stage.RUNNING)

    @property
    def active(self) -> list[Number]:
        """Those who will be seated in the next round."""
        return [number for number, each in enumerate(self.entrants) if each.presence is Presence.IN]

    @property
    def matches(self) -> list[Match]:
        """The latest round's."""
        return self.rounds[-1] if self.rounds else []

    @property
    def unscored(self) -> list[Match]:
        return [match for match in self.matches if match.finishes is None]

    @property
    def is_in_last_round(self) -> bool:
        return len(self.rounds) == self.setup.rounds or self.cut_short_for is not None

    @property
    def expected(self) -> list[int]:
        """Everyone who has a game to play or to finish, or hopes for one."""
        seated = chain(*(match.players for match in self.unscored))
        playing = [each for each in seated if self.entrants[each].presence is not Presence.REMOVED]
        return self.users(sorted({*self.active, *playing})) + [e.user for e in self.waiting if e.user]

    @property
    def first_turn_time(self) -> int:
        """At a full table. Turns share the round's time, so it is often less than the pace's."""
        seats, limit = self.setup.table_size, TimeLimit(Stopwatch(0), self.setup.round_time)
        share = limit.share(0, self.terms.waits(seats), seats)
        return min(share, self.terms.turn_time or share)

    @property
    def round_ends_at(self) -> float | None:
        """None between rounds, and until every table is dealt."""
        ends = [match.ends_at for match in self.unscored]
        return max(filter(None, ends)) if ends and all(ends) else None

    @property
    def standings(self) -> list[Standing]:
        games = [Played(each.players, each.finishes) for each in chain(*self.rounds) if each.finishes]
        rows = standings(range(len(self.entrants)), games)
        return [row for row in rows if self.entrants[row.player].presence is not Presence.REMOVED]

    @property
    def series_start(self) -> float | None:
        """What its repeats are dated from. Without the first: this one, if it leads to the one announced."""
        start, following, repeat = self.starts_at, self.next_starts_at, self.setup.repeat
        if self.first_starts_at or not (start and following and self.zone and repeat):
            return self.first_starts_at
        return start if next_start(start, self.zone, repeat, after=start) == following else following

    def repeat_after(self, moment: float) -> float | None:
        """The first start after `moment` of a repeat that has yet to be announced."""
        first, following, repeat = self.series_start, self.next_starts_at, self.setup.repeat
        if not (first and following and self.zone and repeat):
            return None
        return following if following > moment else next_start(first, self.zone, repeat, after=moment)

    def end_series(self, why: SeriesEnd) -> None:
        """If a repeat has yet to be announced."""
        if self.next_starts_at:
            self.next_starts_at, self.series_end = None, why

    def number_of(self, user: int) -> Number | None:
        return next((number for number, each in enumerate(self.entrants) if each.user == user), None)

    def has_entered(self, user: int) -> bool:
        return self.number_of(user) is not None

    def place_in_line(self, user: int) -> int | None:
        """On the waiting list, from 1."""
        return next((place for place, each in enumerate(self.waiting, 1) if each.user == user), None)

    def matches_of(self, number: Number | None) -> list[Match | None]:
        """For each round so far, the player's table if they had one."""
        return [next((each for each in matches if number in each.players), None) for matches in self.rounds]

    def users(self, numbers: list[Number]) -> list[int]:
        return [user for number in numbers if (user := self.entrants[number].user)]

    def named(self) -> dict[int, bool]:
        users = [self.organizer, *self.barred, *(each.user for each in (*self.entrants, *self.waiting))]
        users += [*(each.user for each in self.held_pings), *(each.user for each in self.errands)]
        return dict.fromkeys(filter(None, users), False)

    def require(self, *stages: Stage) -> None:
        if self.stage not in stages:
            raise Refusal(_NOT_NOW[self.stage])


_NOT_NOW = {
    Stage.DRAFT: say("This event hasn't been posted yet."),
    Stage.SIGN_UP: say("This event has been posted, and is taking sign-ups."),
    Stage.RUNNING: say("This event has already started."),
    Stage.FINISHED: say("This event is over."),
    Stage.CANCELLED: say("This event was cancelled."),
}
