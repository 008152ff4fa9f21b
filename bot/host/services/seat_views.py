"""The one way out of the host for anything about a game: views and heard events, never the state."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from bot.games.protocol import Seat
from bot.host.actions import plans
from bot.host.model.codec import UNREADABLE
from bot.host.repository import Loaded
from bot.host.services.looking_back import note_gap
from bot.store.store import Store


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
            note_gap(table)
    return SeatView(
        view=table.game.view(loaded.state, seat),
        heard=[event for event in events if event.reaches(seat)],
        since=[event for event in events[table.players[seat].last_turn_ended :] if event.reaches(seat)],
        plan=plans.moves_of(table, loaded.secrets, seat),
    )
