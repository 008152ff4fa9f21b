"""A game under way among computer players."""

from collections.abc import Sequence
from typing import Any

from bot.games.protocol import Announce, AnyGame, Event, Seat


class Playout:
    """Holds the state, and hands each seat only its view and the events that reached it."""

    def __init__(self, game: AnyGame, state: Any, events: Sequence[Event]) -> None:
        self.game, self.state = game, state
        self.moves = self.turns = 0
        self._events = list(events)
        self._in_mid_turn: Seat | None = None
        self._heard: dict[Seat, tuple[list[Event], int]] = {}

    def known_to(self, seat: Seat) -> tuple[Any, Sequence[Event]]:
        heard, told = self._heard.get(seat) or ([], 0)
        heard += [event for event in self._events[told:] if event.reaches(seat)]
        self._heard[seat] = heard, len(self._events)
        return self.game.view(self.state, seat), heard

    def next_seat(self) -> Seat | None:
        """Whoever is in mid-turn, or else the first seat that is awaited. None once the game is over."""
        awaited = self.game.awaited(self.state)
        return self._in_mid_turn if self._in_mid_turn in awaited else awaited[0] if awaited else None

    def apply(self, seat: Seat, move: Any) -> None:
        beats = self.game.apply(self.state, seat, move).beats
        for beat in beats:
            self._events += beat.events
        self.state = beats[-1].state
        self.moves += 1
        self._in_mid_turn = seat if beats[0].announce is Announce.NOT_YET else None
        self.turns += self._in_mid_turn is None
