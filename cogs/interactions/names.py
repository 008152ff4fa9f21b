"""What people are called. A silent mention shows as a raw id in an app that has never seen the person."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

import discord
from cachetools import TTLCache

from bot.host.durations import HOUR
from cogs.messages import text
from cogs.ui.failures import UNREACHABLE

PATIENCE = 2
MOST_KEPT = 10_000


class Names:
    """Asks Discord, and remembers in memory only, so that no record has to keep a name."""

    def __init__(self, client: discord.Client, now: Callable[[], float]) -> None:
        self._client = client
        self._known: TTLCache[tuple[int, int], str] = TTLCache(MOST_KEPT, ttl=HOUR, timer=now)
        self._asked: dict[tuple[int, int], asyncio.Task[None]] = {}

    async def of(self, guild_id: int, users: Iterable[int | None]) -> dict[int, str]:
        """Display names, unescaped. Whoever Discord names too late is left out, and known the next time."""
        wanted = {user for user in users if user}
        if unknown := [user for user in wanted if (guild_id, user) not in self._known]:
            await asyncio.wait([self._ask(guild_id, user) for user in unknown], timeout=PATIENCE)
        return {user: name for user in wanted if (name := self._known.get((guild_id, user)))}

    def _ask(self, guild_id: int, user: int) -> asyncio.Task[None]:
        """Everyone who wants a name shares one request, which outlasts their patience."""
        if (key := (guild_id, user)) not in self._asked:
            self._asked[key] = asyncio.create_task(self._learn(guild_id, user))
            self._asked[key].add_done_callback(lambda _: self._asked.pop(key))
        return self._asked[key]

    async def _learn(self, guild_id: int, user: int) -> None:
        with suppress(*UNREACHABLE):
            try:
                member = await self._client.http.get_member(guild_id, user)
                name = member.get("nick") or member["user"].get("global_name") or member["user"]["username"]
            except discord.NotFound:  # They have left the server.
                name = (await self._client.fetch_user(user)).display_name
            self._known[guild_id, user] = name


def named(user: int | None, names: Mapping[int, str]) -> str:
    """For message text: the name if it is known and can be seen, and else a mention."""
    return text.safe(names.get(user or 0, "")) or text.mention(user)
