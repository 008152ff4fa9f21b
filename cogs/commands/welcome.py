"""The one post that Igor makes unasked, on joining a server, and `/help`."""

from collections.abc import Iterator

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.wording import Language
from cogs.commands.house_rules.first_steps import first_steps_page
from cogs.commands.house_rules.rule_scopes import admin
from cogs.commands.open_seats import with_open_seats
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction
from cogs.messages.welcome import commands_page, help_button, help_page, welcome_page
from cogs.outbox.unqueued import post_welcome
from cogs.ui import access
from cogs.ui.ids import Act
from cogs.ui.pages import Page
from cogs.ui.renderer import draw_for_server

MOST_SEATS_LISTED = 2  # All that fit beside the rest of `/help`.


class Welcome(BaseCog):
    async def cog_load(self) -> None:
        await self.host.arrivals.start()

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        """For servers that added the bot while it was down."""
        for guild in self.services.client.guilds:
            if guild.shard_id == shard_id:
                await self.greet(guild)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")  # It may have been in an outage at the start.
    async def greet(self, guild: discord.Guild) -> None:
        joined = guild.me and guild.me.joined_at
        if not joined or not await self.host.arrivals.is_new(guild.id, joined.timestamp()):
            return
        draw_for_server(guild.id)
        page = replace(welcome_page(), language=Language.of_locale(str(guild.preferred_locale.value)))
        drawn = await self.services.renderer.finish(page)
        # Claimed before it is sent: a server is better off with no welcome than with two.
        if await self.host.arrivals.claim_welcome(guild.id) and (channel := next(_channels_for(guild), None)):
            await post_welcome(channel, drawn, self.host.world)

    @app_commands.command(name="help", description="Meet Igor, start playing, and see every command.")
    async def help_command(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            await self.help(reply)

    @on(Act.HELP)
    async def help(self, reply: Reply) -> None:
        seats = await with_open_seats(self.host, reply, Page(""), MOST_SEATS_LISTED)
        await reply.show(help_page(seats, is_admin=reply.interaction.permissions.manage_guild))

    @on(Act.COMMANDS)
    async def list_commands(self, reply: Reply) -> None:
        await reply.show(commands_page())

    @on(Act.SET_UP)
    async def set_up(self, reply: Reply) -> None:
        admin(reply)
        await reply.show(first_steps_page(help_button()))


def _channels_for(guild: discord.Guild) -> Iterator[discord.TextChannel]:
    """The system channel, and then those in which everyone chats, from the top."""
    for channel in sorted(guild.text_channels, key=lambda each: each != guild.system_channel):
        is_fitting = (
            channel == guild.system_channel or channel.permissions_for(guild.default_role).send_messages
        )
        if is_fitting and not access.obstacle(channel.permissions_for(guild.me), channel):
            yield channel
