"""From the slash command to the deal."""

import re

import pytest

from bot.cli.simulated.autopilot import Autopilot, final_post, open_table
from bot.host.world import World
from tests.e2e.mishaps import table_of
from tests.e2e.slow import pings


@pytest.fixture
async def lobby(sim, ann):
    await ann.command("monster")
    return sim.messages()[0]


async def test_a_lobby_says_what_the_game_is_who_sits_there_and_the_pace(lobby):
    assert "Build a monster" in lobby.text
    assert "**Players** (1 of 6)\n👑 Ann" in lobby.text
    assert "24 hours a turn" in lobby.text
    assert {"Join", "Leave", "Play Igor now", "Options"} <= set(lobby.labels)
    assert "Start" not in lobby.labels
    assert lobby.is_silent


async def test_joining_and_leaving_edit_the_one_lobby(sim, lobby, ben):
    await ben.press("Join")
    assert "Ben" in lobby.text
    assert "Play Igor now" not in lobby.labels

    await ben.press("Leave")

    assert "Ben" not in lobby.text
    assert sim.messages() == [lobby]


async def test_nobody_is_seated_twice(lobby, ann):
    assert "already have a seat" in (await ann.press("Join")).text
    assert "(1 of 6)" in lobby.text


@pytest.mark.parametrize("label", ["Start", "Lights out", "Now"])
async def test_only_the_opener_arranges_the_table(lobby, ann, ben, label):
    await ben.press("Join")
    before = lobby.text

    assert f"Only {ann.mention}" in (await ben.press(label, lobby)).text
    assert lobby.text == before


async def test_the_opener_is_pinged_when_the_lobby_fills(sim, lobby, people):
    for member in people[1:]:
        await member.press("Join")

    assert [each.pings for each in sim.wire.delivered if each.pings] == [[people[0].id]]
    assert "Join" not in lobby.labels


async def test_the_opener_is_pinged_when_someone_elses_guest_fills_the_lobby(sim, lobby, people):
    ann, *others = people[:5]
    for member in others:
        await member.press("Join")

    await others[0].press("Add guest", await others[0].press("Options"))
    await others[0].fill(name="Pip")

    assert ["every seat is taken" in each.text for each in pings(sim, ann)] == [True]


async def test_a_preset_may_come_as_its_suggestions_label(sim, ann):
    (suggestion,) = await ann.actor.autocomplete(sim.channel, "monster", "preset", "quick")

    await ann.command("monster", preset=suggestion["name"])

    assert suggestion["name"] != suggestion["value"] == (await table_of(sim, ann)).terms.preset


async def test_a_preset_may_be_typed_as_its_key(sim, ann):
    await ann.command("abominations", preset="Book")

    assert (await table_of(sim, ann)).terms.preset == "By the book"


@pytest.mark.parametrize("command", ["board", "hand"])
async def test_looking_for_a_deleted_lobby_brings_it_back(sim, lobby, ann, ben, command):
    await ben.press("Join")
    await ann.command(command)
    assert len(sim.messages()) == 1
    sim.env.backend.delete_message(sim.channel.id, lobby.id)

    answer = await ann.command(command)

    (lobby,) = sim.messages()
    assert "Start" in lobby.labels
    assert command == "hand" or answer.control("Go to the game").id.endswith(str(lobby.id))


async def test_the_rematch_of_an_invite_only_table_is_invite_only(ann, ben, cat, pilot):
    await ann.command("monster", preset="Quick", invite=ben)
    await ann.press("Make it invite-only", await ann.press("Options"))
    await ben.press("Join")
    await ann.press("Start")

    await ann.press("Rematch", await pilot.play_out([ann, ben]))

    assert "invite-only" in (await cat.press("Join")).text


