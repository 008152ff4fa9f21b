"""`igor doctor --channel`: posting each kind of message for real, and deleting it again."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Any

import discord
from msgspec.structs import replace

from bot.cli.client import Igor
from bot.cli.doctor.channel_trials import make_thread, swap_picture
from bot.cli.doctor.findings import Finding, fault, fine, note
from bot.cli.doctor.samples import Samples
from bot.cli.login_errors import asking
from bot.cli.mistakes import Setback
from bot.host.safe_logging import in_brief
from cogs.ui.failures import ARCHIVED, THREAD_LOCKED, UNREACHABLE, is_about_content
from cogs.ui.pages import Drawn

Place = discord.TextChannel | discord.Thread | discord.VoiceChannel
Trial = Callable[[discord.Message], Awaitable[Finding]]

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
    try:
        async for finding in _findings(client, channel):
            yield finding
    except Setback as setback:
        yield fault("Channel", str(setback))


async def _findings(client: Igor, channel: Place) -> AsyncIterator[Finding]:
    posted: list[Drawn] = []
    total = 0
    async for sample in Samples(client.services, channel.guild.id, channel.id).all():
        drawn = await client.services.renderer.finish(replace(sample.page, pings=()))
        total += 1
        if troubles := await _try(channel, sample.kind, drawn):
            for trouble in troubles:
                yield trouble
        else:
            posted.append(drawn)
    verdict = fine if len(posted) == total else note
    yield verdict("Channel", f"{len(posted)} of {total} messages were posted whole, and deleted.")
    pictured = list({each.picture_name: each for each in posted if each.picture and not each.inset}.values())
    if len(pictured) > 1:
        for finding in await _try(channel, "edit", pictured[0], partial(swap_picture, new=pictured[1])):
            yield finding
    if not isinstance(channel, discord.TextChannel):
        yield note("Channel", "No thread can be made here. Name a text channel to try that too.")
    elif posted:
        for finding in await _try(channel, "thread", posted[0], make_thread):
            yield finding


async def _try(channel: Place, kind: str, drawn: Drawn, trial: Trial | None = None) -> list[Finding]:
    """Post a message, do the `trial` with it, and delete it."""
    findings: list[Finding] = []

    async def meanwhile(message: discord.Message) -> None:
        if trial:
            findings.append(await trial(message))

    attempt = asyncio.ensure_future(_post_and_delete(channel, drawn, meanwhile))
    try:
        trouble = await asyncio.shield(attempt)
    finally:
        await asyncio.wait([attempt])  # So that Ctrl+C leaves no message behind.
    return [*findings, fault("Channel", f"{kind.capitalize()}: {trouble}")] if trouble else findings


async def _post_and_delete(
    channel: Place, drawn: Drawn, meanwhile: Callable[[discord.Message], Awaitable[None]]
) -> str | None:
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
        await meanwhile(message)
    finally:
        stays = await _delete(message)
    if stays:
        return stays
    if (page.picture and not drawn.picture) or (page.inset and not drawn.inset):
        return "its picture could not be drawn."
    # An upload that an embed shows is not among the attachments.
    kept = len(message.attachments) + sum(bool(embed.image) for embed in message.embeds)
    return "Discord dropped its picture or file." if kept < len(uploads) else None


async def _delete(message: discord.Message) -> str | None:
    try:
        await message.delete()
    except UNREACHABLE as error:
        return f"it could not be deleted ({in_brief(error)}). Delete it by hand: {message.jump_url}"
    return None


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
