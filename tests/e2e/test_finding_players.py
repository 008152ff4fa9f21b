"""Pinging a role for an open lobby, and a lobby that starts by itself."""

import pytest

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.event_crowd import EventCrowd, post_event
from bot.host.durations import HOUR
from tests.e2e.admins import add_admin, offer_file, open_rule, set_rule


def role_pings(sim):
    """The roles that each new message let ring."""
    posts = [each.json for each in sim.env.http_requests if each.method == "POST" and each.json]
    pinging = [each for each in posts if each.get("allowed_mentions", {}).get("roles")]
    assert not any(each.get("flags") or each["allowed_mentions"]["parse"] for each in pinging)
    return [int(role) for each in pinging for role in each["allowed_mentions"]["roles"]]


async def test_a_role_is_pinged_for_an_open_lobby_at_most_once_an_hour(sim, ann, ben, cat):
    ada, role = add_admin(sim), sim.guild.create_role("Players", mentionable=True)
    editor = await open_rule(ada, "Role to ping", await ada.command("houserules panel", rules="table"))
    assert "⚠️" not in (await ada.select("Pick a role…", [role], editor)).text

    await cat.command("monster", computers=1, thread=True)
    assert role_pings(sim) == []
    await ann.command("monster")
    assert role_pings(sim) == [role.id]
    assert f"<@&{role.id}>" in sim.messages()[-1].text

    await sim.restart(down_for=HOUR - 60)
    await ben.command("monster")
    assert role_pings(sim) == [role.id]
    await sim.pass_time(60)
    await ben.command("monster")
    assert role_pings(sim) == [role.id] * 2


async def test_neither_a_rematch_nor_an_events_table_pings_the_role(sim, ann, ben, pilot):
    await open_table("monster", [ann, ben], preset="Quick")
    end = await pilot.play_out([ann, ben])
    ada, role = add_admin(sim), sim.guild.create_role("Players", mentionable=True)
    await set_rule(ada, "lobby_role", role.id)

    await ann.press("Rematch", end)
    await EventCrowd(sim, [ann, ben]).sign_up(await post_event(ada, "monster"))
    await sim.pass_time(HOUR + 60)

    assert sim.channel.threads
    assert role_pings(sim) == []


async def test_everyone_is_never_pinged_and_the_admin_is_told(sim, ann):
    assert "I never ping everyone" in (await set_rule(add_admin(sim), "lobby_role", sim.guild.id)).text

    await ann.command("monster")

    assert role_pings(sim) == []
    assert "<@&" not in sim.messages()[-1].text


async def test_the_admin_is_told_of_a_role_that_cannot_be_pinged_or_is_another_servers(sim):
    ada, role = add_admin(sim), sim.guild.create_role("Players", mentionable=False)

    assert "I can't ping" in (await offer_file(ada, f"[table]\nlobby_role = {role.id}")).text
    assert "a role that this server doesn't have" in (await offer_file(ada, "[table]\nlobby_role = 5")).text
    assert "I can't ping" in (await set_rule(ada, "lobby_role", role.id)).text


@pytest.mark.parametrize("third", ["member", "computer", "guest"])
async def test_a_lobby_starts_by_itself_once_the_chosen_number_are_seated(sim, ann, ben, cat, third):
    await ann.command("monster")
    lobby = sim.messages()[0]
    await ann.press("Start by itself at 3 players", await ann.press("Options"))
    await ben.press("Join")
    assert "It starts by itself at 3 players" in lobby.text

    if third == "member":
        answer = await cat.press("Join")
    elif third == "computer":
        answer = await ann.press("(normal)", await ann.press("Options", lobby))
    else:
        await ann.press("Add guest", await ann.press("Options", lobby))
        answer = await ann.fill(name="Pip")

    assert "Playing:" in lobby.text
    assert "no longer open" not in (answer.text if answer else "")


async def test_only_the_opener_chooses_the_number_and_can_take_it_back(sim, ann, ben):
    await ann.command("monster")
    lobby, options = sim.messages()[0], await ann.press("Options")
    menu = options.control("Start by itself at 2 players").id
    await ben.send_id(menu, ["2"])
    assert "by itself" not in lobby.text

    await ann.press("Wait for me", await ann.press("Start by itself at 2 players", options))
    await ben.press("Join")

    assert "Start" in lobby.labels
