"""The one way out of the host for anything about a game: views and heard events, never the state."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from bot.games.protocol import Seat
from bot.host.engine.codec import UNREADABLE
from bot.host.tables.actions import plans
from bot.host.tables.history import note_gap
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import Table
from bot.store.store import Store

ROWS_AT_ONCE = 32
MOST_NEWS = 150  # Events. Whoever has been away for longer hears only of the latest.


class SeatView(Struct, frozen=True):
    """`since` is the tail of `heard` that follows the seat's last turn.

    `unread` is what has befallen the seat and has yet to be shown to its player.
    """

    view: Any
    heard: list[Any]
    since: list[Any]
    unread: Sequence[Any] = ()
    plan: Sequence[Any] = ()
    inherited: int = 0  # So many of the first of `heard` are from before its player took the seat.


async def seat_view_of(store: Store, loaded: Edit, seat: Seat, *, latest_only: bool = False) -> SeatView:
    """With `latest_only`, the log is read backward, and no further than a panel needs."""
    table, game = loaded.table, loaded.table.game
    view, news = game.view(loaded.state, seat), table.log.events - table.players[seat].last_turn_ended
    unread = table.log.events - table.log.unread_from.get(seat, table.log.events)
    events: list[Any] = []
    heard: list[Any] = []
    last, stride = table.log.moves, ROWS_AT_ONCE if latest_only else table.log.moves + 1
    is_enough, inherited, first_row = False, 0, table.players[seat].first_row
    while last >= 0 and not is_enough:
        for number, row in reversed(await store.history.events(table.id, last - stride + 1, last)):
            earlier = _events_in(table, number, row)
            events[:0] = earlier
            heard[:0] = reached = [event for event in earlier if event.reaches(seat)]
            inherited += len(reached) if number < first_row else 0
            has_news = len(events) >= min(max(news, unread), MOST_NEWS)
            if is_enough := latest_only and has_news and game.is_enough_heard(view, heard):
                break
        last -= stride

    def own_of_last(count: int) -> list[Any]:
        reached = sum(event.reaches(seat) for event in events[max(0, len(events) - count) :])
        return heard[max(inherited, len(heard) - reached) :]

    return SeatView(
        view=view,
        heard=heard,
        since=own_of_last(news),
        unread=[event for event in own_of_last(unread) if event.befalls(seat)],
        plan=plans.moves_of(table, loaded.secrets, seat),
        inherited=inherited,
    )


def _events_in(table: Table, number: int, row: bytes) -> list[Any]:
    try:
        return [] if number in table.log.undone else table.codec.event_list(row)
    except UNREADABLE:
        note_gap(table)
        return []
