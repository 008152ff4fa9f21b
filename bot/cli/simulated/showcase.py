"""`igor demo --auto`: simulated members play a whole game, and all that they are sent is written down."""

import re
import tempfile
from collections.abc import Mapping, Sequence
from functools import partial
from math import inf
from pathlib import Path

from bot.cli.simulated.autopilot import Autopilot, open_table
from bot.cli.simulated.direct import DirectPilot
from bot.cli.simulated.members import Member
from bot.cli.simulated.simulation import Simulation
from bot.cli.simulated.transcript import TRANSCRIPT, write_transcript
from bot.cli.simulated.visits import Visits
from bot.host.durations import MINUTE
from bot.host.tables.model.table import Table
from bot.store.store import Store
from cogs.ui.phrases import listed

# Long enough that each is pinged, and short enough for the Live pace.
WAIT_FOR_THE_PRESENT = 2 * MINUTE


async def play(
    game: str,
    names: Sequence[str],
    seed: int | None,
    out: Path | None,
    away: int | None,
    *,
    options: Mapping[str, object] | None = None,
    reply_after: float = WAIT_FOR_THE_PRESENT,
    is_direct: bool = False,
    locale: str = "en-US",
) -> None:
    """`options` are those of the game's slash command."""
    if out:
        write_transcript(out, [], [])  # So that a bad folder costs no wait.
    with tempfile.TemporaryDirectory() as folder:
        async with Simulation(partial(Store.open, Path(folder) / "igor.db"), seed=seed) as simulation:
            simulation.locale = locale
            members = [simulation.add_member(name) for name in names]
            await open_table(game, members, **(options or {}))
            pilot = (DirectPilot if is_direct else Autopilot)(simulation, seed)
            visits = Visits(simulation, members, pilot, lambda seat: inf if seat == away else reply_after)
            visits.after_each = Narrator(simulation, members).catch_up
            table = await visits.play_out()
    if out:
        write_transcript(out, simulation.wire.delivered, members, visits.turn_of)
        print(f"The pictures and {TRANSCRIPT} are in {out}")
    print(_winners(table))


class Narrator:
    """Prints each new public post as plain text, or only those in one channel."""

    def __init__(self, simulation: Simulation, members: Sequence[Member], only_in: int | None = None) -> None:
        self._only_in = only_in
        self._delivered, self._told = simulation.wire.delivered, 0
        self._names = {str(member.id): member.name for member in members}

    def catch_up(self) -> None:
        for each in self._delivered[self._told :]:
            if each.reader is None and not each.is_edit and self._only_in in (None, each.message.channel_id):
                print(self._plain(each.text), end="\n\n", flush=True)
        self._told = len(self._delivered)

    def _plain(self, text: str) -> str:
        text = re.sub(r"<@(\d+)>", lambda match: f"@{self._names[match[1]]}", text)
        return re.sub(r"(?m)^(#+|-#) |\*\*|\n⏳ Time is up.*", "", text)


def _winners(table: Table) -> str:
    if table.result is None:
        return "Nobody came, so the table was closed with no winner."
    if not table.result.winners:
        return "Nobody took a turn, so the game has no winner."
    winners = [f"{table.players[seat].name} (seat {seat})" for seat in table.result.winners]
    points = table.result.totals[table.result.winners[0]]
    return f"{'Winners' if winners[1:] else 'Winner'}: {listed(winners)}, with a score of {points}"
