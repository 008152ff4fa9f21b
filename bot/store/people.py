"""Each person's own settings."""

from bot.store.base import Queries
from bot.store.driver import once

_SAVE = """
    INSERT INTO people (user_id, settings) VALUES (?, ?)
    ON CONFLICT (user_id) DO UPDATE SET settings = excluded.settings"""


class PeopleQueries(Queries):
    async def settings(self, user_id: int) -> bytes | None:
        rows = await self._fetch("SELECT settings FROM people WHERE user_id = ?", user_id)
        return rows[0][0] if rows else None

    async def save(self, user_id: int, settings: bytes) -> None:
        await self._write(once(_SAVE, user_id, settings))
