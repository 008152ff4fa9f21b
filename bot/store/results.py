"""How finished games went for each member."""

from math import inf
from typing import NamedTuple

from bot.store.base import Queries
from bot.store.driver import once


class ResultRow(NamedTuple):
    """`place` counts from 0. Someone who left has no total."""

    table_id: int
    user_id: int
    guild_id: int
    game: str
    seat: int
    seats: int
    place: int
    total: int | None
    is_rated: int
    ended_at: float
    final_view: bytes
    name_number: int = 0


Mark = tuple[float, int]  # When a game ended, and its table.

_COLUMNS = ", ".join(ResultRow._fields)
ADD_RESULT = f"INSERT INTO results ({_COLUMNS}) VALUES ({', '.join('?' * len(ResultRow._fields))})"

_ALBUM = f"SELECT {_COLUMNS} FROM results WHERE user_id = ? AND guild_id = ? AND total IS NOT NULL"
_OLDER = f"{_ALBUM} AND (ended_at, table_id) < (?, ?) ORDER BY ended_at DESC, table_id DESC LIMIT ?"
_NEWER = f"{_ALBUM} AND (ended_at, table_id) > (?, ?) ORDER BY ended_at, table_id LIMIT ?"
_BEST = f"""
    SELECT {_COLUMNS} FROM results WHERE user_id = ? AND game = ? AND guild_id = ? AND total IS NOT NULL
    ORDER BY total DESC, ended_at LIMIT 1"""


class Results(Queries):
    async def finished(self, guild_id: int, user_id: int, table_id: int) -> ResultRow | None:
        """Their result at a table, unless they left it or never played."""
        sql = f"SELECT {_COLUMNS} FROM results WHERE table_id = ? AND user_id = ?"
        rows = [ResultRow(*row) for row in await self._fetch(sql, table_id, user_id)]
        return next((row for row in rows if row.guild_id == guild_id and row.total is not None), None)

    async def older(self, guild_id: int, user_id: int, than: Mark | None, most: int) -> list[ResultRow]:
        """Finished games, the newest first."""
        return [
            ResultRow(*row) for row in await self._fetch(_OLDER, user_id, guild_id, *than or (inf, 0), most)
        ]

    async def newer(self, guild_id: int, user_id: int, than: Mark | None, most: int) -> list[ResultRow]:
        """Finished games, the oldest first."""
        rows = await self._fetch(_NEWER, user_id, guild_id, *than or (-inf, 0), most)
        return [ResultRow(*row) for row in rows]

    async def has_table(self, table_id: int) -> bool:
        return bool(await self._fetch("SELECT 1 FROM tables WHERE id = ?", table_id))

    async def rename(self, guild_id: int, user_id: int, table_id: int, name_number: int) -> None:
        sql = "UPDATE results SET name_number = ? WHERE table_id = ? AND user_id = ? AND guild_id = ?"
        await self._write(once(sql, name_number, table_id, user_id, guild_id))

    async def best(self, guild_id: int, user_id: int, game: str) -> ResultRow | None:
        rows = await self._fetch(_BEST, user_id, game, guild_id)
        return ResultRow(*rows[0]) if rows else None

    async def has_finished(self, user_id: int, game: str) -> bool:
        sql = "SELECT 1 FROM results WHERE user_id = ? AND game = ? AND total IS NOT NULL LIMIT 1"
        return bool(await self._fetch(sql, user_id, game))
