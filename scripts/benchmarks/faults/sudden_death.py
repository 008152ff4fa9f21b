"""A real process on a real database file, killed over and over.

The simulated Discord dies with the process, so all that it receives is appended to a journal, from which
the next process rebuilds it: the same messages, the same nonces, and a clock that has moved on.
"""

import asyncio
import logging
import multiprocessing
import os
import pickle
import signal
import sqlite3
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import msgspec

from bot.cli.simulated.simulation import Simulation
from bot.cli.simulated.wire import NONCE_SECONDS, Request
from bot.host.engine.codec import encode
from bot.players import workers
from bot.store.store import Store

from .audit import Tally
from .crowd import Crowd, Lineup
from .daily import DailyCrowd, DailyPlayers, audit_dailies
from .game_night import Night, NightCrowd, audit_events
from .witness import Entry, FingerprintRenderer, Posted, Pressed, Threaded, Witness

KILL = getattr(signal, "SIGKILL", signal.SIGTERM)  # On Windows, any signal ends a process at once.
DOWNTIMES = (5, 5 * NONCE_SECONDS)
LONGEST_LIFE = 600
Players = Sequence[Lineup] | Night | DailyPlayers
_read_entry = msgspec.json.Decoder(Entry).decode


class Death(Enum):
    ANY_MOMENT = auto()
    MID_WRITE = auto()  # Just before some statement of a transaction.
    BEFORE_POST = auto()  # A message is on its way, and Discord has not got it.
    AFTER_POST = auto()  # Discord has made a message, and the bot has not heard so.
    BETWEEN_ROUNDS = (
        auto()
    )  # After a round's last move, and at the latest just before the next one's first post.


def kill_again_and_again(deaths: Sequence[Death], lineups: Players, seed: int) -> Tally:
    """After the last death, one more process finishes every game."""
    luck, kills = Random(seed), 0
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context: Any = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    context.set_forkserver_preload([__name__])  # Importing takes longer than a life.
    with tempfile.TemporaryDirectory() as name:
        journal, database = Path(name) / "journal", Path(name) / "igor.db"
        journal.touch()
        for death in (*deaths, None):
            child = context.Process(target=_live, args=(database, journal, lineups, death, luck.random()))
            size = journal.stat().st_size
            child.start()
            try:
                if death is Death.ANY_MOMENT:
                    _wait_a_while(child, journal, size + luck.randrange(30_000))
                    time.sleep(luck.uniform(0, 0.05))
                else:
                    child.join(LONGEST_LIFE)
            finally:
                child.kill()
                child.join()
            if child.exitcode == 1:
                raise RuntimeError("The bot's process failed by itself; its traceback is above.")
            kills += death is not None and child.exitcode != 0
        return asyncio.run(_audit(database, journal)) + Tally(kills=kills)


def _wait_a_while(child: Any, journal: Path, until_size: int) -> None:
    """Measured in play and not in seconds, so that a busy machine gets as far as a quiet one."""
    while journal.stat().st_size <= until_size and child.is_alive():
        time.sleep(0.002)


async def _audit(database: Path, journal: Path) -> Tally:
    store = await Store.open(database)
    try:
        return await audit_events(store, _entries_in(journal)) + await audit_dailies(store)
    finally:
        await store.close()


def _entries_in(journal: Path) -> list[Entry]:
    entries = []
    for line in journal.read_bytes().splitlines():
        with suppress(msgspec.DecodeError):  # A line cut short by a kill never reached Discord.
            entries.append(_read_entry(line))
    return entries


def _live(database: Path, journal: Path, lineups: Players, death: Death | None, seed: float) -> None:
    logging.basicConfig(level=logging.ERROR)
    workers.JOBS_A_THINKER = 0  # `normal` moves for Doctor Brain, whose process would outlive a kill.
    with journal.open("ab", buffering=0) as file:
        past = _entries_in(journal)
        asyncio.run(
            _play(
                database, past, lambda entry: file.write(b"\n" + encode(entry)), lineups, death, Random(seed)
            )
        )


async def _play(
    database: Path,
    past: list[Entry],
    note: Callable[[Entry], Any],
    lineups: Players,
    death: Death | None,
    luck: Random,
) -> None:
    simulation = Simulation(
        partial(Store.open, database), seed=luck.getrandbits(32), renderer=FingerprintRenderer
    )
    witness = Witness(simulation, note)
    seed = luck.getrandbits(32)
    crowd = (  # Made first, its ids never change.
        NightCrowd(simulation, witness, lineups, seed)
        if isinstance(lineups, Night)
        else DailyCrowd(simulation, witness, lineups, seed)
        if isinstance(lineups, DailyPlayers)
        else Crowd(simulation, witness, lineups, seed)
    )
    _rebuild_discord(simulation, past, downtime=luck.choice(DOWNTIMES))
    at_write = _fuse(luck.randint(30, 150) if death is Death.MID_WRITE else None)
    at_post = _fuse(luck.randint(1, 6) if death in (Death.BEFORE_POST, Death.AFTER_POST) else None)
    in_break = _fuse(luck.randint(1, 60))
    connect = sqlite3.connect

    def is_break() -> bool:
        return death is Death.BETWEEN_ROUNDS and isinstance(crowd, NightCrowd) and crowd.playing == set()

    def before_statement(sql: str) -> None:
        if "SELECT" not in sql[:20]:
            (in_break if is_break() else at_write)()

    def connect_with_fuse(*args: Any, **options: Any) -> sqlite3.Connection:
        connection: sqlite3.Connection = connect(*args, **options)
        connection.set_trace_callback(before_statement)
        return connection

    def meddle(request: Request, carry_out: Callable[[], Any]) -> Any:
        is_post = isinstance(request.body, dict) and "nonce" in request.body
        if is_post and is_break() and request.path == f"/channels/{simulation.channel.id}/messages":
            os.kill(os.getpid(), KILL)
        if is_post and death is Death.BEFORE_POST:
            at_post()
        answer = witness.watch(request, carry_out)()
        if is_post and death is Death.AFTER_POST:
            at_post()
        return answer

    simulation.wire.meddle = meddle
    with patch("sqlite3.connect", connect_with_fuse), witness.watching_moves():
        async with simulation:
            if isinstance(crowd, NightCrowd):
                crowd.watch_tables()
            await simulation.bot.tree.sync()  # The database says that it was done, but that Discord is gone.
            presses = [each for each in past if isinstance(each, Pressed)]
            note(Pressed(simulation.seconds, 0, "", None))
            await crowd.press_again([each for each in presses if each.at == presses[-1].at and each.member])
            await crowd.play(games_each=None if death else 0)
            simulation.env.raise_errors()


def _fuse(length: int | None) -> Callable[[], None]:
    calls = count(1)

    def burn() -> None:
        if next(calls) == length:
            os.kill(os.getpid(), KILL)

    return burn


def _rebuild_discord(simulation: Simulation, past: list[Entry], downtime: float) -> None:
    backend = simulation.env.backend
    for thread in (each for each in past if isinstance(each, Threaded)):
        backend.create_thread(
            thread.channel, "Table", backend.bot_user.id, message_id=thread.thread, broadcast=False
        )
    posts = [each for each in past if isinstance(each, Posted)]
    latest = {each.message: each for each in posts}
    for post in posts:
        channel = backend.messages.setdefault(
            (stored := pickle.loads(latest[post.message].stored)).channel_id, {}
        )
        if post.nonce and post.message not in channel:
            simulation.wire.nonces[stored.channel_id, post.nonce] = (post.at, post.message)
        channel[post.message] = stored
    backend.advance_clock(max((each.at for each in past), default=0) + downtime)
