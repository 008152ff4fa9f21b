"""The host and its timekeeper on a real database, with a clock that moves only when told to."""

import asyncio
import random
from datetime import UTC, datetime
from itertools import count

from msgspec.structs import replace

from bot.games.registry import GAMES
from bot.host.durations import DAY, HOUR
from bot.host.host import Host
from bot.host.house_rules.pace import Pace
from bot.host.people.actor import Actor
from bot.host.stats.service import Period
from bot.host.tables.actions import lobby, play
from bot.host.tables.model.posts import Direct, Notice
from bot.host.tables.model.reasons import Call
from bot.host.tables.opening import Place, TableRequest
from bot.host.world import World

START = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
GUILD, OTHER_GUILD = 1000 << 22, 1001 << 22  # Of two shards, the first and the second.
ANN, BEN, CAT, DAN, EVE = (
    Actor(900_000_000_000_000_001 + number, GUILD, name)
    for number, name in enumerate(["Annabel", "Benedict", "Catriona", "Daniel", "Evelyn"])
)
MOD = Actor(900_000_000_000_000_009, GUILD, "Morticia", is_moderator=True)


class StillWorld(World):
    heartbeat = HOUR

    def __init__(self):
        self.time, self.alarm, self.bell, self._luck = START, None, None, random.Random(0)
        self.dozed = asyncio.Event()

    def now(self):
        return self.time

    async def sleep(self, seconds, unless=None):
        self.alarm, self.bell = self.time + seconds, unless
        self.dozed.set()
        try:
            await unless.wait()
        finally:
            self.alarm = None

    def seed(self):
        return self._luck.getrandbits(63)

    def seating(self, seats):
        return list(range(seats))


class Rig:
    """`posts` holds what has left the outbox, with the hours since the start. `id` is the latest table's."""

    def __init__(self, open_store):
        self._open_store, self.world, self._ids = open_store, StillWorld(), count(1)
        self.posts, self.is_delivering, self._woken = [], True, set()

    async def start(self, shard_count=1, shard_ids=(0,)):
        self.store = await self._open_store()
        self.host = Host(self.store, self.world)
        self.host.outbox.listen(self._woken.add)
        for shard_id in shard_ids:
            self.host.timekeeper.online(shard_count, shard_id)
        await self.settle()

    async def restart(self, down_for=0, **shards):
        await self.host.close()
        self.world.time += down_for
        await self.start(**shards)

    async def settle(self):
        async with asyncio.timeout(60):
            while self.world.alarm is None or self.world.bell.is_set() or self.host.timekeeper._attending:
                self.world.dozed.clear()
                await self.world.dozed.wait()
        while self._woken and self.is_delivering:
            key = self._woken.pop()
            while waiting := await self.host.outbox.waiting(key):
                self.posts.append((self.hours, waiting[0][1]))
                await self.host.outbox.done(key, waiting[0])

    async def pass_time(self, seconds):
        until = self.world.time + seconds
        while self.world.alarm <= until:
            await self.jump_clock(max(0, self.world.alarm - self.world.time))
        self.world.time = until

    async def jump_clock(self, seconds):
        self.world.time += seconds
        self.world.bell.set()
        await self.settle()

    @property
    def hours(self):
        return round((self.world.time - START) / HOUR, 2)

    async def lobby(self, opener, *others, turn_time=DAY, game_time=None, game="monster", **plan):
        self.id = next(self._ids)
        plan = TableRequest(game=GAMES[game], pace=Pace(turn_time, game_time), **plan)
        await self.host.tables.open(self.id, opener, Place(self.id), plan)
        for actor in others:
            await self.host.tables.act(self.id, actor, lobby.join)
        await self.settle()
        return self.id

    async def game(self, opener, *others, **options):
        """Everyone has only just pressed something, so the deal pings nobody."""
        await self.lobby(opener, *others, **options)
        await self.act(opener, lobby.start)
        return self.id

    async def act(self, actor, act, *args):
        await self.host.tables.act(self.id, actor, act, *args)
        await self.settle()

    async def apply_event(self, event):
        await self.host.tables.apply_event(self.id, event)
        await self.settle()

    async def table(self):
        return (await self.host.tables.repository.load(self.id)).table

    async def next_move(self, actor):
        """The arguments of `play.move`."""
        reader = await self.host.tables.read(self.id)
        seat = reader.table.waiting_for(actor.id)[0]
        move = reader.table.game.legal_moves((await reader.seat_view(seat)).view)[0]
        return seat, reader.table.players[seat].decision, move

    async def take_turn(self, *actors):
        for actor in actors:
            posts = (await self.table()).posts
            while (await self.table()).posts == posts:
                await self.act(actor, play.move, *await self.next_move(actor))

    async def play_out(self, *actors):
        while (table := await self.table()).is_open:
            await self.take_turn(next(actor for actor in actors if table.waiting_for(actor.id)))

    async def prefer(self, actor, **preferences):
        await self.host.people.change_preferences(actor.id, **preferences)

    async def set_table_rules(self, actor, **changes):
        await self.host.house_rules.revise(
            actor, lambda rules: replace(rules, table=replace(rules.table, **changes))
        )

    def pings(self, actor):
        """When they were pinged, and why."""
        return [
            (hours, getattr(post, "news", None) or getattr(post, "why", Call.TURN))
            for hours, post in self.posts
            if actor.id in ([post.user] if isinstance(post, Direct) else getattr(post, "pings", ()))
        ]

    @property
    def notices(self):
        return [post.why for _, post in self.posts if isinstance(post, Notice)]

    @property
    def stand_ins(self):
        """When the computer stood in, and for which seats."""
        return [(hours, post.stood_in) for hours, post in self.posts if getattr(post, "stood_in", ())]


async def whole_database(store):
    """Every row of every table, as text."""
    names = sorted(await store.driver.table_names())
    return {
        name: [repr(tuple(row)) for row in await store.driver.fetch(f"SELECT * FROM {name}")]
        for name in names
    }


async def where_is(store, *needles):
    """The database's tables that hold any of these."""
    rows = await whole_database(store)
    return {name for name in rows for row in rows[name] for needle in needles if str(needle) in row}


async def leaderboard(store, guild_id, game):
    return (await Host(store, StillWorld()).stats.standing(guild_id, 0, game, Period.ALL_TIME)).ranks
