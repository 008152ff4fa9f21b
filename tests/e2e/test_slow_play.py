"""Pace, pings, coming back, leaving, `/table` and Rematch, as a player meets them."""

import re
from itertools import cycle

import pytest

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.wire import refusal
from bot.host.durations import DAY, HOUR, MINUTE
from tests.e2e.mishaps import behind_more
from tests.e2e.slow import pings, posts, stand_ins


def deadline_in(sim, message):
    return int(re.search(r"<t:(\d+):R>", message.text)[1]) - sim.world.now()


async def test_the_lobby_sets_the_pace_and_says_when_the_game_should_end(sim, ann, ben):
    await ann.command("monster")
    [lobby] = posts(sim)
    assert "24 hours a turn" in lobby.text
    assert re.search(r"should end about \*\*\d+ days", lobby.text)

    await ann.press("Now", lobby)
    assert re.search(r"should end about \*\*\d+ minutes", lobby.text)
    await ben.press("Join")
    await ann.press("Start")

    assert deadline_in(sim, posts(sim)[-1]) == pytest.approx(5 * MINUTE, abs=1)


async def test_quiet_hours_are_set_with_a_city_and_one_pick(ann):
    assert (await ann.suggestions("settings", "time_zone", "new y"))[0].startswith("America/New_York")
    page = await ann.command("settings", time_zone="new york")

    await ann.press("23:00 to 07:00", page)
    assert "23:00 to 07:00" in page.text
    assert "New York, United States, where it is" in page.text

    await ann.press("No quiet hours", page)
    assert "**Quiet hours:** none" in page.text


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"time_zone": "Narnia"}, "don't know that time zone"),
        ({"quiet_from": 22, "quiet_until": 7}, "need your time zone"),
        ({"time_zone": "UTC", "quiet_from": 22}, "need both ends"),
        ({"time_zone": "UTC", "quiet_from": 20, "quiet_until": 9}, "13 quiet hours"),
    ],
)
async def test_settings_that_make_no_sense_are_refused_with_the_reason(ann, options, why):
    assert why in (await ann.command("settings", **options)).text


async def test_closed_dms_are_mentioned_once_and_hold_nothing_up(sim, ann, ben, pilot):
    def closed(request, carry_out):
        if request.path == f"/channels/{sim.env.backend.dm_channels.get(ben.id)}/messages":
            tries.append(request)
            raise refusal(403, 50007)
        return carry_out()

    tries, sim.wire.meddle = [], closed
    await ben.press("direct message", await ben.command("settings"))
    await open_table("monster", [ann, ben])

    for member in (ann, ben, ann):
        await sim.pass_time(HOUR)
        assert await pilot.take_turn(member)

    assert len(tries) == 1
    assert ["direct messages are closed" in each.text for each in pings(sim, ben)] == [True, False]
    assert all("your turn" in each.text for each in pings(sim, ben))


async def test_a_direct_message_links_to_the_turn_and_the_channel_stays_quiet(sim, ann, ben, pilot):
    await ben.command("settings", pings="dm")
    await open_table("monster", [ann, ben])
    await sim.pass_time(HOUR)

    await pilot.take_turn(ann)

    [direct], turn = pings(sim, ben), posts(sim)[-1]
    assert [control.id.rsplit("/", 2)[1:] for control in direct.controls] == [
        [str(sim.channel.id), str(turn.id)]
    ]
    assert turn.is_silent


async def test_news_in_the_night_does_not_displace_the_call_to_play(sim, people, pilot):
    ann, ben, cat, dan = people[:4]
    await ann.command("settings", time_zone="UTC", quiet_from=0, quiet_until=8)
    await open_table("monster", [ann, ben, cat])
    for member in (ann, ben, cat):
        await sim.pass_time(2 * MINUTE)
        await pilot.take_turn(member)
    await cat.press("Leave the game", await cat.command("leave"))
    await dan.press("Ask for this seat")

    await sim.pass_time(9 * HOUR)

    assert ["your turn" in each.text for each in pings(sim, ann)] == [True]


