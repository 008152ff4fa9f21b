"""The posts that belong to no record, and so have no outbox row to outlast a restart."""

import asyncio
from typing import Any

import discord

from bot.games.protocol import Refusal
from bot.host.safe_logging import in_brief, safe_logger
from bot.host.world import World
from bot.wording import say
from cogs.outbox.messenger import SEND_PATIENCE
from cogs.outbox.policy import Form, Outgoing, Retry, RetryState, decide, send_what_goes
from cogs.ui import access, failures
from cogs.ui.pages import Drawn

log = safe_logger(__name__)

MOST_RETRIES = 4  # They are over before Discord forgets the nonce.


async def post_at_once(interaction: discord.Interaction[Any], drawn: Drawn) -> None:
    """In the channel of the press, or it refuses and says why. It is never sent without its picture."""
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


async def post_welcome(channel: discord.TextChannel, whole: Drawn, world: World) -> None:
    async def send(form: Form) -> None:
        drawn = whole if form is Form.WHOLE else Drawn(whole.page)
        await channel.send(**drawn.words(), files=drawn.uploads(), nonce=channel.guild.id, silent=True)

    retry, message = RetryState(), Outgoing(lesser_forms=(Form.NO_PICTURE,))
    while True:
        try:
            return await send_what_goes(send, message, retry, SEND_PATIENCE)
        except failures.UNREACHABLE as error:
            decision = decide(error, retry, Outgoing())
            if not isinstance(decision, Retry) or retry.failures == MOST_RETRIES:
                log.warning("A welcome could not be posted (%s)", in_brief(error))
                return None
            retry = retry.after(error)
        await world.sleep(decision.delay)
