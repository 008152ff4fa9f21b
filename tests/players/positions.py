"""Decisions for the computer players to make, from games played at random."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from bot.players import tactics
from tests.games.play import heard_by, random_moves


class Position(NamedTuple):
    state: object
    seat: int
    view: object
    heard: list


def positions(game, seats, rules, seed):
    start = game.setup(seats, rules, seed)
    heard = [heard_by(seat, start) for seat in range(seats)]
    for state, seat, _, step in random_moves(game, start.state, seed):
        yield Position(state, seat, game.view(state, seat), heard[seat])
        heard = [events + heard_by(each, step) for each, events in enumerate(heard)]


def by_step(game, many):
    """Positions, grouped by the kind of move that they ask for."""
    groups = defaultdict(list)
    for position in many:
        groups[type(game.legal_moves(position.view)[0])].append(position)
    return groups


def limit_work(monkeypatch, work):
    """Make `hard` quick."""
    for key, known in tactics.TACTICS.items():
        quick = replace(known, plan=lambda view, plan=known.plan: replace(plan(view), work=work))
        monkeypatch.setitem(tactics.TACTICS, key, quick)
