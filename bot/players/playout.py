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
        self._heard: dict[Seat, tuple[list[Event], int]] = {}

    def known_to(self, seat: Seat) -> tuple[Any, Sequence[Event]]:
        heard, told = self._heard.get(seat) or ([], 0)
        heard += [event for event in self._events[told:] if event.reaches(seat)]
        self._heard[seat] = heard, len(self._events)
        return self.game.view(self.state, seat), heard

    def apply(self, seat: Seat, move: Any) -> None:
        beats = self.game.apply(self.state, seat, move).beats
        for beat in beats:
            self._events += beat.events
        self.state = beats[-1].state
        self.moves += 1
        self.turns += beats[0].announce is not Announce.NOT_YET
