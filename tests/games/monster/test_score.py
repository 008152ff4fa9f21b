"""Score, and who wins."""

import pytest
from msgspec.structs import replace

from bot.games.house_rules import preset_rules
from bot.games.monster.cards import Kind, Slot
from bot.games.monster.moves import Swap
from bot.games.monster.scoring import leaders_in, score
from tests.games.monster.boards import ANN, BEN, CAT, GAME, card, monster, night, play
from tests.games.play import house_rules


def points(*monsters, **rules):
    return [each.points for each in score([*map(monster, monsters)], house_rules(GAME, **rules))]


def scored(anns, bens, *, totals=(0, 0), round=1, **rules):
    """After a Night in which the two heads are swapped and swapped back."""
    state = replace(night(anns, bens, **rules), totals=totals, round=round)
    state = play(state, ANN, Swap(Slot.HEAD, BEN, Slot.HEAD))
    return play(state, BEN, Swap(Slot.HEAD, ANN, Slot.HEAD))


def outcome(state):
    result = GAME.result(state)
    return result.winners, result.totals, result.ending


@pytest.mark.parametrize(
    ("kind", "row"), [("F", [1, 7, 9, 13, 15]), ("M", [3, 6, 9, 12, 15]), ("T", [2, 5, 10, 14, 15])]
)
def test_frankenstein_mummy_and_tentacles_score_by_amount(kind, row):
    assert points(*[(kind * count).ljust(5, ".") for count in range(6)]) == [0, *row]


@pytest.mark.parametrize(
    ("monsters", "expected"),
    [
        pytest.param(["R RR ..", "R R. ..", "R .. .."], [9, 4, 0], id="robot: 9 for most, 4 for second"),
        pytest.param(["D .. ..", "D DD ..", "D D. .."], [0, 8, 5], id="dryad: 8 for most, 5 for second"),
        pytest.param(["R .. ..", ". .. .."], [9, 0], id="none of a kind is never second"),
        pytest.param([". .. ..", ". .. .."], [0, 0], id="none of a kind is never first"),
        pytest.param(["R R. ..", "R R. ..", "R .. .."], [7, 7, 0], id="two tied for most, nobody second"),
        pytest.param(["R R. ..", *[". R. .."] * 3], [9, 2, 2, 2], id="three tied for second"),
        pytest.param(["D .. .."] * 3, [5, 5, 5], id="three tied for most"),
    ],
)
def test_robot_and_dryad_score_by_most_and_ties_share_their_places_rounded_up(monsters, expected):
    assert points(*monsters) == expected


def test_the_leaders_in_a_kind_have_the_most_and_at_least_one():
    monsters = [monster("R R. .."), monster("M R. .."), monster("M RR ..")]

    assert leaders_in(Kind.ROBOT, monsters) == (ANN, CAT)
    assert leaders_in(Kind.DRYAD, monsters) == ()


def test_only_cards_on_the_monster_count_and_its_kinds_add_up():
    state = scored("F FM R.", "T .. ..", hands=["mummy arm, mummy leg, dryad head"])

    assert state.totals == (7 + 3 + 9, 2)


def test_points_add_up_over_the_rounds_and_the_highest_total_after_the_last_score_wins():
    state = scored("M MM ..", "M .. ..", totals=(2, 10), round=2)

    assert outcome(state) == ((BEN,), (11, 13), "points")


def test_equal_totals_share_the_win():
    assert outcome(scored("M MM ..", "F FF ..", round=2)) == ((ANN, BEN), (9, 9), "points")


@pytest.mark.parametrize("whole_monster", ["wins_at_score", "wins_at_once"])
def test_a_whole_monster_wins_at_score_after_the_points_are_added_whatever_the_totals(whole_monster):
    state = scored("M MM MM", "F FF ..", totals=(0, 40), whole_monster=whole_monster)

    assert outcome(state) == ((ANN,), (15, 49), "whole")


def test_a_whole_monster_must_survive_the_night():
    state = night("M MM MM", "F FF F.", hands=["mummy head, dryad arm, dryad leg"])
    state = play(state, ANN, Swap(card("dryad arm"), BEN, Slot.LEFT_ARM))

    assert GAME.result(play(state, BEN, Swap(Slot.HEAD, ANN, Slot.HEAD))) is None


def test_among_several_whole_monsters_the_highest_total_wins():
    assert outcome(scored("R RR RR", "M MM MM")) == ((BEN,), (9, 15), "whole")


def test_house_rule_whole_monster_points_adds_to_the_kinds_points_at_every_score_and_play_goes_on():
    first = scored("M MM MM", "F .. ..", whole_monster="points")
    second = scored("M MM MM", "F .. ..", whole_monster="points", totals=first.totals, round=2)

    assert (first.totals, GAME.result(first)) == ((15 + 35, 1), None)
    assert outcome(second) == ((ANN,), (100, 2), "points")


@pytest.mark.parametrize(("whole_points", "winner"), [(35, ANN), (0, BEN)])
def test_house_rule_whole_points_decides_whether_a_whole_monster_is_enough(whole_points, winner):
    state = scored("M MM MM", "F FR DM", round=2, whole_monster="points", whole_points=whole_points)

    assert GAME.result(state).winners == (winner,)


@pytest.mark.parametrize("kind", ["frankenstein", "mummy", "tentacles"])
def test_house_rule_amount_sets_each_cell_of_the_table(kind):
    monsters = [(kind[0].upper() * count).ljust(5, ".") for count in range(1, 6)]

    assert points(*monsters, amount={kind: [30, 0, 4, 2, 21]}) == [30, 0, 4, 2, 21]


@pytest.mark.parametrize(
    ("kind", "anns", "bens"), [("robot", "R R. ..", "R .. .."), ("dryad", "D D. ..", "D .. ..")]
)
def test_house_rule_most_can_make_second_place_the_winner(kind, anns, bens):
    assert outcome(scored(anns, bens, round=2, most={kind: [1, 20]})) == ((BEN,), (1, 20), "points")


def test_the_presets_change_what_they_say_and_no_more():
    def standard(**changes):
        return house_rules(GAME, **{"day_order": "auto", "lights_out": True} | changes)

    assert {key: preset_rules(GAME, key) for key in GAME.presets} == {
        "standard": standard(),
        "original": standard(
            whole_monster="points", whole_points=35, amount={"frankenstein": [0, 7, 9, 13, 15]}
        ),
        "quick": standard(rounds=1),
        "designer": standard(start="head", lights_out=True, whole_monster="wins_at_once"),
        "workday": standard(day_order="any"),
        "memory": standard(lights_out=True),
    }


@pytest.mark.parametrize(
    ("bens", "seats", "winners", "ending"),
    [
        ("M MM MM", [ANN], (ANN,), "whole"),
        ("F FF ..", [BEN], (BEN,), "points"),
        ("F FF ..", [ANN, BEN], (ANN,), "whole"),
        ("F FF ..", [], (), "points"),
    ],
)
def test_among_some_seats_a_whole_monster_wins_and_else_the_highest_total(bens, seats, winners, ending):
    state = scored("R RR RR", bens, totals=(0, 40))

    assert outcome(GAME.won_among(state, seats)) == (winners, state.totals, ending)
