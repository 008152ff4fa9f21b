"""`igor doctor --channel`: posting each kind of message for real, and deleting it again."""

import asyncio
import re
from collections.abc import AsyncIterator
from typing import Any

import discord
from msgspec.structs import replace

from bot.cli.client import Igor
from bot.cli.doctor.findings import Finding, fault, fine, note
from bot.cli.doctor.samples import Samples
from bot.cli.login_errors import asking
from bot.cli.mistakes import Setback
from bot.host.safe_logging import in_brief
from cogs.ui.failures import ARCHIVED, THREAD_LOCKED, UNREACHABLE, is_about_content
from cogs.ui.pages import Drawn

Place = discord.TextChannel | discord.Thread | discord.VoiceChannel

_EMOJI_FIELD = re.compile(r"components\.(\d+)\.components\.(\d+)(?:\.options\.(\d+))?\.emoji")
_NOT_FOUND = (
    "The bot cannot see a channel with that id. Check that it may View Channel there. To get an id, turn on "
    "Developer Mode in Discord's settings, right-click the channel, and choose Copy Channel ID."
)


async def check_channel(client: Igor, channel_id: int) -> AsyncIterator[Finding]:
    async with asking():
        try:
            channel = await client.fetch_channel(channel_id)
        except (discord.NotFound, discord.Forbidden):
            channel = None
    if not isinstance(channel, Place):
        yield fault("Channel", "That is not a server's text channel or thread." if channel else _NOT_FOUND)
        return
    yield note("Channel", f"Posting in #{channel.name}, and deleting again. This takes about a minute.")
    taken = total = 0
    async for sample in Samples(client.services, channel.guild.id, channel.id).all():
        drawn = await client.services.renderer.finish(replace(sample.page, pings=()))
        attempt = asyncio.ensure_future(_post_and_delete(channel, drawn))
        try:
            trouble = await asyncio.shield(attempt)
        except Setback as setback:
            yield fault("Channel", str(setback))
            return
        finally:
            await asyncio.wait([attempt])  # So that Ctrl+C leaves no message behind.
        taken, total = taken + (not trouble), total + 1
        if trouble:
            yield fault("Channel", f"{sample.kind.capitalize()}: {trouble}")
    verdict = fine if taken == total else note
    yield verdict("Channel", f"{taken} of {total} messages were posted whole, and deleted.")


async def _post_and_delete(channel: Place, drawn: Drawn) -> str | None:
    """Returns what went wrong. Raises what would go wrong with every other message too."""
    page, words, uploads = drawn.page, drawn.words(), drawn.uploads()
    async with asking():
        try:
            message = await channel.send(**words, files=uploads, silent=True)
        except discord.HTTPException as error:
            if is_about_content(error):
                return f"Discord refused it ({in_brief(error)}).{_emoji_at_fault(error, words['view'])}"
            if isinstance(error, discord.Forbidden) or error.code in (ARCHIVED, THREAD_LOCKED):
                raise Setback(_why_forbidden(channel, error)) from None
            raise
    try:
        await message.delete()
    except UNREACHABLE as error:
        return f"it could not be deleted ({in_brief(error)}). Delete it by hand: {message.jump_url}"
    if (page.picture and not drawn.picture) or (page.inset and not drawn.inset):
        return "its picture could not be drawn."
    # An upload that an embed shows is not among the attachments.
    kept = len(message.attachments) + sum(bool(embed.image) for embed in message.embeds)
    return "Discord dropped its picture or file." if kept < len(uploads) else None


def _emoji_at_fault(error: discord.HTTPException, view: discord.ui.View) -> str:
    rows: Any = view.to_components()
    names = []
    for row, column, option in _EMOJI_FIELD.findall(in_brief(error)):
        control = rows[int(row)]["components"][int(column)]
        name = (control["options"][int(option)] if option else control)["emoji"]["name"]
        names.append(" ".join(f"U+{ord(char):04X}" for char in name))
    return f" It does not know the emoji {', '.join(names)}." if names else ""


def _why_forbidden(channel: Place, error: discord.HTTPException) -> str:
    if isinstance(channel, discord.Thread) and channel.is_private():
        advice = "Mention the bot in this private thread, to let it in."
    else:
        sending = "Send Messages in Threads" if isinstance(channel, discord.Thread) else "Send Messages"
        advice = f"It needs {sending}, Embed Links and Attach Files there."
    return f"Discord will not let the bot post ({error.text}). {advice}"
