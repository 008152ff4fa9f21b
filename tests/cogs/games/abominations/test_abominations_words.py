"""Posts, recaps, scores and lessons."""

import pytest
from msgspec.structs import replace

from bot.games.abominations.creature import Placed
from bot.games.abominations.events import AwardTurned, Passed, Played, Stole
from bot.games.abominations.moves import Dig, Discard, Pass, Play, Steal, Take, Unearth
from bot.games.abominations.state import Phase
from bot.games.abominations.tiles import Feature
from cogs.games.abominations.lessons import lessons
from tests.cogs.games.abominations.tables import ARM, PILES, PRESENTER, sprawling
from tests.cogs.games.panels import CAST, LONGEST_CAST, Player
from tests.games.abominations.boards import (
    ANN,
    BEN,
    CAT,
    COMPLETE,
    EAST,
    GAME,
    NORTH,
    SOUTH,
    on_turn,
    only,
    play,
    table,
    tile,
    to_play,
)
from tests.games.play import house_rules


def tell(state, *moves):
    events = []
    for move in moves:
        step = GAME.apply(state, to_play(state), move)
        state, events = step.state, [*events, *(each for each in step.events if each.reaches(None))]
    return PRESENTER.tell(GAME.view(state, None), events, CAST)


def test_the_next_players_award_gets_its_own_line_with_the_points_that_it_moves():
    state = table("T", ARM, phase=Phase.STEAL, die=only("award"), bolts_per_steal=0)
    state = replace(state, hidden_awards=(Feature.EYES,))
    loot = state.creatures[BEN].at[EAST].tile
    assert tell(state, Steal(BEN, EAST), Play(loot, ANN, NORTH, 0)) == [
        "❤️ Ann stole 💧 Ben's **red Peeping Neck**, cutting off 2 more.",
        "❤️ Ann played the **red Peeping Neck**.",
        "🏆 💧 Ben turned up a new Award: **Most Eyes**. It gives ❤️ +3.",
    ]


def test_turns_that_share_a_post_get_a_line_each_and_a_dig_stays_private():
    state = table("T", "T", phase=Phase.DIG, hand="red Boot", piles=PILES, die=only("draw"))
    ann = Dig(0), Unearth(tile("red Claw")), Unearth(tile("red Knee")), Play(tile("red Boot"), BEN, SOUTH, 0)
    ben = Take(1), Take(1), Pass(), Discard(tile("blue Bull"), 0), Discard(tile("blue Claw"), 0)
    assert tell(state, *ann, *ben) == [
        "❤️ Ann put the **red Boot** on 💧 Ben.",
        "💧 Ben passed.",
    ]


def test_a_recap_has_your_own_creature_first_and_ordinary_plays_too():
    boot = Placed(EAST, tile("red Boot"))
    since = [
        AwardTurned(BEN, Feature.EYES),
        Played(BEN, BEN, boot, 0, False),
        Stole(CAT, ANN, boot, 1, 2),
        Passed(CAT),
        Played(BEN, ANN, boot, 0, False),
    ]
    assert PRESENTER.recap(Player(GAME, table("T", "T", "T")).sight, since) == [
        "🍀 Cat stole your **red Boot**.",
        "💧 Ben put the **red Boot** on you.",
        "🏆 New Award: **Most Eyes**.",
        "🍀 Cat passed.",
        "💧 Ben played the **red Boot**.",
    ]
    assert (
        PRESENTER.recap(Player(GAME, table("T", "T")).sight, since[:2])[0]
        == "💧 Ben played the **red Boot**."
    )


@pytest.mark.parametrize(
    ("turn", "warning"),
    [(5, []), (6, ["⏳ **One more round after this!**"]), (8, ["⏳ **This is the last round!**"])],
)
def test_progress_gives_the_scores_and_the_turn_limit_only_when_it_is_near(turn, warning):
    view = GAME.view(on_turn(turn, table("T", ARM, awards=2, max_turns=5)), None)
    assert PRESENTER.progress(view, CAST).splitlines() == ["Scores: ❤️ 3 · 💧 10", *warning]


def test_the_lines_of_a_score_add_up_in_mid_game():
    view = GAME.view(table("T", ARM, ARM.replace("-g", "-r"), awards=1), None)
    assert PRESENTER.breakdown(view, ANN, CAST) == ["+3 Fewest Tiles (0)"]
    assert PRESENTER.breakdown(view, CAT, CAST) == ["+2 Consistency (2 red)", "+1 Most Heads (1, tied)"]
    assert view.totals() == (3, 5, 3)


def test_five_of_six_tied_for_every_prize_still_fit():
    state = table(*["T"] * 6, awards=12)
    grown = sprawling(state, ANN, 32).creatures[ANN]
    view = GAME.view(replace(state, creatures=(*[grown] * 5, state.creatures[5])), None)
    lines = PRESENTER.breakdown(view, ANN, LONGEST_CAST)
    assert len(lines) > 12
    assert len("\n".join(lines)) <= 600


def test_a_game_that_ran_out_of_time_says_so():
    view = GAME.view(GAME.stop(table("T", COMPLETE)).state, None)
    assert PRESENTER.ending(view, CAST) == "Time is up, so the creatures are scored as they stand."


def test_a_creature_closed_too_small_is_not_said_to_have_ended_the_game():
    large = """
        . ^ . .
        < T - >
        . v . ."""
    state = play(table(COMPLETE, large, phase=Phase.PLAY, awards=3, least_tiles=5), Pass())
    assert PRESENTER.ending(GAME.view(state, None), CAST).startswith("💧 Ben's creature is complete")


def lesson_text(**changes):
    return "\n".join(lesson.text for lesson in lessons(house_rules(GAME, **changes)))


@pytest.mark.parametrize(
    "words",
    [
        "Consistency",
        "Tied for a prize?",
        "turn up a new prize",
        "Judson Cowan",
        "not endorsed",
    ],
)
def test_the_rules_explain(words):
    assert words in lesson_text()


@pytest.mark.parametrize(
    ("changes", "comes", "goes"),
    [
        ({"turn_order": "any"}, "in any order", None),
        ({"bolting": "guard"}, "guarded", None),
        ({"ends_on": "completing"}, "a tile completes a creature", "any creature is complete"),
        ({"extra_awards": 2}, "3 more Awards face up", "1 more Award face up"),
        ({"least_tiles": 8}, "at least 8 tiles", None),
        ({"awards_left_out": ["eyes"]}, "such as Most Heads", "Most Eyes"),
        ({"points": {"tie": 0}}, "gets **0**", "gets **1**"),
        ({"die": only("draw")}, "The game ends if the deck runs out", "turn up a new prize"),
        ({"ends_when_stuck": True}, "no tile can move", None),
    ],
)
def test_the_rules_follow_the_house_rules(changes, comes, goes):
    standard, changed = lesson_text(), lesson_text(**changes)
    assert (comes in standard, comes in changed) == (False, True)
    assert not goes or (goes in standard, goes in changed) == (True, False)
