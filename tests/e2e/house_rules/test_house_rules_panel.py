"""`/houserules`: the panel, `set`, trials and history."""

import io
import re

import discord
import pytest
from PIL import Image

from bot.host.house_rules import trials
from bot.host.house_rules.declaration import STANDARDS, declared
from bot.host.house_rules.kinds import Channels, Names, Numbers, OneChannel, Role
from bot.host.house_rules.reading import RULES
from bot.host.house_rules.server import rules_of
from cogs.commands.house_rules.ids import Id
from cogs.ui.renderer import Renderer
from tests.e2e.admins import (
    add_admin,
    exported,
    lobby_in,
    offer_file,
    open_rule,
    pick_value,
    set_rule,
    type_value,
)

pytestmark = pytest.mark.standard


@pytest.fixture
def ada(sim):
    return add_admin(sim)


async def stored(sim):
    return await rules_of(sim.host.store, sim.guild.id)


@pytest.mark.parametrize("section", STANDARDS)
async def test_the_panel_shows_every_rule_and_each_can_be_changed_there(sim, ada, section):
    panel = await ada.command("houserules panel", rules=section)
    rules = [
        each
        for each in declared(STANDARDS[section]).values()
        if not isinstance(each.kind, Channels | OneChannel | Role | Names)
    ]
    assert panel.reader == ada.id

    for rule in rules:
        standard = rule.kind.words(rule.standard)
        editor = await open_rule(ada, rule.title, panel)
        assert f"{rule.meaning}\nNow: **{standard}**" in editor.text
        if options := [each for each in editor.controls if each.value not in (None, str(rule.standard))]:
            await ada.use(options[-1], editor)
            value = rule.read(options[-1].value)
        else:
            value = (
                (rule.kind.each.high,) * rule.kind.count if isinstance(rule.kind, Numbers) else rule.kind.high
            )
            await ada.press("Type a value", editor)
            await ada.fill(value=rule.kind.words(value))
        assert rule.group.title in panel.text.splitlines()[0]
        assert re.search(f"{rule.title}: (.* → )?[*]+{re.escape(rule.kind.words(value))}", panel.text)
        assert rule.value_in((await stored(sim)).sections[section]) == value

    await pick_value(ada, rules[0].title, "Reset")
    assert f"{len(rules) - 1} rules differ from Standard." in (await ada.press("Back", panel)).text
    await ada.press("Reset all", await ada.press("Reset all", panel))
    assert (await stored(sim)).sections[section] == STANDARDS[section]
    assert ada.sees == [panel]


async def test_a_bad_value_is_explained_and_changes_nothing(sim, ada):
    await ada.command("houserules panel", rules="abominations")
    assert "from 5 to 60, not `99`" in (await type_value(ada, "Turn limit", "99")).text
    assert "from 1 to 4" in (await ada.command("houserules set", rule="rounds", value="lots")).text
    assert "`monster.rounds`?" in (await ada.command("houserules set", rule="rouns", value="3")).text
    assert "can't find that" in (await ada.command("houserules set", rule="channels", value="123")).text
    assert (await stored(sim)).version == 0


async def test_a_modal_can_be_sent_after_a_restart(sim, ada):
    await ada.command("houserules panel", rules="table")
    await pick_value(ada, "Turn time", "Type a value")
    await sim.restart()
    await ada.fill(value="90 minutes")
    assert (await stored(sim)).table.turn_time == "90m"


async def test_set_suggests_rules_and_values_that_it_accepts(ada):
    assert await ada.suggestions("houserules set", "rule", "") == list(RULES)[:25]
    assert await ada.suggestions("houserules set", "rule", "Hand hideous") == ["abominations.hand_limit"]
    assert await ada.suggestions("houserules set", "value", "", rule="monster.rounds") == list("1234")
    assert await ada.suggestions("houserules set", "value", "3h", rule="table.turn_time") == ["3 hours"]
    assert await ada.suggestions("houserules set", "value", "", rule="nonsense") == []
    (value,) = await ada.suggestions("houserules set", "value", "tips", rule="abominations.steal")

    await set_rule(ada, "Stealing · Hideous Abominations", value)

    assert 'steal = "tips"' in await exported(ada)


async def test_a_member_without_the_permission_is_not_offered_the_command(sim, ada, ann):
    assert "houserules" in " ".join(ada.actor.available_commands(sim.channel))
    assert "houserules" not in " ".join(ann.actor.available_commands(sim.channel))


async def test_one_who_has_lost_the_permission_is_refused_on_every_press(sim, ada):
    await set_rule(ada, "rounds", 3)
    await ada.press("Lock", await ada.press("Back"))
    pages = [
        await ada.command("houserules panel"),
        await ada.command("houserules panel", rules="monster"),
        await ada.command("houserules history"),
        await offer_file(ada, "[monster]\nrounds = 1"),
        await ada.command("houserules panel", rules="abominations"),
    ]
    await ada.press("Quick", pages[-1])
    pages.append(await ada.press("Delete", await ada.command("houserules panel", rules="monster")))
    presses = {
        control.id: (control, page) for page in pages for control in page.controls if control.id != "cancel"
    }
    await ada.press("Rename", pages[1])
    before = await stored(sim)
    for role_id in sim.env.backend.get_member(sim.guild.id, ada.id).role_ids:
        sim.env.backend.edit_role(sim.guild.id, role_id, {"permissions": discord.Permissions.none().value})

    assert "Manage Server" in (await ada.fill(name="Mine")).text
    for control, page in presses.values():
        assert "Manage Server" in (await ada.use(control, page)).text, control

    assert {id.partition(":")[0] for id in presses} == set(Id) - {Id.NAME, Id.ADJUST}
    assert await stored(sim) == before


