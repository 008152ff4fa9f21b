"""What `igor doctor --channel` does to a message besides posting it: an edit, and a thread."""

from collections.abc import Awaitable
from contextlib import suppress
from typing import Final, TypeVar

import discord

from bot.cli.doctor.findings import Finding, fault, fine
from bot.cli.login_errors import asking
from bot.host.safe_logging import in_brief
from cogs.ui.failures import TOO_MANY_THREADS, UNREACHABLE, is_verdict
from cogs.ui.pages import Drawn, only_pinging

T = TypeVar("T")

THREAD_NAME = "Igor's check-up"
A_WEEK_IN_MINUTES: Final = 10080


class _Refused(Exception):
    """Its words are for the report."""


async def _asked(request: Awaitable[T], what: str, permission: str) -> T:
    async with asking():
        try:
            return await request
        except discord.RateLimited:
            raise _Refused(f"Discord wants a wait before {what}. Try again in a few minutes.") from None
        except discord.HTTPException as error:
            if not is_verdict(error):
                raise
            advice = f" The bot needs {permission} there." if isinstance(error, discord.Forbidden) else ""
            if error.code == TOO_MANY_THREADS:
                advice = " The server has too many active threads: close some."
            raise _Refused(f"Discord refused {what} ({in_brief(error)}).{advice}") from None


async def swap_picture(message: discord.Message, new: Drawn) -> Finding:
    try:
        edit = message.edit(**new.words(), attachments=new.uploads())
        edited = await _asked(edit, "an edit that swaps a picture", "Attach Files")
    except _Refused as refused:
        return fault("Channel", str(refused))
    if [each.filename for each in edited.attachments] != [each.filename for each in new.uploads()]:
        return fault("Channel", "Discord took an edit, but did not swap the old picture for the new.")
    return fine("Channel", "An edit swapped a picture.")


async def make_thread(message: discord.Message) -> Finding:
    try:
        making = message.create_thread(name=THREAD_NAME, auto_archive_duration=A_WEEK_IN_MINUTES)
        thread = await _asked(making, "a new thread", "Create Public Threads and Read Message History")
    except _Refused as refused:
        return fault("Channel", str(refused))
    try:
        try:
            greeting = thread.send("Igor can post here.", silent=True, **only_pinging())
            await _asked(greeting, "a post in its thread", "Send Messages in Threads")
        finally:
            archived = await _asked(thread.edit(archived=True), "to archive its thread", "View Channel")
        if not archived.archived:
            raise _Refused("Discord left the thread open, though it was asked to archive it.")
        found = fine("Channel", "A thread was made, posted in and archived.")
    except _Refused as refused:
        found = fault("Channel", str(refused))
    with suppress(*UNREACHABLE):  # This takes Manage Threads, which Igor does not ask for.
        await thread.delete()
        return found
    return found._replace(words=f"{found.words} A moderator can delete it: {thread.jump_url}")
