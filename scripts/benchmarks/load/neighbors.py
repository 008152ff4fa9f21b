"""How long one server's panel takes while another server keeps Igor busy, against the same panel alone."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from simcord import GuildHandle

from benchmarks.load.bursts import Switchable
from benchmarks.load.crowd import NAMES
from benchmarks.load.databases import empty_database
from bot.cli.simulated.autopilot import Autopilot, open_table, press
from bot.cli.simulated.members import Member
from bot.cli.simulated.simulation import Simulation
from bot.cli.simulated.wire import Request
from bot.games.registry import GAMES
from bot.store.backends import Database
from bot.store.store import Store
from cogs.ui.ids import ANY_SEAT, Act, component_id
from cogs.ui.pages import Drawn, Page
from cogs.ui.renderer import draw_for_server

ENDINGS, ONLOOKERS, ROUNDS = 4, 20, 9
HEAD_START = 0.05  # Of the busy server, so that its pictures are under way.


class Recording(Switchable):
    latest_post: Page

    async def finish(self, page: Page) -> Drawn:
        self.latest_post = page
        return await super().finish(page)


def measure(folder: Path, postgres: str | None) -> dict[str, float]:
    with empty_database(folder, postgres) as database:
        return asyncio.run(_measure(database))


async def _measure(database: Database) -> dict[str, float]:
    renderer = Recording()
    async with Simulation(partial(Store.open, database), renderer=lambda: renderer) as simulation:
        busy, quiet, pilot = simulation.guild, simulation.add_guild(), Autopilot(simulation)
        ended, final_posts, table_ids = [], [], []
        for number in range(ENDINGS):
            members = await _table(simulation, busy, [*GAMES][number % len(GAMES)])
            table_ids.append(await simulation.host.tables.id_in(members[0].channel.id) or 0)
            ended.append((members[0], await pilot.play_out(members)))
            final_posts.append(renderer.latest_post)
        onlookers = [
            simulation.add_member("Fan", ended[number % ENDINGS][0].channel) for number in range(ONLOOKERS)
        ]
        neighbors = [await _table(simulation, quiet, game) for game in GAMES]
        for members in neighbors:
            await pilot.go_round(members)
        renderer.is_on, posting = True, set()

        async def end_games() -> None:
            """A game ends only once, so its final post is drawn again, and one player presses Film."""
            draw_for_server(busy.id)
            posting.update(asyncio.create_task(renderer.finish(page)) for page in final_posts)
            for member, post in ended:
                await press(member, Act.FILM, post)

        async def look_closer() -> None:
            for number, member in enumerate(onlookers):
                await member.send_id(component_id(Act.CLOSER, table_ids[number % ENDINGS], ANY_SEAT, 0))

        async def nothing() -> None:
            pass

        cases = {"alone": nothing, "endings": end_games, "look_closer": look_closer}
        seconds: dict[tuple[str, Member], list[float]] = {}
        for _ in range(ROUNDS + 1):
            for player, *_ in neighbors:
                for name, crowd in cases.items():
                    began, taken = await _panel(simulation, player, crowd)
                    await asyncio.gather(*posting)
                    others = sum(end > began for _, end in renderer.spans) - 1
                    assert bool(others) == (name != "alone"), "The crowd was served before the neighbor came"
                    seconds.setdefault((name, player), []).append(taken)
    # The first round loads the sprites.
    usual = {key: median(each[1:]) for key, each in seconds.items()}
    ratios = {
        f"neighbor_ratio_{name}": max(
            usual[name, player] / usual["alone", player] for player, *_ in neighbors
        )
        for name in ("endings", "look_closer")
    }
    slowest = max(max(each[1:]) for each in seconds.values())
    return {"neighbor_ratio": max(ratios.values()), **ratios, "slowest_neighbor_ms": 1000 * slowest}


async def _table(simulation: Simulation, guild: GuildHandle, game: str) -> Sequence[Member]:
    channel = guild.create_text_channel(game)
    members = [simulation.add_member(name, channel) for name in NAMES]
    await open_table(game, members)
    return members


async def _panel(
    simulation: Simulation, player: Member, crowd: Callable[[], Awaitable[None]]
) -> tuple[float, float]:
    """When the player pressed Play, behind the crowd, and the seconds until their panel went out."""
    began, shown_at = 0.0, asyncio.get_running_loop().create_future()

    def note(request: Request, carry_out: Callable[[], Any]) -> Any:
        now, before, answer = time.perf_counter(), len(simulation.wire.delivered), carry_out()
        if any(each.reader == player.id and each.uploads for each in simulation.wire.delivered[before:]):
            shown_at.set_result(now)
        return answer

    async def press_play() -> None:
        nonlocal began
        await asyncio.sleep(HEAD_START)
        await press(player, Act.PLAY)
        began = time.perf_counter()
        await shown_at

    simulation.wire.meddle = note
    await simulation.at_once(crowd(), press_play())
    simulation.wire.forget()
    return began, shown_at.result() - began
