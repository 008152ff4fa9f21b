"""A server's seasons, their champions, and who is hidden from its leaderboards."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.base import Queries
from bot.store.driver import Statement, once

# Someone who has deleted their data since the leaderboard was read has no result, and is not named.
_CROWN = """
    INSERT INTO champions (guild_id, season, game, number, rating, wins, user_id)
    VALUES (?, ?, ?, ?, ?, ?, (SELECT user_id FROM results WHERE user_id = ? LIMIT 1))"""
_CHAMPIONS = """
    SELECT champions.guild_id, season, ended_at, game, user_id, rating, wins
    FROM champions JOIN seasons ON seasons.guild_id = champions.guild_id AND seasons.number = season"""


class Champion(NamedTuple):
    guild_id: int
    season: int
    ended_at: float
    game: str
    user_id: int | None
    rating: int
    wins: int | None = None  # Only if the season went by wins.


class Seasons(Queries):
    async def last_ended(self, guild_id: int) -> tuple[int, float]:
        """The number of the latest season to have ended, and when it did. Both are 0 if none has."""
        sql = "SELECT number, ended_at FROM seasons WHERE guild_id = ? ORDER BY number DESC LIMIT 1"
        rows = await self._fetch(sql, guild_id)
        return (rows[0][0], rows[0][1]) if rows else (0, 0)

    async def end(self, guild_id: int, season: int, at: float, champions: Sequence[Champion]) -> None:
        """Raises `Conflict` if it has ended already."""
        crowned = [
            (guild_id, season, each.game, number, each.rating, each.wins, each.user_id)
            for number, each in enumerate(champions)
        ]
        await self._write(
            once("INSERT INTO seasons (guild_id, number, ended_at) VALUES (?, ?, ?)", guild_id, season, at),
            Statement(_CROWN, crowned),
        )

    async def champions(self, guild_id: int, game: str) -> list[Champion]:
        """The latest season's first."""
        sql = f"{_CHAMPIONS} WHERE champions.guild_id = ? AND game = ? ORDER BY season DESC, champions.number"
        return [Champion(*row) for row in await self._fetch(sql, guild_id, game)]

    async def titles_of(self, user_id: int) -> list[Champion]:
        sql = f"{_CHAMPIONS} WHERE user_id = ? ORDER BY ended_at, game"
        return [Champion(*row) for row in await self._fetch(sql, user_id)]

    async def hidden_in(self, guild_id: int) -> list[int]:
        sql = "SELECT user_id FROM hidden_people WHERE guild_id = ? ORDER BY user_id"
        return await self._ids(sql, guild_id)

    async def servers_hiding(self, user_id: int) -> list[int]:
        sql = "SELECT guild_id FROM hidden_people WHERE user_id = ? ORDER BY guild_id"
        return await self._ids(sql, user_id)

    async def set_hidden(self, guild_id: int, user_id: int, is_hidden: bool) -> None:
        hide = "INSERT INTO hidden_people (guild_id, user_id) VALUES (?, ?) ON CONFLICT DO NOTHING"
        show = "DELETE FROM hidden_people WHERE guild_id = ? AND user_id = ?"
        await self._write(once(hide if is_hidden else show, guild_id, user_id))
