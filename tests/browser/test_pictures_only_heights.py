"""With no menus, a child's choices are all buttons, and they still fit one phone screen."""

from copy import deepcopy
from random import Random

import pytest
from more_itertools import chunked
from simcord.preview._pages import HISTORY_WINDOW_SIZE

from bot.cli.simulated.autopilot import Autopilot, final_post
from tests.browser.heights import PanelRenderer, shown_to
from tests.browser.phone import phone_of
from tests.browser.test_panel_heights import TALLEST
from tests.e2e.admins import add_admin, offer_file
from tests.e2e.test_pictures_only import PIP, add_child, childs_press

pytestmark = pytest.mark.standard

MOST_BUTTONS = """[monster]
hand_size = 5
night_swaps = 3
lights_out = no"""


@pytest.mark.parametrize(("rules", "computers"), [("", 0), (MOST_BUTTONS, 4)], ids=["standard", "most"])
async def test_every_panel_of_a_child_fits_a_phone(simulate, rules, computers):
    sim = await simulate(renderer=PanelRenderer)
    ann, pilot, luck, panels = sim.add_member("Ann"), Autopilot(sim), Random(0), {}
    sim.bot.services.renderer.reader = ann.id
    if rules:
        admin = add_admin(sim)
        await offer_file(admin, rules)
        await admin.press("Import")
    await ann.command("monster", computers=computers)
    await add_child(ann)
    sim.world.seating = lambda seats: [0, *range(seats - 1, 0, -1)]
    sim.locale = "fr"
    panel = await ann.press("Start")
    while not final_post(ann):
        if is_pips := panel.text.startswith(PIP):
            panels[panel.text, str(panel.rows)] = deepcopy(panel.stored)
        panel = await ann.use(childs_press(panel, luck) if is_pips else pilot.next_press(panel), panel)

    reader, heights = sim.add_member("Reader"), []
    async with phone_of(sim, reader) as phone:
        for batch in chunked([*panels.values(), deepcopy(panel.stored)], HISTORY_WINDOW_SIZE):
            heights += await phone.heights(shown_to(sim, reader, batch))

    assert len(heights) > 10
    assert max(heights) <= TALLEST, list(zip(heights, panels, strict=False))
