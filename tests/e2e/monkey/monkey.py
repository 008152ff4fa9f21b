"""Members who use any command and any control, in no sensible order. The bot itself says what there is."""

from collections import Counter
from contextlib import suppress
from random import Random

from discord import AppCommandOptionType as Option
from discord import ComponentType, app_commands

from bot.cli.simulated.autopilot import Autopilot, act_of
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.tables.model.table import Table
from cogs.ui.ids import Act, EventAct, component_id
from tests.e2e.monkey.errands import ERRANDS
from tests.e2e.monkey.guide import Bored, Guide

NAMES = ("Ben", "*Cat* @everyone", "D" * 32, "Éva 🧟")
WORDS = (
    "",
    " ",
    "0",
    "2",
    "7",
    "-1",
    "9" * 30,
    "on",
    "off",
    "12h",
    "Zed",
    "a:b",
    "@everyone `*_",
    "🧟" * 200,
)
TIMES = (
    "in 10 minutes",
    "in 1 hour",
    "in 2 hours",
    "in 6 hours",
    "tomorrow 7pm",
    "friday 19:30",
    "yesterday",
    "30 February",
)
PLACES = ("London", "UTC+2", "Pacific", "São Paulo", "Narnia")
TYPED = {"start": TIMES, "zone": PLACES, "time_zone": PLACES}  # What people mostly type in these fields.
FILES = (b"", b"\xff\x00", b"[monster", b"[table]\nnonsense = 1", b'[table]\nturn_time = "2h"')
SPELLS = (20, 2 * MINUTE, 16 * MINUTE, HOUR, 5 * HOUR, 13 * HOUR, 2 * DAY)
JOINS = (Act.JOIN, EventAct.JOIN)


