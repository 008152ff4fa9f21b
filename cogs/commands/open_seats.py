"""The open seats that a reader can see and take, for any private page."""

from functools import partial

import discord
from msgspec.structs import replace

from bot.host.host import Host
from cogs.interactions.reply import Reply
from cogs.messages.listing import open_seats_page
from cogs.ui.pages import Page
from cogs.ui.phrases import paragraph

MOST_LISTED = 3


async def with_open_seats(host: Host, reply: Reply, page: Page, most: int = MOST_LISTED) -> Page:
    """Adds their lines, and one row of buttons that ends in Find a game."""
    lobbies = await host.tables.matchmaker.open_seats(reply.actor, partial(can_see, reply))
    seats = open_seats_page(lobbies[:most])
    return replace(page, text=paragraph(page.text, seats.text), rows=[*page.rows, *seats.rows])


def can_see(reply: Reply, channel_id: int) -> bool:
    """Discord does not say who is in a private thread, so one counts only from inside it."""
    if channel_id == reply.channel_id:
        return True
    guild, reader = reply.interaction.guild, reply.interaction.user
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    return bool(
        channel and isinstance(reader, discord.Member) and channel.permissions_for(reader).view_channel
    )
