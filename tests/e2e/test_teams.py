"""Teams and head starts, by commands and buttons."""

import re

import pytest

from bot.cli.simulated.autopilot import final_post
from bot.games.registry import GAMES
from bot.host.tables.actions import time_limits
from tests.e2e.admins import add_admin, lobby_in, set_rule

pytestmark = pytest.mark.standard


async def give_head_start(sim, member, name, points):
    page = await member.press("Head start", await member.press("Options", lobby_in(sim, member.channel)))
    return await member.press(points, await member.press(name, page))


@pytest.mark.parametrize("game", GAMES)
async def test_two_teams_play_from_the_lobby_to_the_scores(sim, people, pilot, game):
    ann, ben, cat, dan = people[:4]
    await set_rule(add_admin(sim), f"{game}.teams", "true")
    await ann.command(game, pace="live")
    for member, team in (ann, "Team Bone"), (ben, "Team Bone"), (cat, "Team Bat"):
        await member.press(team, lobby_in(sim))
    assert "Teams need 4 or 6 players, not 3." in lobby_in(sim).text
    await dan.press("Team Bone", lobby_in(sim))
    assert "uneven" in lobby_in(sim).text
    await ann.press("Dan", await ann.press("Teams", await ann.press("Options", lobby_in(sim))))
    await give_head_start(sim, ann, "Dan", "50 points")
    assert re.search(r"Dan 🦇 .*\+50", lobby_in(sim).text)
    await ann.press("Start", lobby_in(sim))
    top = sim.messages()[0]
    assert "🦴 Team Bone (❤️ Ann and 🍀 Ben) and 🦇 Team Bat (💧 Cat and ⭐ Dan)" in top.text

    await pilot.go_round(people[:4] * 2)
    table_id = await sim.host.tables.id_in(ann.channel.id)
    await sim.host.tables.apply_event(table_id, time_limits.score_now)
    await sim.restart()  # The simulation does not wait for posts that a test set off by itself.
    await sim.pass_time(30)

    table = (await sim.host.tables.read(table_id)).table
    totals = dict(zip((each.name for each in table.players), table.result.totals, strict=True))
    end = final_post(ann)
    assert end, ann.sees[-3:]
    assert "🦇 Team Bat wins!" in end.text
    assert (
        f"Bat **{totals['Cat'] + totals['Dan']}** · 🦴 Team Bone **{totals['Ann'] + totals['Ben']}**"
        in end.text
    )
    assert "+50 Head start" in (await ann.press("Scores", end)).text
    assert "Won by **🦇 Team Bat**!" in top.text
    assert "🦇 Team Bat won, and you scored" in (await ann.send_id(f"play:{table_id}")).text
    won = f"your team won** with {totals['Cat'] + totals['Dan']} points"
    assert won in (await cat.send_id(f"play:{table_id}")).text
    assert "teams or head starts don't count" in (await ann.command("stats", member=cat)).text


async def test_a_child_gets_a_head_start_and_every_option_stays_in_reach(sim, ann):
    await ann.command("monster")
    await ann.press("Add guest", await ann.press("Options"))
    await ann.fill(name="Mia")

    assert "Mia +5" in (await give_head_start(sim, ann, "Mia", "5 points")).text

    assert "+5" in lobby_in(sim).text
    paces = await ann.press("Pace", await ann.press("Options", lobby_in(sim)))
    assert paces.control("Start by itself at 3 players")


async def test_admins_can_forbid_head_starts(sim, ann):
    await set_rule(add_admin(sim), "head_starts", "false")
    await ann.command("monster")

    assert "Head start" not in (await ann.press("Options")).labels


async def test_find_a_game_says_what_a_lobby_with_teams_waits_for(sim, ann):
    await set_rule(add_admin(sim), "monster.teams", "true")

    answer = await ann.press("Find a game", await ann.command("games"))

    assert "enough players for teams" in answer.text
    assert "starts by itself at 4 players" in lobby_in(sim).text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("teams", ["true", "false"])
async def test_the_rules_explain_teams_just_where_there_are_some(sim, ann, game, teams):
    await set_rule(add_admin(sim), f"{game}.teams", teams)
    await ann.command(game)

    page = await ann.command("rules")
    read = [page.text]
    while page.control("Next"):
        page = await ann.press("Next", page)
        read.append(page.text)

    assert any("win or lose together" in each for each in read) == (teams == "true")
