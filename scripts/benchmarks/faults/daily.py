"""Members who play the daily deal while the process is killed, and the audit of what they were dealt."""

from collections.abc import Awaitable, Sequence

import msgspec
from msgspec import Struct

from bot.cli.simulated.autopilot import Autopilot, control_for
from bot.cli.simulated.members import Member
from bot.cli.simulated.simulation import Simulation
from bot.host.daily.model import lead_in
from bot.host.durations import DAY
from bot.host.host import Host
from bot.host.people.actor import Actor
from bot.host.tables.model.log import Deal
from bot.host.world import World
from bot.store.store import Store
from cogs.ui.ids import Act

from .audit import Tally
from .crowd import PATIENCE, Crowd
from .witness import Pressed, Witness


class DailyPlayers(Struct, frozen=True):
    people: int


class DailyCrowd(Crowd):
    """Once all have finished, the next day comes."""

    def __init__(self, simulation: Simulation, witness: Witness, players: DailyPlayers, seed: int) -> None:
        super().__init__(simulation, witness, [], seed)
        self._members = [simulation.add_member(f"Player {n + 1}") for n in range(players.people)]
        self._pilot = Autopilot(simulation, seed)

    async def play(self, games_each: int | None) -> None:
        simulation = self._simulation
        while True:
            await self._play_a_day(may_begin=games_each is None)
            if games_each is not None:
                return
            await simulation.pass_time(DAY - simulation.world.now() % DAY)

    async def press_again(self, presses: Sequence[Pressed]) -> None:
        """Their panels died with the process, so they send the command again."""

    async def _play_a_day(self, may_begin: bool) -> None:
        for _ in range(PATIENCE):
            if not (playing := [each for each in self._members if await self._has_to_play(each, may_begin)]):
                return
            await self._do([self._go_on(each) for each in playing])

    async def _has_to_play(self, member: Member, may_begin: bool) -> bool:
        host = self._simulation.host
        current = await host.dailies.current(Actor(member.id, self._simulation.guild.id, member.name))
        return (await host.tables.read(current)).table.is_open if isinstance(current, int) else may_begin

    def _go_on(self, member: Member) -> Awaitable[object]:
        panel = self._panels.get(member.id)
        if panel and (control := control_for(panel, Act.BEGIN_DAILY) or self._pilot.next_press(panel)):
            return self._press(member, control, panel)
        self._witness.note(Pressed(self._simulation.seconds, member.id, "", None))
        return member.command("daily")


async def audit_dailies(store: Store) -> Tally:
    """Each member has one table of a day, all with its seed, and the lead that their game ended with."""
    host, tally = Host(store, World()), Tally()
    tables = await host.tables.repository.load_all(
        row[0] for row in await store.driver.fetch("SELECT id FROM tables")
    )
    for (id,) in await store.driver.fetch("SELECT id FROM records WHERE kind = 'daily'"):
        goes, deal = (await host.dailies.standing(id)).goes, (await host.dailies.repository.load(id)).record
        own = [each.table for each in tables if each.table.daily_id == id]
        seeds = {
            msgspec.json.decode((await store.tables.log(each.id))[0].move, type=Deal).seed for each in own
        }
        played = sorted((each.opener, each.id, each.result and lead_in(each.result)) for each in own)
        is_right = played == sorted((go.user, go.table_id, go.lead) for go in goes) and seeds == {deal.seed}
        is_once = len({go.user for go in goes}) == len(goes)
        tally += Tally(
            daily_deals=1, wrong_daily_deals=int(not (is_right and is_once) or deal.brains_lead is None)
        )
    return tally
