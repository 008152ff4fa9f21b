"""The most memory that all of Igor's processes take together, on one server. Only Linux tells it."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from benchmarks.load.databases import empty_database

LOOK_EVERY = 0.02


def measure(folder: Path, postgres: str | None) -> dict[str, float]:
    """It is a first start, with no sprites on disk, since drawing them takes the most."""
    with empty_database(folder, postgres) as database, tempfile.TemporaryDirectory() as sprites:
        command = [sys.executable, "-m", "benchmarks.load.one_server", str(database)]
        settings = os.environ | {"IGOR_CACHE_DIR": sprites}
        with subprocess.Popen(command, env=settings, process_group=0) as igor:
            most = 0
            while igor.poll() is None:
                most = max(most, _bytes_of_group(igor.pid))
                time.sleep(LOOK_EVERY)
        if igor.returncode:
            raise subprocess.CalledProcessError(igor.returncode, command)
    return {"small_host_mb": most / 1e6}


def _bytes_of_group(group: int) -> int:
    """By PSS, which counts a page that several processes share only once."""
    kilobytes = 0
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):  # It has just ended.
            if os.getpgid(int(process.name)) == group:
                kilobytes += int((process / "smaps_rollup").read_text().split("\nPss:")[1].split()[0])
    return kilobytes * 1024
