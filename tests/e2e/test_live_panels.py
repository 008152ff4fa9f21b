"""One live panel a person, and none left showing what it should not."""

import pytest

from bot.cli.simulated.autopilot import Autopilot, control_for, open_table, press
from bot.host.durations import MINUTE
from cogs.interactions.live_panels import TOKEN_LIFE
from cogs.ui.ids import Act
from tests.e2e.mishaps import choices, table_of
from tests.e2e.test_one_device import add_guests
from tests.host.rig import where_is


def is_put_away(message):
    return message.labels == ["Reopen"] and not message.uploads and len(message.text.splitlines()) == 1


def open_panels(member):
    return [each for each in member.sees if each.reader and control_for(each, Act.MORE)]


async def with_a_guest(ann, ben, preset="Quick", **options):
    """Ann, her guest Pip and Ben play in that order. Returns Ann's own panel."""
    await ann.command("monster", preset=preset, **options)
    await add_guests(ann, "Pip")
    await press(ben, Act.JOIN)
    return await press(ann, Act.SEAT, await press(ann, Act.START))


async def test_a_new_panel_closes_the_old_one_which_can_be_reopened(sim, ann, ben):
    await open_table("monster", [ann, ben])
    first, bens = ann.panel, await press(ben, Act.PLAY)

    second = await ann.command("hand")
    assert is_put_away(first)
    assert (open_panels(ann), open_panels(ben)) == ([second], [bens])

    await ann.press("Reopen", first)
    assert open_panels(ann) == [first]


async def test_looking_from_a_post_leaves_the_panel_open(ann, ben):
    await open_table("monster", [ann, ben])
    panel = ann.panel

    await press(ann, Act.CLOSER)
    await ann.command("rules")

    assert open_panels(ann) == [panel]


async def test_no_hand_stays_above_pass_the_device(ann, ben):
    hand = await with_a_guest(ann, ben)

    assert "Pass the device" in (await press(ann, Act.PLAY)).text
    assert is_put_away(hand)


async def test_a_guests_hand_is_covered_when_the_next_turn_is_another_members(sim, pilot, ann, ben):
    await pilot.carry_on(ann, await with_a_guest(ann, ben))

    assert (await table_of(sim, ann)).awaited == [2]
    assert open_panels(ann) == []
    assert "covered your hands" in ann.panel.text
    assert "Pip" in (await ann.press("I'm Pip")).text
    assert open_panels(ann)


async def test_on_a_shared_device_a_hand_is_covered_while_discord_still_allows_it(sim, ann, ben):
    hand, bens = await with_a_guest(ann, ben), await press(ben, Act.PLAY)
    await sim.pass_time(10 * MINUTE)
    await press(ann, Act.HINT, hand)
    await ann.send_id("nonsense", on=hand)  # A refusal leaves the panel as it is.

    await sim.pass_time(10 * MINUTE)
    assert not is_put_away(hand)
    await sim.pass_time(TOKEN_LIFE - 11 * MINUTE)

    assert is_put_away(hand)
    assert not is_put_away(bens)


def time_out(request, carry_out):
    raise TimeoutError


async def test_covering_is_tried_for_as_long_as_discord_allows_it(sim, ann, ben):
    hand, sim.wire.meddle = await with_a_guest(ann, ben), time_out
    await sim.pass_time(TOKEN_LIFE - 25)
    assert not is_put_away(hand)

    sim.wire.meddle = lambda request, carry_out: carry_out()
    await sim.pass_time(20)

    assert is_put_away(hand)


async def test_covering_is_not_tried_with_a_dead_token(sim, ann, ben):
    await with_a_guest(ann, ben)
    sim.wire.meddle, requests = time_out, []
    await sim.pass_time(TOKEN_LIFE)

    sim.wire.meddle = lambda request, carry_out: requests.append(request) or carry_out()
    await sim.pass_time(MINUTE)

    assert requests == []


async def test_a_stop_covers_a_hand_whose_covering_has_failed_so_far(sim, ann, ben):
    hand = await with_a_guest(ann, ben, pace="live")
    sim.wire.meddle = time_out
    await sim.pass_time(5.5 * MINUTE)
    assert not is_put_away(hand)

    sim.wire.meddle = lambda request, carry_out: carry_out()
    await sim.stop()

    assert is_put_away(hand)


