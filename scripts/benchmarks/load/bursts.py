"""Fifty tables press at once: how soon each press is acknowledged, and each panel shown, in real time."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from benchmarks.load.crowd import NAMES
from benchmarks.load.databases import empty_database
from bot.cli.simulated.autopilot import Autopilot, open_table, press
from bot.cli.simulated.members import Member
from bot.cli.simulated.simulation import BLANK, BlankRenderer, Simulation
from bot.cli.simulated.wire import Request
from bot.games.registry import GAMES
from bot.store.backends import Database
from bot.store.store import Store
from cogs.ui.ids import Act
from cogs.ui.pages import Drawing
from cogs.ui.renderer import Renderer
from render.protocol import Picture

TABLES, BURSTS, BACKLOG = 50, 9, 60
REQUESTS_A_SECOND = 50  # Discord's limit for one token. Answers to interactions do not count toward it.


class Burst(NamedTuple):
    began: float
    slowest_acknowledgement: float
    panels: list[float]


class Switchable(Renderer):
    """Draws only while it is switched on, and remembers what it was asked for."""

    is_on = False

    def __init__(self) -> None:
        super().__init__()
        self.asked: list[Drawing] = []
        self.spans: list[tuple[float, float]] = []

    async def draw(self, drawing: Drawing) -> Picture:
        self.asked.append(drawing)
        return await super().draw(partial(self._timed, drawing)) if self.is_on else BLANK

    def was_drawing(self, at: float) -> bool:
        return any(began <= at <= ended for began, ended in self.spans)

    def _timed(self, drawing: Drawing) -> Picture:
        began, picture = time.perf_counter(), drawing()
        self.spans.append((began, time.perf_counter()))
        return picture


def measure(folder: Path, postgres: str | None) -> dict[str, float]:
    with empty_database(folder, postgres) as first, empty_database(folder, postgres) as second:
        return asyncio.run(_bursts(first)) | asyncio.run(_requests(second))


async def _bursts(database: Database) -> dict[str, float]:
    renderer = Switchable()
    async with Simulation(partial(Store.open, database), renderer=lambda: renderer) as simulation:
        tables = [await _table(simulation, [*GAMES][number % len(GAMES)]) for number in range(TABLES)]
        for members in tables:
            await Autopilot(simulation).go_round(members)
        players, earlier = [members[0] for members in tables], renderer.asked[-BACKLOG:]
        idle, busy = [], []
        for _ in range(BURSTS + 1):
            renderer.is_on = False
            idle.append(await _burst(simulation, players))
            renderer.is_on = True
            backlog = asyncio.gather(*map(renderer.draw, earlier))
            await asyncio.sleep(0.05)  # So that every drawing thread is already at work.
            busy.append(await _burst(simulation, players))
            await backlog
            assert renderer.was_drawing(busy[-1].began + busy[-1].slowest_acknowledgement)
        alone = [(await _burst(simulation, [player])).panels[0] for player in players]
    # The first pair loads the sprites.
    ack, idle_ack = (median(each.slowest_acknowledgement for each in side[1:]) for side in (busy, idle))
    return {
        "ack_ratio": ack / idle_ack,
        "ack_ms": 1000 * ack,
        "panel_ms": 1000 * median(alone),
        "last_panel_of_burst_ms": 1000 * median(max(each.panels) for each in busy[1:]),
    }


async def _table(simulation: Simulation, game: str) -> list[Member]:
    channel = simulation.guild.create_text_channel(game)
    members = [simulation.add_member(name, channel) for name in NAMES]
    await open_table(game, members)
    return members


async def _burst(simulation: Simulation, players: list[Member]) -> Burst:
    """The clock starts once the last press is delivered, before the bot has begun on the first."""
    acknowledged: list[float] = []
    shown: list[float] = []
    began, all_shown = 0.0, asyncio.Event()

    def note(request: Request, carry_out: Callable[[], Any]) -> Any:
        seconds, before, answer = time.perf_counter() - began, len(simulation.wire.delivered), carry_out()
        if request.path.endswith("/callback"):
            acknowledged.append(seconds)
        elif any(each.is_answer for each in simulation.wire.delivered[before:]):  # Not an old panel put away.
            shown.append(seconds)
        if len(shown) == len(players):
            all_shown.set()
        return answer

    async def time_them() -> None:
        """Waits by itself: the simulator's way of waiting would take more of the processor than the bot."""
        nonlocal began
        began = time.perf_counter()
        await all_shown.wait()

    simulation.wire.meddle = note
    presses = [press(player, Act.PLAY) for player in players]
    await simulation.at_once(*presses, time_them())
    assert len(acknowledged) == len(shown) == len(players)
    simulation.wire.forget()
    return Burst(began, max(acknowledged), shown)


async def _requests(database: Database) -> dict[str, float]:
    """Over a whole four-player game of each kind, from the lobby on, with nobody pressing off turn."""
    counts, turns = Counter[bool](), 0
    async with Simulation(partial(Store.open, database), renderer=BlankRenderer) as simulation:
        for game in GAMES:
            simulation.wire.forget()
            members, pilot = await _table(simulation, game), Autopilot(simulation, hints=0)
            table_id = await simulation.host.tables.id_in(members[0].channel.id)
            assert table_id is not None
            while (table := (await simulation.host.tables.read(table_id)).table).is_open:
                await pilot.take_turn(members[table.awaited[0]])
            assert table.result is not None
            turns += table.result.turns
            counts.update(each.path.startswith("/channels") for each in simulation.env.http_requests)
    return {
        "requests_a_turn": counts.total() / turns,
        "limited_requests_a_turn": counts[True] / turns,
        "turns_a_second": REQUESTS_A_SECOND * turns / counts[True],
    }
