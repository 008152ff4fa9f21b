"""Reading a table without changing it."""

from enum import Enum, auto
from typing import Any

from bot.games.protocol import Seat
from bot.host.tables.actions import plans, undo
from bot.host.tables.computers import Computers
from bot.host.tables.history import Entry, all_entries, entry_near
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.secrets import Plan
from bot.host.tables.seat_views import SeatView, seat_view_of
from bot.store.store import Store


class PlanOutcome(Enum):
    NOT_THIS_TURN = auto()
    ENDS_TURN = auto()
    ENDS_GAME = auto()


class TableReader:
    """A table at one moment. It hands out views, and keeps the state to itself."""

    def __init__(self, store: Store, computers: Computers, loaded: Edit) -> None:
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
        return self.table.codec.rules(self.table.terms.rules)

    @property
    def public_view(self) -> Any:
        return self.table.game.view(self._loaded.state, None)

    @property
    def latest_events(self) -> list[Any]:
        return self.table.codec.events(self.table.posting.shown)

    @property
    def untold_events(self) -> list[Any]:
        """What has happened in sight of all since the latest post."""
        return self.table.codec.events([*self.table.posting.unposted, *self.table.posting.untold])

    async def seat_view(self, seat: Seat) -> SeatView:
        return await seat_view_of(self._store, self._loaded, seat, latest_only=True)

    def can_undo(self, seat: Seat) -> bool:
        return undo.is_possible(self.table, self._loaded.secrets, seat)

    def undo_would_follow(self, seat: Seat, known: SeatView) -> bool:
        return undo.would_follow(self.table, seat, known.view, known.heard)

    def plan_of(self, seat: Seat) -> Plan:
        return self._loaded.secrets.plans.get(seat, Plan())

    def planned_move_due(self, seat: Seat, known: SeatView) -> Any:
        """The move of the seat's plan that it could make right now, if any."""
        return plans.due_move(self.table.game, self._loaded.state, seat, known.plan)

    def plan_outcome(self, seat: Seat, known: SeatView) -> PlanOutcome:
        """What would come of following the seat's plan in its present turn, judged by what it knows."""
        game = self.table.game
        last = plans.rehearse(game, known.view, seat, known.plan)
        if last is None:
            return PlanOutcome.NOT_THIS_TURN
        return PlanOutcome.ENDS_GAME if game.result(last.state) else PlanOutcome.ENDS_TURN

    async def history(self) -> list[tuple[Any, list[Any]]]:
        return [(entry.view, entry.events) for entry in await self.entries()]

    async def entries(self) -> list[Entry]:
        return await all_entries(self._store, self.table)

    async def entry_near(self, position: int, *, onward: bool) -> Entry | None:
        return await entry_near(self._store, self.table, position, onward=onward)

    async def advice(self, seat: Seat) -> Any:
        """What `normal` would do in that seat."""
        return await self._computers.choose(self._loaded, seat)

    async def is_first_game(self, user: int) -> bool:
        return not await self._store.results.has_finished(user, self.table.terms.game_key)
