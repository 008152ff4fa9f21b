"""What the host asks of the game: its length, an early stop, plans, and moves that may be taken back."""

from itertools import product

import pytest
from msgspec.structs import replace

from bot.games.abominations.creature import Cell
from bot.games.abominations.foresight import would_end
from bot.games.abominations.moves import Bolt, Dig, Discard, GoMad, Pass, Play, Steal, Take
from bot.games.abominations.rules import Face
from bot.games.abominations.state import Phase, Turn
from bot.games.house_rules import preset_rules
from bot.games.protocol import Announce
from tests.games.abominations.boards import (
    ANN,
    BEN,
    COMPLETE,
    EAST,
    GAME,
    WEST,
    on_turn,
    table,
    tile,
    with_deck_of,
)
from tests.games.play import house_rules

TAIL = tile("red Curly Tail")
FOUR = "red Curly Tail, red Bull, red Claw, red Boot"


def test_one_day_changes_the_order_and_the_bolts_and_nothing_else():
    assert GAME.for_one_day(house_rules(GAME)) == house_rules(GAME, turn_order="any", bolting="guard")
    assert GAME.for_one_day(house_rules(GAME, colors=4)).colors == 4


@pytest.mark.parametrize(
    ("preset", "waits"), [("standard", 40), ("workday", 10), ("quick", 32), ("epic", 68)]
)
def test_a_game_of_four_begins_with_all_its_waits_left(preset, waits):
    rules = preset_rules(GAME, preset)
    assert GAME.waits(4, rules) == GAME.waits_left(GAME.setup(4, rules, seed=0).state) == waits


def test_fewer_waits_are_left_as_the_end_nears_and_never_more_than_the_turn_limit_allows():
    assert GAME.waits_left(table("< T >", "T", awards=2)) < GAME.waits_left(table("T", "T"))
    assert GAME.waits_left(on_turn(9, table("T", "T", max_turns=5))) == 1
    assert GAME.waits(2, house_rules(GAME, die={"award": 0, "go_mad": 0})) == 60


def test_a_stopped_game_is_scored_as_it_stands():
    state = table("T", COMPLETE)

    (beat,) = GAME.stop(state).beats

    result = beat.state.result
    assert (beat.announce, result.ending, result.winners) == (Announce.END, "time", (BEN,))
    assert result.totals == GAME.view(state, None).totals()


@pytest.mark.parametrize(
    ("phase", "hand", "move", "in_turns", "in_any_order"),
    [
        (Phase.STEAL, "", Steal(BEN, EAST), True, True),
        (Phase.GO_MAD, "", GoMad(Face.DIG), True, True),
        (Phase.GO_MAD, "", GoMad(Face.AWARD), False, False),
        (Phase.DRAW, "", Take(0), False, False),
        (Phase.DIG, "", Dig(0), False, False),
        (Phase.PLAY, FOUR, Pass(), True, True),
        (Phase.PLAY, FOUR + ", red Hand", Play(TAIL, ANN, EAST, 0), True, True),
        (Phase.PLAY, FOUR, Play(TAIL, ANN, EAST, 0), False, True),
        (Phase.DISCARD, FOUR, Discard(TAIL, 0), False, True),
    ],
)
def test_a_move_can_be_taken_back_unless_it_shows_a_tile_an_award_or_a_roll(
    phase, hand, move, in_turns, in_any_order
):
    for order, expected in ("turns", in_turns), ("any", in_any_order):
        view = GAME.view(table("T", "T >", phase=phase, hand=hand, turn_order=order), ANN)
        assert GAME.can_take_back(view, move) == expected


def test_a_move_that_ends_the_game_cannot_be_taken_back():
    view = GAME.view(table("T", COMPLETE, phase=Phase.PLAY, hand=FOUR, awards=3), ANN)
    assert not GAME.can_take_back(view, Pass())


def test_a_play_and_waiting_bolts_can_be_planned_off_turn():
    state = replace(on_turn(3, table("T - >", "T", hand="red Curly Tail", play_on="own")), bolts=(1, 0))
    plans = {
        Play(TAIL, ANN, WEST, 2): True,
        Play(TAIL, ANN, WEST, 0): False,
        Play(TAIL, BEN, EAST, 0): False,
        Play(tile("red Bat Wing"), ANN, WEST, 2): False,
        Bolt((EAST,)): True,
        Bolt((EAST, Cell(2, 0))): False,
        Take(None): False,
    }

    assert {move: GAME.can_plan(GAME.view(state, ANN), move) for move in plans} == plans
    assert not any(GAME.can_plan(GAME.view(state, None), move) for move in plans)


@pytest.mark.parametrize(("pile", "deck"), [*product(["red Bull", "red Bull, red Claw", FOUR], range(1, 4))])
def test_a_dig_is_said_to_end_the_game_just_when_it_leaves_a_rival_no_tile_to_draw(pile, deck):
    state = with_deck_of(deck, table("T", "T", phase=Phase.DIG, piles=[pile], turn_order="any"))
    state = replace(state, turns=(state.turns[ANN], Turn(Phase.DRAW, tiles_due=2)))

    assert would_end(GAME.view(state, ANN), Dig(0)) == bool(GAME.apply(state, ANN, Dig(0)).state.result)
