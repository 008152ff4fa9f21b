"""Stealing, severed tiles and bolts."""

import pytest
from msgspec.structs import replace

from bot.games.abominations.creature import TORSO_CELL, Cell
from bot.games.abominations.events import Bolted, Played, Rolled, Stole
from bot.games.abominations.legal import BoltChoices
from bot.games.abominations.moves import Bolt, Discard, GoMad, Pass, Play, Steal
from bot.games.abominations.rules import Face
from bot.games.abominations.state import Phase
from bot.games.protocol import Refusal
from tests.games.abominations.boards import (
    ANN,
    BEN,
    CAT,
    COMPLETE,
    EAST,
    GAME,
    NORTH,
    SOUTH,
    WEST,
    as_text,
    grid,
    idle_turn,
    moves_of,
    now,
    only,
    play,
    table,
    tile,
)
from tests.games.play import events_of, heard_by

LONG_NECK = """
    . ^ . .
    < T - >
    . v . ."""
FAR_EAST = Cell(2, 0)


def robbing(bens_creature, **rules):
    return table("T >", bens_creature, phase=Phase.STEAL, **rules)


def bens_turn(bens_creature, bolts):
    """The step that ends Ann's turn, with Ben holding `bolts`."""
    return GAME.apply(replace(table("T >", bens_creature, phase=Phase.PLAY), bolts=(0, bolts)), ANN, Pass())


def test_steal_takes_a_tile_into_your_hand_in_plain_sight_and_its_owner_gets_2_bolts():
    state = robbing("< T >")
    loot = state.creatures[BEN].at[EAST]

    step = GAME.apply(state, ANN, Steal(BEN, EAST))

    assert step.state.hands[ANN] == (*state.hands[ANN], loot.tile)
    assert as_text(step.state.creatures[BEN]) == "< T"
    assert (step.state.bolts, now(step.state).phase) == ((0, 2), Phase.PLAY)
    assert heard_by(None, step) == [Stole(ANN, BEN, loot, severed=0, bolts=2)]


@pytest.mark.parametrize(
    "theft", [Steal(BEN, TORSO_CELL), Steal(BEN, WEST), Steal(ANN, EAST)], ids=["Torso", "bolted", "your own"]
)
def test_you_cannot_steal_a_torso_a_bolted_tile_or_from_yourself(theft):
    state = robbing("<* T >")

    assert moves_of(state) == [Steal(BEN, EAST)]
    with pytest.raises(Refusal):
        play(state, theft)


def test_stealing_a_neck_severs_the_head_beyond_it_which_stays_where_it_is():
    step = GAME.apply(robbing(LONG_NECK), ANN, Steal(BEN, EAST))

    assert as_text(step.state.creatures[BEN]) == grid("""
        . ^ . .
        < T . x
        . v . .""")
    assert events_of(Stole, step)[0].severed == 1


def test_a_tile_joined_two_ways_is_not_severed_by_losing_one():
    state = robbing("""
        ┌ ┐
        T ┘""")

    assert as_text(play(state, Steal(BEN, EAST)).creatures[BEN]) == grid("""
        ┌ ┐
        T .""")


def test_a_severed_tile_is_part_of_the_body_again_once_the_gap_is_filled():
    state = table("T . - >", "T", phase=Phase.PLAY, hand="blue Centipede")

    step = GAME.apply(state, ANN, Play(tile("blue Centipede"), ANN, EAST, turns=0))

    assert as_text(step.state.creatures[ANN]) == "T - - >"
    assert events_of(Played, step)[0].rejoined == 2


def test_a_severed_tile_can_be_stolen():
    assert as_text(play(robbing("T . >"), Steal(BEN, FAR_EAST)).creatures[BEN]) == "T"


def test_a_severed_tile_can_be_bolted():
    state = play(bens_turn("< T . >", bolts=1).state, Bolt((FAR_EAST,)))

    assert as_text(state.creatures[BEN]) == "< T . x*"