async def test_each_panel_is_covered_at_its_own_time(sim, ann, ben):
    await open_table("monster", [ann, ben], preset="Memory")
    anns = ann.panel
    await sim.pass_time(5 * MINUTE)
    bens = await press(ben, Act.PLAY)

    await sim.pass_time(9 * MINUTE)
    assert (is_put_away(anns), is_put_away(bens)) == (True, False)
    await sim.pass_time(5 * MINUTE)
    assert is_put_away(bens)


async def test_stopping_the_bot_covers_a_shared_device_and_no_token_was_stored(sim, ann, ben):
    hand = await with_a_guest(ann, ben)
    tokens = list(sim.env.backend.interaction_tokens)
    assert tokens
    assert not await where_is(sim.host.store, *tokens)

    await sim.restart()

    assert is_put_away(hand)


@pytest.mark.parametrize(("preset", "is_covered"), [("Memory", True), ("Quick", False)])
async def test_with_lights_out_nightfall_covers_all_that_shows_the_day(
    sim, ann, ben, cat, preset, is_covered
):
    await open_table("monster", [ann, ben], preset=preset)
    pilot, table = Autopilot(sim, hints=0), await table_of(sim, ann)
    by_day = [await press(ann, Act.CLOSER), await cat.command("board"), await press(cat, Act.PLAY)]

    while len((await table_of(sim, ann)).awaited) == 1:
        mover = [ann, ben][(await table_of(sim, ann)).awaited[0]]
        panel = await press(mover, Act.PLAY)
        while (await table_of(sim, ann)).awaited == table.seats_of(mover.id):
            panel = await mover.use(pilot.next_press(panel), panel)

    assert sim.seconds < 10 * MINUTE
    assert [is_put_away(each) for each in by_day] == [is_covered] * 3
    assert (open_panels(ann) == []) == is_covered
    assert open_panels(ben) == [panel]
    await sim.pass_time(TOKEN_LIFE - MINUTE)
    assert is_put_away(panel) == is_covered


async def test_with_lights_out_a_panel_is_covered_before_it_is_too_late_to(sim, ann, ben):
    await open_table("monster", [ann, ben], preset="Memory")
    panel = ann.panel

    await sim.pass_time(TOKEN_LIFE - MINUTE)

    assert is_put_away(panel)


async def test_an_undo_that_comes_too_late_uncovers_no_hand(sim, pilot, ann, ben):
    await pilot.carry_on(ann, await with_a_guest(ann, ben))
    covered = ann.panel
    await ben.use(choices(await press(ben, Act.PLAY))[0], ben.panel)

    answer = await press(ann, Act.UNDO, covered)

    assert "too late" in answer.text
    assert open_panels(ann) == []


async def test_a_hand_is_covered_when_its_turn_times_out_and_a_guest_is_called(sim, ann, ben):
    hand = await with_a_guest(ann, ben, pace="live")
    await sim.pass_time(4.5 * MINUTE)
    assert not is_put_away(hand)

    await sim.pass_time(MINUTE)

    assert (await table_of(sim, ann)).awaited == [1]
    assert is_put_away(hand)


async def test_a_hand_is_covered_when_everyone_on_the_device_times_out_together(sim, ann, ben):
    hand = await with_a_guest(ann, ben, pace="live", preset="Workday")

    await sim.pass_time(5.5 * MINUTE)

    assert (await table_of(sim, ann)).awaited == [0, 1, 2]
    assert is_put_away(hand)


@pytest.mark.parametrize(("name", "is_covered"), [("Pip", True), ("Ann", False)])
async def test_a_hand_that_is_open_off_turn_is_covered_if_another_on_the_device_is_called(
    sim, pilot, ann, ben, name, is_covered
):
    await pilot.carry_on(ann, await with_a_guest(ann, ben))
    hand = await ann.press(f"I'm {name}")

    await pilot.take_turn(ben)

    assert (await table_of(sim, ann)).awaited == [0]
    assert is_put_away(hand) == is_covered
