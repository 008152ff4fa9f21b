"""Sprites kept on disk between starts. Whatever goes wrong here, the sprite is simply drawn again."""

import hashlib
import os
import struct
import tempfile
import threading
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import PIL
import platformdirs
from PIL import Image

DISK_LIMIT = 200_000_000
_HEADER = struct.Struct("<4sHH")
_RENDER = Path(__file__).parent.parent
_tidying = threading.Lock()
_bytes_in: dict[Path, int] = {}


def folder() -> Path:
    return Path(os.environ.get("IGOR_CACHE_DIR") or platformdirs.user_cache_dir("igor")) / "sprites"


@cache
def edition(package: str) -> bytes:
    """Changes whenever the art of a package under `render`, or of the kit, does."""
    digest = hashlib.sha256(PIL.__version__.encode())
    for name in ("kit", package):
        for source in sorted((_RENDER / name).rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.digest()


def place_of(package: str, call: str) -> Path:
    return folder() / f"{hashlib.sha256(edition(package) + call.encode()).hexdigest()[:32]}.sprite"


def load(path: Path) -> Image.Image | None:
    try:
        data = zlib.decompress(path.read_bytes())
        mode, width, height = _HEADER.unpack_from(data)
        return Image.frombytes(mode.decode().strip(), (width, height), memoryview(data)[_HEADER.size :])
    except (OSError, ValueError, zlib.error, struct.error):
        return None


def save(path: Path, image: Image.Image) -> None:
    data = zlib.compress(_HEADER.pack(image.mode.ljust(4).encode(), *image.size) + image.tobytes(), 1)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        _make_room(path.parent, len(data))
        with tempfile.NamedTemporaryFile(dir=path.parent, suffix=".sprite", delete=False) as draft:
            draft.write(data)
        Path(draft.name).replace(path)


def _make_room(shelf: Path, needed: int) -> None:
    """Past the limit, the oldest files go until a quarter is free, so that the folder is seldom listed."""
    with _tidying:
        if _bytes_in.get(shelf, DISK_LIMIT) + needed > DISK_LIMIT:
            files = sorted(
                (stat.st_mtime, stat.st_size, path)
                for path in shelf.glob("*.sprite")
                for stat in [path.stat()]
            )
            _bytes_in[shelf] = sum(size for _, size, _ in files)
            for _, size, path in files:
                if _bytes_in[shelf] + needed <= DISK_LIMIT * 0.75:
                    break
                path.unlink(missing_ok=True)
                _bytes_in[shelf] -= size
        _bytes_in[shelf] += needed
