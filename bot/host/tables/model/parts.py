"""The named parts of a table."""

from enum import StrEnum

from msgspec import Raw, Struct

from bot.games.protocol import Seat
from bot.host.durations import DAY
from bot.host.engine.stopwatch import Stopwatch
from bot.host.tables.model.time_limit import TimeLimit


class Gathering(Struct, omit_defaults=True):
    """Whom a lobby waits for."""

    invited: list[int] = []
    invite_only: bool = False
    expected: list[int] = []  # A rematch starts by itself once all of these have joined.
    starts_with: int = 0  # It starts by itself once so many seats are taken; never, at 0.
    lasts: int = DAY  # It closes this long after the last Join.
    kept: dict[int, tuple[int | None, int]] = {}  # In a rematch: a member's last team and head start.


class Request(Struct, frozen=True):
    """Someone would like a vacated seat."""

    seat: Seat
    name: str
    asked_at: float = 0


class Seating(Struct, omit_defaults=True):
    """What is kept about people, apart from who sits where."""

    open_hands: list[int] = []  # Members whose guests need not pass the device by day.
    barred: list[int] = []  # Who may not take a seat: they have held one, were removed, or emptied one.
    leavers: dict[int, Seat] = {}
    requests: dict[int, Request] = {}


class Block(StrEnum):
    """Why the bot cannot post at a table."""

    PERMISSION = "permission"
    LOCKED = "locked"
    UNAVAILABLE = "unavailable"  # Discord has an outage of this server.


class Clocks(Struct, omit_defaults=True):
    """Those of the whole table. Each seat has its own besides."""

    idle: Stopwatch
    is_warned: bool = False  # That it has been idle for nearly too long.
    limit: TimeLimit | None = None
    is_paused: bool = False
    block: Block | None = None
    stopped_at: float | None = None  # By a pause or a block.
    nudged_at: float = 0
    shown_at: float = 0


class LogCounts(Struct, omit_defaults=True):
    moves: int = 0  # The number of the latest log row.
    undone: list[int] = []  # The log rows that were taken back.
    events: int = 0  # Events so far, without those of undone rows.
    # For each seat whose player has yet to be told of something that befell it: how many events came before.
    unread_from: dict[Seat, int] = {}


class Posting(Struct, omit_defaults=True):
    shown: list[Raw] = []  # The events of the latest post.
    unposted: list[Raw] = []  # Computer turns that will share a post.
    untold: list[Raw] = []  # Public events of half-made turns, for the next post.
    stood_in: list[Seat] = []
    is_archived: bool = False  # It is over, and its thread has been seen to.
