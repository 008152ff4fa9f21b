"""Whatever is pressed, by whomever and whenever, is answered and leaves nothing stuck.

For a long run: IGOR_MONKEYS=200 scripts/test tests/e2e/monkey
Each monkey then takes more steps too. To repeat seed 17, add `-k "[17]"`.
"""

import os
from collections import Counter
from contextlib import contextmanager

import pytest

from bot.cli.simulated.autopilot import act_of
from bot.host.durations import DAY
from bot.host.tables.actions.deadlines import IDLE_LIFE
from bot.host.tournaments.model import Stage, Tournament
from bot.store.base import Shards
from cogs.ui.ids import Act
from tests.e2e.api_description import faults_in
from tests.e2e.monkey.errands import ERRANDS
from tests.e2e.monkey.guide import Guide
from tests.e2e.monkey.monkey import Monkey

pytestmark = [pytest.mark.standard, pytest.mark.usefixtures("no_long_thought")]

MONKEYS = int(os.environ.get("IGOR_MONKEYS", "3"))
STEPS = 150 if "IGOR_MONKEYS" in os.environ else 60
ONWARD = {Act.CHOOSE, Act.FOLLOW_HINT, Act.SEAT, Act.PLAY_PLAN}
TOURS = 1 + MONKEYS // 10
MOST_TRIES = 3  # Luck can spoil an errand: a game may end before anyone has made a plan, say.
EVERYWHERE = Shards(1, [0])


async def open_events(sim):
    ids = await sim.host.store.records.open_in_guild(Tournament.kind, sim.guild.id)
    return [await sim.host.tournaments.read(id) for id in ids]


async def check_all_is_in_hand(sim):
    store = sim.host.store
    timers = dict(await store.timers.earliest(EVERYWHERE, 1000))
    for each in sim.host.engine.repositories.values():
        assert set(map(each.key, await each.open_in_guild(sim.guild.id))) <= set(timers), "no timer"
    assert {key: due for key, due in timers.items() if due <= sim.world.now() - 10} == {}, (
        "a timer is overdue"
    )
    assert not await sim.host.outbox.owners_waiting(EVERYWHERE), "a post has not been sent"


async def check_whoever_is_awaited_can_move(monkey):
    for table in await monkey.open_tables():
        for member in monkey.members:
            if table.waiting_for(member.id):
                panel = await monkey.open_panel(member, table)
                assert ONWARD & set(map(act_of, panel.controls)), f"{member} is awaited, but is shown {panel}"


async def check_everything_ends_when_left_alone(monkey):
    sim = monkey.sim
    tables = {each.id for each in await monkey.open_tables()}
    events = {each.id for each in await open_events(sim) if each.stage is Stage.RUNNING}
    for _ in range(12):
        tables &= {each.id for each in await monkey.open_tables()}
        events &= {each.id for each in await open_events(sim)}
        if not (tables or events):
            return
        monkey.steps.append("everyone stays away for 15 days")
        await sim.pass_time(IDLE_LIFE + DAY)
    pytest.fail(f"Tables {tables} and events {events} never end")


@contextmanager
def steps_told_on_failure(monkey):
    try:
        yield
    except BaseException:
        print(*(f"{n:4} {step}" for n, step in enumerate(monkey.steps, 1)), sep="\n")
        raise


@pytest.mark.parametrize("seed", range(MONKEYS))
async def test_every_press_of_a_monkey_is_answered_and_nothing_is_left_stuck(simulate, error_log, seed):
    sim = await simulate(seed=seed, heartbeat=DAY)
    monkey = Monkey(sim, seed)
    with steps_told_on_failure(monkey):
        for _ in range(STEPS):
            await monkey.step()
            assert not error_log
            sim.env.raise_errors()
            await check_all_is_in_hand(sim)
        await check_whoever_is_awaited_can_move(monkey)
        await check_everything_ends_when_left_alone(monkey)
        await check_all_is_in_hand(sim)
        assert not error_log
        assert not faults_in(sim.env.http_requests)


@pytest.mark.parametrize("seed", range(TOURS))
async def test_the_monkey_uses_every_kind_of_control(simulate, error_log, seed):
    """It runs each errand undisturbed, in a server of its own."""
    sim = await simulate(seed=seed, heartbeat=DAY)
    kinds, used = set(sim.bot.services.router._routes), Counter()
    for number, errand in enumerate(ERRANDS * MOST_TRIES):
        if number >= len(ERRANDS) and kinds <= set(+used):
            break
        sim.guild = sim.add_guild()
        sim.channel = sim.guild.create_text_channel("games")
        monkey = Monkey(sim, f"{seed} {number}")
        monkey.used = used
        await sim.settle()
        with steps_told_on_failure(monkey):
            await errand(Guide(monkey))
            assert not error_log
            sim.env.raise_errors()
            await check_all_is_in_hand(sim)
    never_used = ", ".join(sorted(kinds - set(+used)))
    assert not never_used, f"No errand in errands.py leads to these controls: {never_used}"
