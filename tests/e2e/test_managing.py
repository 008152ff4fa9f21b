"""Which table a command means, and that Igor's answers about it are true."""

import pytest

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.wire import refusal
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.house_rules.pace import today
from tests.e2e.mishaps import POST, Fault, table_of
from tests.e2e.slow import pings, posts


@pytest.fixture
async def game(ann, ben, cat):
    await open_table("monster", [ann, ben, cat])


@pytest.fixture
async def lobby(sim, game, ann):
    """A second table of Ann's, under the running game."""
    await ann.command("abominations")
    return posts(sim)[-1]


@pytest.mark.parametrize(
    ("command", "options"),
    [("table end", {}), ("table pace", {"pace": "live"}), ("board", {}), ("leave", {}), ("rules", {})],
)
async def test_a_command_that_could_mean_two_tables_asks_which(sim, lobby, ann, command, options):
    before = await table_of(sim, ann)

    question = await ann.command(command, **options)

    assert question.labels == ["Game 1", "Lobby 2"]
    assert "Ann, Ben and Cat" in question.text
    assert await table_of(sim, ann) == before


async def test_the_answer_does_the_command_at_that_table_alone(sim, lobby, ann):
    await ann.press("Lobby", await ann.command("table pace", pace="today", hours=5))
    assert "within **5 hours**" in lobby.text

    await ann.press("Close the lobby", await ann.press("Lobby", await ann.command("table end")))

    assert "closed" in lobby.text
    assert (await table_of(sim, ann)).pace != today(5)


async def test_nobody_is_asked_where_only_one_table_could_be_meant(lobby, ann, ben):
    assert "Paused" in (await ann.command("table pause")).text
    assert "Show everyone" in (await ben.command("board")).labels


@pytest.mark.parametrize("command", ["table end", "leave", "table pause"])
async def test_a_confirmation_names_the_players_and_how_far_the_game_is(game, ann, command):
    answer = await ann.command(command)

    assert "Ann, Ben and Cat" in answer.text
    assert "Day 1" in answer.text


async def test_the_question_about_a_lobby_cannot_end_the_game_that_it_became(sim, ann, ben):
    await ann.command("monster")
    await ben.press("Join")
    question = await ann.command("table end")
    await ann.press("Start")

    assert "already started" in (await ann.press("Close the lobby", question)).text


async def test_two_of_three_end_a_game_without_its_opener(sim, game, ben, cat):
    await ben.press("Vote to end it", await ben.command("table end"))
    assert "1 of the 2 needed" in posts(sim)[-1].text

    await cat.press("Vote to end it", await cat.press("Have your say"))

    assert "voted to end this game" in posts(sim)[-1].text
    assert await sim.host.tables.id_in(sim.channel.id) is None


async def test_a_lapsed_vote_is_not_counted_in_the_notice_of_the_next(sim, game, ben, cat):
    await ben.press("Vote to end it", await ben.command("table end"))
    await sim.restart(down_for=2 * DAY)

    await cat.press("Vote to end it", await cat.command("table end"))

    assert "1 of the 2 needed" in posts(sim)[-1].text


async def test_a_thread_game_is_found_under_its_lobby_and_said_to_be_in_its_thread(sim, ann, ben, cat):
    await open_table("monster", [ann, ben], thread=True)
    thread, ann.channel = ann.channel, sim.channel

    assert "Look closer" in (await cat.command("board")).labels
    assert f"back in <#{thread.id}>" in (await ann.press("Show everyone", await ann.command("board"))).text


async def test_a_thread_is_not_named_after_someone_who_has_left(sim, ann, ben):
    await ann.command("monster", thread=True)
    await ben.press("Join")

    await ann.press("Leave")

    assert ["Ann" in thread.name for thread in sim.channel.threads] == [False]


async def test_a_paused_board_calls_nobody_and_the_closing_warning_offers_resume(sim, game, ann, ben):
    await ann.command("table pause")
    board = await ann.command("board")
    assert "paused" in board.text
    assert "your turn" not in board.text
    assert "Resume" in board.labels

    await sim.pass_time(13 * DAY)
    warning = posts(sim)[-1]
    assert "Unless it is resumed" in warning.text
    await ben.press("Resume", warning)

    assert (await table_of(sim, ann)).is_running


async def test_a_nudges_answer_is_the_same_however_its_player_takes_pings(sim, ann, ben):
    quiet = {"pings": "mention", "time_zone": "UTC", "quiet_from": 23, "quiet_until": 7}
    answers, pinged = set(), []
    for settings in ({}, {"pings": "silence"}, quiet):
        ann.channel = ben.channel = sim.guild.create_text_channel("den")
        await sim.settle()
        await open_table("monster", [ann, ben])
        await ann.command("settings", **settings)
        before = len(pings(sim, ann))

        answers.add((await ben.command("table nudge")).text.splitlines()[0])

        pinged.append(len(pings(sim, ann)) - before)
    assert (len(answers), pinged) == (1, [1, 0, 0])


async def test_a_reminder_lets_another_player_skip_the_turn(sim, ann, ben):
    await open_table("monster", [ann, ben], pace="relaxed")
    await sim.pass_time(DAY)

    await ben.press("Skip", posts(sim)[-1])

    assert (await table_of(sim, ann)).awaited == [1]


