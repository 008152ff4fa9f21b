"""A post that belongs to no record. It goes now, or whoever asked for it is told why not."""

import asyncio
from typing import Any

import discord

from bot.games.protocol import Refusal
from bot.host.safe_logging import in_brief, safe_logger
from bot.wording import say
from cogs.outbox.messenger import SEND_PATIENCE
from cogs.ui import access, failures
from cogs.ui.pages import Drawn

log = safe_logger(__name__)


async def post_at_once(interaction: discord.Interaction[Any], drawn: Drawn) -> None:
    """In the channel of the press. It notifies nobody, and is not worth sending without its picture."""
    if not (drawn.picture or drawn.inset):
        raise Refusal(say("My picture didn't come out this time."))
    channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
    try:
        async with asyncio.timeout(SEND_PATIENCE):
            await channel.send(
                **drawn.words(), files=drawn.uploads(), silent=True, nonce=f"{interaction.id:x}"
            )
    except failures.UNREACHABLE as error:
        log.warning("A picture could not be shown to everyone (%s)", in_brief(error))
        advice = isinstance(error, discord.Forbidden) and access.advice_in_private_thread(interaction.channel)
        raise Refusal(advice or say("Discord wouldn't take my post. Please try again in a moment.")) from None
