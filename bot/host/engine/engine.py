"""The engine: each kind of record registers here, and gets its repository, its timer and its outbox."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from bot.host.engine.kind import E, Kind
from bot.host.engine.outbox import Outbox
from bot.host.engine.pestering import Pestering
from bot.host.engine.repository import NoSuchRecord, Repository, Shared
from bot.host.engine.timekeeper import Timekeeper
from bot.host.locks import Locks
from bot.host.world import World
from bot.store.keys import Key
from bot.store.store import Store


class Engine:
    def __init__(self, store: Store, world: World) -> None:
        self.store, self.world, self.lock = store, world, Locks()
        self.repositories: dict[str, Repository[Any]] = {}
        self._kinds: dict[str, Kind[Any]] = {}
        self._rings: dict[str, Callable[[Any], Awaitable[None]]] = {}
        self.pestering = Pestering(world)
        self.timekeeper = Timekeeper(store, world, self._ring)
        self.outbox = Outbox(store, world, self.repositories)
        self._shared = Shared(
            store, world, self.lock, self.pestering, self.timekeeper, self._kinds, self.outbox.wake
        )

    def register(self, kind: Kind[E], ring: Callable[[E], Awaitable[None]]) -> Repository[E]:
        """`ring` is given a record whose timer has come due, and must save a change to it."""
        self._kinds[kind.name], self._rings[kind.name] = kind, ring
        self.repositories[kind.name] = repository = Repository(kind, self._shared)
        return repository

    async def mind_new_quiet_hours(self, user: int) -> None:
        """This only sets timers, so it is safe where another process sends what comes due."""
        for repository in self.repositories.values():
            for loaded in await repository.load_all(await repository.naming(user)):
                if loaded.named_before.get(user) or any(
                    held.user == user for held in loaded.record.held_pings
                ):
                    await repository.change_if_there(
                        loaded.record.id, lambda edit: edit.mind_new_quiet_hours(user)
                    )

    async def _ring(self, key: Key) -> None:
        repository = self.repositories[key.kind]
        with suppress(NoSuchRecord):
            if repository.kind.is_due_for_deletion(loaded := await repository.load(key.id)):
                await repository.delete(key.id)
            else:
                await self._rings[key.kind](loaded)
