"""Each table rule, and `lights_out`, at a real table."""

import pytest

from bot.cli.simulated.autopilot import open_table
from bot.host.durations import HOUR, MINUTE
from tests.e2e.admins import add_admin, lobby_in, open_rule, set_rule

pytestmark = pytest.mark.standard


@pytest.fixture
def ada(sim):
    return add_admin(sim)


def posts(sim):
    """Those of the game, after its lobby."""
    return sim.messages()[1:]


@pytest.mark.parametrize(("turn_time", "deadline"), [("90s", 90), ("12 hours", 12 * HOUR), ("none", None)])
async def test_turn_time_is_the_pace_of_a_new_table(sim, ada, ann, ben, turn_time, deadline):
    await set_rule(ada, "turn_time", turn_time)
    await open_table("monster", [ann, ben])
    if deadline:
        assert f"<t:{sim.env.now().timestamp() + deadline:.0f}:R>" in posts(sim)[-1].text
    else:
        assert "<t:" not in posts(sim)[-1].text


@pytest.mark.parametrize("missed_deadline", ["stand_in", "wait"])
async def test_a_missed_deadline_brings_a_stand_in_or_more_waiting(sim, ada, ann, ben, missed_deadline):
    await set_rule(ada, "missed_deadline", missed_deadline)
    await open_table("monster", [ann, ben], pace="live")

    await sim.pass_time(6 * MINUTE)

    table = (await sim.host.tables.read(await sim.host.tables.id_in(sim.channel.id))).table
    assert table.awaited == ([1] if missed_deadline == "stand_in" else [0])
    assert any("stood in" in post.text for post in posts(sim)) == (missed_deadline == "stand_in")


async def test_games_start_only_in_the_chosen_channels(sim, ada, ann):
    den = sim.guild.create_text_channel("den")
    await sim.settle()
    editor = await open_rule(ada, "Channels", await ada.command("houserules panel", rules="table"))
    await ada.select("Pick channels…", [den], editor)

    assert f"games start in <#{den.id}>" in (await ann.command("monster")).text
    assert sim.messages() == []
    ann.channel = den
    await ann.command("monster")
    assert len(sim.messages(den)) == 1

    await ada.select("Pick channels…", [], await open_rule(ada, "Channels", editor))
    assert "Channels: **anywhere**" in editor.text


async def test_every_game_gets_a_thread(sim, ada, ann, ben):
    await set_rule(ada, "always_thread", "yes")
    await open_table("monster", [ann, ben])
    assert not any(post.uploads for post in posts(sim))
    assert ann.channel.id != sim.channel.id
    assert "Play" in sim.messages(ann.channel)[-1].labels


async def test_it_takes_the_starter_role_to_start_a_game_but_not_to_join(sim, ada, ann):
    host = sim.add_member("Hostess", add_reactions=True)
    role = next(each for each in sim.guild.roles.values() if each.name == "Hostess")
    editor = await open_rule(ada, "Starter role", await ada.command("houserules panel", rules="table"))
    await ada.select("Pick a role…", [role], editor)

    assert f"<@&{role.id}> role" in (await ann.command("monster")).text
    await open_table("monster", [host, ann])
    assert "Play" in posts(sim)[-1].labels
    assert f"Now: **<@&{role.id}>**" in (await open_rule(ada, "Starter role", editor)).text


@pytest.mark.parametrize("rule", ["channels", "starter_role"])
async def test_a_deleted_channel_or_role_lets_nobody_in_and_the_refusal_says_who_can_mend_it(
    sim, ada, ann, rule
):
    backend, guild = sim.env.backend, sim.guild
    gone = guild.create_text_channel("den") if rule == "channels" else guild.create_role("Hosts")
    await set_rule(ada, rule, gone.id)
    if rule == "channels":
        backend.delete_channel(gone.id)
    else:
        backend.delete_role(guild.id, gone.id)

    assert "An admin can change that in </houserules panel:" in (await ann.command("monster")).text
    assert sim.messages() == []


async def test_computer_players_can_be_switched_off(sim, ada, ann):
    await set_rule(ada, "computers", "no")
    assert "switched computer players off" in (await ann.command("monster", computers=1)).text
    await ann.command("monster")
    assert "Play Igor now" not in lobby_in(sim).labels


async def test_hints_can_be_switched_off(ada, ann, ben):
    await set_rule(ada, "hints", "off")
    await open_table("monster", [ann, ben])
    panel = await ann.press("Play")
    assert any(control.id.startswith("c:") for control in panel.controls)
    assert "Hint" not in panel.labels


@pytest.mark.parametrize(("pictures", "kept"), [("all", [1, 1, 1]), ("latest", [0, 0, 1])])
async def test_every_picture_is_kept_or_only_the_latest(sim, ada, ann, ben, pilot, pictures, kept):
    await set_rule(ada, "pictures", pictures)
    await open_table("monster", [ann, ben], pace="live")
    await pilot.go_round([ann, ben])
    assert [len(post.uploads) for post in posts(sim)] == kept
    assert all(post.text for post in posts(sim))


async def test_a_person_sits_at_only_so_many_tables(sim, ada, ann, ben):
    await set_rule(ada, "tables_per_person", 1)
    await ann.command("monster")
    await ben.command("abominations")

    assert "as many tables as this server allows (1)" in (await ann.command("monster")).text
    assert "as many tables as this server allows (1)" in (await ann.press("Join", lobby_in(sim))).text


async def test_a_server_has_only_so_many_open_tables(sim, ada, ann, ben):
    await set_rule(ada, "tables_per_server", 1)
    await ann.command("monster")
    assert "as many open tables as it allows (1)" in (await ben.command("monster")).text

    await ann.press("Leave", lobby_in(sim))
    await ben.command("monster")
    assert "Ben" in lobby_in(sim).text


@pytest.mark.parametrize("lights_out", [True, False])
async def test_lights_out_blanks_the_days_posts_at_nightfall(sim, ada, ann, ben, pilot, lights_out):
    await set_rule(ada, "day_turns", 1)
    await set_rule(ada, "lights_out", lights_out)
    await open_table("monster", [ann, ben])
    await pilot.go_round([ann, ben])

    *day, nightfall = posts(sim)
    panel = await ann.press("Play")
    assert [(post.text == "🌙 *Lights out!*", not post.uploads) for post in day] == [(lights_out,) * 2] * 3
    assert nightfall.uploads
    assert ("One last look!" in panel.text) == lights_out
    assert "🏆" in (await pilot.play_out([ann, ben])).text


async def test_a_channel_or_a_role_can_be_typed_by_its_name(sim, ada):
    games, den = sim.channel, sim.guild.create_text_channel("den")
    hosts = sim.guild.create_role("Game Hosts")
    for _ in range(2):
        sim.guild.create_text_channel("twin")
    await sim.settle()

    for rule, typed in ("daily_channel", "#games"), ("channels", "Games #den"), ("lobby_role", "@game hosts"):
        await set_rule(ada, rule, typed)
    for typed in "#gmaes", "#twin":
        answer = await ada.command("houserules set", rule="daily_channel", value=typed)
        assert "Pick it from the list" in answer.text

    rules = (await sim.host.house_rules.of(sim.guild.id)).table
    assert (rules.daily_channel, rules.channels, rules.lobby_role) == (games.id, (games.id, den.id), hosts.id)
