"""A server's own deck of tiles and Awards: in the panel, by `set` and from a file."""

import pytest

from bot.games.abominations.tiles import BOX
from bot.host.house_rules.declaration import STANDARDS
from bot.host.house_rules.server import rules_of
from tests.e2e.admins import add_admin, exported, offer_file, set_rule

pytestmark = pytest.mark.standard


@pytest.fixture
def ada(sim):
    return add_admin(sim)


async def stored(sim):
    return (await rules_of(sim.host.store, sim.guild.id)).sections["abominations"]


async def tick(admin, panel, menu, *names):
    await admin.press("Designs left out", panel)
    ids = list(dict.fromkeys(each.id for each in panel.controls if each.value))
    await admin.select(ids[menu], list(names), panel)


async def test_each_of_a_list_s_menus_leaves_the_other_s_picks_alone(sim, ada):
    panel = await ada.command("houserules panel", rules="abominations")

    await tick(ada, panel, 0, "Bull", "Claw")
    await tick(ada, panel, 1, "Wagger")
    assert "Designs left out: **Bull, Claw, Wagger**" in panel.text

    await tick(ada, panel, 0)
    assert (await stored(sim)).designs_left_out == ("Wagger",)


@pytest.mark.parametrize(
    "typed", ["Eyes, Bendy Bits", "bendy_bits and EYE.", '["eyes", "bendy-bits", "eyes"]']
)
async def test_set_reads_names_as_people_type_them(sim, ada, typed):
    await set_rule(ada, "Awards left out", typed)
    assert (await stored(sim)).awards_left_out == ("eyes", "bendy_bits")

    await set_rule(ada, "Awards left out", "none")
    assert (await stored(sim)).awards_left_out == ()


@pytest.mark.parametrize(
    ("rule", "value", "reason"),
    [
        ("designs_left_out", "Bull, Cyclopse", "can't include `cyclopse`. The nearest name is Cyclops."),
        ("designs_left_out", "language", "can't include `language`: there is no such name."),
        ("awards_left_out", "heads, eyes, ears, noses, teeth, horns", "needs 7 Awards to end"),
        ("copies.caps", "0", "cannot complete a creature"),
    ],
)
async def test_a_bad_deck_is_refused_with_the_reason(sim, ada, rule, value, reason):
    assert reason in (await ada.command("houserules set", rule=rule, value=value)).text
    assert await stored(sim) == STANDARDS["abominations"]


async def test_a_deck_comes_from_a_file_and_goes_back_to_one(sim, ada):
    await offer_file(ada, "[abominations]\ndesigns left out = bat wing, Bull\ncopies.forks = 2")
    await ada.press("Import")

    file = await exported(ada)
    assert 'designs_left_out = ["Bull", "Bat Wing"]' in file
    assert "copies.forks = 2" in file


async def test_the_panel_has_room_for_the_longest_list(sim, ada):
    await set_rule(ada, "copies.caps", 4)
    await set_rule(ada, "awards_left_out", "tentacles, bendy bits, fingers, wings, horns")

    panel = await set_rule(ada, "designs_left_out", ", ".join(list(BOX.designs)[3:]))

    assert "Watchtower" in panel.text
    assert len((await stored(sim)).designs_left_out) == 29
