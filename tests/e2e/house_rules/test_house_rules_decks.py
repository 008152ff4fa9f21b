"""A server's own deck of tiles and Awards: in the panel, by `set` and from a file."""

import pytest

from bot.games.abominations.tiles import BOX
from bot.host.house_rules.declaration import STANDARDS
from bot.host.house_rules.server import rules_of
from cogs.ui.renderer import Renderer
from tests.e2e.admins import add_admin, exported, offer_file, open_rule, set_rule

pytestmark = pytest.mark.standard


@pytest.fixture
def ada(sim):
    return add_admin(sim)


async def stored(sim):
    return (await rules_of(sim.host.store, sim.guild.id)).sections["abominations"]


async def tick(admin, panel, menu, *names):
    await open_rule(admin, "Designs left out", panel)
    ids = list(dict.fromkeys(each.id for each in panel.controls if each.value))
    await admin.select(ids[menu], [panel.control(name).value for name in names], panel)


async def test_the_deck_s_page_shows_the_tiles_and_how_many_there_are_to_spare(simulate):
    ada = add_admin(await simulate(renderer=Renderer))
    page = await ada.press("The deck", await ada.command("houserules panel", rules="abominations"))
    assert "**432 tiles**, and a game needs 69." in page.text
    assert {"Colors: 6", "Designs left out: none", "Awards left out: none", "Cap copies: 1"} <= {*page.labels}

    await ada.press("Designs left out", page)
    assert "432 tiles" in page.text
    assert page.uploads
    await ada.press("26. Wagger", page)

    assert "**402 tiles**" in page.text
    assert "Designs left out: Wagger" in page.uploads[0].alt
    assert "**75 cards**, and a game needs 55." in (await set_rule(ada, "deck.robot", "3 6 6")).text


async def test_a_list_s_menus_leave_out_or_put_back_only_what_is_picked(sim, ada):
    panel = await ada.command("houserules panel", rules="abominations")

    await tick(ada, panel, 0, "Bull", "Claw")
    await tick(ada, panel, 1, "Wagger")
    assert "Designs left out: Bull, Claw, Wagger" in panel.labels

    await tick(ada, panel, 0, "Bull", "Claw", "Boot")
    assert (await stored(sim)).designs_left_out == ("Boot", "Wagger")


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

    assert "Designs left out: Twins, Eye Stalks, Honker, and 26 more" in panel.labels
    assert len((await stored(sim)).designs_left_out) == 29
