"""The rules of one table, while it is a lobby."""

from collections.abc import Mapping
from typing import Any

from bot.games.house_rules import preset_rules
from bot.games.protocol import Refusal
from bot.host.house_rules.declaration import changed, declared
from bot.host.house_rules.server import CUSTOM
from bot.host.people.actor import Actor
from bot.host.tables.actions import lobby
from bot.host.tables.actions.paces import without_today
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import Table


def changes_in(table: Table, preset: str) -> dict[str, Any]:
    """The rules that a built-in preset names, so that it can be laid over other rules."""
    rules, named = preset_rules(table.game, preset), table.game.presets[preset].rules
    return {
        key: rule.value_in(rules) for key, rule in declared(rules).items() if key.partition(".")[0] in named
    }


def adjust(edit: Edit, actor: Actor, values: Mapping[str, Any]) -> None:
    """Rules go by a preset's name only while they are that preset's."""
    table, server = edit.table, edit.server_rules
    if server.is_locked(table.game):
        raise Refusal(lobby.LOCKED)
    rules = changed(table.codec.rules(table.terms.rules), values)
    spellings = (rules, without_today(table, rules))
    names = [offer.name for offer in server.presets(table.game) if offer.rules in spellings]
    name = table.terms.preset if table.terms.preset in names else next(iter(names), CUSTOM)
    lobby.set_rules(edit, actor, name, rules, exactly=True)
