"""Finished images become files."""

import threading
from collections.abc import Callable, Sequence
from io import BytesIO
from typing import Any

from PIL import Image, WebPImagePlugin

from render.kit import heap
from render.protocol import ALT_TEXT_LIMIT, Picture

MOST_BYTES = 150_000  # The upload is what a player waits for, and a turn may take five pictures.
_QUALITIES = (72, 60, 48, 36, 24)  # Most pictures fit at the first try.

_WEBP = WebPImagePlugin.WebPImageFile.format  # Left to find it, Pillow would load every format that it has.
_filming = threading.Lock()  # One at a time: each takes about 30 MB to encode.

Frame = Image.Image | Callable[[], Image.Image]


def _saved(image: Image.Image, file_format: str, **options: Any) -> bytes:
    file = BytesIO()
    image.save(file, file_format, **options)
    return file.getvalue()


def _opaque(image: Image.Image) -> Image.Image:
    return image if image.mode == "RGB" else image.convert("RGB")


def _within_limit(alt: str) -> str:
    return (
        alt
        if len(alt) <= ALT_TEXT_LIMIT
        else alt[:ALT_TEXT_LIMIT].rsplit(" ", 1)[0][: ALT_TEXT_LIMIT - 1] + "…"
    )


def still(image: Image.Image, alt: str) -> Picture:
    """A JPEG, which takes a sixth of the time of a WebP: the best one that fits in `MOST_BYTES`.

    The same image always gives the same bytes, which is how a panel knows not to upload it again.
    """
    heap.trim()
    opaque = _opaque(image)
    for quality in _QUALITIES:
        data = _saved(opaque, "JPEG", quality=quality, optimize=True)
        if len(data) <= MOST_BYTES:
            break
    return Picture(data, "jpg", _within_limit(alt))


def keepsake(image: Image.Image, alt: str) -> Picture:
    """A WebP: slower and finer, for pictures made once a game."""
    data = _saved(_opaque(image), _WEBP, quality=80, method=2)
    heap.trim(slack=0)
    return Picture(data, "webp", _within_limit(alt))


class _Reel(Image.Image):
    """Frames drawn only as the encoder asks for them: all at once, a long film's would take 100 MB."""

    def __init__(self, frames: Sequence[Frame]) -> None:
        super().__init__()
        self._frames, self.n_frames = frames, len(frames)

    def seek(self, frame: int) -> None:
        heap.trim()
        image = _drawn(self._frames[frame])
        self.im, self._mode, self._size = image.im, image.mode, image.size


def _drawn(frame: Frame) -> Image.Image:
    return _opaque(frame() if callable(frame) else frame)


def animation(frames: Sequence[tuple[Frame, int]], alt: str) -> Picture:
    """A looping WebP of equal-sized frames, each with its milliseconds. Only what changes costs bytes."""
    first, *rest = (frame for frame, _ in frames)
    with _filming:
        data = _saved(
            _drawn(first),
            _WEBP,
            save_all=True,
            append_images=[_Reel(rest)],
            duration=[milliseconds for _, milliseconds in frames],
            quality=72,
            method=0,
            kmax=0,
        )
    heap.trim(slack=0)
    return Picture(data, "webp", _within_limit(alt))
