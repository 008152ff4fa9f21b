"""What is to be announced. Each is an outbox row, and holds only what everyone may know."""

from enum import StrEnum

from msgspec import Raw, Struct

from bot.games.protocol import Announce, Seat
from bot.host.tables.model.table import Why


class _Post(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Lobby(_Post, frozen=True):
    """Post the lobby, or bring it up to date with the table."""

    pings: tuple[int, ...] = ()
    role: int | None = None  # One to ping.


class MakeThread(_Post, frozen=True):
    pass


class Archive(_Post, frozen=True):
    """Archive the thread of a table that is over, if it is Igor's and has had no other table since."""


class Admit(_Post, frozen=True):
    """Add people to the table's thread."""

    users: tuple[int, ...]


class Up(Struct, frozen=True, array_like=True):
    seat: Seat
    deadline: float | None


class Scene(_Post, frozen=True):
    """A turn, a milestone or the end, with the public view of that moment."""

    announce: Announce
    view: Raw
    events: tuple[Raw, ...]
    up: tuple[Up, ...] = ()
    pings: tuple[int, ...] = ()
    stood_in: tuple[Seat, ...] = ()
    undone_by: Seat | None = None  # This edit says that the seat took back a move,
    undone_posts: int = 0  # which had set off so many posts.


class Board(_Post, frozen=True):
    """Bring the game back in sight, as it stands when this is sent."""

    why: Why
    pings: tuple[int, ...] = ()
    by: int | None = None


class Notice(_Post, frozen=True):
    """A line about the table itself: `by` did something, `about` someone or to a seat."""

    why: Why
    pings: tuple[int, ...] = ()
    by: int | None = None
    about: int | None = None
    seat: Seat | None = None
    news: Why | None = None  # What a ping that comes late, or by another way, is about.
    seats: tuple[Seat, ...] = ()  # Instead of `seat`, for what was done to several at once.


class Direct(_Post, frozen=True):
    """A ping by direct message."""

    why: Why
    user: int


# The rest are a tournament's.


class SignUp(_Post, frozen=True):
    """Post the sign-up, or bring it up to date."""


class Standings(_Post, frozen=True):
    """Post the standings, or bring them up to date."""


class Podium(_Post, frozen=True):
    pass


class News(StrEnum):
    SOON = "soon"
    PROMOTED = "promoted"
    ADDED = "added"
    REMOVED = "removed"
    NO_ROOM = "no_room"
    DROPPED = "dropped"
    PLACED = "placed"
    CANCELLED = "cancelled"
    TOO_FEW = "too_few"
    NO_THREADS = "no_threads"
    GONE = "gone"


class Word(_Post, frozen=True):
    """News for some of its people: a mention of them all, or a direct message to one."""

    news: News
    users: tuple[int, ...]
    is_direct: bool = False


Post = (
    Lobby
    | MakeThread
    | Archive
    | Admit
    | Scene
    | Board
    | Notice
    | Direct
    | SignUp
    | Standings
    | Podium
    | Word
)
