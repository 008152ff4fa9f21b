"""One launch of the bot, timed from inside: `python -m benchmarks.load.launch DATABASE SIZE`.

It prints the seconds until the bot is ready, and until it has also checked its tables' channels. The clock is
stopped while the simulator is imported and its servers are built, since a real bot does neither.
"""

import asyncio
import sys
import time
from importlib import import_module
from pathlib import Path
from unittest.mock import patch


async def launch(database: str, size: int) -> None:
    began = time.perf_counter()
    igor = import_module("bot.cli.client").Igor
    importing = time.perf_counter() - began

    crowd = import_module("benchmarks.load.crowd").Crowd(
        database if "://" in database else Path(database), size
    )
    ready_at = []

    async def on_ready(_: object) -> None:
        ready_at.append(time.perf_counter())

    began = time.perf_counter() - importing
    with patch.object(igor, "on_ready", on_ready, create=True):
        async with crowd.running():
            print(ready_at[0] - began, time.perf_counter() - began)


if __name__ == "__main__":
    asyncio.run(launch(sys.argv[1], int(sys.argv[2])))
