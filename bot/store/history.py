"""Looking back: a stretch of a table's log, and the tables that a channel has had."""

from bot.store.base import Queries
from bot.store.keys import OWNED_BY_TABLE
from bot.store.records import LogRow

_ROWS = "SELECT number, seat, made_at, move, events, views FROM log WHERE table_id = ? AND "
# An event's table has a made-up id, which says nothing of its age. Discord's ids rise with time.
_NEWEST = f"""
    ORDER BY coalesce((SELECT min(message_id) FROM posts WHERE {OWNED_BY_TABLE}), id) DESC LIMIT 1"""
_LAST_GAME = f"""
    SELECT id FROM tables WHERE guild_id = ? AND is_open = 0
    AND (channel_id = ? OR EXISTS (
        SELECT 1 FROM posts WHERE {OWNED_BY_TABLE} AND kind = 'lobby' AND posts.channel_id = ?))
    AND EXISTS (SELECT 1 FROM log WHERE table_id = tables.id) {_NEWEST}"""


class History(Queries):
    async def rows(self, table_id: int, first: int, last: int) -> list[LogRow]:
        sql = _ROWS + "number BETWEEN ? AND ? ORDER BY number"
        return [LogRow(*row) for row in await self._fetch(sql, table_id, first, last)]

    async def events(self, table_id: int, first: int, last: int) -> list[tuple[int, bytes]]:
        """The events column of those rows, each after its number."""
        sql = "SELECT number, events FROM log WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number"
        return [(row[0], row[1]) for row in await self._fetch(sql, table_id, first, last)]

    async def last_game_at(self, guild_id: int, channel_id: int) -> int | None:
        """The newest game that is over, of those that were played in the channel or had their lobby there."""
        return next(iter(await self._ids(_LAST_GAME, guild_id, channel_id, channel_id)), None)

    async def newest_in(self, guild_id: int, channel_id: int) -> int | None:
        """The channel's newest table, open or not."""
        sql = f"SELECT id FROM tables WHERE guild_id = ? AND channel_id = ? {_NEWEST}"
        return next(iter(await self._ids(sql, guild_id, channel_id)), None)
