"""A game with secret objectives, from the first panel to the final post."""

import pytest

from bot.cli.simulated.autopilot import final_post, open_table, press
from bot.cli.simulated.direct import DirectPilot
from cogs.ui.ids import Act

pytestmark = pytest.mark.standard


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
