"""Computer players chase their own secret objective, and imagine the others'."""

import pytest
from msgspec.structs import replace

from bot.games.abominations.creature import Placed
from bot.games.abominations.moves import Steal
from bot.games.abominations.state import Phase
from bot.games.house_rules import preset_rules
from bot.games.tuples import put
from bot.players.abominations.aims import aims_of
from bot.players.abominations.forecast import Forecast
from bot.players.abominations.steps import rate
from bot.players.choose import choose
from bot.players.matches import play_many
from bot.players.strengths import Strength
from tests.games.abominations.boards import ANN, BEN, GAME
from tests.games.abominations.owls import WINGS, nearly_an_owl
from tests.games.play import house_rules, random_moves
from tests.players.positions import limit_work


def move_of(state, strength=Strength.NORMAL):
    return choose(GAME, GAME.view(state, ANN), (), strength, seed=1)


@pytest.mark.parametrize(("objective", "design"), [("Owl", "Flapper"), ("Donkey", "Centipede")])
def test_of_two_like_tiles_it_plays_the_one_that_its_objective_needs(objective, design):
    move = move_of(nearly_an_owl((objective, "Crab"), awards=0, hand="blue Flapper, blue Centipede"))

    assert (move.tile.design, move.on) == (design, ANN)


@pytest.mark.parametrize("strength", [Strength.NORMAL, Strength.HARD])
def test_it_ends_a_game_that_only_its_objective_wins(monkeypatch, strength):
    limit_work(monkeypatch, 100)

    assert move_of(nearly_an_owl(), strength) == WINGS
    assert move_of(nearly_an_owl(("Dragon", "Crab")), strength) != WINGS


def test_it_does_not_end_a_game_that_a_rivals_likely_objective_would_win():
    rival = "T -r -r -r -r -g -b", "Peeping Neck, Flapper, Centipede, Eavesdropper, Peeping Neck, Flapper"
    plain, secret = (nearly_an_owl(it, rival=rival) for it in ((), ("Crab", "Cobra")))
    ending = GAME.apply(plain, ANN, WINGS).state.result

    assert ending.winners == (ANN,)
    assert move_of(plain) == WINGS
    assert move_of(secret) != WINGS


def test_a_theft_is_worth_more_where_it_may_spoil_an_objective():
    def worth(objectives):
        state = nearly_an_owl(objectives, awards=0, rival=("T - >", "Flapper, Eye Stalks"))
        view = GAME.view(state.with_turn(ANN, phase=Phase.STEAL), ANN)
        return {move: rating for rating, move in rate(view, ())}[Steal(BEN, (2, 0))]

    assert worth(("Crab", "Cobra")) == worth(("Crab", "Owl")) > worth(())


def test_the_forecast_of_a_play_is_that_of_the_table_which_it_leaves():
    rules, changed = house_rules(GAME, objectives=True, max_turns=12), 0
    for state, seat, _, _ in random_moves(GAME, GAME.setup(3, rules, 1).state, 1):
        view = GAME.view(state, seat)
        if view.phase is Phase.PLAY:
            aims, rest = aims_of(view), (view.awards, rules.points)
            forecast = Forecast(view.creatures, *rest, aims=aims)
            assert forecast.totals[seat] == view.totals()[seat]
            for on, creature in enumerate(view.creatures):
                for cell, turns, outcome in forecast.plays(view.hand[0], on):
                    grown = creature.with_tile(Placed(cell, view.hand[0], turns))
                    later = replace(view, creatures=put(view.creatures, on, grown))
                    assert tuple(outcome.totals) == Forecast(later.creatures, *rest, aims=aims).totals
                    changed += aims.worth(on, grown.features) != aims.worth(on, creature.features)
    assert changed


def test_normal_meets_about_half_of_its_objectives():
    matches = play_many(GAME, preset_rules(GAME, "secrets"), [Strength.NORMAL] * 4, games=15)
    met = [bool(each.points) for match in matches for each in match.record.objectives]

    assert 0.35 < sum(met) / len(met) < 0.75
