"""Someone who takes over a seat is not credited with what was done in it before."""

import pytest

from bot.cli.simulated.autopilot import final_post, open_table, press
from cogs.ui.ids import Act
from tests.e2e.mishaps import table_of


async def take_over(opener, leaver, newcomer):
    await leaver.press("Leave the game", await leaver.command("leave"))
    await newcomer.press("Ask for this seat")
    await opener.press("Let them in")


async def text_file(sim, member):
    page = await member.send_id(f"{Act.LOG_FILE}:{(await table_of(sim, member)).id}")
    return page.uploads[0].data.decode()


@pytest.mark.parametrize("game", ["monster", "abominations"])
async def test_history_names_a_newcomer_only_from_when_they_sat_down(sim, pilot, ann, ben, cat, game):
    await open_table(game, [ann, ben])
    await pilot.go_round([ann, ben])
    await take_over(ann, ben, cat)

    heading, turns = (await text_file(sim, ann)).split("\n\n", 1)
    assert ("Cat" in heading, "Cat" in turns, "Earlier player" in turns) == (True, False, True)
    page = await press(ann, Act.HISTORY, await ann.command("board"))
    assert ("Cat" in page.text, "Earlier player" in page.text) == (False, True)

    await pilot.go_round([ann, cat])
    assert "Cat" in (await text_file(sim, ann)).removeprefix(heading)


async def test_a_newcomer_is_not_told_of_a_swap_as_theirs_nor_named_as_its_maker(sim, pilot, ann, ben, cat):
    await open_table("monster", [ann, ben])
    while "Day 2" not in (await ann.command("board")).text:
        await pilot.go_round([ann, ben])
    assert "You " in (await press(ben, Act.MORE, await ben.command("hand"))).text

    await take_over(ann, ben, cat)

    assert "You " not in (await press(cat, Act.MORE, await cat.command("hand"))).text
    await pilot.play_out([ann, cat])
    story = await press(ann, Act.STORY, final_post(ann))
    assert story.text.count("Cat") == story.text.count("Cat's seat") > 0
