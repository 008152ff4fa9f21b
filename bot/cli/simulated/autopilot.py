"""Simulated people who play by what their screens show, and by nothing else."""

import random
from collections.abc import Awaitable, Callable, Sequence

from bot.cli.simulated.members import Member
from bot.cli.simulated.messages import Control, Message
from bot.cli.simulated.simulation import Simulation
from cogs.ui.ids import Act
from cogs.ui.screens import BACK

MOST_PRESSES_A_TURN = 400
NOT_ONWARD = (BACK, "Change my swap")


async def open_table(game: str, members: Sequence[Member], /, **options: object) -> None:
    """The first member opens a lobby, the others join it, and the game starts."""
    opener = members[0]
    await opener.command(game, **options)
    lobby = next(message for message in reversed(opener.sees) if message.control("Options"))
    for member in members[1:]:
        await member.press("Join", lobby)
    await opener.press("Start", lobby)
    for thread in opener.channel.threads:
        if thread.id == lobby.id:
            for member in members:
                member.channel = thread


def final_post(member: Member) -> Message | None:
    """The end of the game in the member's channel, unless another has begun there since."""
    for message in reversed(member.sees):
        if message.reader is None and message.control("Rules"):
            return None
        if message.control("Rematch"):
            return message
    return None


class Autopilot:
    """Follows Igor's hint for a share of its decisions, and makes the others at random."""

    def __init__(self, simulation: Simulation, seed: int | None = 0, hints: float = 1.0) -> None:
        self._simulation, self._luck, self._hints = simulation, random.Random(seed), hints
        self.after_press: Callable[[], Awaitable[object]] | None = None

    async def play_out(self, members: Sequence[Member], idle_seconds: float = 0) -> Message:
        """Returns the final post. Where the game waits for none of these members, time may pass."""
        while (end := final_post(members[0])) is None:
            if await self.go_round(members) or final_post(members[0]):
                continue
            if not idle_seconds:
                raise RuntimeError(f"The game waits for none of {members}. It shows {members[0].sees[-1]}")
            await self._simulation.pass_time(idle_seconds)
        return end

    async def go_round(self, members: Sequence[Member]) -> list[Member]:
        """Each in turn does what is theirs to do, if anything. Returns those who had something."""
        return [each for each in members if not final_post(each) and await self.take_turn(each)]

    async def take_turn(self, member: Member) -> bool:
        """Press Play, and go on until the panel asks nothing more. Returns whether it asked anything."""
        panel = await member.press("Play")
        await self._pressed()
        return await self.carry_on(member, panel)

    async def carry_on(self, member: Member, panel: Message | None) -> bool:
        for presses in range(MOST_PRESSES_A_TURN):
            if panel is None or (control := self.next_press(panel)) is None:
                return presses > 0
            panel = await member.use(control, panel)
            await self._pressed()
        raise RuntimeError(f"{member.name}'s turn does not end: {panel}")

    def next_press(self, panel: Message) -> Control | None:
        by_act: dict[str, list[Control]] = {}
        for control in panel.controls:
            if control.label not in NOT_ONWARD:
                by_act.setdefault(control.id.partition(":")[0], []).append(control)
        choices = by_act.get(Act.CHOOSE, [])
        if sure := by_act.get(Act.SEAT) or by_act.get(Act.FOLLOW_HINT):
            return sure[0]
        if confirm := next((each for each in choices if each.label == "Confirm"), None):
            return confirm
        if Act.HINT in by_act and self._luck.random() < self._hints:
            return by_act[Act.HINT][0]
        return self._luck.choice(choices) if choices else None

    async def _pressed(self) -> None:
        if self.after_press:
            await self.after_press()
