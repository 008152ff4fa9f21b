"""Seeded luck."""

from collections import Counter
from itertools import permutations

import pytest

from bot.games.chance import Chance


def test_every_order_of_a_shuffle_is_equally_likely():
    orders = Counter(Chance(seed).shuffle("abc")[0] for seed in range(6000))

    assert orders == pytest.approx(dict.fromkeys(permutations("abc"), 1000), abs=100)


def test_each_use_gives_new_luck():
    first, chance = Chance(7).shuffle(range(20))

    assert first == Chance(7).shuffle(range(20))[0]
    assert first != chance.shuffle(range(20))[0]
