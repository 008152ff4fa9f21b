"""Whether memory stays flat from one game to the next."""

import asyncio
import sys
from functools import partial
from pathlib import Path

from benchmarks.load.bots import resident_megabytes
from benchmarks.load.databases import empty_database
from bot.cli.simulated.autopilot import Autopilot, final_post
from bot.cli.simulated.simulation import BLANK, Simulation
from bot.games.registry import GAMES
from bot.store.backends import Database
from bot.store.store import Store
from cogs.ui.pages import Drawing
from cogs.ui.renderer import Renderer
from render.protocol import Picture

DRAWN = 40  # One picture in so many: enough to keep the caches churning.


class Sampling(Renderer):
    asked = 0

    async def draw(self, drawing: Drawing) -> Picture:
        self.asked += 1
        return BLANK if self.asked % DRAWN else await super().draw(drawing)


def measure(games: int, folder: Path, postgres: str | None) -> dict[str, float]:
    with empty_database(folder, postgres) as database:
        return asyncio.run(_play(database, games))


async def _play(database: Database, games: int) -> dict[str, float]:
    """A member plays Igor at each game in turn. What the simulator keeps is dropped after each."""
    memory = {}
    async with Simulation(partial(Store.open, database), renderer=Sampling) as simulation:
        member, pilot = simulation.add_member("Ann"), Autopilot(simulation, hints=0.3)
        for played in range(1, games + 1):
            await member.command([*GAMES][played % len(GAMES)], preset="Quick")
            await pilot.carry_on(member, await member.press("Play Igor now"))
            assert final_post(member)
            simulation.forget()
            if played % max(1, games // 5) == 0:
                memory[f"mb_after_{played}_games"] = resident_megabytes()
                # Resident size wanders with the pictures in hand. This count would show a small leak.
                memory[f"blocks_after_{played}_games"] = sys.getallocatedblocks()
    return memory
