"""A backup's checksum, in the two fields that SQLite's header leaves to programs.

So a backup is still an ordinary SQLite file, which any earlier Igor can restore.
"""

import zlib
from enum import Enum, auto
from functools import partial
from pathlib import Path

_HEADER_BYTES = 100
_JOURNAL, _CHECKSUM, _MARK = slice(18, 20), slice(60, 64), slice(68, 72)
_IGOR, _NOTHING, _WAL = b"Igor", bytes(4), b"\2\2"


class Seal(Enum):
    INTACT = auto()
    BROKEN = auto()
    NONE = auto()  # A backup of release 1, or a database that a bot has run on.


def seal(file: Path) -> None:
    _put(file, _MARK, _IGOR)
    _put(file, _CHECKSUM, _checksum_of(file))


def unseal(file: Path) -> None:
    """For a copy that is going to change."""
    _put(file, _MARK, _NOTHING)
    _put(file, _CHECKSUM, _NOTHING)


def seal_of(file: Path) -> Seal:
    """No connection of this process may have the file open: closing it here would drop SQLite's locks."""
    with file.open("rb") as opened:
        header = opened.read(_HEADER_BYTES)
    if header[_JOURNAL] == _WAL or header[_MARK] != _IGOR:
        return Seal.NONE
    return Seal.INTACT if header[_CHECKSUM] == _checksum_of(file) else Seal.BROKEN


def _checksum_of(file: Path) -> bytes:
    with file.open("rb") as opened:
        header = bytearray(opened.read(_HEADER_BYTES))
        header[_CHECKSUM] = _NOTHING
        checksum = zlib.crc32(header)
        for block in iter(partial(opened.read, 2**20), b""):
            checksum = zlib.crc32(block, checksum)
    return checksum.to_bytes(4)


def _put(file: Path, field: slice, value: bytes) -> None:
    with file.open("r+b") as opened:
        opened.seek(field.start)
        opened.write(value)
