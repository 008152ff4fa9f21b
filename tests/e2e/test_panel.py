"""The private panel, and the posts that follow from it."""

import pytest

from bot.cli.simulated.autopilot import Autopilot, open_table
from cogs.ui.renderer import Renderer
from tests.e2e.admins import add_admin, set_rule
from tests.e2e.mishaps import choices, last_press

GAMES = ["monster", "abominations"]


async def play_until_night(sim, pilot, members):
    while "Night falls" not in sim.messages()[-1].text:
        for member in members:
            panel = await member.press("Play")
            while "🌙" not in panel.text and (control := pilot.next_press(panel)):
                panel = await member.use(control, panel)


@pytest.mark.parametrize("game", GAMES)
async def test_a_turn_is_one_private_message_and_then_one_post(sim, pilot, ann, ben, game):
    await open_table(game, [ann, ben])
    posts, seen = sim.messages(), ann.sees

    await pilot.take_turn(ann)

    assert [message.reader for message in ann.sees[len(seen) :]] == [ann.id, None]
    assert ben.sees[: len(posts)] == posts
    post = sim.messages()[-1]
    assert "Ann" in post.text
    assert post.labels == ["Play", "Look closer", "Rules"]
    assert len(post.uploads) == 1


@pytest.mark.parametrize("game", GAMES)
async def test_off_turn_the_panel_shows_the_hand_and_who_is_awaited(ann, ben, game):
    await open_table(game, [ann, ben])

    panel = await ben.command("hand")

    assert choices(panel)
    assert "Waiting for ❤️ Ann" in panel.text


async def test_play_works_on_any_post_however_old(sim, pilot, ann, ben):
    await open_table("monster", [ann, ben])
    oldest = sim.messages()[1]
    await pilot.go_round([ann, ben])

    assert "Turn 2 of 3" in (await ann.press("Play", oldest)).text


async def test_an_onlooker_is_shown_the_table_and_no_hand(ann, ben, cat):
    await open_table("monster", [ann, ben])

    answer = await cat.press("Play")

    assert "no seat here" in answer.text
    assert "Your hand" not in answer.text


async def test_a_stale_press_changes_nothing_and_brings_the_current_panel(sim, ann, ben):
    await open_table("abominations", [ann, ben])
    on_the_laptop = ann.panel
    await sim.pass_time(3600)  # Too long for Igor to close it.
    on_the_phone = await ann.press("Play")
    await ann.press("From the deck", on_the_phone)
    current = on_the_phone.controls

    await ann.press("From the deck", on_the_laptop)

    assert "earlier step" in on_the_laptop.text
    assert "Take one more tile" in on_the_laptop.text
    assert on_the_laptop.controls == current


async def test_back_returns_as_far_as_the_last_stored_move(sim, ann, ben):
    await set_rule(add_admin(sim), "must_fill", "off")
    await open_table("monster", [ann, ben])
    panel = await ann.press("Draw")
    after_the_draw = panel.controls
    assert "Back" not in panel.labels

    await ann.press("Discard…")
    await ann.press("Back")

    assert panel.controls == after_the_draw


async def test_only_the_newly_awaited_is_pinged_and_other_posts_are_silent(sim, pilot, ann, ben, cat):
    await open_table("monster", [ann, ben, cat])
    await sim.pass_time(120)

    await pilot.take_turn(ann)

    deal, turn = [each for each in sim.wire.delivered if each.reader is None and not each.is_edit][1:]
    assert (deal.pings, deal.message.is_silent) == ([], True)
    assert (turn.pings, turn.message.is_silent) == ([ben.id], False)
    assert f"{ben.mention}, your turn!" in turn.message.stored.content


async def test_computer_turns_in_a_row_share_a_post(sim, pilot, ann, ben):
    await open_table("abominations", [ann, ben], computers=3)

    await pilot.take_turn(ann)

    lines = sim.messages()[-1].text.splitlines()
    assert [line[0] for line in lines[:3]] == ["💧", "🍀", "⭐"]
    assert len(sim.messages()) == 4  # The lobby, the deal, Ann's turn and theirs.


async def test_a_sealed_swap_edits_the_night_post_and_can_be_changed(sim, pilot, ann, ben):
    await open_table("monster", [ann, ben])
    await play_until_night(sim, pilot, [ann, ben])
    night = sim.messages()[-1]

    panel = await ann.press("Play")
    assert "Hint" not in panel.labels
    await pilot.carry_on(ann, panel)
    first_swap = panel.text
    assert "Sealed" in first_swap
    assert sim.messages()[-1] == night
    assert "**💧 Ben**, choose" in night.text

    await ann.press("Change my swap")
    await ann.use([each for each in panel.controls if each.style == "main"][-1], panel)
    await last_press(ann, panel)
    assert "Sealed" in panel.text
    assert panel.text != first_swap

    await ben.press("Play")
    while "Dawn" not in sim.messages()[-1].text:
        await ben.use(pilot.next_press(ben.panel), ben.panel)
    assert "you gave" in (await ann.press("Play")).text.lower()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.brief
async def test_every_post_shows_the_table_and_the_last_breaks_the_scores_down(sim, pilot, ann, ben, game):
    await open_table(game, [ann, ben])
    table_id = await sim.host.tables.id_in(sim.channel.id)
    await sim.pass_time(120)

    end = await pilot.play_out([ann, ben])

    assert all(post.uploads for post in sim.messages()[1:-1])
    result = (await sim.host.tables.read(table_id)).table.result
    scores = await ann.press("Scores", end)
    fields = {field["name"]: field["value"] for field in scores.stored.embeds[0]["fields"]}
    for name, total in zip(["❤️ Ann", "💧 Ben"], result.totals, strict=True):
        lines = fields[f"{name} · {total} point{'s' * (total != 1)}"].splitlines()
        assert sum(int(line.split("+")[1].split()[0].strip("*")) for line in lines if "+" in line) == total
    assert [each.pings for each in sim.wire.delivered if each.message == end] == [[ann.id, ben.id]]


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_gives_a_line_and_one_press_follows_it(ann, ben, game):
    await open_table(game, [ann, ben])
    before = ann.panel.controls

    panel = await ann.press("Hint")
    assert len([line for line in panel.text.splitlines() if line.startswith("💡")]) == 1
    await ann.press("Do that")

    assert "💡" not in panel.text
    assert panel.controls != before


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.brief
async def test_a_first_timers_panel_explains_each_step_until_they_have_finished_a_game(sim, ann, game):
    def tips(start):
        panels = [each for each in sim.wire.delivered[start:] if "Hint" in [c.label for c in each.controls]]
        # A tip gives way to news.
        return {"🧪 *" in each.text for each in panels if not each.text.startswith("> ")}

    for expected in (True, False):
        start = len(sim.wire.delivered)
        await ann.command(game, preset="Quick")
        await ann.press("Play Igor now")
        await Autopilot(sim).play_out([ann])
        assert tips(start) == {expected}


@pytest.mark.parametrize("game", GAMES)
async def test_every_post_and_panel_has_a_real_picture_with_alt_text(simulate, game):
    sim = await simulate(renderer=Renderer)
    ann, ben = sim.add_member("Ann"), sim.add_member("Ben")
    await open_table(game, [ann, ben])
    await Autopilot(sim, hints=0).take_turn(ann)
    await ben.press("Look closer")

    shown = [each for each in sim.wire.delivered if each.controls[1:] and (each.reader or not each.is_edit)]
    assert len(shown) > 5
    for each in shown:
        (picture,) = each.uploads or each.message.uploads
        assert len(picture.data) > 20_000
        assert len(picture.alt) > 20
