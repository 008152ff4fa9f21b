"""Asking Discord for the ids of the slash commands, which links to them need."""

import asyncio
import logging
from typing import Any

from discord import app_commands

from bot.host.durations import HOUR, MINUTE
from bot.host.safe_logging import in_brief
from bot.host.world import World
from cogs.ui import failures
from cogs.ui.command_links import link_commands_to

log = logging.getLogger(__name__)

PATIENCE = 10


class CommandIds:
    """Every process asks as it connects, since only one syncs, and only when a command has changed."""

    def __init__(self, tree: app_commands.CommandTree[Any], world: World) -> None:
        self._tree, self._world = tree, world
        self._asking: asyncio.Task[None] | None = None

    def learn(self) -> None:
        if self._asking is None or self._asking.done():
            self._asking = asyncio.create_task(self._ask_until_known())

    def close(self) -> None:
        if self._asking:
            self._asking.cancel()
        link_commands_to({})

    async def _ask_until_known(self) -> None:
        """The process that syncs may start later than this one."""
        wait = MINUTE
        while not await self._ask():
            await self._world.sleep(wait)
            wait = min(2 * wait, HOUR)

    async def _ask(self) -> bool:
        """Whether every command has an id now."""
        try:
            async with asyncio.timeout(PATIENCE):
                ids = {each.name: each.id for each in await self._tree.fetch_commands()}
        except failures.UNREACHABLE as error:
            log.warning("Commands are named without links for now (%s)", in_brief(error))
            return False
        link_commands_to(ids)
        return all(each.name in ids for each in self._tree.get_commands())
