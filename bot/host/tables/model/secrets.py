"""What a table stores besides its game's state that not everyone may know."""

from msgspec import Raw, Struct

from bot.games.protocol import Seat
from bot.host.engine.stopwatch import Stopwatch
from bot.host.tables.model.table import Wait


class Plan(Struct, frozen=True, omit_defaults=True):
    """Moves that a seat means to make on its next turn, at most one of each type."""

    moves: tuple[Raw, ...] = ()
    at_once: bool = False  # The computer is to make them as soon as the turn comes.
    was_spoiled: bool = False  # A planned move became impossible, which its owner is to be told.


class UndoPoint(Struct, kw_only=True, omit_defaults=True):
    """All that the latest move changed, as it was before."""

    seat: Seat
    at: float
    state: Raw
    row: int  # The latest log row.
    events: int
    shown: list[Raw] = []
    plans: dict[Seat, Plan] = {}
    wait: Wait | None = None
    untold: list[Raw] = []
    is_mid_turn: bool = False
    played_for: list[Raw] | None = None
    last_turn_ended: int = 0
    new_posts: int = 0  # How many posts the move set off.
    was_announced: bool = False  # It set off a post, or an edit of one.


class Secrets(Struct, omit_defaults=True):
    """Like the state, these are kept apart from the `Table` that cogs get."""

    plans: dict[Seat, Plan] = {}
    undo: UndoPoint | None = None
    luck: int | None = None  # Of a deal that others play too: it fixes the cards and the computers' whims.
    # The clocks of turns that had only just begun when an Undo put them off, each with the time of that.
    put_off: dict[Seat, tuple[Stopwatch, float]] = {}

    def forget_clocks(self) -> None:
        """They were set for another pace, so a turn that an Undo brings back or has put off starts afresh."""
        self.put_off = {}
        if self.undo and self.undo.was_announced:
            self.undo.wait = None

    def forget(self, seat: Seat) -> None:
        """Whoever sits there next inherits the cards, but no plan and no move to take back."""
        self.plans.pop(seat, None)
        self.put_off.pop(seat, None)
        self.undo = None
