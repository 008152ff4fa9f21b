"""The browser demo shows what Discord would."""

from datetime import UTC, datetime

from playwright.async_api import expect

from bot.cli.simulated.autopilot import control_for, open_table
from bot.host.durations import MINUTE
from cogs.ui.ids import Act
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


async def test_a_game_in_a_thread_can_be_reached_played_and_left(simulate):
    sim = await simulate()
    ann = sim.add_member("Ann")
    await ann.command("monster", thread=True)
    await ann.press("Play Igor now")
    (table,), lobby = await sim.host.tables.in_guild(sim.guild.id), sim.messages()[0]
    async with phone_of(sim, ann) as phone:
        page, heading = phone.page, phone.page.locator("#channel-name")
        for way_in in (".thread-summary", ".mention[data-channel]", "a.link-button"):
            await (await phone.find(lobby)).locator(way_in).tap()
            await expect(heading).not_to_have_text("games", timeout=PATIENCE_MS)
            await page.locator("#way-back").tap()
            await expect(heading).to_have_text("games", timeout=PATIENCE_MS)
            await expect(page.locator("#way-back")).to_be_hidden()
        await (await phone.find(lobby)).locator(".thread-summary").tap()
        await expect(heading).not_to_have_text("games", timeout=PATIENCE_MS)

        await send(phone, "/hand")
        await phone.tap(ann.panel, control_for(ann.panel, Act.CHOOSE))

    assert ann.panel.channel_id == table.channel_id != sim.channel.id
    assert 0 in [row.seat for row in await sim.host.store.tables.log(table.id)]


async def test_a_command_in_a_message_can_be_tapped(simulate):
    sim = await simulate(is_newly_invited=True)
    ann = sim.add_member("Ann")
    async with phone_of(sim, ann) as phone:
        await (await phone.find(sim.messages()[0])).locator(".command-mention").tap()
        await send_chosen(phone, "help")

    assert "Commands" in ann.panel.labels


async def test_times_are_in_the_browsers_zone(simulate):
    sim = await simulate()
    backend, noon = sim.env.backend, datetime(2026, 1, 1, 12, tzinfo=UTC)
    backend.create_message(sim.channel.id, backend.bot_user.id, f"<t:{noon.timestamp():.0f}:t>")
    async with phone_of(sim, sim.add_member("Ann"), timezone_id="Asia/Tokyo") as phone:
        time = (await phone.find(sim.messages()[0])).locator(".discord-timestamp")

        await expect(time).to_have_text("9:00 PM")


async def send(phone, command):
    await phone.page.locator("#channel-composer-input").tap()
    await phone.page.keyboard.type(command)
    await send_chosen(phone, command[1:])


async def send_chosen(phone, name):
    await phone.page.locator(".command-entry", has_text=name).first.tap()
    async with phone.page.expect_response("**/api/action"):
        await phone.page.locator("#send-message").tap()
