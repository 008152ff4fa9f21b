"""A Day turn."""

import pytest

from bot.games.monster.cards import Slot
from bot.games.monster.events import Drew, Got, TookDiscard
from bot.games.monster.moves import Discard, DrawFromDeck, Play, Swap, TakeDiscard
from bot.games.protocol import Announce, Refusal
from tests.games.monster.boards import (
    ANN,
    BEN,
    CAT,
    GAME,
    as_text,
    card,
    cards,
    day,
    moves_of,
    play,
    take_turn,
)
from tests.games.play import heard_by

RIVAL = "M M. M."
HEADS = "robot head, robot head, dryad head"


def after_drawing(drawn, monster, hand=HEADS, **rules):
    return play(day(monster, RIVAL, hands=[hand], deck=drawn, **rules), ANN, DrawFromDeck())


def test_a_player_draws_the_top_of_the_deck_or_of_the_discards():
    state = day("F F. F.", RIVAL, deck="robot leg", discards="dryad arm, mummy arm")

    assert moves_of(state, ANN) == [DrawFromDeck(), TakeDiscard(card("dryad arm"))]
    assert play(state, ANN, DrawFromDeck()).hands[ANN][-1] == card("robot leg")
    took = play(state, ANN, TakeDiscard(card("dryad arm")))
    assert (took.hands[ANN][-1], took.discards) == (card("dryad arm"), cards("mummy arm"))


def test_with_no_discards_only_the_deck_is_offered():
    assert moves_of(day("F F. F.", RIVAL), ANN) == [DrawFromDeck()]


def test_only_the_drawer_hears_what_came_from_the_deck_but_all_see_a_discard_taken():
    state = day("F F. F.", RIVAL, deck="robot leg", discards="dryad arm")

    drew = GAME.apply(state, ANN, DrawFromDeck())
    took = GAME.apply(state, ANN, TakeDiscard(card("dryad arm")))

    assert heard_by(ANN, drew) == [Drew(ANN), Got(card("robot leg"), only=ANN)]
    assert heard_by(BEN, drew) == heard_by(None, drew) == [Drew(ANN)]
    assert heard_by(BEN, took) == [TookDiscard(ANN, card("dryad arm"))]


def test_everyone_sees_monsters_top_discard_scores_and_sizes_but_only_their_own_hand():
    state = day("F F. F.", RIVAL, hands=[HEADS], discards="dryad arm, mummy arm")

    onlooker = GAME.view(state, None)

    assert [as_text(each) for each in onlooker.monsters] == ["F F. F.", RIVAL]
    assert (onlooker.top_discard, onlooker.totals) == (card("dryad arm"), (0, 0))
    assert (onlooker.deck_size, onlooker.hand_sizes) == (61, (3, 3))
    assert (onlooker.hand, GAME.view(state, ANN).hand) == ((), cards(HEADS))


def test_an_arm_fits_either_arm_slot_and_a_leg_either_leg_slot():
    state = after_drawing("dryad leg", "F .. ..", hand="robot head, robot head, robot arm")

    assert set(moves_of(state, ANN)) == {
        Play(card("robot arm"), Slot.LEFT_ARM),
        Play(card("robot arm"), Slot.RIGHT_ARM),
        Play(card("dryad leg"), Slot.LEFT_LEG),
        Play(card("dryad leg"), Slot.RIGHT_LEG),
    }


def test_playing_into_an_empty_slot_brings_the_hand_back_to_3_and_ends_the_turn():
    state = play(after_drawing("dryad leg", "F F. F."), ANN, Play(card("dryad leg"), Slot.RIGHT_LEG))

    assert as_text(state.monsters[ANN]) == "F F. FD"
    assert state.hands[ANN] == cards(HEADS)
    assert GAME.awaited(state) == (BEN,)


@pytest.mark.parametrize("move", [Play(card("robot head"), Slot.HEAD), Discard(card("robot head"))])
def test_a_player_who_can_fill_an_empty_slot_must(move):
    with pytest.raises(Refusal, match="must fill"):
        play(after_drawing("dryad leg", "F F. F."), ANN, move)


