"""A game with secret objectives, from the first panel to the final post."""

import re

import pytest

from bot.cli.simulated.autopilot import final_post, open_table, press
from bot.cli.simulated.direct import DirectPilot
from cogs.ui.ids import Act
from tests.e2e.test_album import album_of
from tests.e2e.test_one_device import add_guests
from tests.e2e.test_secrets import TellingRenderer

pytestmark = pytest.mark.standard


def drawn_on(page):
    """The objectives that its picture is made from."""
    return re.findall(r"Objective\(name='(\w+)'", "".join(each.data.decode() for each in page.uploads))


async def test_each_is_on_its_owners_panel_and_nowhere_else_until_the_final_post(sim, ann, ben):
    members, pilot = [ann, ben], DirectPilot(sim)
    await open_table("abominations", members, preset="Secrets")
    loaded = await sim.host.tables.repository.load(await sim.host.tables.id_in(sim.channel.id))
    names = [loaded.state.objectives[loaded.table.seats_of(each.id)[0]].name for each in members]

    assert any("Your secret objective is on your panel." in each.text for each in ann.sees)
    for member, own, other in zip(members, names, reversed(names), strict=True):
        more = await member.press("More", await press(member, Act.PLAY))
        assert f"Your secret objective, {own}," in more.text
        assert f", {other}," not in more.text

    while not (last := final_post(ann)):
        told = [each.text for each in sim.wire.delivered if each.reader is None]
        assert not [text for text in told if any(name in text for name in names)]
        await pilot.go_round(members)

    assert all(name in last.text for name in names)
    assert (await ann.press("Scores", last)).text.count("Secret objective") == 2


async def test_a_shared_device_shows_none_until_a_player_takes_it_and_then_only_theirs(simulate):
    sim = await simulate(renderer=TellingRenderer)
    ann = sim.add_member("Ann")
    await ann.command("abominations", preset="Secrets")
    await add_guests(ann, "Pip")
    await ann.press("Start")
    loaded = await sim.host.tables.repository.load(await sim.host.tables.id_in(sim.channel.id))

    cover = await press(ann, Act.PLAY)
    assert cover.uploads
    assert drawn_on(cover) == []
    assert drawn_on(await press(ann, Act.SEAT, cover)) == [loaded.state.objectives[0].name]


async def test_the_album_keeps_them_with_a_creature(simulate):
    sim = await simulate(renderer=TellingRenderer)
    members = [sim.add_member(name) for name in ("Ann", "Ben")]
    await open_table("abominations", members, preset="Secrets")
    await DirectPilot(sim).play_out(members)

    assert drawn_on(await album_of(members[0])) == drawn_on(final_post(members[0])) != []
