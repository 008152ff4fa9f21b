"""`igor demo`: the simulated Discord as a page on loopback."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from simcord import Preview, SetupError

from bot.cli.mistakes import Mistake
from bot.cli.simulated.members import Member
from bot.cli.simulated.page_mends import between_presses, mended_page
from bot.cli.simulated.simulation import Simulation
from bot.store.store import Store
from cogs.ui.phrases import listed
from render.prewarm import drawings_ahead

TICK_SECONDS = 0.5


async def serve(
    names: Sequence[str], seed: int | None, port: int, speed: float, locale: str = "en-US"
) -> None:
    """The bot has just been invited, and only the first member is an admin and a moderator."""
    async with AsyncExitStack() as stack:
        database = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "igor.db"
        simulation = Simulation(partial(Store.open, database), seed=seed, is_newly_invited=True)
        simulation.env.backend.get_guild(simulation.guild.id).preferred_locale = locale
        await stack.enter_async_context(simulation)
        simulation.locale = locale
        admin = simulation.add_member(names[0], manage_guild=True, manage_messages=True)
        members = [admin, *map(simulation.add_member, names[1:])]
        await simulation.settle()
        try:
            page = await stack.enter_async_context(page_of(simulation, members, port, speed))
        except (OSError, SetupError) as error:
            raise Mistake(f"The demo can't be served on port {port}: {error}") from error
        print(
            f"Open {page.url}\n"
            "Press a game's Play button there, and then Play Igor now. /help has the rest.\n"
            f"Or take each seat in turn: “Viewing as” switches between {listed(names)}.\n"
            f"Only {admin.name} is an admin.\n"
            "Nothing is kept. Ctrl+C stops the demo.",
            flush=True,
        )
        simulation.bot.services.renderer.prewarm(drawings_ahead())
        lull = stack.enter_context(between_presses(page))
        stack.callback(asyncio.create_task(_keep_time(simulation, page, lull, speed)).cancel)
        await page.wait_closed()


@asynccontextmanager
async def page_of(
    simulation: Simulation, members: Sequence[Member], port: int = 0, speed: float = 1
) -> AsyncIterator[Preview]:
    """The simulation's channel, served on loopback as these members see it."""
    viewers = [member.actor for member in members]
    with mended_page(speed):
        async with simulation.env.preview(
            simulation.channel, viewers=viewers, layout="channel", port=port, locale=simulation.locale
        ) as page:
            yield page


async def _keep_time(simulation: Simulation, page: Preview, lull: asyncio.Lock, speed: float) -> None:
    """Move virtual time along, and redraw the page if that made the bot send something."""
    moved_at = time.perf_counter()
    while True:
        await asyncio.sleep(TICK_SECONDS)
        async with lull:
            now, delivered = time.perf_counter(), len(simulation.wire.delivered)
            with suppress(SetupError):  # The page is being captured, so the next tick catches up.
                await simulation.pass_time((now - moved_at) * speed)
                moved_at = now
                if len(simulation.wire.delivered) > delivered:  # A needless redraw makes a press stale.
                    await page.refresh()
