"""The pieces, the words for a creature's parts, and setting up."""

from collections import Counter

import pytest

from bot.games.abominations.creature import TORSO_CELL, Cell
from bot.games.abominations.tiles import TORSO, Feature, full_deck, turned
from tests.games.abominations.boards import ANN, COMPLETE, EAST, GAME, as_text, creature, grid, idle_turn
from tests.games.play import house_rules

DESIGNS = {
    "N": """Cyclops: 1 heads, 1 eyes, 2 teeth, 1 horns · Bunny: 1 heads, 2 eyes, 2 ears, 2 teeth, 1 noses ·
        Bull: 1 heads, 2 eyes, 2 horns, 1 noses · Twins: 2 heads, 2 eyes · Eye Stalks: 3 eyes ·
        Honker: 1 noses · Chomper: 5 teeth · Hand: 5 fingers · Claw: 3 fingers · Boot: 1 legs ·
        Chicken Legs: 2 legs · Bat Wing: 1 wings · Moth Wings: 2 wings · Curly Tail: 1 tails ·
        Spiked Tail: 1 tails, 3 horns · Squiggles: 3 tentacles""",
    "NS": """Peeping Neck: 2 eyes · Centipede: 4 legs · Flapper: 2 wings · Grinning Gut: 4 teeth, 1 noses ·
        Eavesdropper: 2 ears""",
    "NE": """Elbow: 1 bendy_bits, 1 horns · Knee: 1 bendy_bits, 1 legs · Nosy Corner: 1 bendy_bits, 2 noses ·
        Noodle: 1 bendy_bits, 1 tentacles · Wagger: 1 bendy_bits, 1 tails""",
    "NES": """Shoulders: 1 heads, 1 eyes · Hips: 2 tails · Big Ear: 1 ears · Tickler: 4 fingers ·
        Squid Fork: 2 tentacles""",
    "NESW": "Watchtower: 4 eyes",
}


def new_game(seats, **rules):
    return GAME.setup(seats, house_rules(GAME, **rules), seed=0).state


def test_the_torso_has_four_ends_no_color_and_no_features():
    assert (TORSO.ends, TORSO.color, TORSO.features) == ("NESW", None, ())


def test_the_deck_is_32_designs_in_each_of_6_colors():
    deck = full_deck(6)

    assert len(deck) == len(set(deck)) == 192
    assert list(Counter(tile.design for tile in deck).values()) == [6] * 32


@pytest.mark.parametrize("shape", DESIGNS)
def test_each_design_has_its_shape_and_features(shape):
    found = {
        f"{tile.design}: " + ", ".join(f"{count} {feature}" for feature, count in tile.features)
        for tile in full_deck(6)
        if shape in [turned(tile.ends, turns) for turns in range(4)]
    }

    assert found == {design.strip() for design in DESIGNS[shape].split("·")}


def test_a_tile_turns_clockwise():
    assert [turned("NE", turns) for turns in range(4)] == ["NE", "ES", "SW", "NW"]


def test_the_body_is_the_torso_and_every_tile_joined_to_it_end_to_end():
    text = """
        . ┌ >
        . T .
        . . ."""
    beside_but_not_joined = creature("""
        . ^ <
        . T .""")

    assert creature(text).body == {TORSO_CELL, Cell(0, -1), Cell(1, -1)}
    assert as_text(beside_but_not_joined) == grid("""
        ^ x
        T .""")


def test_a_loose_end_is_an_end_of_the_body_that_faces_an_empty_cell():
    assert creature("""
        . ^ . . .
        < T - . +
        . v . . .""").loose_ends == ((EAST, "E"),)


def test_a_body_with_no_loose_end_is_complete_whatever_lies_severed_around_it():
    assert not creature("T").is_complete
    assert creature(COMPLETE).is_complete
    assert creature("""
        . ┌ ┐ . +
        < T ┘ . .
        . v . . .""").is_complete


def test_three_tiles_start_the_buffet_and_each_player_gets_a_torso_and_3_tiles_and_seat_0_begins():
    state = new_game(4)

    assert [len(pile) for pile in state.piles] == [1, 1, 1]
    assert [as_text(each) for each in state.creatures] == ["T"] * 4
    assert [len(hand) for hand in state.hands] == [3] * 4
    assert GAME.awaited(state) == (ANN,)


def test_the_12_awards_start_shuffled_face_down_and_the_grand_prizes_face_up():
    state = new_game(2)

    assert len(state.hidden_awards) == 12
    assert set(state.hidden_awards) == set(Feature)
    assert state.hidden_awards != tuple(Feature)
    prizes = [standing.prize for standing in GAME.view(state, None).standings()]
    assert prizes == ["completed", "most_colors", "fewest_tiles"]


def test_house_rule_hand_limit_sets_the_hand_dealt_and_kept():
    assert [len(hand) for hand in idle_turn(new_game(2, hand_limit=6)).hands] == [6, 6]


def test_house_rule_colors_leaves_colors_out_of_the_deck():
    deck = new_game(2, colors=3).deck

    assert len(deck) == 3 * 32 - 9
    assert len({tile.color for tile in deck}) == 3


def test_house_rule_starting_awards_brings_the_end_nearer():
    assert GAME.view(new_game(2), None).awards_needed == 3
    assert GAME.view(new_game(2, starting_awards=3), None).awards_needed == 0
