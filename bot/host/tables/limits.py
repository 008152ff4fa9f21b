"""How many open tables a person, or a server, may have. A tournament's tables count against no limit."""

from collections.abc import Iterable

from bot.host.house_rules.server import rules_of
from bot.store.keys import TABLE
from bot.store.store import Store


async def limit_reached_by(store: Store, guild_id: int, user: int, but: int) -> int | None:
    """The most tables that a person may sit at, if they are at so many already."""
    most = (await rules_of(store, guild_id)).table.tables_per_person
    tables = {*await store.tables.played_by(guild_id, user)} - {but}
    return most if await _counted(store, guild_id, tables) >= most else None


async def tables_in_server(store: Store, guild_id: int) -> int:
    return await _counted(store, guild_id, await store.records.open_in_guild(TABLE, guild_id))


async def _counted(store: Store, guild_id: int, tables: Iterable[int]) -> int:
    return len(set(tables) - await store.records.awaited_tables(guild_id)) if tables else 0
