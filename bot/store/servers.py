"""Each server's house rules, and what else is kept once a server."""

from typing import NamedTuple

from bot.store.base import Queries
from bot.store.driver import Conflict, once

_HIGHEST = 2**63 - 1


class Version(NamedTuple):
    number: int
    user_id: int | None
    made_at: float
    rules: bytes


class Servers(Queries):
    async def versions(self, guild_id: int, count: int, newest: int = _HIGHEST) -> list[Version]:
        """From `newest` backwards. The highest of all is in force."""
        sql = """
            SELECT version, user_id, made_at, rules FROM server_rules WHERE guild_id = ? AND version <= ?
            ORDER BY version DESC LIMIT ?"""
        return [Version(*row) for row in await self._fetch(sql, guild_id, newest, count)]

    async def add(self, guild_id: int, version: Version) -> None:
        """Raises `Conflict` if that number is taken."""
        sql = "INSERT INTO server_rules (guild_id, version, user_id, made_at, rules) VALUES (?, ?, ?, ?, ?)"
        await self._write(once(sql, guild_id, *version))

    async def has_met(self, guild_id: int) -> bool:
        return bool(await self._fetch("SELECT 1 FROM met_servers WHERE guild_id = ?", guild_id))

    async def meet(self, guild_id: int) -> bool:
        """Whether this is the first time."""
        sql = "INSERT INTO met_servers (guild_id) VALUES (?) ON CONFLICT (guild_id) DO NOTHING"
        try:
            await self._write(once(sql, guild_id, guarded=True))
        except Conflict:
            return False
        return True

    async def claim_role_ping(self, guild_id: int, now: float, pause: float) -> bool:
        """Whether the last one was at least `pause` ago. If so, this one is noted as the last."""
        sql = """
            INSERT INTO role_pings (guild_id, pinged_at) VALUES (?, ?) ON CONFLICT (guild_id)
            DO UPDATE SET pinged_at = excluded.pinged_at WHERE role_pings.pinged_at <= ?"""
        try:
            await self._write(once(sql, guild_id, now, now - pause, guarded=True))
        except Conflict:
            return False
        return True
