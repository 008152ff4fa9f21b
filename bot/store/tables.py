"""Tables: their snapshots, and everything that is written together with one."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from bot.store.base import Queries, Shards
from bot.store.batches import Batches
from bot.store.driver import Driver, Statement, once
from bot.store.results import ADD_RESULT, ResultRow
from bot.store.tallies import ADD_UNTALLIED
from bot.store.writer import Writer


class Snapshot(Struct, frozen=True):
    """`settings` holds the stored settings of the table's members, by user id."""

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


class Change(Struct, frozen=True, kw_only=True):
    """One transaction on one table. `version` is the one that was read, or 0 for a new table."""

    table_id: int
    guild_id: int
    channel_id: int | None
    is_open: bool
    is_blocked: bool
    version: int
    format: int
    snapshot: bytes
    at: float
    due: float
    members: dict[int, bool] | None = None  # Whether each is playing; None if nothing changed.
    log: Sequence[LogRow] = ()
    outbox: Sequence[tuple[int, bytes]] = ()
    results: Sequence[ResultRow] = ()


_LOAD = """
    SELECT id, 0, version, format, snapshot, is_open FROM tables WHERE id IN ({ids})
    UNION ALL
    SELECT table_id, user_id, 0, 0, settings, 0 FROM members JOIN people USING (user_id)
    WHERE table_id IN ({ids})"""
_INSERT = """
    INSERT INTO tables (channel_id, is_open, is_blocked, format, snapshot, guild_id, id, version)
    VALUES (?, ?, ?, ?, ?, ?, ?, ? + 1)"""
_UPDATE = """
    UPDATE tables
    SET channel_id = ?, is_open = ?, is_blocked = ?, format = ?, snapshot = ?, version = version + 1
    WHERE guild_id = ? AND id = ? AND version = ?"""
SET_TIMER = """
    INSERT INTO timers (table_id, guild_id, due) VALUES (?, ?, ?)
    ON CONFLICT (table_id) DO UPDATE SET due = excluded.due"""
_ADD_LOG = (
    "INSERT INTO log (table_id, number, seat, made_at, move, events, views) VALUES (?, ?, ?, ?, ?, ?, ?)"
)
ADD_POST = "INSERT INTO outbox (table_id, guild_id, made_at, number, post) VALUES (?, ?, ?, ?, ?)"
_WAKE_TOURNAMENT = """
    UPDATE timers SET due = ?
    WHERE table_id = (SELECT -tournament_id FROM tournament_tables WHERE table_id = ?)"""
_ADD_MEMBER = "INSERT INTO members (table_id, guild_id, user_id, is_playing) VALUES (?, ?, ?, ?)"

# Whatever is kept for a table and goes when the table does. Results outlive it.
BELONGINGS = ("members", "log", "outbox", "posts", "timers")


def statements_for(change: Change) -> tuple[Statement, ...]:
    table, guild = change.table_id, change.guild_id
    columns = (change.channel_id, int(change.is_open), int(change.is_blocked), change.format, change.snapshot)
    members = change.members or {}
    return (
        once(_UPDATE if change.version else _INSERT, *columns, guild, table, change.version, guarded=True),
        once(SET_TIMER, table, guild, change.due),
        Statement(_ADD_LOG, [(table, *row) for row in change.log]),
        Statement(ADD_POST, [(table, guild, change.at, *row) for row in change.outbox]),
        Statement("DELETE FROM members WHERE table_id = ?", [] if change.members is None else [(table,)]),
        Statement(_ADD_MEMBER, [(table, guild, user, int(playing)) for user, playing in members.items()]),
        Statement(ADD_RESULT, change.results),
        Statement(ADD_UNTALLIED, [(table, guild, row.game) for row in change.results[:1]]),
        Statement(_WAKE_TOURNAMENT, [] if change.is_open else [(change.at, table)]),
    )


