"""Changes to the simulator's page, without which a game of many pictures does not play well on it."""

import asyncio
import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from PIL import Image
from simcord import Preview
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._server import PreviewServer

# The simulator draws a message's pictures last. Discord draws them before its embeds and buttons.
PICTURES_FIRST = """
.channel-message:has(> .message-attachments) { display: flex; flex-direction: column; }
.channel-message > :is(.embed-card, .message-components) { order: 1; }
"""

_serve_static, _validate = PreviewServer._static, MediaWorker.validate


@contextmanager
def mended_page() -> Iterator[None]:
    with (
        patch.object(PreviewServer, "_static", _serve_restyled),
        patch.object(MediaWorker, "validate", _pass_pictures_through),
    ):
        yield


@contextmanager
def between_presses(page: Preview) -> Iterator[asyncio.Lock]:
    """A press waits for whoever holds this. One that met the simulator at work would jam the page."""
    lock, act = asyncio.Lock(), page._action

    async def act_in_turn(*request: Any) -> Any:
        async with lock:
            return await act(*request)

    with patch.object(page, "_action", act_in_turn):
        yield lock


async def _serve_restyled(server: PreviewServer, request: Any) -> Any:
    response = await _serve_static(server, request)
    if request.path == "/preview.css":
        response.text += PICTURES_FIRST
    return response


async def _pass_pictures_through(worker: MediaWorker, key: str, blob: bytes, **options: Any) -> MediaInfo:
    """The simulator would start a process to turn each into a PNG, and run out of room within one game."""
    try:
        with Image.open(io.BytesIO(blob), formats=("JPEG", "WEBP")) as image:
            kind, (width, height) = str(image.format), image.size
    except OSError:
        return await _validate(worker, key, blob, **options)
    found = (kind, width, height, 1, 4 * width * height, blob, Image.MIME[kind])
    return MediaInfo(*found, capture=blob, poster=blob, memory_limited=True)
