"""The monster game's steps, on tables written as text."""

import pytest
from msgspec.structs import replace

from bot.games.monster.cards import Kind, Slot
from bot.games.monster.events import Dusk, Played
from bot.games.monster.moves import CloseEyes, Discard, DrawFromDeck, Play, Swap, TakeDiscard
from bot.games.monster.state import Phase
from bot.games.protocol import Refusal
from cogs.ui import promises
from cogs.ui.screens import Menu, Planned, Screen
from render.monster.focus import KIND_EMOJI, Focus
from tests.cogs.games.panels import CAST, PRESENTERS, Player, choices, labels, words
from tests.games.monster.boards import ANN, BEN, CAT, GAME, card, day, night, play
from tests.games.play import heard_by, house_rules, random_moves

PRESENTER = PRESENTERS["monster"]
HAND = "mummy leg, robot head, dryad arm"
HEAD, LEFT_ARM, RIGHT_ARM, LEFT_LEG, RIGHT_LEG = Slot


def panel(state, seat=ANN, **sight):
    player = Player(GAME, state, seat)
    player.sight = replace(player.sight, **{"allows_undo": True} | sight)
    player.send("")
    return player


def drawn(*monsters, **details):
    """Ann has drawn a Tentacles leg."""
    return play(day(*monsters, hands=[HAND], deck="tentacles leg", **details), ANN, DrawFromDeck())


def shown(screen):
    view, _, focus = screen.picture.args
    return view, focus


def test_a_turn_opens_with_the_deck_and_the_discard_by_name():
    ann = panel(day("M MM ..", "R R. R.", hands=[HAND], discards="robot arm"))
    assert labels(ann.step) == ["Draw", "Take Robot arm"]
    assert ann.press("Take") == TakeDiscard(card("robot arm"))


def test_the_tip_speaks_of_a_discard_only_where_there_is_one():
    assert "discard" in panel(day("M MM ..", "R R. R.", discards="robot arm")).step.tip
    assert "discard" not in panel(day("M MM ..", "R R. R.", discards="")).step.tip


def test_a_discard_that_has_gone_is_not_swapped_for_the_one_beneath():
    state = day("M MM ..", "R R. R.", discards="robot arm, dryad leg", day_order="any")
    *_, (_, code) = choices(panel(state).step)
    with pytest.raises(Refusal):
        panel(play(state, BEN, TakeDiscard(card("robot arm")))).send(code)


def test_one_press_plays_a_card_with_no_question_of_left_or_right():
    ann = panel(drawn("M MM ..", "R R. R."))
    assert [(each.emoji, each.label) for each, _ in choices(ann.step)] == [
        ("🍌", "Mummy leg +3"),
        ("🐟", "Tentacles leg +2"),
    ]
    assert ann.press("Mummy leg") == Play(card("mummy leg"), LEFT_LEG)


def test_a_card_goes_on_its_best_spot_and_every_other_choice_is_one_press_further():
    state = drawn("M MM TF", "R R. R.")
    assert labels(panel(state).step) == [
        "Mummy leg on 🧟 +2",
        "Robot head +1",
        "Dryad arm +5",
        "Tentacles leg on 🧟 +2",
        "Discard…",
        "Elsewhere…",
    ]
    assert panel(state).press("Elsewhere", "Mummy leg on 🐙 +1") == Play(card("mummy leg"), LEFT_LEG)
    assert panel(state).press("Discard", "Robot head") == Discard(card("robot head"))


def test_with_hints_off_igor_picks_no_spot():
    ann = panel(drawn("M MM TF", "R R. R."), allows_hints=False)
    assert "Elsewhere…" not in labels(ann.step)
    assert labels(ann.press("Mummy leg…")) == ["Over Tentacles leg +1", "Over Frankenstein leg +2", "Back"]
    assert ann.press("Over Tentacles") == Play(card("mummy leg"), LEFT_LEG)


def test_without_undo_a_card_is_a_ghost_until_it_is_confirmed():
    ann = panel(drawn("M MM ..", "R R. R."), allows_undo=False)
    ghost = ann.press("Mummy leg")
    assert ghost.text == "**Play the Mummy leg?**\nYour monster would gain 3 points."
    assert shown(ghost)[1] == Focus(card=card("mummy leg"), slot=LEFT_LEG)
    assert ann.press("Confirm") == Play(card("mummy leg"), LEFT_LEG)


