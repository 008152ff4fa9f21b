"""Discord refuses a post, and sends no event to say that it began or that it is over."""

from datetime import timedelta

import pytest
from simcord.intents import EVENT_INTENTS

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.wire import refusal
from bot.host.durations import HOUR, MINUTE
from tests.e2e.mishaps import EDIT, POST, Fault, table_of, take_turn, turn_posts
from tests.e2e.slow import deny, pings, stand_ins


@pytest.mark.parametrize("how", ["mention", "dm"])
async def test_the_mover_is_told_and_a_refresh_calls_the_next_player_once(sim, ann, ben, how):
    await ben.command("settings", pings=how)
    await open_table("monster", [ann, ben])
    await sim.pass_time(2 * MINUTE)
    Fault(sim, POST, refusal(403), times=1)

    panel = await take_turn(ann)
    assert "paused. Discord won't let me post here" in panel.text
    await ann.press("Refresh", panel)

    assert "paused" not in panel.text
    assert ["back on" in each.text for each in pings(sim, ben)] == [True]


async def test_whoever_ends_the_game_is_told_that_the_result_waits(sim, ann, ben):
    await open_table("monster", [ann, ben], preset="Quick")
    for member in (*(ann, ben) * 3, ann):
        await take_turn(member)
    Fault(sim, POST, refusal(403), times=1)

    assert "I can't post the result yet" in (await take_turn(ben)).text
    await ben.press("Play", turn_posts(sim)[0])

    assert "🏆" in sim.messages()[-1].text


async def test_a_press_on_a_lobby_that_cannot_be_redrawn_says_why(sim, ann, ben):
    await ann.command("monster")
    await deny(sim, send_messages=True)
    shut = Fault(sim, EDIT, refusal(403, 50013))

    assert "**Send Messages**" in (await ben.press("Join")).text
    shut.end()
    await deny(sim)

    assert "Ben" in sim.messages()[0].text


async def test_a_game_starts_in_its_thread_though_the_channel_above_is_shut(sim, ann, ben, cat):
    await ann.command("monster", thread=True)
    lobby = sim.messages()[0]
    await ben.press("Join", lobby)
    options = await ann.press("Options")
    await deny(sim, send_messages=True)
    await ann.select("Invite people", [cat], options)

    await ann.press("Start", lobby)

    (table,) = await sim.host.tables.in_guild(sim.guild.id)
    assert table.is_running
    assert len(turn_posts(sim, sim.channel.threads[0])) == 1


@pytest.mark.parametrize("is_down", [False, True])
async def test_play_resumes_when_a_time_out_of_the_bot_has_run_out(sim, ann, ben, is_down, monkeypatch):
    # Discord tells a bot of changes to its own member with no intent; the simulator does not.
    monkeypatch.delitem(EVENT_INTENTS, "GUILD_MEMBER_UPDATE")
    await open_table("monster", [ann, ben], pace="brisk")
    backend, until = sim.env.backend, sim.env.now() + timedelta(hours=5)
    await (sim.stop() if is_down else sim.settle())
    backend.edit_member(sim.guild.id, backend.bot_user.id, {"timed_out_until": until.isoformat()})
    await (sim.start() if is_down else sim.settle())

    await sim.pass_time(5 * HOUR - MINUTE)
    assert not (await table_of(sim, ann)).is_running
    await sim.pass_time(5 * MINUTE)

    assert ["back on" in each.text for each in pings(sim, ann)] == [True]
    assert not stand_ins(sim)
