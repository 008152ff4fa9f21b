"""Drawing, off the event loop."""

import asyncio
import os
import threading
import time
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, AsyncExitStack, nullcontext
from contextvars import ContextVar
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.safe_logging import safe_logger
from bot.wording import Language, say
from cogs.ui.drawing_queue import Asker, DrawingQueue
from cogs.ui.pages import Drawing, Drawn, Page
from render.kit import heap
from render.lettered import Lettered
from render.protocol import Picture

log = safe_logger(__name__)

MOST_THREADS = 4
DRAWING_PATIENCE = SLOW_WORK_PATIENCE = 60
LULL_SECONDS = 2.0
NO_PICTURE = "-# 🖼️ " + say("My picture didn't come out this time.")


_server = ContextVar("server", default=0)


def draw_for_server(guild_id: int) -> None:
    """The pictures that the running task asks for from now on wait in this server's line."""
    _server.set(guild_id)


class Renderer:
    """Draws the pictures of pages in worker threads. Films and files, which take longer, share one."""

    def __init__(self) -> None:
        # With more threads than cores, drawing would slow the acknowledgement of presses.
        threads = min(MOST_THREADS, os.cpu_count() or 1)
        self._threads = ThreadPoolExecutor(threads + 1, thread_name_prefix="renderer")
        self._stills, self._slow_work = DrawingQueue(threads), DrawingQueue(1)
        self._people: WeakValueDictionary[tuple[int, bool], asyncio.Lock] = WeakValueDictionary()
        self._in_hand, self._last_done = 0, time.perf_counter()
        self._closed = threading.Event()
        self._sweeper: threading.Thread | None = None

    async def finish(self, page: Page) -> Drawn:
        """For a post, which gives way to any panel."""
        return await self._finish(page, Asker(_server.get(), is_waited_for=False))

    async def finish_for(self, user: int, page: Page) -> Drawn:
        """One picture and one film at a time a person, so that their presses keep nobody else waiting."""
        if not (page.picture or page.inset):
            return Drawn(page)
        async with self._turn_of(user, is_slow=bool(page.inset)):
            return await self._finish(page, Asker(_server.get(), is_waited_for=True))

    async def make_for(self, user: int, make: Callable[[], Awaitable[Page]], language: Language) -> Drawn:
        """For a page with a film or a long file. `make` waits its turn, so whoever waits has read nothing."""
        asker = Asker(_server.get(), is_waited_for=True)
        async with AsyncExitStack() as turns:
            try:
                async with asyncio.timeout(SLOW_WORK_PATIENCE):
                    await turns.enter_async_context(self._turn_of(user, is_slow=True))
                    await turns.enter_async_context(self._slow_work.turn(asker))
            except TimeoutError:
                raise Refusal(say("The lab is very busy just now. Please try again in a minute.")) from None
            return await self._finish(replace(await make(), language=language), asker, has_slow_turn=True)

    def _turn_of(self, user: int, *, is_slow: bool) -> asyncio.Lock:
        return self._people.setdefault((user, is_slow), asyncio.Lock())

    async def _finish(self, page: Page, asker: Asker, *, has_slow_turn: bool = False) -> Drawn:
        picture = await self._try(page.picture, page.language, self._stills.turn(asker))
        slow_turn = nullcontext() if has_slow_turn else self._slow_work.turn(asker)
        inset = await self._try(page.inset, page.language, slow_turn)
        if (page.picture and not picture) or (page.inset and not inset):
            page = replace(page, text=page.text + "\n" + NO_PICTURE)
        return Drawn(page, picture, inset)

    async def draw(self, drawing: Drawing) -> Picture:
        self._in_hand += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, drawing)
        finally:
            self._in_hand, self._last_done = self._in_hand - 1, time.perf_counter()
            if not (self._sweeper and self._sweeper.is_alive()):
                self._sweeper = threading.Thread(target=self._sweep, name="sweeper", daemon=True)
                self._sweeper.start()

    def prewarm(self, drawings: Iterable[Drawing]) -> threading.Thread:
        """Draw these for the sprites that they leave behind, in lulls when nobody waits for a picture."""
        thread = threading.Thread(target=self._prewarm, args=[drawings], name="prewarm", daemon=True)
        thread.start()
        return thread

    def close(self) -> None:
        self._closed.set()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _wait_for_lull(self) -> bool:
        """False once closed."""
        while self._in_hand or time.perf_counter() - self._last_done < LULL_SECONDS:
            if self._closed.wait(LULL_SECONDS / 4):
                return False
        return not self._closed.is_set()

    def _sweep(self) -> None:
        if self._wait_for_lull():
            heap.trim(slack=0)

    def _prewarm(self, drawings: Iterable[Drawing]) -> None:
        try:
            for drawing in drawings:
                if not self._wait_for_lull():
                    return
                drawing()
            self._sweep()
        except Exception:
            log.exception("Pictures could not be drawn ahead, so the first games will be slower")

    async def _try(
        self, drawing: Drawing | None, language: Language, turn: AbstractAsyncContextManager[None]
    ) -> Picture | None:
        if drawing is None:
            return None
        if isinstance(drawing, Lettered):
            drawing = drawing.in_language(language)
        try:
            async with asyncio.timeout(DRAWING_PATIENCE), turn:
                return await self.draw(drawing)
        except Exception:
            log.exception("A picture could not be drawn, so its message goes as text")
            return None
