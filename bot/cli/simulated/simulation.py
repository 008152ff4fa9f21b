"""One bot, one simulated Discord, and virtual time."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import Any, Self
from unittest.mock import patch

import discord
from simcord import ChannelHandle, Env, GuildHandle
from simcord.interactions import base_payload

from bot.cli.client import Igor
from bot.cli.simulated.members import Member
from bot.cli.simulated.messages import Message
from bot.cli.simulated.wire import Wire
from bot.host.durations import HOUR
from bot.host.host import Host
from bot.host.world import World
from bot.store.store import Store
from cogs.ui.access import NEEDED
from cogs.ui.pages import Drawing
from cogs.ui.renderer import Renderer
from render.protocol import Picture

REAL_SECONDS_AN_ACTION = 300
POLL_SECONDS = 0.001
LONG_AGO = "2020-01-01T00:00:00+00:00"
BLANK = Picture(b"blank", "webp", "A blank picture")


class SimulatedWorld(World):
    """Virtual time, and luck from a seed. Players sit in the order that they joined."""

    def __init__(self, simulation: "Simulation", seed: int | None, heartbeat: float) -> None:
        self._simulation, self._luck, self.heartbeat = simulation, random.Random(seed), heartbeat

    def now(self) -> float:
        return self._simulation.env.now().timestamp()

    async def sleep(self, seconds: float, unless: asyncio.Event | None = None) -> None:
        await self._simulation.env.external_wait(super().sleep(seconds, unless), reason="idle")

    def seed(self) -> int:
        return self._luck.getrandbits(63)

    def seating(self, seats: int) -> list[int]:
        return list(range(seats))


class BlankRenderer(Renderer):
    """For when the pictures are beside the point: each is a few bytes, and none is drawn."""

    async def draw(self, drawing: Drawing) -> Picture:
        return BLANK


async def _not_yet(**how: Any) -> None:
    """In place of letting the bot settle."""


class Simulation:
    """`async with Simulation(...)` starts the bot in a server with one channel, and stops it at the end.

    The heartbeat is hourly unless asked otherwise, so that days pass quickly.
    """

    def __init__(
        self,
        open_store: Callable[[], Awaitable[Store]],
        *,
        seed: int | None = 0,
        renderer: Callable[[], Renderer] = Renderer,
        heartbeat: float = HOUR,
        shard_count: int = 1,
        shard_ids: list[int] | None = None,
        is_newly_invited: bool = False,
    ) -> None:
        self.open_store, self.renderer = open_store, renderer
        self.shard_count, self.shard_ids = shard_count, shard_ids  # Read at each start.
        self.world = SimulatedWorld(self, seed, heartbeat)
        self.press_seconds = 1.0
        self.locale = "en-US"  # Of each person's app, unless `locales` has another for them.
        self.locales: dict[int, str] = {}
        self.bot = self._new_bot()
        self.env = Env(self.bot, settle_timeout=REAL_SECONDS_AN_ACTION)
        self.env.backend.edit_bot_profile("Igor")
        self.wire = Wire(self.env)
        self.guild = self.add_guild(is_newly_invited=is_newly_invited)
        self.channel = self.guild.create_text_channel("games")
        self._is_running = False
        self._patches = ExitStack()
        self._timers: list[Any] = []

    async def __aenter__(self) -> Self:
        settle, schedule = self.env._settle_internal, self.env._schedule_timer

        async def settle_promptly(**how: Any) -> None:
            how.update(idle=POLL_SECONDS, timeout=None)
            await settle(**how)
            self._drop_cancelled_timers()

        def note_timer(record: Any, *rest: Any) -> None:
            self._timers.append(record)
            schedule(record, *rest)

        self._patches.enter_context(patch.object(self.env, "_schedule_timer", note_timer))
        self._patches.enter_context(patch.object(self.env, "_settle_internal", settle_promptly))
        self._patches.enter_context(patch("simcord.interactions.base_payload", self._in_their_locale))
        self._patches.enter_context(patch("simcord.http.router.dispatch", self.wire.dispatch))
        try:
            await self.start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *error: object) -> None:
        with self._patches:
            await self.stop()

    @property
    def host(self) -> Host:
        return self.bot.services.host

    @property
    def seconds(self) -> float:
        """Virtual time since the simulation began."""
        return self.env.backend.clock.elapsed

    async def start(self) -> None:
        self.bot = self.env.bot = self._new_bot()
        self.env._shard_count, self.env._shard_ids = self.env._resolve_shards(self.bot)
        self._is_running = True
        await self.bot.__aenter__()
        await self.env.start()

    async def stop(self) -> None:
        if self._is_running:
            self._is_running = False
            await self.bot.unplug()
            await self.env.shutdown()

    async def restart(self, down_for: float = 0) -> None:
        await self.stop()
        await self.pass_time(down_for)
        await self.start()

    async def pass_time(self, seconds: float) -> None:
        if self._is_running:
            await self.env.advance_time(seconds)
        else:
            self.env.backend.advance_clock(seconds)

    async def jump_clock(self, seconds: float) -> None:
        """As when the machine has slept: the bot finds that this much time has gone by."""
        self.env.backend.advance_clock(seconds)
        await self.settle()

    async def cut_off(self, seconds: float, shard_id: int = 0) -> None:
        """The bot runs on, but this shard loses its connection for a while."""
        shard = self.bot.shards[shard_id]
        with self.env._bot_scope():
            await shard.disconnect()
        await self.pass_time(seconds)
        with self.env._bot_scope():
            await shard.connect()
        await self.settle()

    async def settle(self) -> None:
        """Let the bot deal with whatever was done to `env.backend` directly."""
        await self.env.settle()

    async def at_once(self, *actions: Awaitable[object]) -> None:
        """Deliver members' actions together, before the bot has begun on any of them."""
        self.before_action()
        with patch.object(self.env, "_settle_internal", _not_yet), patch.object(self, "press_seconds", 0):
            for action in actions:
                await action
        await self.settle()

    def forget(self) -> None:
        """Drop every message, upload and request so far, so that what remains in memory is the bot's."""
        backend = self.env.backend
        self.forget_uploads()
        for messages in backend.messages.values():
            messages.clear()
        for kept in (backend.interactions, backend.interaction_tokens):
            kept.clear()
        backend._reserved_ids.clear()
        backend._sequences = dict(sorted(backend._sequences.items())[-1:])

    def forget_uploads(self) -> None:
        """Posts stay, and can still be pressed."""
        self.wire.forget()
        self.env.backend.cdn._blobs.clear()

    def before_action(self) -> None:
        self.env.backend.advance_clock(self.press_seconds)

    def add_guild(self, shard_id: int | None = None, *, is_newly_invited: bool = False) -> GuildHandle:
        """A server in which the bot may do just what its invite link asks for, and whatever everyone may."""
        backend = self.env.backend
        joined = backend.now_iso() if is_newly_invited else LONG_AGO
        with patch.object(backend, "now_iso", lambda: joined):
            guild = self.env.create_guild("The Lab", shard_id=shard_id)
        for role_id in backend.get_member(guild.id, backend.bot_user.id).role_ids:
            backend.edit_role(guild.id, role_id, {"permissions": NEEDED.value})
        return guild

    def add_member(self, name: str, channel: ChannelHandle | None = None, **permissions: bool) -> Member:
        """A new person in the channel's server, with permissions such as `manage_guild=True`."""
        channel = channel or self.channel
        assert channel.guild is not None
        granted = discord.Permissions(**permissions)
        roles = [channel.guild.create_role(name, permissions=granted)] if permissions else []
        return Member(self, channel.guild.add_member(self.env.create_user(name), roles=roles), channel)

    def messages(self, channel: ChannelHandle | None = None, reader: int | None = None) -> list[Message]:
        """The public posts of a channel, oldest first, and among them those that are for `reader` alone."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        visible = [each for each in stored.values() if each.visible_to(reader) and not each.system_metadata]
        return [Message(self.env, each) for each in visible]

    def answers(self, since: int = 0) -> dict[int, Message]:
        """By person, the answer with controls that they last got and can still see, from this delivery on."""
        messages = self.env.backend.messages
        return {
            each.reader: each.message
            for each in self.wire.delivered[since:]
            if each.reader and each.is_answer and each.controls
            if each.message.id in messages[each.message.channel_id]
        }

    def locale_of(self, user: int) -> str:
        return self.locales.get(user, self.locale)

    def _in_their_locale(self, *args: Any, **kwargs: Any) -> Any:
        record, payload = base_payload(*args, **kwargs)
        return record, payload | {"locale": self.locale_of(kwargs["user_id"])}

    def _drop_cancelled_timers(self) -> None:
        """The simulator leaves each on the event loop, and then searches them all for every waiting task."""
        for record in self._timers:
            if record.handle.cancelled() and record.real_handle:
                record.real_handle.cancel()
        self._timers = [record for record in self._timers if not record.handle.cancelled()]

    def _new_bot(self) -> Igor:
        return Igor(
            self.open_store,
            world=self.world,
            renderer=self.renderer(),
            shard_count=self.shard_count,
            shard_ids=self.shard_ids,
        )
