"""Why a table posts, pings or closes. The values are stored."""

from enum import StrEnum, auto
from typing import Any


class Why:
    """Any of the three below, for a post or a ping that may have a reason of any sort."""

    @staticmethod
    def read(stored: Any) -> "Why":
        return _BY_VALUE[stored]


class Call(Why, StrEnum):
    """Why the boards are posted again, or someone is called to them."""

    TURN = auto()
    REMINDER = auto()
    LAST_CALL = auto()
    NUDGE = auto()
    RESUMED = auto()
    SHOWN = auto()


class Topic(Why, StrEnum):
    """What a notice is about."""

    INVITED = auto()
    FULL = auto()
    AWAY = auto()
    HANDED_OVER = auto()
    ALL_AWAY = auto()
    BACK = auto()
    LEFT = auto()
    REPLACED = auto()
    NEW_OPENER = auto()
    ASKED = auto()
    DECLINED = auto()
    SEAT_TAKEN = auto()
    ASKER_BUSY = auto()
    ASKER_BARRED = auto()
    ASKED_TOO_LATE = auto()
    TOOK_OVER = auto()
    SKIPPED = auto()
    RULES_LOCKED = auto()
    PACE = auto()
    PAUSED = auto()
    EXPIRING = auto()
    FINISHED = auto()
    HELD = auto()
    DMS_CLOSED = auto()
    LAST_ROUND = auto()
    SEAT_AT_RISK = auto()
    END_VOTE = auto()
    VOTE_WITHDRAWN = auto()
    SEATED = auto()
    LOBBY_EXPIRED = auto()


class Closure(Why, StrEnum):
    """Why a table was closed with no result."""

    EXPIRED = auto()
    DESERTED = auto()
    ENDED = auto()
    VOTED_OUT = auto()
    CALLED_OFF = auto()
    GONE = auto()
    NO_THREAD = auto()


_BY_VALUE: dict[str, Why] = {each.value: each for sort in (Call, Topic, Closure) for each in sort}

# Pings that call someone to their turn, and so are pointless once they have moved.
CALLS = (Call.TURN, Call.REMINDER, Call.LAST_CALL, Call.NUDGE, Call.RESUMED)
