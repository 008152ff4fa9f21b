"""Night, and dawn."""

import msgspec
import pytest
from msgspec.structs import replace

from bot.games.monster.cards import Kind, Slot
from bot.games.monster.events import Dawn, Sealed, Swapped
from bot.games.monster.moves import CloseEyes, DrawFromDeck, Swap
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
    night,
    play,
    take_turn,
)
from tests.games.play import events_of, heard_by

HEAD, ARM, LEG = Slot.HEAD, Slot.LEFT_ARM, Slot.LEFT_LEG
HAND = "tentacles head, tentacles arm, tentacles arm"


def dawn(state, swaps):
    """The step in which the last of `swaps`, by seat, comes in."""
    for seat, swap in swaps.items():
        step = GAME.apply(state, seat, swap)
        state = step.state
    return step


def boards(step):
    return [as_text(each) for each in step.state.monsters]


def test_with_lights_out_no_view_tells_a_placed_cards_kind_not_even_your_own():
    state = night("R R. R.", "M MM M.", hands=[HAND], lights_out=True)

    for seat in ANN, None:
        view = GAME.view(state, seat)
        shown = msgspec.json.encode(replace(view, rules=None)).decode()
        assert view.filled == ((True, True, False, True, False), (True, True, True, True, False))
        assert Kind.ROBOT not in shown
        assert Kind.MUMMY not in shown


def test_a_swap_is_a_card_of_your_monster_or_hand_for_the_same_part_of_anothers_monster():
    state = night("R R. ..", "M .M M.", hands=[HAND])

    assert set(moves_of(state, ANN)) == {
        Swap(HEAD, BEN, HEAD),
        Swap(ARM, BEN, Slot.RIGHT_ARM),
        Swap(card("tentacles head"), BEN, HEAD),
        Swap(card("tentacles arm"), BEN, Slot.RIGHT_ARM),
    }


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Swap(HEAD, ANN, HEAD), "someone else's"),
        (Swap(HEAD, CAT, HEAD), "someone else's"),
        (Swap(HEAD, BEN, LEG), "head only swaps for another head"),
        (Swap(ARM, BEN, ARM), "empty slot"),
        (Swap(LEG, BEN, LEG), "empty slot"),
        (Swap(card("dryad head"), BEN, HEAD), "isn't in your hand"),
        (DrawFromDeck(), "choose a swap"),
    ],
)
def test_a_refusal_at_night_gives_its_reason(move, reason):
    with pytest.raises(Refusal, match=reason):
        play(night("R R. ..", "M .M M.", hands=[HAND]), ANN, move)


@pytest.mark.parametrize("seat", [-1, CAT])
def test_someone_without_a_seat_cannot_swap(seat):
    with pytest.raises(Refusal, match="Only the players"):
        play(night("R R. ..", "M .M M."), seat, Swap(HEAD, ANN, HEAD))


def test_the_two_cards_trade_places_so_a_swap_from_the_hand_brings_the_other_card_into_the_hand():
    state = night("R R. R.", "M M. M.", hands=[HAND])

    step = dawn(state, {ANN: Swap(card("tentacles head"), BEN, HEAD), BEN: Swap(LEG, ANN, LEG)})

    assert boards(step) == ["R R. M.", "T M. R."]
    assert step.state.hands[ANN] == cards("tentacles arm, tentacles arm, mummy head")


def test_everyone_chooses_at_the_same_time_and_all_see_only_who_has_yet_to():
    state = night("R R. R.", "M M. M.", "D D. D.")
    assert GAME.awaited(state) == (ANN, BEN, CAT)

    step = GAME.apply(state, BEN, Swap(HEAD, ANN, HEAD))

    assert step.state.monsters == state.monsters
    assert heard_by(ANN, step) == [Sealed(BEN)]
    assert step.beats[0].announce is Announce.EDIT
    assert GAME.view(step.state, None).awaited == (ANN, CAT)
    assert [GAME.view(step.state, seat).swap for seat in (ANN, BEN, None)] == [
        None,
        Swap(HEAD, ANN, HEAD),
        None,
    ]


def test_a_choice_can_be_changed_unnoticed_until_the_last_one_is_in():
    state = play(night("R R. R.", "M M. M."), ANN, Swap(HEAD, BEN, HEAD))

    change = GAME.apply(state, ANN, Swap(ARM, BEN, ARM))

    assert change.events == ()
    assert boards(dawn(change.state, {BEN: Swap(LEG, ANN, LEG)})) == ["R M. M.", "M R. R."]


def both_want_cats_head(first, second, **changes):
    state = replace(night("R R. R.", "M M. M.", "D D. D."), **changes)
    want = Swap(HEAD, CAT, HEAD)
    return dawn(state, {first: want, second: want, CAT: Swap(LEG, ANN, LEG)})


@pytest.mark.parametrize("arrival", [(ANN, BEN), (BEN, ANN)])
def test_swaps_happen_in_turn_order_and_you_get_whatever_lies_there_by_then(arrival):
    assert boards(both_want_cats_head(*arrival)) == ["D R. D.", "R M. M.", "M D. R."]


def test_the_second_nights_swaps_start_one_seat_further_on():
    assert boards(both_want_cats_head(ANN, BEN, round=2)) == ["M R. D.", "D M. M.", "R D. R."]


def test_you_also_give_whatever_lies_in_your_own_slot_by_then():
    step = dawn(night("R R. R.", "M M. M."), {ANN: Swap(HEAD, BEN, HEAD), BEN: Swap(HEAD, ANN, HEAD)})

    assert boards(step) == ["R R. R.", "M M. M."]


