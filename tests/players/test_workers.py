import asyncio
import logging
import multiprocessing
import os
import sys
import threading
import time
from concurrent.futures import BrokenExecutor
from multiprocessing.connection import wait

import pytest

from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from bot.players import workers as workers_module
from bot.players.choose import choose
from bot.players.matches import trial
from bot.players.strengths import Strength
from bot.players.workers import Workers
from tests.players.positions import positions

EASY, NORMAL, HARD = Strength
GAME = GAMES["monster"]
*_, (_, _, VIEW, HEARD) = positions(GAME, 2, preset_rules(GAME), seed=4)
NORMAL_MOVE = choose(GAME, VIEW, HEARD, NORMAL, 0)
FOREVER = 600


class InTheWorker:
    """Passed among the events, it calls a function when the worker unpickles it."""

    def __init__(self, function, *args):
        self.call = function, args

    def __reduce__(self):
        return self.call


@pytest.fixture
def workers(monkeypatch):
    monkeypatch.setattr(workers_module, "MOST_THINKERS", 1)
    monkeypatch.setattr(workers_module, "SECONDS_A_TURN", FOREVER)
    workers = Workers()
    yield workers
    workers.close()


def hard(workers, *extra):
    return asyncio.ensure_future(workers.choose(GAME, VIEW, [*HEARD, *extra], HARD, 0))


def new_processes(before):
    return set(multiprocessing.active_children()) - before


async def gone(processes):
    return all([await asyncio.to_thread(wait, [process.sentinel], 60) for process in processes])


async def test_easy_and_normal_move_off_the_event_loop_and_start_no_process(workers, monkeypatch):
    before = new_processes(set())
    assert await workers.choose(GAME, VIEW, HEARD, EASY, 3) == choose(GAME, VIEW, HEARD, EASY, 3)
    monkeypatch.setattr(workers_module, "choose", lambda *_: threading.current_thread())
    assert await workers.choose(GAME, VIEW, HEARD, NORMAL, 0) is not threading.current_thread()
    assert not new_processes(before)


async def test_normal_moves_when_the_worker_dies_and_hard_is_back_for_the_next_move(workers, caplog):
    assert await hard(workers, InTheWorker(os._exit, 1)) == NORMAL_MOVE
    assert [record.levelno for record in caplog.records] == [logging.WARNING]
    assert await hard(workers) == choose(GAME, VIEW, HEARD, HARD, 0) != NORMAL_MOVE


async def test_normal_moves_when_the_worker_is_stuck_and_the_worker_is_ended(workers, monkeypatch):
    monkeypatch.setattr(workers_module, "PATIENCE_SECONDS", 0.05)
    before = new_processes(set())
    stuck = hard(workers, InTheWorker(time.sleep, FOREVER))
    await asyncio.sleep(0)
    (process,) = new_processes(before)
    assert await stuck == NORMAL_MOVE
    assert await gone([process])


async def test_a_long_queue_delays_neither_a_move_nor_a_trial(workers):
    queue = [hard(workers, InTheWorker(time.sleep, FOREVER)) for _ in range(workers_module.JOBS_A_THINKER)]
    assert await hard(workers) == NORMAL_MOVE
    assert (await workers.run(trial, GAME, preset_rules(GAME), 2, 3)).games == 3
    assert not any(job.done() for job in queue)
    workers.close()
    assert await asyncio.gather(*queue) == [NORMAL_MOVE] * len(queue)


async def test_long_trials_do_not_delay_hard_and_closing_ends_every_worker(workers):
    before = new_processes(set())
    trials = [asyncio.ensure_future(workers.run(time.sleep, FOREVER)) for _ in range(3)]
    assert await hard(workers) != NORMAL_MOVE
    processes = new_processes(before)
    workers.close()
    assert len(processes) == 3
    assert await gone(processes)
    for job in [*trials, workers.run(os.getpid)]:
        with pytest.raises(BrokenExecutor):
            await job


async def test_a_job_raises_its_own_error_and_a_dead_worker_is_replaced(workers):
    with pytest.raises(ValueError, match="seven"):
        await workers.run(int, "seven")
    with pytest.raises(BrokenExecutor):
        await workers.run(os._exit, 1)
    assert await workers.run(os.getpid) != os.getpid()
    if sys.platform != "win32":
        assert await workers.run(os.nice, 0) == min(os.nice(0) + 10, 19)


A_BOT_WITH_A_BUSY_WORKER = """
import asyncio
from bot.players.workers import Workers
asyncio.run(Workers().run(exec, "print('busy', flush=True); import time; time.sleep(90)"))
"""


async def test_workers_die_with_a_bot_that_is_killed():
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", A_BOT_WITH_A_BUSY_WORKER, stdout=asyncio.subprocess.PIPE
    )
    assert (await bot.stdout.readline()).strip() == b"busy"
    bot.kill()
    # The pipe closes only when every process that inherited it is gone.
    assert await asyncio.wait_for(bot.stdout.read(), 60) == b""
    await bot.wait()
