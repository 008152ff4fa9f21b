"""What a tournament announces. Each is an outbox row."""

from enum import StrEnum
from typing import Self

from msgspec.structs import replace

from bot.host.engine.record import OutboxRow, others


class SignUp(OutboxRow, frozen=True):
    """Post the sign-up, or bring it up to date."""


class Standings(OutboxRow, frozen=True):
    """Post the standings, or bring them up to date."""


class Podium(OutboxRow, frozen=True):
    pass


class News(StrEnum):
    SOON = "soon"
    MOVED = "moved"
    PROMOTED = "promoted"
    ADDED = "added"
    REMOVED = "removed"
    NO_ROOM = "no_room"
    DROPPED = "dropped"
    PLACED = "placed"
    NEEDS_PERMISSION = "needs_permission"
    SERIES_OVER = "series_over"
    # Why it did not start on time.
    WAS_OFFLINE = "was_offline"
    WAS_SHUT_OUT = "was_shut_out"
    # Why it finished before its last round.
    ENDED_EARLY = "ended_early"
    TOO_FEW_LEFT = "too_few_left"
    # Why it was cancelled.
    CANCELLED = "cancelled"
    NO_NEW_TIME = "no_new_time"
    TOO_FEW = "too_few"
    NO_THREADS = "no_threads"
    GONE = "gone"


class Word(OutboxRow, frozen=True):
    """News for some of its people: a mention of them all, or a direct message to one."""

    news: News
    users: tuple[int, ...]
    is_direct: bool = False

    def without(self, user: int) -> Self | None:
        return replace(self, users=users) if (users := others(self.users, user)) else None


TournamentPost = SignUp | Standings | Podium | Word
