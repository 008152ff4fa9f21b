"""The one way out of the host for anything about a game: views and heard events, never the state."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from bot.games.protocol import Announce, Seat
from bot.host.actions import plans
from bot.host.model.codec import UNREADABLE, LoggedBeat
from bot.host.model.table import Table
from bot.host.repository import Loaded
from bot.store.store import Store

log = logging.getLogger(__name__)


class SeatView(Struct, frozen=True):
    """`since` is the tail of `heard` that follows the seat's last turn."""

    view: Any
    heard: list[Any]
    since: list[Any]
    plan: Sequence[Any] = ()


async def seat_view_of(store: Store, loaded: Loaded, seat: Seat) -> SeatView:
    table, events = loaded.table, []
    for number, row in enumerate(await store.tables.events(table.id, table.moves)):
        try:
            events += [] if number in table.undone else table.codec.event_list(row)
        except UNREADABLE:
            _note_gap(table)
    return SeatView(
        view=table.game.view(loaded.state, seat),
        heard=[event for event in events if event.reaches(seat)],
        since=[event for event in events[table.players[seat].last_turn_ended :] if event.reaches(seat)],
        plan=plans.moves_of(table, loaded.secrets, seat),
    )


async def history_of(store: Store, table: Table) -> list[tuple[Any, list[Any]]]:
    """Each turn and milestone as everyone saw it. Never replayed, so a corrected rule cannot rewrite it."""
    codec, history = table.codec, []
    untold: dict[Seat | None, list[Any]] = defaultdict(list)
    for row in await store.tables.log(table.id):
        if row.number in table.undone:
            continue
        try:
            events = codec.event_list(row.events)
            for beat in msgspec.json.decode(row.views, type=list[LoggedBeat]):
                untold[row.seat] += [event for event in events[: beat.events] if event.only is None]
                del events[: beat.events]
                if beat.announce not in (Announce.NOT_YET, Announce.EDIT):
                    history.append((codec.view(beat.view), untold.pop(row.seat)))
        except UNREADABLE:
            _note_gap(table)
    return history


def _note_gap(table: Table) -> None:
    """A game is played from its snapshot, so it can do without a row of its log."""
    log.warning("Table %d: a row of its log cannot be read, and is left out", table.id)
