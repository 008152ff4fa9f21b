"""The face-up Awards can be read by name, one press from the panel."""

import pytest

from bot.cli.simulated.autopilot import open_table
from render.abominations.words import short_prize_name


@pytest.mark.parametrize("button", ["🔍", "🔽"])
async def test_look_closer_and_more_name_every_face_up_award(sim, ann, ben, button):
    await open_table("abominations", [ann, ben], preset="Quick")
    (table,) = await sim.host.tables.at(sim.guild.id, sim.channel.id)
    awards = (await sim.host.tables.read(table.id)).public_view.awards

    page = await ann.use(next(each for each in ann.panel.controls if each.emoji == button), ann.panel)

    assert len(awards) == 3
    assert f"🏆 Nobody leads in {', '.join(map(short_prize_name, awards))}." in page.text
