"""The channel's posts, while Discord fails in one way after another."""

from itertools import pairwise

import discord
import pytest

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.wire import NONCE_SECONDS, refusal
from bot.host.durations import HOUR, MINUTE
from cogs.outbox.table_posts import TablePosts
from cogs.outbox.worker import FLUSH_PATIENCE
from tests.e2e.mishaps import EDIT, HISTORY, POST, Fault, table_of, take_turn, turn_posts
from tests.e2e.slow import pings, stand_ins


@pytest.fixture
async def game(ann, ben):
    await open_table("monster", [ann, ben], pace="relaxed")


def has_picture(request):
    return bool(request.body.get("attachments"))


async def test_the_simulated_discord_answers_a_repeated_nonce_with_the_first_message_for_a_while(sim):
    channel = sim.bot.get_partial_messageable(sim.channel.id)

    first, second = [await channel.send("Hello", nonce="n") for _ in range(2)]
    await sim.pass_time(NONCE_SECONDS)
    third = await channel.send("Hello", nonce="n")

    assert first.id == second.id != third.id
    assert len(sim.messages()) == 2


async def test_posts_that_were_held_up_arrive_in_order_after_retries_that_back_off(sim, game, ann, ben):
    fault = Fault(sim, POST, refusal(503))
    for member in (ann, ben, ann):
        await take_turn(member)
    await sim.pass_time(10 * MINUTE)
    fault.end()
    await sim.pass_time(MINUTE)

    gaps = [later - earlier for earlier, later in pairwise(sorted(set(fault.tried_at)))]
    assert gaps[:7] == [2, 4, 8, 16, 32, 60, 60]
    movers = ["Ann" if "Ann" in each.text.splitlines()[0] else "Ben" for each in turn_posts(sim)[1:]]
    assert movers == ["Ann", "Ben", "Ann"]
    assert all(each.uploads for each in turn_posts(sim))


async def test_a_rate_limit_is_waited_out(sim, game, ann):
    Fault(sim, POST, discord.RateLimited(200), times=1)
    await take_turn(ann)

    await sim.pass_time(195)
    assert len(turn_posts(sim)) == 1
    await sim.pass_time(10)
    assert len(turn_posts(sim)) == 2


async def test_a_post_whose_reply_was_lost_is_not_repeated(sim, game, ann):
    Fault(sim, POST, TimeoutError(), times=1, after=True)
    Fault(sim, HISTORY, refusal(500))  # The nonce is enough.
    await take_turn(ann)
    await sim.pass_time(MINUTE)

    assert len(turn_posts(sim)) == 2
    assert (
        turn_posts(sim)[-1].id == (await sim.host.outbox.sent((await table_of(sim, ann)).key))[-1].message_id
    )


@pytest.mark.parametrize(("may_read_history", "copies"), [(True, 1), (False, 2)])
async def test_once_its_nonce_is_forgotten_a_post_is_repeated_only_if_the_history_cannot_be_read(
    sim, game, ann, may_read_history, copies
):
    Fault(sim, POST, TimeoutError(), times=1, after=True)
    await take_turn(ann)
    if not may_read_history:
        Fault(sim, HISTORY, refusal(403, 50001))

    await sim.restart(down_for=HOUR)

    assert len(turn_posts(sim)) == 1 + copies


async def test_a_post_that_never_arrived_is_not_mistaken_for_an_earlier_one(sim, game, ann):
    Fault(sim, POST, TimeoutError(), times=1)
    await take_turn(ann)

    await sim.restart(down_for=HOUR)

    assert len(turn_posts(sim)) == 2


async def test_a_history_that_is_down_does_not_stall_the_game(sim, game, ann, ben):
    Fault(sim, POST, TimeoutError(), times=1)
    Fault(sim, HISTORY, refusal(500))
    await take_turn(ann)

    await sim.restart(down_for=HOUR)
    await sim.pass_time(2 * MINUTE + 5)
    pressed_at = sim.seconds
    await take_turn(ben)
    assert sim.seconds - pressed_at < FLUSH_PATIENCE, "no press waits for the history"
    await sim.pass_time(15 * MINUTE)

    assert len(turn_posts(sim)) == 3


@pytest.mark.parametrize(("error", "times"), [(refusal(504), 11), (discord.RateLimited(40), 20)])
async def test_a_history_that_is_slow_to_come_back_or_rate_limited_is_waited_for(
    sim, game, ann, error, times
):
    Fault(sim, POST, TimeoutError(), times=1, after=True)
    await take_turn(ann)
    Fault(sim, HISTORY, error, times=times)

    await sim.restart(down_for=HOUR)
    await sim.pass_time(30 * MINUTE)

    assert len(turn_posts(sim)) == 2
    assert not await sim.host.outbox.waiting((await table_of(sim, ann)).key)


