"""What is to be announced. Each is an outbox row, and holds only what everyone may know."""

from typing import Self

from msgspec import Raw, Struct
from msgspec.structs import replace

from bot.games.protocol import Announce, Seat
from bot.host.engine.record import OutboxRow, others
from bot.host.tables.model.reasons import Call, Topic, Why


class Lobby(OutboxRow, frozen=True):
    """Post the lobby, or bring it up to date with the table."""

    pings: tuple[int, ...] = ()
    role: int | None = None  # One to ping.

    def without(self, user: int) -> Self:
        return replace(self, pings=others(self.pings, user))


class MakeThread(OutboxRow, frozen=True):
    pass


class Archive(OutboxRow, frozen=True):
    """Archive the thread of a table that is over, if it is Igor's and has had no other table since."""


class Tidy(OutboxRow, frozen=True):
    """Delete the spent messages of a table that is over, which Discord failed to at the time."""


class Admit(OutboxRow, frozen=True):
    """Add people to the table's thread."""

    users: tuple[int, ...]

    def without(self, user: int) -> Self:
        return replace(self, users=others(self.users, user))


class Up(Struct, frozen=True, array_like=True):
    seat: Seat
    deadline: float | None


class Scene(OutboxRow, frozen=True):
    """A turn, a milestone or the end, with the public view of that moment."""

    announce: Announce
    view: Raw
    events: tuple[Raw, ...]
    up: tuple[Up, ...] = ()
    pings: tuple[int, ...] = ()
    stood_in: tuple[Seat, ...] = ()
    undone_by: Seat | None = None  # This edit says that the seat took back a move,
    undone_posts: int = 0  # which had set off so many posts.

    def without(self, user: int) -> Self:
        return replace(self, pings=others(self.pings, user))


class Board(OutboxRow, frozen=True):
    """Bring the game back in sight, as it stands when this is sent."""

    why: Call
    pings: tuple[int, ...] = ()
    by: int | None = None

    def without(self, user: int) -> Self:
        return replace(self, pings=others(self.pings, user), by=_unless(self.by, user))


class Notice(OutboxRow, frozen=True):
    """A line about the table itself: `by` did something, `about` someone or to a seat."""

    why: Why
    pings: tuple[int, ...] = ()
    by: int | None = None
    about: int | None = None
    seat: Seat | None = None
    news: Why | None = None  # What a ping that comes late, or by another way, is about.
    seats: tuple[Seat, ...] = ()  # Instead of `seat`, for what was done to several at once.

    def without(self, user: int) -> Self | None:
        if self.about == user and self.why not in (Topic.LEFT, Topic.REPLACED):
            return None
        by, about = _unless(self.by, user), _unless(self.about, user)
        return replace(self, pings=others(self.pings, user), by=by, about=about)


class Direct(OutboxRow, frozen=True):
    """A ping by direct message."""

    why: Why
    user: int

    def without(self, user: int) -> Self | None:
        return None if self.user == user else self


def _unless(someone: int | None, user: int) -> int | None:
    return None if someone == user else someone


Post = Lobby | MakeThread | Archive | Tidy | Admit | Scene | Board | Notice | Direct