async def test_a_reminder_for_several_lets_them_be_skipped_with_one_notice(sim, pilot, ann, ben, cat):
    await open_table("monster", [ann, ben, cat], pace="relaxed", preset="Workday")
    await pilot.take_turn(ann)
    await sim.pass_time(DAY)

    await ann.press("Skip whoever is late", posts(sim)[-1])

    [notice] = [each.text for each in posts(sim) if "⏭️" in each.text]
    assert "for 💧 Ben and 🍀 Cat" in notice


async def test_a_delayed_reminder_pings_only_those_who_have_not_moved_since(sim, pilot, ann, ben):
    await open_table("monster", [ann, ben], hours=2)
    fault = Fault(sim, POST, refusal(503))
    await sim.pass_time(((await table_of(sim, ann)).deadline(0) - sim.world.now()) / 2 + 1)
    await pilot.take_turn(ann)

    fault.end()
    await sim.pass_time(2 * MINUTE)

    assert (len(pings(sim, ann)), len(pings(sim, ben))) == (0, 1)


async def test_a_guests_play_for_me_leaves_the_member_their_seat(sim, ann, ben):
    await ann.command("monster")
    await ben.press("Join")
    await ben.press("Add guest", await ben.press("Options"))
    await ben.fill(name="Pip")
    await ann.press("Start")
    table = await table_of(sim, ann)

    await ben.send_id(f"awayseat:{table.id}:2")

    assert [each.is_away for each in (await table_of(sim, ann)).players] == [False, False, True]
    assert "playing for 🍀 Pip" in posts(sim)[-1].text


async def test_play_for_me_on_a_panel_of_release_1_opens_the_current_panel(sim, game, ann, ben):
    panel = await ben.send_id(f"away:{(await table_of(sim, ann)).id}")

    assert "Refresh" in panel.labels
    assert not any(each.is_away for each in (await table_of(sim, ann)).players)


async def test_whoever_may_lose_their_seat_is_pinged_and_can_keep_it(sim, game, ann, ben):
    await ben.send_id(f"awayseat:{(await table_of(sim, ann)).id}:1")

    answer = await ann.press("Warn them", await ann.command("table replace", player=ben))
    assert "posted a warning" in answer.text
    [warning] = pings(sim, ben)
    await ben.press("I'm back", warning.message)

    assert "keep their seat" in (await ann.command("table replace", player=ben)).text


async def test_replacing_asks_before_the_warning_and_again_before_taking_the_seat(sim, pilot, game, ann, ben):
    await pilot.take_turn(ann)
    await sim.pass_time(6 * HOUR)
    before = len(posts(sim))

    question = await ann.command("table replace", player=ben)
    assert ("Warn Ben" in question.text, len(posts(sim))) == (True, before)
    await ann.press("Warn them", question)
    assert "I'm back" in pings(sim, ben)[-1].message.labels
    assert "fair go first" in (await ann.command("table replace", player=ben)).text
    await sim.pass_time(6 * HOUR)
    question = await ann.command("table replace", player=ben)
    assert ben.id in (await table_of(sim, ann)).members
    await ann.press("Give it away", question)

    assert ben.id not in (await table_of(sim, ann)).members
    assert "your own seat" in (await ann.command("table replace", player=ann)).text


async def test_an_opener_has_only_a_vote_on_ending_a_rated_game(sim, pilot, ann, ben):
    await open_table("monster", [ann, ben])
    early = await ann.command("table end")
    await pilot.take_turn(ann)
    assert "is rated" in (await ann.press("End the game", early)).text

    question = await ann.command("table end")
    assert "2 of 2 votes" in question.text
    await ann.press("Vote to end it", question)
    assert await sim.host.tables.id_in(sim.channel.id)
    assert "the deciding vote" not in (await ann.command("table end")).text
    question = await ben.press("Have your say")
    assert "the deciding vote" in question.text
    await ben.press("Vote to end it", question)

    assert await sim.host.tables.id_in(sim.channel.id) is None


async def test_with_the_opener_away_the_other_player_can_pause_resume_and_end(sim, pilot, ann, ben):
    await open_table("monster", [ann, ben], pace="live")
    await sim.pass_time(5 * MINUTE + 1)
    await pilot.take_turn(ben)
    await sim.pass_time(5 * MINUTE + 1)

    await ben.command("table pause")
    assert "Resumed" in (await ben.command("table resume")).text
    question = await ben.command("table end")
    assert "the deciding vote" in question.text
    await ben.press("Vote to end it", question)

    assert await sim.host.tables.id_in(sim.channel.id) is None


async def test_whoever_missed_out_on_a_seat_is_pinged_and_offered_another(sim, game, people, ann, ben, cat):
    dan, eve = people[3:5]
    for leaver in (ben, cat):
        await leaver.press("Leave the game", await leaver.command("leave"))
    vacancy = posts(sim)[-1]
    await dan.press("Ask for this seat", vacancy)
    request = posts(sim)[-1]
    await eve.press("Ask for this seat", vacancy)

    await ann.press("Let them in", request)

    [answer] = pings(sim, eve)
    assert "someone else got the seat" in answer.text
    assert answer.message.labels == ["Ask for Igor's seat"]
