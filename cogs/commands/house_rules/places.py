"""Channels and roles belong to one server. Another's would stop every game from starting here."""

import discord
from msgspec.structs import replace

from bot.host.services.house_rules.table_rules import TableRules

PLACES_TO_PLAY = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.forum,
]


def has_channel(guild: discord.Guild | None, id: int) -> bool:
    channel = guild.get_channel(id) if guild else None
    return channel is not None and channel.type in PLACES_TO_PLAY


def has_role(guild: discord.Guild | None, id: int) -> bool:
    return guild is not None and guild.get_role(id) is not None


def within_server(guild: discord.Guild | None, wanted: TableRules, now: TableRules) -> tuple[TableRules, str]:
    """`wanted` without what this server doesn't have, and a line saying so if there was any."""
    channels = tuple(each for each in wanted.channels if each in now.channels or has_channel(guild, each))
    role, strange = wanted.starter_role, []
    if channels != wanted.channels:
        strange.append("channels")
        channels = channels or now.channels
    if role and role != now.starter_role and not has_role(guild, role):
        strange.append("a role")
        role = now.starter_role
    warning = (
        f"⚠️ The file names {' and '.join(strange)} that this server doesn't have, so I have left that out."
    )
    return replace(wanted, channels=channels, starter_role=role), warning if strange else ""
