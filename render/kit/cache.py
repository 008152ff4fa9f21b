"""The one store of drawn images. Callers share what it returns, so they copy before drawing on it."""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import wraps
from typing import ParamSpec

from cachetools import LRUCache
from PIL import Image

from render.kit import disk_cache, heap

Arguments = ParamSpec("Arguments")
Shelf = LRUCache[Hashable, Image.Image]

_BOOKKEEPING = 1500  # An image's Python objects and its key, so that tiny ones count too.


def _weight(image: Image.Image) -> int:
    """Pillow keeps RGB in four bytes, too."""
    width, height = image.size
    return width * height * (1 if image.mode == "L" else 4) + 8 * height + _BOOKKEEPING


# Each kind is kept apart, or what is large or soon out of date would push out what is slow to draw.
_sprites = Shelf(8_000_000, _weight)
_remembered = Shelf(4_000_000, _weight)
_passing = Shelf(3_300_000, _weight)
_backdrops = Shelf(3_500_000, _weight)
_SHELVES = _sprites, _remembered, _passing, _backdrops
MEMORY_LIMIT = sum(shelf.maxsize for shelf in _SHELVES)
_lock = threading.Lock()
_easel = threading.RLock()  # One sprite at a time: an oversampled canvas can take tens of megabytes.


def bytes_held() -> float:
    return sum(shelf.currsize for shelf in _SHELVES)


def forget_all() -> None:
    with _lock:
        for shelf in _SHELVES:
            shelf.clear()


def _kept(draw: Callable[Arguments, Image.Image], shelf: Shelf) -> Callable[Arguments, Image.Image]:
    @wraps(draw)
    def recall(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Image.Image:
        key = draw, args, *kwargs.items()
        with _lock:
            image = shelf.get(key)
        if image is None:
            image = draw(*args, **kwargs)
            with _lock, suppress(ValueError):  # It is larger than the whole shelf.
                shelf[key] = image
        return image

    return recall


def _on_disk(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Image.Image]:
    package = draw.__module__.removeprefix("render.").partition(".")[0]

    @wraps(draw)
    def fetch(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Image.Image:
        call = f"{draw.__module__}.{draw.__qualname__}{args!r}{kwargs!r}"
        if " at 0x" in call:
            raise TypeError(f"A sprite's arguments must read the same at every start: {call}")
        path = disk_cache.place_of(package, call)
        if image := disk_cache.load(path):
            return image
        with _easel:
            if image := disk_cache.load(path):  # Whoever was at the easel may have drawn this very one.
                return image
            image = draw(*args, **kwargs)
            disk_cache.save(path, image)
        heap.trim()
        return image

    return fetch


def remembered(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Image.Image]:
    """Keeps results in memory only: for what is quick to put together, or shows a player's name."""
    return _kept(draw, _remembered)


def briefly_remembered(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Image.Image]:
    """For what is large, and out of date in a turn or two."""
    return _kept(draw, _passing)


def sprite(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Image.Image]:
    """Keeps results on disk too, by the arguments' `repr`. Never for anything that shows a player's name."""
    return _kept(_on_disk(draw), _sprites)


def backdrop(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Image.Image]:
    """A sprite that is nearly as large as a picture."""
    return _kept(_on_disk(draw), _backdrops)