def test_a_player_who_cannot_fill_a_slot_may_play_over_a_card_which_is_discarded():
    state = play(after_drawing("dryad leg", "F F. FT"), ANN, Play(card("dryad leg"), Slot.RIGHT_LEG))

    assert as_text(state.monsters[ANN]) == "F F. FD"
    assert state.discards == cards("tentacles leg")


def test_a_player_who_cannot_fill_a_slot_may_discard_instead():
    state = play(after_drawing("dryad leg", "F F. FT"), ANN, Discard(card("dryad head")))

    assert as_text(state.monsters[ANN]) == "F F. FT"
    assert state.discards == cards("dryad head")
    assert state.hands[ANN] == cards("robot head, robot head, dryad leg")


@pytest.mark.parametrize(
    ("seat", "moves", "reason"),
    [
        (BEN, [DrawFromDeck()], "not your turn"),
        (ANN, [Discard(card("robot head"))], "Draw a card first"),
        (ANN, [DrawFromDeck(), DrawFromDeck()], "already drawn"),
        (ANN, [DrawFromDeck(), Discard(card("mummy leg"))], "isn't in your hand"),
        (ANN, [DrawFromDeck(), Play(card("robot head"), Slot.LEFT_ARM)], "only fits a slot for heads"),
        (ANN, [Swap(Slot.HEAD, BEN, Slot.HEAD)], "at Night"),
    ],
)
def test_a_refusal_by_day_gives_its_reason(seat, moves, reason):
    with pytest.raises(Refusal, match=reason):
        play(day("F FF FT", RIVAL, hands=[HEADS], deck="dryad leg"), seat, *moves)


def test_house_rule_must_fill_off_always_allows_playing_over_and_discarding():
    state = after_drawing("dryad leg", "F F. F.", must_fill=False)

    assert as_text(play(state, ANN, Play(card("robot head"), Slot.HEAD)).monsters[ANN]) == "R F. F."
    assert play(state, ANN, Discard(card("dryad leg"))).discards == cards("dryad leg")


def test_house_rule_any_order_awaits_everyone_who_has_not_had_this_laps_turn():
    state = take_turn(day("F F. F.", RIVAL, "R R. R.", day_order="any"), CAT)

    assert GAME.awaited(state) == (ANN, BEN)
    with pytest.raises(Refusal, match="not your turn"):
        play(state, CAT, DrawFromDeck())
    assert GAME.awaited(take_turn(take_turn(state, BEN), ANN)) == (ANN, BEN, CAT)


def test_house_rule_any_order_refuses_a_discard_that_has_gone():
    state = day("F F. F.", RIVAL, discards="dryad arm, mummy arm", day_order="any")
    state = play(state, BEN, TakeDiscard(card("dryad arm")))

    with pytest.raises(Refusal, match="no longer on top"):
        play(state, ANN, TakeDiscard(card("dryad arm")))


@pytest.mark.parametrize(
    ("lights_out", "nightfall"), [(False, Announce.MILESTONE), (True, Announce.BLACKOUT)]
)
def test_house_rule_lights_out_blanks_the_days_posts_at_nightfall(lights_out, nightfall):
    state = take_turn(day("F F. F.", RIVAL, day_turns=1, lights_out=lights_out), ANN)
    state = play(state, BEN, DrawFromDeck())

    step = GAME.apply(state, BEN, moves_of(state, BEN)[0])

    assert [beat.announce for beat in step.beats] == [Announce.TURN, nightfall]


def test_a_whole_monster_by_day_does_not_win_yet():
    state = play(after_drawing("robot leg", "R RR R."), ANN, Play(card("robot leg"), Slot.RIGHT_LEG))

    assert GAME.result(state) is None


def test_house_rule_wins_at_once_ends_the_game_by_day_with_no_further_score():
    state = after_drawing("robot leg", "R RR R.", whole_monster="wins_at_once")

    result = GAME.result(play(state, ANN, Play(card("robot leg"), Slot.RIGHT_LEG)))

    assert (result.winners, result.totals, result.ending) == ((ANN,), (0, 0), "whole")
