"""A bot in a process of its own, which the benchmark tells what to do."""

import asyncio
import gc
import multiprocessing
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from benchmarks.load.crowd import Crowd, Played
from bot.cli.simulated.autopilot import Autopilot
from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from bot.store.backends import Database
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Page
from cogs.ui.renderer import LULL_SECONDS, Renderer, draw_for_server
from render.kit import cache
from render.registry import ARTISTS
from render.samples import SITTERS, posts


class Remote:
    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def begin(self, task: str) -> None:
        self._pipe.send(task)

    def answer(self) -> Any:
        return self._pipe.recv()

    def do(self, task: str) -> Any:
        """`task` names a method of `_Bot`."""
        self.begin(task)
        return self.answer()


@contextmanager
def remote_bot(database: Database, size: int, **shards: Any) -> Iterator[Remote]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs, database, size, shards))
    process.start()
    theirs.close()
    try:
        ours.recv()
        yield Remote(ours)
    finally:
        ours.close()
        process.join()


def _serve(pipe: Connection, database: Database, size: int, shards: dict[str, Any]) -> None:
    async def serve() -> None:
        crowd = Crowd(database, size, **shards)
        async with crowd.running():
            bot = _Bot(crowd)
            pipe.send("ready")
            while True:
                try:
                    task = pipe.recv()
                except EOFError:
                    return
                pipe.send(await getattr(bot, task)())

    asyncio.run(serve())


class _Bot:
    def __init__(self, crowd: Crowd) -> None:
        self._simulation = simulation = crowd.simulation
        self._pilot, self._luck = Autopilot(simulation, hints=0), random.Random(0)
        ours = simulation.host.timekeeper.shards
        self._waiting = [each for each in crowd.played.values() if ours.holds(each.members[0].actor.guild.id)]
        self._seconds = 0.0
        simulation.bot.services.on_press = self._note

    def _note(self, outcome: str, seconds: float) -> None:
        assert outcome == "ok", outcome
        self._seconds = seconds

    async def press(self) -> float | None:
        """The seconds of the next press of a turn at a random table; None once each has had its turn."""
        if not self._waiting:
            return None
        played = self._luck.choice(self._waiting)
        if not await self._press_at(played):
            self._waiting.remove(played)
        return self._seconds

    async def _press_at(self, played: Played) -> bool:
        member = played.members[0]
        if member.last is None:
            await member.send_id(component_id(Act.PLAY, played.table_id))
        else:
            control = self._pilot.next_press(member.panel)
            assert control is not None
            await member.use(control, member.panel)
        return self._pilot.next_press(member.panel) is not None

    async def press_all(self) -> tuple[list[float], float]:
        """The seconds of each press, and of them all."""
        began, presses = time.perf_counter(), []
        while (seconds := await self.press()) is not None:
            presses.append(seconds)
        return presses, time.perf_counter() - began

    async def warm_memory(self) -> tuple[float, float]:
        """Megabytes at rest, once whole games of every size have filled the picture cache, and at most."""
        renderer = Renderer()
        for seats in (4, 6, 2, 5, 3):
            for key, game in GAMES.items():
                artist, sitters = ARTISTS[key], SITTERS[:seats]
                story = list(posts(game, seats, preset_rules(game), seats))
                pages = [Page("", picture=partial(artist.post, moment, sitters)) for moment in story]
                pages.append(Page("", inset=partial(artist.film, story, sitters)))
                # As panels, each in a server of its own, so that every thread is at work.
                await asyncio.gather(*(_as_panel(renderer, *each) for each in enumerate(pages)))
        await asyncio.to_thread(
            time.sleep, 1.5 * LULL_SECONDS
        )  # Real time, which is what the renderer goes by.
        renderer.close()
        assert cache.bytes_held() > 0.8 * cache.MEMORY_LIMIT
        self._simulation.forget()
        return resident_megabytes(), _megabytes("VmHWM")


async def _as_panel(renderer: Renderer, number: int, page: Page) -> None:
    draw_for_server(number)
    drawn = await renderer.finish_for(number, page)
    assert drawn.picture or drawn.inset


def resident_megabytes() -> float:
    gc.collect()
    return _megabytes("VmRSS")


def _megabytes(field: str) -> float:
    line = next(each for each in Path("/proc/self/status").read_text().splitlines() if field in each)
    return int(line.split()[1]) * 1024 / 1e6
