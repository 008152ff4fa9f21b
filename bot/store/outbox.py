"""Posts waiting to be sent, and the messages that they became."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from bot.store.base import Queries, Shards
from bot.store.driver import Statement, once


class Worn(IntEnum):
    """How much of a message has since been taken away."""

    WHOLE = 0
    NO_PICTURE = 1
    BLANK = 2


class Sent(NamedTuple):
    number: int
    kind: str
    channel_id: int
    message_id: int
    worn: int = Worn.WHOLE


_SENT = "SELECT number, kind, channel_id, message_id, worn FROM posts WHERE table_id = ?"
_KEEP = """
    INSERT INTO posts (table_id, number, kind, channel_id, message_id, worn) VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT (table_id, number) DO UPDATE SET message_id = excluded.message_id, worn = excluded.worn"""


class OutboxQueries(Queries):
    async def waiting(self, table_id: int, most: int) -> list[tuple[int, bytes, float]]:
        """A table's oldest posts, each between its number and the time that it was made."""
        sql = "SELECT number, post, made_at FROM outbox WHERE table_id = ? ORDER BY number LIMIT ?"
        return [(row[0], row[1], row[2]) for row in await self._fetch(sql, table_id, most)]

    async def tables_waiting(self, shards: Shards) -> list[int]:
        sql = f"SELECT table_id FROM outbox WHERE {shards.condition} GROUP BY table_id ORDER BY min(made_at)"
        return await self._ids(sql)

    async def done(self, table_id: int, number: int, sent: Sent | None = None) -> None:
        await self._write(
            once("DELETE FROM outbox WHERE table_id = ? AND number = ?", table_id, number),
            Statement(_KEEP, [(table_id, *sent)] if sent else []),
        )

    async def keep(self, table_id: int, sent: Sent) -> None:
        await self._write(once(_KEEP, table_id, *sent))

    async def forget(self, table_id: int, sent: Sent) -> None:
        await self._write(once("DELETE FROM posts WHERE table_id = ? AND number = ?", table_id, sent.number))

    async def sent_as(self, table_id: int, kinds: Sequence[str]) -> list[Sent]:
        sql = f"{_SENT} AND kind IN ({', '.join('?' * len(kinds))}) ORDER BY number"
        return [Sent(*row) for row in await self._fetch(sql, table_id, *map(str, kinds))]

    async def sent(self, table_id: int) -> list[Sent]:
        return [Sent(*row) for row in await self._fetch(f"{_SENT} ORDER BY number", table_id)]