async def test_the_end_is_told_in_the_morning_to_whoever_was_asleep(sim, ann, ben, pilot):
    await ben.command("settings", time_zone="UTC", quiet_from=0, quiet_until=8)
    await open_table("monster", [ann, ben], preset="Quick")
    await behind_more(ben, "Play for me")
    await pilot.play_out([ann])

    await sim.pass_time(9 * HOUR)

    assert [(each.at // HOUR, "The game is over" in each.text) for each in pings(sim, ben)] == [(8, True)]


@pytest.mark.parametrize("game", ["monster", "abominations"])
async def test_play_for_me_hands_the_seat_over_and_one_press_takes_it_back(sim, ann, ben, cat, pilot, game):
    await open_table(game, [ann, ben, cat])
    await behind_more(ann, "Play for me")
    assert await pilot.take_turn(ben)
    assert "computer is playing for you" in (await ann.command("games")).text

    await ann.press("I'm back", next(post for post in posts(sim) if post.control("I'm back")))

    assert await pilot.go_round([cat, ann]) == [cat, ann]


async def test_a_night_calls_each_when_they_are_awake_and_stands_in_only_for_the_absent(sim, people, pilot):
    def is_night():
        return "secret swap!" in posts(sim)[-1].text

    ann, ben, cat = people[:3]
    await ben.command("settings", time_zone="UTC", quiet_from=0, quiet_until=8)
    await open_table("monster", [ann, ben, cat], pace="brisk")
    for member in cycle([ann, ben, cat]):
        await sim.pass_time(61)
        sim.wire.delivered.clear()
        panel = await member.press("Play")
        while not is_night() and (control := pilot.next_press(panel)):
            panel = await member.use(control, panel)
        if is_night():
            break
    night = posts(sim)[-1]
    assert len(set(re.findall(r"<t:\d+:R>", night.text))) == 2
    await pilot.take_turn(cat)

    await sim.pass_time(8 * HOUR)
    assert [[round(each.at / HOUR) for each in pings(sim, member)] for member in (ann, ben, cat)] == [
        [0, 1, 2],
        [8],
        [],
    ]
    await pilot.take_turn(ben)

    assert re.search(r"stood in for \S+ Ann\.", stand_ins(sim)[-1].text)


async def test_the_first_to_return_is_shown_their_turn(ann, ben, pilot):
    await open_table("monster", [ann, ben])
    for member in (ben, ann):
        await behind_more(member, "Play for me")
    assert "Everyone is away" in (await ben.command("games")).text

    panel = await ben.press("I'm back")

    assert pilot.next_press(panel)


async def test_the_panel_opens_with_what_happened_meanwhile(ann, ben, cat, pilot):
    await open_table("monster", [ann, ben, cat])
    await pilot.go_round([ann, ben, cat])

    recap = [line for line in (await ann.press("Play")).text.splitlines() if line.startswith("> ")]

    assert re.fullmatch(r"> Played: 💧 \w+ \w+ · 🍀 \w+ \w+", *recap)


async def test_games_lists_those_waiting_for_me_first_with_links_and_buttons(sim, ann, ben, pilot):
    await open_table("monster", [ben, ann])
    await open_table("abominations", [ann, ben])

    page = await ann.command("games")

    assert re.findall(r"/channels/\d+/(\d+)", page.text) == [str(ann.channel.id), str(sim.channel.id)]
    assert page.text.count("Your turn") == 1
    assert pilot.next_press(await ann.press("Play 1", page))


async def test_board_and_the_reminder_bring_the_game_back_in_sight(sim, ann, ben):
    await open_table("monster", [ann, ben])
    before = len(posts(sim))

    await ben.press("Show everyone", await ben.command("board"))
    assert "just posted" in (await ben.press("Show everyone", await ben.command("board"))).text
    await sim.pass_time(12 * HOUR)

    shown, reminder = posts(sim)[before:]
    assert [bool(each.uploads and each.control("Play")) for each in (shown, reminder)] == [True, True]
    assert (shown.is_silent, reminder.is_silent) == (True, False)


async def test_a_press_on_a_turn_that_the_stand_in_has_played_changes_nothing(sim, ann, ben, pilot):
    await open_table("monster", [ann, ben], pace="live")
    panel = await ann.press("Play")
    await sim.pass_time(5 * MINUTE)
    before = len(posts(sim))

    answer = await ann.use(next(each for each in panel.controls if each.id.startswith("c:")), panel)

    assert "nothing changed" in answer.text
    assert (len(posts(sim)), len(stand_ins(sim))) == (before, 1)


@pytest.mark.parametrize("outage", ["restart", "sleep", "cut off"])
async def test_nobody_times_out_after_an_outage(simulate, outage):
    sim = await simulate(heartbeat=MINUTE)
    await open_table("monster", [sim.add_member("Ann"), sim.add_member("Ben")], pace="live")
    before = len(posts(sim))

    if outage == "restart":
        await sim.restart(down_for=DAY)
    elif outage == "sleep":
        await sim.jump_clock(DAY)
    else:
        await sim.cut_off(HOUR)
    await sim.pass_time(2 * MINUTE)
    assert len(posts(sim)) == before
    await sim.pass_time(3 * MINUTE)

    assert len(stand_ins(sim)) == 1


async def test_a_newcomer_asks_for_a_seat_that_was_left_and_plays_its_cards(sim, people, pilot):
    ann, ben, cat, dan = people[:4]
    await open_table("monster", [ann, ben, cat])
    await ben.press("Stay", await ben.command("leave"))
    await ben.press("Leave the game", await ben.command("leave"))
    assert "for newcomers" in (await ben.press("Ask for this seat")).text

    await dan.press("Ask for", await dan.command("hand"))
    assert "who runs this table" in (await cat.press("Let them in")).text
    await ann.press("Let them in")

    assert await pilot.go_round([ann, dan, cat]) == [ann, dan, cat]


async def test_a_game_can_be_left_from_any_channel(sim, ann, ben):
    await open_table("monster", [ann, ben])
    ben.channel = sim.guild.create_text_channel("chat")

    await ben.press("Leave the game", await ben.press("Leave 1", await ben.command("leave")))

    assert f"{ben.mention} left" in posts(sim)[-1].text
    assert "no seat" in (await ben.command("leave")).text


async def test_each_table_command_is_announced_and_shows_no_hand(sim, ann, ben, cat):
    mod = sim.add_member("Mod", manage_messages=True)
    await open_table("monster", [ann, ben, cat])

    for member, command, options, announced in [
        (ben, "nudge", {}, f"nudge from {ben.mention}"),
        (mod, "skip", {"player": ann}, f"{mod.mention} had the computer play"),
        (ann, "replace", {"player": ben}, f"{ann.mention} would like to give your seat away"),
        (ann, "replace", {"player": ben}, f"gave {ben.mention}'s seat"),
        (mod, "pace", {"pace": "relaxed"}, "no deadline"),
        (ann, "pause", {}, f"{ann.mention} paused the game"),
        (mod, "resume", {}, "back on"),
    ]:
        await sim.pass_time(6 * HOUR)
        before = posts(sim)
        answer = await member.command(f"table {command}", **options)
        if command == "replace":
            answer = await member.use(answer.controls[0], answer)
        assert announced in next(post for post in posts(sim) if post not in before).text
        assert (answer.uploads, answer.controls) == ([], [])


async def test_ending_a_game_takes_a_confirmation_and_frees_the_channel(sim, ann, ben, cat):
    await open_table("monster", [ann, ben])
    assert "who runs this table" in (await cat.command("table end")).text
    await ann.press("Keep playing", await ann.command("table end"))

    await ann.press("End the game", await ann.command("table end"))

    assert f"{ann.mention} ended this game" in posts(sim)[-1].text
    assert "closed" in (await ben.press("Play")).text
    await ben.command("abominations")
    assert sim.channel.threads == []


async def test_a_moderator_lists_the_servers_tables_page_by_page(sim, people):
    for member in people:
        await member.command("monster")
    mod = sim.add_member("Mod", manage_messages=True)
    assert "for moderators" in (await people[0].command("table list")).text

    page = await mod.command("table list")
    seen = page.text + (await mod.press("Next", page)).text

    assert all(member.name in seen for member in people)
    assert "<@" not in seen


@pytest.mark.parametrize("thread", [False, True])
async def test_a_rematch_takes_one_press_each_and_keeps_the_rules(sim, ann, ben, cat, pilot, thread):
    await open_table("monster", [ann, ben], preset="Quick", pace="brisk", thread=thread)
    end = await pilot.play_out([ann, ben])
    cat.channel = ann.channel
    assert "for those who played" in (await cat.press("Rematch", end)).text

    await ben.press("Rematch", end)
    lobby = posts(sim, ann.channel)[-1]
    assert pings(sim, ann)[-1].message == lobby
    await sim.restart()
    await ann.press("Rematch", end)

    assert all(words in lobby.text for words in ("Playing", "Quick", "2 hours"))
    assert await pilot.go_round([ben, ann]) == [ben, ann]
