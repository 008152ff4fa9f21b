"""Tournaments, which players know as events: their snapshots, and all that is written together with one."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from bot.store.base import Queries
from bot.store.driver import Statement, once
from bot.store.tables import ADD_POST, SET_TIMER, Change, statements_for


def key_of(tournament_id: int) -> int:
    """A tournament's timer and posts are kept among the tables', under the negative of its id."""
    return -tournament_id


def tournament_with(key: int) -> int | None:
    """None if the key is a table's id."""
    return -key if key < 0 else None


class TournamentChange(Struct, frozen=True, kw_only=True):
    """One transaction's change to one tournament. `version` is the one that was read, or 0 for a new one."""

    id: int
    guild_id: int
    is_open: bool
    version: int
    format: int
    snapshot: bytes
    at: float
    due: float
    members: Collection[int] | None = None  # Everyone whom it names; None if nothing changed.
    outbox: Sequence[tuple[int, bytes]] = ()
    opened: Sequence[Change] = ()  # New tables, which it awaits from here on.
    scored: Sequence[int] = ()  # Tables that it awaits no longer.


_INSERT = """
    INSERT INTO tournaments (is_open, format, snapshot, guild_id, id, version)
    VALUES (?, ?, ?, ?, ?, ? + 1)"""
_UPDATE = """
    UPDATE tournaments SET is_open = ?, format = ?, snapshot = ?, version = version + 1
    WHERE guild_id = ? AND id = ? AND version = ?"""
_ENDED = """
    SELECT table_id FROM tournament_tables LEFT JOIN tables ON tables.id = table_id
    WHERE tournament_id = ? AND coalesce(is_open, 0) = 0"""
# A table that ended since the tournament was read has set its timer, and that must not be overwritten.
_KEEP_WAKE = f"UPDATE timers SET due = ? WHERE table_id = ? AND EXISTS ({_ENDED})"
_ADD_MEMBER = "INSERT INTO tournament_members (tournament_id, user_id) VALUES (?, ?)"
_FORGET_MEMBERS = "DELETE FROM tournament_members WHERE tournament_id = ?"
_AWAIT = "INSERT INTO tournament_tables (table_id, tournament_id) VALUES (?, ?)"
_NAMING = "SELECT id FROM tournament_members JOIN tournaments ON id = tournament_id WHERE user_id = ?"


def _statements(change: TournamentChange) -> list[Statement]:
    id, key, guild = change.id, key_of(change.id), change.guild_id
    columns = (int(change.is_open), change.format, change.snapshot, guild, id, change.version)
    return [
        once(_UPDATE if change.version else _INSERT, *columns, guarded=True),
        *[statement for table in change.opened for statement in statements_for(table)],
        Statement(_AWAIT, [(table.table_id, id) for table in change.opened]),
        Statement("DELETE FROM tournament_tables WHERE table_id = ?", [(each,) for each in change.scored]),
        once(SET_TIMER, key, guild, change.due),
        once(_KEEP_WAKE, change.at, key, id),
        Statement(ADD_POST, [(key, guild, change.at, *row) for row in change.outbox]),
        Statement(_FORGET_MEMBERS, [] if change.members is None else [(id,)]),
        Statement(_ADD_MEMBER, [(id, user) for user in change.members or ()]),
    ]


def deletions(condition: str, value: int) -> list[Statement]:
    """What deletes the tournaments that meet a condition. Their tables are left to themselves."""
    chosen = f"FROM tournaments WHERE {condition}"
    return [
        *[
            once(f"DELETE FROM {name} WHERE table_id IN (SELECT -id {chosen})", value)
            for name in ("outbox", "posts", "timers")
        ],
        *[
            once(f"DELETE FROM {name} WHERE tournament_id IN (SELECT id {chosen})", value)
            for name in ("tournament_members", "tournament_tables")
        ],
        once(f"DELETE {chosen}", value),
    ]


class TournamentQueries(Queries):
    async def load(self, tournament_id: int) -> tuple[int, int, bytes] | None:
        """The version, the format and the snapshot."""
        sql = "SELECT version, format, snapshot FROM tournaments WHERE id = ?"
        return next(((row[0], row[1], row[2]) for row in await self._fetch(sql, tournament_id)), None)

    async def save(self, *changes: TournamentChange) -> None:
        """All or none. Raises `Conflict` if a version has moved on, or a new id is taken."""
        await self._write(*[statement for change in changes for statement in _statements(change)])

    async def ended_tables(self, tournament_id: int) -> list[int]:
        """Those that it awaits and that have finished, closed, been set aside or been deleted."""
        return await self._ids(_ENDED, tournament_id)

    async def awaited_tables(self, guild_id: int) -> set[int]:
        sql = """
            SELECT table_id FROM tournament_tables JOIN tournaments ON id = tournament_id
            WHERE guild_id = ?"""
        return set(await self._ids(sql, guild_id))

    async def open_in_guild(self, guild_id: int) -> list[int]:
        return await self._ids("SELECT id FROM tournaments WHERE guild_id = ? AND is_open = 1", guild_id)

    async def with_unsent_posts(self, guild_id: int) -> list[int]:
        sql = "SELECT DISTINCT -table_id FROM outbox WHERE table_id < 0 AND guild_id = ?"
        return await self._ids(sql, guild_id)

    async def naming(self, user_id: int) -> list[int]:
        return await self._ids(f"{_NAMING} ORDER BY id", user_id)

    async def open_naming(self, guild_id: int, user_id: int) -> list[int]:
        return await self._ids(f"{_NAMING} AND guild_id = ? AND is_open = 1", user_id, guild_id)

    async def set_aside(self, tournament_id: int) -> None:
        """Stop all work on one that cannot be read, and keep it for mending."""
        await self._write(
            once("UPDATE tournaments SET is_open = 0 WHERE id = ?", tournament_id),
            once("DELETE FROM timers WHERE table_id = ?", key_of(tournament_id)),
            once("DELETE FROM outbox WHERE table_id = ?", key_of(tournament_id)),
        )

    async def delete(self, tournament_id: int) -> None:
        await self._write(*deletions("id = ?", tournament_id))
