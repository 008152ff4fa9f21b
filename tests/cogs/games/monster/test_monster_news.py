"""The monster game's posts, recaps, scores and lessons, on tables written as text."""

import pytest
from more_itertools import chunked
from msgspec.structs import replace

from bot.games.monster.cards import Slot
from bot.games.monster.events import Dawn
from bot.games.monster.moves import Discard, DrawFromDeck, Play, Swap, TakeDiscard
from bot.games.monster.state import Phase
from cogs.games.monster.lessons import lessons
from cogs.ui.screens import Sight
from render.monster.nouns import card_name
from tests.cogs.games.panels import CAST, LONGEST_CAST, PRESENTERS
from tests.games.monster.boards import ANN, BEN, CAT, GAME, card, day, moves_of, night
from tests.games.play import house_rules, random_moves

PRESENTER = PRESENTERS["monster"]
HAND = "mummy leg, robot head, dryad arm"
HEAD, LEFT_ARM, RIGHT_ARM, LEFT_LEG, RIGHT_LEG = Slot


def events_of(state, *moves):
    events = []
    for seat, move in moves:
        step = GAME.apply(state, seat, move)
        state, events = step.state, [*events, *step.events]
    return state, events


def turn(seat, name, slot):
    return (seat, DrawFromDeck()), (seat, Play(card(name), slot))


def recap(state, seat, events, since=()):
    heard = [event for event in events if event.reaches(seat)]
    return PRESENTER.recap(Sight(GAME.view(state, seat), heard, CAST), since)


def tell(state, events):
    return PRESENTER.tell(GAME.view(state, None), [each for each in events if each.reaches(None)], CAST)


def ring(**rules):
    """Each swaps heads with the next player."""
    swaps = [(seat, Swap(HEAD, (seat + 1) % 3, HEAD)) for seat in (ANN, BEN, CAT)]
    return events_of(night("M MM ..", "F R. R.", "D DD ..", **rules), *swaps)


@pytest.mark.parametrize("rounds", [1, 2])
def test_after_a_ring_of_swaps_each_player_is_told_what_really_happened(rounds):
    state, events = ring(rounds=rounds)
    assert recap(state, ANN, events) == [
        "🌙 You gave 💧 Ben a Mummy head for a **Frankenstein head**, but a rival then took it!"
    ]
    assert recap(state, BEN, events) == [
        "🌙 You gave 🍀 Cat a Mummy head, and got a **Dryad head**. A rival had switched the card you gave."
    ]


def test_the_recap_does_without_a_dusk_that_was_lost_from_the_log():
    state, events = ring()
    events = [replace(each, dusk=()) if isinstance(each, Dawn) else each for each in events]
    assert recap(state, BEN, events) == ["🌙 You gave 🍀 Cat a Mummy head, and got a **Dryad head**."]


def test_last_night_can_still_be_read_after_the_next_turn():
    state, events = ring()
    state, draw = events_of(state, (BEN, DrawFromDeck()))
    state, played = events_of(state, (BEN, moves_of(state, BEN)[0]))
    (line,) = recap(state, BEN, events + draw + played)
    assert line.startswith("🌙 You gave 🍀 Cat a Mummy head")


def test_a_recap_opens_with_rivals_plays_in_few_words():
    state = day("M MM ..", "R R. ..", "D DD ..", hands=[HAND, HAND, "robot leg, robot arm, dryad head"])
    state, events = events_of(state, *turn(ANN, "mummy leg", LEFT_LEG), *turn(BEN, "dryad arm", RIGHT_ARM))
    assert recap(state, CAT, events, events) == [
        "Played: ❤️ Mummy leg · 💧 Dryad arm",
        "❤️ Ann played a **Mummy leg**.",
        "💧 Ben played a **Dryad arm**.",
    ]


def test_dawn_names_no_culprit_and_leaves_the_points_to_the_picture():
    assert tell(*ring()) == ["🌅 **Dawn!** 2 parts changed in the Night. That's not my monster!"]


def test_the_story_waits_until_the_game_is_over():
    assert PRESENTER.story(GAME.view(ring()[0], None), CAST) == []


def test_turns_that_share_a_post_get_a_line_each():
    state = day("M MM M.", "R RR RD", hands=[HAND], discards="mummy leg", deck="dryad head")
    ann = (ANN, TakeDiscard(card("mummy leg"))), (ANN, Play(card("mummy leg"), RIGHT_LEG))
    ben = (BEN, DrawFromDeck()), (BEN, Discard(card("dryad head")))
    assert tell(*events_of(state, *ann, *ben)) == [
        "❤️ Ann took the discarded **Mummy leg** and played it. **A whole monster!**",
        "💧 Ben discarded a **Dryad head**.",
    ]


def test_a_sitting_is_told_in_one_line():
    state = day("M M. ..", "R RR RD", hands=[HAND], day_order="sitting", day_turns=2)
    turns = *turn(ANN, "mummy leg", LEFT_LEG), *turn(ANN, "dryad arm", RIGHT_ARM)
    assert tell(*events_of(state, *turns)) == ["❤️ Ann played: Mummy leg and Dryad arm."]


def test_a_sitting_tells_what_it_took_covered_and_threw_away():
    state = day(
        "M MM MF", "R RR RD", hands=[HAND], discards="tentacles leg", day_order="sitting", day_turns=2
    )
    first = (ANN, TakeDiscard(card("tentacles leg"))), (ANN, Play(card("tentacles leg"), RIGHT_LEG))
    second = (ANN, DrawFromDeck()), (ANN, Discard(card("robot head")))
    assert tell(*events_of(state, *first, *second)) == [
        "❤️ Ann played: Tentacles leg. Taken from the discards: Tentacles leg. "
        "Discarded: Frankenstein leg and Robot head."
    ]


