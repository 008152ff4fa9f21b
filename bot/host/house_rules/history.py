"""Saving a change to a server's rules as a new version, and going back to an old one."""

from collections.abc import Awaitable, Callable

from msgspec import Struct
from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.engine.codec import encode
from bot.host.engine.engine import Engine
from bot.host.engine.record import FORMAT
from bot.host.engine.repository import CONFLICT_TRIES
from bot.host.house_rules.former import FORMER_FORMAT
from bot.host.house_rules.server import ServerRules, read_versions, rules_of
from bot.host.people.actor import Actor
from bot.store.driver import Conflict
from bot.store.servers import Version
from bot.wording import say

Change = Callable[[ServerRules], ServerRules]


class Overtaken(Refusal):
    def __init__(self) -> None:
        super().__init__(say("The rules have changed since I showed you that, so I have done nothing yet."))


class Revision(Struct, frozen=True):
    """`user` is None once they have had their data deleted."""

    before: ServerRules
    after: ServerRules
    user: int | None
    at: float

    @property
    def is_former(self) -> bool:
        """Whether it was made while the built-in presets were the former ones."""
        return self.after.format <= FORMER_FORMAT


class HouseRulesKeeper:
    def __init__(
        self, engine: Engine, on_change: Callable[[int, ServerRules, ServerRules], Awaitable[None]]
    ) -> None:
        self._on_change = on_change
        self._store, self._world, self._lock = engine.store, engine.world, engine.lock

    async def of(self, guild_id: int) -> ServerRules:
        return await rules_of(self._store, guild_id)

    async def revise(self, actor: Actor, change: Change, *, seen: int | None = None) -> Revision:
        """What changes nothing is not kept. A sweeping change gives the version that was `seen` before it."""
        async with self._lock(("house rules", actor.guild_id)):
            tries_left = CONFLICT_TRIES
            while True:
                before, now = await self.of(actor.guild_id), self._world.now()
                if seen not in (None, before.version):
                    raise Overtaken
                if (after := replace(change(before), version=before.version, format=before.format)) == before:
                    return Revision(before, before, actor.id, now)
                after = replace(after, version=before.version + 1, format=FORMAT)
                try:
                    await self._store.servers.add(
                        actor.guild_id, Version(after.version, actor.id, now, encode(after))
                    )
                except Conflict:  # Another process wrote first: make the change to what it wrote.
                    if not (tries_left := tries_left - 1):
                        raise
                else:
                    await self._on_change(actor.guild_id, before, after)
                    return Revision(before, after, actor.id, now)

    async def revisions(self, guild_id: int, newest: int, count: int) -> list[Revision]:
        """From version `newest` backwards."""
        rows = await self._store.servers.versions(guild_id, count + 1, newest)
        states = [*await read_versions(self._store, guild_id, rows), ServerRules()]
        return [
            Revision(states[index + 1], states[index], row.user_id, row.made_at)
            for index, row in enumerate(rows[:count])
        ]

    async def go_back(self, actor: Actor, version: int, *, seen: int) -> Revision:
        """Restore the rules from just before `version`. That is a change too, and can be undone."""
        found = await self.revisions(actor.guild_id, version, count=1)
        if not found or found[0].after.version != version:
            raise Refusal(say("I have no record of that change."))
        return await self.revise(actor, lambda _: found[0].before, seen=seen)
