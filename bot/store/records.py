"""Records of every kind: their snapshots, and all that is written together with one."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from msgspec import Struct

from bot.store.base import Queries, Shards
from bot.store.batches import Batches
from bot.store.driver import Driver, Statement, once
from bot.store.keys import OWNED_BY, TABLE, Key
from bot.store.results import ADD_RESULT, ResultRow
from bot.store.rivalries import count_rivalries
from bot.store.tallies import ADD_UNTALLIED
from bot.store.writer import Writer


class Snapshot(Struct, frozen=True):
    """`settings` holds the stored settings of the people whom it names, by user id."""

    version: int
    format: int
    data: bytes
    settings: dict[int, bytes]
    is_open: bool


class LogRow(NamedTuple):
    number: int
    seat: int | None
    made_at: float
    move: bytes
    events: bytes
    views: bytes


class TableRows(Struct, frozen=True):
    """What only a table has."""

    channel_id: int | None
    is_blocked: bool = False
    log: Sequence[LogRow] = ()
    results: Sequence[ResultRow] = ()
    computer_places: Mapping[str, int] = {}  # By strength, along with the results.
    is_head_to_head: bool = True  # Whether the results count in the players' records against each other.


class RecordChange(Struct, frozen=True, kw_only=True):
    """What a transaction does to one record. `version` is the one that was read, or 0 for a new record."""

    key: Key
    guild_id: int
    is_open: bool
    version: int
    format: int
    snapshot: bytes
    at: float
    due: float
    members: Mapping[int, bool] | None = None  # Whom it names, and who is playing; None if nothing changed.
    outbox: Sequence[tuple[int, bytes]] = ()
    table: TableRows | None = None
    opened: Sequence[Key] = ()  # It awaits the tables among these: the end of each sets its timer.
    scored: Sequence[int] = ()  # Tables that it awaits no longer.


class _Home(NamedTuple):
    """Where a kind of record is kept. `is_kind` picks it out in either place."""

    records: str
    members: str
    member_of: str
    is_kind: str


def _home(kind: str) -> _Home:
    if kind == TABLE:
        return _Home("tables", "members", "table_id", "1 = 1")
    assert kind.isidentifier()
    return _Home("records", "record_members", "record_id", f"kind = '{kind}'")


_INSERT_TABLE = """
    INSERT INTO tables (channel_id, is_blocked, is_open, format, snapshot, guild_id, id, version)
    VALUES (?, ?, ?, ?, ?, ?, ?, ? + 1)"""
_UPDATE_TABLE = """
    UPDATE tables
    SET channel_id = ?, is_blocked = ?, is_open = ?, format = ?, snapshot = ?, version = version + 1
    WHERE guild_id = ? AND id = ? AND version = ?"""
_INSERT = """
    INSERT INTO records (is_open, format, snapshot, guild_id, id, version, kind)
    VALUES (?, ?, ?, ?, ?, ? + 1, ?)"""
_UPDATE = """
    UPDATE records SET is_open = ?, format = ?, snapshot = ?, version = version + 1
    WHERE guild_id = ? AND id = ? AND version = ? AND kind = ?"""
_SET_TIMER = """
    INSERT INTO timers (owner_kind, owner_id, guild_id, due) VALUES (?, ?, ?, ?)
    ON CONFLICT (owner_kind, owner_id) DO UPDATE SET due = excluded.due"""
_ADD_POST = (
    "INSERT INTO outbox (owner_kind, owner_id, guild_id, made_at, number, post) VALUES (?, ?, ?, ?, ?, ?)"
)
_ADD_LOG = (
    "INSERT INTO log (table_id, number, seat, made_at, move, events, views) VALUES (?, ?, ?, ?, ?, ?, ?)"
)
_ADD_PLAYER = "INSERT INTO members (table_id, guild_id, user_id, is_playing) VALUES (?, ?, ?, ?)"
_ADD_MEMBER = "INSERT INTO record_members (kind, record_id, user_id) VALUES (?, ?, ?)"
_AWAIT = "INSERT INTO awaited_tables (table_id, owner_kind, owner_id) VALUES (?, ?, ?)"
_ENDED = """
    SELECT table_id FROM awaited_tables LEFT JOIN tables ON tables.id = table_id
    WHERE awaited_tables.owner_kind = ? AND awaited_tables.owner_id = ? AND coalesce(is_open, 0) = 0"""
_WAKE_AWAITING = """
    UPDATE timers SET due = ?
    WHERE (owner_kind, owner_id) = (SELECT owner_kind, owner_id FROM awaited_tables WHERE table_id = ?)"""
# A table that ended since the record was read has set its timer, and that must not be overwritten.
_KEEP_WAKE = f"UPDATE timers SET due = ? WHERE {OWNED_BY} AND EXISTS ({_ENDED})"


def statements_for(change: RecordChange) -> list[Statement]:
    key, guild = change.key, change.guild_id
    columns = (int(change.is_open), change.format, change.snapshot, guild, key.id, change.version)
    members, forgotten = change.members or {}, [] if change.members is None else [(key.id,)]
    shared = [
        once(_SET_TIMER, *key, guild, change.due),
        Statement(_ADD_POST, [(*key, guild, change.at, *row) for row in change.outbox]),
        Statement(_forget_members(key.kind), forgotten),
    ]
    if (table := change.table) is None:
        return [
            once(_UPDATE if change.version else _INSERT, *columns, key.kind, guarded=True),
            *shared,
            Statement(_ADD_MEMBER, [(*key, user) for user in members]),
            Statement(_AWAIT, [(each.id, *key) for each in change.opened if each.kind == TABLE]),
            Statement("DELETE FROM awaited_tables WHERE table_id = ?", [(each,) for each in change.scored]),
            once(_KEEP_WAKE, change.at, *key, *key),
        ]
    sql = _UPDATE_TABLE if change.version else _INSERT_TABLE
    return [
        once(sql, table.channel_id, int(table.is_blocked), *columns, guarded=True),
        *shared,
        Statement(_ADD_PLAYER, [(key.id, guild, user, int(playing)) for user, playing in members.items()]),
        Statement(_ADD_LOG, [(key.id, *row) for row in table.log]),
        Statement(ADD_RESULT, table.results),
        count_rivalries(table.results if table.is_head_to_head else (), table.computer_places),
        Statement(ADD_UNTALLIED, [(key.id, guild, row.game) for row in table.results[:1]]),
        Statement(_WAKE_AWAITING, [] if change.is_open else [(change.at, key.id)]),
    ]


@cache
def _forget_members(kind: str) -> str:
    home = _home(kind)
    return f"DELETE FROM {home.members} WHERE {home.is_kind} AND {home.member_of} = ?"


def deletions(kind: str, column: str, value: int) -> list[Statement]:
    """What deletes records by `id` or `guild_id`. Results, and tables that one opened, outlive it."""
    home = _home(kind)
    chosen = f"FROM {home.records} WHERE {home.is_kind} AND {column} = ?"
    rows = [f"{name} WHERE owner_kind = '{kind}' AND owner_id" for name in ("outbox", "posts", "timers")]
    rows.append(f"{home.members} WHERE {home.is_kind} AND {home.member_of}")
    rows.append(
        "log WHERE table_id" if kind == TABLE else f"awaited_tables WHERE owner_kind = '{kind}' AND owner_id"
    )
    return [
        *[once(f"DELETE FROM {each} IN (SELECT id {chosen})", value) for each in rows],
        once(f"DELETE {chosen}", value),
    ]


class Records(Queries):
    def __init__(self, driver: Driver, writer: Writer) -> None:
        super().__init__(driver, writer)
        self._loads = cache(lambda kind: Batches(partial(self._load_all, kind), driver.blames_one_row))

    async def load(self, key: Key) -> Snapshot | None:
        snapshot: Snapshot | None = await self._loads(key.kind).get(key.id)
        return snapshot

    async def _load_all(self, kind: str, ids: Sequence[int]) -> dict[int, Snapshot]:
        home, marks = _home(kind), ", ".join("?" * len(ids))
        sql = f"""
            SELECT id, 0, version, format, snapshot, is_open FROM {home.records}
            WHERE {home.is_kind} AND id IN ({marks})
            UNION ALL
            SELECT {home.member_of}, user_id, 0, 0, settings, 0
            FROM {home.members} JOIN people USING (user_id)
            WHERE {home.is_kind} AND {home.member_of} IN ({marks})"""
        settings: dict[int, dict[int, bytes]] = {id: {} for id in ids}
        snapshots = {}
        for id, user, version, format, data, is_open in await self._fetch(sql, *ids, *ids):
            if user:
                settings[id][user] = data
            else:
                snapshots[id] = Snapshot(version, format, data, settings[id], bool(is_open))
        return snapshots

    async def save(self, *changes: RecordChange) -> None:
        """All or none. Raises `Conflict` if a version has moved on, or a new id or a channel is taken."""
        await self._write(*[statement for change in changes for statement in statements_for(change)])

    async def set_aside(self, key: Key) -> None:
        """Stop all work on one that cannot be read, free its channel and players, and keep it for mending."""
        home, if_table = _home(key.kind), [(key.id,)] if key.kind == TABLE else []
        await self._write(
            once(f"UPDATE {home.records} SET is_open = 0 WHERE {home.is_kind} AND id = ?", key.id),
            Statement("UPDATE tables SET is_blocked = 0 WHERE id = ?", if_table),
            Statement("UPDATE members SET is_playing = 0 WHERE table_id = ?", if_table),
            once(f"DELETE FROM timers WHERE {OWNED_BY}", *key),
            once(f"DELETE FROM outbox WHERE {OWNED_BY}", *key),
        )

    async def delete(self, key: Key) -> None:
        await self._write(*deletions(key.kind, "id", key.id))

    async def open_in_guild(self, kind: str, guild_id: int) -> list[int]:
        home = _home(kind)
        sql = (
            f"SELECT id FROM {home.records} WHERE {home.is_kind} AND guild_id = ? AND is_open = 1 ORDER BY id"
        )
        return await self._ids(sql, guild_id)

    async def guilds_with_open(self, kind: str, shards: Shards) -> list[int]:
        home = _home(kind)
        condition = f"{home.is_kind} AND is_open = 1 AND {shards.condition}"
        return await self._ids(f"SELECT DISTINCT guild_id FROM {home.records} WHERE {condition}")

    async def naming(self, kind: str, user_id: int) -> list[int]:
        home = _home(kind)
        sql = f"SELECT {home.member_of} FROM {home.members} WHERE {home.is_kind} AND user_id = ? ORDER BY 1"
        return await self._ids(sql, user_id)

    async def ended_tables(self, key: Key) -> list[int]:
        """Those that it awaits and that have finished, closed, been set aside or been deleted."""
        return await self._ids(_ENDED, *key)

    async def awaited_tables(self, guild_id: int) -> set[int]:
        sql = """
            SELECT table_id FROM records JOIN awaited_tables ON owner_kind = kind AND owner_id = id
            WHERE guild_id = ?"""
        return set(await self._ids(sql, guild_id))
