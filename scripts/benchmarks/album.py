"""What a page of the album costs for someone with 100 games, and for someone with 10,000."""

import asyncio
import json
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from bot.host.engine.codec import encode
from bot.host.host import Host
from bot.host.people import Actor
from bot.host.world import World
from bot.store.driver import Statement
from bot.store.results import ADD_RESULT, ResultRow
from bot.store.store import Store
from cogs.commands.album_pages import album_page
from render.samples import posts

FEW, MANY, LOOKS = 100, 10_000, 200
ME = Actor(1, 1, "Ann")


async def fill_album(store: Store, user: int, guild_id: int, games: int) -> None:
    views = [
        (key, encode(posts(game, 4, preset_rules(game), seed=0)[-1].view)) for key, game in GAMES.items()
    ]
    rows = []
    for id in range(1, games + 1):
        key, view = views[id % len(views)]
        rows.append(ResultRow(id, user, guild_id, key, 0, 4, 0, 10, 0, id, view))
    await store.driver.transact([Statement(ADD_RESULT, rows)])


async def host_with(games: int, folder: Path) -> Host:
    store = await Store.open(folder / f"{games}.db")
    await fill_album(store, ME.id, ME.guild_id, games)
    return Host(store, World())


async def measure(folder: Path) -> dict[str, float]:
    """The two take turns, and open their albums all the way through, bar the short pages at the ends."""
    hosts = {games: await host_with(games, folder) for games in (FEW, MANY)}
    seconds: dict[int, list[float]] = {games: [] for games in hosts}
    for look in range(LOOKS):
        for games, host in hosts.items():
            began = time.process_time()
            spread = await host.stats.album.open_at(ME, 15 + look * (games - 30) // LOOKS)
            assert spread
            album_page(spread, ME)
            seconds[games].append(time.process_time() - began)
    for host in hosts.values():
        await host.close()
    few, many = map(median, seconds.values())
    return {"few_ms": 1000 * few, "many_ms": 1000 * many, "ratio": many / few}


def main(as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False) -> None:
    with tempfile.TemporaryDirectory() as folder:
        figures = {key: round(each, 2) for key, each in asyncio.run(measure(Path(folder))).items()}
    print(json.dumps(figures) if as_json else "\n".join(f"{key}: {each}" for key, each in figures.items()))


if __name__ == "__main__":
    typer.run(main)
