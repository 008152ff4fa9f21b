"""The monster game's steps and words, on tables written as text."""

import pytest
from msgspec.structs import replace

from bot.games.monster.cards import Slot
from bot.games.monster.events import Dusk
from bot.games.monster.moves import Discard, DrawFromDeck, Play, Swap, TakeDiscard
from bot.games.protocol import Refusal
from cogs.ui.screens import Sight
from render.monster.focus import Focus
from tests.cogs.games.panels import CAST, LONGEST_CAST, PRESENTERS, Player, choices, labels, words
from tests.games.monster.boards import ANN, BEN, CAT, GAME, card, day, night, play

PRESENTER = PRESENTERS["monster"]
HAND = "mummy leg, robot head, dryad arm"


def drawn(*monsters, **details):
    """Ann has drawn a Tentacles leg."""
    return play(day(*monsters, hands=[HAND], deck="tentacles leg", **details), ANN, DrawFromDeck())


def focus(screen):
    return screen.picture.args[2]


def events_of(state, *moves):
    events = []
    for seat, move in moves:
        step = GAME.apply(state, seat, move)
        state, events = step.state, [*events, *step.events]
    return state, events


def recap(state, seat, events, since=()):
    heard = [event for event in events if event.reaches(seat)]
    return PRESENTER.recap(Sight(GAME.view(state, seat), heard, CAST), since)


def tell(state, events):
    return PRESENTER.tell(GAME.view(state, None), [each for each in events if each.reaches(None)], CAST)


def test_a_turn_opens_with_the_deck_and_the_discard_by_name():
    ann = Player(GAME, day("M MM ..", "R R. R.", hands=[HAND], discards="robot arm"))
    assert labels(ann.step) == ["Draw from the deck", "Take the Robot arm"]
    assert "**Your hand:** 🤕 Mummy leg · 🤖 Robot head · 🪵 Dryad arm" in ann.step.text
    assert ann.press("Take") == TakeDiscard(card("robot arm"))


def test_a_discard_that_has_gone_is_not_swapped_for_the_one_beneath():
    state = day("M MM ..", "R R. R.", discards="robot arm, dryad leg", day_order="any")
    *_, (_, code) = choices(Player(GAME, state).step)
    with pytest.raises(Refusal):
        Player(GAME, play(state, BEN, TakeDiscard(card("robot arm")))).send(code)


def test_only_cards_for_an_empty_slot_can_be_picked():
    assert labels(Player(GAME, drawn("M MM ..", "R R. R.")).step) == ["🤕 Mummy leg", "🐙 Tentacles leg"]


def test_a_card_is_a_ghost_with_its_change_in_score_until_it_is_confirmed():
    ann = Player(GAME, drawn("M MM ..", "R R. R."))
    assert labels(ann.press("Mummy leg")) == ["Left leg (+3)", "Right leg (+3)", "Back"]
    ghost = ann.press("Right leg")
    assert "Your monster's worth goes 9 → **12** (+3)." in ghost.text
    assert focus(ghost) == Focus(card=card("mummy leg"), slot=Slot.RIGHT_LEG)
    assert ann.press("Confirm") == Play(card("mummy leg"), Slot.RIGHT_LEG)


def test_back_retraces_each_step():
    ann = Player(GAME, drawn("M MM ..", "R R. R."))
    start, where = ann.step, ann.press("Mummy leg")
    assert words(ann.press("Left leg", "Back")) == words(where)
    assert words(ann.press("Back")) == words(start)


def test_a_play_says_what_it_covers_and_what_it_costs_a_rival():
    text = Player(GAME, drawn("M MM MM", "R F. F.")).press("Robot head", "Replace").text
    assert "The 🤕 Mummy head there is discarded." in text
    assert "Others: 💧 16 → 14" in text
    assert "This breaks up your whole monster!" in text


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("wins_at_score", "wins the game if it survives the Night"),
        ("wins_at_once", "wins the game at once"),
        ("points", "scores an extra 35 points at dawn"),
    ],
)
def test_a_whole_monster_says_what_it_does_at_this_table(rule, words):
    ghost = Player(GAME, drawn("M MM M.", "R R. R.", whole_monster=rule)).press("Mummy leg")
    assert f"**A whole monster!** It {words}." in ghost.text


