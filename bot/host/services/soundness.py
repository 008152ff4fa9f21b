"""Checking stored records against each other, for a backup that has no checksum."""

from collections.abc import Sequence
from typing import Any

import msgspec

from bot.games.protocol import Refusal
from bot.host.model.codec import CODECS, UNREADABLE, Deal, LoggedBeat, encode
from bot.host.model.posts import Post
from bot.host.model.preferences import Preferences
from bot.host.model.table import NOTHING, Table
from bot.host.services.house_rules.server import ServerRules
from bot.store.store import Store
from bot.store.tables import LogRow

# Its logs hold nothing but a deal and moves, so they can be played again.
_REPLAYED_FORMAT = 1
_SHAPES: dict[tuple[str, str], Any] = {
    ("outbox", "post"): Post,
    ("people", "settings"): Preferences,
    ("server_rules", "rules"): ServerRules,
}


async def damaged_records(store: Store) -> int:
    """How many records cannot be read, or contradict each other."""
    damaged, audit = 0, store.audit
    for (table, column), shape in _SHAPES.items():
        async for (record,) in audit.every(table, column):
            damaged += not _holds(msgspec.json.decode, record, type=shape)
    async for game, view in audit.every("results", "game", "final_view"):
        damaged += game not in CODECS or not _holds(CODECS[game].view, view)
    async for table_id, *row in audit.every("tables", "id", "guild_id", "channel_id", "format", "snapshot"):
        damaged += not _holds(_check_table, await store.tables.log(table_id), table_id, *row)
    return damaged + await audit.strays()


def _holds(check: Any, *args: Any, **kwargs: Any) -> bool:
    try:
        check(*args, **kwargs)
    except (*UNREADABLE, IndexError, Refusal):
        return False
    return True


def _check_table(
    log: Sequence[LogRow], id: int, guild: int, channel: int, format: int, snapshot: bytes
) -> None:
    table = msgspec.json.decode(snapshot, type=Table)
    table.codec.rules(table.rules)
    _require((table.id, table.guild_id, table.channel_id) == (id, guild, channel))
    if table.state != NOTHING:
        table.codec.state(table.state)
        _require([row.number for row in log] == list(range(table.moves + 1)))
        if format == _REPLAYED_FORMAT:
            _replay(table, log)


def _replay(table: Table, log: Sequence[LogRow]) -> None:
    game, codec, deal = table.game, table.codec, msgspec.json.decode(log[0].move, type=Deal)
    step = game.setup(deal.seats, codec.rules(deal.rules), deal.seed)
    for row in log:
        if row.seat is not None:
            step = game.apply(step.state, row.seat, codec.move(row.move))
        _require_same(row.events, step.events)
        for logged, beat in zip(
            msgspec.json.decode(row.views, type=list[LoggedBeat]), step.beats, strict=True
        ):
            _require_same(logged.view, game.view(beat.state, None))
    _require_same(table.state, step.state)


def _require_same(stored: bytes | msgspec.Raw, record: Any) -> None:
    _require(_is_within(msgspec.json.decode(stored), msgspec.json.decode(encode(record))))


def _is_within(old: Any, new: Any) -> bool:
    """Today's record may have fields that the stored one had not."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and _is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_is_within, old, new))
    return bool(old == new)


def _require(is_so: bool) -> None:
    if not is_so:
        raise ValueError("The records contradict each other")
