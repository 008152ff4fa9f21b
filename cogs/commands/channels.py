"""What Discord does to a game's channel or server: deleting it, locking it, changing what the bot may do."""

import asyncio
from contextlib import suppress
from datetime import datetime
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from bot.host.engine import NoSuchRecord, Shards
from bot.host.tables import Block, Status, Table, closing
from bot.host.tournaments import Tournament
from cogs.interactions.services import BaseCog, Services
from cogs.outbox.lost_post import CLOCK_ERROR
from cogs.ui import access, failures

listener = commands.Cog.listener


class Channels(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._unavailable: set[int] = set()
        self._checking: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._time_outs: set[tuple[int, datetime]] = set()

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close_tables(channel.guild.id, channel.id)

    @listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._close_tables(thread.guild_id, thread.thread_id)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.host.departures.removed_from(guild.id)
        await self._close_tables(guild.id, None)

    @listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.host.departures.added_to(guild.id)

    @listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await self._recheck(guild)

    @listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if guild.id in self._unavailable:  # At a start, this is said of every server.
            self._unavailable.remove(guild.id)
            await self._recheck(guild)

    @listener()
    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        # An archived thread is not in discord.py's cache, so only the raw event tells of it.
        if (table_id := await self.host.tables.id_in(update.thread_id)) is None:
            return
        with suppress(NoSuchRecord):
            table = (await self.host.tables.read(table_id)).table
            if update.data["thread_metadata"].get("locked"):
                await access.keep_in_step(self.host, table, Block.LOCKED)
            elif table.clocks.block and (guild := self.services.client.get_guild(update.guild_id)):
                await self._recheck_table(guild, table)

    @listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, channel: discord.abc.GuildChannel
    ) -> None:
        if before.overwrites != channel.overwrites:
            await self._recheck(channel.guild)

    @listener()
    async def on_guild_role_update(self, before: discord.Role, role: discord.Role) -> None:
        if before.permissions != role.permissions and role in role.guild.me.roles:
            await self._recheck(role.guild)

    @listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self._recheck(role.guild)

    @listener()
    async def on_member_update(self, _: object, member: discord.Member) -> None:
        if member == member.guild.me:
            await self._recheck(member.guild)

    @listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        """Catch up on all of the above that happened while the bot was away."""
        client = self.services.client
        shards = Shards(client.shard_count or 1, [shard_id])
        # A server that is merely unavailable is still in the cache.
        absent = await self.host.departures.call_roll(shards, lambda id: client.get_guild(id) is not None)
        if await self.host.departures.is_first_application(client.application_id):
            for guild_id in absent:
                await self._close_tables(guild_id, None)
        with_events = await self.host.tournaments.guilds_with_open(shards)
        for guild_id in {*await self.host.tables.guilds_in_play(shards), *with_events}:
            if guild := client.get_guild(guild_id):
                await self._recheck(guild)

    async def _recheck(self, guild: discord.Guild) -> None:
        def is_in_order(channel_id: int) -> bool:
            channel = None if guild.unavailable else guild.get_channel_or_thread(channel_id)
            return channel is not None and _obstacle_in(channel) is None

        # One check at a time a server, or an older result could be saved last.
        async with self._checking.setdefault(guild.id, asyncio.Lock()):
            await self._recheck_events(guild)
            for table in await self.host.tables.in_doubt(guild.id, is_in_order):
                await self._recheck_table(guild, table)
        for key in await self.host.outbox.waiting_in_guild(Tournament.kind, guild.id):
            self.services.outbox_worker.wake(key)  # What Discord refused may go now.
        if not guild.unavailable and guild.me.timed_out_until and guild.me.is_timed_out():
            self.services.client.dispatch("time_out", guild.id, guild.me.timed_out_until)

    @listener()
    async def on_time_out(self, guild_id: int, until: datetime) -> None:
        """A moderator has timed the bot out. Discord sends no event when that runs out."""
        if (guild_id, until) in self._time_outs:
            return
        self._time_outs.add((guild_id, until))
        await self.host.world.sleep(until.timestamp() - self.host.world.now() + CLOCK_ERROR)
        self._time_outs.remove((guild_id, until))
        if guild := self.services.client.get_guild(guild_id):
            await self._recheck(guild)

    async def _recheck_events(self, guild: discord.Guild) -> None:
        tournaments = self.host.tournaments
        for each in await tournaments.open_in(guild.id):
            if guild.unavailable:
                self._unavailable.add(guild.id)
            elif channel := guild.get_channel(each.channel_id):
                await tournaments.note_permissions(each, access.missing(channel.permissions_for(guild.me)))
            else:
                await tournaments.abandon_all(guild.id, each.channel_id)

    async def _recheck_table(self, guild: discord.Guild, table: Table) -> None:
        if guild.unavailable:
            self._unavailable.add(guild.id)
            cause: Block | None = Block.UNAVAILABLE
        elif (parent := guild.get_channel(table.parent_id or table.home_id)) is None:
            await self.host.tables.apply_event(table.id, closing.abandon)
            return
        elif channel := guild.get_channel_or_thread(table.channel_id or table.home_id):
            cause = _obstacle_in(channel)
        elif not parent.permissions_for(guild.me).view_channel:
            cause = Block.PERMISSION
        else:
            cause = await self._obstacle_in_archive(guild, table) if table.clocks.block else None
        if cause is None or table.status is Status.PLAYING:
            await access.keep_in_step(self.host, table, cause)

    async def _obstacle_in_archive(self, guild: discord.Guild, table: Table) -> Block | None:
        """If Discord will not say, play resumes, and the next post finds out."""
        try:
            return _obstacle_in(await guild.fetch_channel(table.channel_id or table.home_id))
        except failures.UNREACHABLE:
            return None

    async def _close_tables(self, guild_id: int, channel_id: int | None) -> None:
        await self.host.tournaments.abandon_all(guild_id, channel_id)
        tables = self.host.tables
        for table in await (tables.in_channels if channel_id else tables.in_guild)(guild_id):
            if channel_id in (None, table.channel_id, table.home_id, table.parent_id):
                await tables.apply_event(table.id, closing.abandon)


def _obstacle_in(channel: discord.abc.GuildChannel | discord.Thread) -> Block | None:
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return Block.PERMISSION
    cause = access.obstacle(channel.permissions_for(channel.guild.me), channel)
    return cause[0] if cause else None