def test_a_swap_is_picked_by_place_and_shown_before_it_is_sealed():
    ann = Player(GAME, night("M MM ..", "R R. R.", "D DD ..", hands=[HAND]))
    assert labels(ann.press("My left arm")) == [
        "💧 Ben: left arm",
        "🍀 Cat: left arm",
        "🍀 Cat: right arm",
        "Back",
    ]
    shown = ann.press("Cat: right arm")
    assert "You give your 🇧 left arm.\nYou get 🍀 Cat's 🇨 right arm." in shown.text
    assert focus(shown) == Focus(slot=Slot.LEFT_ARM, target=(CAT, Slot.RIGHT_ARM))
    assert ann.press("Confirm") == Swap(Slot.LEFT_ARM, CAT, Slot.RIGHT_ARM)


def test_a_sealed_swap_is_shown_back_and_can_be_changed_in_four_presses():
    state = night("M MM ..", "R R. R.", "D DD ..", hands=[HAND])
    ann = Player(GAME, play(state, ANN, Swap(card("robot head"), BEN, Slot.HEAD)))
    sealed = ann.step
    assert "Your swap is sealed" in sealed.text
    assert "You give the 🤖 Robot head in your hand.\nYou get 💧 Ben's 🇦 head, into your hand." in sealed.text
    assert set(ann.crawl()[1]) == set(GAME.legal_moves(ann.sight.view))
    assert words(ann.press("Change", "Back")) == words(sealed)
    assert ann.press("Change", "My head", "Cat", "Confirm") == Swap(Slot.HEAD, CAT, Slot.HEAD)


def test_there_is_no_hint_in_the_dark():
    with pytest.raises(Refusal, match="No hints at Night"):
        PRESENTER.hint(Player(GAME, night("M MM ..", "R R. R.")).sight, Swap(Slot.HEAD, BEN, Slot.HEAD))


def dawn(**rules):
    """Ann and Cat both go for Ben's head, and Ann is first."""
    state = night("M MM ..", "R R. R.", "D DD ..", **rules)
    arms, head = Swap(Slot.LEFT_ARM, CAT, Slot.LEFT_ARM), Swap(Slot.HEAD, BEN, Slot.HEAD)
    after, events = events_of(state, (ANN, head), (BEN, arms), (CAT, head))
    return after, [Dusk(state.monsters), *events]


@pytest.mark.parametrize("rounds", [1, 2])
def test_after_dawn_the_recap_tells_the_swap_even_off_turn_or_after_the_end(rounds):
    state, events = dawn(rounds=rounds)
    assert recap(state, CAT, events) == [
        "🌙 Last Night you gave 💧 Ben a 🪵 Dryad head and got a **🤕 Mummy head**."
        " Someone got there before you!",
        "🌅 Your monster woke with a 🤕 Mummy head and a 🤖 Robot arm"
        " in place of a 🪵 Dryad head and a 🪵 Dryad arm, and scored 13 points. A rival swapped with you!",
    ]
    assert "A rival" not in recap(state, ANN, events)[1]
    assert recap(state, ANN, events)[0].endswith("got a **🤖 Robot head**. Nobody got there before you.")


def test_the_recap_does_without_a_dusk_that_was_lost_from_the_log():
    state, (_, *events) = dawn()
    ending = "a 🤕 Mummy head and a 🤖 Robot arm, and scored 13 points. A rival swapped with you!"
    assert recap(state, CAT, events)[1].endswith(ending)


@pytest.mark.parametrize(
    ("monsters", "picked", "told"),
    [
        (("M MM ..", "R R. R."), "Mummy leg", "You'll have 4 🤕 Mummy parts, worth 12."),
        (("M MM MM", "T T. T."), "Robot head", "1 🤖 Robot part: the most at the table, worth 9."),
        (("M MM MM", "R M. T."), "Robot head", "1 🤖 Robot part: tied for most at the table, worth 7."),
        (("M MM MM", "R R. R."), "Robot head", "1 🤖 Robot part: the 2nd most at the table, worth 4."),
        (
            ("M MM MM", "R R. R.", "D RR .."),
            "Robot head",
            "worth nothing yet: only the most and 2nd most score.",
        ),
    ],
)
def test_a_ghost_says_how_its_kind_scores(monsters, picked, told):
    ann = Player(GAME, drawn(*monsters))
    first_place = labels(ann.press(picked))[0]
    assert told in ann.press(first_place).text


def test_a_swap_with_one_part_to_take_says_why_there_was_no_choice():
    ann = Player(GAME, night("M MM ..", "R R. R."))
    assert "there is only one head to take" in ann.press("My head").text


def test_last_night_can_still_be_read_after_the_next_turn():
    state, events = dawn()
    state, draw = events_of(state, (BEN, DrawFromDeck()))
    state, turn = events_of(state, (BEN, GAME.legal_moves(GAME.view(state, BEN))[0]))
    (line,) = recap(state, BEN, events + draw + turn)
    assert line.startswith("🌙 Last Night you gave 🍀 Cat a 🤖 Robot arm")


