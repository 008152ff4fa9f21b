"""How finished games went for each member."""

from typing import NamedTuple

from bot.store.base import Queries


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


_COLUMNS = ", ".join(ResultRow._fields)
ADD_RESULT = f"INSERT INTO results ({_COLUMNS}) VALUES ({', '.join('?' * len(ResultRow._fields))})"

_BEST = f"""
    SELECT {_COLUMNS} FROM results WHERE user_id = ? AND game = ? AND guild_id = ? AND total IS NOT NULL
    ORDER BY total DESC, ended_at LIMIT 1"""
_RATED = """
    SELECT table_id, user_id, place FROM results WHERE guild_id = ? AND game = ? AND is_rated = 1
    ORDER BY ended_at, table_id, seat"""


class Results(Queries):
    async def best(self, guild_id: int, user_id: int, game: str) -> ResultRow | None:
        rows = await self._fetch(_BEST, user_id, game, guild_id)
        return ResultRow(*rows[0]) if rows else None

    async def has_finished(self, user_id: int, game: str) -> bool:
        sql = "SELECT 1 FROM results WHERE user_id = ? AND game = ? AND total IS NOT NULL LIMIT 1"
        return bool(await self._fetch(sql, user_id, game))

    async def rated(self, guild_id: int, game: str) -> list[tuple[int, int, int]]:
        """Table, user and place, oldest game first."""
        return [(row[0], row[1], row[2]) for row in await self._fetch(_RATED, guild_id, game)]
