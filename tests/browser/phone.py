"""The demo's page in headless Chromium, on a screen 390 px wide that is worked by touch."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from bot.cli.simulated.browser import page_of

WIDTH, HEIGHT = 390, 1100  # Taller than a phone, so that no message is cut off in a photograph.
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
IS_SHOWN = """([id, labels]) => {
    const message = document.querySelector(`.channel-message[data-message-id="${id}"]`);
    return window.simcordPreview?.ready && message
        && labels.every((label) => message.textContent.includes(label))
        && [...message.querySelectorAll("img.attachment-image")].every((each) => each.naturalWidth);
}"""
HEIGHTS = """(ids) => {
    const messages = ids.map((id) => document.querySelector(`.channel-message[data-message-id="${id}"]`));
    const isDrawn = (message) => [...message.querySelectorAll(".attachment-inline")]
        .every((each) => each.querySelector("img.attachment-image")?.naturalWidth);
    return document.fonts.status === "loaded" && messages.every((each) => each && isDrawn(each))
        && messages.map((each) => each.getBoundingClientRect().height);
}"""


@asynccontextmanager
async def phone_of(simulation, member, **settings):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "Chromium is not on the PATH. On Debian: apt-get install chromium"
    async with page_of(simulation, [member]) as preview, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=QUIET)
        page = await browser.new_page(
            viewport={"width": WIDTH, "height": HEIGHT},
            has_touch=True,
            is_mobile=True,
            device_scale_factor=2,
            **settings,
        )
        page.set_default_timeout(120_000)
        await page.goto(preview.url)
        yield Phone(preview, page)
        await browser.close()


class Phone:
    def __init__(self, preview, page):
        self.preview, self.page = preview, page

    async def find(self, message):
        """The message on the page, once the page has caught up with the simulation."""
        await self.page.wait_for_function("() => window.simcordPreview?.ready")
        await self._acting(self.page.locator("#refresh").tap())
        labels = [each.label for each in message.controls if each.value is None]
        await self.page.wait_for_function(IS_SHOWN, arg=[str(message.id), labels])
        return self._element(message)

    async def height(self, message):
        return (await self.heights([message]))[0]

    async def heights(self, messages):
        await self.find(messages[-1])
        return await (
            await self.page.wait_for_function(HEIGHTS, arg=[str(each.id) for each in messages])
        ).json_value()

    async def photograph(self, message, path):
        await (await self.find(message)).screenshot(path=path)

    async def tap(self, message, control, *, is_shown=False):
        """Press one of the message's buttons. If it `is_shown` already, the page is not refreshed first."""
        buttons = [each for each in message.components if "style" in each]
        place = next(place for place, each in enumerate(buttons) if each.get("custom_id") == control.id)
        element = self._element(message) if is_shown else await self.find(message)
        await self._acting(element.locator(".component-button").nth(place).tap())

    def _element(self, message):
        return self.page.locator(f'.channel-message[data-message-id="{message.id}"]')

    async def _acting(self, gesture):
        async with self.page.expect_response("**/api/action"):
            await gesture
