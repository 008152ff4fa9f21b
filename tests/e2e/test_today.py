"""The Today pace and the lobby's one question, as players meet them."""

import pytest

from bot.cli.simulated.autopilot import final_post, open_table
from bot.games.registry import GAMES
from bot.host.durations import DAY, HOUR
from tests.e2e.mishaps import table_of
from tests.e2e.slow import pings, posts


def offered(message):
    return [each.label.partition(":")[0] for each in message.controls if each.value]


def picked(lobby):
    options = [option for each in lobby.components for option in each.get("options", ())]
    return [option["label"] for option in options if option["default"]]


@pytest.mark.parametrize("game", GAMES)
async def test_a_lobby_asks_one_question_with_five_buttons_and_a_menu(sim, ann, game):
    await ann.command(game)
    [lobby] = posts(sim)
    assert sorted("options" in each for each in lobby.components) == [False] * 5 + [True]
    assert "How long do you have?" in lobby.text
    assert f"closes <t:{sim.world.now() + DAY:.0f}:R>" in lobby.text
    assert offered(lobby) == ["Now", "Today", "Whenever"]
    assert picked(lobby) == ["Whenever: a day a turn"]
    assert (await table_of(sim, ann)).terms.turn_time == DAY

    paces = await ann.press("Pace", await ann.press("Options"))
    assert len(offered(paces)) == 10
    await ann.press("Within 4 hours", paces)

    assert picked(paces) == ["Within 4 hours"]
    assert "ends within **4 hours**" in lobby.text
    assert picked(lobby) == ["Within 4 hours"]


@pytest.mark.parametrize(("options", "hours"), [({"pace": "today"}, 12), ({"hours": 3}, 3)])
async def test_the_command_sets_the_hours_and_the_started_game_states_its_end(sim, ann, ben, options, hours):
    await open_table("monster", [ann, ben], **options)

    table = await table_of(sim, ann)
    assert table.clocks.limit.ends_at == pytest.approx(sim.world.now() + hours * HOUR, abs=5)
    assert f"ends by <t:{table.clocks.limit.ends_at:.0f}:t>" in posts(sim)[0].text
    assert table.awaited == [0, 1]


async def test_a_server_picks_today_from_the_menu(sim, ann):
    ada = sim.add_member("Ada", manage_guild=True)
    await ada.press("Basics", await ada.command("houserules panel", rules="table"))
    await ada.press("Turn time")
    await ada.press("Today")

    await ann.command("monster")

    assert picked(posts(sim)[-1]) == ["Today: within 12 hours"]


async def test_options_has_the_pace_even_with_a_guest_and_every_menu(ann):
    await ann.command("monster")
    await ann.press("Add guest", await ann.press("Options"))
    await ann.fill(name="Tim")

    assert {"Pace", "House rules", "Add guest"} <= {*(await ann.press("Options")).labels}


async def test_hours_at_another_pace_open_nothing(sim, ann):
    assert "for the Today pace" in (await ann.command("monster", pace="live", hours=4)).text
    assert posts(sim) == []


async def test_locked_rules_that_cannot_fit_are_said_not_to(sim, ann, ben):
    ada = sim.add_member("Ada", manage_guild=True)
    await ada.press("Lock", await ada.command("houserules panel", rules="monster"))
    await ada.command("houserules set", rule="turn_time", value="Today")

    await ann.command("monster", computers=3)

    assert "Under the locked rules it can't fit" in posts(sim)[0].text
    assert "Lights out" not in posts(sim)[0].labels


async def test_only_someone_whose_quiet_hours_fall_inside_the_game_is_told_so(sim, ann, ben, cat):
    await ben.command("settings", time_zone="UTC", quiet_from=10, quiet_until=18)
    await cat.command("settings", time_zone="UTC", quiet_from=13, quiet_until=21)
    await ann.command("monster", pace="today")

    assert "Your quiet hours (10:00 to 18:00) fall inside" in (await ben.press("Join")).text
    assert await cat.press("Join") is None
    assert "10:00" not in posts(sim)[0].text


async def test_someone_who_joined_before_today_was_picked_hears_that_it_may_not_wait(sim, ann, ben):
    await ben.command("settings", time_zone="UTC", quiet_from=10, quiet_until=18)
    await ann.command("monster")
    await ben.press("Join")

    await ann.press("Today")

    assert ["only if it can still end in time" in each.text for each in pings(sim, ben)] == [True]


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_that_nobody_plays_is_warned_and_scored_by_its_time(sim, ann, ben, game):
    await open_table(game, [ann, ben], hours=2)

    await sim.pass_time(2 * HOUR)

    assert "Last round!" in posts(sim)[-2].text
    assert "this game doesn't count" in final_post(ann).text


async def test_the_lobby_turns_the_lights_out_and_on_again(sim, ann):
    await ann.command("monster")

    await ann.press("Lights out")
    assert "Lights out: on" in posts(sim)[0].text
    await ann.press("Lights on")

    assert "📜" not in posts(sim)[0].text


async def test_a_full_lobby_asks_nobody_to_join(sim, ann):
    await ann.command("monster", computers=5)

    assert "Join" not in posts(sim)[0].text


async def test_someone_hears_when_a_longer_game_reaches_their_quiet_hours_but_not_again(sim, ann, ben):
    await ben.command("settings", time_zone="UTC", quiet_from=5, quiet_until=13)
    await ann.command("monster", hours=2)
    await ben.press("Join")

    told = []
    await ann.press("Pace", await ann.press("Options"))
    for hours in (4, 6, 8):
        await ann.press(f"Within {hours} hours")
        told.append(len(pings(sim, ben)))

    assert told == [0, 1, 1]


async def test_a_nudge_promises_no_ping_that_would_come_after_the_turn(sim, ann, ben):
    await ben.command("settings", time_zone="UTC", quiet_from=0, quiet_until=8)
    await open_table("monster", [ann, ben], pace="today")

    answer = await ann.command("table nudge")

    assert ("Whether and when it pings" in answer.text, pings(sim, ben)) == (True, [])


async def test_a_game_that_everyone_is_away_from_still_says_when_it_ends(sim, ann, ben):
    await open_table("monster", [ann, ben], pace="today")
    table = await table_of(sim, ann)

    for member in (ann, ben):
        await member.send_id(f"awayseat:{table.id}:{table.seats_of(member.id)[0]}")

    for message in (posts(sim)[-1], await ann.command("board"), await ann.command("games")):
        assert "Everyone is away" in message.text
        assert f"ends by <t:{table.clocks.limit.ends_at:.0f}:t>" in message.text
