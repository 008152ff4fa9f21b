"""Private answers, when Discord loses, refuses or has given up on them."""

import aiohttp
import pytest

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.wire import refusal
from tests.e2e.mishaps import ACK, PANEL, Fault, choices, last_press, table_of, turn_posts, up_to_last_press


@pytest.fixture
async def game(ann, ben):
    await open_table("monster", [ann, ben])


@pytest.mark.parametrize("error", [TimeoutError(), refusal(502)], ids=repr)
async def test_a_private_answer_never_lands_in_a_public_message_after_a_lost_acknowledgement(sim, ann, error):
    await ann.command("monster")
    lobby = sim.messages()[0]
    before = lobby.text
    Fault(sim, ACK, error, times=1, after=True)

    answer = await ann.press("Join", lobby)

    assert "already have a seat" in answer.text
    assert lobby.text == before


async def test_a_press_that_discord_called_failed_changes_nothing(sim, game, ann):
    panel = await up_to_last_press(ann)
    before = await table_of(sim, ann)
    Fault(sim, ACK, refusal(404, 10062), times=1)

    await last_press(ann, panel)
    assert await table_of(sim, ann) == before

    await last_press(ann, panel)
    assert (await table_of(sim, ann)).log.moves == before.log.moves + 1


async def test_a_command_that_discord_called_failed_opens_no_table(sim, ann):
    Fault(sim, ACK, refusal(404, 10062), times=1)

    await ann.command("monster")

    assert await sim.host.tables.id_in(sim.channel.id) is None


@pytest.mark.parametrize("request_lost", [ACK, PANEL])
async def test_a_reply_that_met_a_dead_connection_is_sent_again(sim, game, ann, request_lost):
    Fault(sim, request_lost, aiohttp.ServerDisconnectedError(), times=1)

    assert choices(await ann.press("Play"))


async def test_a_move_stands_and_is_announced_though_its_panel_has_expired(sim, game, ann):
    panel = await up_to_last_press(ann)
    fault = Fault(sim, PANEL, refusal(404, 10015))

    await last_press(ann, panel)

    assert len(turn_posts(sim)) == 2
    assert len(fault.tried_at) == 1


async def test_a_picture_that_an_edit_will_not_take_follows_in_private(sim, game, ann):
    Fault(sim, PANEL, refusal(400, 50035), only=lambda request: request.body["attachments"])

    await ann.press("Play")

    panel, picture = ann.sees[-2:]
    assert choices(panel)
    assert picture.uploads
    assert picture.reader == ann.id


async def test_a_panel_that_discord_finds_malformed_is_apologised_for(sim, game, ann, error_log):
    Fault(sim, PANEL, refusal(400, 50035), only=lambda request: request.body.get("components"))

    answer = await ann.press("Play")

    assert "sorry" in answer.text
    assert "code 50035" in error_log.pop()


async def test_the_next_panel_takes_the_old_ones_place_if_it_cannot_be_sent_below(sim, ann):
    await ann.command("monster")
    await ann.press("Play Igor now")
    panel = await last_press(ann, await up_to_last_press(ann))  # Igor moves next, so this asks to confirm.
    Fault(sim, r"POST /webhooks/.*", refusal(500))

    await last_press(ann, panel)

    assert "Draw" in panel.labels
