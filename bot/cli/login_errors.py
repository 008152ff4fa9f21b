"""Logging in to Discord, and what it means when that fails."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from http import HTTPStatus

import aiohttp
import discord
from discord import app_commands

from bot.cli.mistakes import Mistake, Setback
from cogs.ui.failures import UNREACHABLE

PORTAL = "https://discord.com/developers/applications"
PATIENCE_SECONDS = 60
BAD_TOKEN, BAD_SHARD, TOO_FEW_SHARDS = 4004, 4010, 4011  # Why the gateway hangs up.


class Rejected(Mistake):
    def __init__(self) -> None:
        super().__init__(
            f"Discord rejected the token. Open {PORTAL}, choose your application, then Bot, "
            "and press Reset Token. The client secret and the public key will not do."
        )


class CommandsRefused(Mistake):
    """Discord's own words are safe to show, since the commands hold nothing private."""

    def __init__(self, error: app_commands.CommandSyncFailure) -> None:
        super().__init__(
            f"Discord refused the slash commands. Upgrade Igor; if that does not help, report this:\n{error}"
        )


@contextmanager
def translate_errors() -> Iterator[None]:
    """Turn what discord.py raises into a `Mistake`, or a `Setback` if it may pass by itself."""
    try:
        yield
    except discord.LoginFailure:
        raise Rejected from None
    except discord.ConnectionClosed as error:
        if error.code == BAD_TOKEN:
            raise Rejected from None
        if error.code in (BAD_SHARD, TOO_FEW_SHARDS):
            raise Mistake(
                "Discord refused SHARD_COUNT. Raise it, or leave it out to let Discord choose."
            ) from None
        raise Setback(f"Discord hung up (code {error.code}). Try again in a few minutes.") from None
    except app_commands.CommandSyncFailure as error:
        raise CommandsRefused(error) from None
    except (*UNREACHABLE, discord.GatewayNotFound) as error:
        cause = error.__cause__ if isinstance(error, discord.GatewayNotFound) else error
        if getattr(cause, "status", None) == 401:
            raise Rejected from None
        if isinstance(cause, discord.HTTPException) and cause.status == HTTPStatus.BAD_REQUEST:
            raise Setback(f"Discord refused a request: {cause.text} (code {cause.code}).") from None
        raise Setback(
            f"Discord cannot be reached: {_in_words(cause)}. "
            "Check this machine's connection and https://discordstatus.com, then try again."
        ) from None


@asynccontextmanager
async def asking() -> AsyncIterator[None]:
    """For a few requests that someone is waiting for."""
    with translate_errors():
        async with asyncio.timeout(PATIENCE_SECONDS):
            yield


def _in_words(error: BaseException | None) -> str:
    match error:
        case discord.HTTPException(status=status):
            return f"the answer was an error, {status}"
        case aiohttp.ClientConnectorCertificateError():
            return "its certificate is not trusted (is the clock right, and are certificates installed?)"
        case aiohttp.ClientConnectorError():
            return f"no connection to {error.host}"
        case TimeoutError():
            return "no answer came"
        case discord.RateLimited():
            return "it asks for a long wait"
    return "the connection broke"
