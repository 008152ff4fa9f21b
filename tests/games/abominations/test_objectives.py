from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from bot.games.abominations.objectives import OBJECTIVES
from bot.games.abominations.rules import objectives_of
from bot.games.abominations.tiles import BOX
from bot.games.house_rules import preset_rules
from tests.games.abominations.boards import ANN, BEN, GAME, play
from tests.games.abominations.owls import NAMED, OWL, WINGS, nearly_an_owl
from tests.games.play import house_rules, played_out
from tests.games.test_rules_pages import numbers, rows_of


def test_a_met_objective_turns_a_loss_into_a_win():
    without, secret = (play(nearly_an_owl(objectives=it), WINGS).result for it in ((), ("Owl", "Crab")))

    assert (without.winners, secret.winners) == ((BEN,), (ANN,))
    assert secret.totals == (without.totals[ANN] + 6, without.totals[BEN])


def test_an_objective_that_is_half_met_scores_nothing():
    assert play(nearly_an_owl(("Dragon", "Crab")), WINGS).result == play(nearly_an_owl(()), WINGS).result


def test_a_severed_tile_does_not_count():
    designs = "Flapper, Eye Stalks"
    tables = [nearly_an_owl(("Crab", "Owl"), rival=(body, designs)) for body in ("T - >", "T . - >")]

    assert [GAME.record(state).objectives[BEN].points for state in tables] == [6, 0]


def test_until_the_end_only_its_owner_sees_it_or_its_points():
    state = play(nearly_an_owl(awards=0), WINGS)
    own, rival, public = (GAME.view(state, seat) for seat in (ANN, BEN, None))

    assert (own.objectives, rival.objectives) == ((OWL, None), (None, NAMED["Crab"]))
    assert public.objectives == (None, None)
    assert own.totals()[ANN] - 6 == rival.totals()[ANN] == public.totals()[ANN]


def test_a_game_scored_as_it_stands_counts_them_and_shows_them_all():
    state = play(nearly_an_owl(awards=0), WINGS)
    stopped = GAME.stop(state).state

    assert stopped.result.totals == GAME.view(state, ANN).totals() == GAME.view(stopped, None).totals()
    assert GAME.view(stopped, None).objectives == state.objectives


def test_an_absent_player_does_not_win_by_an_objective():
    assert GAME.won_among(play(nearly_an_owl(), WINGS), [BEN]).result.winners == (BEN,)


def test_a_partners_is_secret_and_counts_for_the_side_at_the_end():
    rules = house_rules(GAME, teams=True, objectives=True, max_turns=12)
    assert GAME.view(GAME.setup(4, rules, 0).state, 0).objectives[1:] == (None,) * 3

    scored = 0
    for seed in range(6):
        state = played_out(GAME, 4, rules, seed)
        points = [each.points for each in GAME.record(state).objectives]
        bare = replace(GAME.view(state, None), objectives=()).totals()
        sides = [sum(bare[side::2]) + sum(points[side::2]) for side in (0, 1)]
        assert state.result.winners == tuple(seat for seat in range(4) if sides[seat % 2] == max(sides))
        scored += sum(points)
    assert scored


def test_every_seat_has_its_own_and_any_of_the_dozen_may_be_dealt():
    deals = [GAME.setup(6, preset_rules(GAME, "secrets"), seed).state.objectives for seed in range(12)]

    assert {len(set(deal)) for deal in deals} == {6}
    assert len(set().union(*deals)) == len(OBJECTIVES) == 12


def test_the_rule_changes_no_tile_or_award_of_a_deal_and_standard_has_none():
    plain, secret = (GAME.setup(3, house_rules(GAME, objectives=it), 5).state for it in (False, True))

    assert replace(secret, rules=plain.rules, chance=plain.chance, objectives=()) == plain
    assert GAME.setup(3, preset_rules(GAME), 5).state.objectives == ()


def test_none_is_dealt_that_the_deck_cannot_meet():
    winged = [name for name, design in BOX.designs.items() if "wings" in design.features]
    dealt = objectives_of(house_rules(GAME, objectives=True, designs_left_out=winged))

    assert {each.name for each in set(OBJECTIVES) - set(dealt)} == {"Owl", "Dragon"}


def test_a_deck_that_can_meet_too_few_is_refused_only_with_objectives():
    kept = ("Eye Stalks", "Moth Wings", "Flapper")
    deck = {"designs_left_out": [name for name in BOX.designs if name not in kept], "copies": {"caps": 6}}

    assert house_rules(GAME, **deck)
    with pytest.raises(msgspec.ValidationError, match="can meet only 1"):
        house_rules(GAME, objectives=True, **deck)


def test_a_rivals_is_imagined_from_the_others_and_most_often_as_one_that_it_meets():
    view = GAME.view(play(nearly_an_owl(awards=0), WINGS), BEN)
    imagined = Counter(GAME.imagine(view, (), seed).objectives for seed in range(150))

    assert {own for _, own in imagined} == {NAMED["Crab"]}
    assert {guess for guess, _ in imagined} == set(OBJECTIVES) - {NAMED["Crab"]}
    assert imagined.most_common(1)[0][0][ANN] == OWL


def test_the_rules_page_gives_what_each_needs():
    rows = rows_of("abominations")

    for each in OBJECTIVES:
        needs = rows[each.name][0]
        assert numbers(needs) == tuple(count for _, count in each.needs)
        assert all(feature.replace("_", " ").removesuffix("s") in needs for feature, _ in each.needs)