async def test_the_commands_options_set_the_table(sim, ann, ben):
    await ann.command("abominations", preset="gentle", pace="brisk", computers=2, strength="easy", invite=ben)

    lobby = sim.messages()[0]
    assert "**Gentle** rules" in lobby.text
    assert "2 hours a turn" in lobby.text
    assert lobby.text.count("(computer, easy)") == 2
    assert [each.pings for each in sim.wire.delivered if each.pings] == [[ben.id]]


async def test_an_unknown_preset_opens_nothing(sim, ann):
    assert await ann.suggestions("monster", "preset", "wor") == ["Workday"]
    assert "don't know that preset" in (await ann.command("monster", preset="Bedtime")).text
    assert sim.messages() == []


async def test_an_invite_only_table_admits_only_the_invited(lobby, ann, ben, cat):
    options = await ann.press("Options")
    await ann.press("Make it invite-only")
    await ann.select("Invite people", [ben], options)

    assert "invite-only" in (await cat.press("Join", lobby)).text
    await ben.press("Join", lobby)
    assert "(2 of 6)" in lobby.text


async def test_someone_removed_cannot_walk_back_in(lobby, ann, ben):
    await ben.press("Join")
    await ann.press("Ben", await ann.press("Options"))

    assert "Ben" not in lobby.text
    assert "You were removed" in (await ben.press("Join", lobby)).text


async def test_each_strength_of_computer_has_its_own_name_and_face(lobby, ann):
    options = await ann.press("Options")
    for strength in ("(easy)", "(normal)", "(hard)"):
        await ann.press(strength, options)

    computers = re.findall(r"([^\w\s]+) ([\w ]+) \(computer", lobby.text)
    faces, names = zip(*computers, strict=True)
    assert len(set(faces)) == len(set(names)) == 3


async def test_who_sits_where_is_drawn_at_the_start(sim, ann, ben, cat):
    sim.world.seating = lambda seats: [2, 0, 1]
    await open_table("monster", [ann, ben, cat])

    assert "❤️ Cat, 💧 Ann and 🍀 Ben" in sim.messages()[0].text


def test_the_real_draw_gives_every_order():
    assert len({tuple(World().seating(3)) for _ in range(500)}) == 6


async def test_a_second_table_in_a_channel_gets_a_thread_and_leaves_only_its_lobby(sim, people):
    await open_table("monster", people[:2])
    before = sim.messages()

    await open_table("abominations", people[2:4], preset="Quick")
    lobby = sim.messages()[-1]
    assert f"Playing in <#{people[2].channel.id}>" in lobby.text
    await Autopilot(sim).play_out(people[2:4])

    assert sim.messages() == [*before, lobby]
    assert "Won by" in lobby.text


async def test_where_no_thread_can_be_made_a_second_table_is_refused_with_a_link(sim, ann, ben, cat):
    await open_table("monster", [ann, ben], thread=True)
    cat.channel = ann.channel

    refusal = await cat.command("abominations")

    assert "already a game here" in refusal.text
    assert refusal.control("Go to the game").id.endswith(f"/{sim.messages(ann.channel)[-1].id}")


async def test_one_person_plays_at_several_tables_at_once(sim, pilot, ann, ben, cat):
    tables = [(sim.channel, ben, "monster"), (sim.guild.create_text_channel("more"), cat, "abominations")]
    for channel, rival, game in tables:
        ann.channel = rival.channel = channel
        await open_table(game, [ann, rival], preset="Quick")

    while not (final_post(ben) and final_post(cat)):
        for channel, rival, _ in tables:
            ann.channel = channel
            await pilot.go_round([ann, rival])

    assert ["Won by" in sim.messages(channel)[0].text for channel, _, _ in tables] == [True, True]


async def test_a_new_server_needs_no_setting_up(sim, pilot):
    newcomer = sim.add_member("Gus", sim.add_guild().create_text_channel("general"))
    await sim.settle()

    await newcomer.command("monster")
    await pilot.carry_on(newcomer, await newcomer.press("Play Igor now"))

    assert "Rematch" in sim.messages(newcomer.channel)[-1].labels
