"""`igor demo --auto --daily DAYS`: simulated members play the daily deal, day after day."""

import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from bot.cli.simulated.autopilot import Autopilot, control_for, press
from bot.cli.simulated.members import Member
from bot.cli.simulated.messages import Message
from bot.cli.simulated.showcase import Narrator
from bot.cli.simulated.simulation import Simulation
from bot.cli.simulated.transcript import TRANSCRIPT, write_transcript
from bot.host.durations import DAY, HOUR
from bot.store.store import Store
from cogs.ui.ids import Act


async def play_daily(pilot: Autopilot, member: Member) -> Message:
    """From wherever their game stands. Returns the page with their result."""
    page = await member.command("daily")
    if page and control_for(page, Act.BEGIN_DAILY):
        page = await press(member, Act.BEGIN_DAILY, page)
    await pilot.carry_on(member, page)
    return member.panel


async def play(
    days: int, names: Sequence[str], seed: int | None, out: Path | None, away: int | None, locale: str
) -> None:
    """The first member is the admin who names the channel. They take turns at showing everyone."""
    if out:
        write_transcript(out, [], [])  # So that a bad folder costs no wait.
    with tempfile.TemporaryDirectory() as folder:
        async with Simulation(partial(Store.open, Path(folder) / "igor.db"), seed=seed) as simulation:
            simulation.locale = locale
            members = [simulation.add_member(name, manage_guild=name == names[0]) for name in names]
            players = [member for seat, member in enumerate(members) if seat != away]
            pilot, narrator = Autopilot(simulation, seed), Narrator(simulation, members)
            await members[0].command(
                "houserules set", rule="table.daily_channel", value=str(simulation.channel.id)
            )
            for day in range(days):
                for member in players:
                    result = await play_daily(pilot, member)
                    if member is players[day % len(players)]:
                        await press(member, Act.SHOW_DAILY, result)
                    await press(member, Act.DAILY_RESULTS, result)
                    await simulation.pass_time(HOUR)
                await simulation.pass_time(DAY - simulation.world.now() % DAY + HOUR)
                narrator.catch_up()
    if out:
        write_transcript(out, simulation.wire.delivered, members)
        print(f"The pictures and {TRANSCRIPT} are in {out}")
    print(f"Daily deals played: {days * len(players)}")
