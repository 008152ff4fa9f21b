"""What the bot must be allowed to do in a game's channel."""

from functools import partial
from typing import Any

import discord

from bot.games.protocol import Refusal
from bot.host.actions import closing
from bot.host.host import Host
from bot.host.model.table import Block, Table
from bot.host.services.opening import Place
from cogs.ui.phrases import listed

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "create_public_threads": "Create Public Threads",
    "send_messages_in_threads": "Send Messages in Threads",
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


def _in_words(names: list[str]) -> str:
    return f"the {listed([f'**{name}**' for name in names])} permission{'s' if names[1:] else ''}"


def place_of(interaction: discord.Interaction[Any]) -> Place:
    """Raise `Refusal`, naming the cause, if no game could be played where this was typed."""
    client, channel, permissions = interaction.client, interaction.channel, interaction.app_permissions
    # `interaction.guild` is made up where the bot's commands were added without the bot.
    if channel is None or (client.is_ready() and client.get_guild(interaction.guild_id or 0) is None):
        link = invite_link(interaction.application_id)
        raise Refusal(f"I'm not a member of this server yet. An admin can [add me](<{link}>).")
    if cause := obstacle(permissions, channel):
        raise Refusal(f"I can't run a game here: {cause[1]}.")
    if isinstance(channel, discord.Thread):
        return Place(channel.id, channel.parent_id, "a thread can't have threads of its own")
    if not isinstance(channel, discord.TextChannel):
        return Place(channel.id, no_thread="this kind of channel can't have threads")
    names = lacking(permissions, _TO_MAKE_THREADS)
    return Place(channel.id, no_thread=f"to make a thread I need {_in_words(names)}" if names else None)


def obstacle(permissions: discord.Permissions, channel: object) -> tuple[Block, str] | None:
    if isinstance(channel, discord.Thread) and channel.locked:
        return Block.LOCKED, "this thread is locked, until a moderator unlocks it"
    if names := _lacking_to_post(permissions, channel):
        return Block.PERMISSION, f"I need {_in_words(names)} here, which an admin can give me"
    return None


async def keep_in_step(host: Host, table: Table, cause: Block | None) -> bool:
    """Pause or resume a table as the bot loses or regains its channel. Returns whether anything changed."""
    if table.block is cause:
        return False
    await host.apply_event(table.id, partial(closing.block, cause=cause) if cause else closing.unblock)
    return True