class Tables(Queries):
    def __init__(self, driver: Driver, writer: Writer) -> None:
        super().__init__(driver, writer)
        self._loads = Batches(self._load_all, driver.blames_one_row)

    async def load(self, table_id: int) -> Snapshot | None:
        return await self._loads.get(table_id)

    async def _load_all(self, ids: Sequence[int]) -> dict[int, Snapshot]:
        rows = await self._fetch(_LOAD.format(ids=", ".join("?" * len(ids))), *ids, *ids)
        settings: dict[int, dict[int, bytes]] = {table_id: {} for table_id in ids}
        snapshots = {}
        for table_id, user, version, format, data, is_open in rows:
            if user:
                settings[table_id][user] = data
            else:
                snapshots[table_id] = Snapshot(version, format, data, settings[table_id], bool(is_open))
        return snapshots

    async def save(self, change: Change) -> None:
        """Raises `Conflict` if the table's version has moved on, or its channel has another open table."""
        await self._write(*statements_for(change))

    async def set_aside(self, table_id: int) -> None:
        """Free the channel and the players of a table that cannot be read, and keep it for mending."""
        await self._write(
            once("UPDATE tables SET is_open = 0, is_blocked = 0 WHERE id = ?", table_id),
            once("UPDATE members SET is_playing = 0 WHERE table_id = ?", table_id),
            once("DELETE FROM timers WHERE table_id = ?", table_id),
            once("DELETE FROM outbox WHERE table_id = ?", table_id),
        )

    async def delete(self, table_id: int) -> None:
        belongings = [once(f"DELETE FROM {name} WHERE table_id = ?", table_id) for name in BELONGINGS]
        await self._write(*belongings, once("DELETE FROM tables WHERE id = ?", table_id))

    async def open_in_channel(self, channel_id: int) -> int | None:
        found = await self._ids("SELECT id FROM tables WHERE channel_id = ? AND is_open = 1", channel_id)
        return found[0] if found else None

    async def open_at(self, guild_id: int, channel_id: int) -> list[int]:
        """Those played in the channel, and those played in a thread whose lobby was posted in it."""
        sql = """
            SELECT id FROM tables WHERE guild_id = ? AND is_open = 1 AND (channel_id = ? OR EXISTS (
                SELECT 1 FROM posts WHERE table_id = tables.id AND kind = 'lobby' AND posts.channel_id = ?
            )) ORDER BY id"""
        return await self._ids(sql, guild_id, channel_id, channel_id)

    async def open_in_guild(self, guild_id: int) -> list[int]:
        return await self._ids(
            "SELECT id FROM tables WHERE guild_id = ? AND is_open = 1 ORDER BY id", guild_id
        )

    async def played_by(self, guild_id: int, user_id: int) -> list[int]:
        sql = "SELECT table_id FROM members WHERE user_id = ? AND guild_id = ? AND is_playing = 1 ORDER BY 1"
        return await self._ids(sql, user_id, guild_id)

    async def channels_in(self, guild_id: int) -> dict[int, int | None]:
        """Where each open table is played."""
        sql = "SELECT id, channel_id FROM tables WHERE guild_id = ? AND is_open = 1"
        return {row[0]: row[1] for row in await self._fetch(sql, guild_id)}

    async def guilds_with_open(self, shards: Shards) -> list[int]:
        sql = f"SELECT DISTINCT guild_id FROM tables WHERE is_open = 1 AND {shards.condition}"
        return await self._ids(sql)

    async def blocked_in(self, guild_id: int) -> list[int]:
        return await self._ids("SELECT id FROM tables WHERE guild_id = ? AND is_blocked = 1", guild_id)

    async def guilds_with_blocked(self, shards: Shards) -> list[int]:
        return await self._ids(
            f"SELECT DISTINCT guild_id FROM tables WHERE is_blocked = 1 AND {shards.condition}"
        )

    async def events(self, table_id: int, until: int) -> list[bytes]:
        """The events column of the log, from the deal up to and including row `until`."""
        sql = "SELECT events FROM log WHERE table_id = ? AND number <= ? ORDER BY number"
        return [row[0] for row in await self._fetch(sql, table_id, until)]

    async def log(self, table_id: int) -> list[LogRow]:
        sql = "SELECT number, seat, made_at, move, events, views FROM log WHERE table_id = ? ORDER BY number"
        return [LogRow(*row) for row in await self._fetch(sql, table_id)]
