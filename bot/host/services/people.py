"""Keeping each person's preferences."""

from contextlib import suppress
from functools import partial

from bot.host.actions import pings
from bot.host.model.codec import encode
from bot.host.model.preferences import Ping, Preferences, read_preferences, revised
from bot.host.model.time_zones import find_zone
from bot.host.repository import NoSuchTable, TableRepository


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
            old, ping, None if zone is None else find_zone(zone, repository.world.now()), start, end
        )
        if new != old:
            await repository.store.people.save(user, encode(new))
    if new.quiet != old.quiet:
        await _tell_tables(repository, user)
    return new


async def _tell_tables(repository: TableRepository, user: int) -> None:
    """This only sets timers, so it is safe at another process's tables: that process sends what comes due."""
    for table_id in await repository.store.privacy.tables_naming(user):
        with suppress(NoSuchTable):
            if pings.is_touched_by_quiet_hours((await repository.load(table_id)).table, user):
                await repository.change(table_id, partial(pings.mind_new_quiet_hours, user=user))
