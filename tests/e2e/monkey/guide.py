"""Steers a monkey along an errand, by what its members are shown."""

from math import inf

from discord import ButtonStyle

from cogs.commands.house_rules.ids import Id
from cogs.ui.ids import Act, EventAct

# Each puts an end to what there is to explore, so only an errand that names it presses it. So do red buttons.
ENDINGS = {
    *(Act.START, Act.PLAY_NOW, Act.LEAVE_LOBBY, Act.REMOVE, Act.INVITE_ONLY, Act.ASK_TO_LEAVE, Act.REMATCH),
    *(Act.HAND_OVER_SEAT, Act.OPEN_HANDS, Act.DROP_PLAN, Act.PLAN_AT_ONCE, Act.BEGIN_DAILY),
    *(EventAct.POST, EventAct.START, EventAct.WITHDRAW, Id.GO_BACK),
}
MOST_PRESSES_A_VISIT = 80


class Bored(Exception):
    """The monkey has had enough of its errand."""


class Guide:
    """A control that is not there is not pressed, and gives None for a page, on which nothing is either.

    The monkey gives up after `patience` actions, explores for `curiosity` controls at a time, and before the
    share `distraction` of its actions does something else.
    """

    def __init__(self, monkey, *, patience=inf, curiosity=inf, distraction=0):
        self.monkey, self.luck, self.members = monkey, monkey.luck, monkey.members
        self._patience, self._curiosity, self._distraction = patience, curiosity, distraction
        self.move_on()

    def move_on(self):
        """To a channel in which nothing has happened."""
        channels = self.monkey.channels
        self.channel = self.monkey.sim.guild.create_text_channel(f"errand-{len(channels)}")
        channels.append(self.channel)

    async def command(self, member, name, /, **options):
        await self._before_acting()
        member.channel = self.channel
        return await self.monkey.command(member, name, options)

    async def set_rules(self, section, **values):
        for rule, value in values.items():
            await self.command(
                self.monkey.admin, "houserules set", rule=f"{section}.{rule}", value=str(value)
            )

    async def wait(self, seconds):
        self.monkey.steps.append(f"{seconds} s pass")
        await self.monkey.sim.pass_time(seconds)

    def post(self, kind):
        """The newest that has such a control, in the errand's channel or a thread of it."""
        places = [self.channel, *self.channel.threads]
        posts = [each for place in places for each in self.monkey.sim.messages(place) if _offers(each, kind)]
        return max(posts, key=lambda each: each.id, default=None)

    async def press(self, member, page, kind, *, nth=None, pick=None, **typed):
        """Any control of this kind, or else the `nth`. Returns their private answer."""
        await self._before_acting()
        if not (self._is_there(page) and (offers := _offers(page, kind))):
            return None
        component = self.luck.choice(offers) if nth is None else offers[nth % len(offers)]
        if "style" not in component:
            return await self.monkey.pick(member, component, page, pick, typed)
        button = next(each for each in page.controls if each.id == component["custom_id"])
        return await self.monkey.use(member, button, page, typed)

    async def follow(self, member, page, *kinds):
        for kind in kinds:
            page = await self.press(member, page, kind)
        return page

    async def from_post(self, member, kind, *onward):
        return await self.follow(member, self.post(kind), kind, *onward)

    async def from_command(self, member, name, /, *onward, **options):
        return await self.follow(member, await self.command(member, name, **options), *onward)

    async def press_as_released(self, member, page, id):
        """A control that only an older release put on such a message."""
        await self._before_acting()
        if self._is_there(page):
            await self.monkey.use_outdated(member, id, page)

    async def explore(self, member, enter):
        """Use each new kind of control on the page that `enter` opens, and on those that they lead to."""
        ways, tried, page, way = {}, set(), await enter(), ()
        while len(tried) < self._curiosity:
            here = [kind for kind in self._new_on(page) if kind not in tried]
            for kind in here:
                ways.setdefault(kind, way)
            if not (left := here or [each for each in ways if not (each in tried or self.has_used(each))]):
                return
            tried.add(kind := self.luck.choice(left))
            if not here:
                page = await self.follow(member, await enter(), *ways[kind])
            page, way = await self.press(member, page, kind), (*ways[kind], kind)

    async def explore_post(self, member, kind):
        async def look():
            return self.post(kind)

        await self.explore(member, look)

    async def play(self, member, panel, until=None):
        """Until nothing more is asked of them, or the panel offers the kind `until`."""
        for _ in range(MOST_PRESSES_A_VISIT):
            await self._before_acting()
            if not self._is_there(panel) or _offers(panel, until):
                break
            if not (control := self.monkey.pilot.next_press(panel)):
                break
            panel = await self.monkey.use(member, control, panel)
        return panel

    def has_used(self, kind):
        return self.monkey.used[kind] > 0

    def _new_on(self, page):
        harmless = [each for each in _usable(page) if each.get("style") != ButtonStyle.danger.value]
        kinds = dict.fromkeys(map(_kind_of, harmless))
        return [kind for kind in kinds if not (kind in ENDINGS or self.has_used(kind))]

    def _is_there(self, page):
        return page is not None and page.id in self.monkey.sim.env.backend.messages[page.channel_id]

    async def _before_acting(self):
        self._patience -= 1
        if self._patience < 0:
            raise Bored
        if self.luck.random() < self._distraction:
            await self.monkey.step()


def argument_on(page, kind):
    """The first in the id of such a control: its table, mostly."""
    return next((each["custom_id"].split(":")[1] for each in _offers(page, kind)), "0")


def _usable(page):
    return (
        [each for each in page.components if "custom_id" in each and not each.get("disabled")] if page else []
    )


def _offers(page, kind):
    return [each for each in _usable(page) if _kind_of(each) == kind]


def _kind_of(component):
    return component["custom_id"].partition(":")[0]
