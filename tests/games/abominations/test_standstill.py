"""The game ends once no tile can ever be played or stolen again."""

import pytest
from msgspec.structs import replace

from bot.games.abominations.events import Passed, Played, Stole
from bot.games.abominations.foresight import would_end
from bot.games.abominations.moves import Pass, Play
from bot.games.abominations.standstill import is_stuck
from bot.games.abominations.state import Phase
from bot.players.choose import choose
from tests.games.abominations.boards import ANN, COMPLETE, GAME, NORTH, only, play, table, tile
from tests.games.play import house_rules, random_moves

BOLTED = """
    .  ^* .
    <* T  >*
    .  v* ."""
HEADLESS = """
    < T >
    . v ."""
# The gap needs a tile with four ends.
WALLED = """
    .  ┌* ┐*
    ┌* .  ┤*
    └* T  ┘*
    .  v* ."""


def passing(*creatures, bolts=(0, 0), **rules):
    state = table(*creatures, phase=Phase.PLAY, **{"ends_when_stuck": True, "bolting": "guard"} | rules)
    state = replace(state, bolts=bolts)
    result = play(state, Pass()).result
    assert would_end(GAME.view(state, ANN), Pass()) == bool(result)
    return result and result.ending


@pytest.mark.parametrize(
    ("bens", "setting", "expected"),
    [
        (BOLTED, {}, "stuck"),
        (BOLTED, {"ends_when_stuck": False}, None),
        (COMPLETE, {}, None),
        (COMPLETE, {"steal": "off"}, "stuck"),
        (COMPLETE, {"die": only("draw")}, "stuck"),
        (COMPLETE, {"die": only("go_mad")}, None),
        (COMPLETE, {"bolts": (0, 4)}, "stuck"),
        (COMPLETE, {"bolts": (0, 3)}, None),
        (COMPLETE, {"bolts": (0, 4), "bolting": "next_turn"}, None),
        (HEADLESS, {"steal": "off"}, None),
        (WALLED, {}, None),
        (WALLED, {"copies": {"crosses": 0}}, "stuck"),
    ],
)
def test_a_game_ends_just_when_no_creature_can_change(bens, setting, expected):
    assert passing(BOLTED, bens, **setting) == expected


@pytest.mark.parametrize(("bens", "plays"), [(COMPLETE, False), ("T", True)])
def test_the_computer_does_not_play_the_last_possible_tile_to_lose(bens, plays):
    points = {"completed": 20, "tie": 20, "consistency": 20}
    same_color = COMPLETE.replace("^", "^r").replace("<", "<r").replace(">", ">r").replace("v", "vr")
    mixed = "<y T >g\n. vp ."
    state = table(
        mixed,
        same_color if bens == COMPLETE else bens,
        phase=Phase.PLAY,
        hand="blue Cyclops",
        steal="off",
        play_on="own",
        ends_when_stuck=True,
        points=points,
    )
    move = choose(GAME, GAME.view(state, ANN), (), "normal", seed=0)

    assert move == (Play(tile("blue Cyclops"), ANN, NORTH, 0) if plays else Pass())


def test_nothing_ever_happens_after_a_standstill_where_play_goes_on():
    standstills = 0
    for seed in range(30):
        rules = house_rules(GAME, bolting="guard", bolts_per_steal=4, ends_on="completing", extra_awards=5)
        was_stuck = False
        for _, _, _, step in random_moves(GAME, GAME.setup(2, rules, seed).state, seed):
            assert not (was_stuck and any(isinstance(event, Played | Stole) for event in step.events))
            if any(isinstance(event, Played | Passed) for event in step.events):
                state = step.state
                was_stuck |= is_stuck(state.creatures, state.bolts, replace(rules, ends_when_stuck=True))
        standstills += was_stuck
    assert standstills > 2