@pytest.mark.parametrize(("status", "code"), [(401, 0), (403, 50013), (404, 10003)])
async def test_a_refusal_is_not_retried_on_a_timer(sim, game, ann, status, code):
    fault = Fault(sim, POST, refusal(status, code))
    await take_turn(ann)
    await sim.pass_time(HOUR)

    assert len(fault.tried_at) == 1


async def test_a_bad_token_loses_no_post_and_closes_no_table(sim, ann):
    fault = Fault(sim, r"POST /channels/\d+/messages/\d+/threads", refusal(401))
    await ann.command("monster", thread=True)
    fault.end()

    await sim.restart()

    assert len(sim.channel.threads) == 1


@pytest.mark.parametrize("error", [refusal(413, 40005), refusal(500), TimeoutError()], ids=repr)
async def test_a_picture_that_discord_never_takes_is_left_out(sim, game, ann, error):
    Fault(sim, POST, error, only=has_picture)
    await take_turn(ann)
    await sim.pass_time(3 * MINUTE)

    assert [bool(each.uploads) for each in turn_posts(sim)] == [True, False]


@pytest.mark.parametrize("status", [400, 403])
async def test_a_post_that_automod_always_blocks_neither_pauses_nor_holds_up_the_game(
    sim, game, ann, ben, status
):
    fault = Fault(sim, POST, refusal(status, 200000))
    await take_turn(ann)
    fault.end()

    assert (await table_of(sim, ann)).is_running
    await take_turn(ben)
    assert len(turn_posts(sim)) == 2


async def test_an_edit_that_always_fails_does_not_hold_up_the_game(sim, ann, ben, error_log):
    await ann.command("monster")
    await ben.press("Join")
    Fault(sim, EDIT, refusal(500))

    await ann.press("Start")
    await sim.pass_time(3 * MINUTE)

    assert len(turn_posts(sim)) == 1
    assert "is dropped" in error_log.pop()


async def test_a_post_that_always_meets_a_bug_does_not_hold_up_the_next(
    sim, game, ann, ben, error_log, monkeypatch
):
    make, cursed = TablePosts.make, (await table_of(sim, ann)).posts + 1
    monkeypatch.setattr(
        TablePosts, "make", lambda self, *rest: 1 / 0 if self._number == cursed else make(self, *rest)
    )

    await take_turn(ann)
    await take_turn(ben)
    await sim.pass_time(3 * MINUTE)

    assert len(turn_posts(sim)) == 2
    assert "is dropped" in error_log[-1]
    error_log.clear()


async def test_a_game_in_a_thread_goes_on_though_its_lobby_can_no_longer_be_posted(sim, ann, ben):
    await open_table("monster", [ann, ben], thread=True)
    Fault(sim, rf"PATCH /channels/{sim.channel.id}/messages/\d+", refusal(404, 10008))
    lobby = Fault(sim, f"POST /channels/{sim.channel.id}/messages", refusal(403, 50013))

    await ann.command("table pace", pace="brisk")

    assert lobby.tried_at
    assert (await table_of(sim, ann)).is_running


async def test_a_channel_that_is_stuck_delays_no_other(sim, game, ann):
    Fault(sim, f"POST /channels/{sim.channel.id}/messages", refusal(503))
    await take_turn(ann)
    elsewhere = sim.guild.create_text_channel("elsewhere")

    await open_table("monster", [sim.add_member(name, elsewhere) for name in ("Gus", "Hal")])

    assert len(turn_posts(sim, elsewhere)) == 1


async def test_a_turns_time_runs_from_when_its_post_got_through(sim, ann, ben):
    await open_table("monster", [ann, ben], pace="brisk")
    fault = Fault(sim, POST, refusal(503))
    await take_turn(ann)
    await sim.pass_time(55 * MINUTE)
    fault.end()
    await sim.pass_time(MINUTE)

    assert "fair go" in (await ann.command("table skip")).text
    await sim.pass_time(2 * HOUR - 2 * MINUTE)
    assert not stand_ins(sim)
    await sim.pass_time(3 * MINUTE)
    assert len(stand_ins(sim)) == 1


async def test_a_direct_message_whose_reply_was_lost_is_not_repeated(sim, game, ann, ben):
    await ben.command("settings", pings="dm")
    await sim.pass_time(HOUR)
    in_channel = f"/channels/{sim.channel.id}/"
    fault = Fault(sim, POST, TimeoutError(), times=1, after=True, only=lambda it: in_channel not in it.path)

    await take_turn(ann)
    await sim.pass_time(MINUTE)

    assert (fault.times, len(pings(sim, ben))) == (0, 1)


async def test_a_turn_that_was_held_up_does_not_call_someone_who_has_played_since(sim, game, ann, ben):
    await sim.pass_time(HOUR)
    fault = Fault(sim, POST, refusal(503))
    await take_turn(ann)
    await take_turn(ben)

    fault.end()
    await sim.pass_time(2 * MINUTE)

    assert (len(turn_posts(sim)), pings(sim, ben)) == (3, [])
