"""Channels and roles belong to one server. Another's would stop every game from starting here."""

import re
from typing import Any

import discord
from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.house_rules import BadRules, Channels, OneChannel, Rule, TableRules
from bot.host.house_rules import Role as OneRole
from bot.wording import Language, Role, say
from cogs.ui import access
from cogs.ui.phrases import paragraph

PLACES_TO_POST = [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.voice]
PLACES_TO_PLAY = [*PLACES_TO_POST, discord.ChannelType.forum]
NOT_HERE = say("I can't find that in this server. Pick it from the list in `/houserules panel`.")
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


def read_in_server(guild: discord.Guild | None, rule: Rule, typed: str, language: Language) -> Any:
    """A channel or a role that is typed, and not picked from Discord's list, arrives as its name."""
    try:
        return rule.read(typed, language=language)
    except BadRules:
        names = [name for each in re.split("[#@,]", typed.casefold()) if (name := each.strip())]
        is_place = isinstance(rule.kind, Channels | OneChannel | OneRole)
        if not (guild and is_place and any(map(str.isalpha, typed))):
            raise
    places = [each for each in guild.channels if each.type in PLACES_TO_PLAY]
    known = guild.roles if isinstance(rule.kind, OneRole) else places
    ids = [[each.id for each in known if each.name.casefold() == name] for name in names]
    if any(len(found) != 1 for found in ids):
        raise Refusal(NOT_HERE)
    return rule.read(" ".join(str(id) for (id,) in ids))


def within_server(guild: discord.Guild | None, wanted: TableRules, now: TableRules) -> tuple[TableRules, str]:
    """`wanted` without what this server doesn't have, and a line saying so if there was any."""
    channels = tuple(each for each in wanted.channels if each in now.channels or has_channel(guild, each))
    strange = {
        key: getattr(now, key)
        for key in ("starter_role", "lobby_role")
        if (role := getattr(wanted, key)) and role != getattr(now, key) and not has_role(guild, role)
    }
    daily = wanted.daily_channel
    if daily and not has_channel(guild, daily):
        daily = now.daily_channel
    warning = _LEFT_OUT.get(((channels, daily) != (wanted.channels, wanted.daily_channel), bool(strange)))
    if channels != wanted.channels:
        channels = channels or now.channels
    return replace(
        wanted, channels=channels, daily_channel=daily, **strange
    ), "⚠️ " + warning if warning else ""


def place_warnings(guild: discord.Guild | None, rules: TableRules) -> str:
    return paragraph(_ping_warning(guild, rules), _daily_warning(guild, rules))


def _daily_warning(guild: discord.Guild | None, rules: TableRules) -> str:
    if guild is None or rules.daily_channel is None:
        return ""
    channel = guild.get_channel(rules.daily_channel)
    if (
        channel
        and channel.type in PLACES_TO_POST
        and not access.obstacle(channel.permissions_for(guild.me), channel)
    ):
        return ""
    return "⚠️ " + say("I can't post in the daily channel. Pick another, or let me post pictures there.")


def _ping_warning(guild: discord.Guild | None, rules: TableRules) -> str:
    """Why the role that lobbies are to ping would hear nothing, if it would not."""
    if guild is None or rules.lobby_role is None:
        return ""
    if (role := guild.get_role(rules.lobby_role)) is None:
        return "⚠️ " + say("The role to ping no longer exists. Pick another.")
    if role.is_default():
        return "⚠️ " + say("I never ping everyone. Pick a role that people choose to have.")
    if role.mentionable or guild.me.guild_permissions.mention_everyone:
        return ""
    return "⚠️ " + say(
        "I can't ping {role} yet. In Server Settings, under Roles, allow anyone to mention it.",
        role=Role(role.id),
    )
