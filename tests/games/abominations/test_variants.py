"""Bolts that guard, the other endings, and a server's own deck."""

from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from bot.games.abominations.creature import Cell
from bot.games.abominations.events import Played
from bot.games.abominations.moves import Discard, GoMad, Pass, Play, Steal
from bot.games.abominations.rules import Face, deck_of
from bot.games.abominations.state import Phase
from bot.games.abominations.tiles import BOX, Feature
from bot.games.protocol import Refusal
from tests.games.abominations.boards import (
    ANN,
    BEN,
    COMPLETE,
    EAST,
    GAME,
    moves_of,
    play,
    table,
    tile,
)
from tests.games.play import events_of, house_rules

ONE_END_LEFT = """
    . ^ .
    < T .
    . v ."""
CLOSE = Play(tile("red Curly Tail"), ANN, EAST, 0)
CAPS = [name for name, design in BOX.designs.items() if len(design.ends) == 1]
NO_BRANCHES = dict.fromkeys(("straights", "corners", "forks", "crosses"), 0)


def about_to_close(rival="T", awards=3, **rules):
    return table(ONE_END_LEFT, rival, phase=Phase.PLAY, hand="red Curly Tail", awards=awards, **rules)


@pytest.mark.parametrize(
    ("bolting", "bolts", "is_guarded"), [("guard", 1, True), ("guard", 0, False), ("next_turn", 1, False)]
)
def test_a_waiting_bolt_guards_every_tile(bolting, bolts, is_guarded):
    state = replace(table("T", "T - >", "T >", phase=Phase.STEAL, bolting=bolting), bolts=(0, bolts, 0))

    assert GAME.view(state, None).guarded == ((BEN,) if is_guarded else ())
    assert (Steal(BEN, Cell(2, 0)) not in moves_of(state)) == is_guarded


def test_a_guarded_creature_is_no_loot_for_a_steal_or_go_mad():
    state = replace(table("T", "T >", phase=Phase.GO_MAD, bolting="guard"), bolts=(0, 1))

    assert GoMad(Face.STEAL) not in moves_of(state)
    with pytest.raises(Refusal, match="waiting bolt guards"):
        play(state.with_turn(ANN, phase=Phase.STEAL), Steal(BEN, EAST))


def test_a_bolt_with_no_tile_to_go_on_guards_nothing():
    state = replace(table("T", "T >*", bolting="guard"), bolts=(0, 1))
    assert GAME.view(state, None).guarded == ()


def test_by_the_book_an_old_complete_creature_does_not_end_the_game():
    assert play(about_to_close(COMPLETE), Pass()).result.ending == "complete"
    assert play(about_to_close(COMPLETE, ends_on="completing"), Pass()).result is None


def test_by_the_book_the_tile_that_completes_a_creature_ends_it_once_enough_awards_are_up():
    assert play(about_to_close(ends_on="completing"), CLOSE).result.ending == "complete"
    assert play(about_to_close(ends_on="completing", awards=2), CLOSE).result is None


def test_by_the_book_it_also_ends_when_every_creature_is_complete():
    state = table(COMPLETE, COMPLETE, phase=Phase.PLAY, awards=3, ends_on="completing")
    assert play(state, Pass()).result.ending == "complete"


def test_extra_awards_put_off_the_end():
    early, late = (about_to_close(awards=awards, extra_awards=2) for awards in (4, 5))

    assert GAME.view(early, None).awards_needed == 1
    assert play(early, CLOSE).result is None
    assert play(late, CLOSE).result.ending == "complete"


@pytest.mark.parametrize(("least", "is_complete"), [(4, True), (5, False)])
def test_a_creature_that_is_too_small_neither_ends_the_game_nor_wins_the_prize(least, is_complete):
    step = GAME.apply(about_to_close(least_tiles=least), ANN, CLOSE)

    view = GAME.view(step.state, None)
    assert view.is_complete(ANN) == events_of(Played, step)[0].completed == bool(view.result) == is_complete
    assert view.standings()[0].leaders == ((ANN,) if is_complete else ())


def test_copies_multiply_each_shape():
    rules = house_rules(GAME, colors=3, copies={"caps": 2, "straights": 0, "forks": 3, "crosses": 4})
    state = GAME.setup(2, rules, seed=0).state

    dealt = Counter(each.design for tiles in (state.deck, *state.piles, *state.hands) for each in tiles)

    assert [dealt[name] for name in ("Bull", "Flapper", "Elbow", "Hips", "Watchtower")] == [6, 0, 3, 9, 12]


def test_two_copies_in_a_hand_are_one_choice_and_leave_one_at_a_time():
    state = table(
        "T", "T", phase=Phase.DISCARD, hand="red Bull, red Bull, red Bull, red Bull", copies={"caps": 4}
    )

    assert len(moves_of(state)) == 3
    assert play(state, Discard(tile("red Bull"), 0)).hands[ANN] == (tile("red Bull"),) * 3


def test_what_is_left_out_is_neither_dealt_nor_imagined():
    rules = house_rules(GAME, designs_left_out=["Bull", "Hips"], awards_left_out=["teeth"])
    start = GAME.setup(3, rules, seed=0)

    for state in start.state, GAME.imagine(GAME.view(start.state, ANN), start.events, seed=1):
        assert {each.design for each in state.deck} == set(BOX.designs) - {"Bull", "Hips"}
        assert set(state.hidden_awards) == set(Feature) - {Feature.TEETH}


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"copies": {"caps": 0}}, "cannot complete a creature"),
        ({"designs_left_out": CAPS}, "cannot complete a creature"),
        ({"copies": NO_BRANCHES, "least_tiles": 5}, "cannot complete a creature"),
        ({"designs_left_out": CAPS[1:], "copies": NO_BRANCHES | {"forks": 4}, "least_tiles": 9}, "cannot"),
        ({"colors": 3, "copies": NO_BRANCHES}, "needs at least 69 tiles, and this deck has 48"),
        ({"awards_left_out": list(Feature)[:6]}, "needs 7 Awards to end, and this one has 6"),
        ({"awards_left_out": ["eyes"], "extra_awards": 5}, "needs 12 Awards to end, and this one has 11"),
    ],
)
def test_a_deck_that_cannot_finish_a_game_is_refused_with_the_reason(rules, reason):
    with pytest.raises(msgspec.ValidationError, match=reason):
        house_rules(GAME, **rules)


def test_a_deck_of_caps_alone_will_do_for_small_creatures():
    assert len(deck_of(house_rules(GAME, copies=NO_BRANCHES, least_tiles=4))) == 96
