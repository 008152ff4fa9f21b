"""Presets, and the rules of one table."""

from functools import partial

import pytest

from bot.cli.simulated.autopilot import open_table
from bot.games.registry import GAMES
from bot.host.house_rules.actions import changes
from bot.host.people.actor import Actor
from tests.e2e.admins import add_admin, lobby_in, open_rule, pick_value, set_rule, type_value

pytestmark = pytest.mark.standard


@pytest.fixture
def ada(sim):
    return add_admin(sim)


async def rules_in_play(sim):
    return (await sim.host.tables.read(await sim.host.tables.id_in(sim.channel.id))).rules


async def table_rules_page(member):
    await member.press("Options")
    return await member.press("House rules", member.panel)


async def last_page_of_rules(member):
    page = await member.command("rules")
    while "Next" in page.labels:
        await member.press("Next", page)
    return page.text


async def press_workday(sim, member):
    lobby = lobby_in(sim)
    return await member.send_id(lobby.control("Join").id.replace("join", "preset") + ":workday", on=lobby)


async def test_no_button_of_a_lobby_passes_a_lock_that_was_set_after_it_opened(sim, ada, ann):
    await ann.command("monster")
    lights_on = lobby_in(sim).control("Lights on")
    await ada.press("Lock", await ada.command("houserules panel", rules="monster"))
    before = await rules_in_play(sim)

    assert "locked" in (await press_workday(sim, ann)).text
    assert "locked" in (await ann.send_id(lights_on.id, on=lobby_in(sim))).text
    await ann.press("Today")

    assert await rules_in_play(sim) == before


async def test_a_lock_takes_back_what_a_lobby_had_changed_and_says_so(sim, ada, ann):
    await ann.command("monster")
    standard = await rules_in_play(sim)
    await ann.press("Lights on")
    assert await rules_in_play(sim) != standard

    await ada.press("Lock", await ada.command("houserules panel", rules="monster"))

    assert "An admin has locked" in sim.messages()[-1].text
    assert "Lights out" not in lobby_in(sim).text
    await ann.press("Play Igor now")
    assert await rules_in_play(sim) == standard


async def test_an_older_lobbys_workday_button_keeps_the_tables_other_rules(sim, ada, ann):
    await ann.command("monster")
    await press_workday(sim, ann)
    assert "**Workday** rules" in lobby_in(sim).text
    await ann.press("Leave")
    await set_rule(ada, "hand_size", 5)

    await ann.command("monster")
    await press_workday(sim, ann)

    rules = await rules_in_play(sim)
    assert (rules.hand_size, rules.day_order) == (5, "any")


async def test_a_named_preset_is_made_picked_renamed_made_default_and_deleted(sim, ada, ann):
    panel = await ada.command("houserules panel", rules="monster")
    await ada.press("Save a copy")
    await ada.fill(name="Friday")
    await pick_value(ada, "Rounds", "4")
    assert (await ann.suggestions("monster", "preset", ""))[:2] == ["Standard", "Friday"]
    await ann.command("monster", preset="friday")
    assert "**Friday** rules · Rounds: 4" in lobby_in(sim).text

    await ada.press("Rename", await ada.press("Back", panel))
    await ada.fill(name="Sunday")
    await ada.press("Make default", panel)
    assert (await ann.suggestions("monster", "preset", ""))[:2] == ["Sunday", "Standard"]

    await ada.press("Keep it", await ada.press("Delete", panel))
    assert "Sunday" in await ann.suggestions("monster", "preset", "")
    await ada.press("Delete it", await ada.press("Delete", panel))
    assert "**Standard** is the default" in panel.text
    assert "Sunday" not in await ann.suggestions("monster", "preset", "")
    assert (await rules_in_play(sim)).rounds == 4


