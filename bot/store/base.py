"""What every part of the store is built on."""

from collections.abc import Collection

from msgspec import Struct

from bot.store.driver import Driver
from bot.store.writer import Writer


class Queries:
    """The SQL of one subject."""

    def __init__(self, driver: Driver, writer: Writer) -> None:
        self._fetch, self._write = driver.fetch, writer.write

    async def _ids(self, sql: str, *values: object) -> list[int]:
        return [row[0] for row in await self._fetch(sql, *values)]


class Shards(Struct, frozen=True):
    """Some of Discord's shards. A process looks after the servers of its own shards only."""

    count: int
    ids: Collection[int]

    def holds(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.count in self.ids

    @property
    def condition(self) -> str:
        """`holds` as SQL."""
        if len(self.ids) == self.count:
            return "1 = 1"
        return (
            f"(guild_id >> 22) % {self.count:d} IN ({', '.join(f'{id:d}' for id in sorted(self.ids)) or -1})"
        )
