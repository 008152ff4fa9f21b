"""A game under way among computer players."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.games.protocol import AnyGame, Event, Seat


class Playout:
    """Holds the state, and hands each seat only its view and the events that reached it."""

    def __init__(self, game: AnyGame, state: Any, seats: int, events: Sequence[Event]) -> None:
        self.game, self.state = game, state
        self.heard = [[event for event in events if event.reaches(seat)] for seat in range(seats)]

    def apply(self, seat: Seat, move: Any) -> None:
        step = self.game.apply(self.state, seat, move)
        self.state = step.state
        for event in step.events:
            for heard in self.heard if event.only is None else [self.heard[event.only]]:
                heard.append(event)

    def finish(self, decide: Callable[[Seat, Any, Sequence[Event], int], Any]) -> int:
        """Play to the end, and count the moves. `decide` gets a seat, its view and events, and that count."""
        moves = 0
        while awaited := self.game.awaited(self.state):
            seat = awaited[0]
            self.apply(seat, decide(seat, self.game.view(self.state, seat), self.heard[seat], moves))
            moves += 1
        return moves
