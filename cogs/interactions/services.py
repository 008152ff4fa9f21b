"""What every cog works with, and the door that every interaction comes in by."""

import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord
from cachetools import TTLCache
from discord import app_commands
from discord.ext import commands

from bot.games.protocol import Refusal
from bot.host.engine import Key, keeping_receipt
from bot.host.host import Host
from bot.host.tables import Table, TableReader
from bot.wording import Language, say
from cogs.interactions.live_panels import LivePanels
from cogs.interactions.names import Names
from cogs.interactions.reply import Ack, Reply, apology
from cogs.interactions.router import Router
from cogs.outbox.worker import OutboxWorker
from cogs.ui.renderer import Renderer, draw_for_server
from cogs.ui.translating import app_language

log = logging.getLogger(__name__)

# Presses that one person may make in FLOOD_SECONDS. Each may cost a picture, which others wait for.
FLOOD_SECONDS = 10
MOST_PLAYS, MOST_OTHERS = 30, 12

Interaction = discord.Interaction[Any]


class Services:
    """The objects that all cogs share, and the entry point of every press."""

    def __init__(self, client: discord.Client, host: Host, renderer: Renderer) -> None:
        self.client, self.host, self.renderer = client, host, renderer
        self.outbox_worker = OutboxWorker(client, host, renderer)
        self.live_panels = LivePanels(host)
        self.names = Names(client, host.world.elapsed)
        self.router = Router()
        # Told how each press or command ended ("ok", "refused" or "failed"), and its seconds.
        self.on_press: Callable[[str, float], None] = lambda outcome, seconds: None
        self._cooldowns: TTLCache[tuple[int, bool], app_commands.Cooldown] = TTLCache(
            maxsize=100_000, ttl=FLOOD_SECONDS, timer=host.world.elapsed
        )

    @asynccontextmanager
    async def answer(self, interaction: Interaction, ack: Ack = Ack.PRIVATE) -> AsyncIterator[Reply]:
        """Acknowledge a command or a press, and answer in private any refusal or error that follows."""
        data: Any = interaction.data
        # The table's id is worth logging; the rest of a component id could tell a hand.
        doing = " ".join(data["custom_id"].split(":")[:2]) if "custom_id" in data else f"/{data.get('name')}"
        draw_for_server(interaction.guild_id or 0)
        reply = Reply(interaction, self.renderer, self.live_panels)
        began, outcome = time.perf_counter(), "ok"
        with keeping_receipt() as receipt:
            try:
                try:
                    await reply.acknowledge(ack)
                    reply.language = await self.language_of(interaction)
                    yield reply
                except Refusal as refusal:
                    outcome = "refused"
                    await reply.aside(str(refusal))
            except Exception:
                outcome = "failed"
                with suppress(discord.DiscordException):
                    await reply.aside(apology(ascii(doing), receipt))
        reply.finish()
        self.on_press(outcome, time.perf_counter() - began)

    async def language_of(self, interaction: Interaction) -> Language:
        """It never fails, since every answer needs it, an apology too."""
        try:
            return await self.host.people.language_of(interaction.user.id, app_language(interaction))
        except Exception as error:
            log.warning("Someone's language could not be looked up (%s)", type(error).__name__)
            return app_language(interaction)

    async def once_posted(self, table_id: int) -> TableReader:
        """The table after its posts have had their chance to go out. A refused one will have blocked it."""
        await self.outbox_worker.flush(Key(Table.kind, table_id))
        return await self.host.tables.read(table_id)

    async def admits(self, interaction: Interaction, *, is_play: bool = False) -> bool:
        """Whether this person is within the flood limit. If not, they have been told so."""
        fresh = app_commands.Cooldown(MOST_PLAYS if is_play else MOST_OTHERS, FLOOD_SECONDS)
        cooldown = self._cooldowns.setdefault((interaction.user.id, is_play), fresh)
        if cooldown.update_rate_limit(self.host.world.elapsed()) is None:
            return True
        async with self.answer(interaction):
            raise Refusal(say("Steady on, my arms can't keep up! Give me a few seconds, then try again."))
        return False

    async def dispatch(self, interaction: Interaction) -> None:
        data: Any = interaction.data
        if not data or "custom_id" not in data:
            return
        route, arguments = self.router.find(data["custom_id"]) or (None, [])
        if not await self.admits(interaction, is_play=bool(route and route.is_play)):
            return
        async with self.answer(interaction, route.ack if route else Ack.PRIVATE) as reply:
            if route is None:
                raise Refusal(
                    say("I don't know that button. `/hand` opens your panel, and `/games` your tables.")
                )
            if not reply.is_expired:
                await route.handle(reply, *arguments)


class BaseCog(commands.Cog):
    """A cog whose `@on` methods handle buttons."""

    def __init__(self, services: Services) -> None:
        self.services, self.host = services, services.host
        services.router.add(self)
