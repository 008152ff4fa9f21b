"""Writes the fixtures of a new format, once: scripts/uv run --all-extras python -m tests.formats.making

Those of a released format are never made again. They stand for what is out there.
"""

import asyncio
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from bot.cli.simulated.autopilot import Autopilot, open_table
from bot.cli.simulated.simulation import BlankRenderer, Simulation
from bot.cli.simulated.wire import refusal
from bot.games.abominations.state import Phase as TilePhase
from bot.games.monster.state import Phase as MonsterPhase
from bot.games.registry import GAMES
from bot.host.model.pace import MINUTE
from bot.store.backends import backend_of
from bot.store.migrations import newest_format
from bot.store.store import Store
from tests.e2e.admins import add_admin, exported, offer_file, pick_value, set_rule
from tests.e2e.mishaps import POST, Fault, behind_more
from tests.formats.outside import promises
from tests.formats.server import Server, file_of, room_of


class Arrived(Exception):
    pass


class Maker:
    def __init__(self, sim):
        self.sim, self.rooms = sim, {}

    def room(self, name, people=2):
        channel = self.sim.guild.create_text_channel(name)
        self.rooms[name] = [self.sim.add_member(who, channel) for who in ("Ann", "Ben", "Cat")[:people]]
        return self.rooms[name]

    async def table(self, name, game, people=2, **options):
        await open_table(game, members := self.room(name, people), **{"preset": "Quick", **options})
        return members

    async def play_until(self, members, is_there, seed=0):
        """Stops in the middle of a turn, with a panel open."""
        pilot, host = Autopilot(self.sim, seed, hints=0.3), self.sim.host
        table_id = await host.table_in(members[0].channel.id)

        async def stop_if_there():
            latest = self.sim.wire.delivered[-1]
            has_choices = latest.reader and pilot.next_press(latest.message)
            if has_choices and is_there((await host.repository.load(table_id)).state):
                raise Arrived

        pilot.after_press = stop_if_there
        try:
            await pilot.play_out(members)
        except Arrived:
            return True
        return False

    async def in_phase(self, name, game, is_there, **options):
        members = self.room(name)
        for seed in range(20):
            await open_table(game, members, **{"preset": "Quick", **options})
            if await self.play_until(members, is_there, seed):
                return
        raise RuntimeError(f"No game came to {name}")

    async def rules(self):
        admin = add_admin(self.sim)
        await set_rule(admin, "turn_time", "12h")
        await admin.command("houserules panel", rules="monster")
        await admin.press("Save a copy")
        await admin.fill(name="Friday")
        await pick_value(admin, "Rounds", "3")
        await admin.press("Make default")
        await admin.press("Import", await offer_file(admin, '[abominations]\nsteal = "tips"'))
        return await exported(admin)

    async def lobbies(self):
        for game in GAMES:
            ann, ben = self.room(f"lobby-{game}")
            await ann.command(game, preset="Quick")
            await ben.press("Join")
        (ann,) = self.room("lobby-guests", 1)
        await ann.command("monster", preset="Friday", computers=1)
        await ann.press("Add guest", await ann.press("Options"))
        await ann.fill(name="Pip")

    async def phases(self):
        for phase in TilePhase:
            if phase is not TilePhase.OVER:
                preset = "Cutthroat" if phase is TilePhase.BOLT else "Quick"
                is_there = partial(lambda phase, state: state.phase is phase and state.turn > 1, phase)
                await self.in_phase(f"phase-{phase}", "abominations", is_there, preset=preset)
        await self.in_phase("phase-day", "monster", lambda state: state.round > 1, preset="Standard")
        for name, preset in (("night", "Quick"), ("lights-out", "Memory")):
            await self.in_phase(f"phase-{name}", "monster", _one_has_swapped, preset=preset)

    async def troubles(self):
        ann, ben, cat = await self.table("left-and-away", "monster", 3)
        await ann.command("settings", time_zone="Europe/London", quiet_from=23, quiet_until=7, pings="dm")
        await Autopilot(self.sim).go_round([ann, ben, cat])
        await cat.press("Leave the game", await cat.command("leave"))
        await behind_more(ben, "Play for me")
        ann, _ = await self.table("paused", "monster", pace="brisk")
        await ann.command("table pause")
        ann, _ = await self.table("closed", "monster")
        await ann.press("End the game", await ann.command("table end"))

    async def finished(self):
        for game in GAMES:
            await Autopilot(self.sim).play_out(await self.table(f"finished-{game}", game))

    async def unsent(self):
        members = await self.table("unsent", "abominations")
        await self.sim.pass_time(2 * MINUTE)
        Fault(self.sim, POST, refusal(503))
        await Autopilot(self.sim).go_round(members)


def _one_has_swapped(state):
    return state.phase is MonsterPhase.NIGHT and len(state.waiting) == 1


async def make(format, database):
    async with Simulation(partial(Store.open, database), studio=BlankRenderer) as sim:
        maker = Maker(sim)
        rules_file = await maker.rules()
        for step in (maker.phases, maker.finished, maker.lobbies, maker.troubles, maker.unsent):
            await step()
        rooms = {name: room_of(sim, members) for name, members in maker.rooms.items()}
        server = Server(sim.guild.id, sim.seconds, rules_file, rooms)
        file_of(format, "txt").write_text("".join(f"{each}\n" for each in sorted(promises(sim.bot))), "utf-8")
    file_of(format, "json").write_bytes(msgspec.json.encode(server) + b"\n")
    await backend_of(database).back_up(file_of(format, "sqlite"))


if __name__ == "__main__":
    if file_of(newest_format(), "sqlite").exists():
        sys.exit(f"Format {newest_format()} has its fixtures already.")
    with TemporaryDirectory() as folder:
        asyncio.run(make(newest_format(), Path(folder) / "igor.db"))
