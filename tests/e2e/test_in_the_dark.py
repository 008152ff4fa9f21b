"""The monster game as it is played with nothing chosen: a Day in one sitting, and a Night in the dark."""

import pytest

from bot.cli.simulated.autopilot import open_table, press
from cogs.ui.ids import Act
from tests.e2e.admins import add_admin, set_rule

pytestmark = pytest.mark.standard


@pytest.fixture
async def night(sim, pilot, ann, ben):
    await open_table("monster", [ann, ben])
    await pilot.take_turn(ann)
    panel = await ben.press("Play")
    while "Lights out!" not in panel.labels:
        panel = await ben.use(pilot.next_press(panel), panel)
    return sim.messages()[-1]


async def rivals_board(member, closer):
    return (await member.press("Text only", await member.press("Ben", closer))).text


@pytest.mark.parametrize("is_from_the_panel", [True, False])
async def test_look_closer_works_during_the_last_look_and_not_after(night, ann, is_from_the_panel):
    async def look():
        if is_from_the_panel:
            return await press(ann, Act.CLOSER_AT, await ann.press("Play", night))
        return await ann.press("Look closer", night)

    closer = await look()
    assert "face down" not in await rivals_board(ann, closer)

    await ann.press("Lights out!", await ann.press("Play", night))

    assert "closed this panel" in closer.text
    assert "face down" in await rivals_board(ann, await look())


async def test_an_onlooker_has_no_last_look(night, cat):
    assert "face down" in await rivals_board(cat, await cat.press("Look closer", night))


async def test_the_final_post_unmasks_the_thieves_and_the_whole_story_is_one_press_away(pilot, ann, ben):
    await open_table("monster", [ann, ben])

    end = await pilot.play_out([ann, ben])

    anns, bens = (
        next(line for line in end.text.splitlines() if f"{name} **" in line) for name in ("Ann", "Ben")
    )
    assert "💧" in anns.partition("·")[2]
    assert "❤️" in bens.partition("·")[2]
    assert "**Night 2**" in (await ann.press("The Nights", end)).text


async def test_at_night_undo_says_that_it_takes_back_a_card(pilot, ann, ben):
    await ann.command("monster")
    await ann.press("Lights on")
    await ben.press("Join")
    await ann.press("Start")
    await pilot.take_turn(ann)
    panel = await ben.press("Play")
    while "swap away" not in panel.text:
        panel = await ben.use(pilot.next_press(panel), panel)

    assert "Hint" in (await ben.press("Undo my last card", panel)).labels


async def test_off_turn_the_panel_has_the_hand_the_news_and_one_button_to_plan(pilot, ann, ben, cat):
    await open_table("monster", [ann, ben, cat])
    await pilot.go_round([ann, ben])

    panel = await ann.press("Play")

    assert "**Your hand:**" in panel.text
    assert "Ben played" in panel.text
    assert panel.rows[0] == ["Plan my next card"]


async def test_do_that_makes_the_move_even_from_the_step_that_asks_about_it(sim, ann, ben):
    await set_rule(add_admin(sim), "undo", "off")
    await open_table("monster", [ann, ben])
    panel = await ann.press("Draw", await ann.press("Play"))
    await ann.press("Do that", await ann.press("Hint", panel))
    assert "Confirm" in panel.labels

    await ann.press("Do that", await ann.press("Hint", panel))

    assert "Turn 2 of 3" in panel.text
