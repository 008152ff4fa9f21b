"""The outbox, as whoever delivers it sees it."""

import logging
from collections.abc import Callable
from typing import NamedTuple

import msgspec

from bot.host.engine.codec import UNREADABLE
from bot.host.engine.repository import TableRepository
from bot.host.people.preferences import Ping
from bot.host.people.service import change_preferences, preferences_of
from bot.host.tables.actions import deadlines, fixtures
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.posts import Direct, Notice, Post
from bot.host.tables.model.table import Why
from bot.store.base import Shards
from bot.store.outbox import Sent, Worn
from bot.store.tournaments import key_of, tournament_with

__all__ = ["Outbox", "PendingPost", "Sent", "Shards", "Worn", "key_of", "tournament_with"]

log = logging.getLogger(__name__)
_read_post = msgspec.json.Decoder(Post).decode


class PendingPost(NamedTuple):
    number: int
    post: Post
    made_at: float


class Outbox:
    """The posts that tables have queued, and the record of those that were sent."""

    def __init__(self, repository: TableRepository) -> None:
        self._repository, outbox = repository, repository.store.outbox
        self.tables_waiting, self.sent, self.keep = outbox.tables_waiting, outbox.sent, outbox.keep
        self.sent_as, self.forget = outbox.sent_as, outbox.forget
        self.newest_table_in = repository.store.history.newest_in
        self._listeners: list[Callable[[int], None]] = []
        repository.on_posts = self._tell_listeners

    def listen(self, on_posts: Callable[[int], None]) -> None:
        """Be told the id of each table that has queued posts."""
        self._listeners.append(on_posts)

    def _tell_listeners(self, table_id: int) -> None:
        for listener in self._listeners:
            listener(table_id)

    async def waiting(self, table_id: int, most: int = 2) -> list[PendingPost]:
        """A table's next posts."""
        posts = []
        for number, stored, made_at in await self._repository.store.outbox.waiting(table_id, most):
            try:
                posts.append(PendingPost(number, _read_post(stored), made_at))
            except UNREADABLE:
                log.error("Table %d: post %d cannot be read, and is dropped", table_id, number)
                await self._repository.store.outbox.done(table_id, number)
                return await self.waiting(table_id, most)
        return posts

    async def done(self, table_id: int, pending: PendingPost, sent: Sent | None = None) -> None:
        """Take a post out of the outbox. Time for which it was held up there is charged to nobody."""
        unheard = deadlines.unheard(pending.made_at, self._repository.world.now())
        if unheard and not tournament_with(table_id):
            await self._repository.change(table_id, lambda edit: deadlines.credit(edit.table, unheard))
        await self._repository.store.outbox.done(table_id, pending.number, sent)

    async def thread_made(self, table_id: int, thread_id: int) -> None:
        def move_in(edit: Edit) -> None:
            edit.table.channel_id = thread_id
            fixtures.deal(edit)

        await self._repository.change(table_id, move_in)

    async def dm_refused(self, table_id: int, direct: Direct, *, are_closed: bool) -> None:
        """Mention them instead. If their direct messages `are_closed`, say so once, and do so from now on."""
        user = direct.user
        first_time = are_closed and (await preferences_of(self._repository, user)).ping is Ping.DM

        def mention_instead(edit: Edit) -> None:
            why = Why.DMS_CLOSED if first_time else Why.HELD
            edit.posts.append(Notice(why, (user,), about=user, news=direct.why))

        await self._repository.change(table_id, mention_instead)
        if first_time:
            await change_preferences(self._repository, user, ping=Ping.MENTION)
