"""The private messages that are still in sight, so that none goes on showing what it no longer should.

Discord lets a private message be changed only through the interaction that last showed it, and only for
15 minutes. Those tokens are held here, in memory, and never stored.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from math import inf
from typing import Any

import discord
from cachetools import TTLCache
from msgspec import Struct
from msgspec.structs import replace

from bot.host.durations import MINUTE
from bot.host.host import Host
from bot.host.safe_logging import in_brief, safe_logger
from bot.wording import Language, say
from cogs.messages.seat_context import must_cover_now
from cogs.ui import failures
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Drawn, Page, Showing, button

log = safe_logger(__name__)

TOKEN_LIFE = 15 * MINUTE
COVERED_AFTER = 13 * MINUTE
SLACK = 1  # Those due within this long of each other share one waking.
RETRY_SECONDS = 15
PATIENCE = 10
MOST_PANELS = 20_000
COVERED = "🙈 " + say("I've covered this up, so that nobody peeks.")
RETIRED = "-# " + say("I've closed this panel, since you have a newer one.")


class Shown(Struct, frozen=True):
    """A private message, with the means to change it. `at` is when their interaction arrived."""

    id: int
    user: int
    at: float
    showing: Showing
    edit: Callable[..., Awaitable[object]]
    language: Language

    async def cover(self) -> None:
        await self._close(COVERED)

    async def retire(self) -> None:
        await self._close(RETIRED)

    async def _close(self, why: str) -> None:
        page = Page(why, [[button(say("Reopen"), component_id(Act.REOPEN, self.showing.table_id), "🎲")]])
        await self.edit(**Drawn(replace(page, language=self.language)).words(), attachments=[])


class LivePanels:
    """Keeps one panel a person, and covers the messages that must not be left open."""

    def __init__(self, host: Host) -> None:
        self._host, self._world, self.now = host, host.world, host.world.elapsed
        self._panels: TTLCache[int, Shown] = TTLCache(MOST_PANELS, TOKEN_LIFE, timer=host.world.elapsed)
        # Both by message: those that wait for their time, and those being covered or retired.
        self._to_cover: dict[int, Shown] = {}
        self._closing: dict[int, tuple[Shown, asyncio.Task[None]]] = {}
        self._timer: asyncio.Task[None] | None = None
        self._wake, self._wake_at = asyncio.Event(), inf
        self._tasks: set[asyncio.Task[None]] = set()
        host.outbox.listen(lambda key: self._check_table(key.id))

    def take(self, user: int, message_id: int) -> Shown | None:
        """Leave a message alone, because a press on it is being answered."""
        shown = self._to_cover.pop(message_id, None)
        if (panel := self._panels.get(user)) and panel.id == message_id:
            shown = self._panels.pop(user)
        if message_id in self._closing:
            shown, task = self._closing.pop(message_id)
            task.cancel()
        return shown

    def add(self, shown: Shown) -> None:
        """Note what a message shows. A panel retires the person's last one."""
        if shown.showing.is_panel:
            if old := self._panels.get(shown.user):
                self._put_away(old, old.retire)
            self._panels[shown.user] = shown
        if shown.showing.must_be_covered:
            self._to_cover[shown.id] = shown
            self._timer = self._timer or self._start(self._cover_in_time())
            if shown.at + COVERED_AFTER < self._wake_at:
                self._wake.set()
            self._check_table(shown.showing.table_id)  # It may have moved on while the picture was drawn.

    def put_back(self, shown: Shown) -> None:
        """Undo `take`, unless the message has been shown afresh or a newer panel has come since."""
        newer = self._panels.get(shown.user) if shown.showing.is_panel else None
        if newer is None and shown.id not in self._to_cover:
            self.add(shown)
        elif newer and newer.id != shown.id:
            self._put_away(shown, shown.retire)

    async def close(self) -> None:
        """The tokens end with the process, so whatever needs covering is covered now."""
        uncovered = [*self._to_cover.values()]
        uncovered += [shown for shown, _ in self._closing.values() if shown.showing.must_be_covered]
        self._to_cover.clear()
        self._closing.clear()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(
            *self._tasks, *[_went_through(each.cover) for each in uncovered], return_exceptions=True
        )

    def _check_table(self, table_id: int) -> None:
        watched = [
            shown
            for shown in self._to_cover.values()
            if shown.showing.table_id == table_id and (shown.showing.is_face_up or shown.showing.hand)
        ]
        if watched:
            self._start(self._cover_if_due(table_id, watched))

    async def _cover_if_due(self, table_id: int, watched: list[Shown]) -> None:
        with suppress(Exception):  # If the table cannot be read, the timer still covers each message.
            reader = await self._host.tables.read(table_id)
            for shown in watched:
                # One that was shown afresh meanwhile may be newer than what was read.
                if self._to_cover.get(shown.id) is shown and must_cover_now(reader, shown.showing):
                    self._put_away(shown, shown.cover)

    async def _cover_in_time(self) -> None:
        while self._to_cover:
            self._wake.clear()
            self._wake_at = min(shown.at for shown in self._to_cover.values()) + COVERED_AFTER
            await self._world.sleep(self._wake_at - self.now(), unless=self._wake)
            now = self.now() + SLACK
            for shown in [each for each in self._to_cover.values() if each.at + COVERED_AFTER <= now]:
                self._put_away(shown, shown.cover)
        self._timer = None

    def _put_away(self, shown: Shown, request: Callable[[], Awaitable[object]]) -> None:
        self.take(shown.user, shown.id)
        self._closing[shown.id] = (shown, self._start(self._insist(shown, request)))

    async def _insist(self, shown: Shown, request: Callable[[], Awaitable[object]]) -> None:
        while self.now() < shown.at + TOKEN_LIFE and not await _went_through(request):
            await self._world.sleep(RETRY_SECONDS)
        self._closing.pop(shown.id, None)

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task


async def _went_through(request: Callable[[], Awaitable[object]]) -> bool:
    """False if it is worth trying again. A message that its reader has dismissed needs nothing more."""
    try:
        async with asyncio.timeout(PATIENCE):
            await request()
    except failures.UNREACHABLE as error:
        if not (isinstance(error, discord.HTTPException) and failures.is_verdict(error)):
            log.warning("An old panel could not be put away (%s)", in_brief(error))
            return False
    return True
