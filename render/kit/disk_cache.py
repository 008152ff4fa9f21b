"""Sprites kept on disk between starts. Whatever goes wrong here, the sprite is simply drawn again."""

import hashlib
import os
import struct
import threading
import uuid
import zlib
from contextlib import suppress
from functools import cache
from io import FileIO
from math import ceil
from pathlib import Path

import PIL
import platformdirs
from cramjam import Buffer, lz4
from PIL import Image

import data

DISK_LIMIT = 200_000_000
_TALLIED = 1000
_HEADER = struct.Struct("<4sHH")
_CHECKSUM = struct.Struct("<I")
_RENDER = Path(__file__).parent.parent
_DATA = Path(data.__file__).parent
_tidying = threading.Lock()


def folder() -> Path | None:
    """None for an account with no home folder, as in some containers."""
    try:
        return _sprites_in(os.environ.get("IGOR_CACHE_DIR") or platformdirs.user_cache_dir("igor"))
    except RuntimeError:
        return None


@cache
def _sprites_in(cache_folder: str) -> Path:
    return Path(cache_folder, "sprites")


@cache
def fingerprint(package: str) -> bytes:
    """Changes whenever the art of a package under `render`, or of the kit, does, or any deck in `data`."""
    digest = hashlib.sha256(PIL.__version__.encode())
    art = [source for name in ("kit", package) for source in sorted((_RENDER / name).rglob("*.py"))]
    for source in (*art, *sorted(_DATA.rglob("*.toml"))):
        digest.update(source.read_bytes())
    return digest.digest()


def place_of(package: str, call: str) -> str | None:
    """Not a `Path`, which takes as long to make as a sprite does to read."""
    name, sprites = hashlib.sha256(fingerprint(package) + call.encode()).hexdigest()[:32], folder()
    return f"{sprites}{os.sep}{name}.sprite" if sprites else None


def _over(pixels: Buffer, mode: str, size: tuple[int, int]) -> Image.Image:
    """Past `Image.frombuffer`, which would copy RGB, and takes longer than a small sprite's unpacking."""
    mapped = Image.core.map_buffer(pixels, size, "raw", 0, (mode, 0, 1))  # type: ignore[attr-defined]
    image = Image.Image()._new(mapped)
    image.readonly = 1
    return image


def load(path: str | None) -> Image.Image | None:
    if path is None:
        return None
    try:
        with FileIO(path) as file:
            whole = memoryview(file.read())
        packed = whole[_CHECKSUM.size :]
        if _CHECKSUM.unpack_from(whole) != (zlib.crc32(packed),):
            return None
        mode, width, height = _HEADER.unpack_from(packed)
        return _over(lz4.decompress_block(packed[_HEADER.size :]), mode.decode().strip(), (width, height))
    except (OSError, ValueError, struct.error):
        return None


def save(path: str | None, image: Image.Image) -> None:
    """Whole or not at all, since another thread or process may be reading or writing the same sprite.

    LZ4 unpacks five times as fast as zlib, which is what lets so few sprites be kept in memory.
    """
    if path is None:
        return
    pixels = image.tobytes("raw", "RGBX" if image.mode == "RGB" else image.mode)  # As Pillow holds them.
    packed = _HEADER.pack(image.mode.ljust(4).encode(), *image.size)
    packed += bytes(lz4.compress_block(pixels, mode="high_compression"))
    whole = _CHECKSUM.pack(zlib.crc32(packed)) + packed
    # The suffix lets a draft that a crash left behind be cleared out like any old sprite.
    draft = Path(path).with_name(f"{uuid.uuid4().hex}.draft.sprite")
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        _make_room(draft.parent, len(whole))
        draft.write_bytes(whole)
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()


def _oldest_first(sprites: Path) -> list[tuple[float, int, str]]:
    """By name: a picture waits for this, and making thousands of paths would take most of the time."""
    files = []
    with os.scandir(sprites) as entries:
        for entry in entries:
            try:
                if entry.name.endswith(".sprite"):
                    stat = entry.stat()
                    files.append((stat.st_mtime, stat.st_size, entry.name))
            except OSError:  # Another process may be tidying too.
                continue
    return sorted(files)


def _make_room(sprites: Path, needed: int) -> None:
    """Past the limit, the oldest files go until a quarter is free.

    Listing the folder would hold up a picture, so a tally beside it has a byte for each kB that was saved.
    """
    with _tidying, sprites.with_suffix(".tally").open("ab") as tally:
        if not 0 < tally.tell() * _TALLIED <= DISK_LIMIT - needed:
            files = _oldest_first(sprites)
            held = sum(size for _, size, _ in files)
            for _, size, name in files:
                if held + needed <= DISK_LIMIT * 0.75:
                    break
                with suppress(OSError):
                    (sprites / name).unlink(missing_ok=True)
                    held -= size
            tally.truncate(0)
            needed += held
        tally.write(bytes(ceil(needed / _TALLIED)))
