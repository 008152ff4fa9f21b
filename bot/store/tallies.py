"""What has been worked out from a server's results in one game, and which results are not in it yet."""

from collections.abc import Collection
from typing import NamedTuple

from bot.store.base import Queries
from bot.store.driver import Statement, once

ADD_UNTALLIED = "INSERT INTO untallied (table_id, guild_id, game) VALUES (?, ?, ?)"
# The new version also stops whoever is tallying the person's results just now, in any process.
VOID_TALLIES_OF_PERSON = """
    INSERT INTO tallies (guild_id, game, version) SELECT DISTINCT guild_id, game, 1 FROM results
    WHERE user_id = ?
    ON CONFLICT (guild_id, game) DO UPDATE SET version = tallies.version + 1, sheet = NULL"""

_OUTCOME = "ended_at, table_id, user_id, place, is_rated"
_ALL = f"SELECT {_OUTCOME} FROM results WHERE guild_id = ? AND game = ? ORDER BY ended_at, table_id, seat"
_UNTALLIED = f"""
    SELECT {_OUTCOME} FROM untallied JOIN results USING (table_id)
    WHERE untallied.guild_id = ? AND untallied.game = ? ORDER BY ended_at, table_id, seat"""
_INSERT = "INSERT INTO tallies (sheet, guild_id, game, version) VALUES (?, ?, ?, ? + 1)"
_UPDATE = """
    UPDATE tallies SET sheet = ?, version = version + 1 WHERE guild_id = ? AND game = ? AND version = ?"""


class Outcome(NamedTuple):
    ended_at: float
    table_id: int
    user_id: int
    place: int
    is_rated: int


class Tallies(Queries):
    async def load(self, guild_id: int, game: str) -> tuple[int, bytes | None]:
        """The version, which is 0 if there is none, and the sheet."""
        sql = "SELECT version, sheet FROM tallies WHERE guild_id = ? AND game = ?"
        rows = await self._fetch(sql, guild_id, game)
        return (rows[0][0], rows[0][1]) if rows else (0, None)

    async def version(self, guild_id: int, game: str) -> int:
        rows = await self._fetch(
            "SELECT version FROM tallies WHERE guild_id = ? AND game = ?", guild_id, game
        )
        return int(rows[0][0]) if rows else 0

    async def untallied_tables(self, guild_id: int, game: str) -> list[int]:
        sql = "SELECT table_id FROM untallied WHERE guild_id = ? AND game = ?"
        return await self._ids(sql, guild_id, game)

    async def untallied_outcomes(self, guild_id: int, game: str) -> list[Outcome]:
        return [Outcome(*row) for row in await self._fetch(_UNTALLIED, guild_id, game)]

    async def all_outcomes(self, guild_id: int, game: str) -> list[Outcome]:
        return [Outcome(*row) for row in await self._fetch(_ALL, guild_id, game)]

    async def save(self, guild_id: int, game: str, version: int, sheet: bytes, done: Collection[int]) -> None:
        """Raises `Conflict` if the version that was read has moved on."""
        await self._write(
            once(_UPDATE if version else _INSERT, sheet, guild_id, game, version, guarded=True),
            Statement("DELETE FROM untallied WHERE table_id = ?", [(table_id,) for table_id in done]),
        )
