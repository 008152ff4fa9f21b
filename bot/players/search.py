"""`hard`: information-set Monte Carlo search, with sequential halving.

Each promising move is played out in the same imagined worlds, by `normal` players who see only their own
seats. Sharing the worlds cancels most of the luck. The worse half of the moves is then dropped, and so on.
"""

import time
from collections.abc import Sequence
from itertools import count
from math import ceil, inf, log2, tanh
from typing import Any

from bot.games.chance import Chance
from bot.games.protocol import MOST_SEATS, AnyGame, Event, Result, Seat
from bot.games.sides import has_teams, own_and_rival, side_of
from bot.players.plan import WORK_A_TURN
from bot.players.playout import Playout
from bot.players.tactics import TACTICS, best_at_once

IMAGINING = 4  # Costs about as much as this many moves.
HEAD_START = 0.1  # In wins, for each point of a move's rating: it decides until the playouts say otherwise.
MOST_HEAD_START = 2.0
MARGIN = 0.05  # The part of a payoff that goes by points, which tell moves apart sooner than wins do.
# People are less predictable than `normal`, so in some worlds the rivals are too.
RIVALS_SLACK = (0, 0, 3, 8)


def search(game: AnyGame, view: Any, heard: Sequence[Event], seed: int, seconds: float = inf) -> Any:
    """Does a fixed amount of work, so the seed settles the move, unless a turn would outlast `seconds`."""
    trials = _Trials(game, view, heard)
    deadline = time.monotonic() + seconds * trials.plan.work / WORK_A_TURN
    rated, _ = Chance(seed).shuffle(TACTICS[game.key].rate(view, heard))
    best_first = sorted(rated, key=lambda pair: -pair[0])[: trials.plan.width]
    wins = {
        move: max(HEAD_START * (rating - best_first[0][0]), -MOST_HEAD_START) for rating, move in best_first
    }
    heats, worlds = ceil(log2(len(wins))), count(seed << 20)
    for heat in range(1, heats + 1):
        while trials.work < trials.plan.work * heat / heats and time.monotonic() < deadline:
            world = next(worlds)
            state = trials.imagine(world)
            for move in wins:
                wins[move] += trials.payoff(state, move, world)
        better_half = sorted(wins, key=lambda move: -wins[move])[: ceil(len(wins) / 2)]
        wins = {move: wins[move] for move in better_half}
    return next(iter(wins))


class _Trials:
    def __init__(self, game: AnyGame, view: Any, heard: Sequence[Event]) -> None:
        self.game, self.view, self.heard = game, view, heard
        self.seat: Seat = view.seat
        self.plan = TACTICS[game.key].plan(view)
        self.work = 0

    def imagine(self, world: int) -> Any:
        playout = Playout(self.game, self.game.imagine(self.view, self.heard, world), self.heard)
        for rival in self.plan.sealed:
            self._move_normally(playout, rival, world)
        self.work += IMAGINING + playout.moves
        return playout.state

    def payoff(self, state: Any, move: Any, world: int) -> float:
        playout, horizon = Playout(self.game, state, self.heard), self.plan.horizon
        playout.apply(self.seat, move)
        while (seat := playout.next_seat()) is not None and not (horizon and playout.turns >= horizon.turns):
            self._move_normally(playout, seat, world)
        self.work += playout.moves
        if result := self.game.result(playout.state):
            return _payoff(result, self.seat, has_teams(getattr(self.view, "rules", None)))
        assert horizon is not None
        return horizon.outlook(self.game.view(playout.state, self.seat))

    def _move_normally(self, playout: Playout, seat: Seat, world: int) -> None:
        slack = 0 if seat == self.seat else RIVALS_SLACK[world % len(RIVALS_SLACK)]
        luck = ~(world * MOST_SEATS + seat)  # Never the world's own number, or ties would follow its shuffle.
        playout.apply(seat, best_at_once(self.game, *playout.known_to(seat), luck, slack))


def _payoff(result: Result, seat: Seat, teams: bool) -> float:
    own, rival = own_and_rival(result.totals, seat, teams)
    won = sum([each in result.winners for each in side_of(seat, len(result.totals), teams)])
    return won / len(result.winners) + MARGIN * tanh((own - rival) / 10)
