"""The cards, setting up and the order of play."""

from collections import Counter

import pytest
from msgspec.structs import replace

from bot.games.chance import Chance
from bot.games.monster.cards import Kind, Part, Slot, cards_on
from bot.games.monster.events import Reshuffled
from bot.games.monster.moves import DrawFromDeck
from bot.games.monster.rules import cards_of
from bot.games.monster.state import Phase
from tests.games.monster.boards import ANN, BEN, CAT, GAME, cards, day, monster, moves_of, play, take_turn
from tests.games.play import events_of, house_rules, random_moves


def new_game(seats, seed=0, **rules):
    return GAME.setup(seats, house_rules(GAME, **rules), seed).state


DECK = cards_of(house_rules(GAME).deck)


def test_each_of_five_kinds_has_3_heads_6_arms_and_6_legs():
    assert [*Kind] == ["frankenstein", "mummy", "tentacles", "dryad", "robot"]
    assert len(DECK) == 75
    for kind in Kind:
        assert Counter(card.part for card in DECK if card.kind is kind) == {"head": 3, "arm": 6, "leg": 6}


def test_an_empty_deck_is_made_anew_from_all_discards_but_the_top_one():
    state = day("R R. R.", "M M. M.", discards="dryad head, dryad arm, dryad leg, mummy head")

    step = GAME.apply(replace(state, deck=()), ANN, DrawFromDeck())

    assert step.state.discards == cards("dryad head")
    drawn = step.state.hands[ANN][-1]
    assert sorted([*step.state.deck, drawn]) == sorted(cards("dryad arm, dryad leg, mummy head"))
    assert events_of(Reshuffled, step)


def stack_the_deck(monkeypatch, top):
    rest = tuple((Counter(DECK) - Counter(cards(top))).elements())
    shuffle = Chance.shuffle
    monkeypatch.setattr(
        Chance,
        "shuffle",
        lambda self, items: shuffle(self, items) if self.used else (rest + cards(top)[::-1], Chance(0, 1)),
    )


def test_each_player_in_turn_flips_to_a_head_and_two_limbs_then_each_draws_a_hand(monkeypatch):
    anns_flips = "robot head, mummy head, robot arm, dryad arm"
    bens_flips = "mummy leg, mummy arm, robot leg, dryad head"
    anns_hand = "tentacles head, tentacles arm, tentacles leg"
    stack_the_deck(monkeypatch, f"{anns_flips}, {bens_flips}, {anns_hand}")

    state = new_game(2)

    assert state.monsters == (monster("R RD .."), monster("D M. M."))
    assert state.discards == cards("mummy head, robot leg")
    assert state.hands[ANN] == cards(anns_hand)
    assert len(state.hands[BEN]) == 3


def test_a_deck_that_runs_out_while_dealing_is_made_anew_too(monkeypatch):
    limbs = ", ".join(f"{card.kind} {card.part}" for card in DECK if card.part is not Part.HEAD)
    stack_the_deck(monkeypatch, limbs)

    state = new_game(6, hand_size=5)

    assert [len(cards_on(each)) for each in state.monsters] == [3] * 6
    assert [len(hand) for hand in state.hands] == [5] * 6
    assert len(state.deck) + len(state.discards) == 75 - 6 * 8


@pytest.mark.parametrize("seats", range(2, 7))
def test_seat_0_begins(seats):
    assert GAME.awaited(new_game(seats)) == (0,)


def test_a_game_is_two_rounds_of_three_laps_and_a_night_and_each_round_starts_one_seat_on():
    moves = random_moves(GAME, new_game(3, whole_monster="points"), seed=1)
    order = [
        (before.round, "night" if before.phase is Phase.NIGHT else seat)
        for before, seat, _, step in moves
        if before.phase is Phase.NIGHT or step.state.turns > before.turns
    ]

    assert order == [
        *[(1, seat) for seat in [ANN, BEN, CAT] * 3 + ["night"] * 3],
        *[(2, seat) for seat in [BEN, CAT, ANN] * 3 + ["night"] * 3],
    ]


def test_boards_and_hands_carry_over_to_the_next_round():
    state = day("R RR RD", "R MM MM", day_turns=1, hands=["robot leg, dryad leg, mummy leg"] * 2)
    dusk = take_turn(take_turn(state, ANN), BEN)
    head_for_head = [
        next(swap for swap in moves_of(dusk, seat) if swap.give is Slot.HEAD) for seat in (ANN, BEN)
    ]

    dawn = play(play(dusk, ANN, head_for_head[ANN]), BEN, head_for_head[BEN])

    assert (dawn.round, dawn.phase) == (2, Phase.DAY)
    assert (dawn.monsters, dawn.hands) == (dusk.monsters, dusk.hands)


def test_house_rule_start_with_a_head_gives_no_limbs_no_discards_and_a_larger_hand_all_game():
    state = new_game(4, start="head")

    assert all([card.part for card in cards_on(each)] == [Part.HEAD] for each in state.monsters)
    assert state.discards == ()
    *_, (_, _, _, last) = random_moves(GAME, state, seed=0)
    assert [len(hand) for hand in state.hands] == [len(hand) for hand in last.state.hands] == [4] * 4


def test_house_rule_hand_size_sets_the_hand_dealt_and_kept():
    state = take_turn(new_game(2, hand_size=5), ANN)

    assert [len(hand) for hand in state.hands] == [5, 5]


def test_house_rule_day_turns_brings_night_sooner():
    state = take_turn(take_turn(new_game(2, day_turns=1), ANN), BEN)

    assert state.phase is Phase.NIGHT


@pytest.mark.parametrize("rounds", [1, 4])
def test_house_rule_rounds_sets_how_often_the_monsters_are_scored(rounds):
    *_, (_, _, _, last) = random_moves(GAME, new_game(2, rounds=rounds, whole_monster="points"), seed=0)

    assert len(GAME.record(last.state).scorings) == rounds


def test_a_workday_game_of_four_waits_8_times_not_26():
    assert GAME.waits(4, house_rules(GAME)) == 26
    assert GAME.waits(4, house_rules(GAME, day_order="any")) == 8
