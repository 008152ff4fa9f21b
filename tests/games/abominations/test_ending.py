"""The three endings, and scoring."""

import pytest

from bot.games.abominations.moves import Discard, GoMad, Pass, Play, Take
from bot.games.abominations.rules import Face
from bot.games.abominations.scoring import consistency, standings
from bot.games.abominations.state import Phase
from bot.games.abominations.tiles import Feature
from bot.games.house_rules import preset_rules
from tests.games.abominations.boards import (
    ANN,
    BEN,
    CAT,
    COMPLETE,
    GAME,
    NORTH,
    creature,
    idle_turn,
    now,
    on_turn,
    only,
    play,
    table,
    tile,
    with_deck_of,
)
from tests.games.play import house_rules

POINTS = house_rules(GAME).points
HEADLESS = """
    < T >
    . v ."""


def ending(state):
    return state.result and state.result.ending


def prize(name, *creatures):
    """Who gets the prize, and for how many points each."""
    creatures = [creature(each) if isinstance(each, str) else each for each in creatures]
    (standing,) = [each for each in standings(creatures, [*Feature], POINTS) if each.prize == name]
    return dict.fromkeys(standing.leaders, standing.points)


@pytest.mark.parametrize(("awards", "expected"), [(2, None), (3, "complete")])
def test_completing_a_creature_ends_the_game_once_more_awards_are_up_than_there_are_players(awards, expected):
    state = table("T", HEADLESS, phase=Phase.PLAY, hand="blue Cyclops", awards=awards)

    assert ending(play(state, Play(tile("blue Cyclops"), BEN, NORTH, turns=0))) == expected


def test_awards_alone_do_not_end_the_game():
    assert ending(play(table("T", HEADLESS, phase=Phase.PLAY, awards=12), Pass())) is None


def test_a_creature_completed_earlier_ends_the_game_after_the_next_play_step_even_a_pass():
    state = table("T", COMPLETE, phase=Phase.GO_MAD, awards=2)

    state = play(state, GoMad(Face.AWARD), Take(None), Take(None))
    assert ending(state) is None

    state = play(state, Pass())
    assert ending(state) == "complete"
    assert len(state.hands[ANN]) == 5  # At once: nobody discards.


@pytest.mark.parametrize("face", ["draw", "dig", "award"])
def test_being_due_a_tile_with_the_deck_empty_ends_the_game_whatever_the_buffet_holds(face):
    state = play(with_deck_of(0, table("T", "T", phase=Phase.PLAY, die=only(face))), Pass())

    assert ending(state) == "deck"
    assert all(state.piles)
    assert len(state.awards) == (face == "award")  # The Award is turned up first, and counts.


@pytest.mark.parametrize("first", [Take(None), Take(0)], ids=["drawn", "used to refill a pile"])
def test_the_deck_is_checked_before_the_second_tile_too(first):
    assert ending(play(with_deck_of(1, table("T", "T")), first)) == "deck"


def test_taking_the_decks_last_tile_as_your_second_does_not_end_the_game_yet():
    assert now(play(with_deck_of(2, table("T", "T")), Take(None), Take(None))).phase is Phase.PLAY


def test_a_steal_needs_no_deck():
    state = with_deck_of(0, table("T", "T >", phase=Phase.GO_MAD))

    assert now(play(state, GoMad(Face.STEAL))).phase is Phase.STEAL


def test_the_game_ends_when_every_player_has_had_30_turns():
    state = idle_turn(on_turn(58, table("T", "T", die=only("draw"))))
    state = play(state, Take(None), Take(None), Pass(), Discard(state.hands[BEN][0], pile=0))
    assert ending(state) is None

    state = play(state, Discard(state.hands[BEN][0], pile=0))
    assert (ending(state), state.result.turns) == ("turns", 60)


def test_house_rule_max_turns_ends_the_game_sooner():
    state = GAME.setup(3, house_rules(GAME, max_turns=5, die=only("draw")), seed=0).state
    for _ in range(3 * 5):
        state = idle_turn(state)

    assert ending(state) == "turns"


def test_consistency_is_a_point_for_each_body_tile_of_your_commonest_color():
    scored = consistency(creature("<r -b -b T -r -b . -r >r"), POINTS)

    assert (scored.color, scored.points) == ("blue", 3)


