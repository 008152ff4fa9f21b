"""Finding, and deleting, all that is kept about one person or one server."""

import re
from collections.abc import Sequence

from bot.store.base import Queries, Shards
from bot.store.driver import Statement, once
from bot.store.keys import OWNED_BY, TABLE, Key
from bot.store.records import deletions
from bot.store.results import ResultRow
from bot.store.tallies import VOID_TALLIES_OF_PERSON

# Every other row of a server's belongs to one of its records.
_BY_SERVER = (
    *("tables", "records", "server_rules", "role_pings", "met_servers"),
    *("results", "rivalries", "tallies", "untallied", "seasons", "champions", "hidden_people"),
)
_BY_PERSON = (
    *("people", "members", "record_members", "server_rules"),
    *("results", "rivalries", "champions", "hidden_people"),
)
_DEPART = "INSERT INTO departures (guild_id, removed_at) VALUES (?, ?) ON CONFLICT (guild_id) DO NOTHING"
_FORGET_AS_RIVAL = """
    DELETE FROM rivalries WHERE rival_id = ?
    AND user_id IN (SELECT rival_id FROM rivalries WHERE user_id = ?)"""
_POSTS_AFTER = """
    SELECT owner_kind, owner_id, number, post FROM outbox WHERE (owner_kind, owner_id, number) > (?, ?, ?)
    ORDER BY owner_kind, owner_id, number LIMIT ?"""


class Privacy(Queries):
    async def results_of(self, user_id: int) -> list[ResultRow]:
        sql = f"SELECT {', '.join(ResultRow._fields)} FROM results WHERE user_id = ? ORDER BY ended_at"
        return [ResultRow(*row) for row in await self._fetch(sql, user_id)]

    async def rule_changes_by(self, user_id: int) -> list[tuple[int, int, float]]:
        """The server, the version and the time of each."""
        sql = "SELECT guild_id, version, made_at FROM server_rules WHERE user_id = ? ORDER BY made_at"
        return [(row[0], row[1], row[2]) for row in await self._fetch(sql, user_id)]

    async def unsent_posts(self, after: tuple[Key, int] | None, most: int) -> dict[tuple[Key, int], bytes]:
        """In order, each under its record's key and its number."""
        key, number = after or (Key("", 0), 0)
        rows = await self._fetch(_POSTS_AFTER, *key, number, most)
        return {(Key(row[0], row[1]), row[2]): row[3] for row in rows}

    async def revise_post(self, key: Key, number: int, post: bytes | None) -> None:
        """With None, it is never sent."""
        await self._write(
            once(f"DELETE FROM outbox WHERE {OWNED_BY} AND number = ?", *key, number)
            if post is None
            else once(f"UPDATE outbox SET post = ? WHERE {OWNED_BY} AND number = ?", post, *key, number)
        )

    async def forget_person(self, user_id: int) -> None:
        """All but what snapshots and posts say, which only the host can read."""
        await self._write(
            once("DELETE FROM people WHERE user_id = ?", user_id, erases=True),
            once(VOID_TALLIES_OF_PERSON, user_id),
            once(_FORGET_AS_RIVAL, user_id, user_id),
            once("DELETE FROM rivalries WHERE user_id = ?", user_id),
            once("DELETE FROM results WHERE user_id = ?", user_id),
            once("DELETE FROM hidden_people WHERE user_id = ?", user_id),
            once("UPDATE champions SET user_id = NULL WHERE user_id = ?", user_id),
            once("UPDATE server_rules SET user_id = NULL WHERE user_id = ?", user_id),
        )

    async def everyone(self) -> set[int]:
        """Those about whom anything is kept. Any long number in an unsent post is taken for one."""
        sql = " UNION ".join(f"SELECT user_id FROM {name} WHERE user_id IS NOT NULL" for name in _BY_PERSON)
        posts = await self._fetch("SELECT post FROM outbox")
        named = (int(id) for (post,) in posts for id in re.findall(rb"\b[0-9]{15,19}\b", post))
        return {*await self._ids(sql), *named}

    async def servers(self, shards: Shards) -> set[int]:
        """Those about which anything is kept."""
        sql = " UNION ".join(f"SELECT guild_id FROM {name} WHERE {shards.condition}" for name in _BY_SERVER)
        return {row[0] for row in await self._fetch(sql)}

    async def departures(self, shards: Shards) -> dict[int, float]:
        """When the bot was removed from each server that it is no longer in."""
        sql = f"SELECT guild_id, removed_at FROM departures WHERE {shards.condition}"
        return {row[0]: row[1] for row in await self._fetch(sql)}

    async def depart(self, guild_id: int, at: float) -> None:
        """An earlier date stands."""
        await self._write(once(_DEPART, guild_id, at))

    async def come_back(self, guild_ids: Sequence[int]) -> None:
        await self._write(Statement("DELETE FROM departures WHERE guild_id = ?", [(id,) for id in guild_ids]))

    async def forget_server(self, guild_id: int) -> None:
        others = await self._fetch("SELECT DISTINCT kind FROM records WHERE guild_id = ?", guild_id)
        kinds = [TABLE, *(row[0] for row in others)]
        await self._write(
            *[statement for kind in kinds for statement in deletions(kind, "guild_id", guild_id)],
            *[
                once(f"DELETE FROM {name} WHERE guild_id = ?", guild_id, erases=True)
                for name in (*_BY_SERVER, "departures")
            ],
        )