def test_dawn_marks_each_slot_whose_kind_differs_from_dusk_but_not_who_did_it():
    state = night("R R. R.", "M R. M.")

    step = dawn(state, {ANN: Swap(ARM, BEN, ARM), BEN: Swap(LEG, ANN, LEG)})

    assert events_of(Dawn, step) == [Dawn(round=1, changed=((LEG,), (LEG,)), dusk=state.monsters)]
    assert not any(isinstance(event, Swapped) for event in heard_by(None, step))


def test_each_player_reads_in_private_what_they_gave_and_got_and_whether_someone_got_there_first():
    step = both_want_cats_head(ANN, BEN)

    def report(seat):
        return [
            (each.gave, each.got, each.beaten) for each in heard_by(seat, step) if isinstance(each, Swapped)
        ]

    assert report(ANN) == [(card("robot head"), card("dryad head"), False)]
    assert report(BEN) == [(card("mummy head"), card("robot head"), True)]


def test_the_story_of_every_night_is_told_only_when_the_game_ends():
    first = both_want_cats_head(ANN, BEN).state
    last = both_want_cats_head(ANN, BEN, round=2, nights=first.nights).state

    assert GAME.view(first, None).nights == ()
    story = [(told.round, told.seat) for told in GAME.view(last, None).nights]
    assert story == [(1, ANN), (1, BEN), (1, CAT), (2, BEN), (2, CAT), (2, ANN)]


def nightfall(**rules):
    state = day("R R. R.", "M M. M.", day_turns=1, **rules)
    return take_turn(take_turn(state, ANN), BEN)


def test_with_lights_on_everyone_sees_the_monsters_as_they_lay_at_dusk_until_dawn():
    state = play(nightfall(), ANN, Swap(HEAD, BEN, HEAD))

    assert {GAME.view(state, seat).dusk for seat in (ANN, BEN, None)} == {state.monsters}
    assert CloseEyes() not in moves_of(state, BEN)


@pytest.mark.parametrize("move", [CloseEyes(), Swap(HEAD, BEN, HEAD)])
def test_with_lights_out_each_player_has_one_last_look_of_their_own(move):
    state = nightfall(lights_out=True)
    assert [GAME.view(state, seat).dusk for seat in (ANN, None)] == [state.monsters, ()]
    assert not GAME.can_take_back(GAME.view(state, ANN), move)

    state = play(state, ANN, move)

    assert [GAME.view(state, seat).dusk for seat in (ANN, BEN)] == [(), state.monsters]
    with pytest.raises(Refusal):
        play(state, ANN, CloseEyes())


def test_with_two_swaps_everyones_first_is_made_before_anyones_second():
    state = night("R R. R.", "M M. M.", "D D. D.", night_swaps=2)
    state = play(state, ANN, Swap(LEG, BEN, LEG), Swap(HEAD, CAT, HEAD, 1))
    state = play(state, BEN, Swap(HEAD, CAT, HEAD), Swap(ARM, ANN, ARM, 1))

    state = play(state, CAT, Swap(ARM, ANN, ARM), Swap(LEG, ANN, LEG, 1))

    assert [*map(as_text, state.monsters)] == ["M M. D.", "D D. R.", "R R. M."]


def test_a_player_is_awaited_unnoticed_until_their_last_swap_and_may_then_change_any():
    state = night("R R. R.", "M M. M.", night_swaps=2)
    first = GAME.apply(state, ANN, Swap(HEAD, BEN, HEAD))
    assert GAME.view(first.state, BEN) == GAME.view(state, BEN)
    assert first.events == ()

    state = play(first.state, ANN, Swap(ARM, BEN, ARM, 1), Swap(LEG, BEN, LEG, 0))

    assert GAME.awaited(state) == (BEN,)
    assert GAME.view(state, ANN).sealed == (Swap(LEG, BEN, LEG, 0), Swap(ARM, BEN, ARM, 1))


def test_a_card_of_the_hand_can_be_given_only_as_often_as_it_is_held():
    head, arm = card("tentacles head"), card("tentacles arm")
    state = night("R R. R.", "M M. M.", hands=[HAND], night_swaps=3)
    state = play(state, ANN, Swap(head, BEN, HEAD), Swap(arm, BEN, ARM, 1))

    assert Swap(arm, BEN, ARM, 2) in moves_of(state, ANN)
    with pytest.raises(Refusal, match="already giving that card"):
        play(state, ANN, Swap(head, BEN, HEAD, 2))


@pytest.mark.parametrize(
    ("monsters", "winner"),
    [(("R MM MM", "M R. .."), ANN), (("R R. ..", "M RR RR"), BEN)],
    ids=["thief", "victim"],
)
@pytest.mark.parametrize("rule", ["wins_at_once", "wins_at_score"])
def test_a_monster_that_wins_at_once_does_so_before_the_next_swap_can_spoil_it(monsters, winner, rule):
    state = night(*monsters, "D DD ..", whole_monster=rule)
    state = play(state, ANN, Swap(Slot.HEAD, BEN, Slot.HEAD))
    state = play(state, BEN, Swap(Slot.LEFT_ARM, CAT, Slot.LEFT_ARM))
    state = play(state, CAT, Swap(Slot.HEAD, winner, Slot.HEAD))

    if rule == "wins_at_once":
        assert (state.result.winners, state.result.ending, len(state.nights)) == ((winner,), "whole", 1)
    else:
        assert (state.result, len(state.nights)) == (None, 3)
