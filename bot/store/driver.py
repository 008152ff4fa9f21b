"""The little that the store needs of a database. SQL is written once, with `?` placeholders."""

from collections.abc import Sequence
from typing import Any, Protocol

from msgspec import Struct

Row = Sequence[Any]


class Conflict(Exception):
    """Someone else wrote first: a version has moved on, or a unique key is taken. Nothing was written."""


class Unusable(Exception):
    """The database cannot be used. The message says why, for whoever hosts the bot."""


class OutOfReach(Unusable):
    """The database is locked, or its server does not answer. That may pass, with nobody doing anything."""


class Statement(Struct, frozen=True):
    """`sql`, run once for each of `rows`. A guarded statement conflicts unless each run changes a row."""

    sql: str
    rows: Sequence[Row] = ((),)
    guarded: bool = False
    erases: bool = False  # What was deleted up to here is to leave the database's own files too.


def once(sql: str, *values: object, guarded: bool = False, erases: bool = False) -> Statement:
    return Statement(sql, [values], guarded, erases)


class Driver(Protocol):
    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        """Read what has been committed."""

    async def transact(self, statements: Sequence[Statement]) -> None:
        """Write all of these, durably, or none."""

    def blames_one_row(self, error: Exception) -> bool:
        """Whether a read or a write failed over some row, and not because none can be done just now."""

    async def table_names(self) -> set[str]: ...

    async def prepare_to_write(self) -> None:
        """Called once the format is known to be ours; until then the database is left untouched."""

    async def close(self) -> None: ...
