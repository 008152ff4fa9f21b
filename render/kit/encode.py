"""Finished images become files."""

import textwrap
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from PIL import Image

from render.protocol import ALT_TEXT_LIMIT, Picture

MOST_BYTES = 400_000
_QUALITIES = (84, 77, 70, 60, 45, 30)


def _saved(image: Image.Image, file_format: str, **options: Any) -> bytes:
    file = BytesIO()
    image.save(file, file_format, **options)
    return file.getvalue()


def _opaque(image: Image.Image) -> Image.Image:
    return image if image.mode == "RGB" else image.convert("RGB")


def _within_limit(alt: str) -> str:
    return textwrap.shorten(alt, ALT_TEXT_LIMIT, placeholder="…") if len(alt) > ALT_TEXT_LIMIT else alt


def still(image: Image.Image, alt: str) -> Picture:
    """A JPEG, which takes a tenth of the time of a WebP: the best one that fits in `MOST_BYTES`."""
    opaque = _opaque(image)
    for quality in _QUALITIES:
        data = _saved(opaque, "JPEG", quality=quality)
        if len(data) <= MOST_BYTES:
            break
    return Picture(data, "jpg", _within_limit(alt))


def keepsake(image: Image.Image, alt: str) -> Picture:
    """A WebP: slower and finer, for pictures made once a game."""
    return Picture(_saved(_opaque(image), "WEBP", quality=86, method=2), "webp", _within_limit(alt))


def animation(frames: Sequence[tuple[Image.Image, int]], alt: str) -> Picture:
    """A looping WebP of equal-sized frames, each with its milliseconds. Only what changes costs bytes."""
    first, *rest = (_opaque(image) for image, _ in frames)
    durations = [milliseconds for _, milliseconds in frames]
    data = _saved(
        first, "WEBP", save_all=True, append_images=rest, duration=durations, quality=72, method=0, kmax=0
    )
    return Picture(data, "webp", _within_limit(alt))
