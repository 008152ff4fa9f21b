"""Sprites kept on disk between starts. Whatever goes wrong here, the sprite is simply drawn again."""

import hashlib
import os
import struct
import threading
import uuid
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import PIL
import platformdirs
from PIL import Image

import data

DISK_LIMIT = 200_000_000
_SMALL = 40_000  # Most pictures fetch a few of these, which are not worth the time of unpacking.
_HEADER = struct.Struct("<4sHH")
_RENDER = Path(__file__).parent.parent
_DATA = Path(data.__file__).parent
_tidying = threading.Lock()
_bytes_in: dict[Path, int] = {}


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


def place_of(package: str, call: str) -> Path | None:
    name, sprites = hashlib.sha256(fingerprint(package) + call.encode()).hexdigest()[:32], folder()
    return sprites / f"{name}.sprite" if sprites else None


def load(path: Path | None) -> Image.Image | None:
    if path is None:
        return None
    try:
        with path.open("rb", buffering=0) as file:
            packed = zlib.decompress(file.read(), bufsize=_SMALL)
        mode, width, height = _HEADER.unpack_from(packed)
        mode = mode.decode().strip()
        return Image.frombuffer(mode, (width, height), packed[_HEADER.size :], "raw", mode, 0, 1)
    except (OSError, ValueError, zlib.error, struct.error):
        return None


def save(path: Path | None, image: Image.Image) -> None:
    """Whole or not at all, since another thread or process may be reading or writing the same sprite."""
    if path is None:
        return
    plain = _HEADER.pack(image.mode.ljust(4).encode(), *image.size) + image.tobytes()
    packed = zlib.compress(plain, 0 if len(plain) <= _SMALL else 1)
    # The suffix lets a draft that a crash left behind be cleared out like any old sprite.
    draft = path.with_name(f"{uuid.uuid4().hex}.draft.sprite")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _make_room(path.parent, len(packed))
        draft.write_bytes(packed)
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
    """Past the limit, the oldest files go until a quarter is free, so that the folder is seldom listed."""
    with _tidying:
        if sprites not in _bytes_in or _bytes_in[sprites] + needed > DISK_LIMIT:
            files = _oldest_first(sprites)
            _bytes_in[sprites] = sum(size for _, size, _ in files)
            for _, size, name in files:
                if _bytes_in[sprites] + needed <= DISK_LIMIT * 0.75:
                    break
                with suppress(OSError):
                    (sprites / name).unlink(missing_ok=True)
                    _bytes_in[sprites] -= size
        _bytes_in[sprites] += needed
