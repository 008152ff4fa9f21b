"""Plans in random games for one day, where the steps of different players are interleaved."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from bot.games.monster.moves import DrawFromDeck
from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.durations import HOUR
from bot.host.tables.actions import plans, play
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

        loaded = await rig.host.tables.repository.load(rig.id)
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


def test_a_plan_is_begun_even_if_the_hidden_card_will_spoil_it():
    """Handing it back before the draw would tell its owner that the top card fits their empty slot."""
    game, draw, spoiled = GAMES["monster"], DrawFromDeck(), 0
    for seed in range(10):
        start = game.setup(3, house_rules(game), seed=seed)
        for state, seat, _, _ in random_moves(game, start.state, seed=seed):
            view = game.view(state, seat)
            if draw not in game.legal_moves(view):
                continue
            drawn = game.view(game.apply(state, seat, draw).state, seat)
            for move in [each for each in plannable(game, view) if not game.can_plan(drawn, each)][:1]:
                assert plans.rehearse(game, view, seat, [move])
                assert plans.move_towards(game, view, seat, [move], [draw])
                spoiled += 1
    assert spoiled > 3
