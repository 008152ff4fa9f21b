"""A game alone does not flood the channel, unless the server has asked for every post."""

import msgspec
import pytest

from bot.cli.simulated.autopilot import open_table
from bot.store.servers import Version
from tests.e2e.admins import add_admin, set_rule


async def turn_posts_after_two_rounds(sim, pilot, members):
    await open_table("monster", members, computers=1)
    for _ in range(2):
        await pilot.go_round(members)
    return len(sim.messages()[1:])


async def test_alone_only_the_latest_post_stays(sim, pilot, ann):
    assert await turn_posts_after_two_rounds(sim, pilot, [ann]) == 1


async def test_among_friends_every_post_stays(sim, pilot, ann, ben):
    assert await turn_posts_after_two_rounds(sim, pilot, [ann, ben]) > 4


async def test_a_server_can_keep_every_post_of_a_game_alone(sim, pilot, ann):
    await set_rule(add_admin(sim), "posts", "all")

    assert await turn_posts_after_two_rounds(sim, pilot, [ann]) > 2


@pytest.mark.parametrize(
    ("stored", "meant"),
    [
        ([None], "auto"),
        (["all", "all"], "auto"),
        (["all", "latest"], "latest"),
        (["latest", "all", "all"], "all"),
    ],
)
async def test_an_earlier_all_counts_only_if_the_server_went_back_to_it(sim, stored, meant):
    for number, posts in enumerate(stored, 1):
        table = {"tables_per_person": number} | ({"posts": posts} if posts else {})
        rules = msgspec.json.encode({"version": number, "table": table})
        await sim.host.store.servers.add(sim.guild.id, Version(number, None, 0.0, rules))
    assert (await sim.host.house_rules.of(sim.guild.id)).table.posts == meant

    await set_rule(admin := add_admin(sim), "hints", "off")

    assert (await sim.host.house_rules.of(sim.guild.id)).table.posts == meant
    assert ("Posts" in (await admin.command("houserules history")).text) == (meant != "auto")
