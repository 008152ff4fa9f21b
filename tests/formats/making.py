"""Writes the fixtures of a new format, once: scripts/uv run --all-extras python -m tests.formats.making

Those of a released format are never made again. They stand for what is out there.
"""

import asyncio
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from bot.cli.simulated.autopilot import Autopilot, open_table, press
from bot.cli.simulated.daily_showcase import play_daily
from bot.cli.simulated.event_crowd import EventCrowd, post_event
from bot.cli.simulated.simulation import BlankRenderer, Simulation
from bot.cli.simulated.wire import refusal
from bot.games.abominations.state import Phase as TilePhase
from bot.games.monster.state import Phase as MonsterPhase
from bot.games.registry import GAMES
from bot.host.durations import MINUTE
from bot.store.backends import backend_of
from bot.store.migrations import newest_format
from bot.store.store import Store
from cogs.ui.ids import Act
from tests.e2e.admins import add_admin, exported, offer_file, pick_value, set_rule
from tests.e2e.mishaps import POST, Fault, behind_more, plan_for
from tests.e2e.test_teams import give_head_start
from tests.formats.outside import promises
from tests.formats.server import Server, file_of, room_of

NAMES = ("Ann", "Ben", "Cat", "Dan")
NO_CHOICE = (TilePhase.ROLL, TilePhase.WAIT, TilePhase.OVER)  # The Today games have the first two.


class Arrived(Exception):
    pass


class Maker:
    def __init__(self, sim):
        self.sim, self.rooms, self.channels = sim, {}, {}

    def room(self, name, people=2):
        channel = self.channels[name] = self.sim.guild.create_text_channel(name)
        self.rooms[name] = [self.sim.add_member(who, channel) for who in NAMES[:people]]
        return self.rooms[name]

    async def table(self, name, game, people=2, **options):
        await open_table(game, members := self.room(name, people), **{"preset": "Quick", **options})
        return members

    async def play_until(self, members, is_there, seed=0):
        """Stops in the middle of a turn, with a panel open."""
        pilot, host = Autopilot(self.sim, seed, hints=0.3), self.sim.host
        table_id = await host.tables.id_in(members[0].channel.id)

        async def stop_if_there():
            latest = next(each for each in reversed(self.sim.wire.delivered) if each.is_answer)
            has_choices = pilot.next_press(latest.message)
            if has_choices and is_there((await host.tables.repository.load(table_id)).state):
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
        await admin.press("Make default", await admin.press("Back"))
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
            if phase not in NO_CHOICE:
                preset = "Cutthroat" if phase is TilePhase.BOLT else "Quick"
                is_there = partial(
                    lambda phase, state: state.turn > 1 and phase in [t.phase for t in state.turns], phase
                )
                await self.in_phase(f"phase-{phase}", "abominations", is_there, preset=preset)
        await self.in_phase("phase-day", "monster", lambda state: state.round > 1, preset="Standard")
        for name, preset in (("night", "Quick"), ("lights-out", "Memory")):
            await self.in_phase(f"phase-{name}", "monster", _one_has_swapped, preset=preset)

    async def at_once(self):
        """Two are in mid-turn, and the third has yet to open theirs."""
        for game in GAMES:
            for member in (await self.table(f"today-{game}", game, 3, pace="today"))[:2]:
                await member.use(
                    Autopilot(self.sim, hints=0).next_press(await member.press("Play")), member.panel
                )

    async def secrets(self):
        ann, _ = await self.table("undo-and-plan", "monster", preset="Standard")
        await Autopilot(self.sim).take_turn(ann)
        await plan_for(self.sim, ann)

    async def in_thread(self):
        self.sim.locale = "de"
        await Autopilot(self.sim).go_round(await self.table("thread", "monster", thread=True))
        self.sim.locale = "en-US"

    async def event(self):
        """Stops in the first of two rounds."""
        members = self.room("event", 4)
        organizer = self.sim.add_member("Olga", members[0].channel, manage_events=True)
        crowd = EventCrowd(self.sim, members)
        await crowd.sign_up(await post_event(organizer, "monster", rounds=2, table_size=2, preset="Quick"))
        await organizer.press("Manage")
        await organizer.press("Start now", await organizer.press("Start now", organizer.panel))
        await self.sim.pass_time(MINUTE)

    async def teams(self):
        """Two a side, one with a head start, and a round played."""
        admin = add_admin(self.sim)
        for game in GAMES:
            await set_rule(admin, f"{game}.teams", "true")
            ann, *others = members = self.room(f"teams-{game}", 4)
            await ann.command(game)
            for member in others:
                await press(member, Act.JOIN)
            await give_head_start(self.sim, ann, "Dan", "5 points")
            await press(ann, Act.START)
            await Autopilot(self.sim).go_round(members)
            await set_rule(admin, f"{game}.teams", "false")

    async def objectives(self):
        await Autopilot(self.sim).go_round(await self.table("objectives", "abominations", preset="Secrets"))

    async def daily(self):
        """Ann has finished, Ben is in mid-game, and Cat has played and then deleted her data."""
        ann, ben, cat = self.room("daily", 3)
        pilot = Autopilot(self.sim)
        for member in (ann, cat):
            await play_daily(pilot, member)
        await cat.press("Delete everything", await cat.press("Delete my data", await cat.command("settings")))
        await press(ben, Act.BEGIN_DAILY, await ben.command("daily"))
        await ben.use(Autopilot(self.sim, hints=0).next_press(ben.panel), ben.panel)

    async def season(self):
        await Autopilot(self.sim).play_out(await self.table("past-season", "monster"))
        admin = add_admin(self.sim)
        tools = await admin.press("Manage", await admin.command("stats"))
        await admin.press("Start a new season", await admin.press("Start a new season", tools))
        await self.sim.host.stats.set_hidden(self.sim.guild.id, admin.id, True)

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
    async with Simulation(partial(Store.open, database), renderer=BlankRenderer) as sim:
        maker = Maker(sim)
        await maker.teams()
        rules_file = await maker.rules()
        for step in (
            *(maker.phases, maker.season, maker.finished, maker.lobbies, maker.troubles),
            *(maker.secrets, maker.in_thread, maker.event, maker.objectives, maker.daily),
            *(maker.at_once, maker.unsent),
        ):
            await step()
        rooms = {name: room_of(sim, members, maker.channels[name]) for name, members in maker.rooms.items()}
        server = Server(sim.guild.id, sim.seconds, rules_file, rooms)
        file_of(format, "txt").write_text("".join(f"{each}\n" for each in sorted(promises(sim.bot))), "utf-8")
    file_of(format, "json").write_bytes(msgspec.json.encode(server) + b"\n")
    await backend_of(database).back_up(file_of(format, "sqlite"))


if __name__ == "__main__":
    if file_of(newest_format(), "sqlite").exists():
        sys.exit(f"Format {newest_format()} has its fixtures already.")
    with TemporaryDirectory() as folder:
        asyncio.run(make(newest_format(), Path(folder) / "igor.db"))
