"""How tall one player's panels are over a whole game."""

import tempfile
from functools import partial
from pathlib import Path

from bot.cli.demo import NAMES
from bot.cli.simulated.autopilot import final_post, open_table
from bot.cli.simulated.direct import DirectPilot
from bot.cli.simulated.simulation import Simulation
from bot.store.store import Store
from tests.browser.phone import phone_of


async def panel_heights(game, players, seed=0, **options):
    """Each height with its panel's words and buttons. It is this player's first game, so there are tips."""
    with tempfile.TemporaryDirectory() as folder:
        async with Simulation(partial(Store.open, Path(folder) / "igor.db"), seed=seed) as sim:
            members, pilot, heights = [sim.add_member(name) for name in NAMES[:players]], DirectPilot(sim), []
            await open_table(game, members, **options)
            async with phone_of(sim, members[0]) as phone:

                async def measure():
                    if panel := members[0].answer:
                        heights.append((await phone.height(panel), repr(panel)))

                while not final_post(members[0]):
                    pilot.after_press = measure
                    await pilot.take_turn(members[0])
                    pilot.after_press = None
                    await pilot.go_round(members[1:])
    return heights
