"""The welcome and every page of `/help` fit one phone screen, in every language."""

from bot.cli.simulated.autopilot import press
from bot.wording.languages import NAMES
from cogs.ui.ids import Act
from cogs.ui.renderer import Renderer
from tests.browser.phone import phone_of
from tests.browser.test_post_heights import SCREEN
from tests.e2e.admins import add_admin

LOCALES = {code: code for code in NAMES} | {"en": "en-US", "es": "es-ES", "pt_BR": "pt-BR"}


async def test_the_welcome_and_help_fit_one_screen(simulate):
    sim = await simulate(renderer=Renderer, is_newly_invited=True)
    ada, pages = add_admin(sim), {"welcome": sim.messages()[0]}
    for code in NAMES:
        sim.locale = LOCALES[code]
        pages[f"help {code}"] = await ada.command("help")
        for act in (Act.COMMANDS, Act.SET_UP):
            pages[f"{act} {code}"] = await press(ada, act, await ada.command("help"))
    for name in ("Bartholomew the 10th", "Bartholomew the 11th", "Bartholomew the 12th"):
        await sim.add_member(name, sim.guild.create_text_channel("monster-making")).command("monster")
    for code in NAMES:
        sim.locale = LOCALES[code]
        pages[f"seats {code}"] = await ada.command("help")
        assert "Bartholomew" in pages[f"seats {code}"].text

    async with phone_of(sim, ada) as phone:
        heights = dict(zip(pages, await phone.heights(list(pages.values())), strict=True))

    assert {name: height for name, height in heights.items() if height > SCREEN} == {}
