"""The daily deal's pages and posts each fit one phone screen, with long names and in a wordy language."""

from bot.cli.simulated.autopilot import Autopilot, press
from bot.cli.simulated.daily_showcase import play_daily
from bot.host.daily.model import Go
from bot.host.durations import DAY
from cogs.ui.ids import Act
from cogs.ui.renderer import Renderer
from tests.browser.phone import phone_of
from tests.browser.test_post_heights import SCREEN


async def test_the_daily_deal_fits_one_screen(simulate, monkeypatch):
    monkeypatch.setattr("bot.players.workers.JOBS_A_THINKER", 0)
    monkeypatch.setattr("bot.host.world.World.secret", lambda self: 1)
    sim = await simulate(heartbeat=DAY)
    sim.locale, ann = "de", sim.add_member("Bartholomew the Magnificent", manage_guild=True)
    await ann.command("houserules set", rule="table.daily_channel", value=str(sim.channel.id))
    await play_daily(Autopilot(sim), ann)
    sim.renderer = Renderer
    await sim.restart()

    def crowd(edit):
        (go,) = edit.record.goes
        edit.record.goes += [Go(n, f"Wilhelmina Wurmberger {n}", go.table_id, 1, -n) for n in range(1, 14)]

    await sim.host.dailies.repository.change(*await sim.host.dailies.repository.naming(ann.id), crowd)
    everyone = await ann.press("Weiter", await press(ann, Act.DAILY_RESULTS, await ann.command("daily")))
    result = await ann.command("daily")
    await press(ann, Act.SHOW_DAILY, result)
    await sim.pass_time(DAY)
    pages = [everyone, result, *sim.messages(), await ann.command("daily")]

    async with phone_of(sim, ann) as phone:
        heights = await phone.heights(pages)

    assert len(heights) == 5
    assert max(heights) <= SCREEN
