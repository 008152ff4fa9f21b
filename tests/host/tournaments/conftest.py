from itertools import count

import pytest
from msgspec.structs import replace

from bot.games.registry import GAMES
from bot.host.durations import HOUR
from bot.host.people.actor import Actor
from bot.host.tables.actions import time_limits
from bot.host.tables.opening import Place
from bot.host.tournaments.actions import rounds, sign_up
from bot.host.tournaments.actions.planning import Wishes
from bot.host.tournaments.posts import Word
from tests.host.rig import GUILD

CHANNEL = 77


class Night:
    """An event on the rig. `id` is the latest one's. The rig has no Discord, so `seat` makes the threads."""

    def __init__(self, rig):
        self.rig, self._ids = rig, count(5000)
        self.boss = Actor(800_000_000_000_000_000, GUILD, "Olga", is_organizer=True)
        self.people = [Actor(800_000_000_000_000_001 + n, GUILD, f"Person {n}") for n in range(12)]

    async def post(self, players, start="in 2 hours", **wishes):
        self.id, events = next(self._ids), self.rig.host.tournaments
        wishes = Wishes(game=GAMES["monster"], start=start, **{"rounds": 2, "table_size": 2, **wishes})
        draft, _ = await events.draft(self.id, self.boss, Place(CHANNEL), wishes)
        await events.publish(self.id, self.boss, int(draft.starts_at))
        for actor in self.people[:players]:
            await self.act(actor, sign_up.join)
        await self.rig.settle()

    async def begin(self, players, **wishes):
        await self.post(players, **wishes)
        await self.act(self.boss, rounds.start_early)
        return await self.seat()

    async def act(self, actor, act, *args):
        await self.rig.host.tournaments.act(self.id, actor, act, *args)
        await self.rig.settle()

    async def read(self):
        return await self.rig.host.tournaments.read(self.id)

    async def seat(self):
        """Returns the round's tables, once all are dealt."""
        until = self.rig.world.time + HOUR
        while not (event := await self.read()).round_ends_at:
            assert self.rig.world.time < until
            for match in event.unscored:
                if match.is_awaited and not match.ends_at:
                    await self.rig.host.tables.thread_made(match.table_id, match.table_id)
            await self.rig.settle()
            await self.rig.pass_time(rounds.TABLE_GAP if event.unscored else rounds.BREAK)
        return [(await self.rig.host.tables.read(match.table_id)).table for match in event.matches]

    async def finish(self, *tables):
        """Everyone takes a turn, and the game is scored as it stands."""
        for table in tables:
            self.rig.id = table.id
            await self.rig.take_turn(*map(self.actor, table.members))
            await self.rig.apply_event(time_limits.score_now)

    def actor(self, user):
        return next(each for each in self.people if each.id == user)

    def told(self, actor):
        return [post.news for _, post in self.rig.posts if isinstance(post, Word) and actor.id in post.users]

    def stranger(self, actor):
        return replace(actor, guild_id=GUILD + 1)


@pytest.fixture
def night(rig):
    return Night(rig)
