"""Ways of the real Discord that the simulator does not have by itself."""

from types import SimpleNamespace

import discord
import pytest
from simcord import ChannelHandle
from simcord.backend import serializers

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.event_crowd import post_event
from bot.cli.simulated.simulation import BlankRenderer
from bot.cli.simulated.wire import refusal
from bot.host.durations import HOUR
from cogs.ui import renderer
from tests.e2e.api_description import faults_in
from tests.e2e.mishaps import PANEL, POST, Fault, take_turn, turn_posts
from tests.e2e.slow import pings, stand_ins


@pytest.mark.parametrize("is_required", [True, False])
def test_the_request_check_minds_a_required_menu_that_may_be_left_empty(is_required):
    menu = {"type": 6, "custom_id": "bolts", "min_values": 0, "max_values": 2, "required": is_required}
    body = {"components": [{"type": 1, "components": [menu]}]}

    faults = faults_in([SimpleNamespace(method="POST", path="/channels/1/messages", json=body)])

    assert faults == ["bolts is required, yet has min_values 0"] * is_required


async def test_in_a_private_thread_that_igor_is_not_in_the_advice_is_to_mention_igor(sim, ann, ben):
    backend = sim.env.backend
    thread = backend.create_thread(sim.channel.id, "Just us", ann.id, type=12)
    await sim.settle()
    ann.channel = ben.channel = ChannelHandle(sim.env, sim.guild, thread)
    assert "Mention me" in (await ann.command("monster")).text

    backend.add_thread_member(thread.id, backend.bot_user.id)
    backend.add_thread_member(thread.id, ben.id)
    await open_table("monster", [ann, ben])
    Fault(sim, POST, refusal(403, 50001))
    await take_turn(ann)

    assert "paused. I'm not in this private thread. Mention me" in (await ben.press("Play")).text


@pytest.mark.parametrize("thread", [False, True])
async def test_a_channel_that_arrives_hidden_pauses_its_table_until_it_is_back(sim, ann, ben, pilot, thread):
    backend = sim.env.backend
    await open_table("monster", [ann, ben], thread=thread, pace="brisk")
    seen = serializers.channel_payload(backend, backend.get_channel(sim.channel.id))
    deny = {"id": str(sim.guild.id), "type": 0, "allow": "0", "deny": str(1 << 10)}
    before = len(sim.wire.delivered)

    backend.emit("CHANNEL_UPDATE", seen | {"name": "___hidden___", "permission_overwrites": [deny]})
    await sim.pass_time(5 * HOUR)
    assert sim.wire.delivered[before:] == []
    backend.emit("CHANNEL_UPDATE", seen)
    await sim.pass_time(HOUR / 2)

    assert ["back on" in each.text for each in pings(sim, ann)] == [False] * thread + [True]
    assert stand_ins(sim) == []
    assert await pilot.take_turn(ann)


async def test_a_table_that_must_wait_for_its_thread_holds_up_no_other(sim, ann, pilot):
    Fault(sim, "POST .*/threads", discord.RateLimited(300), times=1)
    await ann.command("monster", thread=True)
    elsewhere = sim.guild.create_text_channel("more-games")
    others = [sim.add_member(name, elsewhere) for name in ("Gus", "Hal")]

    await open_table("monster", others, thread=True)
    assert await pilot.take_turn(others[0])
    assert not sim.channel.threads
    await sim.pass_time(300)

    assert sim.channel.threads


async def test_the_list_of_tables_names_people_without_mentions(sim, ann, ben, cat):
    await open_table("monster", [ann, ben], thread=True)
    await cat.command("abominations")

    words = (await sim.add_member("Mod", manage_messages=True).command("table list")).text

    assert "<@" not in words
    assert all(name in words for name in ("Ann", "Ben", "Cat"))


async def test_panels_and_posts_wait_in_their_own_servers_line(simulate):
    servers = []

    class Noting(BlankRenderer):
        async def draw(self, drawing):
            servers.append(renderer._server.get())
            return await super().draw(drawing)

    sim = await simulate(renderer=Noting)
    ann, ben = sim.add_member("Ann"), sim.add_member("Ben")
    await open_table("monster", [ann, ben], pace="brisk")
    await ann.press("Play")
    await sim.restart()
    before = len(servers)
    await sim.pass_time(5 * HOUR)

    assert len(servers) > before
    assert set(servers) == {sim.guild.id}


async def test_the_history_of_the_rules_names_people_as_discord_knows_them_now(sim):
    async def history():
        await reader.command("houserules panel")
        return (await reader.press("History")).text

    backend = sim.env.backend
    reader, nick, gone = (sim.add_member(name, manage_guild=True) for name in ("Ada", "Bo", "Cy"))
    for member, most in ((nick, "2"), (gone, "3")):
        await member.command("houserules set", rule="tables_per_person", value=most)
    backend.get_member(sim.guild.id, nick.id).nick = "**Boss** @here"
    backend.remove_member(sim.guild.id, gone.id)

    outage = Fault(sim, "GET /guilds/.*", refusal(503))
    assert nick.mention in await history()
    outage.end()
    words = await history()
    asked = Fault(sim, "GET /(guilds|users)/.*", refusal(503))

    assert "<@" not in words
    assert "· \\*\\*Boss\\*\\* @\u200bhere ·" in words
    assert "· Cy ·" in words
    assert (await history(), asked.tried_at) == (words, [])


async def test_a_token_that_has_died_is_tried_once(sim, ann, ben):
    await open_table("monster", [ann, ben])
    dead = Fault(sim, PANEL, refusal(401, 50027), only=lambda request: "newer one" in str(request.body))

    await ann.command("hand")
    await sim.pass_time(120)

    assert len(dead.tried_at) == 1


async def invite_to_a_table(sim, member):
    await sim.add_member("Olga").command("monster", invite=member, thread=True)


async def add_to_an_event(sim, member):
    await post_event(olga := sim.add_member("Olga", manage_events=True), "monster")
    await olga.select("Add a player", [member], await olga.press("Manage"))


@pytest.mark.parametrize("call", [invite_to_a_table, add_to_an_event])
@pytest.mark.parametrize(
    ("code", "is_closed"), [(50007, True), (50278, True), (50001, False), (200000, False)]
)
async def test_only_closed_direct_messages_are_turned_off_and_the_ping_still_comes(
    sim, ben, call, code, is_closed
):
    await ben.command("settings", pings="dm")
    Fault(sim, "POST /users/@me/channels", refusal(403, code))

    for _ in range(2):
        await call(sim, ben)

    assert [each.reader for each in pings(sim, ben)] == [None, None]
    assert ["are closed" in each.text for each in pings(sim, ben)] == [is_closed, False]
    assert (await sim.host.people.preferences_of(ben.id)).ping == ("mention" if is_closed else "dm")


async def test_a_post_that_cannot_reopen_its_thread_waits_and_so_does_the_clock(sim, ann, ben):
    await open_table("monster", [ann, ben], pace="live", thread=True)
    await sim.pass_time(120)
    before, full = len(turn_posts(sim, ann.channel)), Fault(sim, POST, refusal(400, 160006))

    await take_turn(ann)
    await sim.pass_time(HOUR)
    full.end()
    await sim.pass_time(120)

    assert [len(post.uploads) for post in turn_posts(sim, ann.channel)[before:]] == [1]
    assert stand_ins(sim) == []
