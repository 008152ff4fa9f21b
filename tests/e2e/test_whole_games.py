"""Whole games, by commands and buttons only."""

from unittest.mock import AsyncMock

import pytest

from bot.cli.simulated.autopilot import Autopilot, open_table
from cogs.interactions.live_panels import Shown

pytestmark = pytest.mark.standard

GAMES = ["monster", "abominations"]


@pytest.mark.parametrize("players", [2, pytest.param(6, marks=pytest.mark.brief)])
@pytest.mark.parametrize("game", GAMES)
async def test_a_game_is_played_from_the_command_to_the_winner(sim, people, game, players):
    members = people[:players]
    await open_table(game, members)

    end = await Autopilot(sim, hints=0.7).play_out(members)

    assert "🏆" in end.text
    assert all(member.name in end.text for member in members)
    assert "Won by" in sim.messages()[0].text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.brief
async def test_a_game_goes_on_though_the_bot_is_restarted_after_every_press(
    sim, ann, ben, pilot, game, monkeypatch
):
    monkeypatch.setattr(Shown, "cover", AsyncMock())  # As in a kill. A clean stop would cover every panel.
    await open_table(game, [ann, ben], preset="Quick")
    pilot.after_press = sim.restart

    end = await pilot.play_out([ann, ben])

    assert "🏆" in end.text
