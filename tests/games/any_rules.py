"""Any house rules that the checks accept, made from their declaration so that no rule is left out."""

from contextlib import suppress

import msgspec
from hypothesis import reject
from hypothesis import strategies as st
from msgspec import inspect

from bot.games.sides import MOST_HEAD_START
from tests.games.play import house_rules


def random_rules(game, random):
    while True:
        with suppress(msgspec.ValidationError):
            return _rules(game, random.randint)


def random_head_starts(seats, random):
    return tuple(random.randint(0, MOST_HEAD_START) for _ in range(seats))


@st.composite
def any_rules(draw, game):
    try:
        return _rules(game, lambda low, high: draw(st.integers(low, high)))
    except msgspec.ValidationError:
        reject()


def _rules(game, between):
    return house_rules(game, **_value(inspect.type_info(game.shapes.rules), between))


def _value(declared, between):
    match declared:
        case inspect.Metadata():
            return _value(declared.type, between)
        case inspect.StructType():
            return {field.name: _value(field.type, between) for field in declared.fields}
        case inspect.VarTupleType(item_type=inspect.LiteralType()):  # Leaving most out is always refused.
            return [_value(declared.item_type, between) for _ in range(between(0, declared.max_length // 3))]
        case inspect.VarTupleType():
            length = between(declared.min_length, declared.max_length)
            return [_value(declared.item_type, between) for _ in range(length)]
        case inspect.LiteralType():
            return declared.values[between(0, len(declared.values) - 1)]
        case inspect.BoolType():
            return bool(between(0, 1))
        case inspect.IntType():
            return between(declared.ge, declared.le)
    raise NotImplementedError(f"no way yet to make up a {declared}")