def test_the_game_does_not_wait_for_the_victim():
    state = play(table("T", "T", COMPLETE, phase=Phase.STEAL, die=only("draw")), Steal(CAT, EAST), Pass())
    state = play(state, Discard(state.hands[ANN][0], pile=0))
    assert GAME.awaited(state) == (BEN,)

    state = idle_turn(state)
    assert (GAME.awaited(state), now(state).phase) == ((CAT,), Phase.BOLT)


def test_the_victim_places_all_bolts_in_one_choice_at_the_start_of_their_own_turn_before_the_roll():
    start = bens_turn(COMPLETE, bolts=2)
    assert not events_of(Rolled, start)
    assert len(moves_of(start.state)) == 6

    step = GAME.apply(start.state, BEN, Bolt((EAST, NORTH)))

    assert as_text(step.state.creatures[BEN]) == grid("""
        . ^* .
        < T >*
        . v .""")
    assert step.state.bolts == (0, 0)
    assert [type(event) for event in step.events[:2]] == [Bolted, Rolled]


@pytest.mark.parametrize(
    "cells",
    [(EAST,), (EAST, NORTH, SOUTH), (EAST, EAST), (EAST, TORSO_CELL), (EAST, WEST), (EAST, FAR_EAST)],
    ids=["too few", "too many", "two on a tile", "the Torso", "already bolted", "no tile"],
)
def test_each_bolt_goes_on_a_tile_of_its_own_never_the_torso(cells):
    with pytest.raises(Refusal, match="exactly 2"):
        play(bens_turn(COMPLETE.replace("<", "<*"), bolts=2).state, Bolt(cells))


@pytest.mark.parametrize(("before", "after", "kept"), [("<* T >", "<* T >*", 2), ("T", "T", 3)])
def test_bolts_with_no_tile_to_go_on_are_kept(before, after, kept):
    state = bens_turn(before, bolts=3).state

    assert (as_text(state.creatures[BEN]), state.bolts[BEN]) == (after, kept)
    assert now(state).roll is not None


def test_a_kept_bolt_goes_on_the_next_tile_and_stays_there_for_good():
    state = table("T", "T", phase=Phase.PLAY, hand="blue Centipede", die=only("draw"))
    state = play(replace(state, bolts=(1, 0)), Play(tile("blue Centipede"), ANN, EAST, turns=0))

    for _ in range(4):
        state = idle_turn(state)
        assert (as_text(state.creatures[ANN]), state.bolts[ANN]) == ("T -*", 0)


def test_everyone_sees_the_creatures_bolts_awards_and_rolls():
    state = table("<* T", "T >", phase=Phase.PLAY, die=only("award"))

    seen = GAME.view(play(replace(state, bolts=(2, 0)), Pass()), None)

    assert [as_text(each) for each in seen.creatures] == ["<* T", "T >"]
    assert (seen.bolts, seen.awards, seen.roll) == ((2, 0), state.hidden_awards[-1:], Face.AWARD)


def test_billions_of_ways_to_bolt_are_offered_without_listing_them():
    cells = tuple(Cell(x, 0) for x in range(1, 41))
    choices = BoltChoices(cells, 20)

    assert len(choices) == 137_846_528_820
    assert choices[:2] == [Bolt(cells[:20]), Bolt((*cells[:19], cells[20]))]
    assert choices[-1] == Bolt(cells[20:])


def test_house_rule_steal_tips_allows_only_thefts_that_sever_nothing():
    state = robbing("T - >", steal="tips")

    assert moves_of(state) == [Steal(BEN, FAR_EAST)]
    with pytest.raises(Refusal, match="can't be stolen"):
        play(state, Steal(BEN, EAST))


@pytest.mark.parametrize(("steal", "offered"), [("any", True), ("off", False)])
def test_house_rule_steal_off_leaves_nothing_to_steal(steal, offered):
    assert (GoMad(Face.STEAL) in moves_of(table("T", "T >", phase=Phase.GO_MAD, steal=steal))) is offered


@pytest.mark.parametrize("bolts", [0, 4])
def test_house_rule_bolts_per_steal_sets_what_the_victim_gets(bolts):
    assert play(robbing("T >", bolts_per_steal=bolts), Steal(BEN, EAST)).bolts == (0, bolts)
