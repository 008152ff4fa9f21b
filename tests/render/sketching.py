"""Rough art, for tests of what a picture says and where: finished art takes several times as long."""

from contextlib import contextmanager

import pytest
from cachetools import LRUCache

from render.kit import cache, disk_cache, encode, ink, lettering, shapes
from render.kit.ink import Pen

_SHEET, _PAGE, _FORM, _FILL = Pen.sheet, Pen.page, Pen.form, Pen.fill
_PLACE_OF, _LOAD, _SAVE, _LETTERED = (
    disk_cache.place_of,
    disk_cache.load,
    disk_cache.save,
    lettering._lettered,
)
_SAVED = encode._saved
_loaded = LRUCache(160_000_000, cache._weight)  # Each proofreading empties the real cache.


def _saved_in_haste(image, file_format, **options):
    return _SAVED(image, file_format, **options | {"optimize": False, "method": 0, "quality": 36})


def _flat_form(pen, shape, paint, **style):
    plain = paint.color if isinstance(paint, ink.Fabric) else paint
    return _FORM(pen, shape, plain, **style | {"depth": 0, "melt": 0})


def _fill_unless_a_detail(pen, *args, **style):
    if not style.get("inside"):
        _FILL(pen, *args, **style)


@contextmanager
def sketching():
    """Every shape covers what it would, with no smoothing, shading, print or brush line.

    Sketches are kept apart from finished sprites. Those with words stay off the disk, to be lettered afresh.
    """
    written, written_before = [], {}

    def lettered(line, *style):
        written.append(line)
        return _LETTERED(line, *style)

    def load(path):
        written_before[path] = len(written)
        if path not in _loaded and (image := _LOAD(path)):
            _loaded[path] = image
        return _loaded.get(path)

    def save(path, image):
        if written_before.get(path) == len(written):
            _SAVE(path, image)

    cache.forget_all()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Pen, "sheet", staticmethod(lambda *size, oversample=1: _SHEET(*size[:3], 1)))
        patch.setattr(
            Pen, "page", staticmethod(lambda *size, weight=2, oversample=1: _PAGE(*size, weight, 1))
        )
        patch.setattr(Pen, "form", _flat_form)
        patch.setattr(Pen, "fill", _fill_unless_a_detail)
        patch.setattr(Pen, "line", lambda *args, **style: None)
        patch.setattr(encode, "_saved", _saved_in_haste)
        patch.setattr(shapes, "STEPS", 3)
        patch.setattr(lettering, "_lettered", lettered)
        patch.setattr(disk_cache, "place_of", lambda package, call: _PLACE_OF(package, f"sketch of {call}"))
        patch.setattr(disk_cache, "load", load)
        patch.setattr(disk_cache, "save", save)
        try:
            yield
        finally:
            cache.forget_all()
