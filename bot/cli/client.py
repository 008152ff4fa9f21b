"""The Discord client, with the store, the host and the cogs plugged into it."""

import asyncio
import gc
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands
from discord.http import HTTPClient

from bot.cli.command_ids import CommandIds
from bot.cli.logs import silence_voice_warnings
from bot.cli.rate_limits import LONGEST_WAIT, refuse_only_true_limits
from bot.games.registry import GAMES
from bot.host.host import Host
from bot.host.world import World
from bot.store.base import Shards
from bot.store.store import Store
from cogs.commands.album import Album
from cogs.commands.channels import Channels
from cogs.commands.daily import Daily
from cogs.commands.event_managing import EventManaging
from cogs.commands.event_start import EventStart
from cogs.commands.house_rules.cog import HouseRulesCog
from cogs.commands.lobbies import Lobbies
from cogs.commands.lobby_rules import LobbyRules
from cogs.commands.looking import Looking
from cogs.commands.managing import Managing
from cogs.commands.playing import Playing
from cogs.commands.settings import Settings
from cogs.commands.stats import Stats
from cogs.commands.tables import Tables
from cogs.commands.tournaments import Events
from cogs.commands.welcome import Welcome
from cogs.interactions.services import BaseCog, Interaction, Services
from cogs.ui.renderer import Renderer
from cogs.ui.translating import CommandTranslator

log = logging.getLogger(__name__)

COGS: tuple[type[BaseCog], ...] = (
    Playing,
    Looking,
    LobbyRules,
    Tables,
    Managing,
    Settings,
    Stats,
    Album,
    Daily,
    Events,
    EventStart,
    EventManaging,
    Channels,
    Welcome,
    HouseRulesCog,
)
START_COMMANDS = " or ".join(f"/{key}" for key in GAMES)

silence_voice_warnings()


def never_interrupt_requests(http: HTTPClient) -> None:
    """Whoever stops waiting for a request leaves it to finish.

    discord.py shuts a gate on all requests while one sleeps out a global rate limit, and never opens it again
    if that one is cancelled.
    """
    request = http.request
    http.request = lambda *args, **kwargs: asyncio.shield(request(*args, **kwargs))  # type: ignore[assignment,method-assign]


class Tree(app_commands.CommandTree["Igor"]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        if not self.client.is_plugged_in:
            return False
        is_typing = interaction.type is discord.InteractionType.autocomplete
        return is_typing or await self.client.services.admits(interaction)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """A command answers its own errors, so this is for one that never ran, such as an outdated one."""
        if interaction.type is discord.InteractionType.autocomplete:
            log.warning("Suggestions could not be made (%s)", type(error).__name__)
            return
        async with self.client.services.answer(interaction):
            raise error


class Igor(commands.AutoShardedBot):
    """The bot. `renderer` is the `Renderer` that it draws with."""

    services: Services

    def __init__(
        self,
        open_store: Callable[[], Awaitable[Store]],
        *,
        world: World | None = None,
        renderer: Renderer | None = None,
        shard_count: int | None = None,
        shard_ids: Sequence[int] | None = None,
    ) -> None:
        sharding: dict[str, Any] = {
            "shard_count": shard_count,
            "shard_ids": list(shard_ids) if shard_ids else None,
        }
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            activity=discord.CustomActivity(f"Try {START_COMMANDS}"),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_WAIT,
            **sharding,
        )
        self._open_store, self._world, self._renderer = open_store, world or World(), renderer or Renderer()
        self._translator = CommandTranslator()
        self._command_ids = CommandIds(self.tree, self._world)
        self.is_plugged_in = False

    async def setup_hook(self) -> None:
        refuse_only_true_limits(self.http)
        never_interrupt_requests(self.http)
        self.services = Services(self, Host(await self._open_store(), self._world), self._renderer)
        self.is_plugged_in = True
        await self.services.host.privacy.repeat_erasures(self.application_id)
        lobbies = Lobbies(self.services)
        for cog in (lobbies, *(cog(self.services) for cog in COGS)):
            await self.add_cog(cog)
        for command in lobbies.game_commands():
            self.tree.add_command(command)
        await self.tree.set_translator(self._translator)
        if 0 in (self.shard_ids or [0]):
            await self._sync_commands_if_changed()
        # A full collection holds the loop, and would spend most of its time on modules that never go.
        gc.freeze()

    def command_definitions(self) -> list[dict[str, Any]]:
        return [command.to_dict(self.tree) for command in self.tree.get_commands()]

    async def translated_definitions(self) -> list[dict[str, Any]]:
        """What a sync sends. `command_definitions` leaves the translations out."""
        return [
            await each.get_translated_payload(self.tree, self._translator)
            for each in self.tree.get_commands()
        ]

    async def _sync_commands_if_changed(self) -> None:
        store, key = self.services.host.store, f"commands of {self.application_id}"
        digest = hashlib.sha256(
            json.dumps(await self.translated_definitions(), sort_keys=True).encode()
        ).hexdigest()
        if await store.recall(key) != digest:
            await self.tree.sync()
            await store.remember(key, digest)
            log.info("Registered the slash commands")

    async def on_interaction(self, interaction: Interaction) -> None:
        await self.services.dispatch(interaction)

    async def on_connect(self) -> None:
        self._command_ids.learn()

    async def on_shard_ready(self, shard_id: int) -> None:
        await self.on_shard_resumed(shard_id)
        self.services.outbox_worker.catch_up(Shards(self.shard_count or 1, [shard_id]))

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.services.host.timekeeper.online(self.shard_count or 1, shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        await self.services.host.timekeeper.offline(shard_id)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        """The database closes before the gateway does. The next start catches up on what came between."""
        if self.is_plugged_in:
            super().dispatch(event, *args, **kwargs)

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        """An event that the shutdown cut short is no fault."""
        if self.is_plugged_in:
            await super().on_error(event, *args, **kwargs)

    async def unplug(self) -> None:
        """Stop all of Igor's own work, and close the database."""
        if self.is_plugged_in:
            self.is_plugged_in = False
            await self.services.live_panels.close()
            await self.services.outbox_worker.close()
            await self.services.host.close()
            self._command_ids.close()
            self._renderer.close()
            gc.unfreeze()

    async def close(self) -> None:
        try:
            await self.unplug()
        finally:
            await super().close()
