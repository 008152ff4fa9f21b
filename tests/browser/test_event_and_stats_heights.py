"""An event's posts and `/stats` each fit one phone screen, in a busy server with long names."""

from bot.cli.simulated.event_crowd import EventCrowd, post_event
from cogs.ui.renderer import Renderer
from tests.browser.phone import phone_of
from tests.browser.test_post_heights import SCREEN
from tests.e2e.test_album import played
from tests.host.stats.test_stats import finish


async def test_a_full_sign_up_and_a_full_leaderboard_fit_one_screen(simulate):
    sim = await simulate(renderer=Renderer)
    olga = sim.add_member("Olga", manage_guild=True)
    members = [sim.add_member(f"Bartholomew the {number}th") for number in range(10, 24)]
    await sim.host.stats.end_season(sim.guild.id, 1)
    await played(sim, [olga, members[0]])
    for member in members:
        await finish(sim.host.store, sim.world.now(), (member.id, 0), (olga.id, 1), guild=sim.guild.id)
    await olga.command("settings", time_zone="Berlin")
    options = {"name": "The Saturday Night Monster Mash, part 12", "preset": "Quick", "repeat": "weekly"}
    event_id = await post_event(olga, "monster", cap=12, **options)
    sign_up = sim.messages()[-1]
    await EventCrowd(sim, members).sign_up(event_id)
    rules = await olga.press("Rules", sign_up)
    stats = await olga.press("All time", await olga.command("stats"))
    assert {"Album", "Rivals", "Look closer", "Champions", "Manage"} <= {*stats.labels}
    assert "Olga" in stats.text
    assert "**5.**" in stats.text

    async with phone_of(sim, olga) as phone:
        heights = await phone.heights([sign_up, rules, stats])

    assert max(heights) <= SCREEN


async def test_the_menus_for_a_start_and_the_draft_fit_one_screen(simulate):
    sim = await simulate()
    sim.locale = "de"
    olga = sim.add_member("Olga", manage_guild=True)
    await olga.command("settings", time_zone="Los Angeles")
    unclear = await olga.command("event", game="monster", start="nächsten Donnerstag so gegen halb acht")
    menus = await olga.press("19:45", await olga.press("19:00", await olga.command("event", game="monster")))
    options = {"name": "The Saturday Night Monster Mash, part 12", "preset": "Quick", "repeat": "monthly"}
    draft = await olga.command("event", game="monster", start="Donnerstag 19 Uhr", **options)

    async with phone_of(sim, olga) as phone:
        heights = await phone.heights([unclear, menus, draft])

    assert max(heights) <= SCREEN
