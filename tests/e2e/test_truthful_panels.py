"""Random games in any order, in which everyone's panel stays open while the others move."""

import random
import re
from typing import Any, NamedTuple

import pytest

from bot.cli.simulated.autopilot import Autopilot, act_of, control_for, open_table, press
from bot.host.tables import Status
from cogs.ui.ids import Act
from cogs.ui.promises import BROKEN
from tests.e2e.admins import add_admin, lobby_in, set_rule
from tests.e2e.mishaps import plan_for
from tests.e2e.test_teams import give_head_start
from tests.games.witnesses import TABLES, WITNESSES, unsaid

pytestmark = pytest.mark.standard
PRESSES, MOST_GAMES, ENOUGH_TOLD = 160, 5, 4
IN_TEAMS = "House"  # What the default is called once an admin has changed it.


class Press(NamedTuple):
    seat: int
    control: Any  # None for Play.
    seen: str  # The panel's words when it was pressed.
    was_overtaken: bool
    before: Any  # The table and its state.
    rows: list  # Of the log, which the press added.
    answer: Any


async def presses(sim, members, game, preset, seed=0, head_start=None):
    """Each is by a random member, on the panel that they were last shown. Off turn, they plan."""
    channel = sim.guild.create_text_channel(f"table-{seed}")
    for member in members:
        member.channel = channel
    opener = members[0]
    await opener.command(game, preset=preset)
    for member in members[1:]:
        await press(member, Act.JOIN, lobby_in(sim, channel))
    if head_start:
        await give_head_start(sim, opener, members[1].name, head_start)
    await press(opener, Act.START, lobby_in(sim, channel))
    luck, pilot = random.Random(seed), Autopilot(sim, seed, hints=0.2, wanders=0.8, undoes=0.05)
    table_id, panels = await sim.host.tables.id_in(members[0].channel.id), {}
    for _ in range(PRESSES):
        before = await sim.host.tables.repository.load(table_id)
        if before.table.status is not Status.PLAYING:
            return
        row, is_pressing = before.table.log.moves, False
        while not is_pressing:  # People dwell longest on the points.
            panel, drawn_at = panels.get(member := luck.choice(members), (None, row))
            seen, control = (panel.text, pilot.next_press(panel)) if panel else ("", None)
            is_pressing = not control or points_promised(control, seen) is None or luck.random() < 0.2
        answer = await (member.use(control, panel) if control else press(member, Act.PLAY))
        rows = await sim.host.store.history.rows(table_id, row + 1, row + 100)
        panels[member] = answer, row + len(rows)
        yield Press(before.table.seats_of(member.id)[0], control, seen, drawn_at < row, before, rows, answer)


def points_promised(control, seen):
    """On the button, or else in the words above it."""
    if number := re.search(r"[+−-]\d+$", control.label):
        return int(number[0].replace("−", "-"))
    if number := re.search(r": ([+−-]\d+)\*\*", seen):
        return int(number[1].replace("−", "-"))
    if number := re.search(r"would (gain|lose) (\d+)", seen):
        return int(number[2]) * (1 if number[1] == "gain" else -1)
    return None


@pytest.mark.parametrize(("game", "preset"), [*TABLES, *((game, IN_TEAMS) for game in WITNESSES)])
async def test_a_button_gives_what_it_promised_or_asks_again(sim, people, game, preset):
    if preset == IN_TEAMS:
        await set_rule(add_admin(sim), f"{game}.teams", "true")
    witness, kept, asked = WITNESSES[game], 0, 0
    head_start = None if preset == "Standard" else "5 points"
    for seed in range(MOST_GAMES):
        async for pressed in presses(sim, people[:4], game, preset, seed, head_start):
            table, state, seat = pressed.before.table, pressed.before.state, pressed.seat
            if pressed.answer and BROKEN in pressed.answer.text:
                assert pressed.was_overtaken
                assert not pressed.rows
                asked += 1
            elif pressed.rows and pressed.control and act_of(pressed.control) == Act.CHOOSE:
                move, promised = (
                    table.codec.move(pressed.rows[0].move),
                    points_promised(pressed.control, pressed.seen),
                )
                if promised is None or move == table.game.opening_move(table.game.view(state, seat)):
                    continue
                after = table.game.apply(state, seat, move).beats[0].state
                had, has = (witness.points(table.game.view(it, seat), seat, move) for it in (state, after))
                assert has - had == promised, pressed
                kept += pressed.was_overtaken
            if kept > 1 and asked:
                return
        if kept and asked:
            break
    assert kept
    assert asked


@pytest.mark.parametrize(("game", "preset"), TABLES)
async def test_whatever_happens_to_you_your_next_panel_tells_you(sim, people, game, preset):
    owed, told = {seat: [] for seat in range(3)}, 0
    async for pressed in presses(sim, people[:3], game, preset):
        for row in pressed.rows:
            events = pressed.before.table.codec.event_list(row.events)
            for seat, words in owed.items():
                words += [
                    (row.number, word) for each in events for word in WITNESSES[game].words_owed(each, seat)
                ]
        if pressed.answer and control_for(pressed.answer, Act.MORE):
            undone = (await sim.host.tables.read(pressed.before.table.id)).table.log.undone
            words, owed[pressed.seat] = [word for row, word in owed[pressed.seat] if row not in undone], []
            assert not unsaid(words, pressed.answer.text), pressed.answer
            told += len(words)
        if told >= ENOUGH_TOLD:
            break
    assert told > 1


async def test_a_plan_leaves_the_dawn_note_on_the_panel_until_its_player_moves(sim, ann, ben, pilot):
    await open_table("monster", [ann, ben])
    await pilot.take_turn(ann)
    await pilot.take_turn(ben)  # His Day, and then his Night.
    await plan_for(sim, ben)
    await pilot.carry_on(ben, ben.panel)
    panel = await press(ann, Act.PLAY)
    while "Take a card" not in panel.text:
        panel = await ann.use(pilot.next_press(panel), panel)

    for _ in range(2):
        panel = await press(ben, Act.PLAY)
        assert "You gave" in panel.text
        assert control_for(panel, Act.PLAN_AT_ONCE)
    assert "You gave" not in (await ben.press("Draw", panel)).text


@pytest.mark.parametrize(("preset", "cards"), [("Standard", 3), ("Workday", 1)])
async def test_auto_play_says_so_if_it_spends_a_whole_day(sim, ann, ben, preset, cards):
    await open_table("monster", [ann, ben], preset=preset)
    await plan_for(sim, ann)
    panel = await press(ann, Act.PLAY)
    label, words = control_for(panel, Act.PLAN_AT_ONCE).label, panel.text

    await press(ann, Act.PLAN_AT_ONCE, panel)

    state = (await sim.host.tables.repository.load(await sim.host.tables.id_in(ann.channel.id))).state
    assert (state.turns, "Day" in label, "rest of the turn" in words) == (cards, cards > 1, cards == 1)
