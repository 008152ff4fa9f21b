"""Discord bars some servers from uploading, with a 403 that no admin can mend."""

import pytest

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.wire import refusal
from tests.e2e.mishaps import Fault, take_turn


@pytest.fixture(autouse=True)
def _limited(sim):
    def has_upload(request):
        return isinstance(request.body, dict) and bool(request.body.get("attachments"))

    Fault(sim, ".*", refusal(403, 400001), only=has_upload)


@pytest.mark.parametrize("game", ["monster", "abominations"])
@pytest.mark.brief
async def test_a_whole_game_is_played_in_words(sim, ann, ben, pilot, game):
    await open_table(game, [ann, ben], preset="Quick")

    assert "🏆" in (await pilot.play_out([ann, ben])).text
    assert not any(each.uploads for each in ann.sees)


async def test_the_nights_post_still_tells_who_has_yet_to_choose(sim, ann, ben):
    await open_table("monster", [ann, ben], preset="Quick")
    for member in (ann, ben) * 3:
        await take_turn(member)

    await take_turn(ann)

    assert "Sealed: ❤️\n**💧 Ben**, choose" in sim.messages()[-1].text


async def test_an_export_says_why_it_has_no_file(ann):
    answer = await ann.press("Export", await ann.command("settings"))

    assert "Discord has limited uploads in this server" in answer.text
