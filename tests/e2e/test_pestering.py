"""Nobody can make Igor pester someone else, and nobody's ping is lost for it."""

import pytest

from bot.cli.simulated.autopilot import open_table, press
from bot.cli.simulated.event_crowd import EventCrowd, post_event
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.engine.pestering import MOST_CALLS, MOST_NOTICES, REMEMBERED_FOR
from cogs.ui.ids import Act, component_id
from tests.e2e.admins import add_admin, set_rule
from tests.e2e.mishaps import table_of, take_turn
from tests.e2e.slow import pings, posts
from tests.e2e.test_finding_players import role_pings


async def idle_game(sim, *members):
    await open_table("monster", members)
    await sim.pass_time(REMEMBERED_FOR)
    return await table_of(sim, members[0])


async def test_a_move_and_undo_repeated_neither_pester_the_next_player_nor_restart_their_clock(sim, ann, ben):
    await idle_game(sim, ann, ben)
    await take_turn(ann)
    began = sim.seconds

    for _ in range(MOST_NOTICES):
        await sim.pass_time(5)
        await take_turn_again(ann)
    refused = await ann.press("Undo")

    assert len(pings(sim, ben)) == MOST_CALLS
    assert "Steady on" in refused.text
    time_left = (await table_of(sim, ann)).deadline(1) - sim.world.now()
    assert DAY - (sim.seconds - began) <= time_left <= DAY - 5 * MOST_NOTICES


async def take_turn_again(member):
    await member.press("Undo")
    await take_turn(member)


async def test_a_vote_and_its_withdrawal_repeated_are_stopped(sim, ann, ben, cat):
    table, before = await idle_game(sim, ann, ben, cat), posts(sim)

    for _ in range(15):
        for to_end in (True, False):
            await ben.send_id(component_id(Act.VOTE_TO_END, table.id, to_end), on=before[-1])

    assert len(pings(sim, cat)) == MOST_CALLS
    assert len(posts(sim)) - len(before) == 2 * MOST_NOTICES


async def test_a_pause_can_always_be_ended(sim, ann, ben):
    await idle_game(sim, ann, ben)

    for _ in range(MOST_NOTICES):
        await ann.command("table pause")
        assert "Resumed" in (await ann.command("table resume")).text

    assert "Steady on" in (await ann.command("table pause")).text
    await sim.pass_time(REMEMBERED_FOR)
    assert "Steady on" not in (await ann.command("table pause")).text


async def test_lobbies_that_are_opened_and_left_neither_pester_an_outsider_nor_leave_threads(sim, ann, ben):
    await ben.command("settings", pings="dm")

    for _ in range(30):
        await ann.command("monster", invite=ben, thread=True)
        await ann.command("leave")
    await sim.pass_time(HOUR)

    assert len(pings(sim, ben)) == MOST_CALLS
    archived = [sim.env.backend.get_channel(each.id).thread_metadata.archived for each in sim.channel.threads]
    assert archived == [True] * MOST_NOTICES


async def test_a_call_past_the_limit_comes_later_and_other_callers_are_not_held_up(sim, ann, ben, cat):
    for _ in range(MOST_CALLS + 1):
        await ann.command("monster", invite=ben, thread=True)
    await cat.command("monster", invite=ben, thread=True)
    assert len(pings(sim, ben)) == MOST_CALLS + 1

    await sim.pass_time(REMEMBERED_FOR)

    assert len(pings(sim, ben)) == MOST_CALLS + 2


async def test_calls_that_are_answered_are_never_held(sim, ann, ben):
    await open_table("monster", [ann, ben], pace="live")

    for _ in range(3):
        await sim.pass_time(MINUTE + 1)
        await take_turn(ann)
        await take_turn(ben)

    assert len(pings(sim, ben)) == 3


@pytest.mark.parametrize(
    "choice", [{"pings": "silence"}, {"time_zone": "UTC", "quiet_from": 0, "quiet_until": 8}]
)
async def test_an_event_at_night_adds_nobody_to_a_thread_who_wants_peace(sim, ann, ben, cat, choice):
    await ben.command("settings", **choice)
    event_id = await post_event(sim.add_member("Olga", manage_events=True), "monster", pace="brisk")
    await EventCrowd(sim, [ann, ben, cat]).sign_up(event_id)

    await sim.pass_time(HOUR + MINUTE)

    assert {each.user for each in sim.wire.added} == {ann.id, cat.id}
    assert pings(sim, ben) == []


async def test_no_role_is_pinged_inside_a_thread(sim, ann, ben):
    role = sim.guild.create_role("Players", mentionable=True)
    await ann.command("monster", thread=True)
    await press(ann, Act.LEAVE_LOBBY)
    await set_rule(add_admin(sim), "lobby_role", role.id)
    ann.channel = sim.channel.threads[0]

    await ann.command("monster")
    assert posts(sim, ann.channel)[-1].control("Join")
    assert role_pings(sim) == []

    await ben.command("monster")
    assert role_pings(sim) == [role.id]


async def test_a_clock_that_is_put_back_locks_nobody_out(sim, ann):
    for _ in range(12):
        await ann.command("games")

    sim.world.now, now = lambda: now() - HOUR, sim.world.now

    answers = [await ann.command("games") for _ in range(30)]
    assert not any("Steady on" in each.text for each in answers)
