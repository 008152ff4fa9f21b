"""How much a process grows when every picture cache is full. Part of the `pictures` benchmark."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from PIL import Image

from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from render.kit import cache
from render.kit.lettering import label
from render.kit.names import drawable_name
from render.protocol import Picture, Sitter
from render.registry import ARTISTS
from render.samples import posts

THREADS = 4  # The most that the bot draws with.
_NAMES = ("Amara", "Дима", "Αλέξης", "ليلى", "สมชาย", "山田")
_STATUS = Path("/proc/self/status")


def _megabytes(field: str) -> float:
    line = next(line for line in _STATUS.read_text().splitlines() if line.startswith(field))
    return int(line.split()[1]) * 1024 / 1e6


def _fill_the_text_caches() -> None:
    """More names, characters and sizes of type than any of them holds."""
    scrap = Image.new("RGB", (400, 100))
    for number in range(5000):
        name = drawable_name(f"{_NAMES[number % 5]} {number} {chr(0x100 + number)}", 0)
        label(scrap, name, 200, 50, 20 + number // 50, width=380)


def _drawings() -> Iterator[Callable[[], Picture]]:
    for seats in range(2, 7):
        sitters = [Sitter(f"{name} {seats}") for name in _NAMES[:seats]]
        for key, game in GAMES.items():
            history, artist = posts(game, seats, preset_rules(game), seed=seats), ARTISTS[key]
            yield from (partial(artist.post, moment, sitters) for moment in history)
            yield from (partial(artist.closer, history[-1].view, seat, sitters) for seat in range(seats))
            yield partial(artist.finale, history[-1].view, sitters)
            yield partial(artist.film, history, sitters)


def caches_full() -> dict[str, float | None]:
    """Growth in resident memory: once idle again, and at the worst moment. Only Linux tells it."""
    if not _STATUS.exists():
        return {"caches_mb": None, "peak_mb": None}
    drawings = list(_drawings())
    before = _megabytes("VmRSS")
    _fill_the_text_caches()
    with ThreadPoolExecutor(THREADS) as threads:
        list(threads.map(lambda draw: draw().suffix, drawings))
    if cache.bytes_held() < 0.8 * cache.MEMORY_LIMIT:
        raise ValueError("These pictures no longer fill the cache.")
    return {"caches_mb": round(_megabytes("VmRSS") - before), "peak_mb": round(_megabytes("VmHWM") - before)}
