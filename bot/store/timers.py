"""When each record next needs attention, and when the bot was not there to give it."""

from bot.store.base import Queries, Shards
from bot.store.driver import Statement, once
from bot.store.keys import OWNED_BY, TABLE, Key

_BEAT = """
    INSERT INTO heartbeats (shard_count, shard_id, beat_at) VALUES (?, ?, ?)
    ON CONFLICT (shard_count, shard_id) DO UPDATE SET beat_at = excluded.beat_at"""
_ADD_OUTAGE = "INSERT INTO outages (shard_count, shard_id, began, ended) VALUES (?, ?, ?, ?)"
_UNSENT_SINCE = f"SELECT min(made_at) FROM outbox WHERE {OWNED_BY}"


class Timers(Queries):
    async def earliest(self, shards: Shards, most: int) -> list[tuple[Key, float]]:
        """Each with the time that it is due."""
        sql = f"SELECT owner_kind, owner_id, due FROM timers WHERE {shards.condition} ORDER BY due LIMIT ?"
        return [(Key(row[0], row[1]), row[2]) for row in await self._fetch(sql, most)]

    async def set_due(self, key: Key, due: float) -> None:
        await self._write(once(f"UPDATE timers SET due = ? WHERE {OWNED_BY}", due, *key))

    async def unsent_since(self, key: Key) -> float | None:
        """When the oldest of a record's posts that are still in the outbox was made."""
        made_at: float | None = (await self._fetch(_UNSENT_SINCE, *key))[0][0]
        return made_at

    async def last_beat(self, shard_count: int, shard_id: int) -> float | None:
        """After the shard count has changed, any shard of the old count stands in for this one."""
        sql = "SELECT max(beat_at) FROM heartbeats WHERE shard_count <> ? OR shard_id = ?"
        beat: float | None = (await self._fetch(sql, shard_count, shard_id))[0][0]
        return beat

    async def last_beat_of_any(self) -> float | None:
        beat: float | None = (await self._fetch("SELECT max(beat_at) FROM heartbeats"))[0][0]
        return beat

    async def beat(self, shards: Shards, now: float, out_since: dict[int, float]) -> None:
        """Record that these shards are up, and the outages, by shard id, that end now."""
        await self._write(
            Statement(_BEAT, [(shards.count, id, now) for id in shards.ids]),
            Statement(_ADD_OUTAGE, [(shards.count, id, began, now) for id, began in out_since.items()]),
        )

    async def outages(self, guild_id: int, since: float) -> list[tuple[float, float]]:
        sql = "SELECT began, ended, shard_count, shard_id FROM outages WHERE ended > ? ORDER BY began"
        rows = await self._fetch(sql, since)
        return [(began, ended) for began, ended, count, id in rows if Shards(count, [id]).holds(guild_id)]

    async def rewind(self, shards: Shards, now: float) -> None:
        """The clock was put back: no outage lies in the future, and every open record needs a fresh look."""
        outages = [(now, now, shards.count, id) for id in shards.ids]
        is_open = f"""{shards.condition} AND (owner_kind, owner_id) IN (
            SELECT '{TABLE}', id FROM tables WHERE is_open = 1
            UNION ALL SELECT kind, id FROM records WHERE is_open = 1)"""
        await self._write(
            Statement(
                "UPDATE outages SET ended = ? WHERE ended > ? AND shard_count = ? AND shard_id = ?", outages
            ),
            once("DELETE FROM outages WHERE ended <= began"),
            once(f"UPDATE timers SET due = ? WHERE {is_open}", now),
        )

    async def forget_outages(self, before: float) -> None:
        await self._write(once("DELETE FROM outages WHERE ended < ?", before))
