import io

import pytest
from PIL import Image

from bot.games.registry import GAMES
from bot.host.house_rules.server import ServerRules
from bot.host.house_rules.trials import Summary, Trial
from cogs.commands.house_rules.rule_scopes import PresetScope
from cogs.commands.house_rules.trial_page import trial_page

SCOPE = PresetScope(None, None, ServerRules(), GAMES["abominations"], "quick")
STANDARD = Summary(300, 14, 20, 30, {"complete": 1.0}, (0.5, 0.5), ())


def page_for(wins, games=300, endings=STANDARD.endings, standard=STANDARD):
    return trial_page(SCOPE, Trial(Summary(games, 24, 30, 40, endings, wins, ()), standard))


def test_a_dominant_seat_is_named_counting_from_one():
    assert (
        "**Seat 2 dominates:** it wins 70% of games, where a fair share is 50%" in page_for((0.3, 0.7)).text
    )


def test_rules_are_only_called_sound_after_enough_games():
    assert "no seat dominates" in page_for((0.5, 0.5)).text
    assert "no seat dominates" not in page_for((0.5, 0.5), games=4).text


def test_the_chart_has_each_ending_that_either_set_of_rules_reached():
    assert page_for((0.3, 0.7), endings={"turns": 1.0}).picture().alt == (
        "These rules, 300 games: 12.0 turns each. Endings: Turn limit 100%, Completed 0%. "
        "Wins by seat: 30%, 70%. "
        "Standard, 300 games: 7.0 turns each. Endings: Turn limit 0%, Completed 100%. Wins by seat: 50%, 50%."
    )


@pytest.mark.parametrize("seats", [2, 6])
def test_a_single_game_can_be_charted(seats):
    chart = page_for((1, *[0] * (seats - 1)), games=1, standard=None).picture()
    assert chart.alt.startswith("Standard, 1 game:")
    assert Image.open(io.BytesIO(chart.data)).width == 840
