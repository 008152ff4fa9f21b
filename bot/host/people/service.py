"""Keeping each person's preferences."""

from collections.abc import Awaitable, Callable

import msgspec
from msgspec.structs import replace

from bot.host.locks import Locks
from bot.host.people.preferences import Ping, Preferences, read_preferences, revised
from bot.host.people.time_zones import find_place
from bot.host.world import World
from bot.store.store import Store
from bot.wording import Language


class People:
    def __init__(
        self, store: Store, world: World, on_new_quiet_hours: Callable[[int], Awaitable[None]]
    ) -> None:
        self._people, self._world, self._lock = store.people, world, Locks()
        self._on_new_quiet_hours = on_new_quiet_hours

    async def preferences_of(self, user: int) -> Preferences:
        return read_preferences(await self._people.settings(user))

    async def change_preferences(
        self,
        user: int,
        *,
        ping: Ping | None = None,
        zone: str | None = None,
        start: int | None = None,
        end: int | None = None,
    ) -> Preferences:
        place = None if zone is None else find_place(zone, self._world.now())
        return await self._change(user, lambda old: revised(old, ping, place, start, end))

    async def choose_language(self, user: int, language: Language | None) -> None:
        await self._change(user, lambda old: replace(old, language=language.code if language else None))

    async def language_of(self, user: int, app_language: Language) -> Language:
        """The language of someone who has just pressed something in an app that speaks `app_language`."""
        preferences = await self.preferences_of(user)
        to_keep = app_language.code if preferences.ping is Ping.DM else None
        if preferences.app_language != to_keep:
            await self._change(user, lambda old: replace(old, app_language=to_keep))
        return Language(preferences.language) if preferences.language else app_language

    async def language_of_direct_message(self, user: int, otherwise: Language) -> Language:
        preferences = await self.preferences_of(user)
        return Language(preferences.language or preferences.app_language or otherwise.code)

    async def _change(self, user: int, change: Callable[[Preferences], Preferences]) -> Preferences:
        """Nothing is stored about someone who changes nothing."""
        async with self._lock(user):
            old = await self.preferences_of(user)
            if (new := change(old)) != old:
                await self._people.save(user, msgspec.json.encode(new))
        if new.quiet != old.quiet:
            await self._on_new_quiet_hours(user)
        return new
