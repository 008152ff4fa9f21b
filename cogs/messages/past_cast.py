"""Naming the seats when telling of the past, so that nobody is credited with moves that were another's."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from bot.host.tables import BEATS_A_ROW, Entry, Table
from bot.wording import say
from cogs.messages import text
from cogs.ui.screens import Cast


def casts_at(table: Table, entries: Sequence[Entry]) -> list[Cast]:
    """One for each entry. Whoever has left a seat since is not named, because their name is not kept."""

    @cache
    def cast(has_left: tuple[bool, ...]) -> Cast:
        players = [
            replace(each, name=say("Earlier player"), computer=None) if is_earlier else each
            for each, is_earlier in zip(table.players, has_left, strict=True)
        ]
        return text.cast_of(replace(table, players=players))

    rows = [entry.position // BEATS_A_ROW for entry in entries]
    return [cast(tuple(row < each.first_row for each in table.players)) for row in rows]


def cast_throughout(table: Table) -> Cast:
    """For an account of the whole game, in which one name must do for all who have sat in a seat."""
    players = [
        replace(each, name=say("{name}'s seat", name=text.name_of(each, seat))) if each.first_row else each
        for seat, each in enumerate(table.players)
    ]
    return text.cast_of(replace(table, players=players))
