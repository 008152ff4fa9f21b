"""One server's house rules and presets."""

import re
from collections.abc import Sequence
from math import inf
from typing import Any

import msgspec
from msgspec import Raw, Struct, field
from msgspec.structs import replace

from bot.games.house_rules import STANDARD, preset_rules
from bot.games.protocol import AnyGame, Refusal
from bot.games.registry import GAMES
from bot.host.engine.codec import CODECS
from bot.host.house_rules.comparing import differences
from bot.host.house_rules.declaration import TABLE
from bot.host.house_rules.former import FORMER_FORMAT, is_former
from bot.host.house_rules.table_rules import TableRules
from bot.store.servers import Version
from bot.store.store import Store
from bot.wording import Code, declared, joined, labeled, say, say_as

DEFAULT = "default"  # In place of a preset's key: whichever is the default at that moment.
HOUSE = "House"  # What a built-in default becomes when it is changed.
IMPORTED = "Imported"  # A preset from a file that gives no name.
CUSTOM = "Custom"  # The rules of a table that match no preset.
_OUR_NAMES = {
    **{each.name: declared(each.name) for game in GAMES.values() for each in game.presets.values()},
    HOUSE: say_as("the name of a server's own preset", "House"),
    IMPORTED: say_as("the name of a server's own preset", "Imported"),
    CUSTOM: say_as("house rules that are no preset's", "Custom"),
}


def preset_title(name: str) -> str:
    """What a stored name is shown as. One that Igor gave, such as `Quick 2`, is translated."""
    stem = re.sub(" [0-9]+$", "", name)
    return _OUR_NAMES[stem] + name.removeprefix(stem) if stem in _OUR_NAMES else name


def rules_title(game: AnyGame, name: str, rules: Any) -> str:
    """What a table's or an event's rules are called. They may be older than today's preset of that name."""
    title = preset_title(name)
    return say("{preset} (earlier version)", preset=title) if is_former(game, name, rules) else title


class PresetChoice(Struct, frozen=True):
    """A set of rules that a lobby may pick, by a name that is unique whatever its case."""

    key: str
    name: str
    about: str
    rules: Any
    is_built_in: bool

    @property
    def title(self) -> str:
        return preset_title(self.name)


class ServerPreset(Struct, frozen=True):
    """A preset of the server's own."""

    name: str
    rules: Raw


class GameRules(Struct, frozen=True):
    """What a server has for one game. Presets are keyed by number, so a renamed one is still found."""

    presets: dict[str, ServerPreset] = {}
    default: str = STANDARD
    is_locked: bool = False


class ServerRules(Struct, frozen=True):
    """`version` counts the changes so far."""

    version: int = 0
    table: TableRules = TableRules()
    games: dict[str, GameRules] = field(default_factory=dict, name="cabinets")
    format: int = FORMER_FORMAT  # Of the Igor that saved this version.

    def of_game(self, game: AnyGame) -> GameRules:
        return self.games.get(game.key, GameRules())

    def is_locked(self, game: AnyGame) -> bool:
        return self.of_game(game).is_locked

    def preset(self, game: AnyGame, key: str = DEFAULT) -> PresetChoice:
        game_rules = self.of_game(game)
        key = game_rules.default if key == DEFAULT else key
        if built_in := game.presets.get(key):
            return PresetChoice(
                key, built_in.name, declared(built_in.about), preset_rules(game, key), is_built_in=True
            )
        if key not in game_rules.presets:
            raise Refusal(
                say(
                    "That preset has been deleted. An admin can bring it back: {command}.",
                    command=Code("/houserules history"),
                )
            )
        rules = CODECS[game.key].rules(game_rules.presets[key].rules)
        about = joined(
            " · ",
            (labeled(each.title, each.after) for each in differences(preset_rules(game), rules)),
        )
        return PresetChoice(
            key, game_rules.presets[key].name, about or say("The same as Standard."), rules, is_built_in=False
        )

    def presets(self, game: AnyGame) -> list[PresetChoice]:
        """The default, then the server's own, then the built-in ones."""
        game_rules = self.of_game(game)
        return [
            self.preset(game, key)
            for key in dict.fromkeys([game_rules.default, *game_rules.presets, *game.presets])
        ]

    def offers(self, game: AnyGame) -> list[PresetChoice]:
        """The server's default first. A locked default is the only offer."""
        return [self.preset(game)] if self.is_locked(game) else self.presets(game)

    def offer(self, game: AnyGame, name: str | None) -> PresetChoice:
        """The offer of that name, or with None the default."""
        if name is None:
            return self.preset(game)
        for offer in self.offers(game):
            if offer.name.casefold() == name.strip().casefold():
                return offer
        if self.is_locked(game):
            raise Refusal(say("This server's admins have locked the house rules for this game."))
        raise Refusal(say("I don't know that preset. Pick one from the list that appears as you type."))

    @property
    def sections(self) -> dict[str, Any]:
        """What a new lobby starts with, as in a file."""
        return {key: self.preset(game).rules for key, game in GAMES.items()} | {TABLE: self.table}


_read = msgspec.json.Decoder(ServerRules).decode


async def rules_of(store: Store, guild_id: int) -> ServerRules:
    latest = await read_versions(store, guild_id, await store.servers.versions(guild_id, count=1))
    return latest[0] if latest else ServerRules()


async def read_versions(store: Store, guild_id: int, rows: Sequence[Version]) -> list[ServerRules]:
    """Format 2 stored its default, `posts = "all"`, for everyone. Only who had tried the other chose it."""
    states = [_read(row.rules) for row in rows]
    doubtful = [each.version for each in states if each.format <= FORMER_FORMAT and each.table.posts == "all"]
    if not doubtful:
        return states
    newest = max(doubtful)
    earlier = [_read(row.rules) for row in await store.servers.versions(guild_id, newest, newest)]
    tried_in = min((each.version for each in earlier if each.table.posts == "latest"), default=inf)
    return [
        replace(each, table=replace(each.table, posts="auto"))
        if each.version in doubtful and each.version < tried_in
        else each
        for each in states
    ]
