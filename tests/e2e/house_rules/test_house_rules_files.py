"""Export and import."""

import pytest

from bot.host.house_rules.server import rules_of
from tests.e2e.admins import add_admin, exported, offer_file, set_rule

pytestmark = pytest.mark.standard


@pytest.fixture
def ada(sim):
    return add_admin(sim)


async def version(sim):
    return (await rules_of(sim.host.store, sim.guild.id)).version


async def test_export_then_import_changes_nothing(sim, ada):
    await set_rule(ada, "amount.mummy", "1 2 3 4 5")
    await set_rule(ada, "channels", f"<#{sim.channel.id}>")
    await set_rule(ada, "starter_role", f"<@&{sim.guild.create_role('Hosts').id}>")
    await ada.command("houserules panel", rules="abominations")
    await ada.press("Gentle")
    await ada.press("Make default")

    answer = await offer_file(ada, await exported(ada))

    assert "nothing to change" in answer.text
    assert await version(sim) == 4


async def test_import_shows_the_changes_and_asks_first_even_across_a_restart(sim, ada):
    await set_rule(ada, "hints", "off")
    question = await offer_file(ada, "[Monster]\r\nRounds = “3”\r\n".encode("utf-16"))
    assert "Rounds: 2 → **3**" in question.text
    assert await version(sim) == 1

    await sim.restart()
    await ada.press("Import", question)

    file = await exported(ada)
    assert "rounds = 3" in file
    assert "hints = false" in file


async def test_an_import_can_be_cancelled(sim, ada):
    question = await offer_file(ada, "[monster]\nrounds = 3")
    await ada.press("Cancel", question)
    assert (question.labels, question.uploads, await version(sim)) == ([], [], 0)


async def test_an_import_asks_again_if_another_admin_has_changed_something(sim, ada):
    question = await offer_file(ada, "[monster]\nrounds = 3")
    await set_rule(add_admin(sim, "Bob"), "hand_size", 5)

    await ada.press("Import", question)

    assert "Hand size: 5 → **3**" in question.text
    assert await version(sim) == 1


async def test_a_shared_file_brings_the_rules_but_not_another_servers_channels_or_role(sim, ada):
    await set_rule(ada, "channels", sim.channel.id)
    await set_rule(ada, "starter_role", sim.guild.create_role("Hosts").id)
    await set_rule(ada, "colors", 4)
    elsewhere = sim.add_guild().create_text_channel("games")
    await sim.settle()
    bob = add_admin(sim, "Bob", elsewhere)

    question = await offer_file(bob, await exported(ada))
    assert "names channels and a role that this server doesn't have" in question.text
    await bob.press("Import")
    await bob.command("abominations")

    assert "Colors: 4" in sim.messages(elsewhere)[-1].text


async def test_one_preset_can_be_exported_alone(ada):
    await ada.command("houserules panel", rules="monster")
    await ada.press("Quick")
    (file,) = (await ada.press("Export")).uploads
    assert b"rounds = 1" in file.data
    assert file.name == "quick.toml"
    assert b"[table]" not in file.data


@pytest.mark.parametrize("name", ["Friday Night", 'Léa’s "No. 1" #`&amp;\\', "金曜日 🐙"])
async def test_an_exported_preset_keeps_its_name_and_is_added_beside_another_server_s_own(sim, ada, name):
    await ada.press("Rename", await ada.press("Back", await set_rule(ada, "rounds", 3)))
    await ada.fill(name=name)
    (file,) = (await ada.press("Export")).uploads
    elsewhere = sim.add_guild().create_text_channel("games")
    await sim.settle()
    bob = add_admin(sim, "Bob", elsewhere)
    before = await exported(bob)

    question = await offer_file(bob, file.data)
    await sim.restart()
    await bob.press("Add as a preset", question)

    assert file.data.isascii()
    assert "Saved as a new preset" in question.text
    assert "Rounds: **3**" in question.text
    assert (await bob.suggestions("monster", "preset", ""))[:2] == ["Standard", name]
    assert await exported(bob) == before


@pytest.mark.parametrize(
    ("line", "button", "names"),
    [
        ("", "Add as a preset", ["Standard", "Imported"]),
        ("Name: “Big Night” # ours", "Add as a preset", ["Standard", "Big Night"]),
        ("name = quick", "Add as a preset", ["Standard", "quick 2"]),
        ("name = 'Big Night'", "Import", ["Big Night", "Standard"]),
    ],
)
async def test_a_file_s_preset_gets_a_name_that_is_free(ada, line, button, names):
    await ada.press(button, await offer_file(ada, f"[monster]\n{line}\nrounds = 3"))
    assert (await ada.suggestions("monster", "preset", ""))[:2] == names


async def test_a_whole_server_s_file_adds_a_preset_to_each_game_and_leaves_the_table_rules(ada):
    before = await exported(ada)
    await ada.press("Add as presets", await offer_file(ada, EVERYTHING))

    for game in "monster", "abominations":
        assert "Imported" in await ada.suggestions(game, "preset", "")
    assert await exported(ada) == before


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (f"name = {'x' * 31}", "Line 2: A preset's name needs 1 to 30"),
        ('name = ""', "Line 2: A preset's name needs 1 to 30"),
        ("name = One\nname = Two", "Line 3: `monster.name` was already given"),
    ],
)
async def test_a_bad_name_refuses_the_file(ada, lines, reason):
    assert reason in (await offer_file(ada, f"[monster]\n{lines}")).text


async def test_a_bad_file_is_refused_whole(sim, ada):
    answer = await offer_file(ada, "[monster]\nrounds = 3\nhand_sise = 4")
    assert "nearest is `hand_size`" in answer.text
    assert "no rules in it" in (await offer_file(ada, "# Nothing yet")).text
    assert await version(sim) == 0


async def test_a_file_over_64_kb_is_refused_unread(sim, ada, monkeypatch):
    monkeypatch.delattr("discord.Attachment.read")
    assert "over 64 kB" in (await offer_file(ada, "#" * 70_000)).text


async def test_a_file_that_changes_everything_is_shown_in_full_and_so_is_its_history(sim, ada):
    channels = [sim.guild.create_text_channel(f"room-{number}").id for number in range(25)]
    await sim.settle()
    question = await offer_file(ada, EVERYTHING + f"channels = {channels}")
    assert "The rest is in the file below." in question.text
    changes = [line for line in question.uploads[1].data.decode().splitlines() if "→" in line]
    await ada.press("Import")

    history = await ada.command("houserules history")

    assert len(changes) == 41
    assert all(line in history.uploads[0].data.decode() for line in changes)


EVERYTHING = """
monster = { start = head, hand_size = 5, day_turns = 5, day_order = any, rounds = 4, must_fill = no
  lights_out = no, whole_monster = points, whole_points = 50, most = { robot = "30 30", dryad = "30 30" }
  amount = { frankenstein = "30 30 30 30 30", mummy = "30 30 30 30 30", tentacles = "30 30 30 30 30" } }
abominations = { hand_limit = 6, colors = 3, steal = tips, bolts_per_steal = 4, play_on = own, must_play = yes
  starting_awards = 7, max_turns = 60, die = { draw = 3, dig = 3, award = 3, steal = 3, go_mad = 3 }
  points = { consistency = 9, completed = 9, most_colors = 9, fewest_tiles = 9, award = 9, tie = 9 } }
table = { turn_time = 2d, missed_deadline = wait, always_thread = yes, computers = no, hints = no
  pictures = latest, tables_per_person = 1 }
[table]
"""
