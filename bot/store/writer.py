"""Group commit: writes that arrive while the disk is busy share the next transaction, and its one sync."""

import asyncio
from collections import defaultdict

from msgspec.structs import replace

from bot.store.driver import Driver, Statement

Write = tuple[tuple[Statement, ...], asyncio.Future[None]]


class Writer:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._queue: list[Write] = []
        self._flushing: asyncio.Task[None] | None = None

    async def write(self, *statements: Statement) -> None:
        """Return once all of these are on disk, or raise with none of them written."""
        done = asyncio.get_running_loop().create_future()
        self._queue.append((statements, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await done

    async def finish(self) -> None:
        if self._flushing:
            await asyncio.wait([self._flushing])

    async def _flush(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            await self._commit(batch)

    async def _commit(self, batch: list[Write]) -> None:
        try:
            await self._driver.transact(_merged(batch))
        except Exception as error:
            if len(batch) > 1 and self._driver.blames_one_row(error):
                for write in batch:  # One write that fails must not undo the others.
                    await self._commit([write])
            else:
                _settle(batch, error)
        else:
            _settle(batch, None)


def _settle(batch: list[Write], error: Exception | None) -> None:
    for _, done in batch:
        if done.cancelled():
            continue
        if error:
            done.set_exception(error)
        else:
            done.set_result(None)


def _merged(batch: list[Write]) -> list[Statement]:
    """Writes made of the same statements become one, each statement run for all their rows."""
    alike: dict[tuple[tuple[str, bool], ...], list[tuple[Statement, ...]]] = defaultdict(list)
    for statements, _ in batch:
        alike[tuple([(statement.sql, statement.guarded) for statement in statements])].append(statements)
    return [
        replace(twins[0], rows=[row for twin in twins for row in twin.rows])
        for writes in alike.values()
        for twins in zip(*writes, strict=True)
    ]
