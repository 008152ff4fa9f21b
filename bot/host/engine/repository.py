"""Loading a record and saving a change to it: one change at a time, in one transaction."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AsyncExitStack, contextmanager, suppress
from contextvars import ContextVar
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from bot.games.protocol import Refusal
from bot.host.engine.codec import UNREADABLE, encode
from bot.host.engine.edit import Fact, NotLookedUp, RecordEdit, SettingsOf, Surroundings, TrueTime
from bot.host.engine.kind import E, Kind
from bot.host.engine.pestering import Pestering
from bot.host.engine.record import FORMAT
from bot.host.engine.timekeeper import Timekeeper
from bot.host.locks import Locks
from bot.host.people.actor import Actor
from bot.host.world import World
from bot.store.driver import Conflict
from bot.store.keys import Key
from bot.store.records import RecordChange
from bot.store.store import Store

log = logging.getLogger(__name__)
T = TypeVar("T")

CONFLICT_TRIES = 3


class NoSuchRecord(Refusal):
    pass


class Receipt(Struct):
    """Whether a press has changed a record, so that an apology for a later failure can say so."""

    is_saved: bool = False
    is_in_doubt: bool = False  # A write failed, and the database could not be asked whether it landed.


_receipt: ContextVar[Receipt | None] = ContextVar("receipt", default=None)


@contextmanager
def keeping_receipt() -> Iterator[Receipt]:
    token = _receipt.set(receipt := Receipt())
    try:
        yield receipt
    finally:
        _receipt.reset(token)


class Shared(NamedTuple):
    """What the repositories of all kinds have in common."""

    store: Store
    world: World
    lock: Locks
    pestering: Pestering
    timekeeper: Timekeeper
    kinds: Mapping[str, Kind[Any]]
    wake_outbox: Callable[[Key], None]


class Repository(Generic[E]):
    """The records of one kind."""

    def __init__(self, kind: Kind[E], shared: Shared) -> None:
        self.kind, self._shared, self._store = kind, shared, shared.store

    def key(self, id: int) -> Key:
        return Key(self.kind.name, id)

    async def load(self, id: int, actor: Actor | None = None) -> E:
        """The record as it stands, in an edit that nothing saves."""
        return await self._load(id, actor, {})

    async def load_all(self, ids: Iterable[int]) -> list[E]:
        found = []
        for id in ids:
            with suppress(NoSuchRecord):  # One that is set aside does not hide the others.
                found.append(await self.load(id))
        return found

    async def open_in_guild(self, guild_id: int) -> list[int]:
        return await self._store.records.open_in_guild(self.kind.name, guild_id)

    async def naming(self, user: int) -> list[int]:
        return await self._store.records.naming(self.kind.name, user)

    async def delete(self, id: int) -> None:
        await self._store.records.delete(self.key(id))

    async def create(self, new: Callable[[Surroundings], E], action: Callable[[E], T]) -> tuple[E, T]:
        """`new` makes it afresh for each try. Raises `Conflict` if its id or its channel is taken."""
        facts: dict[Fact, Any] = {}
        async with AsyncExitStack() as held:
            while True:
                try:
                    return await self._make(edit := new(self._surroundings(facts)), action)
                except NotLookedUp as missing:
                    facts[missing.fact] = await self._look_up(missing.fact, edit, held)

    async def change(
        self,
        id: int,
        action: Callable[[E], T],
        *,
        by: Actor | None = None,
        with_true_time: bool = False,
        is_silent: bool = False,
    ) -> tuple[E, T]:
        """`with_true_time` saves a try where it is sure to be asked for.

        A change that `is_silent` leaves its posts to the process whose record it is, to keep their order.
        """
        facts: dict[Fact, Any] = {}
        if with_true_time:
            facts[TrueTime()] = await self._shared.timekeeper.read_clock(self.key(id))
        tries_left = CONFLICT_TRIES
        async with AsyncExitStack() as held:
            while True:
                try:
                    async with self._shared.lock(self.key(id)):
                        edit = await self._load(id, by, facts)
                        edit.by = by.id if by else None
                        await self._prepare(edit)
                        return await self._make(edit, action, is_silent)
                except NotLookedUp as missing:
                    facts[missing.fact] = await self._look_up(missing.fact, edit, held)
                except Conflict:  # Another process wrote first: load and check again.
                    if not (tries_left := tries_left - 1):
                        raise

    async def change_if_there(self, id: int, action: Callable[[E], object]) -> None:
        with suppress(NoSuchRecord):
            await self.change(id, action)

    def _surroundings(self, facts: Mapping[Fact, Any]) -> Surroundings:
        return Surroundings(self._shared.world, self._shared.pestering, facts)

    async def _load(self, id: int, actor: Actor | None, facts: Mapping[Fact, Any]) -> E:
        if (snapshot := await self._store.records.load(key := self.key(id))) is None:
            raise NoSuchRecord(self.kind.not_found)
        if snapshot.format > FORMAT:
            raise RuntimeError(f"{key} was saved by a newer Igor, in format {snapshot.format}")
        try:
            edit = self.kind.read(snapshot, self._surroundings(facts))
        except UNREADABLE as error:
            log.error("%s cannot be read (%s), and is set aside", key, type(error).__name__)
            with suppress(Exception):  # On a full disk, it is set aside the next time that it is read.
                await self._store.records.set_aside(key)
            raise NoSuchRecord(self.kind.damaged(id)) from None
        if actor and not edit.record.is_visible_to(actor):
            raise NoSuchRecord(self.kind.not_found)
        edit.version, edit.settings = snapshot.version, {**snapshot.settings}
        if edit.record.is_open == snapshot.is_open:  # Or it was set aside, and its members are written anew.
            edit.named_before = edit.record.named()
        return edit

    async def _prepare(self, edit: E) -> None:
        await self.kind.prepare(edit)
        if reading := edit.surroundings.facts.get(TrueTime()):
            delay = self._shared.timekeeper.check_reading(reading, edit.record.guild_id, edit.now)
            self.kind.correct_clocks(edit, delay)
            edit.bring_held_pings_forward()

    async def _look_up(self, fact: Fact, edit: E, held: AsyncExitStack) -> Any:
        match fact:
            case TrueTime():
                return await self._shared.timekeeper.read_clock(edit.record.key)
            case SettingsOf(users):
                return {user: await self._store.people.settings(user) for user in users}
        return await self.kind.look_up(fact, edit, held)

    async def _make(self, edit: E, action: Callable[[E], T], is_silent: bool = False) -> tuple[E, T]:
        outcome = action(edit)
        edit.check_pestering(channel := edit.notified_channel())
        # Those that it opens come first, or the store would take a table that it awaits for a lost one.
        changes = [*map(self._change_for, edit.opened), self._change_for(edit)]
        receipt = None if edit.is_upkeep else _receipt.get()
        try:
            await self._store.records.save(*changes)
        except Conflict:
            raise
        except Exception:
            if not await self._landed(changes, is_silent, receipt):
                raise
        edit.count_pestering(channel)
        if receipt:
            receipt.is_saved = True
        self._wake_for(changes, is_silent)
        reading = edit.surroundings.facts.get(TrueTime())
        if reading and reading.unsent_since and self.kind.retries_posts(edit):
            self._shared.wake_outbox(edit.record.key)  # Another process may have left them, in an erasure.
        return edit, outcome

    def _change_for(self, edit: RecordEdit[Any, Any]) -> RecordChange:
        record = edit.record
        finished = self._shared.kinds[record.kind].finish(edit)
        outbox = [(number, encode(post)) for number, post in enumerate(edit.posts, record.posts + 1)]
        record.posts += len(outbox)
        return RecordChange(
            key=record.key,
            guild_id=record.guild_id,
            is_open=record.is_open,
            version=edit.version,
            format=FORMAT,
            snapshot=encode(edit.stored()),
            at=edit.now,
            due=finished.due,
            members=None if (named := record.named()) == edit.named_before else named,
            outbox=outbox,
            table=finished.table,
            opened=[each.record.key for each in edit.opened],
            scored=edit.scored,
        )

    async def _landed(self, changes: list[RecordChange], is_silent: bool, receipt: Receipt | None) -> bool:
        """A connection can break after the commit, and before the word of it arrives."""
        try:
            stored = await self._store.records.load((change := changes[-1]).key)
        except Exception:
            self._wake_for(changes, is_silent)  # There is no telling, so those who would act on it look.
            if receipt:
                receipt.is_in_doubt = True
            return False
        return stored is not None and (stored.version, stored.data) == (change.version + 1, change.snapshot)

    def _wake_for(self, changes: list[RecordChange], is_silent: bool) -> None:
        for change in changes:
            # The end of a table sets the timer of whatever awaits it.
            self._shared.timekeeper.wake_if_earlier(change.due if change.is_open else change.at)
            if change.outbox and not is_silent:
                self._shared.wake_outbox(change.key)
