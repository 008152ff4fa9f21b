"""`/stats` by month and season, its champions, and hiding someone."""

import pytest

from tests.e2e.admins import add_admin
from tests.host.stats.test_stats import finish


@pytest.fixture
def ada(sim):
    return add_admin(sim)


async def beat(sim, winner, loser, times=1):
    await sim.pass_time(1)
    for _ in range(times):
        await finish(sim.host.store, sim.host.world.now(), (winner.id, 0), (loser.id, 1), guild=sim.guild.id)


async def test_an_admin_is_asked_before_a_new_season_and_its_champion_is_kept(sim, ada, ann, ben):
    await beat(sim, ann, ben)
    question = await ada.press("Start a new season", await ada.press("Manage", await ada.command("stats")))
    assert "End season 1" in question.text
    assert "🏆 **Ann**" in question.text
    assert "Champions" not in (await ben.command("stats")).labels
    yes = question.control("Start a new season").id

    assert "Season 2 has begun" in (await ada.press("Start a new season", question)).text
    assert "nothing was changed" in (await ada.send_id(yes)).text
    await beat(sim, ben, ann)

    stats = await ben.command("stats")
    assert "You: 1 game, 1 win" in stats.text
    assert "season 2**\n🥇 Ben" in stats.text
    for period in ("This month", "All time"):
        assert "You: 2 games, 1 win" in (await ben.press(period, ben.panel)).text
    assert "🏆 Ann · **1 win**" in (await ben.press("Champions", ben.panel)).text


async def test_a_leaderboard_goes_by_wins_until_two_ratings_have_settled(sim, ann, ben, cat):
    await beat(sim, ann, ben, times=3)
    await beat(sim, ben, cat)
    for _ in range(4):
        await finish(sim.host.store, sim.host.world.now(), (cat.id, 0), guild=sim.guild.id, is_rated=0)
    await beat(sim, ben, cat)
    stats = await ann.command("stats")
    assert "🥇 Ann · **3 wins** in 3 games\n🥈 Ben · **2 wins** in 5 games\n**3.** Cat" in stats.text
    assert "goes by wins against members" in stats.text

    await beat(sim, ann, ben, times=2)

    stats = await ann.command("stats")
    assert "🥇 Ann · **1" in stats.text
    assert stats.text.count("**?") == 1
    assert "provisional" in stats.text
    assert "goes by wins" not in stats.text


async def test_wins_against_computers_count_only_until_one_member_beats_another(sim, ann, ben, cat):
    async def unrated(*places):
        await finish(sim.host.store, sim.host.world.now(), *places, guild=sim.guild.id, is_rated=0)

    for _ in range(3):
        await unrated((cat.id, 0))
    await unrated((ben.id, 0), (cat.id, 0))  # As a team.
    await unrated((ben.id, 1), (ann.id, 2))
    assert "🥇 Cat · **4 wins** in 4 games" in (await ann.command("stats")).text

    await unrated((ann.id, 0), (ben.id, 2))

    (champion,) = await sim.host.stats.end_season(sim.guild.id, 1)
    assert (champion.user_id, champion.wins) == (ann.id, 1)


async def test_a_hidden_members_win_does_not_empty_the_leaderboard(sim, ann, ben, cat):
    await finish(sim.host.store, sim.host.world.now(), (cat.id, 0), guild=sim.guild.id, is_rated=0)
    await sim.host.stats.set_hidden(sim.guild.id, ann.id, True)

    await beat(sim, ann, ben)

    assert "🥇 Cat" in (await ben.command("stats")).text


async def test_nobody_tops_a_leaderboard_or_a_season_without_a_win(sim, ann):
    await finish(sim.host.store, sim.host.world.now(), (ann.id, 1), guild=sim.guild.id, is_rated=0)

    assert "Nobody yet" in (await ann.command("stats")).text
    assert await sim.host.stats.end_season(sim.guild.id, 1) == []


async def test_someone_hidden_is_on_no_list_and_wins_no_season_until_shown_again(sim, ada, ann, ben):
    await beat(sim, ann, ben)
    await sim.host.stats.end_season(sim.guild.id, 1)
    await beat(sim, ann, ben, times=2)
    await beat(sim, ben, ann)
    tools = await ada.press("Manage", await ada.command("stats"))

    assert "**Ann** is now hidden" in (await ada.select("Hide any member", [ann], tools)).text
    stats = await ben.command("stats")
    assert "🥇 Ben" in stats.text
    assert "Ann" not in stats.text
    assert "🏆 Someone" in (await ben.press("Champions", stats)).text
    assert "An admin has hidden you" in (await ann.command("stats")).text
    assert "🏆 **Ben**" in (await ada.press("Start a new season", ada.panel)).text

    tools = await ada.press("Manage", await ada.command("stats"))
    tools = await ada.select("Show someone again", [str(ann.id)], tools)
    await ada.select("Hide one of the leaders", [str(ben.id)], tools)
    stats = await ann.command("stats")
    assert "🥇 Ann" in stats.text
    assert "Ben" not in stats.text


@pytest.mark.parametrize("id", ["hide:monster:all:0", "unhide:monster:all", "endseason:monster:1"])
async def test_only_an_admin_manages_the_leaderboard(sim, ann, ben, id):
    assert "Manage" not in (await ann.command("stats")).labels
    assert "Manage Server" in (await ann.send_id(id, [str(ben.id)])).text
    assert await sim.host.stats.hidden(sim.guild.id) == []
    assert (await sim.host.stats.season(sim.guild.id)).number == 1


async def test_names_on_the_leaderboard_stay_text(sim, ann):
    await beat(sim, sim.add_member("@everyone **"), ann)

    text = (await ann.command("stats")).text

    assert "🥇 @\u200beveryone \\*\\* ·" in text
    assert "<@" not in text
