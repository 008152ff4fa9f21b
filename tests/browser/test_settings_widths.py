"""No menu of `/settings` is cut off on a phone, in any language."""

from bot.host.people import Ping
from tests.browser.phone import phone_of
from tests.browser.test_help_heights import LOCALES

SHOWN = """() => [...document.querySelectorAll(".channel-message .select-value-label")]
    .map((each) => [each.textContent, each.scrollWidth > each.clientWidth])"""


async def test_each_menu_shows_its_whole_choice(simulate):
    sim = await simulate()
    ada, pages = sim.add_member("Ada"), []
    for locale in LOCALES.values():
        sim.locale = locale
        pages += [await ada.command("settings", pings=ping.value) for ping in Ping]

    async with phone_of(sim, ada) as phone:
        await phone.heights(pages)
        shown = await phone.page.evaluate(SHOWN)

    assert len(shown) == 2 * len(pages)
    assert {words for words, is_cut in shown if is_cut} == set()
