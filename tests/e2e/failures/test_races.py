"""Presses that arrive together end as if they had come one by one."""

from bot.cli.simulated.autopilot import open_table
from tests.e2e.mishaps import choices, last_press, sql, table_of, take_turn, turn_posts, up_to_last_press


def told(member, words):
    return sum(words in each.text for each in member.sees if each.reader == member.id)


async def test_a_double_tap_on_join_seats_one_person_once(sim, ann, ben):
    await ann.command("monster")

    await sim.at_once(ben.press("Join"), ben.press("Join"))

    assert (await table_of(sim, ann)).members == [ann.id, ben.id]
    assert told(ben, "already have a seat") == 1


async def test_of_seven_people_after_six_seats_one_is_told_that_they_are_taken(sim, people):
    opener, others = people[0], [*people[1:], sim.add_member("Gus")]
    await opener.command("monster")

    await sim.at_once(*[each.press("Join") for each in others])

    seated = (await table_of(sim, opener)).members
    assert len(set(seated)) == len(seated) == 6
    assert [told(each, "seats are taken") for each in others] == [each.id not in seated for each in others]


async def test_a_double_tap_on_start_deals_once(sim, ann, ben):
    await ann.command("monster")
    await ben.press("Join")

    await sim.at_once(ann.press("Start"), ann.press("Start"))

    assert len(turn_posts(sim)) == 1
    assert told(ann, "already started") == 1


async def test_two_commands_at_once_do_not_share_a_channel(sim, ann, ben, sqlite):
    await sim.at_once(ann.command("monster"), ben.command("abominations"))

    channels = {row[0] for row in sql(sqlite, "SELECT channel_id FROM tables")}
    assert channels == {sim.channel.id, sim.channel.threads[0].id}


async def test_a_double_tap_on_a_move_makes_it_once(sim, ann, ben):
    await open_table("monster", [ann, ben])
    panel = await up_to_last_press(ann)

    await sim.at_once(last_press(ann, panel), last_press(ann, panel))

    assert (await table_of(sim, ann)).log.moves == 2
    assert len(turn_posts(sim)) == 2


async def test_of_two_choices_made_on_two_devices_one_counts_and_the_other_is_told_why(sim, ann, ben):
    await open_table("monster", [ann, ben])
    phone = await ann.press("Play")
    await sim.pass_time(3600)  # Too long for Igor to close it.
    laptop = await ann.press("Play")

    await sim.at_once(ann.press("Draw", phone), ann.press("Take ", laptop))

    assert (await table_of(sim, ann)).log.moves == 1
    assert told(ann, "earlier step") == 1
    assert sorted(each.labels == ["Reopen"] for each in (phone, laptop)) == [False, True]


async def test_of_two_people_taking_the_same_discard_one_gets_it_and_the_other_chooses_again(sim, ann, ben):
    await open_table("monster", [ann, ben], preset="Workday")
    panels = {each: await each.press("Play") for each in (ann, ben)}

    await sim.at_once(*[each.press("Take ", panel) for each, panel in panels.items()])

    assert (await table_of(sim, ann)).log.moves == 1
    assert ["⚠️" in panel.text for panel in panels.values()] == [
        "Draw" in panel.labels for panel in panels.values()
    ]
    assert told(ann, "⚠️") + told(ben, "⚠️") == 1


async def test_the_last_two_night_choices_together_bring_one_dawn(sim, ann, ben):
    await open_table("monster", [ann, ben])
    while len((table := await table_of(sim, ann)).awaited) == 1:
        await take_turn([ann, ben][table.awaited[0]])
    panels = {each: await up_to_last_press(each) for each in (ann, ben)}
    posts = len(turn_posts(sim))

    await sim.at_once(*[last_press(each, panel) for each, panel in [*panels.items()] * 2])

    assert (await table_of(sim, ann)).log.moves == table.log.moves + 2
    assert sum("Dawn" in each.text for each in turn_posts(sim)[posts:]) == 1
    assert choices(await ben.press("Play"))
