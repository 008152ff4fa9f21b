"""Checking stored records against each other, for a backup that has no checksum."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from bot.games.chance import Chance
from bot.host.daily.model import DailyDeal, DailyPost
from bot.host.engine.codec import CODECS, NOTHING, UNREADABLE, decoder
from bot.host.house_rules.server import ServerRules
from bot.host.people.preferences import Preferences
from bot.host.tables.kind import read_table
from bot.host.tables.model.log import Deal, LoggedBeat, TakenBack
from bot.host.tables.model.posts import Post
from bot.host.tables.model.table import Table
from bot.host.tournaments.kind import read_tournament
from bot.host.tournaments.model import Tournament
from bot.host.tournaments.posts import TournamentPost
from bot.store.records import LogRow
from bot.store.store import Store

_SHAPES: dict[tuple[str, str], Any] = {
    ("outbox", "post"): Post | TournamentPost | DailyPost,
    ("people", "settings"): Preferences,
    ("server_rules", "rules"): ServerRules,
}
_READERS: dict[str, Callable[[bytes, int], object]] = {
    Tournament.kind: read_tournament,
    DailyDeal.kind: lambda snapshot, _: decoder(DailyDeal)(snapshot),
}


async def damaged_records(store: Store) -> int:
    """How many records cannot be read, or contradict each other."""
    damaged, audit = 0, store.audit
    for (table, column), shape in _SHAPES.items():
        async for (record,) in audit.every(table, column):
            damaged += not _holds(decoder(shape), record)
    async for game, view in audit.every("results", "game", "final_view"):
        damaged += game not in CODECS or not _holds(CODECS[game].view, view)
    async for table_id, *row in audit.every("tables", "id", "guild_id", "channel_id", "format", "snapshot"):
        damaged += not _holds(_check_table, await store.tables.log(table_id), table_id, *row)
    async for kind, format, snapshot in audit.other_records():
        damaged += kind not in _READERS or not _holds(_READERS[kind], snapshot, format)
    return damaged + await audit.strays()


def _holds(check: Any, *args: Any, **kwargs: Any) -> bool:
    try:
        check(*args, **kwargs)
    except (*UNREADABLE, IndexError):
        return False
    return True


def _check_table(
    log: Sequence[LogRow], id: int, guild: int, channel: int, format: int, snapshot: bytes
) -> None:
    table = read_table(snapshot, format)
    table.codec.rules(table.terms.rules)
    _require((table.id, table.guild_id, table.channel_id) == (id, guild, channel))
    if table.state != NOTHING:
        _require([row.number for row in log] == list(range(table.log.moves + 1)))
        _check_log(table, log)


def _check_log(table: Table, log: Sequence[LogRow]) -> None:
    """The moves are read and never played, since a rule may have been corrected since they were made."""
    codec, deal = table.codec, msgspec.json.decode(log[0].move, type=Deal)
    codec.rules(deal.rules)
    state = msgspec.structs.astuple(codec.state(table.state))
    _require(all(part.seed == deal.seed for part in state if isinstance(part, Chance)))
    undone, counts = set(table.log.undone), {row.number: len(codec.event_list(row.events)) for row in log}
    _require(sum(count for number, count in counts.items() if number not in undone) == table.log.events)
    for row in log:
        if row.number - 1 in undone and row.number not in undone:
            msgspec.json.decode(row.move, type=TakenBack)
        elif row.seat is not None:
            codec.move(row.move)
        for beat in msgspec.json.decode(row.views, type=list[LoggedBeat]):
            codec.view(beat.view)


def _require(is_so: bool) -> None:
    if not is_so:
        raise ValueError("The records contradict each other")
