"""Every page of the monster game's `/rules` fits one phone screen, house rules included."""

import pytest

from cogs.ui.renderer import Renderer
from tests.browser.phone import phone_of
from tests.browser.test_post_heights import SCREEN
from tests.e2e.admins import add_admin, offer_file

pytestmark = pytest.mark.standard

WORDY = """[monster]
start = head
day_order = sitting
must_fill = no
night_swaps = 3
whole_monster = wins_at_once
rounds = 3"""


@pytest.mark.parametrize("locale", ["en-US", "de", "fr", "es-ES", "pt-BR", "ja"])
async def test_every_page_fits_one_screen(simulate, locale):
    sim = await simulate(renderer=Renderer)
    ann, admin, pages = sim.add_member("Ann"), add_admin(sim), []

    async def read(count):
        sim.locale = locale
        for page in range(count):
            pages.append(await ann.send_id(f"rules:0:monster:{page}", on=await ann.command("rules")))
        sim.locale = "en-US"

    await read(6)
    await offer_file(admin, WORDY)
    await admin.press("Import")
    await read(8)

    async with phone_of(sim, ann) as phone:
        heights = await phone.heights(pages)

    assert len({page.text for page in pages}) == len(pages)
    assert max(heights) <= SCREEN
