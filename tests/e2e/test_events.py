"""`/event`, by commands and buttons."""

import csv
import io
from collections import Counter

import discord
import pytest

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.event_crowd import EventCrowd, post_event
from bot.cli.simulated.wire import refusal
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.tables.actions import time_limits
from cogs.messages.pace_words import roughly
from tests.e2e.test_tidying import end


@pytest.fixture
def olga(sim):
    return sim.add_member("Olga", manage_events=True)


def post_with(sim, words):
    (post,) = [each for each in sim.messages() if words in each.text]
    return post


async def started(sim, olga, players, **options):
    event_id = await post_event(olga, "monster", **options)
    await (crowd := EventCrowd(sim, players)).sign_up(event_id)
    await olga.press("Manage")
    await olga.press("Start now", olga.panel)
    await olga.press("Start now", olga.panel)
    return event_id, crowd


async def test_one_command_and_one_confirmation_post_a_sign_up(sim, olga, ann):
    await olga.command("settings", time_zone="Tokyo")

    draft = await olga.command("event", game="monster", start="Saturday 19:00", name="@everyone **night**")
    assert sim.messages() == []
    starts_at = int(draft.text.partition("<t:")[2].partition(":F>")[0])
    assert (starts_at % 86400 / HOUR, (starts_at // 86400 + 3) % 7) == (10, 5)
    await sim.restart()
    await olga.press("Post it", draft)
    answer = await ann.press("Sign up")

    (post,) = sim.messages()
    assert f"<t:{starts_at}:F>" in post.text
    assert "(1 of 240)\n-# Ann" in post.text
    assert "@everyone" not in post.text
    assert "You're in" in answer.text
    assert "Your events" in (await ann.command("games")).text


async def test_it_takes_manage_events_or_manage_server(sim, ann):
    admin = sim.add_member("Admin", manage_guild=True)

    assert "Manage Events" in (await ann.command("event", game="monster", start="in 1 hour")).text
    await post_event(admin, "monster")
    assert "Manage Events" in (await ann.press("Manage")).text


async def test_a_missing_zone_or_an_unclear_time_is_asked_for_and_the_rest_is_kept(olga):
    asked = await olga.command("event", game="monster", start="Saturday 19:00", rounds=5)
    await olga.press("Set time zone", asked)
    await olga.press("Type it", await olga.press("Change time", await olga.fill(zone="Tokyo")))
    unclear = await olga.fill(start="Saturday 7")
    assert "rather not guess" in unclear.text
    await olga.press("Type it", unclear)

    draft = await olga.fill(start="Saturday 7pm")

    assert "5 rounds" in draft.text
    assert "Post it" in draft.labels


async def test_an_event_is_played_to_its_podium_and_its_results_are_exported(sim, olga, people):
    players = [*people[:3], sim.add_member("=1+1")]
    event_id, crowd = await started(sim, olga, players, rounds=1, table_size=2, preset="Quick")
    await sim.pass_time(10)

    threads = sim.channel.threads
    standings = post_with(sim, "Round 1 of 1")
    assert all(f"/{thread.id})" in standings.text for thread in threads)
    assert len(threads) == 2
    pinged = Counter(user for each in sim.wire.delivered for user in each.pings)
    assert pinged == dict.fromkeys([each.id for each in players], 1)
    games = await players[0].command("games")
    assert "Round 1 · Table" in games.text
    assert not {"Hint", "Undo"} & {*(await players[0].press("Play", games)).labels}
    mine = await players[0].press("My table", standings)
    assert any(str(thread.id) in mine.control("Go to my table").id for thread in threads)

    for _ in range(12):
        await crowd.step(event := await sim.host.tournaments.read(event_id))
    for match in event.matches:
        await sim.host.tables.apply_event(match.table_id, time_limits.score_now)
    await sim.pass_time(1)
    event = await sim.host.tournaments.read(event_id)

    champion = event.entrants[event.standings[0].player]
    assert "is the champion" in standings.text
    assert post_with(sim, "🥇 **").uploads
    assert champion.user in sim.wire.delivered[-2].pings
    await olga.press("Manage", standings)
    file, _ = (await olga.press("Export results", olga.panel)).uploads
    rows = list(csv.DictReader(io.StringIO(file.data.decode("utf-8-sig"))))
    assert {row["name"] for row in rows} == {"Ann", "Ben", "Cat", "'=1+1"}
    assert rows[0]["discord_id"] == f"'{champion.user}"
    assert sum(float(row["round_1_points"]) for row in rows) == 280


@pytest.mark.parametrize(
    ("pace", "words"), [("live", "2 minutes"), ("day", "13 hours"), ("relaxed", "21 hours")]
)
async def test_the_sign_up_says_how_long_a_turn_really_gets(sim, olga, people, pace, words):
    event_id = await post_event(olga, "monster", pace=pace)
    promise = sim.messages()[-1].text
    await EventCrowd(sim, people[:4]).sign_up(event_id)
    await sim.pass_time(HOUR + 5)

    (match,) = (await sim.host.tournaments.read(event_id)).matches
    table = (await sim.host.tables.read(match.table_id)).table
    assert f"About {words} a turn" in promise
    assert {roughly(each.wait.allowed) for each in table.players if each.wait} == {words}


async def test_a_presets_rounds_are_not_shown_beside_the_events(sim, olga):
    await post_event(olga, "monster", preset="Quick")
    (post,) = sim.messages()

    assert "**Quick** rules" in post.text
    assert "Rounds: 1" not in post.text
    assert "**Quick** rules · Rounds: 1" in (await olga.press("Rules", post)).text


async def test_a_game_that_the_computer_wins_for_someone_absent_goes_to_whoever_played(sim, olga, people):
    event_id, crowd = await started(sim, olga, people, rounds=1, table_size=6, preset="Quick")
    ann, *crowd.away = people
    while (event := await sim.host.tournaments.read(event_id)).is_open:
        await crowd.step(event)
    final = [each for each in sim.messages(sim.channel.threads[0]) if "Scores" in each.labels][-1]

    assert "Ann wins" in final.text.splitlines()[0]
    assert "Absent players come last" in final.text
    assert "Ann" in post_with(sim, "Won by").text.partition("Won by")[2]
    for absent in crowd.away:
        assert "You: 1 game, 0 wins" in (await absent.command("stats")).text
    stats = await ann.command("stats")
    assert "You: 1 game, 1 win" in stats.text
    assert "🥇 Ann" in stats.text


async def test_manage_counts_everyone_in_the_final_standings(sim, olga, people):
    event_id, _ = await started(sim, olga, people[:3], rounds=2, preset="Quick")
    await sim.pass_time(10)
    await people[0].press("Withdraw", await people[0].press("My table"))
    await sim.pass_time(2 * HOUR)

    assert not (await sim.host.tournaments.read(event_id)).is_open
    assert "3 players" in (await olga.press("Manage")).text


@pytest.mark.parametrize("obstacle", [discord.RateLimited(120), refusal(400, 160006)])
async def test_a_thread_that_cannot_be_made_yet_is_waited_for_with_no_clock_running(
    sim, olga, people, obstacle
):
    tries = []

    def no_threads(request, carry_out):
        if request.path.endswith("/threads") and sim.seconds < 3 * MINUTE:
            tries.append(request.path)
            raise obstacle
        return carry_out()

    sim.wire.meddle = no_threads
    event_id, _ = await started(sim, olga, people, table_size=2)
    await sim.pass_time(150)
    assert len(set(tries)) == 1
    assert len(tries) == 2
    await sim.pass_time(2 * MINUTE)

    event = await sim.host.tournaments.read(event_id)
    assert [each.name for each in sim.channel.threads] == [f"Round 1 · Table {n}" for n in (1, 2, 3)]
    assert event.round_ends_at > sim.world.now() + event.setup.round_time - MINUTE


async def test_tables_are_opened_one_at_a_time(sim, olga, people):
    await started(sim, olga, people, table_size=2)
    await sim.pass_time(10)

    cards = [each.at for each in sim.wire.delivered if "· Table" in each.text and not each.is_edit]
    assert [round(at - cards[0]) for at in cards] == [0, 2, 4]


async def test_an_organizer_adds_removes_and_cancels(sim, olga, ann, ben):
    await post_event(olga, "monster")
    post = sim.messages()[0]
    await ann.press("Sign up")
    await olga.press("Manage")

    await olga.select("Add a player", [ben], olga.panel)
    question = await olga.select("Remove a player", [ann], olga.panel)
    assert "Remove **Ann**" in question.text
    await olga.press("Remove", question)
    assert "(1 of 240)\n-# Ben" in post.text
    await olga.press("Cancel event", olga.panel)
    await olga.press("Cancel the event", olga.panel)

    assert "cancelled" in post.text
    assert not post.controls
    assert [each.pings for each in sim.wire.delivered if each.pings] == [[ben.id], [ann.id], [ben.id]]


async def test_a_deleted_sign_up_comes_back_and_a_deleted_channel_ends_the_event(sim, olga):
    event_id = await post_event(olga, "monster")
    sim.env.backend.delete_message(sim.channel.id, sim.messages()[0].id)

    await olga.press("Manage 1", await olga.command("games"))
    assert "Sign up" in sim.messages()[0].labels

    sim.env.backend.delete_channel(sim.channel.id)
    await sim.settle()
    assert not (await sim.host.tournaments.read(event_id)).is_open


async def test_a_podium_that_discord_made_unheard_is_not_posted_again_after_a_long_outage(sim, olga, people):
    event_id, _ = await started(sim, olga, people[:2], rounds=1)
    await sim.pass_time(10)
    table_id = (await sim.host.tournaments.read(event_id)).matches[0].table_id

    def unheard(request, carry_out):
        answer = carry_out()
        if "🥇 **" in str(request.body):
            raise TimeoutError
        return answer

    sim.wire.meddle = unheard
    await sim.host.tables.apply_event(table_id, time_limits.score_now)
    await sim.pass_time(1)
    assert post_with(sim, "🥇 **")
    sim.wire.meddle = lambda request, carry_out: carry_out()
    await sim.restart(down_for=HOUR)

    assert post_with(sim, "🥇 **")
    assert post_with(sim, "made the podium")


async def after_an_event(sim, olga, players):
    event_id, _ = await started(sim, olga, players, rounds=1, preset="Quick")
    await sim.pass_time(10)
    (match,) = (await sim.host.tournaments.read(event_id)).matches
    await sim.host.tables.apply_event(match.table_id, time_limits.score_now)
    await sim.settle()


async def test_an_events_thread_is_archived_only_after_the_next_game_in_it(sim, olga, ann, ben):
    await after_an_event(sim, olga, [ann, ben])
    (ann.channel,) = (ben.channel,) = sim.channel.threads
    await open_table("monster", [ann, ben], pace="relaxed")
    archived = []

    def note(request, carry_out):
        archived.extend([request] if request.body == {"archived": True} else [])
        return carry_out()

    sim.wire.meddle = note

    await sim.pass_time(DAY + 1)
    assert archived == []
    await end(ann)
    await sim.pass_time(DAY + 1)
    assert len(archived) == 1


async def test_board_looks_back_on_a_game_that_was_played_since_an_event(sim, olga, ann, ben):
    await after_an_event(sim, olga, [ann, ben])
    ann.channel = ben.channel = sim.channel
    await open_table("monster", [ann, ben])
    await end(ann)

    assert "This table was closed" in (await ann.command("board")).text


async def test_an_event_teaches_its_own_house_rules(olga, ann):
    await post_event(olga, "monster", preset="Designer")

    first = await ann.press("How to play the game", await ann.press("Rules"))

    assert "House rules here" in first.text
    assert "page 2 of" in (await ann.press("Next", first)).text


async def test_a_player_is_not_offered_a_vote_that_an_event_would_refuse(sim, olga, ann, ben):
    await started(sim, olga, [ann, ben])
    await sim.pass_time(10)

    answer = await ann.command("table end")

    assert "can't be voted to an end" in answer.text
    assert answer.labels == []


async def test_an_organizer_cannot_end_the_game_that_they_are_playing(sim, pilot, olga, ann):
    await started(sim, olga, [olga, ann])
    await sim.pass_time(10)
    olga.channel = ann.channel = sim.channel.threads[0]
    await pilot.go_round([olga, ann])

    answer = await olga.command("table end")

    assert ("only another organizer" in answer.text, answer.labels) == (True, [])
