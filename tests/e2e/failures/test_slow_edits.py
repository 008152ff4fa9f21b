"""Discord takes edits of messages that are over an hour old slowly: after seconds, or after minutes."""

import discord

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.wire import refusal
from tests.e2e.mishaps import EDIT, Fault, last_press, take_turn, turn_posts

LONG_WAIT = discord.RateLimited(600)


async def test_the_deal_does_not_wait_for_the_lobbys_edit(sim, ann, ben):
    await ann.command("monster")
    await ben.press("Join")
    Fault(sim, EDIT, LONG_WAIT)

    await ann.press("Start")

    assert "To the lab" in sim.messages()[-1].text


async def test_lights_out_blanks_the_newest_first_and_the_rest_when_it_may(sim, ann, ben):
    await open_table("monster", [ann, ben], preset="Memory")
    for member in (ann, ben, ann, ben, ann):
        await take_turn(member)
    old = {str(post.id) for post in turn_posts(sim)[:3]}
    slow = Fault(sim, EDIT, LONG_WAIT, only=lambda request: request.path.rpartition("/")[2] in old)

    await take_turn(ben)
    *day, night = turn_posts(sim)
    assert "Lights out" in night.text
    assert [len(post.uploads) for post in day] == [1, 1, 1, 0, 0, 0, 0]
    await last_press(ann, await ann.press("Play"))  # Ends her last look.

    slow.end()
    await take_turn(ann)
    assert not any(post.uploads for post in day)
    assert night.uploads


async def test_dawn_does_not_wait_for_an_edit_that_was_put_off_before_it(sim, ann, ben):
    await open_table("monster", [ann, ben], preset="Quick")
    for member in (ann, ben) * 3:
        await take_turn(member)
    Fault(sim, EDIT, discord.RateLimited(1800))

    await take_turn(ann)
    await take_turn(ben)

    assert "🏆" in sim.messages()[-1].text


async def test_a_turn_does_not_wait_for_a_direct_message_that_was_put_off_before_it(sim, ann, ben):
    await ben.command("settings", pings="dm")
    await open_table("monster", [ann, ben])
    await sim.pass_time(120)
    slow = Fault(sim, "POST /users/@me/channels", discord.RateLimited(1800))

    await take_turn(ann)
    await take_turn(ben)

    assert slow.tried_at
    assert len(turn_posts(sim)) == 3


async def test_a_lobby_that_cannot_be_edited_is_posted_afresh(sim, ann, ben):
    await ann.command("monster")
    Fault(sim, EDIT, LONG_WAIT, times=1)

    await ben.press("Join")

    assert ["Ben" in lobby.text for lobby in sim.messages()] == [False, True]


async def test_an_edit_that_is_one_too_many_is_made_a_few_seconds_later(sim, ann, ben):
    await ann.command("monster")
    Fault(sim, EDIT, refusal(429, 30046), times=2)

    await ben.press("Join")
    await sim.pass_time(10)

    assert ["Ben" in lobby.text for lobby in sim.messages()] == [True]


async def test_lights_out_blanks_every_post_though_some_edits_are_too_many(sim, ann, ben):
    await open_table("monster", [ann, ben], preset="Memory")
    for member in (ann, ben, ann, ben, ann):
        await take_turn(member)
    old = {str(post.id) for post in turn_posts(sim)[:3]}
    Fault(
        sim, EDIT, refusal(429, 30046), times=2, only=lambda request: request.path.rpartition("/")[2] in old
    )

    await take_turn(ben)
    await sim.pass_time(10)

    *day, night = turn_posts(sim)
    assert ([len(post.uploads) for post in day], len(night.uploads)) == ([0] * 7, 1)
