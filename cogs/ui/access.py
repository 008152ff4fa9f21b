"""What the bot must be allowed to do in a game's channel."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import discord

from bot.games.protocol import Refusal
from bot.host.host import Host
from bot.host.house_rules import is_channel_allowed
from bot.host.tables import Block, Place, Table, closing
from bot.wording import Channel, layout, say, say_as, say_count
from cogs.ui.phrases import listed

_NAMES = {
    "view_channel": say_as("a Discord permission", "View Channel"),
    "send_messages": say_as("a Discord permission", "Send Messages"),
    "embed_links": say_as("a Discord permission", "Embed Links"),
    "attach_files": say_as("a Discord permission", "Attach Files"),
    "read_message_history": say_as("a Discord permission", "Read Message History"),
    "create_public_threads": say_as("a Discord permission", "Create Public Threads"),
    "send_messages_in_threads": say_as("a Discord permission", "Send Messages in Threads"),
}
NEEDED = discord.Permissions(**dict.fromkeys(_NAMES, True))
_ALWAYS = ("view_channel", "embed_links", "attach_files")
_TO_MAKE_THREADS = ("read_message_history", "create_public_threads", "send_messages_in_threads")


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=NEEDED, scopes=("bot", "applications.commands")
    )


def lacking(permissions: discord.Permissions, needed: tuple[str, ...] = tuple(_NAMES)) -> list[str]:
    return [_NAMES[name] for name in needed if not getattr(permissions, name)]


def _lacking_to_post(permissions: discord.Permissions, channel: object) -> list[str]:
    is_thread = isinstance(channel, discord.Thread)
    return lacking(permissions, (*_ALWAYS, "send_messages_in_threads" if is_thread else "send_messages"))


def _in_bold(names: list[str]) -> str:
    return listed([layout("**{}**", name) for name in names])


def place_of(interaction: discord.Interaction[Any]) -> Place:
    """Raise `Refusal`, naming the cause, if no game could be played where this was typed."""
    client, channel, permissions = interaction.client, interaction.channel, interaction.app_permissions
    # `interaction.guild` is made up where the bot's commands were added without the bot.
    if channel is None or (client.is_ready() and client.get_guild(interaction.guild_id or 0) is None):
        link = invite_link(interaction.application_id)
        raise Refusal(say("I'm not a member of this server yet. An admin can [add me](<{link}>).", link=link))
    if cause := obstacle(permissions, channel):
        raise Refusal(say("I can't run a game here.") + " " + cause[1])
    if isinstance(channel, discord.Thread):
        return Place(channel.id, channel.parent_id, say("A thread can't have threads of its own."))
    if not isinstance(channel, discord.TextChannel):
        return Place(channel.id, no_thread=say("This kind of channel can't have threads."))
    if not (names := lacking(permissions, _TO_MAKE_THREADS)):
        return Place(channel.id)
    why = say_count(
        "To make a thread I need the {names} permission.",
        "To make a thread I need the {names} permissions.",
        len(names),
        names=_in_bold(names),
    )
    return Place(channel.id, no_thread=why)


def obstacle(permissions: discord.Permissions, channel: object) -> tuple[Block, str] | None:
    """What keeps the bot from posting, with a sentence that says so."""
    if isinstance(channel, discord.Thread) and channel.locked:
        return Block.LOCKED, say("This thread is locked, until a moderator unlocks it.")
    if names := _lacking_to_post(permissions, channel):
        return Block.PERMISSION, _need(names)
    return None


def require_may_show(interaction: discord.Interaction[Any], channels: Sequence[int]) -> None:
    """The bot posts here for a member only if it may, and they could have written here themselves."""
    may, channel = interaction.permissions, interaction.channel
    if cause := obstacle(interaction.app_permissions, channel):
        raise Refusal(cause[1])
    if not (may.send_messages_in_threads if isinstance(channel, discord.Thread) else may.send_messages):
        raise Refusal(say("You can't write in this channel, so I won't post here for you."))
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    if not is_channel_allowed(channels, interaction.channel_id, parent_id):
        names = listed([str(Channel(id)) for id in channels])
        raise Refusal(say("In this server, I show creatures and results only in {channels}.", channels=names))


def missing(permissions: discord.Permissions) -> int:
    """The bits of all that the bot needs and lacks. An event needs everything."""
    return NEEDED.value & ~permissions.value


def need_of(missing: int) -> str:
    return _need(lacking(discord.Permissions(NEEDED.value & ~missing)))


def _need(names: list[str]) -> str:
    return say_count(
        "I need the {names} permission here, which an admin can give me.",
        "I need the {names} permissions here, which an admin can give me.",
        len(names),
        names=_in_bold(names),
    )


def advice_in_private_thread(channel: object) -> str | None:
    """Commands reach the bot in a private thread that it is not in, but its posts there are refused."""
    if isinstance(channel, discord.Thread) and channel.is_private():
        return say("I'm not in this private thread. Mention me here to let me in, then try again.")
    return None


async def keep_in_step(host: Host, table: Table, cause: Block | None) -> bool:
    """Pause or resume a table as the bot loses or regains its channel. Returns whether anything changed."""
    if table.clocks.block is cause:
        return False
    await host.tables.apply_event(table.id, partial(closing.block, cause=cause) if cause else closing.unblock)
    return True
