"""What Discord does to a table's channel: deleting it, locking it, changing what the bot may do there."""

import discord
from discord.ext import commands

from bot.host import closing
from bot.host.mail import Shards
from bot.host.table import Block
from cogs import access
from cogs.lab import LabCog

listener = commands.Cog.listener


class Channels(LabCog):
    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close_tables(channel.guild.id, channel.id)

    @listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._close_tables(thread.guild_id, thread.thread_id)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._close_tables(guild.id, None)

    @listener()
    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        # An archived thread is not in discord.py's cache, so only the raw event tells of it.
        if (table_id := await self.host.table_in(update.thread_id)) is None:
            await self.recheck(update.guild_id)
            return
        table = (await self.host.look(table_id)).table
        if update.data["thread_metadata"].get("locked"):
            await access.keep_in_step(self.host, table, Block.LOCKED)
        elif table.block is Block.LOCKED:
            await access.keep_in_step(self.host, table, None)

    @listener()
    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await self.recheck(channel.guild.id)

    @listener()
    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        await self.recheck(role.guild.id)

    @listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self.recheck(role.guild.id)

    @listener()
    async def on_member_update(self, _: object, member: discord.Member) -> None:
        if member == member.guild.me:
            await self.recheck(member.guild.id)

    @listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        """Permissions may have come back while the bot was away."""
        shards = Shards(self.lab.client.shard_count or 1, [shard_id])
        for guild_id in await self.host.guilds_with_blocked_tables(shards):
            await self.recheck(guild_id)

    async def recheck(self, guild_id: int) -> None:
        if (guild := self.lab.client.get_guild(guild_id)) is None:
            return
        for table in await self.host.blocked_tables_in(guild_id):
            # A thread that is not in the cache is archived; the next press there settles it.
            channel = guild.get_channel_or_thread(table.channel_id or table.home_id)
            if channel and access.obstacle(channel.permissions_for(guild.me), channel) is None:
                await access.keep_in_step(self.host, table, None)

    async def _close_tables(self, guild_id: int, channel_id: int | None) -> None:
        for table in await self.host.tables_in(guild_id):
            if channel_id in (None, table.channel_id, table.home_id, table.parent_id):
                await self.host.befall(table.id, closing.abandon)
