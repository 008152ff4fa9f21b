"""Channels and roles belong to one server. Another's would stop every game from starting here."""

import discord
from msgspec.structs import replace

from bot.host.services.house_rules.table_rules import TableRules
from bot.wording import say

PLACES_TO_PLAY = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.forum,
]
# By whether there were strange channels, and a strange role.
_LEFT_OUT = {
    (True, False): say("The file names channels that this server doesn't have, so I have left that out."),
    (False, True): say("The file names a role that this server doesn't have, so I have left that out."),
    (True, True): say(
        "The file names channels and a role that this server doesn't have, so I have left that out."
    ),
}


def has_channel(guild: discord.Guild | None, id: int) -> bool:
    channel = guild.get_channel(id) if guild else None
    return channel is not None and channel.type in PLACES_TO_PLAY


def has_role(guild: discord.Guild | None, id: int) -> bool:
    return guild is not None and guild.get_role(id) is not None


def within_server(guild: discord.Guild | None, wanted: TableRules, now: TableRules) -> tuple[TableRules, str]:
    """`wanted` without what this server doesn't have, and a line saying so if there was any."""
    channels = tuple(each for each in wanted.channels if each in now.channels or has_channel(guild, each))
    role = wanted.starter_role
    if role and role != now.starter_role and not has_role(guild, role):
        role = now.starter_role
    warning = _LEFT_OUT.get((channels != wanted.channels, role != wanted.starter_role))
    if channels != wanted.channels:
        channels = channels or now.channels
    return replace(wanted, channels=channels, starter_role=role), "⚠️ " + warning if warning else ""
