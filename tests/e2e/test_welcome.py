"""The welcome, and `/help`."""

import re
import shutil

import discord
import pytest
from simcord.backend import serializers
from simcord.backend.models import Overwrite

from bot.cli.simulated.autopilot import press
from bot.cli.simulated.wire import refusal
from bot.games.registry import GAMES
from bot.host.durations import DAY, HOUR, MINUTE
from bot.store.store import Store
from cogs.commands.house_rules.first_steps import WORTH_SETTING
from cogs.ui.ids import Act
from tests.e2e.admins import add_admin
from tests.e2e.mishaps import Fault, sql, table_of
from tests.formats.server import file_of
from tests.host.privacy.test_privacy import where_is


def invite(sim, *names, system=None):
    """A new server with these channels. The bot hears of it once the simulation settles, or starts."""
    guild = sim.add_guild(is_newly_invited=True)
    channels = {name: guild.create_text_channel(name) for name in names or ["general"]}
    if system:
        sim.env.backend.edit_guild(guild.id, {"system_channel_id": channels[system].id})
    return list(channels.values())


def deny(sim, channel, target, **permissions):
    sim.env.backend.set_overwrite(
        channel.id, Overwrite(target, 0, deny=discord.Permissions(**permissions).value)
    )


def counts(sim, channels):
    return [len(sim.messages(each)) for each in channels]


async def test_a_server_is_welcomed_once_in_its_system_channel_and_nobody_is_pinged(sim):
    channels = invite(sim, "first", "system", system="system")
    await sim.settle()

    (welcome,) = sim.messages(channels[1])
    assert len(welcome.text.splitlines()) == 2
    assert "</help:" in welcome.text
    assert [each.id for each in welcome.controls] == [f"{Act.OPEN}:{key}" for key in GAMES]
    assert (len(welcome.uploads), welcome.is_silent) == (1, True)

    await sim.restart()
    await sim.restart(down_for=3 * DAY)
    assert counts(sim, [sim.channel, *channels]) == [0, 0, 1]


async def test_without_the_system_channel_it_goes_where_everyone_chats(sim):
    system, news, _ = channels = invite(sim, "system", "news", "chat", system="system")
    backend, guild = sim.env.backend, system.guild
    (own_role,) = backend.get_member(guild.id, backend.bot_user.id).role_ids
    deny(sim, system, own_role, attach_files=True)
    deny(sim, news, guild.id, send_messages=True)
    backend.set_overwrite(
        news.id, Overwrite(own_role, 0, allow=discord.Permissions(send_messages=True).value)
    )
    await sim.settle()

    assert counts(sim, channels) == [0, 0, 1]


async def test_where_igor_may_not_post_he_does_not_make_up_for_it_later(sim):
    (channel,) = invite(sim)
    deny(sim, channel, channel.guild.id, view_channel=True)
    await sim.settle()
    deny(sim, channel, channel.guild.id)
    await sim.settle()

    await sim.restart()

    assert sim.messages(channel) == []


async def test_it_is_in_the_servers_language(sim):
    (channel,) = invite(sim)
    sim.env.backend.edit_guild(channel.guild.id, {"preferred_locale": "de"})
    await sim.settle()

    assert re.search(r"Ich bin Igor.*</help:\d+> \(`/hilfe`\)", sim.messages(channel)[0].text, re.DOTALL)


async def test_a_server_that_added_igor_while_he_was_down_is_welcomed_at_his_start(sim):
    await sim.stop()
    await sim.pass_time(HOUR)
    channels = invite(sim)

    await sim.restart(down_for=5 * DAY)

    assert counts(sim, channels) == [1]


async def test_an_upgrade_welcomes_only_servers_that_came_after_the_old_release_stopped(sim, tmp_path):
    await sim.pass_time(MINUTE)
    with pytest.MonkeyPatch.context() as old_release:
        old_release.setattr(sim.host.arrivals, "_since", float("inf"))
        before = invite(sim)
        await sim.pass_time(MINUTE)
    await sim.stop()
    sql(tmp_path / "igor.db", "DELETE FROM meta WHERE key = 'welcomes since'")
    await sim.pass_time(MINUTE)
    after = invite(sim)

    await sim.start()

    assert counts(sim, [sim.channel, *before, *after]) == [0, 0, 1]


