"""What lets a game fit into one day: sittings, a time limit, plans and taking a move back."""

import pytest
from msgspec.structs import replace

from bot.games.monster.cards import Slot
from bot.games.monster.moves import Discard, DrawFromDeck, Play, Swap, TakeDiscard
from bot.games.monster.state import Phase
from bot.games.protocol import Announce, Refusal
from tests.games.monster.boards import ANN, BEN, CAT, GAME, card, day, moves_of, night, play, take_turn
from tests.games.play import house_rules, random_moves

HAND = "mummy leg, robot head, dryad arm"
MUMMY_LEG = Play(card("mummy leg"), Slot.RIGHT_LEG)
ORDERS = ["turns", "any", "sitting"]


def test_in_a_sitting_each_player_takes_all_of_the_days_turns_at_their_own_pace():
    state = day("R R. R.", "M M. M.", "D D. D.", day_order="sitting")

    for seat in CAT, CAT, ANN, CAT:
        state = take_turn(state, seat)

    assert GAME.awaited(state) == (ANN, BEN)
    assert [GAME.view(state, seat).lap for seat in (ANN, BEN)] == [2, 1]
    with pytest.raises(Refusal, match="not your turn"):
        play(state, CAT, DrawFromDeck())


def test_a_sitting_gets_one_post_and_the_last_one_brings_the_night():
    start = GAME.setup(3, house_rules(GAME, day_order="sitting", rounds=1), seed=0)
    steps = [step for before, _, _, step in random_moves(GAME, start.state, 0) if before.phase is Phase.DAY]

    announced = [beat.announce for step in steps for beat in step.beats]

    assert len(steps) == 3 * 3 * 2
    assert [each for each in announced if each is not Announce.NOT_YET] == [
        *[Announce.TURN] * 3,
        Announce.MILESTONE,
    ]


def test_a_game_for_one_day_waits_four_times_and_keeps_its_other_rules():
    rules = GAME.for_one_day(house_rules(GAME, lights_out=True))

    assert rules == house_rules(GAME, lights_out=True, day_order="sitting")
    assert {GAME.waits(seats, rules) for seats in range(2, 7)} == {4}


@pytest.mark.parametrize("order", ORDERS)
def test_the_waits_left_count_down_by_one_from_all_of_them(order):
    rules = house_rules(GAME, day_order=order, whole_monster="points", night_swaps=2)
    start = GAME.setup(3, rules, seed=0).state
    states = [start, *(step.state for *_, step in random_moves(GAME, start, 0))]

    left = [*map(GAME.waits_left, states)]

    assert left == sorted(left, reverse=True)
    assert set(left) == set(range(GAME.waits(3, rules) + 1))


def test_when_time_is_up_the_monsters_score_as_they_lie_and_a_whole_one_has_not_won():
    state = replace(day("M MM MM", "R R. D."), totals=(10, 9), round=2)

    step = GAME.stop(play(state, ANN, DrawFromDeck()))

    result = GAME.result(step.state)
    assert (result.winners, result.totals, result.ending) == ((BEN,), (25, 26), "time")
    assert [beat.announce for beat in step.beats] == [Announce.END]
    assert GAME.awaited(step.state) == ()


def test_when_time_is_up_at_night_no_swap_is_made():
    state = play(night("M MM ..", "R R. D."), ANN, Swap(Slot.HEAD, BEN, Slot.HEAD))

    assert GAME.view(GAME.stop(state).state, None).monsters == state.monsters


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("lights_out", [False, True])
def test_a_move_can_be_taken_back_unless_it_shows_a_card_ends_the_game_or_puts_the_lights_out(
    order, lights_out
):
    start = GAME.setup(3, house_rules(GAME, day_order=order, lights_out=lights_out, night_swaps=2), seed=1)
    for before, seat, move, step in random_moves(GAME, start.state, seed=1):
        brings_dawn = len(step.state.scorings) > len(before.scorings)
        goes_dark = step.beats[-1].announce is Announce.BLACKOUT or seat in before.last_look
        is_final = isinstance(move, DrawFromDeck | TakeDiscard) or brings_dawn or goes_dark
        assert GAME.can_take_back(GAME.view(before, seat), move) == (not is_final)


def test_a_win_at_once_cannot_be_taken_back():
    state = play(day("M MM M.", "R R. R.", hands=[HAND], whole_monster="wins_at_once"), ANN, DrawFromDeck())

    assert not GAME.can_take_back(GAME.view(state, ANN), MUMMY_LEG)


def test_a_whole_monster_that_wins_only_at_the_score_can_be_taken_back():
    state = play(day("M MM M.", "R R. R.", hands=[HAND], whole_monster="wins_at_score"), ANN, DrawFromDeck())

    assert GAME.can_take_back(GAME.view(state, ANN), MUMMY_LEG)


def test_off_turn_a_play_can_be_planned_if_it_would_be_legal_now():
    view = GAME.view(replace(day("M MM M.", "R R. R.", hands=[HAND]), waiting=(BEN,)), ANN)

    assert GAME.can_plan(view, MUMMY_LEG)
    assert not GAME.can_plan(view, Play(card("robot head"), Slot.HEAD))
    assert not GAME.can_plan(view, Play(card("robot leg"), Slot.RIGHT_LEG))
    assert not GAME.can_plan(view, Discard(card("mummy leg")))


@pytest.mark.parametrize(("rounds", "is_kept"), [(2, True), (1, False)])
def test_a_plan_needs_a_turn_to_come_and_lasts_through_the_night(rounds, is_kept):
    done = replace(day("M MM M.", "R R. R.", hands=[HAND], rounds=rounds), waiting=(BEN,), lap=3)
    dark = night("M MM M.", "R R. R.", hands=[HAND], rounds=rounds, lights_out=True)

    assert not moves_of(done, ANN)
    assert [GAME.can_plan(GAME.view(state, ANN), MUMMY_LEG) for state in (done, dark)] == [is_kept] * 2
