from random import Random

import pytest

from bot.games.monster.cards import Card, Slot
from bot.games.monster.events import Dusk
from bot.games.monster.moves import Discard, DrawFromDeck, Play, Swap, TakeDiscard
from bot.players.choose import choose
from bot.players.playout import Playout
from bot.players.strengths import Strength
from tests.games.monster.boards import ANN, BEN, CAT, GAME, card, day, night, play
from tests.games.play import house_rules
from tests.players.positions import limit_work

JUNK = "frankenstein head, frankenstein arm, tentacles head"


def normal(state, seed=0):
    return choose(GAME, GAME.view(state, ANN), [Dusk(state.monsters)], Strength.NORMAL, seed)


def test_takes_a_discard_that_beats_its_hand():
    state = day("M MM M.", "R RD D.", hands=[JUNK], discards="mummy leg")
    assert normal(state) == TakeDiscard(card("mummy leg"))


def test_draws_from_the_deck_when_the_discard_is_no_help():
    assert normal(day("M MM MM", "R RD D.", hands=[JUNK], discards="tentacles leg")) == DrawFromDeck()


def test_plays_the_card_that_scores_most_under_the_house_rules():
    table = {"hands": ["mummy leg, frankenstein leg, robot head"], "deck": "dryad head"}
    state = play(day("F M. ..", "R RD D.", **table), ANN, DrawFromDeck())
    assert normal(state).card == card("frankenstein leg")
    state = day("F M. ..", "R RD D.", **table, amount={"mummy": [3, 20, 21, 22, 23]})
    assert normal(play(state, ANN, DrawFromDeck())).card == card("mummy leg")


def test_discards_rather_than_spoil_a_good_monster():
    state = play(day("M MM MM", "R RD D.", hands=[JUNK], deck="robot leg"), ANN, DrawFromDeck())
    assert isinstance(normal(state), Discard)


def test_plays_over_a_card_to_become_whole():
    state = play(day("M MM MR", "D DD D.", hands=[JUNK], deck="mummy leg"), ANN, DrawFromDeck())
    assert normal(state) == Play(card("mummy leg"), Slot.RIGHT_LEG)


def test_remembers_dusk_and_swaps_for_its_last_part():
    assert normal(night("M MM MF", "R RD DM")) == Swap(Slot.RIGHT_LEG, BEN, Slot.RIGHT_LEG)


def test_does_not_hand_a_rival_a_whole_monster():
    robot_leg_for_a_fourth_tentacle = Swap(Slot.RIGHT_LEG, BEN, Slot.RIGHT_LEG)
    assert normal(night("F TT TR", "F RR RT", hands=[JUNK])) == robot_leg_for_a_fourth_tentacle
    assert normal(night("F TT TR", "R RR RT", hands=[JUNK])) != robot_leg_for_a_fourth_tentacle


def test_does_not_waste_its_swap_on_a_card_for_its_twin():
    state = night("F TT TR", "R RR RT", hands=[JUNK])
    for seed in range(20):
        swap = normal(state, seed)
        gave = swap.give.kind if isinstance(swap.give, Card) else state.monsters[ANN][swap.give]
        assert gave is not state.monsters[BEN][swap.slot]


def test_breaks_up_a_rivals_whole_monster():
    assert normal(night("F TT TR", "D DT MT", "M MM MM")).victim == CAT


def test_does_not_always_pick_on_the_same_rival():
    state = night("M MM MF", "R RD DM", "R RD DM")
    assert {normal(state, seed).victim for seed in range(20)} == {BEN, CAT}


def test_with_two_swaps_it_goes_for_the_two_parts_that_make_it_whole():
    state = night("M MM FF", "R RD DM", "T TT MT", night_swaps=2)
    for _ in range(2):
        state = play(state, ANN, normal(state))

    taken = {(swap.victim, swap.slot) for swap in GAME.view(state, ANN).sealed}
    assert taken == {(BEN, Slot.RIGHT_LEG), (CAT, Slot.LEFT_LEG)}


def winners_of(rules, strengths, seed, who_moves):
    start, random = GAME.setup(len(strengths), rules, seed), Random(seed)
    playout = Playout(GAME, start.state, start.events)
    while awaited := GAME.awaited(playout.state):
        seat = who_moves(awaited)
        playout.apply(seat, choose(GAME, *playout.known_to(seat), strengths[seat], random.getrandbits(32)))
    return GAME.result(playout.state).winners


@pytest.mark.parametrize("lights_out", [False, True])
def test_all_three_computer_players_finish_sittings_and_swaps_with_their_steps_mixed(lights_out, monkeypatch):
    limit_work(monkeypatch, 40)
    rules = house_rules(
        GAME, day_order="sitting", night_swaps=2, lights_out=lights_out, rounds=1, day_turns=2
    )

    assert winners_of(rules, list(Strength), seed=0, who_moves=Random(0).choice)


def test_always_sitting_first_or_always_last_wins_within_ten_points_of_a_fair_share():
    rules, games, first, last = house_rules(GAME, day_order="sitting"), 300, 0, 0
    for seed in range(games):
        order = Random(seed).sample(range(4), 4)
        winners = winners_of(
            rules, [Strength.NORMAL] * 4, seed, lambda seats, order=order: min(seats, key=order.index)
        )
        first += (order[0] in winners) / len(winners)
        last += (order[-1] in winners) / len(winners)

    assert [first / games, last / games] == pytest.approx([0.25, 0.25], abs=0.10)
