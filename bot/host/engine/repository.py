"""Loading a table and saving a change to it: one change at a time, in one transaction."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.engine.codec import UNREADABLE, encode, raw
from bot.host.engine.pings import Pestering
from bot.host.house_rules.pace import MINUTE
from bot.host.tables.actions import deadlines
from bot.host.tables.actions.scenes import post_computer_turns
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.secrets import Secrets
from bot.host.tables.model.table import FORMAT, NOTHING, Table
from bot.host.world import World
from bot.store.driver import Conflict
from bot.store.store import Store
from bot.store.tables import Change
from bot.wording import Code, say

log = logging.getLogger(__name__)
T = TypeVar("T")

CONFLICT_TRIES = 3
_read_table = msgspec.json.Decoder(Table).decode
_read_secrets = msgspec.json.Decoder(Secrets).decode
_NOT_FOUND = say("I can't find that game. It may have ended long ago.")


class NoSuchTable(Refusal):
    def __init__(self, message: str = _NOT_FOUND) -> None:
        super().__init__(message)


class Loaded(Struct, frozen=True):
    table: Table
    state: Any
    version: int
    settings: Mapping[int, bytes]
    was_set_aside: bool
    secrets: Secrets = field(default_factory=Secrets)


class Receipt(Struct):
    """Whether a press has changed a table, so that an apology for a later failure can say so."""

    is_saved: bool = False


_receipt: ContextVar[Receipt | None] = ContextVar("receipt", default=None)


@contextmanager
def keeping_receipt() -> Iterator[Receipt]:
    token = _receipt.set(receipt := Receipt())
    try:
        yield receipt
    finally:
        _receipt.reset(token)


class TableRepository:
    """Loads tables and saves changes to them: one change at a time a table, each in one transaction."""

    def __init__(self, store: Store, world: World) -> None:
        self.store, self.world = store, world
        self.on_posts: Callable[[int], None] = lambda table_id: None
        self.on_due: Callable[[float], None] = lambda due: None
        self._locks: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        self._seen: dict[int, dict[int, float]] = {}
        self.pestering = Pestering(world)

    def lock(self, key: object) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    def saw(self, table_id: int, user: int) -> None:
        """Note a press that stores nothing. Forgetting one in a restart costs at most a needless ping."""
        now = self.world.now()
        self._seen[table_id] = {**self._seen.pop(table_id, {}), user: now}
        while max(self._seen[oldest := next(iter(self._seen))].values()) < now - MINUTE:
            del self._seen[oldest]

    async def load(self, table_id: int) -> Loaded:
        snapshot = await self.store.tables.load(table_id)
        if snapshot is None:
            raise NoSuchTable
        if snapshot.format > FORMAT:
            raise RuntimeError(f"Table {table_id} was saved by a newer Igor, in format {snapshot.format}")
        try:
            table = _read_table(snapshot.data)
            state = None if table.state == NOTHING else table.codec.state(table.state)
            secrets = Secrets() if table.secrets == NOTHING else _read_secrets(table.secrets)
            if state is None:
                table.codec.rules(table.rules)
        except UNREADABLE as error:
            log.error("Table %d cannot be read (%s), and is set aside", table_id, type(error).__name__)
            with suppress(Exception):  # On a full disk, it is set aside the next time that it is read.
                await self.store.tables.set_aside(table_id)
            raise NoSuchTable(
                say(
                    "I'm sorry: this game's record is damaged, so I have set it aside. Reference: {id}.",
                    id=Code(str(table_id)),
                )
            ) from None
        table.state = table.secrets = NOTHING
        was_set_aside = table.is_open != snapshot.is_open
        return Loaded(table, state, snapshot.version, snapshot.settings, was_set_aside, secrets)

    async def create(
        self, table: Table, settings: Mapping[int, bytes], action: Callable[[Edit], None]
    ) -> None:
        """Raises `Conflict` if the table's channel is taken."""
        edit = Edit(table, None, settings, self.world, {}, self.pestering)
        action(edit)
        await self._save(edit, version=0, named_before={})
        note_saved()

    async def change(
        self,
        table_id: int,
        action: Callable[[Edit], T],
        *,
        minds_outages: bool = False,
        newcomers: Mapping[int, bytes] | None = None,
    ) -> tuple[Table, T]:
        """Whatever judges someone's time `minds_outages`. `newcomers` are the settings of people to add."""
        async with self.lock(table_id):
            tries_left = CONFLICT_TRIES
            while True:
                loaded = await self.load(table_id)
                table, block = loaded.table, loaded.table.block
                named = {} if loaded.was_set_aside else table.named()
                ends_at = table.limit.ends_at if table.limit and table.is_open else None
                if minds_outages or ends_at:  # Any move may share out the time that is left.
                    since = deadlines.earliest_clock(table)
                    deadlines.credit(table, await self.store.timers.outages(table.guild_id, since))
                settings = {**loaded.settings, **(newcomers or {})}
                seen = self._seen.get(table_id, {})
                edit = Edit(table, loaded.state, settings, self.world, seen, self.pestering)
                edit.secrets = loaded.secrets
                if table.limit and ends_at and table.limit.ends_at > ends_at + MINUTE:
                    edit.redraw_lobby()
                outcome = action(edit)
                try:
                    await self._save(edit, loaded.version, named)
                except Conflict:  # Another process wrote first: load and check again.
                    if not (tries_left := tries_left - 1):
                        raise
                else:
                    # A change that only unblocks the table must not be reported as "your move was saved".
                    if table.block is block:
                        note_saved()
                    return table, outcome

    async def _save(self, edit: Edit, version: int, named_before: dict[int, bool]) -> None:
        edit.check_pestering()
        table, change = edit.table, change_for(edit, version, named_before)
        try:
            await self.store.tables.save(change)
        except Conflict:
            raise
        except Exception:
            if not await self._landed(change):
                raise
        edit.count_pestering()
        # The end of a tournament's table sets the tournament's timer.
        self.on_due(edit.now if table.fixture and not table.is_open else change.due)
        if change.outbox:
            self.on_posts(table.id)

    async def _landed(self, change: Change) -> bool:
        """A connection can break after the commit, and before the word of it arrives."""
        try:
            stored = await self.store.tables.load(change.table_id)
        except Exception:
            self.on_due(change.due)  # There is no telling, so those who would act on it are to look.
            self.on_posts(change.table_id)
            return False
        return stored is not None and (stored.version, stored.data) == (change.version + 1, change.snapshot)


def change_for(edit: Edit, version: int, named_before: dict[int, bool]) -> Change:
    """The transaction that saves an edit. Call it once, last."""
    table = edit.table
    post_computer_turns(edit)
    posts = [*edit.posts, *edit.directs]
    outbox = [(number, encode(post)) for number, post in enumerate(posts, table.posts + 1)]
    table.posts += len(posts)
    named, due = table.named(), deadlines.next_due(table, edit.now)
    return Change(
        table_id=table.id,
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        is_open=table.is_open,
        is_blocked=table.block is not None,
        version=version,
        format=FORMAT,
        snapshot=_snapshot(edit),
        at=edit.now,
        due=due,
        members=None if named == named_before else named,
        log=edit.log,
        outbox=outbox,
        results=edit.results,
    )


def _snapshot(edit: Edit) -> bytes:
    if edit.state is None:
        return encode(edit.table)
    secrets = raw(edit.secrets) if edit.table.is_open and edit.secrets != Secrets() else NOTHING
    return encode(replace(edit.table, state=raw(edit.state), secrets=secrets))


def note_saved() -> None:
    if receipt := _receipt.get():
        receipt.is_saved = True
