"""The roll: Draw, Dig, Award and Go Mad."""

from collections import Counter

import pytest
from msgspec.structs import replace

from bot.games.abominations.events import Drew, Dug, Refilled, Rolled, Took
from bot.games.abominations.moves import Dig, GoMad, Pass, PutBack, Take, Unearth
from bot.games.abominations.rules import Face
from bot.games.abominations.state import Phase
from bot.games.abominations.views import Pile
from bot.games.chance import Chance
from bot.games.protocol import Refusal
from tests.games.abominations.boards import (
    ANN,
    BEN,
    GAME,
    idle_turn,
    moves_of,
    now,
    only,
    play,
    table,
    tile,
    tiles,
    to_play,
    with_deck_of,
)
from tests.games.play import events_of, heard_by, house_rules

BOOT, CLAW, HAND, BULL, KNEE = tiles("blue Boot, blue Claw, blue Hand, blue Bull, blue Knee")
TALL_PILE = "blue Boot, blue Claw, blue Hand, blue Bull, blue Knee"


def bens_rolls(anns_creature, count, **rules):
    state = table(anns_creature, "T", phase=Phase.PLAY, **rules)
    steps = [GAME.apply(replace(state, chance=Chance(seed)), ANN, Pass()) for seed in range(count)]
    return Counter(event.face for step in steps for event in events_of(Rolled, step))


def from_the_top(state, pile):
    return state.piles[pile][::-1]


def test_the_five_faces_are_equally_likely():
    assert bens_rolls("T >", 2000) == pytest.approx(dict.fromkeys(Face, 400), abs=60)


@pytest.mark.parametrize("anns_creature", ["T", "T >*"])
def test_if_nothing_can_be_stolen_the_die_is_rolled_again(anns_creature):
    rolls = bens_rolls(anns_creature, 1000)

    assert rolls == pytest.approx({"draw": 250, "dig": 250, "award": 250, "go_mad": 250}, abs=50)


def test_house_rule_die_sets_how_often_each_face_comes_up():
    rolls = bens_rolls("T >", 1000, die={"draw": 0, "dig": 3, "award": 0, "steal": 2, "go_mad": 0})

    assert rolls == pytest.approx({"dig": 600, "steal": 400}, abs=60)


def test_house_rule_die_needs_a_face_that_is_not_steal():
    with pytest.raises(ValueError, match="not steal"):
        house_rules(GAME, die=only("steal"))


def test_on_each_players_first_turn_there_is_no_roll_and_they_draw():
    state = GAME.setup(2, house_rules(GAME, die=only("dig")), seed=0).state
    turns = [state, idle_turn(state), idle_turn(idle_turn(state))]

    assert [(each.roll, each.phase) for each in map(now, turns)] == [
        (None, "draw"),
        (None, "draw"),
        ("dig", "dig"),
    ]


def test_draw_takes_two_tiles_one_at_a_time_from_the_top_of_any_pile_or_of_the_deck():
    state = table("T", "T", piles=[TALL_PILE], deck="red Twins")
    assert moves_of(state) == [Take(None), Take(0), Take(1), Take(2)]

    state = play(state, Take(0), Take(None))

    assert state.hands[ANN][3:] == (BOOT, tile("red Twins"))
    assert now(state).phase is Phase.PLAY


def test_an_emptied_pile_is_refilled_at_once_even_between_the_two_picks():
    state = play(table("T", "T", piles=["blue Boot"], deck="blue Claw, blue Hand"), Take(0), Take(0))

    assert state.hands[ANN][3:] == (BOOT, CLAW)
    assert state.piles[0] == (HAND,)


def test_everyone_hears_of_a_tile_taken_from_a_pile_but_not_which_came_from_the_deck():
    state = table("T", "T", piles=[TALL_PILE])

    assert heard_by(BEN, GAME.apply(state, ANN, Take(0))) == [Took(ANN, 0, BOOT)]
    assert heard_by(BEN, GAME.apply(state, ANN, Take(None))) == [Drew(ANN)]


def test_everyone_sees_each_piles_top_and_size_and_the_sizes_of_deck_and_hands():
    view = GAME.view(table("T", "T", piles=[TALL_PILE]), None)

    assert (view.piles[0], view.hand_sizes, view.hand) == (Pile(BOOT, 5), (3, 3), ())
    assert view.deck_size == 192 - 7 - 6


