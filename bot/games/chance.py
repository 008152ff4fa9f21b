"""Seeded luck. It is made from a hash because `random` may shuffle otherwise in a later Python."""

import struct
from collections.abc import Sequence
from hashlib import shake_128
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Chance(Struct, frozen=True, array_like=True):
    """Each use also returns the `Chance` to use next."""

    seed: int
    used: int = 0

    def shuffle(self, items: Sequence[T]) -> tuple[tuple[T, ...], "Chance"]:
        order = sorted(range(len(items)), key=self._numbers(len(items)).__getitem__)
        return tuple([items[index] for index in order]), Chance(self.seed, self.used + 1)

    def choose(self, items: Sequence[T]) -> tuple[T, "Chance"]:
        return items[self._numbers(1)[0] % len(items)], Chance(self.seed, self.used + 1)

    def _numbers(self, count: int) -> tuple[int, ...]:
        return struct.unpack(f"<{count}Q", shake_128(b"%d/%d" % (self.seed, self.used)).digest(8 * count))
