"""A game's turns and milestones as everyone saw them. Never replayed, so a corrected rule rewrites none."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw
from msgspec.structs import asdict, replace

from bot.games.protocol import Announce
from bot.host.engine.codec import UNREADABLE
from bot.host.tables.model.log import LoggedBeat
from bot.host.tables.model.table import Table
from bot.store.records import LogRow
from bot.store.store import Store

log = logging.getLogger(__name__)
_read_beats = msgspec.json.Decoder(list[LoggedBeat]).decode

ROWS_AT_ONCE = 8
# A position is a log row's number times this, plus the place of a beat in that row. Buttons carry positions.
BEATS_A_ROW = 10
_UNPOSTED = (Announce.NOT_YET, Announce.EDIT)


class Entry(NamedTuple):
    """What one post told of. Its view and events are public."""

    position: int
    made_at: float
    announce: Announce
    view: Any
    events: list[Any]


class _Beat(NamedTuple):
    position: int
    row: LogRow
    announce: Announce
    view: Raw
    events: list[Any]


async def all_entries(store: Store, table: Table) -> list[Entry]:
    rows = await store.history.rows(table.id, 0, table.log.moves)
    return await asyncio.to_thread(_entries_in, table, rows)


def _entries_in(table: Table, rows: Sequence[LogRow]) -> list[Entry]:
    entries: list[Entry] = []
    untold: list[Any] = []
    for row in _kept(table, rows):
        for beat in _beats_of(table, row):
            untold += beat.events
            if beat.announce is not Announce.NOT_YET:
                events, untold = untold, []
                if beat.announce not in _UNPOSTED and (entry := _entry(table, beat, events)):
                    view = _sharing(entry.view, entries[-1].view) if entries else entry.view
                    entries.append(entry._replace(view=view))
    return entries


def _sharing(view: Any, before: Any) -> Any:
    """The same view, made of the last one's boards where they have not changed.

    A board keeps what was worked out about it, so a turn costs only as much as it changed.
    """
    boards = {
        name: tuple(old if old == new else new for old, new in zip(olds, news, strict=True))
        for name, news in asdict(view).items()
        if type(news) is type(olds := getattr(before, name, None)) is tuple and len(news) == len(olds)
    }
    return replace(view, **boards)


async def entry_near(store: Store, table: Table, position: int, *, onward: bool) -> Entry | None:
    """The entry at this position, or else the nearest in one direction. It reads about a turn of the log."""
    async for beat in _beats_from(store, table, position, onward):
        if beat.announce not in _UNPOSTED and (
            entry := _entry(table, beat, await _untold_before(store, table, beat) + beat.events)
        ):
            return entry
    return None


async def _beats_from(store: Store, table: Table, position: int, onward: bool) -> AsyncIterator[_Beat]:
    number = position // BEATS_A_ROW if onward else min(position // BEATS_A_ROW, table.log.moves)
    while 0 <= number <= table.log.moves:
        first = number if onward else number - ROWS_AT_ONCE + 1
        rows = await store.history.rows(table.id, first, min(first + ROWS_AT_ONCE - 1, table.log.moves))
        beats = [beat for row in _kept(table, rows) for beat in _beats_of(table, row)]
        for beat in beats if onward else reversed(beats):
            if beat.position >= position if onward else beat.position <= position:
                yield beat
        number += ROWS_AT_ONCE if onward else -ROWS_AT_ONCE


async def _untold_before(store: Store, table: Table, ending: _Beat) -> list[Any]:
    """The events of everyone's steps since the last announcement."""
    events: list[Any] = []
    async for beat in _beats_from(store, table, ending.position - 1, onward=False):
        if beat.announce is not Announce.NOT_YET:
            break
        events[:0] = beat.events
    return events


def _kept(table: Table, rows: Sequence[LogRow]) -> list[LogRow]:
    undone = set(table.log.undone)
    return [row for row in rows if row.number not in undone]


def _beats_of(table: Table, row: LogRow) -> list[_Beat]:
    try:
        events, logged = table.codec.event_list(row.events), _read_beats(row.views)
    except UNREADABLE:
        note_gap(table)
        return []
    beats = []
    for position, beat in enumerate(logged, row.number * BEATS_A_ROW):
        public = [event for event in events[: beat.events] if event.only is None]
        beats.append(_Beat(position, row, beat.announce, beat.view, public))
        del events[: beat.events]
    return beats


def _entry(table: Table, beat: _Beat, events: list[Any]) -> Entry | None:
    try:
        return Entry(beat.position, beat.row.made_at, beat.announce, table.codec.view(beat.view), events)
    except UNREADABLE:
        note_gap(table)
        return None


def note_gap(table: Table) -> None:
    """A game is played from its snapshot, so it can do without a row of its log."""
    log.warning("Table %d: a row of its log cannot be read, and is left out", table.id)