class Monkey:
    """`steps` tells what it has done, and `used` counts each command, option and kind of control."""

    def __init__(self, sim, seed):
        self.sim, self.luck, self.steps, self.used = sim, Random(seed), [], Counter()
        self.is_on_an_errand = False
        self.pilot = Autopilot(sim, seed, hints=0.7, wanders=0.7, undoes=0.1)
        # Some monkeys see games through, and others like red buttons.
        self.appeal = {"go": 5, "main": 3, "danger": self.luck.choice([0.3, 2, 8])}
        self.admin = sim.add_member("Ada", manage_guild=True, manage_messages=True, manage_events=True)
        self.members = [self.admin, *map(sim.add_member, NAMES)]
        self.channels = [sim.channel, sim.guild.create_text_channel("more-games")]
        self.role = sim.guild.create_role("Players")
        sim.locales[self.members[-1].id] = self.luck.choice(["de", "fr", "es-ES", "pt-BR", "ja"])

    async def step(self):
        habits = {
            self.use_a_command: 18,
            self.use_a_command_at_a_table: 12,
            self.use_a_new_post: 22,
            self.use_any_message: 8,
            self.use_an_outdated_copy: 8,
            self.gather: 12,
            self.play: 14,
            self.run_an_errand: 0 if self.is_on_an_errand else 3,
            self.double_tap: 3,
            self.wait: 8,
            self.restart: 1,
        }
        (habit,) = self.luck.choices(list(habits), list(habits.values()))
        await habit(self.luck.choice([self.admin, *self.members]))

    async def use_a_command(self, member):
        """The more options one has, the likelier it is."""
        commands = self.commands()
        (command,) = self.luck.choices(commands, [1 + len(each.parameters) / 3 for each in commands])
        name = command.qualified_name
        is_for_admins = name not in member.actor.available_commands(member.channel)
        if is_for_admins or self.luck.random() < (0.85 if name == "event" else 0.2):
            member = self.admin
        member.channel = self.luck.choice([self.sim.channel, member.channel, *self.places()])
        await self._run(member, command)

    async def use_a_command_at_a_table(self, _):
        """Mostly as its opener, and one of those that have few options: they are about the game in hand."""
        if tables := [each for each in await self.open_tables() if each.channel_id]:
            table = self.luck.choice(tables)
            user = self.luck.choice([table.opener, *table.members[-1:]])
            member = next((each for each in self.members if each.id == user), self.admin)
            member.channel = next(each for each in self.places() if each.id == table.channel_id)
            theirs = member.actor.available_commands(member.channel)
            commands = [each for each in self.commands() if each.qualified_name in theirs]
            await self._run(member, self.luck.choice([each for each in commands if len(each.parameters) < 3]))

    async def _run(self, member, command):
        name, options = command.qualified_name, {}
        for option in command.parameters:
            if option.required or self.luck.random() < 0.25:
                options[option.display_name] = await self._value(member, name, option, options)
        await self.command(member, name, options)
        await self._wander(member)

    async def use_a_new_post(self, member):
        await self._use_one_of(member, [each for each in self.messages(member) if not each.reader][-4:])

    async def use_any_message(self, member):
        await self._use_one_of(member, self.messages(member))

    async def use_an_outdated_copy(self, member):
        """A message as it once was, on a device that has missed its edits."""
        there = set(self.messages(member))
        copies = [each for each in self.sim.wire.delivered if each.message in there and _usable(each)]
        if copies:
            copy = self.luck.choice(copies[-self.luck.choice([10, len(copies)]) :])
            control = self.luck.choice(_usable(copy))
            values = [] if control.value is None else [control.value]
            await self.use_outdated(member, control.id, copy.message, values)
            await self._wander(member)

    async def gather(self, member):
        """Several people join a lobby or an event, and someone presses another of its buttons."""
        posts = [each for each in self.messages(member) if not each.reader]
        if joins := [(each, post) for post in posts for each in post.controls if act_of(each) in JOINS]:
            control, post = self.luck.choice(joins[-2:])
            for each in self.luck.sample(self.members, self.luck.randint(2, 4)):
                if post in self.messages(each) and control in post.controls:
                    await self.use(each, control, post)
            await self._use_one_of(member, [each for each in self.messages(member) if each == post])

    async def play(self, _):
        """Someone with a seat plays for a few presses, and may walk off in mid-turn."""
        seats = [
            (table, member)
            for table in await self.open_tables()
            for member in self.members
            if table.log.moves or table.awaited
            if member.id in table.members and (table.waiting_for(member.id) or self.luck.random() < 0.2)
        ]
        if not seats:
            return
        table, member = self.luck.choice(seats)
        panel = await self.open_panel(member, table)
        for _ in range(self.luck.randint(0, 8)):
            if not (panel and (control := self.pilot.next_press(panel))):
                break
            panel = await self.use(member, control, panel)
        if self.luck.random() < 0.4:
            await self._wander(member)

    async def run_an_errand(self, _):
        """Others get in its way, and it is often left half done."""
        errand, self.is_on_an_errand = self.luck.choice(ERRANDS), True
        self.steps.append(f"an errand: {errand.__name__}")
        with suppress(Bored):
            await errand(Guide(self, patience=self.luck.randint(5, 60), curiosity=3, distraction=0.1))
        self.is_on_an_errand = False

    async def double_tap(self, member):
        if messages := [each for each in self.messages(member) if _buttons(each)][-4:]:
            message = self.luck.choice(messages)
            control, results = self.luck.choice(_buttons(message)), []

            async def tap():
                await member.use(control, message)
                results.append(member.last)

            self._look_at(member, message)
            self.steps.append(f"{member}: twice {control}")
            await self.sim.at_once(tap(), tap())
            assert all(map(_is_answered, results)), "a press was left unanswered"

    async def wait(self, _):
        self.steps.append(f"{(seconds := self.luck.choice(SPELLS))} s pass")
        await self.sim.pass_time(seconds)

    async def restart(self, _):
        self.steps.append(f"a restart, down for {(seconds := self.luck.choice(SPELLS))} s")
        await self.sim.restart(seconds)

    def commands(self):
        return [each for each in self.sim.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]

    def places(self):
        return [*self.channels, *(thread for channel in self.channels for thread in channel.threads)]

    async def open_tables(self):
        host = self.sim.host
        ids = await host.store.records.open_in_guild(Table.kind, self.sim.guild.id)
        return [(await host.tables.read(id)).table for id in sorted(ids)]

    async def open_panel(self, member, table):
        if table.daily_id:  # It has no post, so they press an old button of its panel.
            return await self._do(member, "daily Play", member.send_id(component_id(Act.PLAY, table.id)))
        plays = (each for each in reversed(self.messages(member)) if not each.reader)
        for post in plays:
            for control in post.controls:
                if control.id == component_id(Act.PLAY, table.id):
                    return await self.use(member, control, post)
        raise AssertionError(f"no post has a Play button for table {table.id}")

    async def command(self, member, name, options):
        self.used.update([f"/{name}", *(f"/{name} {option}" for option in options)])
        return await self._do(member, f"/{name} {options}", member.command(name, **options))

    async def use(self, member, control, message, typed=None):
        """If it opens a modal and `typed` is given, that is sure to be sent, with these of its fields."""
        if control.value is not None:
            return await self.pick(member, _component(message, control.id), message, control.value, typed)
        self._look_at(member, message)
        self.used[act_of(control)] += 1
        return await self._do(member, control, member.use(control, message), typed)

    async def use_outdated(self, member, id, message, values=()):
        self._look_at(member, message)
        self.used[id.partition(":")[0]] += 1
        return await self._do(member, f"outdated {id} {values}", member.send_id(id, values, message))

    async def _wander(self, member):
        """On through the private screens that follow, and the further the newer they are."""
        while (page := member.answer) and _usable(page):
            fewest_uses = min(self.used[act_of(each)] for each in _usable(page))
            if self.luck.random() > 0.95 / (1 + fewest_uses / 4):
                return
            await self._use_once(member, page)

    async def _use_one_of(self, member, messages):
        if messages and await self._use_once(member, self.luck.choice(messages)):
            await self._wander(member)

    async def _use_once(self, member, message):
        """Whether there was anything to use. What has been used least is the likeliest."""
        usable = [each for each in message.components if "custom_id" in each and not each.get("disabled")]
        if not usable:
            return False
        buttons = {each.id: each for each in _buttons(message)}
        weights = [
            self.appeal.get(getattr(buttons.get(id), "style", None), 1)
            / (1 + self.used[id.partition(":")[0]]) ** 0.5
            for id in (each["custom_id"] for each in usable)
        ]
        (component,) = self.luck.choices(usable, weights)
        if button := buttons.get(component["custom_id"]):
            await self.use(member, button, message)
        else:
            await self.pick(member, component, message)
        return True

    async def pick(self, member, menu, message, first=None, typed=None):
        offered = self._offered_by(menu)
        self.luck.shuffle(offered)
        offered.sort(key=lambda each: each != first)
        count = self.luck.randint(menu.get("min_values", 1), menu.get("max_values", 1))
        picks, id = offered[: max(count, first is not None)], menu["custom_id"]
        self._look_at(member, message)
        self.used[id.partition(":")[0]] += 1
        return await self._do(member, f"menu {id} {picks}", member.select(id, picks, message), typed)

    def _offered_by(self, menu):
        match ComponentType(menu["type"]):
            case ComponentType.string_select:
                return [each["value"] for each in menu["options"]]
            case ComponentType.user_select:
                return list(self.members)
            case ComponentType.role_select:
                return [self.role]
            case ComponentType.channel_select:
                return list(self.channels)
        raise NotImplementedError(f"no way yet to pick in {menu}")

    async def _do(self, member, what, action, typed=None):
        self.steps.append(f"{member} in #{member.channel.name}: {what}")
        before = len(self.sim.wire.delivered)
        await action
        assert _is_answered(member.last), "a press was left unanswered"
        if modal := member.last.modal:
            if typed is not None or self.luck.random() < 0.9:
                fields = {each["custom_id"]: self._typed_in(each) for each in _inputs(modal)}
                fields = {id: (typed or {}).get(id, value) for id, value in fields.items()}
                self.used[modal["custom_id"].partition(":")[0]] += 1
                await self._do(member, f"modal {modal['custom_id']} {fields}", member.fill(**fields))
        else:
            assert self.sim.wire.delivered[before:], "a press was acknowledged, and nothing came of it"
        if member.answer:
            self.steps[-1] += f"\n      -> {member.answer.text[:100]!r}"
        return member.answer

    async def _value(self, member, command, option, filled):
        luck, name = self.luck, option.display_name
        if option.choices:
            return luck.choice(option.choices).value
        match option.type:
            case Option.boolean:
                return luck.random() < 0.5
            case Option.integer:
                least = 0 if option.min_value is None else option.min_value
                most = option.max_value or 2**53 - 1
                return luck.choice([least, min(least + 1, most), luck.randint(least, most), most])
            case Option.user:
                return luck.choice(self.members).actor
            case Option.attachment:
                sent = [file.data for each in self.sim.wire.delivered for file in each.uploads]
                return "rules.toml", luck.choice([*FILES, *(data for data in sent if data != b"blank")])
            case Option.string:
                typed = self._text(name, option.min_value or 1, option.max_value or 6000)
                if not option.autocomplete:
                    return typed
                begun = luck.choice(["", "", typed[:100]])
                self.steps.append(f"{member}: /{command} {filled} suggests {name} for {begun!r}")
                suggested = await member.suggestions(command, name, begun, **filled)
                return luck.choice(suggested) if suggested and luck.random() < 0.85 else typed
        raise NotImplementedError(f"no way yet to fill in a {option.type}")

    def _typed_in(self, box):
        if box["type"] == ComponentType.checkbox.value:
            return self.luck.random() < 0.5
        if box.get("value") and self.luck.random() < 0.3:
            return box["value"]
        least = box.get("min_length") or int(box.get("required", True))
        return self._text(box["custom_id"], least, box.get("max_length") or 4000)

    def _text(self, field, least, most):
        words = TYPED.get(field, WORDS) if self.luck.random() < 0.85 else WORDS
        return self.luck.choice(words).ljust(least, "x")[:most]

    def messages(self, member):
        """All that they can see and that has controls, oldest first."""
        seen = [each for place in self.places() for each in self.sim.messages(place, member.id)]
        return sorted((each for each in seen if each.stored.components), key=lambda each: each.id)

    def _look_at(self, member, message):
        member.channel = next(each for each in self.places() if each.id == message.channel_id)


def _is_answered(result):
    """Not left with "This interaction failed", nor with "Igor is thinking…"."""
    return result.acknowledged and not result._interaction.loading


def _usable(message):
    return [each for each in message.controls if each.style != "link"]


def _buttons(message):
    return [each for each in _usable(message) if each.value is None]


def _component(message, id):
    return next(each for each in message.components if each.get("custom_id") == id)


def _inputs(part):
    if part.get("type") in (ComponentType.text_input.value, ComponentType.checkbox.value):
        yield part
    for child in [*part.get("components", ()), *filter(None, [part.get("component")])]:
        yield from _inputs(child)
