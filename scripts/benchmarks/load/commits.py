"""Monster moves through the host and the store, beside bare aiosqlite committing the same rows."""

import asyncio
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from typing import Any
from unittest.mock import patch

import aiosqlite
import msgspec

from benchmarks.load.databases import empty_database
from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from bot.host.host import Host
from bot.host.people.actor import Actor
from bot.host.tables.actions import lobby, play
from bot.host.tables.model.log import Deal
from bot.host.tables.opening import Place, TableRequest
from bot.host.world import World
from bot.store.backends import Database
from bot.store.records import RecordChange, statements_for
from bot.store.store import Store

TABLES, SEATS, ROUNDS = 50, 4, 5
GAME = GAMES["monster"]

Press = tuple[Actor, int, int, Any]  # Who, the seat, its decision number, the move.


def measure(folder: Path) -> dict[str, float]:
    rates = []
    for _ in range(ROUNDS):
        with empty_database(folder) as ours, empty_database(folder) as bare:
            rate, setting_up, moves = asyncio.run(_through_the_host(ours, range(1, TABLES + 1)))
            rates.append((rate, asyncio.run(_bare(bare, setting_up, moves))))
    return {
        "commit_ratio": median(ours / bare for ours, bare in rates),
        "moves_a_second": median(ours for ours, _ in rates),
        "bare_moves_a_second": median(bare for _, bare in rates),
    }


def measure_two_hosts(folder: Path, postgres: str) -> dict[str, float]:
    """Each process has 50 tables of its own."""
    with empty_database(folder, postgres) as database, ProcessPoolExecutor(2, get_context("spawn")) as pool:
        rates = []
        for first in range(1, 2 * TABLES * ROUNDS, 2 * TABLES):
            halves = [range(first, first + TABLES), range(first + TABLES, first + 2 * TABLES)]
            rates.append(sum(pool.map(_rate_of, [database] * 2, halves)))
    return {"two_hosts_moves_a_second": median(rates)}


def _rate_of(database: Database, tables: range) -> float:
    return asyncio.run(_through_the_host(database, tables))[0]


async def _through_the_host(
    database: Database, tables: range
) -> tuple[float, list[RecordChange], list[RecordChange]]:
    """Moves a second, and what was written before the moves and by them."""
    host, changes = Host(await Store.open(database), World()), []
    save = host.store.records.save

    async def noted(change: RecordChange) -> None:
        changes.append(change)
        await save(change)

    async def play_out(table_id: int, presses: list[Press]) -> None:
        for actor, *choice in presses:
            await host.tables.act(table_id, actor, play.move, *choice)

    try:
        with patch.object(host.store.records, "save", noted):
            games = {table_id: await _dealt(host, table_id) for table_id in tables}
            dealing, began = len(changes), time.perf_counter()
            await asyncio.gather(*[play_out(*game) for game in games.items()])
            seconds = time.perf_counter() - began
    finally:
        await host.close()
    return (len(changes) - dealing) / seconds, changes[:dealing], changes[dealing:]


async def _dealt(host: Host, table_id: int) -> list[Press]:
    """Start a game, and work out beforehand the random moves that will end it."""
    opener, *others = [Actor(10 * table_id + seat, table_id, f"Player {seat}") for seat in range(SEATS)]
    await host.tables.open(table_id, opener, Place(table_id), TableRequest(game=GAME))
    for actor in others:
        await host.tables.act(table_id, actor, lobby.join)
    table = await host.tables.act(table_id, opener, lobby.start)
    actors = {actor.id: actor for actor in (opener, *others)}
    deal = msgspec.json.decode((await host.store.tables.log(table_id))[0].move, type=Deal)
    state, luck = GAME.setup(SEATS, preset_rules(GAME), deal.seed).state, Random(table_id)
    presses, decisions = [], Counter[int]()
    while awaited := GAME.awaited(state):
        seat = awaited[0]
        move = luck.choice(GAME.legal_moves(GAME.view(state, seat)))
        presses.append((actors[table.players[seat].member or 0], seat, decisions[seat], move))
        decisions[seat] += 1
        state = GAME.apply(state, seat, move).state
    return presses


async def _bare(database: Database, setting_up: list[RecordChange], moves: list[RecordChange]) -> float:
    """The same schema, settings and statements, made ready beforehand, with one transaction a move."""
    await (await Store.open(database)).close()
    async with aiosqlite.connect(database) as connection:

        async def commit(changes: list[RecordChange]) -> float:
            writes = [[each for each in statements_for(change) if each.rows] for change in changes]
            began = time.perf_counter()
            for statements in writes:
                for each in statements:
                    for row in each.rows:
                        await connection.execute_fetchall(each.sql, row)
                await connection.commit()
            return len(changes) / (time.perf_counter() - began)

        for pragma in ("journal_mode = WAL", "synchronous = FULL"):
            await connection.execute_fetchall(f"PRAGMA {pragma}")
        await commit(setting_up)
        return await commit(moves)
