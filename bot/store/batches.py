"""Reads that are asked for together share one query: a trip to the database costs more than a row."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")

MOST_AT_ONCE = 64


class Batches(Generic[T]):
    """Nothing is kept, and no read joins a query already under way, so each sees all earlier commits."""

    def __init__(
        self,
        read: Callable[[Sequence[int]], Awaitable[Mapping[int, T]]],
        blames_one_row: Callable[[Exception], bool],
    ) -> None:
        self._read, self._blames_one_row = read, blames_one_row
        self._keys: list[int] = []
        self._next: asyncio.Task[Mapping[int, T]] | None = None

    async def get(self, key: int) -> T | None:
        if self._next is None or self._next.done() or len(self._keys) == MOST_AT_ONCE:
            self._keys = []
            self._next = asyncio.create_task(self._send(self._keys))
        keys = self._keys
        keys.append(key)
        try:
            found = await asyncio.shield(self._next)
        except Exception as error:
            if len(keys) == 1 or not self._blames_one_row(error):
                raise
            found = await self._read([key])  # One damaged record must not fail the others.
        return found.get(key)

    async def _send(self, keys: list[int]) -> Mapping[int, T]:
        if keys is self._keys:
            self._next = None
        return await self._read(keys)