def digging(pile=TALL_PILE, **details):
    return play(table("T", "T", phase=Phase.DIG, piles=[pile], **details), Dig(0))


def test_dig_takes_any_two_tiles_of_one_pile():
    assert moves_of(digging()) == [Unearth(each) for each in tiles(TALL_PILE)]
    assert play(digging(), Unearth(KNEE), Unearth(CLAW)).hands[ANN][3:] == (KNEE, CLAW)


def test_a_tile_from_outside_the_pile_cannot_be_dug_up():
    with pytest.raises(Refusal, match="isn't in the pile"):
        play(digging(), Unearth(tile("red Boot")))


@pytest.mark.parametrize(
    ("choices", "order"),
    [
        pytest.param([None], (BOOT, HAND, BULL), id="keep what remains"),
        pytest.param([BULL, None], (BULL, BOOT, HAND), id="the top tile, then keep"),
        pytest.param([BULL, HAND], (BULL, HAND, BOOT), id="the top tile, then the next"),
    ],
)
def test_after_a_dig_the_rest_go_back_in_any_order(choices, order):
    state = play(digging(), Unearth(KNEE), Unearth(CLAW), *map(PutBack, choices))

    assert from_the_top(state, 0) == order
    assert now(state).phase is Phase.PLAY


def test_digging_a_pile_of_one_takes_that_tile_and_the_top_of_the_deck_and_only_then_is_it_refilled():
    state = digging("blue Boot", deck="blue Claw, blue Hand")

    assert state.hands[ANN][3:] == (BOOT, CLAW)
    assert state.piles[0] == (HAND,)


def test_digging_a_pile_of_two_takes_both():
    step = GAME.apply(
        table("T", "T", phase=Phase.DIG, piles=["blue Boot, blue Claw"], deck="blue Hand"), ANN, Dig(0)
    )

    assert step.state.hands[ANN][3:] == (BOOT, CLAW)
    assert heard_by(BEN, step) == [Dug(ANN, 0), Refilled(0, HAND)]


def test_with_no_deck_left_an_emptied_pile_stays_empty_and_the_turn_goes_on():
    state = play(with_deck_of(1, table("T", "T", phase=Phase.DIG)), Dig(0))

    assert (state.piles[0], now(state).phase) == ((), Phase.PLAY)


def test_only_the_digger_sees_a_dig():
    state = digging()
    assert GAME.view(state, ANN).digging.rest == tiles(TALL_PILE)

    heard = []
    for move in Unearth(KNEE), Unearth(CLAW), PutBack(BULL), PutBack(None):
        assert GAME.view(state, BEN).digging is None
        step = GAME.apply(state, ANN, move)
        state, heard = step.state, heard + heard_by(BEN, step)

    assert heard == [Dug(ANN, 0)]


def test_award_turns_up_the_next_award_and_then_you_draw():
    before = table("T", "T", phase=Phase.PLAY, die=only("award"))

    state = play(before, Pass())

    assert state.awards == before.hidden_awards[-1:]
    assert (to_play(state), now(state).phase, now(state).tiles_due) == (BEN, Phase.DRAW, 2)


def test_with_no_award_left_you_just_draw():
    state = play(table("T", "T", phase=Phase.PLAY, awards=12, die=only("award")), Pass())

    assert (len(state.awards), now(state).phase) == (12, Phase.DRAW)


def test_go_mad_chooses_one_of_the_other_four_faces():
    state = play(table("T >", "T", phase=Phase.PLAY, die=only("go_mad")), Pass())

    outcomes = {move.face: play(state, move) for move in moves_of(state)}

    assert {face: (now(after).phase, len(after.awards)) for face, after in outcomes.items()} == {
        Face.DRAW: (Phase.DRAW, 0),
        Face.DIG: (Phase.DIG, 0),
        Face.AWARD: (Phase.DRAW, 1),
        Face.STEAL: (Phase.STEAL, 0),
    }


def test_go_mad_offers_steal_only_if_something_can_be_stolen():
    state = table("T >", "T", phase=Phase.GO_MAD)

    assert GoMad(Face.STEAL) not in moves_of(state)
    with pytest.raises(Refusal, match="if there is a tile to steal"):
        play(state, GoMad(Face.STEAL))