async def test_a_presets_name_stays_text(sim, ada, ann):
    await set_rule(ada, "rounds", 3)
    await ada.press("Rename", await ada.press("Back"))
    await ada.fill(name="@everyone **[a](http://b.c)")
    await ann.command("monster")
    pages = [ada.panel, await ada.command("houserules panel"), await ada.command("houserules history")]
    for page in (*pages, lobby_in(sim), await table_rules_page(ann)):
        assert "@\u200beveryone \\*\\*" in page.text
        assert "@everyone" not in page.text


async def test_all_of_25_named_presets_and_the_built_in_ones_can_be_picked(sim, ada, ann):
    names = [f"House {number}" for number in range(25)]
    for name in names:
        copy = partial(changes.copy, game=GAMES["monster"], key="quick", name=name)
        await sim.host.house_rules.revise(Actor(ada.id, sim.guild.id, "Ada"), copy)
    await ann.command("monster")

    for member, page in (
        (ada, await ada.command("houserules panel", rules="monster")),
        (ann, await table_rules_page(ann)),
    ):
        assert {*names, "Standard (default)", "Original", "Quick", "Workday", "Memory"} <= set(page.labels)
        await member.press("Designer", page)
        assert "Start: **Only a head" in page.text


async def test_the_opener_picks_a_preset_and_adjusts_it_for_that_table_alone(sim, ann, ben):
    await ann.command("monster")
    await ben.press("Join")
    await ann.press("Quick", await table_rules_page(ann))
    assert "**Quick** rules · Rounds: 1" in lobby_in(sim).text

    await type_value(ann, "Robot points", "12, 6")
    assert "**Custom** rules · Rounds: 1 · Robot points: 12, 6" in lobby_in(sim).text
    await ann.press("Start")

    assert (await rules_in_play(sim)).most.robot == (12, 6)
    assert "Robot points: **12, 6** (Standard: 9, 4)" in await last_page_of_rules(ben)
    ben.channel = sim.guild.create_text_channel("more-games")
    await ben.command("monster")
    assert "Robot" not in lobby_in(sim, ben.channel).text


async def test_only_the_opener_adjusts_a_table_and_only_until_it_starts(sim, ann, ben):
    await ann.command("monster")
    await ben.press("Join")
    editor = await open_rule(ann, "Rounds", await table_rules_page(ann))
    four = editor.control("4")

    assert "who runs this table" in (await ben.send_id(four.id, [four.value])).text
    await ann.press("Start")
    assert "keeps the rules that it started with" in (await ann.use(four, editor)).text
    assert (await rules_in_play(sim)).rounds == 2


async def test_a_locked_default_cannot_be_changed_at_a_table_until_it_is_unlocked(sim, ada, ann):
    await set_rule(ada, "rounds", 3)
    await ada.press("Lock", await ada.press("Back"))

    assert "locked" in (await ann.command("monster", preset="Quick")).text
    await ann.command("monster")
    options = await ann.press("Options")
    (disabled,) = [each for each in options.components if each.get("label") == "House rules"]
    assert disabled["disabled"]
    assert "locked" in (await ann.send_id(disabled["custom_id"])).text
    assert (await rules_in_play(sim)).rounds == 3

    await ada.press("Unlock")
    assert "Quick" in await ann.suggestions("monster", "preset", "")


async def test_a_change_in_mid_game_leaves_the_running_table_alone(sim, ada, ann, ben, pilot):
    await set_rule(ada, "rounds", 1)
    await set_rule(ada, "day_turns", 1)
    await set_rule(ada, "lights_out", "off")
    await open_table("monster", [ann, ben])
    table_id = await sim.host.tables.id_in(sim.channel.id)
    await pilot.take_turn(ann)

    for rule, value in ("rounds", 4), ("day_turns", 5), ("hints", "off"), ("pictures", "latest"):
        await set_rule(ada, rule, value)
    await sim.restart()

    assert "Hint" in (await ben.press("Play")).labels
    await pilot.play_out([ann, ben])
    assert (await sim.host.tables.read(table_id)).table.result.turns == 2
    assert sim.messages()[1].uploads
