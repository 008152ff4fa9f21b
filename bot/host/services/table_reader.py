"""Reading a table without changing it."""

from typing import Any

from bot.games.protocol import Seat
from bot.host.repository import Loaded
from bot.host.services.computers import Computers
from bot.host.services.seat_views import SeatView, history_of, seat_view_of
from bot.store.store import Store


class TableReader:
    """A table at one moment. It hands out views, and keeps the state to itself."""

    def __init__(self, store: Store, computers: Computers, loaded: Loaded) -> None:
        self._store, self._computers, self._loaded = store, computers, loaded
        self.table = loaded.table

    @property
    def has_begun(self) -> bool:
        return self._loaded.state is not None

    @property
    def posts_in(self) -> int:
        """The channel that the next post goes to. A thread is used only from the deal on."""
        table = self.table
        return table.channel_id if self.has_begun and table.channel_id else table.home_id

    @property
    def rules(self) -> Any:
        return self.table.codec.rules(self.table.rules)

    @property
    def public_view(self) -> Any:
        return self.table.game.view(self._loaded.state, None)

    @property
    def latest_events(self) -> list[Any]:
        return self.table.codec.events(self.table.shown)

    async def seat_view(self, seat: Seat) -> SeatView:
        return await seat_view_of(self._store, self._loaded, seat)

    async def history(self) -> list[tuple[Any, list[Any]]]:
        return await history_of(self._store, self.table)

    async def advice(self, seat: Seat) -> Any:
        """What `normal` would do in that seat."""
        return await self._computers.choose(self._loaded, seat)

    async def is_first_game(self, user: int) -> bool:
        return not await self._store.results.has_finished(user, self.table.game_key)
