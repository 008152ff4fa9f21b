"""What an admin can do to a server's rules.

Each change is made to the rules of that moment and touches no more than it must, so two admins at once both
have their way.
"""

from collections.abc import Mapping
from itertools import count
from typing import Any

from msgspec.structs import replace

from bot.games.house_rules import STANDARD, preset_rules
from bot.games.protocol import AnyGame, Refusal
from bot.games.registry import GAMES
from bot.host.engine.codec import raw
from bot.host.house_rules.declaration import TABLE, changed
from bot.host.house_rules.reading import RulesFile
from bot.host.house_rules.server import CUSTOM, DEFAULT, HOUSE, IMPORTED, GameRules, ServerPreset, ServerRules
from bot.host.house_rules.tidying import LONGEST_NAME as LONGEST_NAME
from bot.host.house_rules.tidying import preset_name
from bot.wording import say

MOST_PRESETS = 25


def set_table(server: ServerRules, values: Mapping[str, Any]) -> ServerRules:
    return replace(server, table=changed(server.table, values))


def set_values(server: ServerRules, game: AnyGame, key: str, values: Mapping[str, Any]) -> ServerRules:
    return set_rules(server, game, key, changed(server.preset(game, key).rules, values))


def set_rules(server: ServerRules, game: AnyGame, key: str, rules: Any, name: str = HOUSE) -> ServerRules:
    """A built-in preset never changes: a copy of it does, which takes its place if it was the default."""
    preset = server.preset(game, key)
    if rules == preset.rules:
        return server
    if not preset.is_built_in:
        return _with_preset(server, game, preset.key, preset.name, rules)
    is_default = preset.key == server.of_game(game).default
    if is_default and rules == preset_rules(game):
        return make_default(server, game, STANDARD)
    copied = _add(server, game, free_name(server, game, name if is_default else preset.name), rules)
    return make_default(copied, game, next_key(server)) if is_default else copied


def copy(server: ServerRules, game: AnyGame, key: str, name: str) -> ServerRules:
    return _add(server, game, _checked_name(server, game, name), server.preset(game, key).rules)


def rename(server: ServerRules, game: AnyGame, key: str, name: str) -> ServerRules:
    key = _own(server, game, key)
    return _with_preset(
        server, game, key, _checked_name(server, game, name, key), server.preset(game, key).rules
    )


def delete(server: ServerRules, game: AnyGame, key: str) -> ServerRules:
    key, game_rules = _own(server, game, key), server.of_game(game)
    presets = {each: named for each, named in game_rules.presets.items() if each != key}
    return _with_game_rules(
        server, game, presets=presets, default=STANDARD if game_rules.default == key else game_rules.default
    )


def make_default(server: ServerRules, game: AnyGame, key: str) -> ServerRules:
    return _with_game_rules(server, game, default=server.preset(game, key).key)


def lock(server: ServerRules, game: AnyGame, is_locked: bool) -> ServerRules:
    return _with_game_rules(server, game, is_locked=is_locked)


def load(server: ServerRules, file: RulesFile) -> ServerRules:
    """A file sets each game's default. A table that it does not have is left alone."""
    for key, rules in file.sections.items():
        if key == TABLE:
            server = replace(server, table=rules)
        else:
            server = set_rules(server, GAMES[key], DEFAULT, rules, file.names.get(key, HOUSE))
    return server


def presets_in(server: ServerRules, file: RulesFile) -> dict[str, str]:
    """The name that each of a file's presets would have here, by its game. A nameless Standard is none."""
    return {
        key: free_name(server, game, file.names.get(key, IMPORTED))
        for key, game in GAMES.items()
        if key in file.sections and (key in file.names or file.sections[key] != preset_rules(game))
    }


def add_presets(server: ServerRules, file: RulesFile) -> ServerRules:
    """Defaults and table rules are left alone."""
    for key, name in presets_in(server, file).items():
        server = _add(server, GAMES[key], name, file.sections[key])
    return server


def next_key(server: ServerRules) -> str:
    """The key of a preset that the next change makes. Versions only rise, so it is never used again."""
    return str(server.version + 1)


def free_name(server: ServerRules, game: AnyGame, stem: str) -> str:
    taken = _names(server, game)
    names = (stem if number == 1 else f"{stem[: LONGEST_NAME - 3].rstrip()} {number}" for number in count(1))
    return next(name for name in names if name.casefold() not in taken)


def _add(server: ServerRules, game: AnyGame, name: str, rules: Any) -> ServerRules:
    if sum(len(game_rules.presets) for game_rules in server.games.values()) >= MOST_PRESETS:
        raise Refusal(
            say(
                "That would make a new preset, and a server can keep {most}. Delete one, then try again.",
                most=MOST_PRESETS,
            )
        )
    return _with_preset(server, game, next_key(server), name, rules)


def _own(server: ServerRules, game: AnyGame, key: str) -> str:
    preset = server.preset(game, key)
    if preset.is_built_in:
        raise Refusal(say("{preset} is built in, so it stays as it is.", preset=preset.title))
    return preset.key


def _names(server: ServerRules, game: AnyGame, but_for: str | None = None) -> set[str]:
    return {
        CUSTOM.casefold(),
        *(each.name.casefold() for each in server.presets(game) if each.key != but_for),
    }


def _checked_name(server: ServerRules, game: AnyGame, typed: str, key: str | None = None) -> str:
    name = preset_name(typed)
    if name.casefold() in _names(server, game, but_for=key):
        raise Refusal(say("That name is taken. Try another!"))
    return name


def _with_preset(server: ServerRules, game: AnyGame, key: str, name: str, rules: Any) -> ServerRules:
    return _with_game_rules(
        server, game, presets=server.of_game(game).presets | {key: ServerPreset(name, raw(rules))}
    )


def _with_game_rules(server: ServerRules, game: AnyGame, **fields: Any) -> ServerRules:
    """An untouched game_rules is left out, so that the same rules are always equal."""
    cabinets = server.games | {game.key: replace(server.of_game(game), **fields)}
    return replace(server, games={key: each for key, each in cabinets.items() if each != GameRules()})
