import asyncio
from functools import partial

import pytest

from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.engine.record import FORMAT
from bot.host.host import Host
from bot.host.house_rules.actions import changes
from bot.host.house_rules.history import Overtaken
from bot.host.house_rules.server import DEFAULT, ServerRules, rules_of
from bot.host.people.actor import Actor
from bot.host.world import World

MONSTER, SERVER = GAMES["monster"], 2**60
ADA, BOB = Actor(2**61, SERVER, "Ada"), Actor(2**61 + 1, SERVER, "Bob")


def setting(**values):
    return partial(changes.set_values, game=MONSTER, key=DEFAULT, values=values)


@pytest.fixture
def keeper(store):
    return Host(store, World()).house_rules


async def rules_now(store):
    return (await rules_of(store, SERVER)).preset(MONSTER).rules


async def test_each_change_is_kept_with_who_made_it_and_when(keeper, store):
    first = await keeper.revise(ADA, setting(rounds=3))
    second = await keeper.revise(BOB, setting(rounds=4))

    assert await keeper.revisions(SERVER, newest=2, count=5) == [second, first]
    assert await keeper.revisions(SERVER, newest=2, count=1) == [second]
    assert (first.user, second.user, first.before) == (ADA.id, BOB.id, ServerRules())


async def test_what_changes_nothing_is_not_kept(keeper, store):
    await keeper.revise(ADA, setting(rounds=2))
    await keeper.revise(ADA, partial(changes.lock, game=MONSTER, is_locked=False))
    assert await rules_of(store, SERVER) == ServerRules()


@pytest.mark.parametrize("in_two_processes", [False, True])
async def test_two_admins_at_once_lose_nothing(keeper, store, in_two_processes):
    bobs = Host(store, World()).house_rules if in_two_processes else keeper

    await asyncio.gather(keeper.revise(ADA, setting(rounds=4)), bobs.revise(BOB, setting(hand_size=5)))

    rules = await rules_now(store)
    assert (rules.rounds, rules.hand_size) == (4, 5)
    assert len((await rules_of(store, SERVER)).of_game(MONSTER).presets) == 1


async def test_going_back_is_a_change_that_can_be_undone_too(keeper, store):
    await keeper.revise(ADA, setting(rounds=3))
    await keeper.revise(ADA, setting(rounds=4))

    await keeper.go_back(BOB, 1, seen=2)
    assert await rules_of(store, SERVER) == ServerRules(version=3, format=FORMAT)
    await keeper.go_back(ADA, 3, seen=3)
    assert (await rules_now(store)).rounds == 4


async def test_going_back_never_undoes_a_change_that_the_admin_has_not_seen(keeper, store):
    await keeper.revise(ADA, setting(rounds=3))
    await keeper.revise(BOB, setting(hand_size=5))

    with pytest.raises(Overtaken):
        await keeper.go_back(ADA, 1, seen=1)
    assert (await rules_now(store)).hand_size == 5


@pytest.mark.parametrize("version", [0, 2, 2**62])
async def test_there_is_no_going_back_to_a_change_never_made(keeper, version):
    await keeper.revise(ADA, setting(rounds=3))
    with pytest.raises(Refusal, match="no record"):
        await keeper.go_back(ADA, version, seen=1)


async def test_the_stored_rules_name_nobody(keeper, store):
    await keeper.revise(ADA, setting(rounds=3))
    (version,) = await store.servers.versions(SERVER, count=5)
    assert str(ADA.id).encode() not in version.rules
