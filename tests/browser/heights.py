"""How tall one player's panels are. They are gathered as the game is played, and measured many at a time."""

import tempfile
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from more_itertools import chunked
from simcord.preview._pages import HISTORY_WINDOW_SIZE

from bot.cli.demo import NAMES
from bot.cli.simulated.autopilot import Autopilot, final_post, open_table
from bot.cli.simulated.direct import DirectPilot
from bot.cli.simulated.simulation import BLANK, Simulation
from bot.store.store import Store
from bot.wording import ENGLISH, Language
from cogs.ui.pages import Drawn
from cogs.ui.renderer import Renderer
from tests.browser.phone import phone_of


class Measured(NamedTuple):
    px: float
    players: int
    text: str
    rows: list[list[str]]
    has_picture: bool


class PanelRenderer(Renderer):
    """Draws only for one person, whose panels are the ones to be measured."""

    reader = None

    async def finish_for(self, user, page):
        return await (super().finish if user == self.reader else self.finish)(page)

    async def finish(self, page):
        return Drawn(page, BLANK if page.picture else None)


async def panel_heights(game, tables, rounds, language=ENGLISH, seed=0, **options):
    """`tables` says how many sit at each. It is each player's first game, so there are tips."""
    speaking = patch.multiple(Language, of_locale=lambda _: language, forms_of=type(language).forms_of)
    with tempfile.TemporaryDirectory() as folder, speaking:
        store = partial(Store.open, Path(folder) / "igor.db")
        async with Simulation(store, seed=seed, renderer=PanelRenderer) as sim:
            seen = [
                (players, panel)
                for players in tables
                for panel in await _panels(sim, game, players, rounds, seed, options)
            ]
            reader, heights = sim.add_member("Reader"), []
            async with phone_of(sim, reader) as phone:
                for batch in chunked(seen, HISTORY_WINDOW_SIZE):
                    copies = shown_to(sim, reader, [panel for _, panel in batch])
                    heights += [
                        Measured(px, players, copy.text, copy.rows, bool(copy.uploads))
                        for px, (players, _), copy in zip(
                            await phone.heights(copies), batch, copies, strict=True
                        )
                    ]
    return heights


async def _panels(sim, game, players, rounds, seed, options):
    """The first member's, who sometimes asks for a hint, makes a plan or takes a move back."""
    channel = sim.guild.create_text_channel(f"table-for-{players}")
    first, *others = members = [sim.add_member(name, channel) for name in NAMES[:players]]
    sim.bot.services.renderer.reader, panels = first.id, []
    curious, brisk = Autopilot(sim, seed + players, 0.4, wanders=0.5, undoes=0.1), DirectPilot(sim)

    async def keep():
        if first.answer:
            panels.append(deepcopy(first.answer.stored))

    curious.after_press = keep
    await open_table(game, members, **options)
    for _ in range(rounds):
        if not final_post(first):
            await curious.take_turn(first)
            await brisk.go_round(others)
    return panels


def shown_to(sim, reader, panels):
    """Makes copies of the panels the only messages in the reader's channel."""
    backend, channel = sim.env.backend, sim.channel.id
    backend.messages.get(channel, {}).clear()
    for stored in panels:
        backend.create_message(
            channel,
            stored.author_id,
            stored.content,
            components=stored.components,
            attachments=stored.attachments,
            flags=stored.flags,
            interaction_metadata=stored.interaction_metadata | {"user": {"id": str(reader.id)}},
            broadcast=False,
        )
    return reader.sees
