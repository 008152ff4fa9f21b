"""Which picture is drawn next."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple


class Asker(NamedTuple):
    server: int
    is_waited_for: bool  # Someone has pressed, and is looking at a spinner.


class DrawingQueue:
    """Shares out some threads. Panels go before posts, and among either, servers take turns.

    A drawing cannot be interrupted, so the last free thread is kept for a server that has no panel in hand.
    """

    def __init__(self, threads: int) -> None:
        self._threads = threads
        self._in_hand = Counter[Asker]()
        self._lines: dict[Asker, deque[asyncio.Event]] = {}  # In the order of their turns.

    @asynccontextmanager
    async def turn(self, asker: Asker) -> AsyncIterator[None]:
        called = asyncio.Event()
        self._lines.setdefault(asker, deque()).append(called)
        try:
            self._call_next()
            await called.wait()
            yield
        finally:
            if called.is_set():
                self._in_hand -= Counter([asker])
                self._send_to_back(asker)
            else:
                self._lines[asker].remove(called)
                if not self._lines[asker]:
                    del self._lines[asker]
            self._call_next()

    def _call_next(self) -> None:
        while ready := [asker for asker in self._lines if self._has_room_for(asker)]:
            asker = max(ready, key=lambda each: each.is_waited_for)
            self._in_hand[asker] += 1
            self._lines[asker].popleft().set()
            self._send_to_back(asker)

    def _send_to_back(self, asker: Asker) -> None:
        if line := self._lines.pop(asker, None):
            self._lines[asker] = line

    def _has_room_for(self, asker: Asker) -> bool:
        free = self._threads - self._in_hand.total()
        may_take_last = self._threads == 1 or (asker.is_waited_for and not self._in_hand[asker])
        return free > (0 if may_take_last else 1)
