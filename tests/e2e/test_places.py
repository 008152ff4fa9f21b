"""Threads and forum posts, and whatever Discord or an admin does to a game's channel."""

import asyncio
from types import SimpleNamespace

import discord
import pytest
from simcord import ChannelHandle
from simcord.backend import serializers

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.wire import refusal
from bot.host.durations import DAY, HOUR
from tests.e2e.mishaps import POST, Fault, take_turn
from tests.e2e.slow import deny, pings, posts, set_thread, stand_ins

VIEW = discord.Permissions(view_channel=True).value


async def open_tables(sim):
    return await sim.host.tables.in_guild(sim.guild.id)


async def test_a_forum_post_holds_one_game_and_links_to_it_for_a_second(sim, ann, ben, cat, pilot):
    backend, forum = sim.env.backend, sim.guild.create_forum_channel("tables")
    post = backend.create_thread(forum.id, "Anyone for a game?", ann.id, broadcast=False)
    backend.announce_thread_create(post)
    await sim.settle()
    ann.channel = ben.channel = cat.channel = ChannelHandle(sim.env, sim.guild, post)

    await open_table("monster", [ann, ben])

    assert await pilot.go_round([ann, ben]) == [ann, ben]
    assert str(post.id) in (await cat.command("monster")).control("Go to the game").id


async def test_an_archived_thread_is_reopened_by_the_next_post(sim, ann, ben, pilot):
    await open_table("monster", [ann, ben], thread=True)
    await set_thread(sim, ann.channel, archived=True)
    await sim.restart()

    await sim.pass_time(12 * HOUR)

    assert not sim.env.backend.get_thread(ann.channel.id).thread_metadata.archived
    assert await pilot.take_turn(ann)


@pytest.mark.parametrize("archived", [False, True])
@pytest.mark.parametrize("is_down", [False, True])
async def test_a_locked_thread_pauses_its_table_until_it_is_unlocked(sim, ann, ben, pilot, archived, is_down):
    await open_table("monster", [ann, ben], thread=True, pace="brisk")
    await set_thread(sim, ann.channel, locked=True, archived=archived)
    await sim.pass_time(5 * HOUR)

    await (sim.stop() if is_down else sim.settle())
    await set_thread(sim, ann.channel, locked=False)
    await (sim.start() if is_down else sim.settle())
    await sim.pass_time(HOUR / 2)

    assert ["back on" in each.text for each in pings(sim, ann)] == [False, True]
    assert stand_ins(sim) == []
    assert await pilot.take_turn(ann)


async def test_a_deleted_lobby_or_night_post_is_replaced(sim, ann, ben, cat, pilot):
    await ann.command("monster", preset="Quick")
    options = await ann.press("Options")
    sim.env.backend.delete_message(sim.channel.id, posts(sim)[0].id)
    await ann.select(
        next(each["custom_id"] for each in options.components if each["type"] == 5), [ben], options
    )
    for member in (ben, cat):
        await member.press("Join", posts(sim)[0])
    await ann.press("Start")
    while "secret swap!" not in posts(sim)[-1].text:
        await pilot.go_round([ann, ben, cat])
    sim.env.backend.delete_message(sim.channel.id, posts(sim)[-1].id)

    await pilot.carry_on(ann, await ann.command("hand"))

    assert "secret swap!" in posts(sim)[-1].text
    assert posts(sim)[-1].uploads


@pytest.mark.parametrize("is_down", [False, True])
@pytest.mark.parametrize("what", ["channel", "thread", "parent", "server"])
async def test_a_table_closes_when_its_place_is_gone(sim, ann, ben, what, is_down):
    backend = sim.env.backend
    await open_table("monster", [ann, ben], thread=what in ("thread", "parent"))

    await (sim.stop() if is_down else sim.settle())
    if what == "server":
        backend.remove_guild(sim.guild.id)
    else:
        backend.delete_channel(sim.channel.id if what == "parent" else ann.channel.id)
    await (sim.start() if is_down else sim.settle())
    if is_down and what == "thread":  # It looks archived, until the next post.
        await sim.pass_time(12 * HOUR)

    assert await open_tables(sim) == []
    assert await sim.host.outbox.owners_waiting(sim.host.timekeeper.shards) == []


@pytest.mark.parametrize(
    ("permission", "name", "thread"),
    [
        ("send_messages", "Send Messages", False),
        ("attach_files", "Attach Files", False),
        ("embed_links", "Embed Links", False),
        ("create_public_threads", "Create Public Threads", True),
        ("send_messages_in_threads", "Send Messages in Threads", True),
    ],
)
async def test_a_missing_permission_is_named_before_the_lobby_opens(sim, ann, permission, name, thread):
    await deny(sim, **{permission: True})

    answer = await ann.command("monster", thread=thread)

    assert f"**{name}**" in answer.text
    assert (posts(sim), await open_tables(sim)) == ([], [])


