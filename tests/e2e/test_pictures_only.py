"""A guest who cannot read plays by symbols and colors alone."""

import re
from random import Random

import pytest

from bot.cli.simulated.autopilot import act_of, control_for, final_post, press
from bot.cli.simulated.messages import Control
from cogs.ui.ids import Act
from render.marks import SYMBOLS

pytestmark = pytest.mark.standard

PIP = "### 💧 Pip"


async def add_child(member):
    await member.press("Add guest", await member.press("Options"))
    await member.fill(name="Pip", pictures=True)


async def pips_panel(ann):
    panel = await ann.press("Pass to Pip", await ann.command("hand"))
    return await ann.press("I'm Pip", panel)


def childs_press(panel, luck) -> Control | None:
    """Green if there is any, or else one of the symbols in the picture."""
    green = [each for each in panel.controls if each.style == "go"]
    symbols = [each for each in panel.controls if each.emoji in SYMBOLS]
    return luck.choice(green or symbols) if green or symbols else None


def is_in_pictures(panel):
    return any(each.emoji in SYMBOLS and not each.label for each in panel.controls)


@pytest.mark.parametrize(("lights", "computers"), [("out", 0), ("on", 1)])
async def test_a_child_plays_a_whole_game_by_symbols_and_a_rematch_is_the_same(
    sim, pilot, ann, lights, computers
):
    await ann.command("monster", computers=computers)
    if lights == "on":
        await ann.press("Lights on")
    await add_child(ann)
    assert "🖼️" in sim.messages()[0].text
    await sim.restart()
    sim.world.seating = lambda seats: [0, *range(seats - 1, 0, -1)]  # Pip was the last to sit down.
    panel, luck, seen = await ann.press("Start"), Random(0), []

    while not final_post(ann):
        emoji = [each.emoji for each in panel.controls]
        assert len(set(emoji)) == len(emoji)
        if panel.text.startswith(PIP):
            assert not re.search(r"\d", "".join([panel.text, *panel.labels]))
            assert not any(each.value for each in panel.controls)
            seen.append(panel.text)
            control = childs_press(panel, luck)
        else:
            control = pilot.next_press(panel)
        panel = await ann.use(control, panel)

    assert any("swap away" in text for text in seen)
    assert any("One last look" in text for text in seen) == (lights == "out")
    assert "That's the end!" in panel.text
    assert panel.uploads
    again = await ann.send_id(f"play:{control_for(final_post(ann), Act.REMATCH).id.split(':')[1]}")
    assert again.text.startswith(PIP)
    assert "🏆" in again.text

    await ann.press("Rematch")
    panel = await pips_panel(ann)
    assert "Show numbers" in (await press(ann, Act.MORE, panel)).labels


async def sealed_by_pip(pilot, ann):
    await ann.command("monster", preset="Quick")
    await add_child(ann)
    panel = await ann.press("Start")
    while "One last look" not in panel.text:
        panel = await ann.use(pilot.next_press(panel), panel)
    panel = await pips_panel(ann) if not panel.text.startswith(PIP) else panel
    luck = Random(0)
    while "Sealed until dawn" not in panel.text:
        assert panel.text.startswith(PIP)
        panel = await ann.use(childs_press(panel, luck), panel)
    return panel


async def test_a_sealed_swap_is_shown_to_the_child_and_covered_before_the_next_player_looks(pilot, ann):
    panel = await sealed_by_pip(pilot, ann)

    assert panel.text.startswith(PIP)
    assert panel.uploads
    assert Act.SEAT not in map(act_of, panel.controls)
    assert Act.UNDO in map(act_of, panel.controls)
    panel = await ann.use(childs_press(panel, Random(0)), panel)
    assert "Pass the device to ❤️ Ann" in panel.text
    assert "swap" not in panel.text


async def test_it_is_switched_under_more_for_ones_own_guest_alone(sim, ann, ben):
    await ann.command("monster")
    await add_child(ann)
    await ben.press("Join")
    await ann.press("Start")
    panel = await pips_panel(ann)
    assert is_in_pictures(panel)
    more = await press(ann, Act.MORE, panel)
    switch = control_for(more, Act.PICTURES_ONLY)
    act, table, _, *rest = switch.id.split(":")

    assert "your own guests" in (await ben.send_id(switch.id)).text
    assert "your own guests" in (await ann.send_id(":".join([act, table, "0", *rest]))).text
    panel = await ann.send_id(switch.id)
    assert "Draw" in panel.labels
    assert is_in_pictures(await ann.press("Pictures only", await press(ann, Act.MORE, panel)))


async def test_a_game_without_it_does_not_offer_it(ann):
    await ann.command("abominations")
    await ann.press("Add guest", await ann.press("Options"))
    assert "Their name" in str(ann.last.modal)
    assert "Pictures only" not in str(ann.last.modal)
    await ann.fill(name="Pip")
    await ann.press("Start")

    assert not control_for(await press(ann, Act.MORE, await pips_panel(ann)), Act.PICTURES_ONLY)


async def test_undo_from_the_sealed_swap_lets_the_child_choose_again(pilot, ann):
    panel = await sealed_by_pip(pilot, ann)

    panel = await press(ann, Act.UNDO, panel)
    if not panel.text.startswith(PIP):
        panel = await ann.use(childs_press(panel, Random(0)), panel)

    assert "swap away" in panel.text
    assert is_in_pictures(panel)