@pytest.mark.parametrize("day_order", ["turns", "any", "sitting"])
def test_however_the_news_is_cut_it_names_every_card_that_moved_face_up(day_order):
    start = GAME.setup(3, house_rules(GAME, day_order=day_order, day_turns=5, rounds=1, must_fill=False), 1)
    steps = [step for state, _, _, step in random_moves(GAME, start.state, 1) if state.phase is Phase.DAY][
        :-1
    ]
    for size in (1, 2, 3, 7, 30):
        for run in chunked(steps, size):
            events = [event for step in run for event in step.events if event.reaches(None)]
            lines = tell(run[-1].state, events)
            cards = {getattr(event, field, None) for event in events for field in ("card", "covered")} - {
                None
            }
            assert all(card_name(each) in " ".join(lines) for each in cards)
            assert 0 < max(map(len, lines)) <= 200


def test_each_thief_is_unmasked_at_the_end_and_not_before():
    assert PRESENTER.unmask(GAME.view(ring()[0], None), ANN, CAST) == []
    assert PRESENTER.unmask(GAME.view(ring(rounds=1)[0], None), ANN, CAST) == [
        "Stole: 💧 Frankenstein head",
        "Robbed 💧 Ben",
        "Robbed 💧",
    ]


def test_progress_gives_the_time_and_warns_of_a_whole_monster():
    assert PRESENTER.progress(GAME.view(day("M MM MM", "R R. R."), None), CAST).splitlines() == [
        "⚠️ ❤️ A whole monster wins, unless a rival spoils it in the Night.",
        "☀️ Day 1 of 2, turn 1 of 3",
    ]


def test_a_win_at_once_is_explained_with_no_points_counted():
    state = day("M MM M.", "R R. R.", hands=[HAND], whole_monster="wins_at_once")
    view = GAME.view(events_of(state, *turn(ANN, "mummy leg", RIGHT_LEG))[0], None)
    assert PRESENTER.ending(view, CAST).startswith("❤️ Ann built a whole monster")
    assert PRESENTER.breakdown(view, ANN, CAST) == ["🎉 A whole monster!"]
    assert PRESENTER.breakdown(view, BEN, CAST) == ["The game ended before any points were counted."]


def test_a_game_that_ran_out_of_time_says_so():
    view = GAME.view(GAME.stop(day("M MM MM", "R R. D.")).state, None)
    assert PRESENTER.ending(view, CAST).startswith("Time is up")
    assert PRESENTER.breakdown(view, ANN, CAST) == ["Round 1: **+15** = 15 for 5 Mummy"]


def test_the_lines_of_a_score_can_be_read_by_day_but_not_at_night():
    assert PRESENTER.breakdown(GAME.view(day("M MR ..", "R R. R."), None), ANN, CAST) == [
        "If dawn came now: **+10** = 6 for 2 Mummy, 4 for 2nd most Robot"
    ]
    assert PRESENTER.breakdown(GAME.view(night("M MR ..", "R R. R."), ANN), ANN, CAST) == []


def test_the_longest_breakdown_fits():
    top = {"amount": dict.fromkeys(("frankenstein", "mummy", "tentacles"), (30,) * 5)}
    top["most"] = dict.fromkeys(("robot", "dryad"), (30, 30))
    view = GAME.view(GAME.stop(day("F MT RD", "F MT RD", "R RR DD", **top)).state, None)
    lines = PRESENTER.breakdown(replace(view, scorings=view.scorings * 3, result=None), ANN, LONGEST_CAST)
    assert lines[2] == (
        "Round 3: **+120** = 30 for 1 Frankenstein, 30 for 1 Mummy, 30 for 1 Tentacles,"
        " 15 for 2nd most Robot (tied), 15 for 2nd most Dryad (tied)"
    )
    assert len("\n".join(lines)) <= 600


def taught(**rules):
    rules = house_rules(GAME, **rules)
    return "\n".join([PRESENTER.pitch_for(rules), *(lesson.text for lesson in lessons(rules))])


NO_WHOLE = dict.fromkeys(("frankenstein", "mummy", "tentacles", "dryad"), (12, 1, 1)) | {"robot": (0, 9, 9)}


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        ({}, "swap for the fifth at Night", "at once"),
        ({}, "as they lay at dusk", "memory"),
        ({"whole_monster": "wins_at_once"}, "Five of a kind wins at once", "swap for the fifth"),
        ({"whole_monster": "points"}, "35 extra points", "five of a kind"),
        ({"lights_out": True}, "from memory", "as they lay at dusk"),
        ({"night_swaps": 3}, "3 swaps", "1 swap"),
        ({"day_order": "sitting"}, "in one visit", "one player after another"),
        ({"deck": {"dryad": (0, 0, 0)}}, "Robot", "Dryad"),
        ({"deck": NO_WHOLE}, "most points wins", "whole monster"),
    ],
)
def test_the_pitch_and_the_lessons_are_true_under_the_tables_rules(rules, said, unsaid):
    assert said in taught(**rules)
    assert unsaid not in taught(**rules)


def test_the_lessons_credit_the_games_maker():
    assert "Maddgames on the Board Game Designers Forum" in taught()
    assert "not endorsed" in taught()
