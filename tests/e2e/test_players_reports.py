"""What players of other game bots have complained of."""

from msgspec.structs import replace

from bot.cli.simulated.autopilot import open_table
from bot.host.durations import DAY
from tests.e2e.mishaps import choices, last_press, table_of, take_turn, turn_posts, up_to_last_press


async def test_every_button_works_after_a_restart(sim, ann, ben):
    await ann.command("monster", pace="relaxed")
    await sim.restart()
    await ben.press("Join")
    await ann.press("Start")
    first_post, panel = turn_posts(sim)[0], await up_to_last_press(ann)
    await sim.restart(down_for=DAY)

    await last_press(ann, panel)

    assert choices(await ben.press("Play", first_post))


async def test_nobody_is_seated_twice_by_joining_again_or_from_an_invitation(sim, ann, ben):
    await ann.command("monster", invite=ben)
    await ben.press("Join")
    await sim.restart()

    answers = [await each.press("Join") for each in (ann, ben)]

    assert all("already have a seat" in each.text for each in answers)
    assert (await table_of(sim, ann)).members == [ann.id, ben.id]


async def empty_the_deck(sim, member, emptied):
    def empty(edit):
        edit.state = emptied(edit.state)

    await sim.host.tables.repository.change((await table_of(sim, member)).id, empty)


async def test_a_monster_game_does_not_stall_on_an_empty_deck(sim, ann, ben):
    await open_table("monster", [ann, ben])
    await empty_the_deck(
        sim, ann, lambda state: replace(state, deck=(), discards=state.deck + state.discards)
    )

    await take_turn(ann)
    await take_turn(ben)

    assert len(turn_posts(sim)) == 3


async def test_an_abominations_game_does_not_stall_on_an_empty_deck(sim, ann, ben, pilot):
    await open_table("abominations", [ann, ben])
    await empty_the_deck(sim, ann, lambda state: replace(state, deck=state.deck[:1]))

    assert "🏆" in (await pilot.play_out([ann, ben])).text


async def test_the_history_of_a_game_holds_only_what_everyone_saw(sim, ann, ben):
    await open_table("monster", [ann, ben])
    for member in (ann, ben):
        await take_turn(member)
    reader = await sim.host.tables.read((await table_of(sim, ann)).id)

    history, heard = await reader.history(), (await reader.seat_view(0)).heard

    assert any(event.only == 0 for event in heard)
    assert [event for _, events in history for event in events] == [e for e in heard if e.only is None]
    assert history[-1][0] == reader.public_view
    assert "when the game is over" in (await ann.send_id(f"story:{reader.table.id}")).text


async def test_a_hand_can_be_seen_off_turn(sim, ann, ben):
    await open_table("monster", [ann, ben])
    hand = (await (await sim.host.tables.read((await table_of(sim, ann)).id)).seat_view(1)).view.hand

    for opening in (ben.press("Play"), ben.command("hand")):
        panel = await opening
        assert hand
        assert all(f"{card.kind.title()} {card.part}" in panel.text for card in hand)
        assert "Waiting for" in panel.text
