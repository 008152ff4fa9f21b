"""With secret objectives, the panels, their page of the rules and the final post each fit a phone."""

import pytest

from bot.cli.demo import NAMES
from bot.cli.simulated.autopilot import open_table
from bot.wording import Language
from cogs.ui.ids import Act, component_id
from cogs.ui.renderer import Renderer
from tests.browser.heights import panel_heights
from tests.browser.test_abominations_pages import too_tall
from tests.browser.test_post_heights import SCREEN, TallRenderer, wordiest_posts

pytestmark = pytest.mark.standard
LESSON = 5


async def test_every_panel_fits():
    panels = await panel_heights("abominations", [3], 5, Language("fr"), preset="Secrets")

    assert any("objectif secret" in panel.text for panel in panels)
    assert [panel for panel in panels if panel.px > SCREEN] == []


async def test_the_page_of_the_rules_fits_in_every_language(simulate):
    sim = await simulate(renderer=Renderer)
    members, pages = [sim.add_member(name) for name in NAMES[:2]], []
    await open_table("abominations", members, preset="Secrets")
    ann, table_id = members[0], await sim.host.tables.id_in(sim.channel.id)
    for locale in ("en-US", "de", "fr", "es-ES", "pt-BR", "ja"):
        sim.locale = locale
        pages.append(page := await ann.command("rules", game="abominations"))
        await ann.send_id(component_id(Act.RULES, table_id, "abominations", LESSON), on=page)

    assert "Secret objectives" in pages[0].text
    assert await too_tall(sim, ann, pages) == []


@pytest.mark.parametrize("people", [3, 6])
async def test_the_final_post_fits(simulate, people):
    sim = await simulate(renderer=TallRenderer)
    members = [sim.add_member(name) for name in NAMES[:people]]
    await open_table("abominations", members, preset="Secrets")
    *_, last = await wordiest_posts(sim, members)

    assert last.text.count("🎯") + last.text.count("❌") == people
    assert await too_tall(sim, sim.add_member("Onlooker"), [last]) == []
