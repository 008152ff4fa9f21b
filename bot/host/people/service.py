"""Keeping each person's preferences."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.host.engine.codec import encode
from bot.host.engine.repository import NoSuchTable, TableRepository
from bot.host.people.preferences import Ping, Preferences, read_preferences, revised
from bot.host.people.time_zones import find_place
from bot.host.tables.actions import pings
from bot.wording import Language


async def preferences_of(repository: TableRepository, user: int) -> Preferences:
    return read_preferences(await repository.store.people.settings(user))


async def change_preferences(
    repository: TableRepository,
    user: int,
    *,
    ping: Ping | None = None,
    zone: str | None = None,
    start: int | None = None,
    end: int | None = None,
) -> Preferences:
    """Nothing is stored about someone who changes nothing."""
    async with repository.lock(("preferences", user)):
        old = await preferences_of(repository, user)
        new = revised(
            old, ping, None if zone is None else find_place(zone, repository.world.now()), start, end
        )
        if new != old:
            await repository.store.people.save(user, encode(new))
    if new.quiet != old.quiet:
        await _tell_tables(repository, user)
    return new


async def choose_language(repository: TableRepository, user: int, language: Language | None) -> None:
    await _change(repository, user, language=language.code if language else None)


async def language_of(repository: TableRepository, user: int, app_language: Language) -> Language:
    """The language of someone who has just pressed something in an app that speaks `app_language`."""
    preferences = await preferences_of(repository, user)
    to_keep = app_language.code if preferences.ping is Ping.DM else None
    if preferences.app_language != to_keep:
        await _change(repository, user, app_language=to_keep)
    return Language(preferences.language) if preferences.language else app_language


async def _change(repository: TableRepository, user: int, **fields: str | None) -> None:
    async with repository.lock(("preferences", user)):
        old = await preferences_of(repository, user)
        if (new := replace(old, **fields)) != old:
            await repository.store.people.save(user, encode(new))


async def _tell_tables(repository: TableRepository, user: int) -> None:
    """This only sets timers, so it is safe at another process's tables: that process sends what comes due."""
    for table_id in await repository.store.privacy.tables_naming(user):
        with suppress(NoSuchTable):
            if pings.is_touched_by_quiet_hours((await repository.load(table_id)).table, user):
                await repository.change(table_id, partial(pings.mind_new_quiet_hours, user=user))
