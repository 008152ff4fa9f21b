"""People come to their turns a while after they are called, each by their own clock."""

from collections.abc import Callable, Sequence
from math import inf

from bot.cli.simulated.autopilot import Autopilot, control_for, press
from bot.cli.simulated.members import Member
from bot.cli.simulated.simulation import Simulation
from bot.games.protocol import Seat
from bot.host.tables.actions.deadlines import next_due
from bot.host.tables.model.table import Table
from cogs.ui.ids import Act


class Visits:
    """Plays the table in the simulation's channel to its end, and numbers the turns that people take.

    `delay` says how long a seat takes to come to its next turn; `inf` for never. Whoever finds that the
    computer has taken their seat over takes it back, after as long again.
    """

    def __init__(
        self,
        simulation: Simulation,
        members: Sequence[Member],
        pilot: Autopilot,
        delay: Callable[[Seat], float],
    ) -> None:
        self._simulation, self._members, self._pilot, self._delay = simulation, members, pilot, delay
        self._coming: dict[Seat, tuple[float | None, float]] = {}  # The wait's start, and when they come.
        self._seen = 0
        self.turns_taken = 0
        self.turn_of: dict[int, int] = {}  # By a message's place in `Wire.delivered`.
        self.after_each: Callable[[], None] = lambda: None

    async def play_out(self) -> Table:
        simulation = self._simulation
        table_id = await simulation.host.tables.id_in(self._members[0].channel.id)
        assert table_id is not None
        while (table := (await simulation.host.tables.read(table_id)).table).is_open:
            self.after_each()
            now = simulation.world.now()
            seat, at = self._next_visit(table, now)
            if at <= now:
                await self._visit(table, seat)
            else:
                await simulation.pass_time(max(1, min(at, next_due(table, now)) - now))
        self.after_each()
        return table

    def _next_visit(self, table: Table, now: float) -> tuple[Seat, float]:
        for seat, player in enumerate(table.players):
            since = None if player.is_away else _wait_of(table, seat)
            if since is None and not player.is_away:
                self._coming.pop(seat, None)
            elif seat not in self._coming or self._coming[seat][0] != since:
                self._coming[seat] = (since, (since or now) + self._delay(seat))
        times = [(seat, at) for seat, (_, at) in self._coming.items()]
        return min(times, key=lambda each: each[1], default=(0, inf))

    async def _visit(self, table: Table, seat: Seat) -> None:
        member, simulation = self._members[seat], self._simulation
        del self._coming[seat]
        if table.players[seat].is_away:
            panel = await press(member, Act.PLAY)
            if panel and control_for(panel, Act.COME_BACK):
                await press(member, Act.COME_BACK, panel)
            table = (await simulation.host.tables.read(table.id)).table
        wait, self._seen = _wait_of(table, seat), len(simulation.wire.delivered)

        async def note_press() -> None:
            nonlocal wait
            before, wait = wait, _wait_of((await simulation.host.tables.read(table.id)).table, seat)
            self._number(member, has_ended=wait != before, goes_on=wait is not None)

        if wait is not None:
            self._pilot.after_press = note_press
            await self._pilot.take_turn(member)

    def _number(self, member: Member, *, has_ended: bool, goes_on: bool) -> None:
        """A turn has its panels and its post. A panel that opens the next turn belongs to that one."""
        new = list(enumerate(self._simulation.wire.delivered))[self._seen :]
        self._seen, turn = self._seen + len(new), self.turns_taken + 1
        for place, each in new:
            if each.reader == member.id and each.message == member.answer:
                self.turn_of[place] = turn + (has_ended and goes_on)
        if has_ended:
            self.turns_taken = turn
            posts = [place for place, each in new if each.reader is None and each.message.uploads]
            self.turn_of |= dict.fromkeys(posts[:1], turn)


def _wait_of(table: Table, seat: Seat) -> float | None:
    """When the turn began that a person is awaited for."""
    wait = table.players[seat].wait
    return wait.watch.since if wait and table.is_open and seat in table.awaited_people else None
