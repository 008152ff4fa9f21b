"""Run by `test_third_game.py`, in a process in which Pebbles is registered."""

import re

import pytest

from bot.cli.simulated.autopilot import Autopilot, open_table
from bot.host.durations import HOUR
from cogs.ui.renderer import Renderer
from tests.e2e.admins import add_admin, exported
from tests.e2e.conftest import error_log, simulate

__all__ = ["error_log", "simulate"]

OTHER_GAMES_WORDS = re.compile(
    r"monster|abomination|night|dusk|dawn|the dark|lights out|buffet|\bcards?\b|\btiles?\b", re.I
)


@pytest.fixture
async def sim(simulate):
    return await simulate(renderer=Renderer)


@pytest.fixture
def friends(sim):
    return [sim.add_member("Ann"), sim.add_member("Ben")]


async def test_it_is_played_from_slash_command_to_winner_under_a_servers_house_rules(sim, friends):
    admin = add_admin(sim)
    await admin.command("houserules set", rule="pebbles.heap", value="6")
    assert "[pebbles]" in await exported(admin)
    assert "starts with 6" in (await friends[0].command("rules", game="pebbles")).text
    sim.wire.delivered.clear()

    await open_table("pebbles", friends)
    end = await Autopilot(sim).play_out(friends)

    said = [
        words for each in sim.wire.delivered for words in (each.text, *(one.label for one in each.controls))
    ]
    assert any("Pebbles left: 6." in words for words in said)
    assert "Ben wins" in end.text  # The second player wins from a multiple of three.
    assert [words for words in said if OTHER_GAMES_WORDS.search(words)] == []
    assert "1 win" in (await friends[1].command("stats", game="pebbles")).text


async def test_it_has_presets_computer_players_and_stand_ins(sim, friends):
    await open_table("pebbles", friends, preset="Beach", computers=1, pace="brisk")

    end = await Autopilot(sim).play_out(friends[:1], idle_seconds=HOUR)

    assert any("Pebbles left: 20." in each.text for each in sim.wire.delivered)
    assert any("stood in" in each.text for each in sim.wire.delivered)
    assert "🏆" in end.text


async def test_it_is_offered_beside_the_others(sim, friends):
    assert "/pebbles" in (await friends[0].command("games")).text
    assert "/pebbles" in (await friends[0].command("hand")).text
    assert "Pebbles" in (await add_admin(sim).command("houserules panel")).labels
