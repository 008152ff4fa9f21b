"""The event loop for commands that may open PostgreSQL: psycopg cannot run on Windows' usual one."""

import asyncio
import sys
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")

# Ctrl+C does not wake a selector loop on Windows, so it has to wake by itself.
WAKE_SECONDS = 0.25 if sys.platform == "win32" else None


def run_async(work: Coroutine[Any, Any, T]) -> T:
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        _keep_waking(runner.get_loop())
        return runner.run(work)


def _keep_waking(loop: asyncio.AbstractEventLoop) -> None:
    if WAKE_SECONDS:
        loop.call_later(WAKE_SECONDS, _keep_waking, loop)
