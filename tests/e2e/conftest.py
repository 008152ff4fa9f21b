"""The real bot on a simulated Discord. An ERROR in the log, or a malformed request, fails a test."""

import logging
from contextlib import AsyncExitStack

import pytest

from bot.cli.simulated.autopilot import Autopilot
from bot.cli.simulated.simulation import BlankRenderer, SimulatedWorld, Simulation
from bot.host.house_rules import trials
from bot.host.world import World
from bot.players import workers
from bot.store.store import Store
from tests.e2e.api_description import faults_in


class ErrorLog(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


@pytest.fixture
def error_log():
    """A test that expects errors takes them out of this list."""
    logging.root.addHandler(handler := ErrorLog())
    yield handler.lines
    logging.root.removeHandler(handler)
    assert not handler.lines, "\n".join(handler.lines)


@pytest.fixture
async def simulate(tmp_path, error_log, fixed_presets):
    """Starts a `Simulation` with these options. Its pictures are blank without `renderer=Renderer`."""
    started = []
    async with AsyncExitStack() as stack:

        async def simulate(open_store=lambda: Store.open(tmp_path / "igor.db"), **options):
            simulation = Simulation(open_store, **{"renderer": BlankRenderer, **options})
            started.append(await stack.enter_async_context(simulation))
            return simulation

        yield simulate
    for simulation in started:
        simulation.env.raise_errors()
        assert not faults_in(simulation.env.http_requests)


@pytest.fixture
def no_long_thought(monkeypatch):
    """`hard` and Try it out go by the real clock, in other processes: slow, and different on every run."""

    async def run_here(_, job, *args):
        return job(*args)

    monkeypatch.setattr(workers, "JOBS_A_THINKER", 0)
    monkeypatch.setattr(workers.Workers, "run", run_here)
    monkeypatch.setattr(World, "secret", SimulatedWorld.seed)
    monkeypatch.setattr(trials, "GAMES_WANTED", 1)


@pytest.fixture
async def sim(simulate):
    return await simulate()


@pytest.fixture
def people(sim):
    return [sim.add_member(name) for name in ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay")]


@pytest.fixture
def ann(people):
    return people[0]


@pytest.fixture
def ben(people):
    return people[1]


@pytest.fixture
def cat(people):
    return people[2]


@pytest.fixture
def pilot(sim):
    return Autopilot(sim)
