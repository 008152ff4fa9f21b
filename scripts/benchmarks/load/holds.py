"""The longest that one callback holds the event loop, in CPU time, and so keeps every other press waiting."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

from discord import app_commands

from benchmarks.album import MANY, fill_album
from benchmarks.load.databases import empty_database
from bot.cli.simulated.autopilot import Autopilot, act_of, final_post, open_table, press
from bot.cli.simulated.daily_showcase import play_daily
from bot.cli.simulated.members import Member
from bot.cli.simulated.messages import Control, Message
from bot.cli.simulated.simulation import BlankRenderer, Simulation
from bot.games.registry import GAMES
from bot.host.durations import DAY
from bot.store.backends import Database
from bot.store.store import Store
from cogs.ui.ids import Act

# No Award is ever rolled and no whole monster wins, so both games run to their last turn.
LARGEST = b"""
[monster]
hand_size = 5
start = "head"
day_turns = 5
rounds = 4
night_swaps = 3
whole_monster = "points"
deck = { frankenstein = [12, 12, 12], mummy = [12, 12, 12], tentacles = [12, 12, 12], dryad = [12, 12, 12], robot = [12, 12, 12] }

[abominations]
hand_limit = 6
bolts_per_steal = 4
max_turns = 60
least_tiles = 20
die = { award = 0 }
copies = { caps = 6, straights = 6, corners = 6, forks = 6, crosses = 6 }
"""  # noqa: E501
ROUNDS_BETWEEN_TOURS = 18
ENDS_A_SEAT = {
    Act.LEAVE,
    Act.END,
    Act.VOTE_TO_END,
    Act.PAUSE,
    Act.HAND_OVER,
    Act.HAND_OVER_SEAT,
    Act.DELETE_DATA,
}
STARTS_OR_STOPS = {*GAMES, "table pause", "table end", "leave"}


class Holds:
    """The longest hold so far, by what was being done. The benchmark's own task is not Igor's work."""

    def __init__(self) -> None:
        self.doing = "starting"
        self.longest: dict[str, float] = {}

    @contextmanager
    def watching(self) -> Iterator[None]:
        run, ours = asyncio.Handle._run, asyncio.current_task()

        def timed(handle: asyncio.Handle) -> None:
            is_ours, began = getattr(handle._callback, "__self__", None) is ours, time.thread_time()
            run(handle)
            if not is_ours:
                self.longest[self.doing] = max(self.longest.get(self.doing, 0), time.thread_time() - began)

        with patch.object(asyncio.Handle, "_run", timed):
            yield

    async def of(self, doing: str, action: Awaitable[Message | None]) -> Message | None:
        self.doing = doing
        return await action


def measure(folder: Path, postgres: str | None) -> dict[str, float]:
    with empty_database(folder, postgres) as database:
        longest = asyncio.run(_measure(database))
    for doing in sorted(longest, key=longest.__getitem__, reverse=True)[:5]:
        print(f"{1000 * longest[doing]:6.0f} ms: {doing}", file=sys.stderr)
    return {"longest_hold_ms": 1000 * max(longest.values()), "kinds_of_press": len(longest)}


async def _measure(database: Database) -> dict[str, float]:
    holds = Holds()
    async with Simulation(partial(Store.open, database), renderer=BlankRenderer) as simulation:
        simulation.press_seconds = 3  # Under the flood limit.
        admin = simulation.add_member("Ann", manage_guild=True, manage_events=True)
        members, pilot = [admin, simulation.add_member("Ben")], Autopilot(simulation, hints=0.8, wanders=0.3)
        await fill_album(simulation.host.store, admin.id, simulation.guild.id, MANY)
        await admin.command("houserules import", file=("largest.toml", LARGEST))
        await admin.press("Import")
        with holds.watching():
            for game in GAMES:
                holds.doing = "a daily deal"
                await play_daily(pilot, admin)
                await simulation.pass_time(DAY)
                await _play(holds, simulation, pilot, game, members)
            await _tour(holds, simulation, admin, but=set())
    return holds.longest


async def _play(
    holds: Holds, simulation: Simulation, pilot: Autopilot, game: str, members: Sequence[Member]
) -> None:
    await holds.of(f"/{game}", open_table(game, members, computers=4))
    rounds = 0
    while not final_post(members[0]):
        holds.doing, rounds = f"a turn of {game}", rounds + 1
        assert await pilot.go_round(members) or final_post(members[0]), "The game waits for nobody"
        if rounds % ROUNDS_BETWEEN_TOURS in (0, 2) and not final_post(members[0]):
            await holds.of(f"a turn of {game}", press(members[1], Act.PLAY))
            await _tour(holds, simulation, members[1], but=ENDS_A_SEAT)
        simulation.forget_uploads()
    await _tour(holds, simulation, members[1], but={*ENDS_A_SEAT, Act.REMATCH})


async def _tour(holds: Holds, simulation: Simulation, member: Member, but: set[Act]) -> None:
    """Each command that needs no option, and each kind of control that they or the latest post lead to."""
    used: set[str] = {*but, *([Act.OPEN, Act.FIND_GAME] if but else [])}
    waiting: list[tuple[Control, Message]] = []

    def note(message: Message | None) -> None:
        for control in message.controls if message else ():
            if message and control.style != "link" and act_of(control) not in used:
                used.add(act_of(control))
                waiting.append((control, message))

    note(next(each for each in reversed(member.sees) if each.reader is None and each.controls))
    allowed = member.actor.available_commands(member.channel)
    for command in simulation.bot.tree.walk_commands():
        name = command.qualified_name
        if not isinstance(command, app_commands.Command) or any(each.required for each in command.parameters):
            continue
        if name in allowed and not (but and name in STARTS_OR_STOPS):
            note(await holds.of(f"/{name}", member.command(name)))
    while waiting:
        waiting.sort(key=lambda each: act_of(each[0]) in ENDS_A_SEAT)
        control, message = waiting.pop(0)
        values = [] if control.value is None else [control.value]
        note(await holds.of(act_of(control), member.send_id(control.id, values, message)))
