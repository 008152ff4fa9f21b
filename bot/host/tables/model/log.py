"""What a log row holds besides a game's own moves."""

from msgspec import Raw, Struct

from bot.games.protocol import Announce


class Deal(Struct, frozen=True):
    """The move of log row 0."""

    seats: int
    rules: Raw
    seed: int
    head_starts: tuple[int, ...] = ()


class Stop(Struct, frozen=True, tag=True):
    """The move of a last log row that no seat made: the game was scored as it stood."""


class TakenBack(Struct, frozen=True, tag=True):
    """The move of a log row that undoes so many rows before it. They stay in the log."""

    rows: int


class LoggedBeat(Struct, frozen=True, array_like=True):
    """The public view after a row's next `events` events."""

    announce: Announce
    events: int
    view: Raw