@pytest.mark.parametrize("thread", [False, True])
async def test_a_lost_permission_pauses_the_table_and_its_clock_until_it_is_back(
    sim, ann, ben, pilot, thread
):
    await open_table("monster", [ann, ben], thread=thread, pace="brisk")
    await deny(sim, attach_files=True)
    await sim.pass_time(5 * HOUR)
    panel = await ann.press("Play")
    assert "**Attach Files**" in panel.text
    assert not pilot.next_press(panel)
    await sim.pass_time(HOUR)

    await deny(sim)
    await sim.pass_time(HOUR / 2)

    assert ["back on" in each.text for each in pings(sim, ann)] == [False] * thread + [True]
    assert await pilot.take_turn(ann)


async def test_a_role_that_changes_pauses_and_resumes_a_table_in_an_archived_thread(sim, ann, ben):
    async def let_everyone_view(may):
        for role, permissions in roles.items():
            backend.edit_role(sim.guild.id, role, {"permissions": permissions & ~(0 if may else VIEW)})
        await sim.settle()

    backend = sim.env.backend
    roles = {id: role.permissions for id, role in backend.get_guild(sim.guild.id).roles.items()}
    await open_table("monster", [ann, ben], thread=True, pace="brisk")
    await set_thread(sim, ann.channel, archived=True)

    await let_everyone_view(False)
    await sim.pass_time(5 * HOUR)
    await let_everyone_view(True)
    await sim.pass_time(HOUR / 2)

    assert ["back on" in each.text for each in pings(sim, ann)] == [False, True]


async def test_an_unavailable_server_stops_its_clocks_and_loses_nothing(simulate):
    sim = await simulate(heartbeat=DAY)
    ann, ben = sim.add_member("Ann"), sim.add_member("Ben")
    await open_table("monster", [ann, ben])
    before = len(posts(sim))

    sim.env.backend.emit("GUILD_DELETE", {"id": str(sim.guild.id), "unavailable": True})
    await sim.pass_time(3 * DAY)
    await sim.bot.get_cog("Channels").on_shard_ready(0)
    assert await sim.host.store.privacy.departures(sim.host.timekeeper.shards) == {}
    payload = serializers.guild_create_payload(sim.env.backend, sim.env.backend.get_guild(sim.guild.id))
    sim.env.backend.emit("GUILD_CREATE", {**payload, "unavailable": False})
    await sim.pass_time(11 * HOUR)
    assert len(posts(sim)) == before
    await sim.pass_time(HOUR)

    assert len(pings(sim, ann)) == 1


async def test_a_refusal_that_no_permission_explains_pauses_the_table_and_ends_in_one_announcement(
    sim, ann, ben
):
    await open_table("monster", [ann, ben])
    shut = Fault(sim, POST, refusal(403, 50001))
    await take_turn(ann)

    for _ in range(4):
        assert "paused. Discord won't let me post here" in (await ben.press("Play")).text
    shut.end()

    assert "Draw" in (await ben.press("Play")).labels
    assert sum("back on" in post.text for post in sim.messages()) == 1


async def test_a_game_that_no_warning_can_reach_waits_ninety_days(sim, ann, ben):
    await open_table("monster", [ann, ben])
    Fault(sim, POST, refusal(403, 50013))
    await take_turn(ann)
    sim.world.heartbeat = 10 * DAY

    await sim.pass_time(89 * DAY)
    assert await open_tables(sim)
    await sim.pass_time(2 * DAY)
    assert not await open_tables(sim)


async def test_where_only_the_commands_were_added_the_bot_offers_its_invite_link(sim, ann):
    sim.bot._connection._remove_guild(sim.bot.get_guild(sim.guild.id))

    answer = await ann.command("monster")

    assert "not a member of this server" in answer.text
    assert "permissions=309237763072" in answer.text


async def test_a_command_during_a_shutdown_logs_no_error(sim, ann, error_log):
    await sim.bot.unplug()

    await ann.command("games")

    assert not error_log


async def test_what_discord_says_during_a_shutdown_logs_no_error_and_is_caught_up_on(sim, ann, ben):
    ann.channel = ben.channel = den = sim.guild.create_text_channel("den")
    await open_table("monster", [ann, ben])
    unplugged, id_in = asyncio.Event(), sim.host.tables.id_in

    async def late_id_in(channel_id):
        await unplugged.wait()
        return await id_in(channel_id)

    sim.host.tables.id_in = late_id_in
    del sim.bot.on_error  # The simulator's, which fails a test whatever Igor's own does.
    sim.bot.dispatch("raw_thread_update", SimpleNamespace(thread_id=1))
    await sim.bot.unplug()
    unplugged.set()

    sim.env.backend.delete_channel(den.id)
    sim.bot.dispatch("shard_ready", 0)
    await sim.settle()
    await sim.restart()

    assert await open_tables(sim) == []
