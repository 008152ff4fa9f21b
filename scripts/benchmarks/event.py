"""`scripts/bench event`: how long a full event takes to be seated, and another server's panels meanwhile."""

import asyncio
import json
import tempfile
import time
from collections import Counter, deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import Annotated, Any

import discord
import typer

from bot.cli.simulated.autopilot import open_table, press
from bot.cli.simulated.event_crowd import EventCrowd, post_event
from bot.cli.simulated.members import Member
from bot.cli.simulated.simulation import Simulation
from bot.cli.simulated.wire import Request
from bot.host.tournaments.actions.rounds import TABLE_GAP
from bot.host.tournaments.model import MOST_PLAYERS
from bot.store.store import Store
from cogs.ui.ids import Act, EventAct, component_id

THREADS, THREAD_WINDOW = 50, 300  # Discord does not document this limit; it is what others report.
LONE_PANELS = 30


class Limits:
    """Refuses threads as Discord is reported to, counts requests, and notes when a panel is shown."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._threads = simulation, deque[float]()
        self.by_second: Counter[int] = Counter()
        self.panel_at = 0.0

    def __call__(self, request: Request, carry_out: Callable[[], Any]) -> Any:
        now = self._simulation.seconds
        if request.path.endswith("@original"):
            self.panel_at = time.perf_counter()
        self.by_second[int(now)] += request.path.startswith("/channels")
        if request.path.endswith("/threads"):
            if self._threads and now >= self._threads[0] + THREAD_WINDOW:
                self._threads.clear()
            if len(self._threads) >= THREADS:
                raise discord.RateLimited(self._threads[0] + THREAD_WINDOW - now)
            self._threads.append(now)
        return carry_out()


async def measure(players: int, table_size: int, folder: Path) -> dict[str, float]:
    async with Simulation(partial(Store.open, folder / "igor.db")) as simulation:
        elsewhere = simulation.add_guild().create_text_channel("games")
        neighbors = [simulation.add_member(name, elsewhere) for name in ("Ann", "Ben", "Cat", "Dan")]
        await open_table("monster", neighbors, pace="relaxed")
        organizer = simulation.add_member("Organizer", manage_events=True)
        event_id = await post_event(organizer, "monster", table_size=table_size)
        members = [simulation.add_member(f"Player {number}") for number in range(players)]
        await EventCrowd(simulation, members).sign_up(event_id)
        simulation.wire.meddle = limits = Limits(simulation)
        alone = [await _panel(simulation, limits, neighbors[0]) for _ in range(LONE_PANELS)]

        await organizer.send_id(component_id(EventAct.START, event_id))
        began, meanwhile, opened = simulation.seconds, [], 0
        while not (event := await simulation.host.tournaments.read(event_id)).round_ends_at:
            seconds = await _panel(simulation, limits, neighbors[0])
            if opened < (opened := sum(bool(each.opened_at) for each in event.matches)):
                meanwhile.append(seconds)
        posts = [each.at for each in simulation.wire.delivered if each.reader is None and each.uploads]
        seated = max(each.at for each in simulation.wire.delivered if each.pings)
        assert len(posts) > len(event.matches)
        return {
            "tables": len(event.matches),
            "seated_seconds": seated - began,
            "most_requests_a_second": max(limits.by_second.values()),
            "lone_panel_ms": 1000 * median(alone),
            "panel_meanwhile_ms": 1000 * median(meanwhile),
            "panel_meanwhile_p95_ms": 1000 * quantiles(meanwhile, n=20)[-1],
        }


async def _panel(simulation: Simulation, limits: Limits, member: Member) -> float:
    """The worst moment for a press: the very one at which the event opens its next table."""
    began = 0.0

    async def wake_the_event() -> None:
        nonlocal began
        began = time.perf_counter()
        simulation.host.timekeeper.wake_if_earlier(0)

    simulation.press_seconds = TABLE_GAP
    await simulation.at_once(press(member, Act.PLAY), wake_the_event())
    seconds = limits.panel_at - began
    await simulation.pass_time(0)
    return seconds


def main(
    players: Annotated[int, typer.Option(min=12, max=MOST_PLAYERS)] = MOST_PLAYERS,
    table_size: Annotated[int, typer.Option(min=2, max=6)] = 4,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    with tempfile.TemporaryDirectory() as folder:
        figures = asyncio.run(measure(players, table_size, Path(folder)))
    if as_json:
        print(json.dumps({key: round(value, 1) for key, value in figures.items()}))
    else:
        for key, value in figures.items():
            print(f"{key:28}{value:10,.1f}")


if __name__ == "__main__":
    typer.run(main)