@pytest.mark.parametrize("is_carried_out", [False, True])
async def test_a_failing_request_neither_loses_the_welcome_nor_doubles_it(sim, is_carried_out):
    Fault(sim, r"POST /channels/\d+/messages", refusal(503), times=2, after=is_carried_out)
    channels = invite(sim)

    await sim.pass_time(MINUTE)

    assert counts(sim, channels) == [1]


@pytest.mark.parametrize(("days_away", "welcomes"), [(29, 0), (31, 1)])
async def test_a_server_is_new_again_only_once_its_data_has_gone(simulate, days_away, welcomes):
    sim = await simulate(heartbeat=DAY)
    backend, guild = sim.env.backend, sim.env.backend.get_guild(sim.guild.id)
    backend.remove_guild(guild.id)
    await sim.pass_time(days_away * DAY)
    assert bool(await where_is(sim.host.store, guild.id)) is not bool(welcomes)

    guild.channel_ids, backend.guilds[guild.id] = [], guild
    guild.members[backend.bot_user.id].joined_at = backend.now_iso()
    backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, guild))
    channel = sim.guild.create_text_channel("general")
    await sim.settle()

    assert len(sim.messages(channel)) == welcomes


@pytest.mark.standard
@pytest.mark.parametrize("seating", [[0, 1], [1, 0]])
@pytest.mark.parametrize("game", GAMES)
async def test_from_the_welcome_to_a_first_move_against_the_computer_is_three_presses(
    simulate, monkeypatch, game, seating
):
    sim = await simulate(is_newly_invited=True)
    monkeypatch.setattr(sim.world, "seating", lambda seats: seating)
    ann, (welcome,) = sim.add_member("Ann"), sim.messages()

    await ann.use(welcome.control(GAMES[game].title), welcome)
    panel = await ann.press("Play Igor now")
    await ann.use(next(each for each in panel.controls if each.id.startswith(f"{Act.CHOOSE}:")), panel)

    table = await table_of(sim, ann)
    assert [bool(each.computer) for each in table.players].count(True) == 1
    assert table.seats_of(ann.id)[0] in [row.seat for row in await sim.host.store.tables.log(table.id)]


async def test_help_is_the_welcome_in_private_and_links_every_command(sim, ann):
    page = await ann.command("help")

    assert page.text.startswith("I'm Igor")
    assert (len(page.uploads), sim.messages()) == (1, [])
    assert {Act.DAILY, *(f"{Act.OPEN}:{key}" for key in GAMES)} <= {each.id for each in page.controls}
    assert "</stats:" in page.text
    listed = re.findall(r"</(\w+):", (await ann.press("Commands")).text)
    assert {*listed, "help", "houserules"} == {each.name for each in sim.bot.tree.get_commands()}
    assert "Commands" in (await ann.press("Back")).labels


async def test_help_lists_the_open_seats_and_one_press_takes_one(sim, ann, ben):
    assert "Find a game" in (await ben.command("help")).labels
    await ann.command("monster")

    page = await ben.command("help")
    assert "Ann" in page.text
    await ben.press("Join", page)

    assert ben.id in (await table_of(sim, ann)).members


async def test_only_an_admin_is_offered_what_is_worth_setting(sim, ann):
    assert "Set up" not in (await ann.command("help")).labels
    assert "Manage Server" in (await ann.send_id(Act.SET_UP)).text

    ada = add_admin(sim)
    page = await press(ada, Act.SET_UP, await ada.command("help"))
    assert [each.value for each in page.controls if each.value] == list(WORTH_SETTING)
    await ada.press("German", await ada.press("Language", page))

    await ann.command("monster")
    assert (await table_of(sim, ann)).terms.language == "de"


@pytest.mark.parametrize("format", [1, 2])
async def test_a_server_from_before_the_welcome_counts_as_met(tmp_path, format):
    path = shutil.copy(file_of(format, "sqlite"), tmp_path / "igor.db")
    store = await Store.open(path)
    try:
        (guild_id,) = {row[0] for row in await store.driver.fetch("SELECT guild_id FROM tables")}
        assert not await store.servers.meet(guild_id)
        assert await store.servers.meet(guild_id + 1)
    finally:
        await store.close()
