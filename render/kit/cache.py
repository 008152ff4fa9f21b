"""The one store of drawn images. Callers share what it returns, so they copy before drawing on it."""

import threading
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from cachetools import LRUCache
from PIL import Image

from render.kit import disk_cache, heap

Arguments = ParamSpec("Arguments")

MEMORY_LIMIT = 18_000_000
_PASSING_LIMIT = 5_000_000
_BOOKKEEPING = 1500  # An image's Python objects and its key, so that tiny ones count too.


def _weight(image: Image.Image) -> int:
    """Pillow keeps RGB in four bytes, too."""
    return image.width * image.height * (1 if image.mode == "L" else 4) + 8 * image.height + _BOOKKEEPING


_images: LRUCache[Hashable, Image.Image] = LRUCache(MEMORY_LIMIT, _weight)
_passing: LRUCache[Hashable, Image.Image] = LRUCache(_PASSING_LIMIT, _weight)
_lock = threading.Lock()
_easel = threading.RLock()  # One sprite at a time: an oversampled canvas can take tens of megabytes.


def bytes_held() -> int:
    return int(_images.currsize)


def forget_all() -> None:
    with _lock:
        _images.clear()
        _passing.clear()


def _kept(
    draw: Callable[Arguments, Image.Image], store: Callable[[], LRUCache[Hashable, Image.Image]]
) -> Callable[Arguments, Image.Image]:
    @wraps(draw)
    def recall(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Image.Image:
        key, images = (draw, args, *kwargs.items()), store()
        with _lock:
            image = images.get(key)
        if image is None:
            image = draw(*args, **kwargs)
            if _weight(image) <= images.maxsize:
                with _lock:
                    images[key] = image
        return image

    return recall


def remembered(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Image.Image]:
    """Keeps results in memory only: for what is quick to put together, or shows a player's name."""
    return _kept(draw, lambda: _images)


def briefly_remembered(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Image.Image]:
    """For what is large and out of date in a turn or two. It is kept apart, or it would push sprites out."""
    return _kept(draw, lambda: _passing)


def sprite(draw: Callable[Arguments, Image.Image]) -> Callable[Arguments, Image.Image]:
    """Keeps results on disk too, by the arguments' `repr`. Never for anything that shows a player's name."""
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

    return remembered(fetch)
