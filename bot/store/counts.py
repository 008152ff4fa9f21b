"""How much there is, for whoever watches the bot."""

from bot.store.base import Queries, Shards
from bot.store.keys import TABLE


class Counts(Queries):
    async def open_tables(self, shards: Shards) -> int:
        sql = f"SELECT count(*) FROM tables WHERE is_open = 1 AND {shards.condition}"
        return int((await self._fetch(sql))[0][0])

    async def outbox(self, shards: Shards) -> tuple[int, float | None]:
        """How many posts are waiting, and since when. Only those of tables that may post count."""
        sql = f"""
            SELECT count(*), min(made_at) FROM outbox
            WHERE {shards.condition} AND owner_kind = '{TABLE}'
            AND owner_id NOT IN (SELECT id FROM tables WHERE is_blocked = 1)"""
        depth, oldest = (await self._fetch(sql))[0]
        return depth, oldest
