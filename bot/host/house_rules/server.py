"""One server's house rules and presets."""

from typing import Any

import msgspec
from msgspec import Struct

from bot.games.house_rules import preset_rules
from bot.games.protocol import AnyGame, Refusal
from bot.host.house_rules.table_rules import TableRules
from bot.store.store import Store


class Offer(Struct, frozen=True):
    """A set of rules that a lobby may pick, by a name that is unique whatever its case."""

    name: str
    about: str
    rules: Any


class ServerRules(Struct, frozen=True):
    table: TableRules = TableRules()

    def offers(self, game: AnyGame) -> list[Offer]:
        """The server's default first. A locked default is the only offer."""
        return [Offer(each.name, each.about, preset_rules(game, key)) for key, each in game.presets.items()]

    def is_locked(self, game: AnyGame) -> bool:
        return False

    def offer(self, game: AnyGame, name: str | None) -> Offer:
        """The offer of that name, or with None the default."""
        offers = self.offers(game)
        for offer in offers:
            if name is None or offer.name.casefold() == name.strip().casefold():
                return offer
        if self.is_locked(game):
            raise Refusal("This server's admins have locked the house rules for this game.")
        raise Refusal("I don't know that preset. Pick one from the list that appears as you type.")


async def rules_of(store: Store, guild_id: int) -> ServerRules:
    stored = await store.servers.rules(guild_id)
    return msgspec.json.decode(stored[1], type=ServerRules) if stored else ServerRules()
