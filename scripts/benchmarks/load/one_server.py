"""An evening on one server: `python -m benchmarks.load.one_server DATABASE`.

A worker process first imports its parent's main module. So this one imports at its top what `igor` does.
"""

import asyncio
import sys
from functools import partial
from pathlib import Path

import bot.cli.main  # noqa: F401


async def evening(database: str) -> None:
    from bot.cli.simulated.autopilot import Autopilot, open_table, press
    from bot.cli.simulated.simulation import Simulation
    from bot.games.registry import GAMES
    from bot.store.store import Store
    from cogs.ui.ids import Act
    from render.prewarm import drawings_ahead

    async with Simulation(
        partial(Store.open, database if "://" in database else Path(database))
    ) as simulation:
        simulation.bot.services.renderer.prewarm(drawings_ahead())
        member, pilot = simulation.add_member("Ann", manage_guild=True), Autopilot(simulation, hints=0.5)

        async def drop_the_uploads() -> None:
            simulation.forget_uploads()

        pilot.after_press = drop_the_uploads
        for game in GAMES:
            await open_table(game, [member], computers=1, strength="hard")
            end = await pilot.play_out([member])
            await member.command("houserules panel", rules=game)
            await member.press("Quick")
            trial = await member.press("Try it out")
            film = await press(member, Act.FILM, end)
            assert all(each and each.uploads for each in (trial, film))


if __name__ == "__main__":
    asyncio.run(evening(sys.argv[1]))