async def test_the_commands_check_the_permission_where_a_server_lets_everyone_use_them(sim, ann):
    for commands in sim.env.backend.commands.values():
        for command in commands.values():
            command["default_member_permissions"] = None
    answers = [await ann.command(f"houserules {name}") for name in ("panel", "export", "history")]
    answers += [
        await ann.command("houserules set", rule="rounds", value="1"),
        await offer_file(ann, "[table]"),
    ]
    assert all("Manage Server" in answer.text for answer in answers)


async def test_one_servers_rules_never_reach_another(sim, ada):
    elsewhere = sim.add_guild().create_text_channel("games")
    await sim.settle()
    bob = add_admin(sim, "Bob", elsewhere)
    standard = await exported(bob)
    panel = await ada.press("Back", await set_rule(ada, "rounds", 4))
    await set_rule(ada, "computers", "off")

    await bob.command("monster")

    assert "Rounds" not in lobby_in(sim, elsewhere).text
    assert "Play Igor now" in lobby_in(sim, elsewhere).labels
    assert await exported(bob) == standard
    assert "House" not in await bob.suggestions("monster", "preset", "")
    assert "Nobody has changed" in (await bob.command("houserules history")).text
    await bob.send_id(panel.control("Delete").id)
    assert "rounds = 4" in await exported(ada)


async def test_two_admins_editing_at_once_lose_nothing(sim, ada):
    bob = add_admin(sim, "Bob")
    for admin, rule in ((ada, "Rounds"), (bob, "Hand size")):
        await open_rule(admin, rule, await admin.command("houserules panel", rules="monster"))

    await sim.at_once(ada.press("4", ada.panel), bob.press("5", bob.panel))

    file = await exported(ada)
    assert "rounds = 4" in file
    assert "hand_size = 5" in file


async def test_history_says_who_changed_what_and_when_and_one_press_goes_back(sim, ada):
    bob = add_admin(sim, "Bob")
    await set_rule(ada, "rounds", 3)
    before = await exported(ada)
    await set_rule(bob, "turn_time", "2d")
    now = f"<t:{sim.env.now().timestamp():.0f}:R>"

    history = await ada.command("houserules history")
    assert f"**#2** · Bob · {now}\n🪑 Turn time: 24 hours → **2 days**" in history.text
    await ada.press("Before #2")

    assert await exported(ada) == before
    assert "Turn time: 2 days → **24 hours**" in history.text


async def test_going_back_stops_at_a_change_that_the_admin_has_not_seen(sim, ada):
    await set_rule(ada, "rounds", 3)
    history = await ada.command("houserules history")
    await set_rule(add_admin(sim, "Bob"), "hints", "off")

    await ada.press("Before #1", history)

    assert "have done nothing yet" in history.text
    assert "Hints: on → **off**" in history.text
    assert (await stored(sim)).version == 2


async def test_a_long_history_is_paged(ada):
    for limit in range(11, 18):
        await set_rule(ada, "max_turns", limit)
    history = await ada.command("houserules history")
    assert history.labels[:4] == ["Before #7", "Before #6", "Before #5", "Next"]
    await ada.press("Next", history)
    assert history.labels[:3] == ["Before #4", "Before #3", "Before #2"]
    assert "Turn limit: 11 → **12**" in history.text


async def test_a_trial_answers_with_a_chart_beside_standard_and_warns_of_games_that_drag(
    simulate, monkeypatch
):
    monkeypatch.setattr(trials, "GAMES_WANTED", 10)
    monkeypatch.setattr(trials, "SECONDS", 600)
    monkeypatch.setattr(trials, "PATIENCE_SECONDS", 600)
    sim = await simulate(renderer=Renderer)
    ada, bob = add_admin(sim), add_admin(sim, "Bob")
    await offer_file(ada, "[abominations]\nmax_turns = 5\ndie = { award = 0, go_mad = 0 }")
    await ada.press("Import")
    for admin in ada, bob:
        await admin.command("houserules panel", rules="abominations")

    await sim.at_once(ada.press("Try it out"), bob.press("Try it out"))

    refused, answered = sorted([ada.panel, bob.panel], key=lambda panel: len(panel.uploads))
    (chart,) = answered.uploads
    assert "One experiment at a time" in refused.text
    assert "played 10 games" in answered.text
    assert "Games drag" in answered.text
    assert "Standard, 10 games" in chart.alt
    assert Image.open(io.BytesIO(chart.data)).width == 840

    asker = ada if answered == ada.panel else bob
    assert "2 computer players played 10 games" in (await asker.press("2 players", answered)).text
