"""A simulated Discord of many full servers, and a database with a game in every channel.

Ids depend on nothing but the order of creation, so every process builds the same Discord. The bot is told of
every channel, but the simulator keeps only those that are played in, so its own memory stays small.
"""

import asyncio
import random
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from math import lcm
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch

from msgspec.structs import replace
from simcord.backend import serializers

from bot.cli.simulated.autopilot import Autopilot, open_table
from bot.cli.simulated.members import Member
from bot.cli.simulated.simulation import BlankRenderer, Simulation
from bot.games.registry import GAMES
from bot.host.engine.repository import Repository
from bot.host.host import Host
from bot.host.tables.model.edit import Edit
from bot.store.backends import Database
from bot.store.records import LogRow
from bot.store.store import Store

TABLES_A_SERVER = 100  # As many as a server allows by default.
PLAYED = 100
NAMES = ("Ann", "Ben", "Cat", "Dan")
FIRST_TABLE_ID, FIRST_CHANNEL_ID, FIRST_USER_ID = 10**18, 11 * 10**17, 12 * 10**17


class Played(NamedTuple):
    """A table at which the benchmark presses."""

    table_id: int
    members: list[Member]


class Game(NamedTuple):
    loaded: Edit
    log: list[LogRow]


class Crowd:
    def __init__(self, database: Database, size: int, **shards: Any) -> None:
        """The servers have channels for `size` tables, of which `PLAYED` are picked at random."""
        self.size = size
        self.simulation = simulation = Simulation(
            partial(Store.open, database), renderer=BlankRenderer, **shards
        )
        simulation.env.backend.transcript = deque(maxlen=0)  # type: ignore[assignment]
        servers = range(-(-size // TABLES_A_SERVER))
        self.guilds = [simulation.add_guild(number % simulation.shard_count) for number in servers]
        self.played: dict[int, Played] = {}
        for number in random.Random(0).sample(range(size), min(size, PLAYED)):
            channel = self.guilds[number // TABLES_A_SERVER].create_text_channel("games")
            members = [simulation.add_member(name, channel) for name in NAMES]
            self.played[number] = Played(FIRST_TABLE_ID + number, members)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Simulation]:
        first_tables = {guild.id: index * TABLES_A_SERVER for index, guild in enumerate(self.guilds)}
        describe = serializers.guild_create_payload

        def with_every_channel(backend: Any, guild: Any) -> Any:
            payload: Any = describe(backend, guild)
            if (first := first_tables.get(guild.id)) is not None:
                numbers = range(first, first + TABLES_A_SERVER)
                payload["channels"] += [_channel(each) for each in numbers if each not in self.played]
            return payload

        with patch.object(serializers, "guild_create_payload", with_every_channel):
            async with self.simulation:
                yield self.simulation

    async def fill(self, games: list[Game], only_played: bool = False) -> None:
        store = await self.simulation.open_store()
        repository, numbers = (
            Host(store, self.simulation.world).tables.repository,
            self.played if only_played else range(self.size),
        )
        try:
            for first in range(0, self.size, 1000):
                batch = [number for number in range(first, first + 1000) if number in numbers]
                await asyncio.gather(
                    *[self._seat(repository, each, games[each % len(games)]) for each in batch]
                )
        finally:
            await store.close()

    async def _seat(self, repository: Repository[Edit], number: int, game: Game) -> None:
        model = game.loaded.table
        channel, users = FIRST_CHANNEL_ID + number, [FIRST_USER_ID + 4 * number + seat for seat in range(4)]
        if played := self.played.get(number):
            channel, users = played.members[0].channel.id, [member.id for member in played.members]
        table = replace(
            model,
            id=FIRST_TABLE_ID + number,
            guild_id=self.guilds[number // TABLES_A_SERVER].id,
            home_id=channel,
            channel_id=channel,
            opener=users[0],
            players=[replace(player, member=user) for player, user in zip(model.players, users, strict=True)],
        )

        def as_played(edit: Edit) -> None:
            edit.state, edit.log = game.loaded.state, game.log

        await repository.create(partial(Edit, table), as_played)


def _channel(number: int) -> dict[str, Any]:
    id, name = str(FIRST_CHANNEL_ID + number), f"games-{number}"
    return {"id": id, "type": 0, "name": name, "position": number, "permission_overwrites": []}


async def games_to_copy() -> list[Game]:
    """A four-player game of each kind, as it stood each time that play came round to its first seat."""
    games = []
    with TemporaryDirectory() as folder:
        async with Simulation(
            partial(Store.open, Path(folder) / "igor.db"), renderer=BlankRenderer
        ) as simulation:
            for key in GAMES:
                channel = simulation.guild.create_text_channel(key)
                members = [simulation.add_member(name, channel) for name in NAMES]
                await open_table(key, members)
                table_id, pilot = await simulation.host.tables.id_in(channel.id), Autopilot(simulation)
                assert table_id is not None
                stages = []
                while (loaded := await simulation.host.tables.repository.load(table_id)).table.is_open:
                    if (seat := loaded.table.awaited[0]) == 0:
                        stages.append(Game(loaded, await simulation.host.store.tables.log(table_id)))
                    await pilot.take_turn(members[seat])
                games.append(stages)
    # Each kind has half of the tables, however many stages it has.
    return [stages[turn % len(stages)] for turn in range(lcm(*map(len, games))) for stages in games]
