"""Every page of this game's rules, and Look closer with its Awards, fit one phone screen."""

import pytest

from bot.cli.demo import NAMES
from bot.cli.simulated.autopilot import final_post, open_table
from bot.cli.simulated.direct import DirectPilot
from cogs.ui.ids import Act, component_id
from cogs.ui.renderer import Renderer
from tests.browser.heights import PanelRenderer
from tests.browser.phone import phone_of
from tests.browser.test_post_heights import SCREEN

pytestmark = pytest.mark.standard
PAGES = 6


async def too_tall(sim, reader, pages):
    async with phone_of(sim, reader) as phone:
        heights = await phone.heights(pages)
    return [(px, page.text[:30]) for page, px in zip(pages, heights, strict=True) if px > SCREEN]


async def test_every_page_of_the_rules_fits_in_every_language(simulate):
    sim = await simulate(renderer=Renderer)
    ann, pages = sim.add_member("Ann"), []
    for locale in ("en-US", "de", "fr", "es-ES", "pt-BR", "ja"):
        sim.locale = locale
        for number in range(PAGES):
            pages.append(page := await ann.command("rules", game="abominations"))
            await ann.send_id(component_id(Act.RULES, 0, "abominations", number), on=page)
        assert "▶️" not in [control.emoji for control in page.controls]

    assert len({page.text for page in pages}) == len(pages)
    assert await too_tall(sim, ann, pages) == []


async def test_look_closer_fits_with_the_awards_of_a_long_game_of_six(simulate):
    sim = await simulate(renderer=PanelRenderer)
    members, pilot = [sim.add_member(name) for name in NAMES[:6]], DirectPilot(sim)
    await open_table("abominations", members)
    while not (last := final_post(ann := members[0])):
        await pilot.go_round(members)
    sim.bot.services.renderer.reader, pages = ann.id, []
    for name in NAMES[1:6]:
        pages.append(page := await ann.press("Look closer", last))
        await ann.press(name, page)

    assert all(page.stored.attachments for page in pages)
    assert sum("Behind in" in page.text for page in pages) >= 4
    assert await too_tall(sim, ann, pages) == []
