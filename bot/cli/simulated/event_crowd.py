"""Simulated people who sign up for an event and play all its tables at once, by buttons alone."""

from collections.abc import Awaitable, Callable, Collection, Sequence

from bot.cli.simulated.autopilot import Autopilot, act_of
from bot.cli.simulated.members import Member
from bot.cli.simulated.messages import Control, Message
from bot.cli.simulated.simulation import Simulation
from bot.host.tables.model.table import Table
from bot.host.tournaments.model import Tournament
from cogs.ui.ids import Act, EventAct, component_id

IDLE_SECONDS = 20


async def post_event(organizer: Member, game: str, start: str = "in 1 hour", **options: object) -> int:
    """One command and one confirmation. Returns the event's id."""
    draft = await organizer.command("event", game=game, start=start, **options)
    post = draft and next((each for each in draft.controls if act_of(each) == EventAct.POST), None)
    if not (draft and post):
        raise RuntimeError(f"The event was not offered for posting: {draft}")
    await organizer.use(post, draft)
    return int(post.id.split(":")[1])


class EventCrowd:
    """Everyone whom a table waits for presses at the same moment, bar those who are `away`."""

    def __init__(
        self,
        simulation: Simulation,
        members: Sequence[Member],
        seed: int | None = 0,
        away: Collection[Member] = (),
    ) -> None:
        self._simulation, self._pilot = simulation, Autopilot(simulation, seed, hints=0)
        self.members, self.away = {member.id: member for member in members}, list(away)
        self._home, self._panels = members[0].channel, dict[int, Message]()
        self.before_press: Callable[[Member, Control], None] = lambda member, control: None

    async def sign_up(self, event_id: int, members: Sequence[Member] | None = None) -> None:
        for member in self.members.values() if members is None else members:
            member.channel = self._home
            if found := self._newest(member, component_id(EventAct.JOIN, event_id)):
                self.before_press(member, found[0])
                await member.use(*found)

    async def step(self, event: Tournament) -> None:
        """One press by each who is awaited, or else a little time passing."""
        simulation, threads = self._simulation, {thread.id: thread for thread in self._home.threads}
        actions: list[Awaitable[object]] = []
        for match in event.unscored:
            if match.thread_id in threads and match.thread_id:
                table = (await simulation.host.tables.read(match.table_id)).table
                for user in table.members_at(table.awaited_people) if table.is_running else ():
                    member = self.members[user]
                    member.channel = threads[match.thread_id]
                    if member not in self.away and (press := self._next_press(member, table)):
                        self.before_press(member, press[0])
                        actions.append(member.use(*press))
        before = len(simulation.wire.delivered)
        await simulation.at_once(*actions)
        self._panels = simulation.answers(since=before)
        await simulation.pass_time(0 if actions else IDLE_SECONDS)
        for member in self.members.values():
            member.channel = self._home

    def _next_press(self, member: Member, table: Table) -> tuple[Control, Message] | None:
        if (panel := self._panels.get(member.id)) and (control := self._pilot.next_press(panel)):
            return control, panel
        return self._newest(member, component_id(Act.PLAY, table.id))

    def _newest(self, member: Member, control_id: str) -> tuple[Control, Message] | None:
        env = self._simulation.env
        for stored in reversed(env.backend.messages.get(member.channel.id, {}).values()):
            for control in () if stored.is_ephemeral else (message := Message(env, stored)).controls:
                if control.id == control_id:
                    return control, message
        return None
