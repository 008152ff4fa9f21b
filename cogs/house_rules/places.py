"""Channels and roles belong to one server. Another's would stop every game from starting here."""

import discord
from msgspec.structs import replace

from bot.host.house_rules.table_rules import TableRules


def within_server(guild: discord.Guild | None, wanted: TableRules, now: TableRules) -> tuple[TableRules, str]:
    """`wanted` without what this server doesn't have, and a line saying so if there was any."""
    channels = tuple(
        each for each in wanted.channels if each in now.channels or (guild and guild.get_channel(each))
    )
    role, strange = wanted.starter_role, []
    if channels != wanted.channels:
        strange.append("channels")
        channels = channels or now.channels
    if role and role != now.starter_role and not (guild and guild.get_role(role)):
        strange.append("a role")
        role = now.starter_role
    warning = f"⚠️ That names {' and '.join(strange)} that this server doesn't have, which I have left out."
    return replace(wanted, channels=channels, starter_role=role), warning if strange else ""
