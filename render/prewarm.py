"""Drawing sprites ahead, so that the first games on a machine, or after an upgrade, need not wait."""

from collections.abc import Callable, Iterator
from functools import partial

from PIL import Image

from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from render.kit import disk_cache
from render.protocol import Picture
from render.registry import AHEAD, ARTISTS
from render.samples import SITTERS, posts

_TABLE_SIZES = (2, 4, 3, 6, 5)  # The likeliest first.
_SEED = 1000


def _noted(key: str, note: str) -> bool:
    """Notes lie among the sprites, so they go out of date, and are cleared away, with them."""
    return disk_cache.load(disk_cache.place_of(key, note)) is not None


def _note(key: str, note: str) -> bool:
    disk_cache.save(disk_cache.place_of(key, note), Image.new("L", (1, 1)))
    return _noted(key, note)


def drawings_ahead() -> Iterator[Callable[[], Picture]]:
    """Pictures to draw one at a time and throw away. Stopping early is safe.

    There are none once this version has drawn them all, or if sprites cannot be kept on disk.
    """
    for seats in _TABLE_SIZES:
        for key, game in GAMES.items():
            done = f"prewarmed with {seats}"
            if _noted(key, done) or not _note(key, "writable"):
                continue
            yield ARTISTS[key].cover
            for moment in posts(game, seats, preset_rules(game), _SEED):
                yield partial(ARTISTS[key].post, moment, SITTERS[:seats])
            if key in AHEAD:
                yield from AHEAD[key](seats)
            _note(key, done)
