"""Servers that the bot has been removed from. Their data is kept for a while, in case it was a mistake."""

import logging
from collections.abc import Callable

from bot.host.durations import DAY
from bot.host.engine.engine import Engine
from bot.host.privacy.remembering import note_erasure
from bot.store.base import Shards

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = 30 * DAY
APPLICATION = "application"  # The key under which the database remembers whose it is.


class Departures:
    """Notes removals and returns, and deletes a server's data once it has been gone for long enough."""

    def __init__(self, engine: Engine) -> None:
        self._privacy, self._world = engine.store.privacy, engine.world
        self._engine, self._store = engine, engine.store
        engine.timekeeper.every_hour(self.sweep)
        self._called: set[int] = set()

    async def removed_from(self, guild_id: int) -> None:
        await self._store.servers.meet(guild_id)  # So that a return gets no welcome.
        await self._privacy.depart(guild_id, self._world.now())

    async def added_to(self, guild_id: int) -> None:
        await self._privacy.come_back([guild_id])

    async def call_roll(self, shards: Shards, is_member: Callable[[int], bool]) -> list[int]:
        """Catch up on removals and returns that the bot missed. Returns the servers that it is not in."""
        known, departed = await self._privacy.servers(shards), await self._privacy.departures(shards)
        if back := [guild_id for guild_id in departed if is_member(guild_id)]:
            await self._privacy.come_back(back)
        absent = []
        for guild_id in known:
            if not is_member(guild_id):
                absent.append(guild_id)
                if guild_id not in departed:
                    await self.removed_from(guild_id)
        self._called |= set(shards.ids)
        return absent

    async def is_first_application(self, application_id: int | None) -> bool:
        """Whether this bot was the database's first. With the wrong token, every server seems gone."""
        if (first := await self._store.recall(APPLICATION)) is None:
            await self._store.remember(APPLICATION, first := str(application_id))
        return first == str(application_id)

    async def sweep(self, online: Shards) -> None:
        """Only after a roll call: a server may have added the bot back while it was down."""
        shards = Shards(online.count, self._called & set(online.ids))
        for guild_id, removed_at in (await self._privacy.departures(shards)).items():
            if self._world.now() >= removed_at + KEPT_AFTER_REMOVAL:
                await self._privacy.forget_server(guild_id)
                await note_erasure(self._engine, guild_id)
                log.info("Deleted the data of a server that removed the bot")
