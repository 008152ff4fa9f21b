"""`igor demo --auto`: simulated members play a whole game, and all that they are sent is written down."""

import json
import re
import tempfile
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path

from bot.cli.mistakes import Mistake
from bot.cli.simulated.autopilot import Autopilot, open_table
from bot.cli.simulated.members import Member
from bot.cli.simulated.simulation import Simulation
from bot.cli.simulated.wire import Delivered
from bot.host.model.pace import HOUR, MINUTE
from bot.host.model.table import Table
from bot.store.store import Store
from cogs.ui.phrases import listed

TRANSCRIPT = "transcript.jsonl"
WAIT_FOR_THE_PRESENT, WAIT_FOR_THE_ABSENT = 5 * MINUTE, HOUR


async def play(game: str, names: Sequence[str], seed: int | None, out: Path | None, away: int | None) -> None:
    if out:
        _write(out, [], [])  # So that a bad folder costs no wait.
    with tempfile.TemporaryDirectory() as folder:
        async with Simulation(partial(Store.open, Path(folder) / "igor.db"), seed=seed) as simulation:
            members = [simulation.add_member(name) for name in names]
            await open_table(game, members)
            table = await _play_out(simulation, members, Autopilot(simulation, seed), away)
    if out:
        _write(out, simulation.wire.delivered, members)
        print(f"The pictures and {TRANSCRIPT} are in {out}")
    print(_winners(table))


async def _play_out(
    simulation: Simulation, members: list[Member], pilot: Autopilot, away: int | None
) -> Table:
    """Each takes a while to come to their turn, as people do, so the transcript has its pings."""
    narrator, table_id = _Narrator(simulation, members), await simulation.host.table_in(simulation.channel.id)
    assert table_id is not None
    while True:
        narrator.catch_up()
        table = (await simulation.host.read(table_id)).table
        if not table.is_open:
            return table
        awaited = [seat for seat in table.awaited_people if seat != away]
        await simulation.pass_time(WAIT_FOR_THE_PRESENT if awaited else WAIT_FOR_THE_ABSENT)
        if awaited:
            await pilot.take_turn(members[awaited[0]])


class _Narrator:
    """Prints each new post in the channel, as plain text."""

    def __init__(self, simulation: Simulation, members: Sequence[Member]) -> None:
        self._delivered, self._told = simulation.wire.delivered, 0
        self._names = {str(member.id): member.name for member in members}

    def catch_up(self) -> None:
        for each in self._delivered[self._told :]:
            if each.reader is None and not each.is_edit:
                print(self._plain(each.text), end="\n\n", flush=True)
        self._told = len(self._delivered)

    def _plain(self, text: str) -> str:
        text = re.sub(r"<@(\d+)>", lambda match: f"@{self._names[match[1]]}", text)
        return re.sub(r"(?m)^(#+|-#) |\*\*|\n⏳ Time is up.*", "", text)


def _write(out: Path, delivered: Sequence[Delivered], members: Sequence[Member]) -> None:
    seats, numbers = {member.id: seat for seat, member in enumerate(members)}, count(1)
    try:
        out.mkdir(parents=True, exist_ok=True)
        with (out / TRANSCRIPT).open("w", encoding="utf-8") as transcript:
            for each in delivered:
                pictures = {f"{next(numbers):04}{Path(file.name).suffix}": file.data for file in each.uploads}
                for name, data in pictures.items():
                    (out / name).write_bytes(data)
                line = {
                    "at": round(each.at),
                    "to": "channel" if each.reader is None else seats[each.reader],
                    "edit": each.is_edit,
                    "text": each.text,
                    "pictures": list(pictures),
                    "pings": sorted(seats[user] for user in each.pings),
                }
                print(json.dumps(line, ensure_ascii=False), file=transcript)
    except OSError as error:
        raise Mistake(f"Can't write to the folder {out}: {error.strerror}.") from error


def _winners(table: Table) -> str:
    assert table.result is not None
    winners = [f"{table.players[seat].name} (seat {seat})" for seat in table.result.winners]
    points = table.result.totals[table.result.winners[0]]
    return f"{'Winners' if winners[1:] else 'Winner'}: {listed(winners)}, with a score of {points}"
