"""Keeps glibc from hoarding the memory of finished pictures. With any other C library it does nothing.

Left alone, glibc gives each drawing thread a heap of its own and keeps them all at their largest,
which comes to several times what the caches hold.
"""

import ctypes
import mmap
import sys
from contextlib import suppress
from io import FileIO

SLACK = 20_000_000  # Memory given back must be faulted in again, so a few pictures' worth is kept.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def _load_glibc() -> ctypes.CDLL | None:
    if sys.platform != "linux":
        return None
    library = ctypes.CDLL(None)
    return library if hasattr(library, "malloc_trim") and hasattr(library, "mallopt") else None


_glibc, _lowest = _load_glibc(), 0
if _glibc:
    _glibc.mallopt(_M_ARENA_MAX, 1)
    for threshold in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):  # Or each picture's pixels go back at once.
        _glibc.mallopt(threshold, SLACK)


def resident_bytes() -> int:
    """Linux only."""
    with FileIO("/proc/self/statm") as sizes:
        return int(sizes.read(100).split()[1]) * mmap.PAGESIZE


def trim(slack: int = SLACK) -> None:
    """Gives free memory back, if the process has grown by more than `slack` since the last time."""
    global _lowest
    with suppress(OSError):
        if _glibc:
            _lowest = min(_lowest, now := resident_bytes())
            if now - _lowest >= slack:
                _glibc.malloc_trim(ctypes.c_size_t(0))
                _lowest = resident_bytes()
