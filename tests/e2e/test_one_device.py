"""One member alone: against the computer, or with guests on their device."""

import pytest

from bot.cli.simulated.autopilot import final_post
from bot.host.durations import DAY
from tests.e2e.mishaps import take_turn


async def add_guests(member, *names):
    for name in names:
        await member.press("Add guest", await member.press("Options"))
        await member.fill(name=name)


@pytest.mark.parametrize("game", ["monster", "abominations"])
@pytest.mark.brief
async def test_one_press_after_the_command_is_a_first_turn_and_the_panel_leads_on_to_the_end(
    sim, pilot, ann, game
):
    await ann.command(game)
    panel = await ann.press("Play Igor now")
    assert "Hint" in panel.labels

    async def the_panel_is_at_the_bottom():
        assert final_post(ann) or ann.sees[-1] == ann.panel

    pilot.after_press = the_panel_is_at_the_bottom
    await pilot.carry_on(ann, panel)

    assert "🏆" in final_post(ann).text
    assert not any(each.pings or "Time is up" in each.text for each in sim.wire.delivered)


async def test_when_the_computer_begins_its_turn_is_over_before_the_panel_opens(sim, ann):
    sim.world.seating = lambda seats: [1, 0]
    await ann.command("monster")

    panel = await ann.press("Play Igor now")

    assert "> ❤️ Igor" in panel.text
    assert "Draw" in panel.labels


async def test_a_hard_computer_answers_from_its_worker(sim, ann, caplog):
    sim.world.seating = lambda seats: [1, 0]
    await ann.command("monster", strength="hard")

    panel = await ann.press("Start")

    assert "Draw" in panel.labels
    assert "in its place" not in caplog.text


async def test_a_table_with_one_member_has_no_clock(sim, ann):
    await ann.command("monster", pace="live")
    await add_guests(ann, "Pip")
    await ann.press("Start")
    delivered = len(sim.wire.delivered)

    await sim.pass_time(3 * DAY)

    assert len(sim.wire.delivered) == delivered


async def test_a_member_with_two_guests_finishes_a_game_and_no_hand_shows_before_its_player_has_the_device(
    sim, pilot, ann
):
    await ann.command("monster")
    await add_guests(ann, "Pip", "Moss")
    await pilot.carry_on(ann, await ann.press("Start"))

    assert all(name in final_post(ann).text for name in ("Ann", "Pip", "Moss"))
    holder, holders = None, set()
    for each in [each for each in sim.wire.delivered if each.reader == ann.id]:
        if "Pass the device to" in each.text:
            assert "Your hand" not in each.text
            assert each.uploads
            holder = each.text.split("Pass the device to ")[1].splitlines()[0]
        elif each.text.startswith("### "):
            assert each.text.splitlines()[0] == f"### {holder}"
            holders.add(holder)
    assert holders == {"❤️ Ann", "💧 Pip", "🍀 Moss"}


async def test_with_open_hands_the_device_is_asked_for_only_at_night(sim, pilot, ann):
    await ann.command("monster", preset="Quick")
    await add_guests(ann, "Pip", "Moss")
    await ann.press("Options")
    await ann.press("Play with open hands")
    await pilot.carry_on(ann, await ann.press("Start"))

    texts = [each.text for each in sim.wire.delivered]
    nightfall = next(index for index, text in enumerate(texts) if "Night falls" in text)
    asked = [index for index, text in enumerate(texts) if "Pass the device to" in text]
    assert len(asked) == 2  # Whoever ended the Day has the device already.
    assert min(asked) > nightfall


async def test_every_choice_of_a_guest_has_a_symbol(sim, pilot, ann):
    await ann.command("monster", preset="Quick")
    await add_guests(ann, "Pip")
    lobby = len(sim.wire.delivered)
    await pilot.carry_on(ann, await ann.press("Start"))

    assert all(
        control.emoji for each in sim.wire.delivered[lobby:] if each.reader for control in each.controls
    )


async def test_a_guests_ping_goes_to_their_member(sim, pilot, ann, ben):
    await ann.command("monster")
    await ben.press("Join")
    await add_guests(ben, "Pip")
    sim.world.seating = lambda seats: [0, 2, 1]
    await ann.press("Start")
    await sim.pass_time(120)

    await pilot.take_turn(ann)

    turn = [each for each in sim.wire.delivered if each.reader is None][-1]
    assert turn.pings == [ben.id]
    assert f"Pip** (with {ben.mention})" in turn.text


async def test_games_says_when_the_turn_is_a_guests(sim, ann):
    await ann.command("monster")
    await add_guests(ann, "Pip")
    assert "presses **Start**" in sim.messages()[0].text
    await ann.press("Start")
    assert "Your turn!" in (await ann.command("games")).text

    await ann.press("open hands", await ann.command("hand"))
    await take_turn(ann)

    assert "Pip's turn, on your device!" in (await ann.command("games")).text


async def test_guests_leave_with_their_member_and_are_not_remembered(sim, ann, ben):
    await ann.command("monster")
    await ben.press("Join")
    await add_guests(ben, "Pip")
    lobby = sim.messages()[0]
    assert "Pip" in lobby.text

    await ben.press("Leave")
    await ben.press("Join")

    assert "Pip" not in lobby.text


@pytest.mark.parametrize(("name", "cause"), [("ann", "already has that name"), ("  ", "1 to 20 characters")])
async def test_a_guest_needs_a_name_of_their_own(ann, name, cause):
    await ann.command("monster")
    await ann.press("Add guest", await ann.press("Options"))

    assert cause in (await ann.fill(name=name)).text
