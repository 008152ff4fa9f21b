"""What the engine asks of a kind of record."""

from abc import ABC, abstractmethod
from contextlib import AsyncExitStack
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from bot.host.engine.edit import Fact, RecordEdit, Surroundings
from bot.host.engine.record import OutboxRow
from bot.host.engine.stopwatch import Span
from bot.store.records import Snapshot, TableRows

E = TypeVar("E", bound=RecordEdit[Any, Any])


class Finished(NamedTuple):
    due: float  # When its timer is next to ring.
    table: TableRows | None = None


class Kind(ABC, Generic[E]):
    name: str  # Stored in its keys, and so never changed.
    export_key: str  # Its list's name in an export of someone's data.
    not_found: str

    @abstractmethod
    def damaged(self, id: int) -> str:
        """The apology for a record that cannot be read."""

    @abstractmethod
    def read(self, snapshot: Snapshot, surroundings: Surroundings) -> E:
        """From any format so far. Raises one of `UNREADABLE` if it is damaged."""

    @abstractmethod
    def read_post(self, stored: bytes) -> OutboxRow: ...

    @abstractmethod
    def finish(self, edit: E) -> Finished:
        """Called once, after the action. It may still add posts."""

    @abstractmethod
    def is_due_for_deletion(self, edit: E) -> bool: ...

    @abstractmethod
    def export(self, edit: E, user: int) -> Struct:
        """This person's part in it, with nothing about anyone else."""

    @abstractmethod
    def erase(self, edit: E, user: int) -> None:
        """Leave no trace of this person. Doing it again changes nothing."""

    def abandon(self, edit: E) -> None:
        """Its channel or its server is gone."""

    def correct_clocks(self, edit: E, delay: list[Span]) -> None:
        """Called before time is judged, in case the clock was put back or its posts are held up."""

    def credit(self, edit: E, spans: list[Span]) -> None:
        """Charge nobody for these times, in which Igor was down or its posts did not get through."""

    async def prepare(self, edit: E) -> None:
        """Before every action."""

    async def look_up(self, fact: Fact, edit: E, held: AsyncExitStack) -> Any:
        """A fact of the kind's own. A lock that is entered on `held` is kept until the change is saved."""
        raise NotImplementedError(fact)

    def retries_posts(self, edit: E) -> bool:
        """Whether its timer is a time to try unsent posts again. Discord bans for asking too often."""
        return True

    def is_only_about(self, edit: E, user: int) -> bool:
        """Whether erasing this person deletes the whole record."""
        return False
