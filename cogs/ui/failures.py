"""What Discord's errors mean for the bot."""

import aiohttp
import discord

# No answer came, so the request may or may not have been carried out. discord.py retries none of these.
UNANSWERED = (aiohttp.ClientError, OSError, TimeoutError)
# All that a request can raise without the bot being at fault.
UNREACHABLE = (discord.HTTPException, discord.RateLimited, *UNANSWERED)

PLACE_GONE = (10003, 10004)
MESSAGE_GONE = 10008
INTERACTION_GONE = 10062
TOO_MANY_EDITS = 30046
DMS_TOO_FAST = 40003
ALREADY_ACKNOWLEDGED = 40060
DMS_CLOSED = (50007, 50278)
DEAD_TOKEN = 50027  # Of one interaction. It comes as a 401.
INVALID_BODY = 50035
ARCHIVED = 50083
THREAD_EXISTS = 160004
THREAD_LOCKED = 160005
TOO_MANY_THREADS = 160006
AUTOMOD = (200000, 200001)
UPLOADS_LIMITED = 400001  # A 403 that no admin can mend: Discord has barred the whole server.

FULL_SERVER_WAIT = 120  # Between tries at making or reopening a thread, where a server has all that it may.


class HistoryDown(ConnectionError):
    """Discord answers, but not with the channel's history."""


def code_of(error: Exception | None) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def will_pass(error: discord.HTTPException) -> bool:
    """Whether the same request may soon succeed with nobody doing anything."""
    is_busy = error.status == 429 or error.code in (TOO_MANY_EDITS, DMS_TOO_FAST, TOO_MANY_THREADS)
    return error.status >= 500 or is_busy


def is_long_wait(error: Exception) -> bool:
    """Whether Discord will take this only after minutes."""
    return isinstance(error, discord.RateLimited) or code_of(error) == TOO_MANY_THREADS


def is_breakdown(error: Exception) -> bool:
    return isinstance(error, UNANSWERED) or (isinstance(error, discord.HTTPException) and error.status >= 500)


def is_verdict(error: discord.HTTPException) -> bool:
    """Whether Discord has refused this one request for good. A bad bot token says nothing of it."""
    return not will_pass(error) and (error.status != 401 or error.code == DEAD_TOKEN)


def is_about_content(error: Exception) -> bool:
    """Whether the message might be taken with less in it."""
    if not isinstance(error, discord.HTTPException) or error.code in (ARCHIVED, THREAD_LOCKED):
        return False
    if will_pass(error):
        return False
    return error.status in (400, 413) or error.code in (*AUTOMOD, UPLOADS_LIMITED)


def wait_asked_by(error: Exception) -> float:
    """The seconds that a rate limit asks for, or 0 if this is none."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    if code_of(error) == TOO_MANY_THREADS:
        return FULL_SERVER_WAIT
    if isinstance(error, discord.HTTPException) and error.status == 429:
        seconds = error.response.headers.get("Retry-After", "")
        return float(seconds) if seconds.isdecimal() else 1
    return 0
