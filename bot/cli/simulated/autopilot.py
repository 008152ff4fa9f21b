"""Simulated people who play by what their screens show, and by nothing else."""

import random
from collections.abc import Awaitable, Callable, Sequence

from bot.cli.simulated.members import Member
from bot.cli.simulated.messages import Control, Message
from bot.cli.simulated.simulation import Simulation
from cogs.ui.ids import Act
from cogs.ui.screens import BACK_EMOJI

MOST_PRESSES_A_TURN = 400
NOT_ONWARD = (BACK_EMOJI,)
IN_PLAY = (Act.JOIN, Act.RULES)


def act_of(control: Control) -> str:
    return control.id.partition(":")[0]


def control_for(message: Message, act: Act) -> Control | None:
    return next((control for control in message.controls if act_of(control) == act), None)


async def press(member: Member, act: Act, on: Message | None = None) -> Message | None:
    """Press the button that does this, by default on the newest public message that has one."""
    for message in [on] if on else [each for each in reversed(member.sees) if each.reader is None]:
        if control := control_for(message, act):
            return await member.use(control, message)
    raise LookupError(f"{member.name} sees no {act!r} button. The newest message is {member.sees[-1:]}")


async def open_table(game: str, members: Sequence[Member], /, **options: object) -> None:
    """The first member opens a lobby, the others join it, and the game starts."""
    opener = members[0]
    await opener.command(game, **options)
    lobby = next(message for message in reversed(opener.sees) if control_for(message, Act.JOIN))
    for member in members[1:]:
        await press(member, Act.JOIN, lobby)
    await press(opener, Act.START, lobby)
    for thread in opener.channel.threads:
        if thread.id == lobby.id:
            for member in members:
                member.channel = thread


def final_post(member: Member) -> Message | None:
    """The end of the game in the member's channel, unless another has begun there since."""
    for message in reversed(member.sees):
        if control_for(message, Act.REMATCH):
            return message
        if message.reader is None and any(control_for(message, act) for act in IN_PLAY):
            return None
    return None


class Autopilot:
    """Follows Igor's hint for a share of its decisions, and makes the others at random.

    It goes by ids, emoji and styles, never by labels. Off turn it does nothing, bar the share `wanders` of
    its chances to, and it takes back the share `undoes` of the moves that it could.
    """

    def __init__(
        self,
        simulation: Simulation,
        seed: int | None = 0,
        hints: float = 1.0,
        *,
        wanders: float = 0,
        undoes: float = 0,
    ) -> None:
        self._wanders, self._undoes = wanders, undoes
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
        panel = await press(member, Act.PLAY)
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
            if control.emoji not in NOT_ONWARD:
                by_act.setdefault(act_of(control), []).append(control)
        if Act.UNDO in by_act and self._undoes and self._luck.random() < self._undoes:
            return by_act[Act.UNDO][0]
        choices = by_act.get(Act.CHOOSE, [])
        if Act.PLAY in by_act:  # Only a panel that waits for others offers Refresh or Next game.
            choices += by_act.get(Act.PLAN_AT_ONCE, [])
            wanders = choices and self._wanders and self._luck.random() < self._wanders
            return self._luck.choice(choices) if wanders else None
        if sure := by_act.get(Act.SEAT) or by_act.get(Act.FOLLOW_HINT) or by_act.get(Act.PLAY_PLAN):
            return sure[0]
        if onward := [each for each in choices if each.style == "go"]:
            return self._luck.choice(onward) if onward[1:] else onward[0]
        if (hint := by_act.get(Act.HINT_AT) or by_act.get(Act.HINT)) and self._luck.random() < self._hints:
            return hint[0]
        return self._luck.choice(choices) if choices else None

    async def _pressed(self) -> None:
        if self.after_press:
            await self.after_press()
