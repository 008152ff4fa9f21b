"""Worker processes that start when needed, are replaced when broken and never outlive the bot.

The pools of pebble and loky start every worker at once, and leave busy ones running if the bot is killed.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

T = TypeVar("T")
NICENESS = 10


class Pool:
    def __init__(self, size: int) -> None:
        self.size = size
        self.jobs = 0  # Running or queued.
        self._crew: _Crew | None = None
        self._closed = False

    async def run(self, function: Callable[..., T], *args: Any, seconds: float | None = None) -> T:
        """Raises what the job raises, `BrokenExecutor` if its worker dies, or `TimeoutError`."""
        if self._closed:
            raise BrokenExecutor("The workers have been closed.")
        try:
            crew, job = self._submit(function, args)
        except BrokenExecutor:  # A worker died while idle, which is no fault of this job.
            self._dismiss(self._crew)
            crew, job = self._submit(function, args)
        self.jobs += 1
        try:
            return await asyncio.wait_for(job, seconds)
        except (BrokenExecutor, TimeoutError):
            self._dismiss(crew)
            raise
        finally:
            self.jobs -= 1

    def close(self) -> None:
        self._closed = True
        self._dismiss(self._crew)

    def _submit(self, function: Callable[..., T], args: tuple[Any, ...]) -> tuple["_Crew", asyncio.Future[T]]:
        crew = self._crew = self._crew or _Crew(self.size)
        return crew, asyncio.get_running_loop().run_in_executor(crew.executor, function, *args)

    def _dismiss(self, crew: "_Crew | None") -> None:
        if crew is not None and crew is self._crew:
            self._crew = None
            crew.dismiss()


class _Crew:
    """Each worker watches a pipe, and exits when it closes: on purpose, or because the bot was killed."""

    def __init__(self, size: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._watched, self._lifeline = context.Pipe(duplex=False)
        self.executor = ProcessPoolExecutor(size, context, _begin_work, (self._watched,))

    def dismiss(self) -> None:
        self.executor.shutdown(wait=False)
        self._lifeline.close()
        self._watched.close()


def _begin_work(lifeline: Connection) -> None:
    # Ctrl-C reaches every process of the terminal, and only the bot should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(NICENESS)
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Connection) -> None:
    wait([lifeline])
    os._exit(0)
