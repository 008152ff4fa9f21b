"""What every game's panel shares: its row of buttons, Undo, plans and the way on to the next turn."""

from unittest.mock import patch

import pytest
from msgspec.structs import replace

from bot.cli.simulated.autopilot import Autopilot, act_of, control_for, open_table, press
from bot.host.durations import DAY
from bot.host.tables.actions import play
from bot.host.tables.service import Tables
from cogs.games.registry import FRONTENDS
from cogs.ui.ids import Act
from cogs.ui.renderer import Renderer
from cogs.ui.screens import BACK_EMOJI
from render.protocol import Picture
from tests.e2e.mishaps import actor_of, behind_more, plan_for, table_of
from tests.host.moving import seat_of

GAMES = ["monster", "abominations"]


class EchoRenderer(Renderer):
    """Its pictures differ exactly when what they would be drawn from does."""

    async def draw(self, drawing):
        return Picture(repr(getattr(drawing, "args", drawing)).encode(), "webp", "Not drawn")


def choices(panel):
    return [each for each in panel.controls if act_of(each) == Act.CHOOSE]


async def half_made_choice(sim, member):
    """Press on until a screen has a way back."""
    pilot, panel = Autopilot(sim, hints=0), await press(member, Act.PLAY)
    while not any(each.emoji == BACK_EMOJI for each in panel.controls):
        panel = await member.use(pilot.next_press(panel), panel)
    return panel


async def moves_made(sim, member):
    table = await table_of(sim, member)
    rows = await sim.host.store.tables.log(table.id)
    return [table.codec.move(row.move) for row in rows if row.seat in table.seats_of(member.id)]


async def test_hint_look_closer_and_more_keep_a_half_made_choice(sim, ann, ben):
    await open_table("abominations", [ann, ben])
    panel = await half_made_choice(sim, ann)
    half_made = choices(panel)

    await behind_more(ann, "Look closer", panel)
    await ann.press("Ben", panel)
    await ann.press("Text only", panel)
    await ann.press("Back", panel)
    assert choices(panel) == half_made

    await behind_more(ann, "Hint", panel)
    assert "💡" in panel.text
    assert choices(panel) == half_made


async def test_look_closer_opens_on_the_creature_in_hand_with_the_lines_of_its_score(sim, ann, ben):
    presenter = type(FRONTENDS["abominations"].presenter)
    real = presenter.press
    with (
        patch.object(presenter, "press", lambda *it: replace(real(*it), subject=1)),
        patch.object(presenter, "breakdown", lambda _, view, seat, cast: [f"Seat {seat} +1", "Eyes +3"]),
    ):
        await open_table("abominations", [ann, ben])
        closer = await press(ann, Act.CLOSER_AT, ann.panel)

    assert "Ben" in closer.text.splitlines()[0]
    assert "Seat 1 +1 · Eyes +3" in closer.text


async def test_back_never_makes_a_move_whatever_its_code(sim, ann, ben):
    await open_table("monster", [ann, ben])
    draw = choices(ann.panel)[0].id

    await ann.send_id(Act.RESUME + draw.removeprefix(Act.CHOOSE), on=ann.panel)

    assert (await table_of(sim, ann)).log.moves == 0


async def test_a_press_that_changes_nothing_in_the_picture_uploads_none(simulate):
    sim = await simulate(renderer=EchoRenderer)
    ann, ben = sim.add_member("Ann"), sim.add_member("Ben")
    await open_table("monster", [ann, ben])
    panel, picture = ann.panel, ann.panel.uploads

    await press(ann, Act.HINT, panel)
    assert (sim.wire.delivered[-1].uploads, panel.uploads) == ([], picture)

    await press(ann, Act.FOLLOW_HINT, panel)
    assert sim.wire.delivered[-1].uploads == panel.uploads != picture


async def test_a_picture_that_another_answer_has_just_removed_is_uploaded_again(sim, ann, ben):
    await open_table("monster", [ann, ben])
    panel = ann.panel

    def remove_it_first(request, carry_out):
        panel.stored.attachments = []
        return carry_out()

    sim.wire.meddle = remove_it_first
    await press(ann, Act.HINT, panel)

    assert "💡" in panel.text
    assert len(panel.uploads) == 1


async def test_undo_after_the_post_is_out_corrects_the_post_and_gives_the_turn_back(sim, pilot, ann, ben):
    await open_table("monster", [ann, ben])
    await pilot.take_turn(ann)
    post, told = sim.messages()[-1], sim.messages()[-1].text.splitlines()[0]

    panel = await press(ann, Act.UNDO, ann.panel)

    assert sim.messages()[-1] == post
    assert "Ann took back a move" in post.text
    assert told not in post.text
    assert not control_for(panel, Act.UNDO)
    assert await pilot.carry_on(ann, panel)
    assert "took back" in post.text
    assert (await table_of(sim, ann)).awaited == [1]


async def test_undoing_the_last_turn_of_a_day_takes_back_nightfall_too(sim, pilot, ann, ben):
    await open_table("monster", [ann, ben])
    await pilot.go_round([ann, ben, ann, ben, ann])
    panel = await press(ben, Act.PLAY)
    while (await table_of(sim, ann)).awaited == [1]:
        panel = await ben.use(pilot.next_press(panel), panel)

    await press(ben, Act.UNDO, panel)

    assert ["took back" in each.text for each in sim.messages()[-3:]] == [False, True, True]
    assert "Night" not in sim.messages()[-1].text
    assert (await table_of(sim, ann)).awaited == [1]