def test_the_torso_is_never_counted():
    assert consistency(creature("T"), POINTS).points == 0


def test_completed_abomination_is_5_points_to_the_owner_of_a_complete_creature_and_several_tie_for_it():
    assert prize("completed", HEADLESS, COMPLETE) == {BEN: 5}
    assert prize("completed", COMPLETE, COMPLETE, "T") == {ANN: 1, BEN: 1}
    assert prize("completed", HEADLESS, "T") == {}


def test_most_colors_is_3_points_for_the_most_different_colors_in_the_body_at_least_one():
    assert prize("most_colors", "<r T >b", "<r -r T -r . -b >g") == {ANN: 3}
    assert prize("most_colors", "T", "T") == {}


def test_fewest_tiles_is_3_points_for_the_fewest_body_tiles_none_included():
    assert prize("fewest_tiles", "< T >", "< T . - >") == {BEN: 3}
    assert prize("fewest_tiles", "T", "T >") == {ANN: 3}


def test_an_award_is_3_points_for_the_most_of_its_feature_in_the_body_at_least_one():
    three_eyes = creature("< T >", "Cyclops, Twins")
    two_eyes_and_four_severed = creature("< T . +", "Bull, Watchtower")

    assert prize("eyes", three_eyes, two_eyes_and_four_severed) == {ANN: 3}
    assert prize("wings", three_eyes, two_eyes_and_four_severed) == {}


def test_players_tied_for_a_lead_each_get_a_tie_breaker_prize_in_its_place():
    assert prize("fewest_tiles", "T >", "< T >", "< T") == {ANN: 1, CAT: 1}


def final_result(anns, bens, **points):
    """Heads, eyes and ears are face up. Caps are Cyclops first, then Bunny, Bull and Twins, by color."""
    return play(table(anns, bens, phase=Phase.PLAY, awards=3, points=points), Pass()).result


MOTLEY = """
    .  ^r .
    <r T  >b
    .  vg ."""


def test_only_face_up_awards_score_and_the_highest_total_wins():
    result = final_result(MOTLEY, "T >y")

    # Ann: 2 red, complete, colors, heads, eyes and ears, but nothing for teeth. Ben: 1 yellow, fewest.
    assert (result.totals, result.winners) == ((2 + 5 + 3 + 9, 1 + 3), (ANN,))


def test_equal_totals_share_the_win():
    assert final_result(COMPLETE, COMPLETE, award=0, tie=0).winners == (ANN, BEN)


@pytest.mark.parametrize(
    ("row", "totals"),
    [
        ("consistency", (57, 23)),
        ("completed", (34, 4)),
        ("most_colors", (36, 4)),
        ("fewest_tiles", (19, 21)),
        ("award", (70, 4)),
    ],
)
def test_house_rule_points_sets_each_row_of_the_table(row, totals):
    assert final_result(MOTLEY, "T >y", **{row: 20}).totals == totals


def test_house_rule_points_sets_the_tie_breaker_prize_too():
    # They tie for two prizes: Completed Abomination and Fewest Tiles.
    low, high = (final_result(MOTLEY, COMPLETE, tie=tie, award=0).totals for tie in (1, 20))
    assert [after - before for before, after in zip(low, high, strict=True)] == [38, 38]


def test_the_presets_change_what_they_say_and_no_more():
    copies = {"straights": 5, "corners": 5}
    standard = {
        "turn_order": "auto",
        "bolting": "guard",
        "ends_on": "completing",
        "ends_when_stuck": True,
        "copies": copies,
        "points": {"consistency": 2, "most_colors": 4, "fewest_tiles": 2, "award": 4},
    }
    changes = {
        "standard": {},
        "quick": {"starting_awards": 3, "extra_awards": 1},
        "gentle": {"steal": "off", "play_on": "own"},
        "cutthroat": {"die": {"steal": 2}, "bolts_per_steal": 1},
        "workday": {"turn_order": "any"},
        "book": {"turn_order": "turns"},
        "secrets": {"objectives": True, "starting_awards": 4, "extra_awards": 2},
        "epic": {"extra_awards": 2, "least_tiles": 12, "copies": copies | {"forks": 2, "crosses": 2}},
    }

    assert {key: preset_rules(GAME, key) for key in GAME.presets} == {
        key: house_rules(GAME, **standard | each) for key, each in changes.items()
    }
