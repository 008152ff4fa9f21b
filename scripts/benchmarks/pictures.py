"""Times the turn posts of recorded games of both kinds, beside the 2048 board of `discord-games`.

Times are CPU time. The peer draws after each of our pictures, so both meet the same machine.
Each step runs in a new process. The sprites on disk come from an earlier start, which drew other games.
"""

import json
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from io import BytesIO
from multiprocessing import get_context
from statistics import mean, median
from typing import Annotated, Any, TypeVar
from unittest.mock import patch

import typer
from PIL import Image

from benchmarks.picture_memory import caches_full
from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from render.kit.screen import WIDTH
from render.prewarm import drawings_ahead
from render.protocol import Moment
from render.registry import ARTISTS
from render.samples import SITTERS, posts

T = TypeVar("T")

SEATS, STARTS = 4, 5
TARGETS = {"draw_ratio": 0.7, "cold_ratio": 10, "peer_ratio": None, "max_kb": None}
MOST_CACHES_MB = 150
EARLIER_SEEDS = 100  # Where the seeds of the earlier start begin; those of the timed games begin at 0.


@dataclass
class Tally:
    """Milliseconds and megapixels, a picture at a time."""

    total: list[float] = field(default_factory=list)
    encoding: list[float] = field(default_factory=list)
    megapixels: list[float] = field(default_factory=list)

    def time(self, draw: Callable[[], bytes]) -> None:
        """Both sides encode with Pillow's `save`, so the time inside it is encoding and the rest drawing."""
        save, saving = Image.Image.save, []

        def timed_save(*args: Any, **kwargs: Any) -> None:
            saving.append(_timed(lambda: save(*args, **kwargs))[1])

        with patch.object(Image.Image, "save", timed_save):
            data, spent = _timed(draw)
        width, height = Image.open(BytesIO(data)).size
        self.total.append(spent)
        self.encoding.append(sum(saving))
        self.megapixels.append(width * height / 1e6)

    def a_megapixel(self) -> dict[str, float]:
        total, encoding = (sum(times) / sum(self.megapixels) for times in (self.total, self.encoding))
        return {"drawing": total - encoding, "encoding": encoding, "total": total}


def _timed(work: Callable[[], T]) -> tuple[T, float]:
    start = time.process_time()
    return work(), (time.process_time() - start) * 1000


def _peer() -> Callable[[], bytes]:
    board_game = import_module("discord_games").Twenty48
    game, chance = board_game(render_image=True), random.Random(0)

    def draw() -> bytes:
        tiles = chance.sample([2 ** (1 + index % 11) for index in range(12)] + [0] * 4, 16)
        game.board = [tiles[row : row + 4] for row in range(0, 16, 4)]
        return bytes(board_game.render_image.__wrapped__(game).fp.read())

    return draw


def _recorded(key: str, seats: int, seed: int) -> list[Moment[Any, Any]]:
    return posts(GAMES[key], seats, preset_rules(GAMES[key]), seed)


def _post(key: str, moment: Moment[Any, Any], seats: int = SEATS) -> bytes:
    return ARTISTS[key].post(moment, SITTERS[:seats]).data


def prewarm() -> float:
    """Seconds for what the bot draws ahead when it starts."""
    return _timed(lambda: [draw().suffix for draw in drawings_ahead()])[1] / 1000


def first_picture(key: str, share: float, warming_up: bool = True) -> float:
    """Milliseconds for a process's first picture, taken from `share` of the way through a game."""
    history = _recorded(key, SEATS, seed=0)
    warming = prewarm() * 1000 if warming_up else 0
    return warming + _timed(lambda: _post(key, history[round(share * (len(history) - 1))]))[1]


def largest_kb(key: str, games: int) -> float:
    """Draws every post at every table size, which also leaves more sprites on disk for the next start."""
    largest = 0
    for seats, count in ((2, 1), (3, 1), (5, 1), (6, games), (SEATS, games)):
        for seed in range(EARLIER_SEEDS, EARLIER_SEEDS + count):
            for moment in _recorded(key, seats, seed):
                data = _post(key, moment, seats)
                if Image.open(BytesIO(data)).width < WIDTH:
                    raise ValueError(f"A {key} post is under {WIDTH} pixels wide.")
                largest = max(largest, len(data))
    return largest / 1000


def beside_the_peer(key: str, games: int) -> tuple[Tally, Tally]:
    ours, theirs, peer = Tally(), Tally(), _peer()
    peer()
    for moment in [moment for seed in range(games) for moment in _recorded(key, SEATS, seed)]:
        ours.time(partial(_post, key, moment))
        theirs.time(peer)
    return ours, theirs


def _after_a_start(work: Callable[..., T], *args: Any) -> T:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(work, *args).result()


@contextmanager
def _no_sprites() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, IGOR_CACHE_DIR=folder):
        yield


def measure(key: str, games: int) -> dict[str, Any]:
    with _no_sprites():
        very_first = _after_a_start(first_picture, key, 0, False)
    largest = _after_a_start(largest_kb, key, games)
    ours, theirs = _after_a_start(beside_the_peer, key, games)
    firsts = [_after_a_start(first_picture, key, start / (STARTS - 1)) for start in range(STARTS)]
    usual = median(ours.total)
    return {
        "draw_ratio": round(ours.a_megapixel()["drawing"] / theirs.a_megapixel()["drawing"], 3),
        "peer_ratio": round(ours.a_megapixel()["total"] / theirs.a_megapixel()["total"], 3),
        "max_kb": round(largest, 1),
        "cold_ratio": round(mean(firsts) / usual, 2),
        "pictures": len(ours.total),
        "usual_ms": round(usual, 1),
        "first_ms": round(mean(firsts), 1),
        "slowest_first_ms": round(max(firsts), 1),
        "first_with_no_sprites_ms": round(very_first),
        "ms_a_megapixel": {name: round(spent, 1) for name, spent in ours.a_megapixel().items()},
        "peer_ms_a_megapixel": {name: round(spent, 1) for name, spent in theirs.a_megapixel().items()},
    }


def main(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    games: Annotated[int, typer.Option(min=1, help="Recorded games of each kind.")] = 2,
) -> None:
    figures = {}
    with _no_sprites():
        print("Drawing ahead, as at a first start…", file=sys.stderr)
        shared = {"drawing_ahead_s": round(_after_a_start(prewarm), 1)}
        for key in GAMES:
            print(f"Drawing {key}…", file=sys.stderr)
            figures[key] = measure(key, games)
        print("Filling the caches…", file=sys.stderr)
        shared |= _after_a_start(caches_full)
    worst = {name: max(each[name] for each in figures.values()) for name in TARGETS}
    if as_json:
        print(json.dumps(worst | shared | figures))
        return
    for key, each in (figures | {"both": shared}).items():
        print(key, *(f"  {name}: {figure}" for name, figure in each.items()), sep="\n")
    for name, target in TARGETS.items():
        print(
            f"{name}: {worst[name]} for the worse game" + (f" (target: at most {target})" if target else "")
        )
    print(f"caches_mb: {shared['caches_mb']} (target: under {MOST_CACHES_MB})")


if __name__ == "__main__":
    typer.run(main)