def test_dawn_gives_the_scores_but_not_who_swapped_what():
    state, (_, *since_dusk) = dawn()
    assert tell(state, since_dusk) == [
        "🌅 **Dawn!** 5 parts changed in the Night. That's not my monster!",
        "**Round 1 scores:** ❤️ +11 · 💧 +13 · 🍀 +13",
    ]


def test_the_story_tells_every_swap_once_the_game_is_over():
    assert PRESENTER.story(GAME.view(dawn()[0], None), CAST) == []
    assert PRESENTER.story(GAME.view(dawn(rounds=1)[0], None), CAST) == [
        "🌙 **Night 1**",
        "❤️ Ann gave 💧 Ben a 🤕 Mummy head and got a **🤖 Robot head**.",
        "💧 Ben gave 🍀 Cat a 🤖 Robot arm and got a **🪵 Dryad arm**.",
        "🍀 Cat gave 💧 Ben a 🪵 Dryad head and got a **🤕 Mummy head** (someone got there first).",
    ]


def test_turns_that_share_a_post_get_a_line_each():
    state = day("M MM M.", "R RR RD", hands=[HAND], discards="mummy leg", deck="dryad head")
    ann = (ANN, TakeDiscard(card("mummy leg"))), (ANN, Play(card("mummy leg"), Slot.RIGHT_LEG))
    ben = (BEN, DrawFromDeck()), (BEN, Discard(card("dryad head")))
    assert tell(*events_of(state, *ann, *ben)) == [
        "❤️ Ann took the discarded **🤕 Mummy leg** and played it. **A whole monster!**",
        "💧 Ben discarded a **🪵 Dryad head**.",
    ]


def test_progress_does_the_counting():
    assert PRESENTER.progress(GAME.view(day("M MM MM", "R R. R."), None), CAST).splitlines() == [
        "**If dawn came now:** ❤️ +15 · 💧 +9",
        "Most 🤖 Robot: 💧 · Most 🪵 Dryad: nobody",
        "⚠️ Whole monster: ❤️. It wins the game if it survives the Night!",
        "☀️ Day 1 of 2 · turn 1 of 3",
    ]


def test_a_win_at_once_is_explained_with_no_points_counted():
    state = drawn("M MM M.", "R R. R.", whole_monster="wins_at_once")
    view = GAME.view(play(state, ANN, Play(card("mummy leg"), Slot.RIGHT_LEG)), None)
    assert PRESENTER.ending(view, CAST).startswith("❤️ Ann built a whole monster")
    assert PRESENTER.breakdown(view, ANN, CAST) == ["🎉 A whole monster!"]
    assert PRESENTER.breakdown(view, BEN, CAST) == ["The game ended before any points were counted."]


@pytest.mark.parametrize(
    ("discard", "move", "text"),
    [
        (
            "mummy leg",
            TakeDiscard(card("mummy leg")),
            "Take the 🤕 Mummy leg: playing it would add 3 points.",
        ),
        ("", DrawFromDeck(), "Draw from the deck: there is no discard to take."),
        (
            "robot arm",
            DrawFromDeck(),
            "Draw from the deck: the discarded 🤖 Robot arm wouldn't raise your score now.",
        ),
    ],
)
def test_a_hint_works_its_reason_out(discard, move, text):
    ann = Player(GAME, day("M MM ..", "R R. R.", hands=[HAND], discards=discard))
    assert PRESENTER.hint(ann.sight, move).text == text


def test_the_longest_breakdown_fits():
    top = {"amount": dict.fromkeys(("frankenstein", "mummy", "tentacles"), (30,) * 5)}
    top["most"] = dict.fromkeys(("robot", "dryad"), (30, 30))
    state = night("F MT RD", "F MT RD", "R RR DD", rounds=1, **top)
    heads = Swap(Slot.HEAD, BEN, Slot.HEAD), Swap(Slot.HEAD, ANN, Slot.HEAD)
    state, _ = events_of(state, *enumerate(heads), (CAT, Swap(Slot.LEFT_LEG, ANN, Slot.RIGHT_LEG)))
    view = GAME.view(state, None)
    lines = PRESENTER.breakdown(replace(view, scorings=view.scorings * 4), ANN, LONGEST_CAST)
    assert lines[3] == (
        "Round 4: **+120** = 30 for 1 Frankenstein, 30 for 1 Mummy, 30 for 1 Tentacles,"
        " 15 for 2nd most Robot (tied), 15 for 2nd most Dryad (tied)"
    )
    assert len("\n".join(lines)) <= 600
