"""`igor demo --auto --event`: simulated members play an event from sign-up to champion."""

import tempfile
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from bot.cli.simulated.event_crowd import EventCrowd, post_event
from bot.cli.simulated.showcase import Narrator
from bot.cli.simulated.simulation import BLANK, Simulation
from bot.cli.simulated.transcript import TRANSCRIPT, write_transcript
from bot.games.registry import GAMES
from bot.host.tournaments.model import Tournament
from bot.store.store import Store
from cogs.ui.pages import Drawing
from cogs.ui.renderer import Renderer
from render.protocol import Picture
from render.tournament import draw_podium, draw_standings

MOST_PLAYERS_DRAWN = 12  # Every picture of 240 players' games would fill over a gigabyte.
PRESET = "quick"


class EventRenderer(Renderer):
    """Draws the standings and the podium, and nothing of the games."""

    async def draw(self, drawing: Drawing) -> Picture:
        is_wanted = getattr(drawing, "func", None) in (draw_standings, draw_podium)
        return await super().draw(drawing) if is_wanted else BLANK


async def play(
    game: str,
    names: Sequence[str],
    seed: int | None,
    out: Path | None,
    away: int | None,
    options: Mapping[str, object],
    locale: str = "en-US",
) -> None:
    """The first member organizes it, and plays too. `options` are those of `/event`."""
    if out:
        write_transcript(out, [], [])  # So that a bad folder costs no wait.
    renderer = Renderer if out and len(names) <= MOST_PLAYERS_DRAWN else EventRenderer
    with tempfile.TemporaryDirectory() as folder:
        open_store = partial(Store.open, Path(folder) / "igor.db")
        async with Simulation(open_store, seed=seed, renderer=renderer) as simulation:
            simulation.locale = locale
            members = [simulation.add_member(names[0], manage_events=True)]
            members += [simulation.add_member(name) for name in names[1:]]
            crowd = EventCrowd(simulation, members, seed, [] if away is None else [members[away]])
            narrator = Narrator(simulation, members, only_in=simulation.channel.id)
            preset = GAMES[game].presets.get(PRESET)
            quick = {"preset": preset.name} if preset else {}
            event_id = await post_event(members[0], game, "in 1 hour", **{**quick, **options})
            await crowd.sign_up(event_id)
            while (event := await simulation.host.tournaments.read(event_id)).is_open:
                narrator.catch_up()
                await crowd.step(event)
            narrator.catch_up()
    if out:
        delivered = [
            replace(each, uploads=[file for file in each.uploads if file.data != BLANK.data])
            for each in simulation.wire.delivered
        ]
        write_transcript(out, delivered, members)
        print(f"The pictures and {TRANSCRIPT} are in {out}")
    print(_champion(event))


def _champion(event: Tournament) -> str:
    """Members sign up in order, so a player's number in the event is their number in the transcript."""
    best = event.standings[0]
    return f"Champion: {event.entrants[best.player].name} (seat {best.player}), with {best.points:g} points"
