"""Finding a post that Discord made although the bot never heard so, or died before it could note it."""

from collections.abc import Sequence
from datetime import UTC, datetime

import discord

from bot.host.engine import Sent
from cogs.ui import failures

NONCE_LIFE = 60  # Discord promises only "a few minutes".
CLOCK_ERROR = 60
MOST_MESSAGES = 300


async def find_lost_post(
    channel: discord.PartialMessageable,
    bot: discord.abc.Snowflake | None,
    record_id: int,
    known: Sequence[Sent],
    content: str,
    made_at: float,
) -> int | None:
    """Posts leave in order, so it is the record's message that is newer than all that are known."""
    earliest = discord.utils.time_snowflake(datetime.fromtimestamp(made_at - CLOCK_ERROR, UTC))
    after = discord.Object(max([earliest, *(sent.message_id for sent in known)]))
    try:
        async for message in channel.history(limit=MOST_MESSAGES, after=after):
            is_a_post = message.author == bot and message.interaction_metadata is None
            if is_a_post and (message.content == content.strip() or _has_button_of(message, record_id)):
                return message.id
    except discord.HTTPException as error:
        if not failures.is_verdict(error):
            raise
    return None


def _has_button_of(message: discord.Message, record_id: int) -> bool:
    controls = (control for row in message.components for control in getattr(row, "children", ()))
    return any(str(record_id) in (control.custom_id or "").split(":") for control in controls)
