"""Reading every record, to check them."""

from collections.abc import AsyncIterator

from bot.store.base import Queries
from bot.store.driver import Row
from bot.store.keys import OWNED_BY_TABLE

ROWS_AT_ONCE = 500


class Audit(Queries):
    async def every(self, table: str, *columns: str) -> AsyncIterator[Row]:
        """Of a SQLite file only, whose rows are numbered."""
        sql = f"SELECT rowid, {', '.join(columns)} FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT ?"
        last = -(2**63)
        while rows := await self._fetch(sql, last, ROWS_AT_ONCE):
            for row in rows:
                yield row[1:]
            last = rows[-1][0]

    async def other_records(self) -> AsyncIterator[Row]:
        """The kind, format and snapshot of each that is no table."""
        if (format := await self._format()) >= 2:
            table, kind = ("records", "kind") if format >= 3 else ("tournaments", "'tournament'")
            async for row in self.every(table, kind, "format", "snapshot"):
                yield row

    async def strays(self) -> int:
        """How many rows name a table in another server than its own."""
        strays, by_id = 0, "table_id = id"
        owned = OWNED_BY_TABLE if await self._format() >= 3 else by_id
        for table, link in (("members", by_id), ("outbox", owned), ("timers", owned), ("results", by_id)):
            elsewhere = f"{link} AND {table}.guild_id <> tables.guild_id"
            strays += (await self._fetch(f"SELECT COUNT(*) FROM {table} JOIN tables ON {elsewhere}"))[0][0]
        return strays

    async def _format(self) -> int:
        """A backup is checked before it is migrated."""
        return int((await self._fetch("SELECT value FROM meta WHERE key = 'format'"))[0][0])
