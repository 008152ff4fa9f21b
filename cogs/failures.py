"""What Discord's errors mean for the bot."""

import aiohttp
import discord

# All that a request can raise without the bot being at fault.
UNREACHABLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)

PLACE_GONE = (10003, 10004)
MESSAGE_GONE = 10008
ARCHIVED = 50083
THREAD_EXISTS = 160004
THREAD_LOCKED = 160005
AUTOMOD = (200000, 200001)
DMS_TOO_FAST = 40003


def will_pass(error: discord.HTTPException) -> bool:
    """Whether the same request may succeed later with nobody doing anything."""
    return error.status >= 500 or error.status == 429 or error.code == DMS_TOO_FAST
