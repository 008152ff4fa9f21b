"""Finding, and deleting, all that is kept about one person or one server."""

from collections.abc import Sequence

from bot.store import tournaments
from bot.store.base import Queries, Shards
from bot.store.driver import Statement, once
from bot.store.results import ResultRow
from bot.store.tables import BELONGINGS
from bot.store.tallies import VOID_TALLIES_OF_PERSON

PostKey = tuple[int, int]  # The table, and the post's number.

# Every other row of a server's belongs to one of its tables or tournaments.
_BY_SERVER = (
    *("tables", "tournaments", "server_rules", "role_pings"),
    *("results", "tallies", "untallied", "seasons", "champions", "hidden_people"),
)
_DEPART = "INSERT INTO departures (guild_id, removed_at) VALUES (?, ?) ON CONFLICT (guild_id) DO NOTHING"
_POSTS_AFTER = """
    SELECT table_id, number, post FROM outbox WHERE (table_id, number) > (?, ?)
    ORDER BY table_id, number LIMIT ?"""


class Privacy(Queries):
    async def tables_naming(self, user_id: int) -> list[int]:
        sql = "SELECT table_id FROM members WHERE user_id = ? ORDER BY table_id"
        return await self._ids(sql, user_id)

    async def results_of(self, user_id: int) -> list[ResultRow]:
        sql = f"SELECT {', '.join(ResultRow._fields)} FROM results WHERE user_id = ? ORDER BY ended_at"
        return [ResultRow(*row) for row in await self._fetch(sql, user_id)]

    async def rule_changes_by(self, user_id: int) -> list[tuple[int, int, float]]:
        """The server, the version and the time of each."""
        sql = "SELECT guild_id, version, made_at FROM server_rules WHERE user_id = ? ORDER BY made_at"
        return [(row[0], row[1], row[2]) for row in await self._fetch(sql, user_id)]

    async def unsent_posts(self, after: PostKey, most: int) -> dict[PostKey, bytes]:
        return {(row[0], row[1]): row[2] for row in await self._fetch(_POSTS_AFTER, *after, most)}

    async def revise_post(self, key: PostKey, post: bytes | None) -> None:
        """With None, it is never sent."""
        await self._write(
            once("DELETE FROM outbox WHERE table_id = ? AND number = ?", *key)
            if post is None
            else once("UPDATE outbox SET post = ? WHERE table_id = ? AND number = ?", post, *key)
        )

    async def forget_person(self, user_id: int) -> None:
        """All but what snapshots and posts say, which only the host can read."""
        await self._write(
            once("DELETE FROM people WHERE user_id = ?", user_id, erases=True),
            once(VOID_TALLIES_OF_PERSON, user_id),
            once("DELETE FROM results WHERE user_id = ?", user_id),
            once("DELETE FROM hidden_people WHERE user_id = ?", user_id),
            once("UPDATE champions SET user_id = NULL WHERE user_id = ?", user_id),
            once("UPDATE server_rules SET user_id = NULL WHERE user_id = ?", user_id),
        )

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
        of_its_tables = "table_id IN (SELECT id FROM tables WHERE guild_id = ?)"
        await self._write(
            *[once(f"DELETE FROM {name} WHERE {of_its_tables}", guild_id) for name in BELONGINGS],
            *tournaments.deletions("guild_id = ?", guild_id),
            *[
                once(f"DELETE FROM {name} WHERE guild_id = ?", guild_id, erases=True)
                for name in (*_BY_SERVER, "departures")
            ],
        )
