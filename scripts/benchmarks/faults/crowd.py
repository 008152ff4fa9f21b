"""Several tables played at once, by buttons alone, from wherever they stand."""

from collections.abc import Awaitable, Sequence
from itertools import count
from random import Random

from msgspec import Struct

from bot.cli.simulated.autopilot import Autopilot, act_of
from bot.cli.simulated.members import Member
from bot.cli.simulated.messages import Control, Message
from bot.cli.simulated.simulation import Simulation
from bot.games.protocol import MOST_SEATS
from bot.games.registry import GAMES
from bot.host.tables.model.table import Status, Table
from bot.store.base import Shards
from cogs.ui.ids import Act, component_id

from .witness import Pressed, Witness

PATIENCE = 300  # Rounds of presses with nothing to show for them, after which a game counts as stuck.
IDLE_SECONDS = 10
LOOKS_OFF_TURN = 0.5  # The chance, each round of presses, that someone who waits opens their panel to plan.


class Lineup(Struct, frozen=True):
    """`people` all try to join, even if there are not seats for them all."""

    game: str
    people: int
    computers: int = 0
    preset: str = "Quick"
    pace: str = "relaxed"  # At "today", people move in any order, or in sittings.


def random_lineups(luck: Random, tables: int) -> list[Lineup]:
    lineups = []
    for index in range(tables):
        game = list(GAMES.values())[index % len(GAMES)]
        people, preset = luck.randint(2, MOST_SEATS + 1), luck.choice(list(game.presets.values()))
        pace = "today" if index // len(GAMES) % 2 else "relaxed"
        lineups.append(Lineup(game.key, people, luck.choice([0, 0, 1, 2]), preset.name, pace))
    return lineups


class Crowd:
    """Everyone who has something to do does it at the same moment. When `racing`, they do it twice."""

    def __init__(
        self,
        simulation: Simulation,
        witness: Witness,
        lineups: Sequence[Lineup],
        seed: int,
        racing: bool = False,
    ) -> None:
        self._simulation, self._witness, self._racing = simulation, witness, racing
        self._luck, self._pilot = (
            Random(seed),
            Autopilot(simulation, seed, hints=0.5, wanders=0.9, undoes=0.2),
        )
        self._parties: list[tuple[Lineup, list[Member]]] = []
        for number, lineup in enumerate(lineups):
            channel = simulation.guild.create_text_channel(f"table-{number}")
            members = [simulation.add_member(f"Player {n + 1}", channel) for n in range(lineup.people)]
            self._parties.append((lineup, members))
        self._panels: dict[int, Message] = {}
        self._opened: set[int] = set()
        self.raced_presses = 0

    async def play(self, games_each: int | None) -> None:
        """Finish the games that are open, and open 0 or 1 more at each table, or with None go on for ever."""
        simulation, standing, since = self._simulation, None, 0
        for round in count():
            tables = [await self._table_of(members) for _, members in self._parties]
            actions = []
            for (lineup, members), table in zip(self._parties, tables, strict=True):
                if table:
                    self._opened.add(members[0].id)
                    actions += self._actions_at(table, members)
                elif games_each is None or (games_each and members[0].id not in self._opened):
                    options = {"preset": lineup.preset, "computers": lineup.computers, "pace": lineup.pace}
                    self._witness.note(Pressed(simulation.seconds, members[0].id, "", None))
                    actions.append(members[0].command(lineup.game, **options))
            if standing != (standing := [each and (each.id, each.log.moves, each.posts) for each in tables]):
                since = round
            is_done = not (
                actions or any(tables) or await simulation.host.outbox.owners_waiting(Shards(1, [0]))
            )
            if not await self._do(actions) and not is_done:
                await simulation.pass_time(IDLE_SECONDS)
            if is_done or round - since > PATIENCE:
                return

    async def press_again(self, presses: Sequence[Pressed]) -> None:
        """As people do when a press got no answer."""
        everyone = {member.id: member for _, members in self._parties for member in members}
        actions = []
        for press in presses:
            member = everyone[press.member]
            if press.control and (found := self._newest(member, None)):
                actions.append(member.send_id(press.control, [press.value] if press.value else [], found[1]))
        await self._do(actions)

    async def _table_of(self, members: list[Member]) -> Table | None:
        host = self._simulation.host
        table_id = await host.tables.id_in(members[0].channel.id)
        return (await host.tables.read(table_id)).table if table_id else None

    def _actions_at(self, table: Table, members: list[Member]) -> list[Awaitable[object]]:
        presses: list[tuple[Member, tuple[Control, Message] | None]]
        if table.status is not Status.LOBBY:
            awaited = table.members_at(table.awaited_people)
            presses = [(each, self._next_step(each, table)) for each in members if each.id in awaited]
            waiting = [each for each in members if each.id in table.members and each.id not in awaited]
            presses += [(each, self._next_step_of_plan(each, table)) for each in waiting]
        elif len(table.players) < MOST_SEATS and len(table.members) < len(members):
            join = self._newest(members[0], component_id(Act.JOIN, table.id))
            presses = [(each, join) for each in members if each.id not in table.members]
        else:
            presses = [(members[0], self._newest(members[0], component_id(Act.START, table.id)))]
        presses = [each for each in presses if each[1]]
        if self._racing:
            presses += [(member, self._second_press(*press)) for member, press in presses if press]
            self.raced_presses += len(presses)
            self._luck.shuffle(presses)
        return [self._press(member, *press) for member, press in presses if press]

    def _next_step(self, member: Member, table: Table, opens: float = 1) -> tuple[Control, Message] | None:
        if (panel := self._panels.get(member.id)) and (control := self._pilot.next_press(panel)):
            return control, panel
        return self._newest(member, component_id(Act.PLAY, table.id)) if self._luck.random() < opens else None

    def _next_step_of_plan(self, member: Member, table: Table) -> tuple[Control, Message] | None:
        """They keep what they have tried in place, and ask for it to be played at once."""
        if panel := self._panels.get(member.id):
            for control in panel.controls:
                is_keep = act_of(control) == Act.CHOOSE and control.style == "go"
                if is_keep or (act_of(control) == Act.PLAN_AT_ONCE and control.id.endswith(":1")):
                    return control, panel
        return self._next_step(member, table, LOOKS_OFF_TURN)

    def _second_press(self, control: Control, message: Message) -> tuple[Control, Message]:
        """A double tap, or another choice made on a second device."""
        is_other_device = message.reader is not None and self._luck.random() < 0.3
        return (is_other_device and self._pilot.next_press(message)) or control, message

    def _press(self, member: Member, control: Control, message: Message) -> Awaitable[object]:
        self._witness.note(Pressed(self._simulation.seconds, member.id, control.id, control.value))
        return member.use(control, message)

    def _newest(self, member: Member, control_id: str | None) -> tuple[Control, Message] | None:
        env = self._simulation.env
        for stored in reversed(env.backend.messages.get(member.channel.id, {}).values()):
            for control in () if stored.is_ephemeral else (message := Message(env, stored)).controls:
                if control_id in (None, control.id):
                    return control, message
        return None

    async def _do(self, actions: list[Awaitable[object]]) -> bool:
        """Whether anybody got an answer."""
        simulation = self._simulation
        delivered = simulation.wire.delivered
        delivered.clear()
        await simulation.at_once(*actions)
        self._panels = simulation.answers()
        return bool(delivered)
