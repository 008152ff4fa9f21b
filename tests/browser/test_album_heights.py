"""The album and the rivals' pages each fit one phone screen, with long names and in wordy languages."""

import pytest

from bot.cli.simulated.autopilot import control_for, final_post, open_table, press
from bot.cli.simulated.direct import DirectPilot
from bot.store.driver import once
from cogs.ui.ids import Act
from cogs.ui.renderer import Renderer
from tests.browser.phone import phone_of
from tests.browser.test_post_heights import SCREEN
from tests.e2e.test_seasons import beat
from tests.host.stats.test_album import fill


@pytest.mark.parametrize(
    ("locale", "game"), [("en-US", "monster"), ("fr", "abominations"), ("de", "abominations")]
)
async def test_each_page_fits_one_screen(simulate, locale, game):
    sim = await simulate(renderer=Renderer)
    sim.locale = locale
    me, rival = (sim.add_member(f"Bartholomew Fitzgerald the {number}th") for number in (11, 12))
    await fill(sim.host.store, [10**6], me.id, guild_id=sim.guild.id, game=game)
    await open_table(game, [me, rival], preset="Quick")
    await beat(sim, me, rival, times=12)
    rows = "INSERT INTO rivalries VALUES (?, ?, ?, 0, ?, 120, 130, 14)"
    await sim.host.store.driver.transact(
        [
            once(rows, me.id, sim.guild.id, key, each)
            for key in ("monster", "abominations")
            for each in ("easy", "normal", "hard")
        ]
    )
    await DirectPilot(sim).play_out([me, rival])
    end = final_post(me)
    await fill(
        sim.host.store, [10**9], me.id, guild_id=sim.guild.id, game=game
    )  # A newer one, for both arrows.
    album = await press(me, Act.ALBUM, await me.command("stats"))
    pages = {
        "end": end,
        "album": await me.send_id(
            f"{Act.ALBUM}:{control_for(end, Act.REMATCH).id.partition(':')[2]}", on=album
        ),
        "rename": await me.send_id(control_for(album, Act.ASK_TO_RENAME).id),
        "computers": await press(me, Act.RIVALS, await me.command("stats")),
        "rival": await me.command("stats", member=rival),
        "stats": await me.command("stats"),
    }
    await press(me, Act.SHOW_CREATURE, album)
    pages["post"] = sim.messages()[-1]
    await press(me, Act.REMATCH, end)
    pages["lobby"] = sim.messages()[-1]
    assert "⚔️" in pages["lobby"].text
    assert control_for(album, Act.ALBUM_FILM)

    async with phone_of(sim, me) as phone:
        heights = {name: await phone.height(page) for name, page in pages.items()}

    assert {name: height for name, height in heights.items() if height > SCREEN} == {}
