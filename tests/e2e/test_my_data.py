import json

import pytest
from simcord.backend import serializers

from bot.cli.simulated.autopilot import open_table
from bot.host.durations import DAY, HOUR
from tests.e2e.slow import posts
from tests.host.rig import where_is


async def test_settings_gives_me_my_data_as_a_private_file(sim, ann, ben):
    await open_table("monster", [ann, ben])

    page = await ann.press("Export my data", await ann.command("settings", pings="silence"))

    export = json.loads(page.uploads[0].data)
    assert page.reader == ann.id
    assert (export["user"], export["settings"]["ping"]) == (str(ann.id), "silence")
    assert [seat["name"] for table in export["tables"] for seat in table["seats"]] == ["Ann"]


async def test_deleting_my_data_takes_a_confirmation_and_the_game_goes_on(sim, ann, ben, pilot):
    zelda = sim.add_member("Zelda")
    await open_table("monster", [zelda, ann, ben], preset="Quick")
    page = await zelda.command("settings", pings="silence")
    await zelda.press("Keep my data", await zelda.press("Delete my data", page))
    assert "Never ping me" in page.text
    confirm = (await zelda.press("Delete my data", page)).control("Delete everything")
    assert "someone else's" in (await ann.send_id(confirm.id)).text
    assert await where_is(sim.host.store, "Zelda") == {"tables"}

    await zelda.use(confirm, page)
    assert any("Someone left" in post.text for post in posts(sim))
    end = await pilot.play_out([ann, ben])

    assert await where_is(sim.host.store, zelda.id, "Zelda") == set()
    assert "Zelda" not in end.text + posts(sim)[0].text


@pytest.mark.parametrize("is_down", [False, True])
async def test_a_server_is_forgotten_30_days_after_it_removes_the_bot(simulate, is_down):
    sim = await simulate(heartbeat=DAY)
    await open_table("monster", [sim.add_member("Ann"), sim.add_member("Ben")])
    await (sim.stop() if is_down else sim.settle())
    sim.env.backend.remove_guild(sim.guild.id)
    await (sim.start() if is_down else sim.settle())

    await sim.restart(down_for=29 * DAY)
    await sim.pass_time(DAY - HOUR)
    assert "tables" in await where_is(sim.host.store, sim.guild.id)
    await sim.pass_time(DAY)

    assert await where_is(sim.host.store, sim.guild.id, "Ann") == set()


@pytest.mark.parametrize("is_down", [False, True])
async def test_a_server_that_adds_the_bot_back_keeps_its_data(simulate, is_down):
    sim = await simulate(heartbeat=DAY)
    backend = sim.env.backend
    await sim.add_member("Ann").command("monster")
    guild = backend.get_guild(sim.guild.id)
    backend.remove_guild(guild.id)
    await sim.pass_time(DAY)

    await (sim.stop() if is_down else sim.settle())
    guild.channel_ids, backend.guilds[guild.id] = [], guild
    backend.emit("GUILD_CREATE", {**serializers.guild_create_payload(backend, guild), "unavailable": None})
    await (sim.start() if is_down else sim.settle())
    await sim.jump_clock(40 * DAY)

    assert await where_is(sim.host.store, sim.guild.id) == {"tables", "members", "timers", "met_servers"}


async def test_another_bots_token_closes_no_table(sim, ann, ben):
    await open_table("monster", [ann, ben])
    await sim.stop()
    sim.env.backend.remove_guild(sim.guild.id)
    sim.env.backend.application_id += 1

    await sim.start()

    assert len(await sim.host.tables.in_guild(sim.guild.id)) == 1
