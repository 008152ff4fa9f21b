"""What the tests of slow play share."""

from datetime import UTC, datetime

import discord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

START = datetime(2026, 1, 1, tzinfo=UTC).timestamp()


def posts(sim, channel=None):
    """The bot's public posts, oldest first."""
    return [message for message in sim.messages(channel) if message.stored.type == 0]


def pings(sim, member):
    """Whatever made their phone buzz: mentions, direct messages and being added to a thread."""
    messages = [
        each
        for each in sim.wire.delivered
        if member.id in each.pings or (each.reader == member.id and not each.message.stored.is_ephemeral)
    ]
    return sorted(
        [*(each for each in sim.wire.added if each.user == member.id), *messages], key=lambda each: each.at
    )


def stand_ins(sim):
    return [each for each in sim.wire.delivered if "stood in" in each.text and not each.is_edit]


async def deny(sim, channel=None, **permissions):
    """With no permissions named, the bot may do everything there again."""
    backend = sim.env.backend
    denied = Overwrite(
        backend.bot_user.id, OverwriteType.MEMBER, deny=discord.Permissions(**permissions).value
    )
    backend.set_overwrite((channel or sim.channel).id, denied)
    if sim._is_running:
        await sim.settle()


async def set_thread(sim, thread, **metadata):
    sim.env.backend.edit_channel(thread.id, {}, thread_metadata=metadata)
    if sim._is_running:
        await sim.settle()
