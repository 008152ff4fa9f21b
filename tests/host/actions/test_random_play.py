"""Plans in random games for one day, where the steps of different players are interleaved."""

from collections import Counter
from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.actions import plans, play
from bot.host.model.pace import HOUR
from tests.games.hidden import reshuffled
from tests.games.play import house_rules, random_moves
from tests.host.moving import do, known_to, legal, plannable
from tests.host.rig import ANN, BEN, CAT

PLAYERS = (ANN, BEN, CAT)


async def known_to_others(rig, actor):
    return [await known_to(rig, each) for each in PLAYERS if each is not actor]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_a_kept_plan_is_always_possible_and_secret_and_holds_no_game_up(rig, game, caplog):
    random, done = Random(0), Counter()
    await rig.game(*PLAYERS, game=game.key, game_time=12 * HOUR)

    for _ in range(120):
        actor = random.choice(PLAYERS)
        known, moves = await known_to(rig, actor), await legal(rig, actor)
        if (ideas := plannable(game, known.view)) and random.random() < 0.3:
            before = await known_to_others(rig, actor)
            await do(rig, actor, play.plan, random.choice(ideas))
            assert await known_to_others(rig, actor) == before
            if random.random() < 0.3:
                await do(rig, actor, play.plan_at_once, True)
            done["plans"] += 1
        elif random.random() < 0.1:
            with suppress(Refusal):
                await do(rig, actor, play.take_back)
        elif moves:
            await do(rig, actor, play.move, random.choice(moves))

        loaded = await rig.host.repository.load(rig.id)
        table = loaded.table
        for seat in range(len(PLAYERS)):
            view = game.view(loaded.state, seat)
            assert all(game.can_plan(view, each) for each in plans.moves_of(table, loaded.secrets, seat))
        assert table.awaited_people == sorted(game.awaited(loaded.state))
        assert not any(player.missed for player in table.players)
        done["followed"] += any(player.played_for for player in table.players)

    assert done["plans"] > 10
    assert done["followed"]
    assert not caplog.records


@pytest.mark.parametrize(("key", "rules"), [("monster", {"must_fill": False}), ("abominations", {})])
def test_whether_a_plan_is_played_at_once_tells_its_owner_nothing_that_is_hidden(key, rules):
    """With `must_fill` it does depend on one hidden card: the one that they are about to draw."""
    game, random, compared = GAMES[key], Random(0), 0
    start = game.setup(3, game.for_one_day(house_rules(game, **rules)), seed=0)
    for seed, (state, seat, _, _) in enumerate(islice(random_moves(game, start.state, seed=0), 100)):
        if ideas := plannable(game, game.view(state, seat)):
            plan = [random.choice(ideas)]
            worlds = state, reshuffled(game, state, seat, seed)
            assert len({plans.rehearse(game, world, seat, plan) is None for world in worlds}) == 1
            compared += 1
    assert compared > 20
