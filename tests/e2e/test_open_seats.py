"""The open seats in `/games`, Find a game, and a lobby that nobody came to."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.cli.simulated.autopilot import open_table
from bot.host.durations import DAY, HOUR
from bot.host.tables import Status
from tests.e2e.admins import add_admin, set_rule
from tests.e2e.mishaps import actor_of, table_of
from tests.e2e.slow import pings, posts

pytestmark = pytest.mark.standard


async def find(member):
    return await member.press("Find a game", await member.command("games"))


async def seats_listed(member):
    return sum(label.startswith("Join") for label in (await member.command("games")).labels)


async def tables(sim):
    return await sim.host.tables.in_guild(sim.guild.id)


async def hide(sim, channel, member):
    denied = discord.Permissions(view_channel=True).value
    sim.env.backend.set_overwrite(channel.id, Overwrite(member.id, OverwriteType.MEMBER, deny=denied))
    await sim.settle()


@pytest.mark.parametrize("servers_pace", ["24h", "5m", "today"])
async def test_two_who_are_never_online_together_play_with_one_press_each(sim, pilot, ann, ben, servers_pace):
    await set_rule(add_admin(sim), "turn_time", servers_pace)
    assert "starts by itself" in (await find(ann)).text
    await sim.restart(down_for=HOUR)
    await sim.pass_time(5 * DAY)
    assert pings(sim, ann) == []

    answer = await find(ben)

    assert ("the game is on" in answer.text, "Play" in answer.labels) == (True, True)
    assert len(pings(sim, ann)) == 1
    await sim.pass_time(20 * HOUR)
    assert await pilot.take_turn(ann)


async def test_a_second_press_opens_no_second_lobby(sim, ann):
    await find(ann)

    assert "Go to the game" in (await find(ann)).labels
    assert len(await tables(sim)) == 1


async def test_two_who_press_at_once_find_each_other(sim, ann, ben):
    pages = {member: await member.command("games") for member in (ann, ben)}

    await sim.at_once(*[member.press("Find a game", page) for member, page in pages.items()])

    assert [table.status for table in await tables(sim)] == [Status.PLAYING]


async def test_a_seat_in_another_channel_is_listed_and_taken(sim, ann, ben):
    ann.channel = sim.guild.create_text_channel("lab")
    await ann.command("abominations")
    assert await seats_listed(ann) == 0

    page = await ben.command("games")
    assert "Hideous Abominations" in page.text
    assert "Ann · 1/6 · Whenever: 24 hours a turn" in page.text

    assert "You have a seat" in (await ben.press("Join A", page)).text
    assert (await table_of(sim, ann)).members == [ann.id, ben.id]


async def test_a_lobby_that_the_reader_cannot_see_is_neither_listed_nor_taken(sim, ann, ben, cat):
    ann.channel = sim.guild.create_text_channel("staff")
    await find(ann)
    earlier = await ben.command("games")
    await hide(sim, ann.channel, ben)

    assert (await seats_listed(ben), await seats_listed(cat)) == (0, 1)
    assert "can't see" in (await ben.press("Join A", earlier)).text
    await find(ben)
    assert (await table_of(sim, ann)).members == [ann.id]


async def test_only_seats_that_can_be_taken_are_listed(sim, ann, ben, cat):
    await ann.command("monster", computers=5)
    await ann.command("monster", invite=cat)
    await ann.press("Make it invite-only", await ann.press("Options"))
    assert (await seats_listed(ben), await seats_listed(cat)) == (0, 1)

    await ann.command("monster")
    assert await seats_listed(ben) == 1
    await ben.press("Join")
    await ann.press("Ben", await ann.press("Options"))
    assert await seats_listed(ben) == 0


async def test_whoever_is_at_their_limit_is_offered_no_seat_and_told_why(sim, ann, ben):
    await set_rule(add_admin(sim), "tables_per_person", 1)
    await ann.command("monster")
    await ben.command("monster")

    assert await seats_listed(ben) == 0
    assert "as many tables as this server allows" in (await find(ben)).text


async def test_find_prefers_a_lobby_that_starts_and_passes_over_a_deserted_live_one(sim, ann, ben, cat):
    await ann.command("monster", pace="live")
    await sim.pass_time(HOUR)
    assert "your lobby is waiting" in (await find(ben)).text
    await ann.command("monster")

    await find(cat)

    playing = [{*table.members} for table in await tables(sim) if table.status is Status.PLAYING]
    assert playing == [{ben.id, cat.id}]


@pytest.mark.parametrize(("is_found", "days"), [(False, 1), (True, 7)])
async def test_whoever_opened_a_lobby_is_told_once_when_it_expires(sim, ann, is_found, days):
    await (find(ann) if is_found else ann.command("monster"))
    await sim.pass_time(days * DAY - HOUR)
    assert pings(sim, ann) == []

    await sim.pass_time(3 * DAY)

    assert ["your lobby has closed" in each.text for each in pings(sim, ann)] == [True]
    assert "your lobby is waiting" in (await ann.press("Find a game", posts(sim)[-1])).text


async def test_the_news_of_an_expired_lobby_waits_for_quiet_hours(sim, ann):
    await ann.command("settings", time_zone="UTC", quiet_from=23, quiet_until=7)
    await ann.command("monster")

    await sim.pass_time(DAY + 6 * HOUR)
    assert pings(sim, ann) == []
    await sim.pass_time(2 * HOUR)

    assert ["lobby has closed" in each.text for each in pings(sim, ann)] == [True]


async def test_looking_for_a_seat_reads_no_running_game(sim, ann, ben, cat, monkeypatch):
    """A server's daily deals count against no limit, so there may be thousands."""
    await open_table("monster", [ann, ben])
    await find(ann)
    repository, loaded = sim.host.tables.repository, []
    load = repository.load
    monkeypatch.setattr(repository, "load", lambda id: loaded.append(id) or load(id))

    lobbies = await sim.host.tables.matchmaker.open_seats(actor_of(sim, cat), lambda channel: True)

    assert len(lobbies) == 1
    assert loaded == [lobbies[0].id]
