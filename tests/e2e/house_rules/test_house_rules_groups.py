"""A page for each group of rules, its pop-up, and Reset all."""

from typing import Annotated

import pytest
from msgspec import inspect

from bot.games.house_rules import BASICS, SCORING, HouseRules, rule
from bot.host.house_rules import STANDARDS, Numbers, changed, declaration, groups_of
from bot.host.house_rules.server import rules_of
from cogs.commands.house_rules.numbers import numbers_among
from tests.e2e.admins import add_admin, group_menu, lobby_in, pick_value, set_rule

pytestmark = pytest.mark.standard


@pytest.fixture
def ada(sim):
    return add_admin(sim)


async def stored(sim, section="abominations"):
    return (await rules_of(sim.host.store, sim.guild.id)).sections[section]


async def panel_of(ada, section="abominations"):
    return await ada.command("houserules panel", rules=section)


async def open_numbers(member, group, panel):
    await member.press("Set numbers", await member.press(group, panel))
    return {each["label"]: each["component"] for each in member.last.modal["components"]}


async def send_numbers(member, boxes, typed):
    assert typed.keys() <= boxes.keys()
    return await member.fill(
        **{box["custom_id"]: typed.get(label, box["value"]) for label, box in boxes.items()}
    )


async def test_a_game_s_page_has_its_presets_and_only_what_differs(ada):
    await set_rule(ada, "max_turns", 12)
    panel = await panel_of(ada)

    assert panel.labels[:2] == ["House (default)", "Standard"]
    assert "1 rule differs from Standard.\n✏️ Turn limit: **12** (Standard: 30)" in panel.text
    assert "Hand limit" not in panel.text
    groups = [each["label"] for each in group_menu(panel)["options"]]
    assert (groups[0], *groups[-2:]) == ("Basics", "Scoring", "The deck")


def test_a_rule_that_names_no_group_is_among_the_basics():
    class Rules(HouseRules, frozen=True):
        teams: Annotated[bool, rule("Teams", "Two sides.")] = False
        bonus: Annotated[bool, rule("Bonus", "More points."), SCORING] = False

    teams, bonus = declaration._rules(inspect.type_info(Rules), Rules())
    assert (teams.group, bonus.group.title) == (BASICS, "Scoring")


async def test_a_change_leaves_you_in_its_group_and_says_which_preset_it_changed(ada):
    panel = await panel_of(ada)

    await pick_value(ada, "Bolts per steal", "3")
    assert panel.text.startswith("### 🔩 Stealing and bolts\n-# House · Hideous Abominations")
    assert "Saved as **House**, now the default." in panel.text
    assert "Saved in **House**." in (await pick_value(ada, "Bolts per steal", "4")).text

    await ada.press("Gentle", await ada.press("Back", panel))
    assert "Saved as a new preset, **Gentle 2**." in (await pick_value(ada, "Hand limit", "4")).text
    assert "Basics" in (await ada.press("Back", await ada.press("Must play", panel))).text


@pytest.mark.parametrize("section", STANDARDS)
async def test_every_number_of_a_group_is_set_in_one_pop_up(sim, ada, section):
    wanted = {}
    for group, members in groups_of(STANDARDS[section]).items():
        numbers = {each.title: each for each in numbers_among(members)}
        if not numbers:
            assert "Set numbers" not in (await ada.press(group.title, await panel_of(ada, section))).labels
            continue
        wanted |= {each.key: another(each) for each in numbers.values()}
        words = {title: each.kind.words(wanted[each.key]) for title, each in numbers.items()}
        boxes = await open_numbers(ada, group.title, await panel_of(ada, section))

        page = await send_numbers(
            ada, boxes, {box: " ".join(map(words.get, box.split(", "))) for box in boxes}
        )

        assert len(boxes) <= 5
        assert group.title in page.text
    assert await stored(sim, section) == changed(STANDARDS[section], wanted)


def another(rule):
    if isinstance(rule.kind, Numbers):
        return tuple(each + 1 for each in rule.standard)
    return rule.standard + (1 if rule.standard < rule.kind.high else -1)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"Colors": "2"}, "Colors must be a whole number from 3 to 6, not `2`"),
        ({"Fork copies, Cross copies": "2"}, "must be 2 whole numbers, each from 0 to 6, not `2`"),
        ({"Cap copies": "0"}, "cannot complete a creature"),
    ],
)
async def test_one_bad_number_saves_none(sim, ada, typed, reason):
    boxes = await open_numbers(ada, "The deck", await panel_of(ada))

    assert reason in (await send_numbers(ada, boxes, {"Corner copies": "2"} | typed)).text
    assert await stored(sim) == STANDARDS["abominations"]


async def test_a_pop_up_keeps_what_another_admin_changed_while_it_was_open(sim, ada):
    boxes = await open_numbers(ada, "Scoring", await panel_of(ada))
    bob = add_admin(sim, "Bob")
    await set_rule(bob, "abominations.points.completed", 9)
    await set_rule(bob, "abominations.points.tie", 3)
    await sim.restart()

    await send_numbers(ada, boxes, {"Award points, Tie points": "7, 1"})

    points = (await stored(sim)).points
    assert (points.completed, points.award, points.tie) == (9, 7, 3)


async def test_a_lobby_has_the_groups_and_the_pop_up_for_its_own_table(sim, ann):
    await ann.command("abominations")
    panel = await ann.press("House rules", await ann.press("Options"))

    await send_numbers(ann, await open_numbers(ann, "The die", panel), {"Steal faces": "3"})

    assert panel.text.startswith("### 🎲 The die")
    assert "Saved for this table alone." in panel.text
    assert "Steal faces: 3" in lobby_in(sim).text
    assert await stored(sim) == STANDARDS["abominations"]

    await ann.press("Reset all", await ann.press("Back", panel))
    assert "Steal faces: 3" in lobby_in(sim).text
    await ann.press("Reset all", panel)
    assert "Steal faces" not in lobby_in(sim).text


async def test_reset_all_names_what_would_go_and_asks_first(sim, ada):
    await set_rule(ada, "max_turns", 12)
    question = await ada.press("Reset all", await panel_of(ada))
    assert "House · Hideous Abominations" in question.text
    assert "Turn limit: **12**" in question.text

    await ada.press("Keep them", question)
    assert (await stored(sim)).max_turns == 12

    await ada.press("Reset all", await ada.press("Reset all", question))
    assert await stored(sim) == STANDARDS["abominations"]


@pytest.mark.parametrize(
    ("step", "values", "shown"),
    [
        ("open:", ["max_turns"], "### Turn limit"),
        ("open:", ["copies"], "is the default"),
        ("ticked:designs_left_out.1", ["Wagger"], "### Designs left out"),
        ("list:", [], "is the default"),
        ("resetall:", [], "Put every rule back to Standard?"),
    ],
)
async def test_the_controls_of_an_older_panel_open_the_present_one(sim, ada, step, values, shown):
    assert shown in (await ada.send_id(f"hr.edit:abominations.default:{step}", values)).text
    assert await stored(sim) == STANDARDS["abominations"]
