"""The browser demo shows what Discord would."""

from playwright.async_api import expect

from bot.cli.simulated.autopilot import open_table
from bot.host.durations import MINUTE
from cogs.ui.renderer import Renderer
from tests.browser.phone import WIDTH, phone_of

PATIENCE_MS = 60_000


async def test_a_command_can_be_sent_by_touch(simulate):
    sim = await simulate()
    ann = sim.add_member("Ann")
    async with phone_of(sim, ann) as phone:
        await phone.page.locator("#channel-composer-input").tap()
        await phone.page.keyboard.type("/stats")
        await phone.page.locator(".command-entry", has_text="stats").first.tap()
        await expect(phone.page.locator(".command-chip")).to_be_visible(timeout=PATIENCE_MS)
        send = await phone.page.locator("#send-message").bounding_box()
        assert send["x"] + send["width"] <= WIDTH

        await phone.page.touchscreen.tap(send["x"] + send["width"] / 2, send["y"] + send["height"] / 2)

        await expect(phone.page.locator(".message-ephemeral-note")).to_be_visible(timeout=PATIENCE_MS)


async def test_a_five_minute_turn_reads_so_however_long_the_page_has_been_open_and_counts_down(simulate):
    sim = await simulate()
    ann, ben = sim.add_member("Ann"), sim.add_member("Ben")
    await ann.command("monster", pace="live")
    await ben.press("Join")
    async with phone_of(sim, ann) as phone:
        lobby = sim.messages()[0]
        await phone.find(lobby)
        await sim.pass_time(8 * MINUTE)

        await phone.tap(lobby, lobby.control("Start"), is_shown=True)

        deadline = phone.page.locator(
            f'[data-message-id="{sim.messages()[-1].id}"] time[data-relative]'
        ).first
        await expect(deadline).to_have_text("in 5 minutes", timeout=PATIENCE_MS)
        await sim.pass_time(2 * MINUTE)
        await phone.find(lobby)
        await expect(deadline).to_have_text("in 3 minutes", timeout=PATIENCE_MS)


async def test_a_picture_is_no_larger_than_discord_shows_it(simulate):
    sim = await simulate(renderer=Renderer)
    ann, ben = sim.add_member("Ann"), sim.add_member("Ben")
    await open_table("monster", [ann, ben])
    async with phone_of(sim, ann) as phone:
        picture = (await phone.find(sim.messages()[-1])).locator("img.attachment-image")
        on_a_phone = await picture.bounding_box()
        await phone.page.set_viewport_size({"width": 1400, "height": 1000})
        on_a_desktop = await picture.bounding_box()

    assert 270 < on_a_phone["width"] <= 277
    assert on_a_phone["height"] <= 350
    assert on_a_desktop["height"] <= 350
