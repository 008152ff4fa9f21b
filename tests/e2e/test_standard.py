"""What a table gets with nothing chosen, and what becomes of rules stored under an earlier Standard."""

import msgspec
import pytest

from bot.cli.simulated.autopilot import open_table
from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from bot.host.house_rules.former import former_rules
from bot.host.house_rules.server import rules_of
from bot.store.servers import Version
from tests.e2e.admins import add_admin

pytestmark = pytest.mark.standard

AT_ONCE = {"monster": "play your whole Day", "abominations": "Play in any order"}


def all_text(member):
    return "\n".join(message.text for message in member.sees)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("pace", [None, "live", "today", "brisk", "relaxed"])
async def test_friends_play_at_once_unless_the_pace_is_live(ann, ben, game, pace):
    await open_table(game, [ann, ben], **({"pace": pace} if pace else {}))

    assert (AT_ONCE[game] in all_text(ann)) == (pace != "live")
    assert "order:" not in all_text(ann)


@pytest.mark.parametrize("game", GAMES)
async def test_one_member_alone_plays_in_turn(ann, game):
    await ann.command(game)
    await ann.press("Play Igor now")

    assert "your turn" in all_text(ann)
    assert AT_ONCE[game] not in all_text(ann)


async def test_the_lobby_says_how_the_order_of_play_will_be_settled(ann, ben):
    await ann.command("monster")
    assert "If friends join, you all play at once. At 24 hours a turn" in all_text(ann)
    assert "about **32 hours**" in all_text(ann)
    await ben.press("Join")
    assert "You all play at once." in all_text(ann)


async def test_the_lobby_of_a_live_game_says_that_players_take_turns(ann):
    await ann.command("monster", pace="live")

    assert "Players take turns." in all_text(ann)


@pytest.mark.parametrize(("pace", "lesson"), [("live", "one player after another"), ("day", "in one visit")])
async def test_the_rules_of_a_running_game_tell_how_it_was_dealt(ann, ben, pace, lesson):
    await open_table("monster", [ann, ben], pace=pace)
    await ann.command("table pace", pace="day" if pace == "live" else "live")

    assert "House rules here" not in (await ann.command("rules")).text
    assert lesson in (await ann.press("Next")).text


async def test_an_earlier_preset_keeps_its_rules_and_its_history(sim):
    """As format 1 stored it, without the rules that came later."""
    house = {"default": "1", "presets": {"1": {"name": "House", "rules": {"rounds": 3}}}}
    stored = msgspec.json.encode({"version": 1, "cabinets": {"monster": house}})
    await sim.host.store.servers.add(sim.guild.id, Version(1, None, 0.0, stored))

    rules = (await rules_of(sim.host.store, sim.guild.id)).preset(GAMES["monster"]).rules
    history = (await add_admin(sim).command("houserules history")).text

    assert (rules.rounds, rules.lights_out, rules.day_order) == (3, False, "turns")
    assert "Rounds" in history
    assert "Lights out" not in history


async def test_a_change_of_today_is_told_against_the_standard_of_today(sim):
    admin = add_admin(sim)
    await admin.command("houserules set", rule="monster.rounds", value="3")

    assert "Lights out" not in (await admin.command("houserules history")).text


async def test_an_earlier_lobby_keeps_its_rules_and_does_not_pass_them_off_as_todays(ann, ben, monkeypatch):
    game = GAMES["monster"]
    with monkeypatch.context() as earlier:
        earlier.setitem(game.presets, "standard", msgspec.structs.replace(game.presets["standard"], rules={}))
        await ann.command("monster")
    assert preset_rules(game) != former_rules(game, "standard")

    await ben.press("Join")
    await ann.press("Start")

    assert "**Standard (earlier version)** rules" in all_text(ann)
    assert AT_ONCE["monster"] not in all_text(ann)


async def test_the_default_pace_keeps_the_name_that_the_lobby_gave_it(sim, ann, ben):
    await ann.command("monster")
    lobby = sim.messages()[0]
    assert lobby.control("Whenever")
    await ben.press("Join")
    await ann.press("Start")

    assert "Whenever: 24 hours a turn" in lobby.text


async def test_so_does_the_quickest(sim, ann, ben):
    await ann.command("monster", pace="live")
    lobby = sim.messages()[0]
    assert lobby.control("Now: about")
    await ben.press("Join")
    await ann.press("Start")

    assert "Now: 5 minutes a turn" in lobby.text


async def test_the_last_player_of_a_round_is_not_told_to_play_in_any_order(sim, ann, ben, pilot):
    await open_table("abominations", [ann, ben])
    await pilot.take_turn(ann)

    assert "Ben**, your turn!\n" in sim.messages()[-1].text