def test_a_code_with_no_place_or_no_ending_makes_no_move_unasked():
    ann = panel(drawn("M MM ..", "R R. R."))
    assert isinstance(ann.send("0ml,3"), Screen)
    with pytest.raises(Refusal):
        ann.send("0ml")


@pytest.mark.parametrize("allows_undo", [True, False])
def test_a_button_whose_points_a_rival_has_changed_asks_again(allows_undo):
    state = day("M MM TF", "D D. ..", hands=[HAND, "robot arm, robot leg, mummy leg"], day_order="sitting")
    state = play(state, ANN, DrawFromDeck())
    ann = panel(state, allows_undo=allows_undo)
    (button,) = [each for each, _ in choices(ann.step) if each.label == "Robot head +6"]
    if not allows_undo:
        (button, _), _ = choices(ann.send(button.code))
    code = promises.sealed(ann.presenter, ann.sight, button.code, button.foretells)
    assert not promises.is_broken(ann.presenter, ann.sight, code, ann.send(button.code))

    ann = panel(play(state, BEN, DrawFromDeck(), Play(card("robot arm"), RIGHT_ARM)), allows_undo=allows_undo)

    assert promises.is_broken(ann.presenter, ann.sight, code, ann.send(button.code))
    assert "would gain 4 points" in ann.send(promises.step_before(ann.presenter, ann.sight, code)).text
    assert ann.go() == Play(card("robot head"), HEAD)


def test_what_would_spoil_a_whole_monster_is_marked_never_blue_and_asks_even_with_undo():
    ann = panel(drawn("M MM MM", "D F. F."))
    assert "💥 would spoil it" in ann.step.text
    assert {each.label: each.style for each, _ in choices(ann.step)} == {
        "Mummy leg +0": "main",
        "Robot head 💥": "plain",
        "Dryad arm 💥": "plain",
        "Tentacles leg 💥": "plain",
        "Discard…": "main",
    }
    assert "over your Mummy head?**\n⚠️ This breaks up your whole monster!" in ann.press("Robot head").text


@pytest.mark.parametrize(
    ("rule", "told"),
    [
        ("wins_at_score", "wins, unless a rival spoils it in the Night."),
        ("wins_at_once", "wins at once!"),
        ("points", "scores 35 points more, if it lasts the Night."),
    ],
)
def test_a_whole_monster_says_what_it_does_at_this_table(rule, told):
    ghost = panel(drawn("M MM M.", "R R. R.", whole_monster=rule), allows_undo=False).press("Mummy leg")
    assert f"A whole monster {told}" in ghost.text


def test_a_play_that_puts_the_lights_out_is_confirmed_even_with_undo():
    state = replace(drawn("M MM ..", "R R. R.", lights_out=True, day_order="any"), lap=3, waiting=(ANN,))
    assert "Then Night falls" in panel(state).press("Mummy leg").text


def test_rivals_parts_that_were_just_played_are_marked():
    heard = [Played(BEN, card("robot head"), HEAD, None), Played(ANN, card("mummy head"), HEAD, None)]
    heard.append(Played(BEN, card("robot leg"), LEFT_LEG, None))
    assert shown(panel(day("M MM ..", "R R. R."), heard=heard).step)[1].changed == ((BEN, LEFT_LEG),)


def test_a_card_that_came_into_the_hand_at_night_is_marked():
    state = play(night("M MM ..", "R R. R.", hands=[HAND]), BEN, Swap(HEAD, ANN, HEAD))
    dawn = GAME.apply(state, ANN, Swap(card("dryad arm"), BEN, LEFT_ARM))
    assert shown(panel(dawn.state, heard=heard_by(ANN, dawn)).step)[1].fresh == (card("robot arm"),)


def waiting(*monsters, **details):
    return replace(day(*monsters, hands=[HAND], **details), waiting=(BEN,))


def test_off_turn_a_card_is_tried_in_place_and_kept_as_a_plan():
    ann = panel(waiting("M MM TF", "R R. R."))
    assert ann.step.text == "**Your hand:** Mummy leg · Robot head · Dryad arm"
    assert labels(ann.step) == ["Plan my next card"]
    assert labels(ann.press("Plan")) == ["Mummy leg", "Robot head", "Dryad arm", "Back"]
    elsewhere = (((ANN, LEFT_LEG), "⚽"),)
    assert shown(ann.press("Mummy leg"))[1] == Focus(
        card=card("mummy leg"), slot=RIGHT_LEG, symbols=elsewhere
    )

    kept = ann.press("Over Tentacles leg", "Keep as my plan")

    assert kept == Planned(Play(card("mummy leg"), LEFT_LEG))
    told = PRESENTER.planned(replace(ann.sight, plan=[kept.move]))
    assert told == "You plan to play your Mummy leg over the Tentacles leg."


