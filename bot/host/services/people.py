"""Keeping each person's preferences."""

from bot.host.model.codec import encode
from bot.host.model.preferences import Ping, Preferences, read_preferences, revised
from bot.host.repository import TableRepository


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
        new = revised(old, ping, zone, start, end)
        if new != old:
            await repository.store.people.save(user, encode(new))
        return new
