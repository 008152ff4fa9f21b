"""Posts waiting to be sent, and the messages that they became."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from bot.store.base import Queries, Shards
from bot.store.driver import Statement, once
from bot.store.keys import OWNED_BY, Key


class Redaction(IntEnum):
    """How much of a message has since been taken away."""

    NONE = 0
    NO_PICTURE = 1
    BLANK = 2


class Sent(NamedTuple):
    number: int
    kind: str
    channel_id: int
    message_id: int
    redaction: int = Redaction.NONE


_SENT = f"SELECT number, kind, channel_id, message_id, redaction FROM posts WHERE {OWNED_BY}"
_KEEP = """
    INSERT INTO posts (owner_kind, owner_id, number, kind, channel_id, message_id, redaction)
    VALUES (?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (owner_kind, owner_id, number)
    DO UPDATE SET message_id = excluded.message_id, redaction = excluded.redaction"""


class OutboxQueries(Queries):
    async def waiting(self, key: Key, most: int) -> list[tuple[int, bytes, float]]:
        """A record's oldest posts, each between its number and the time that it was made."""
        sql = f"SELECT number, post, made_at FROM outbox WHERE {OWNED_BY} ORDER BY number LIMIT ?"
        return [(row[0], row[1], row[2]) for row in await self._fetch(sql, *key, most)]

    async def owners_waiting(self, shards: Shards) -> list[Key]:
        """Whichever has waited longest first."""
        return await self._owners(shards.condition)

    async def waiting_in_guild(self, kind: str, guild_id: int) -> list[Key]:
        return await self._owners("owner_kind = ? AND guild_id = ?", kind, guild_id)

    async def _owners(self, condition: str, *values: object) -> list[Key]:
        sql = f"""
            SELECT owner_kind, owner_id FROM outbox WHERE {condition}
            GROUP BY owner_kind, owner_id ORDER BY min(made_at)"""
        return [Key(*row) for row in await self._fetch(sql, *values)]

    async def done(self, key: Key, number: int, sent: Sent | None = None) -> None:
        await self._write(
            once(f"DELETE FROM outbox WHERE {OWNED_BY} AND number = ?", *key, number),
            Statement(_KEEP, [(*key, *sent)] if sent else []),
        )

    async def keep(self, key: Key, sent: Sent) -> None:
        await self._write(once(_KEEP, *key, *sent))

    async def forget(self, key: Key, sent: Sent) -> None:
        await self._write(once(f"DELETE FROM posts WHERE {OWNED_BY} AND number = ?", *key, sent.number))

    async def sent_as(self, key: Key, kinds: Sequence[str]) -> list[Sent]:
        sql = f"{_SENT} AND kind IN ({', '.join('?' * len(kinds))}) ORDER BY number"
        return [Sent(*row) for row in await self._fetch(sql, *key, *map(str, kinds))]

    async def sent(self, key: Key) -> list[Sent]:
        return [Sent(*row) for row in await self._fetch(f"{_SENT} ORDER BY number", *key)]
