"""The rules of one table, while it is a lobby."""

from collections.abc import Mapping
from typing import Any

from bot.host import lobby
from bot.host.edit import Edit
from bot.host.house_rules.changes import CUSTOM
from bot.host.house_rules.declaration import changed
from bot.host.house_rules.server import ServerRules
from bot.host.table import Actor


def adjust(edit: Edit, actor: Actor, server: ServerRules, values: Mapping[str, Any]) -> None:
    """Rules go by a preset's name only while they are that preset's."""
    table = edit.table
    rules = changed(table.codec.rules(table.rules), values)
    names = [offer.name for offer in server.presets(table.game) if offer.rules == rules]
    lobby.set_rules(edit, actor, table.preset if table.preset in names else next(iter(names), CUSTOM), rules)