async def test_an_undo_that_comes_too_late_says_so(sim, pilot, ann, ben):
    await open_table("monster", [ann, ben])
    await pilot.take_turn(ann)
    await ben.use(choices(await press(ben, Act.PLAY))[0], ben.panel)

    panel = await press(ann, Act.UNDO, ann.panel)

    assert "too late" in panel.text
    assert not control_for(panel, Act.UNDO)


@pytest.mark.parametrize("game", GAMES)
async def test_the_next_turn_offers_the_plan_in_one_press(sim, pilot, ann, ben, game):
    await open_table(game, [ann, ben])
    planned = await plan_for(sim, ben)
    await pilot.take_turn(ann)

    panel = await press(ben, Act.PLAY)
    assert "📝" in panel.text
    await ben.press("Auto-play", panel)

    assert planned in await moves_made(sim, ben)
    assert (await table_of(sim, ann)).awaited == [0]
    assert "stood in" not in sim.messages()[-1].text


async def test_after_drawing_for_oneself_one_press_plays_the_plan(sim, ann, ben):
    await open_table("monster", [ann, ben])
    planned = await plan_for(sim, ann)

    await ann.press("Play my plan", await ann.use(choices(ann.panel)[0], ann.panel))

    assert (await moves_made(sim, ann))[-1] == planned


async def test_a_plan_can_be_played_as_soon_as_the_turn_comes_or_called_off(sim, pilot, ann, ben, cat):
    await open_table("monster", [ann, ben, cat])
    planned = await plan_for(sim, ben)
    await plan_for(sim, cat)
    for member in (ben, cat):
        await member.press("Play it as soon as it's my turn", await press(member, Act.PLAY))
        assert "I'll play it and the rest" in member.panel.text
    assert "I'll play it and the rest" not in (await cat.press("Wait for me instead")).text
    assert "📝" not in (await behind_more(cat, "Drop my plan")).text

    await pilot.take_turn(ann)

    assert planned in await moves_made(sim, ben)
    assert (await table_of(sim, ann)).awaited == [2]
    assert "I played for you" in (await press(ben, Act.PLAY)).text


@pytest.mark.parametrize("game", GAMES)
async def test_the_recap_says_what_a_stand_in_did_until_one_has_played_again(sim, pilot, ann, ben, game):
    await open_table(game, [ann, ben])
    await sim.pass_time(DAY)
    played = next(line for line in sim.messages()[-1].text.splitlines() if line.startswith("❤️"))
    await pilot.take_turn(ben)

    panel = await press(ann, Act.PLAY)

    assert f"I played for you. {played}" in panel.text
    await pilot.carry_on(ann, panel)
    assert "for you" not in ann.panel.text


@pytest.mark.parametrize("game", GAMES)
async def test_playing_alone_igors_move_is_on_the_panel(sim, pilot, ann, game):
    await ann.command(game)
    panel = await ann.press("Play Igor now")
    while len({each.message.id for each in sim.wire.delivered if each.reader is None}) < 4:
        panel = await ann.use(pilot.next_press(panel), panel)

    assert ann.sees[-1] == panel
    assert "Igor" in panel.text.splitlines()[0]


async def test_when_a_turn_ends_one_press_opens_the_next_table_that_waits(sim, pilot, ann, ben):
    here, there = sim.channel, sim.guild.create_text_channel("other")
    for game, channel in (("abominations", there), ("monster", here)):
        ann.channel = ben.channel = channel
        await open_table(game, [ann, ben])

    await pilot.take_turn(ann)
    assert await pilot.carry_on(ann, await ann.press("Next game"))

    assert (await sim.host.tables.read(await sim.host.tables.id_in(there.id))).table.awaited == [1]
    assert "Next game" not in ann.panel.labels


async def test_opening_a_turn_rolls_and_whoever_ends_a_round_carries_straight_on(sim, pilot, ann, ben):
    await open_table("abominations", [ann, ben], preset="Workday")
    await pilot.take_turn(ann)
    assert await moves_made(sim, ben) == []

    await pilot.take_turn(ben)

    table = await table_of(sim, ann)
    assert table.awaited == [0]
    assert sum("Ben" in post.text.splitlines()[0] for post in sim.messages()[2:]) == 2


async def test_a_press_that_another_move_overtakes_is_worked_out_afresh(sim, ann, ben):
    await open_table("abominations", [ann, ben], preset="Workday")
    panel, act, seen = await press(ann, Act.HINT, ann.panel), Tables.act, []

    async def let_ben_in_first(tables, table_id, actor, what, *args, **how):
        if what is play.make_moves:
            seen.append(how["seen"])
            table, seat, decision, known = await seat_of(sim.host, table_id, bens := actor_of(sim, ben))
            if decision == 0:
                await act(tables, table_id, bens, play.move, seat, 0, table.game.legal_moves(known.view)[0])
        return await act(tables, table_id, actor, what, *args, **how)

    with patch.object(Tables, "act", let_ben_in_first):
        while not seen:
            panel = await ann.use(Autopilot(sim).next_press(panel), panel)

    assert seen == [seen[0], seen[0] + 1]
    assert "⚠️" not in panel.text
    assert (await table_of(sim, ann)).log.moves > seen[1]
