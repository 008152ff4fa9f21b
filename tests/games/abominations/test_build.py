"""Playing a tile, passing and discarding."""

import pytest

from bot.games.abominations.creature import TORSO_CELL, Cell
from bot.games.abominations.moves import Discard, Pass, Play, Take
from bot.games.abominations.state import Phase
from bot.games.protocol import Announce, Refusal
from tests.games.abominations.boards import (
    ANN,
    BEN,
    COMPLETE,
    EAST,
    GAME,
    NORTH,
    as_text,
    creature,
    grid,
    moves_of,
    play,
    plays_of,
    table,
    tile,
    tiles,
    to_play,
)

CYCLOPS, NECK, ELBOW, TOWER = tiles("blue Cyclops, blue Peeping Neck, blue Elbow, blue Watchtower")
FIVE_TILES = "blue Cyclops, blue Peeping Neck, blue Elbow, blue Watchtower, blue Boot"


def playing(anns="T", bens="T", hand="blue Cyclops", **rules):
    return table(anns, bens, phase=Phase.PLAY, hand=hand, **rules)


def fitting(text, cell):
    """Which of a cap, a straight, a bend and a cross fit the cell."""
    return [each for each in (CYCLOPS, NECK, ELBOW, TOWER) if cell in dict(creature(text).fits(each))]


def test_a_tile_from_your_hand_goes_on_any_players_creature():
    assert {move.on for move in plays_of(playing())} == {ANN, BEN}

    state = play(playing(), Play(CYCLOPS, BEN, NORTH, turns=0))

    assert as_text(state.creatures[BEN]) == grid("""
        ^
        T""")
    assert state.hands[ANN] == ()


def test_a_tile_can_be_turned_any_way():
    for turns in 0, 2:
        state = play(playing(hand="blue Peeping Neck"), Play(NECK, ANN, NORTH, turns))
        assert state.creatures[ANN].at[NORTH].turns == turns


def test_turns_that_give_the_same_ends_are_offered_once():
    assert [len(creature("T").fits(each)) for each in (CYCLOPS, NECK, ELBOW, TOWER)] == [4, 4, 8, 4]


@pytest.mark.parametrize(
    "cell",
    [EAST, TORSO_CELL, Cell(1, -1), Cell(-4, 0), Cell(5, 5)],
    ids=["taken", "the Torso", "faced by a blank", "faced by a severed end", "far away"],
)
def test_a_tile_goes_only_in_an_empty_cell_that_a_loose_end_faces(cell):
    with pytest.raises(Refusal, match="next to a loose end"):
        play(playing("- . . T >", hand="blue Watchtower"), Play(TOWER, ANN, cell, turns=0))


def test_an_end_must_meet_every_end_that_it_touches():
    two_ends_meet = """
        ┌ ┐
        T ."""

    assert fitting(two_ends_meet, EAST) == [ELBOW, TOWER]
    with pytest.raises(Refusal, match="ends must meet ends"):
        play(playing(two_ends_meet), Play(CYCLOPS, ANN, EAST, turns=1))


def test_a_blank_must_meet_every_blank_that_it_touches():
    under_a_blank = """
        ┌ >
        T ."""

    assert fitting(under_a_blank, EAST) == [CYCLOPS, NECK, ELBOW]
    with pytest.raises(Refusal, match="blanks must meet blanks"):
        play(playing(under_a_blank, hand="blue Elbow"), Play(ELBOW, ANN, EAST, turns=2))


def test_severed_tiles_must_be_matched_too():
    assert fitting("T . >", EAST) == [NECK, TOWER]
    assert fitting("T . <", EAST) == [CYCLOPS, ELBOW]


def test_you_may_pass_though_a_tile_fits():
    state = play(playing(), Pass())

    assert (state.hands[ANN], to_play(state)) == ((CYCLOPS,), BEN)


def test_you_discard_down_to_3_each_tile_face_up_on_any_pile_and_then_the_turn_ends():
    state = play(playing(hand=FIVE_TILES), Pass())
    assert len(moves_of(state)) == 5 * 3

    first = GAME.apply(state, ANN, Discard(CYCLOPS, pile=2))
    second = GAME.apply(first.state, ANN, Discard(TOWER, pile=0))

    piles = GAME.view(second.state, None).piles
    assert (piles[2].top, piles[0].top) == (CYCLOPS, TOWER)
    assert second.state.hands[ANN] == tiles("blue Peeping Neck, blue Elbow, blue Boot")
    assert [step.beats[0].announce for step in (first, second)] == [Announce.NOT_YET, Announce.TURN]
    assert GAME.awaited(second.state) == (BEN,)


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (BEN, Pass(), "not your turn"),
        (ANN, Take(None), "another step"),
        (ANN, Play(tile("red Cyclops"), ANN, NORTH, turns=0), "isn't in your hand"),
        (ANN, Play(CYCLOPS, ANN, NORTH, turns=4), "doesn't fit"),
    ],
)
def test_a_refusal_gives_its_reason(seat, move, reason):
    with pytest.raises(Refusal, match=reason):
        GAME.apply(playing(), seat, move)


def test_house_rule_play_on_own_keeps_you_off_other_creatures():
    assert {move.on for move in plays_of(playing(play_on="own"))} == {ANN}
    with pytest.raises(Refusal, match="can't play on that creature"):
        play(playing(play_on="own"), Play(CYCLOPS, BEN, NORTH, turns=0))


def test_house_rule_must_play_forbids_passing_while_a_tile_fits_anywhere():
    state = playing(anns=COMPLETE, must_play=True)

    assert Pass() not in moves_of(state)
    with pytest.raises(Refusal, match="must play"):
        play(state, Pass())


def test_house_rule_must_play_still_lets_you_pass_when_nothing_fits():
    state = playing(anns=COMPLETE, must_play=True, play_on="own")

    assert moves_of(state) == [Pass()]
    assert to_play(play(state, Pass())) == BEN
