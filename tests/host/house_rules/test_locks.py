"""A lock reaches the lobbies that are already open."""

from functools import partial

import pytest

from bot.games.registry import GAMES
from bot.host.durations import HOUR
from bot.host.house_rules.actions import changes
from bot.host.tables.actions import lobby
from bot.host.tables.model.reasons import Topic
from tests.host.rig import ANN, BEN, GUILD, MOD

MONSTER = GAMES["monster"]


async def set_lock(rig, is_locked):
    await rig.host.house_rules.revise(MOD, partial(changes.lock, game=MONSTER, is_locked=is_locked))
    await rig.settle()


async def rules(rig):
    return (await rig.host.tables.read(rig.id)).rules


@pytest.mark.parametrize("options", [{"preset": "Quick"}, {"game_time": 12 * HOUR}])
async def test_a_lobby_that_was_adjusted_is_told_and_dealt_under_the_locked_rules(rig, options):
    default = (await rig.host.house_rules.of(GUILD)).preset(MONSTER)
    await rig.lobby(ANN, BEN, **options)
    assert await rules(rig) != default.rules

    await set_lock(rig, True)
    await rig.act(ANN, lobby.start)

    assert ((await rig.table()).terms.preset, await rules(rig)) == (default.name, default.rules)
    assert rig.notices == [Topic.RULES_LOCKED]


async def test_a_running_game_and_another_games_lobby_keep_their_rules(rig):
    ids = [
        await rig.game(ANN, BEN, preset="Quick"),
        await rig.lobby(ANN, game="abominations", preset="Workday"),
    ]
    before = [(await rig.host.tables.read(each)).table for each in ids]

    await set_lock(rig, True)

    assert [(await rig.host.tables.read(each)).table for each in ids] == before


async def test_unlocking_frees_the_lobby_again(rig):
    await rig.lobby(ANN, game_time=12 * HOUR)
    for_today = await rules(rig)
    await set_lock(rig, True)

    await set_lock(rig, False)

    assert ((await rig.table()).terms.is_locked, await rules(rig)) == (False, for_today)