def test_a_card_that_must_wait_for_an_empty_slot_can_be_tried_but_not_kept():
    ann = panel(waiting("M MM ..", "R R. R."))
    assert "you must fill an empty slot first" in ann.press("Plan", "Robot head").text
    assert labels(ann.step) == ["Back"]
    with pytest.raises(Refusal):
        ann.send("try,1rh,0,keep")


def test_with_no_turn_to_come_there_is_nothing_to_plan():
    assert not panel(replace(waiting("M MM ..", "R R. R.", rounds=1), lap=3)).step.rows


def test_with_lights_on_a_swap_is_two_presses_on_cards_by_name():
    state = night("M MF ..", "R R. R.", "D MT ..", hands=[HAND])
    ann = panel(state)
    assert shown(ann.step)[0].dusk == state.monsters
    assert labels(ann.step)[:3] == ["Mummy head", "Mummy arm", "Frankenstein arm"]
    assert labels(ann.press("Frankenstein arm")) == ["Robot +3/+1", "Mummy +2/-2", "Tentacles +1/-1", "Back"]
    assert ann.press("Mummy") == Swap(RIGHT_ARM, CAT, LEFT_ARM)


def styles(screen):
    return {each.label: each.style for each, _ in choices(screen)}


def test_a_swap_that_makes_a_whole_monster_says_so_in_place_of_its_points():
    screen = panel(night("R RR RM", "M M. RD", hands=[HAND])).press("Mummy leg")
    assert labels(screen)[0] == "Ben: Robot 🎉/-1"
    assert "🎉 makes a whole monster." in screen.text


def test_a_swap_that_spoils_a_rivals_whole_monster_is_marked():
    ann = panel(night("F FF ..", "R RR RR", "D D. ..", hands=[HAND]))
    assert "A rival's monster is whole. Spoil it!" in ann.step.text
    assert styles(ann.press("Frankenstein head"))["Ben: Robot +2/💥"] == "main"
    assert "💥 spoils a whole monster." in ann.step.text


@pytest.mark.parametrize(
    ("monsters", "label", "warning"),
    [
        (("M MM MM", "R R. ..", "D D. .."), "Ben: Robot 💥/+1", "This breaks up your whole monster!"),
        (("M FF ..", "R MM MM", "D D. .."), "Ben: Robot +6/🎉", "This gives your rival a whole monster!"),
    ],
)
def test_a_swap_that_throws_the_game_away_is_not_blue_and_asks_even_with_undo(monsters, label, warning):
    ann = panel(night(*monsters, hands=[HAND]))
    assert styles(ann.press("head"))[label] == "plain"
    assert warning in ann.press(label).text


def test_the_last_look_warns_of_a_whole_monster_and_the_dark_does_not():
    state = night("M MM MM", "R R. R.", hands=[HAND], lights_out=True)
    assert "Your monster is whole" in panel(replace(state, last_look=(ANN,))).step.text
    assert "whole" not in repr([words(each) for each in panel(state).crawl()[0].values()])


def test_twins_share_a_button_and_the_other_one_is_in_a_menu():
    ann = panel(night("M MF ..", "R RR R.", hands=[HAND]))
    buttons, menu = ann.press("Frankenstein arm").rows
    assert [each.label for each in buttons] == ["Ben: Robot +3/+1", "Back"]
    assert ann.press("Other Robot") == Swap(RIGHT_ARM, BEN, RIGHT_ARM)
    assert isinstance(menu, Menu)


def test_a_night_stored_with_no_dusk_of_its_own_shows_the_one_in_the_log():
    state = night("M MF ..", "R R. R.")
    ann = panel(replace(state, dusk=()), heard=[Dusk(state.monsters)])
    assert shown(ann.step)[0].dusk == state.monsters


