"""A simulated person, who can do only what a real one could."""

from collections.abc import Sequence
from typing import Any, Protocol

from simcord import ChannelHandle, Env, InteractionResult, MemberActor, ResponseMessage
from simcord.actors import _component_interaction

from bot.cli.simulated.messages import Control, Message
from bot.cli.simulated.wire import Wire


class Surroundings(Protocol):
    """As much of a simulation as a member meets."""

    env: Env
    wire: Wire

    def messages(self, channel: ChannelHandle, reader: int) -> list[Message]: ...

    def before_action(self) -> None: ...


class Member:
    """Each action takes `Simulation.press_seconds`, and returns once the bot has nothing left to do."""

    def __init__(self, simulation: Surroundings, actor: MemberActor, channel: ChannelHandle) -> None:
        self._simulation, self.actor = simulation, actor
        self.id, self.name, self.mention = actor.id, actor.name, actor.mention
        self.channel = channel  # Where they are looking.
        self.last: InteractionResult | None = None
        self.answer: Message | None = None  # The private one, to their last action.

    def __repr__(self) -> str:
        return self.name

    @property
    def sees(self) -> list[Message]:
        """Their channel, oldest first."""
        return self._simulation.messages(self.channel, self.id)

    @property
    def panel(self) -> Message:
        """The private message that they were last sent or that last changed."""
        for delivered in reversed(self._simulation.wire.delivered):
            if delivered.reader == self.id and delivered.is_answer:
                return delivered.message
        raise LookupError(f"{self.name} has had no private message")

    async def command(self, name: str, /, **options: Any) -> Message | None:
        """Returns their private answer, if they got one; so do the other actions."""
        options = {key: each.actor if isinstance(each, Member) else each for key, each in options.items()}
        return await self._do(self.actor.slash(self.channel, name, **options))

    async def suggestions(self, command: str, option: str, typed: str, /, **filled: Any) -> list[str]:
        choices = await self.actor.autocomplete(self.channel, command, option, typed, **filled)
        return [choice["value"] for choice in choices]

    async def press(self, label: str, on: Message | None = None) -> Message | None:
        """Press a button or pick an option, by default on the newest message that has it."""
        messages = [on] if on else self.sees[::-1]
        found = [(control, message) for message in messages if (control := message.control(label))]
        if not found:
            raise LookupError(f"{self.name} sees no {label!r}. The newest message is {messages[:1]}")
        return await self.use(*min(found, key=lambda pair: pair[0].label != label))

    async def use(self, control: Control, on: Message) -> Message | None:
        """In a menu that needs several picks, its first other options make up the number."""
        if control.value is None:
            return await self._do(
                self.actor.click(self._handle(on), custom_id=control.id), control.label or control.emoji
            )
        fewest = next(
            each.get("min_values", 1) for each in on.components if each.get("custom_id") == control.id
        )
        others = [each.value for each in on.controls if each.id == control.id and each != control]
        return await self.select(control.id, [control.value, *others[: max(0, fewest - 1)]], on)

    async def select(self, menu: str, picks: Sequence[Any], on: Message) -> Message | None:
        """Pick values, members, roles or channels in the menu that has this id or placeholder."""
        id = next(each["custom_id"] for each in on.components if menu in map(each.get, _MENU_NAMES))
        label = ", ".join(each.label for each in on.controls if each.id == id and each.value in picks)
        picks = [each.actor if isinstance(each, Member) else each for each in picks]
        return await self._do(self.actor.select(self._handle(on), picks, custom_id=id), label)

    async def fill(self, **fields: Any) -> Message | None:
        """Submit the modal that their last action opened."""
        assert self.last is not None
        return await self._do(self.actor.submit_modal(self.last, fields))

    async def send_id(self, id: str, values: Sequence[str] = (), on: Message | None = None) -> Message | None:
        """Press a control that is not there: on another device's outdated copy of a message, say."""
        backend = self._simulation.env.backend
        stored = on.stored if on else backend.create_message(self.channel.id, backend.bot_user.id, "Old post")
        data = {"custom_id": id, "component_type": 3 if values else 2, "values": list(values)}
        return await self._do(_component_interaction(self.actor, stored, data))

    def _handle(self, message: Message) -> ResponseMessage:
        return ResponseMessage(self._simulation.env, message.stored)

    async def _do(self, action: Any, label: str | None = None) -> Message | None:
        simulation = self._simulation
        before = len(simulation.wire.delivered)
        simulation.before_action()
        simulation.wire.pressed = label
        self.last = await action
        simulation.wire.pressed = None
        answers = [each for each in simulation.wire.delivered[before:] if each.reader == self.id]
        self.answer = next((each.message for each in reversed(answers) if each.is_answer), None)
        return self.answer


_MENU_NAMES = ("custom_id", "placeholder")
