"""Keeping each person's preferences."""

from bot.host.model.codec import encode
from bot.host.model.preferences import Ping, Preferences, read_preferences, revised
from bot.host.repository import Ledger


async def preferences_of(ledger: Ledger, user: int) -> Preferences:
    return read_preferences(await ledger.store.people.settings(user))


async def change_preferences(
    ledger: Ledger,
    user: int,
    *,
    ping: Ping | None = None,
    zone: str | None = None,
    start: int | None = None,
    end: int | None = None,
) -> Preferences:
    """Nothing is stored about someone who changes nothing."""
    async with ledger.lock(("preferences", user)):
        old = await preferences_of(ledger, user)
        new = revised(old, ping, zone, start, end)
        if new != old:
            await ledger.store.people.save(user, encode(new))
        return new