def test_with_lights_out_a_last_look_comes_first_and_then_cards_go_by_place():
    state = replace(night("M MM ..", "R R. R.", "D DD ..", hands=[HAND], lights_out=True), last_look=(ANN,))
    ann = panel(state)
    assert shown(ann.step)[0].dusk == state.monsters
    assert ann.press("Lights out!") == CloseEyes()

    ann = panel(play(state, ANN, CloseEyes()), heard=[Dusk(state.monsters)])

    assert shown(ann.step)[0].dusk == ()
    assert labels(ann.press("Left arm")) == ["Left arm", "Left arm", "Right arm", "Back"]
    assert ann.press("Right arm") == Swap(LEFT_ARM, CAT, RIGHT_ARM)


def test_the_swap_that_brings_the_dawn_is_confirmed_even_from_a_button_shown_earlier():
    state = night("M MF ..", "R RT R.", hands=[HAND])
    (_, code), *_ = choices(panel(state).press("Frankenstein arm"))

    ann = panel(play(state, BEN, Swap(HEAD, ANN, HEAD)))

    assert "bring the dawn?**\nYou swap your Frankenstein arm for 💧 Ben's Robot arm." in ann.send(code).text
    assert ann.press("Confirm") == Swap(RIGHT_ARM, BEN, LEFT_ARM)


def test_a_sealed_swap_is_shown_back_and_can_be_changed():
    state = night("M MM ..", "R R. R.", "D DD ..", hands=[HAND])
    ann = panel(play(state, ANN, Swap(card("robot head"), BEN, HEAD)))
    assert "You swap the Robot head in your hand for 💧 Ben's Robot head." in ann.step.text
    assert set(ann.crawl()[1]) == set(GAME.legal_moves(ann.sight.view))
    assert ann.press("Change", "Mummy head", "Cat") == Swap(HEAD, CAT, HEAD)


def test_a_second_swap_is_chosen_on_the_monsters_as_the_first_would_leave_them():
    state = night("M MF ..", "R R. R.", "D DD ..", hands=[HAND], night_swaps=2)
    state = play(state, ANN, Swap(HEAD, BEN, HEAD))
    assert "Swap 2 of 2" in panel(state).step.text
    assert panel(state).press("Robot head", "Cat") == Swap(HEAD, CAT, HEAD, 1)
    assert panel(state).press("Change 1", "Mummy head", "Cat") == Swap(HEAD, CAT, HEAD, 0)


def test_a_hint_with_no_room_above_the_cards_goes_on_its_preview():
    move = Play(card("mummy leg"), LEFT_LEG)
    crowded, roomy = panel(drawn("M MM TF", "R R. R.")), panel(drawn("M MM ..", "R R. R."))

    assert PRESENTER.hint(roomy.sight, move).screen == ""
    assert labels(crowded.send(PRESENTER.hint(crowded.sight, move).screen)) == ["Confirm", "Back"]


def test_there_is_no_hint_at_night():
    with pytest.raises(Refusal, match="No hints at Night"):
        PRESENTER.hint(panel(night("M MM ..", "R R. R.")).sight, Swap(HEAD, BEN, HEAD))


def random_positions(seats, **rules):
    start = GAME.setup(seats, house_rules(GAME, rounds=1, **rules), seed=seats)
    heard = [*start.events]
    for before, seat, _, step in random_moves(GAME, start.state, seed=seats):
        yield before, seat, [event for event in heard if event.reaches(seat)]
        heard += step.events


def test_with_undo_no_move_is_more_than_two_presses_from_the_start_of_its_step():
    for state, seat, _ in random_positions(3, must_fill=False):
        player = panel(state, seat)
        presses = player.crawl()[1]
        assert all(
            count <= 2 + (not GAME.can_take_back(player.sight.view, move)) for move, count in presses.items()
        )


def test_in_the_dark_nothing_names_a_kind_but_the_hand():
    nights = [
        each for each in random_positions(4, lights_out=True, night_swaps=2) if each[0].phase is Phase.NIGHT
    ]
    for state, seat, heard in nights:
        player = panel(replace(state, last_look=()), seat, heard=heard)
        sight, public = player.sight, GAME.view(state, None)
        said = [words(screen) for screen in player.crawl()[0].values()]
        said += [
            PRESENTER.recap(sight, heard),
            PRESENTER.tell(public, heard, CAST),
            PRESENTER.progress(public, CAST),
        ]
        text, held = repr(said), {each.kind for each in sight.view.hand}
        for each in sight.view.hand:
            text = text.replace(f"{each.kind.title()} {each.part}", "").replace(repr(each), "")
        assert not [
            kind for kind in Kind if kind in text.lower() or (kind not in held and KIND_EMOJI[kind] in text)
        ]
    assert nights
