"""Finding tables, and reading their logs."""

from bot.store.base import Queries, Shards
from bot.store.keys import OWNED_BY_TABLE
from bot.store.records import LogRow


class Tables(Queries):
    async def open_in_channel(self, channel_id: int) -> int | None:
        found = await self._ids("SELECT id FROM tables WHERE channel_id = ? AND is_open = 1", channel_id)
        return found[0] if found else None

    async def open_at(self, guild_id: int, channel_id: int) -> list[int]:
        """Those played in the channel, and those played in a thread whose lobby was posted in it."""
        sql = f"""
            SELECT id FROM tables WHERE guild_id = ? AND is_open = 1 AND (channel_id = ? OR EXISTS (
                SELECT 1 FROM posts WHERE {OWNED_BY_TABLE} AND kind = 'lobby' AND posts.channel_id = ?
            )) ORDER BY id"""
        return await self._ids(sql, guild_id, channel_id, channel_id)

    async def lobbies_in(self, guild_id: int) -> list[int]:
        """The open tables that have yet to be dealt."""
        sql = """
            SELECT id FROM tables WHERE guild_id = ? AND is_open = 1
            AND NOT EXISTS (SELECT 1 FROM log WHERE table_id = tables.id) ORDER BY id"""
        return await self._ids(sql, guild_id)

    async def played_by(self, guild_id: int, user_id: int) -> list[int]:
        sql = "SELECT table_id FROM members WHERE user_id = ? AND guild_id = ? AND is_playing = 1 ORDER BY 1"
        return await self._ids(sql, user_id, guild_id)

    async def channels_in(self, guild_id: int) -> dict[int, int | None]:
        """Where each open table is played. A daily deal's are played nowhere, and left out."""
        sql = """
            SELECT id, channel_id FROM tables WHERE guild_id = ? AND is_open = 1 AND NOT EXISTS (
                SELECT 1 FROM awaited_tables WHERE table_id = tables.id AND owner_kind = 'daily'
            ) ORDER BY id"""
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
