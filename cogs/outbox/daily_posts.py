"""Turning one of a daily deal's outbox rows into a post."""

from typing import Self

import discord

from bot.host.daily import SHELF, BestOfTheDay, Boast, DailyDeal, Standing
from bot.host.durations import DAY
from bot.host.engine import Key, OutboxRow, Sent
from bot.host.tables import Block
from cogs.messages import daily as pages
from cogs.outbox.messenger import Attempt, Messenger
from cogs.outbox.tidying import NOTICE
from cogs.ui import failures
from cogs.ui.pages import Page


class DailyPosts:
    """One try at one pending post. Each has a channel of its own, so one that is refused is dropped."""

    is_dispensable = True

    def __init__(self, attempt: Attempt, standing: Standing) -> None:
        self._attempt, self._host, self._standing = attempt, attempt.host, standing

    @classmethod
    async def begin(cls, attempt: Attempt, daily_id: int) -> Self:
        return cls(attempt, await attempt.host.dailies.standing(daily_id))

    async def on_block(self, cause: Block) -> None:
        """No game waits for it."""

    async def make(self, following: OutboxRow | None) -> Sent | None:
        post, standing = self._attempt.pending.post, self._standing
        assert isinstance(post, Boast | BestOfTheDay)
        if (page := await self._page(post)) is None:
            return None
        key = Key(DailyDeal.kind, standing.id)
        messenger = Messenger(self._attempt, key, standing.guild_id, post.language, pages.brief_page)
        try:
            return await messenger.send(NOTICE, page, post.channel_id)
        except discord.HTTPException as error:
            if not failures.is_verdict(error):
                raise
        return None

    async def _page(self, post: Boast | BestOfTheDay) -> Page | None:
        standing = self._standing
        if isinstance(post, Boast):
            return pages.boast_page(standing, go) if (go := standing.go_of(post.user)) else None
        if not (best := standing.ranking[:SHELF]) or self._host.world.now() >= standing.ends_at + DAY:
            return None
        return pages.best_page(standing, best, await self._host.dailies.final_views(standing, best))
