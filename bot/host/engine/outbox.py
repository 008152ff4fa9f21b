"""The outbox, as whoever delivers it sees it."""

import logging
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from bot.host.engine.codec import UNREADABLE
from bot.host.engine.record import OutboxRow
from bot.host.engine.repository import Repository
from bot.host.engine.timekeeper import delivery_delay
from bot.host.world import World
from bot.store.keys import Key
from bot.store.outbox import Sent
from bot.store.store import Store

log = logging.getLogger(__name__)


class PendingPost(NamedTuple):
    number: int
    post: OutboxRow
    made_at: float


class Outbox:
    """The posts that records have queued, and the note of those that were sent."""

    def __init__(self, store: Store, world: World, repositories: Mapping[str, Repository[Any]]) -> None:
        self._rows, self._world, self._repositories = store.outbox, world, repositories
        self.owners_waiting, self.waiting_in_guild = (
            store.outbox.owners_waiting,
            store.outbox.waiting_in_guild,
        )
        self.sent, self.sent_as = store.outbox.sent, store.outbox.sent_as
        self.keep, self.forget = store.outbox.keep, store.outbox.forget
        self._listeners: list[Callable[[Key], None]] = []

    def listen(self, on_posts: Callable[[Key], None]) -> None:
        """Be told of each record that has queued posts."""
        self._listeners.append(on_posts)

    def wake(self, key: Key) -> None:
        for listener in self._listeners:
            listener(key)

    async def waiting(self, key: Key, most: int = 2) -> list[PendingPost]:
        """A record's next posts."""
        posts = []
        for number, stored, made_at in await self._rows.waiting(key, most):
            try:
                posts.append(
                    PendingPost(number, self._repositories[key.kind].kind.read_post(stored), made_at)
                )
            except UNREADABLE:
                log.error("%s: post %d cannot be read, and is dropped", key, number)
                await self._rows.done(key, number)
                return await self.waiting(key, most)
        return posts

    async def done(self, key: Key, pending: PendingPost, sent: Sent | None = None) -> None:
        """Take a post out of the outbox. Time for which it was held up there is charged to nobody."""
        if delay := delivery_delay(pending.made_at, self._world.now()):
            repository = self._repositories[key.kind]
            await repository.change(key.id, lambda edit: repository.kind.credit(edit, delay))
        await self._rows.done(key, pending.number, sent)

    async def abandon(self, key: Key) -> None:
        """There is nowhere left to post."""
        repository = self._repositories[key.kind]
        await repository.change_if_there(key.id, repository.kind.abandon)
