"""Bringing open lobbies into line when an admin locks or unlocks a game's house rules."""

from contextlib import suppress
from functools import partial

from bot.games.protocol import AnyGame
from bot.games.registry import GAMES
from bot.host.engine.engine import Engine
from bot.host.engine.repository import NoSuchRecord, Repository
from bot.host.house_rules.server import PresetChoice, ServerRules
from bot.host.tables.actions import lobby
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import Status


async def apply_locks(
    engine: Engine, tables: Repository[Edit], guild_id: int, before: ServerRules, after: ServerRules
) -> None:
    changed = {key for key, game in GAMES.items() if _locked(before, game) != _locked(after, game)}
    if not changed:
        return
    async with engine.lock(("opening", guild_id)):  # A lobby may be opening under the old rules.
        table_ids = await engine.store.tables.lobbies_in(guild_id)
    for table_id in table_ids:
        with suppress(NoSuchRecord):
            table = (await tables.load(table_id)).table
            if table.status is Status.LOBBY and table.terms.game_key in changed:
                offer = _locked(after, table.game)
                change = partial(lobby.lock, preset=offer.name, rules=offer.rules) if offer else lobby.unlock
                await tables.change(table_id, change)


def _locked(server: ServerRules, game: AnyGame) -> PresetChoice | None:
    return server.preset(game) if server.is_locked(game) else None
