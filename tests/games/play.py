"""Playing either game from a test."""

from random import Random

import msgspec


def house_rules(game, **changes):
    """The fields' defaults, which never change, but for `changes`. They are checked as a file's are."""
    return msgspec.convert(changes, game.shapes.rules)


def random_moves(game, state, seed):
    """Play to the end, giving (state before, seat, move, step) for each move."""
    random = Random(seed)
    while game.result(state) is None:
        seat = random.choice(game.awaited(state))
        move = random.choice(game.legal_moves(game.view(state, seat)))
        step = game.apply(state, seat, move)
        yield state, seat, move, step
        state = step.state


def played_out(game, seats, rules, seed):
    """The last state of a random game."""
    *_, (_, _, _, step) = random_moves(game, game.setup(seats, rules, seed).state, seed)
    return step.state


def heard_by(seat, step):
    return [event for event in step.events if event.reaches(seat)]


def events_of(kind, step):
    return [event for event in step.events if isinstance(event, kind)]
