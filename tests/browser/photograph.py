"""Plays some turns, and saves what the first member sees on a phone as one sheet, with each message's height.

scripts/uv run --all-extras --group browser python -m tests.browser.photograph GAME SHEET.png
"""

import asyncio
import io
import tempfile
from functools import partial
from pathlib import Path

import typer
from PIL import Image, ImageDraw

from bot.cli.demo import NAMES
from bot.cli.simulated.autopilot import Autopilot, final_post, open_table
from bot.cli.simulated.simulation import Simulation
from bot.store.store import Store
from tests.browser.phone import WIDTH, phone_of

ACROSS, CAPTION = 5, 24


def main(
    game: str,
    sheet: Path,
    players: int = 4,
    skip: int = 0,
    turns: int = 1,
    preset: str = "",
    seed: int = 0,
    language: str = "en",
):
    """Photographs the first member's panels and the posts of `turns` rounds, after `skip` rounds."""
    options = {"preset": preset} if preset else {}
    sheet_of(asyncio.run(photographs(game, players, skip, turns, seed, options, language))).save(sheet)


async def photographs(game, players, skip, turns, seed, options, language):
    with tempfile.TemporaryDirectory() as folder:
        async with Simulation(partial(Store.open, Path(folder) / "igor.db"), seed=seed) as sim:
            members, pilot, taken = (
                [sim.add_member(name) for name in NAMES[:players]],
                Autopilot(sim, seed),
                [],
            )
            sim.locale = {"en": "en-US", "es": "es-ES", "pt_BR": "pt-BR"}.get(language, language)
            await open_table(game, members, **options)
            for _ in range(skip):
                await pilot.go_round(members)
            async with phone_of(sim, members[0]) as phone:

                async def take(message):
                    shot = Image.open(io.BytesIO(await (await phone.find(message)).screenshot(scale="css")))
                    taken.append(shot)
                    print(f"{shot.height} px, {len(message.text.split())} words: {message.labels}")

                for _ in range(turns):
                    if not final_post(members[0]):
                        pilot.after_press = lambda: take(members[0].panel)
                        await pilot.take_turn(members[0])
                        pilot.after_press = None
                    await take(sim.messages()[-1])
                    await pilot.go_round(members[1:])
    return taken


def sheet_of(shots):
    height = CAPTION + max(shot.height for shot in shots)
    sheet = Image.new("RGB", (WIDTH * min(ACROSS, len(shots)), height * -(-len(shots) // ACROSS)), "#202124")
    for place, shot in enumerate(shots):
        x, y = place % ACROSS * WIDTH, place // ACROSS * height
        ImageDraw.Draw(sheet).text((x + 8, y + 4), f"{shot.height} px", font_size=16)
        sheet.paste(shot, (x, y + CAPTION))
    return sheet


if __name__ == "__main__":
    typer.run(main)
