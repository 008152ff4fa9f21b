"""A lobby and its thread, while Discord refuses them."""

import pytest

from bot.cli.simulated.wire import refusal
from bot.host.durations import MINUTE
from bot.host.tables.model.table import Table
from tests.e2e.mishaps import EDIT, POST, Fault, table_of
from tests.e2e.slow import pings, posts

THREAD = r"POST /channels/\d+/messages/\d+/threads"
BLOCKED_WORDS, MESSAGE_GONE = refusal(400, 200000), refusal(404, 10008)


async def test_a_lobby_whose_words_are_blocked_goes_in_brief_and_still_invites_and_starts(sim, ann, ben):
    fault = Fault(sim, POST, BLOCKED_WORDS, only=lambda request: "Ann" in request.body["content"])
    await ann.command("monster", invite=ben)
    fault.end()

    (lobby,) = posts(sim)
    join, start = lobby.controls
    assert (join.label, start.label, len(pings(sim, ben))) == ("Join", "Start", 1)
    await ben.use(join, lobby)
    await ann.send_id(start.id, on=lobby)
    assert (await table_of(sim, ann)).is_running


async def test_a_lobby_keeps_its_picture_until_the_game_starts(sim, ann, ben):
    await ann.command("monster")
    await ben.press("Join")
    (lobby,) = posts(sim)
    assert lobby.uploads

    await ann.press("Start")

    assert not lobby.uploads


async def test_a_lobby_that_closed_before_it_could_be_posted_never_is(sim, ann):
    fault = Fault(sim, POST, refusal(503))
    await ann.command("monster")
    await ann.press("Close", await ann.command("table end"))

    fault.end()
    await sim.pass_time(2 * MINUTE)

    assert posts(sim) == []


@pytest.mark.parametrize(("thread", "lobbies"), [(False, 1), (True, 2)])
async def test_a_deleted_lobby_is_posted_again_only_as_the_way_into_a_thread(sim, ann, ben, thread, lobbies):
    await ann.command("monster", thread=thread)
    await ben.press("Join")
    Fault(sim, EDIT, MESSAGE_GONE, times=1)

    await ann.press("Start")

    assert len([each for each in posts(sim) if not each.control("Look closer")]) == lobbies


@pytest.mark.parametrize("refused", [THREAD, POST], ids=["its thread", "its lobby"])
async def test_a_table_that_can_get_no_thread_is_closed(sim, ann, refused):
    Fault(sim, refused, refusal(400))

    await ann.command("monster", thread=True)

    assert not await sim.host.store.records.open_in_guild(Table.kind, sim.guild.id)
    assert ["couldn't make a thread" in each.text for each in posts(sim)] == [True] * (refused == THREAD)
