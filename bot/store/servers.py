"""Each server's house rules."""

from bot.store.shelf import Shelf


class Servers(Shelf):
    async def rules(self, guild_id: int) -> tuple[int, bytes] | None:
        """The version in force, and its rules."""
        sql = "SELECT version, rules FROM server_rules WHERE guild_id = ? ORDER BY version DESC LIMIT 1"
        rows = await self._fetch(sql, guild_id)
        return (rows[0][0], rows[0][1]) if rows else None
