"""Telling a server that has just added the bot from one that had it already."""

from bot.host.durations import DAY
from bot.host.engine.engine import Engine

_SINCE = "welcomes since"


class Arrivals:
    def __init__(self, engine: Engine) -> None:
        self._store, self._world = engine.store, engine.world
        self._since = float("inf")

    async def start(self) -> None:
        """Call it before the first heartbeat. Servers that an earlier release was in get no welcome.

        A new database knows of no earlier run, and its host may have invited the bot before starting it.
        """
        if (since := await self._store.recall(_SINCE)) is None:
            last_ran = await self._store.timers.last_beat_of_any()
            await self._store.remember(_SINCE, since := str(last_ran or self._world.now() - DAY))
        self._since = float(since)

    async def is_new(self, guild_id: int, joined_at: float) -> bool:
        return joined_at > self._since and not await self._store.servers.has_met(guild_id)

    async def claim_welcome(self, guild_id: int) -> bool:
        """True once a server, for as long as its data is kept."""
        return await self._store.servers.meet(guild_id)
