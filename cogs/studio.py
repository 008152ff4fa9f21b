"""Drawing, off the event loop."""

import asyncio
import logging
import os
from concurrent.futures import ThreadPoolExecutor

from cogs.pages import Drawing, Drawn, Page
from render.protocol import Picture

log = logging.getLogger(__name__)

MOST_THREADS = 4


class Studio:
    def __init__(self) -> None:
        # With more threads than cores, drawing would slow the acknowledgement of presses.
        threads = min(MOST_THREADS, os.cpu_count() or 1)
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="studio")

    async def finish(self, page: Page) -> Drawn:
        return Drawn(page, await self._try(page.picture), await self._try(page.inset))

    async def draw(self, drawing: Drawing) -> Picture:
        return await asyncio.get_running_loop().run_in_executor(self._threads, drawing)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _try(self, drawing: Drawing | None) -> Picture | None:
        try:
            return await self.draw(drawing) if drawing else None
        except Exception:
            log.exception("A picture could not be drawn, so its message goes as text")
            return None
