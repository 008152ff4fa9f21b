"""What an organizer and the players are shown when an event is changed, held up or cut short."""

import pytest

from bot.cli.simulated.autopilot import open_table
from bot.cli.simulated.event_crowd import EventCrowd, post_event
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.tables.actions import time_limits
from bot.host.tournaments.model import Stage
from tests.e2e.slow import deny
from tests.e2e.test_events import after_an_event, post_with, started


@pytest.fixture
async def olga(sim):
    olga = sim.add_member("Olga", create_events=True)
    await olga.command("settings", time_zone="Tokyo")
    return olga


async def posted(sim, olga, players, **options):
    event_id = await post_event(olga, "monster", **options)
    post = sim.messages()[-1]
    await EventCrowd(sim, players).sign_up(event_id)
    return event_id, post


async def score_all(sim, event_id):
    for match in (await sim.host.tournaments.read(event_id)).unscored:
        await sim.host.tables.apply_event(match.table_id, time_limits.score_now)
    await sim.pass_time(1)


def last_ping(sim):
    return [each for each in sim.wire.delivered if each.pings][-1]


async def test_create_events_runs_ones_own_event_and_nobody_elses(sim, olga):
    await post_event(olga, "monster")
    (post,) = sim.messages()

    assert "Cancel event" in (await olga.press("Manage", post)).labels
    assert "Manage Events" in (await sim.add_member("Rex", create_events=True).press("Manage", post)).text


async def test_a_missed_start_pings_once_and_leads_to_a_new_time(sim, olga, people):
    event_id, post = await posted(sim, olga, people[:4])
    was = (await sim.host.tournaments.read(event_id)).starts_at

    await sim.restart(down_for=3 * DAY)
    await sim.pass_time(HOUR)

    (word,) = [each for each in sim.wire.delivered if each.pings]
    assert {*word.pings} == {each.id for each in (olga, *people[:4])}
    assert all("I was offline" in each.text and f"<t:{was:.0f}:F>" in each.text for each in (word, post))
    await olga.press("Type it", await olga.press("Change time", sim.messages()[-1]))
    await olga.press("Move it", await olga.fill(start="in 30 minutes"))
    assert "offline" not in post.text
    await sim.pass_time(32 * MINUTE)
    assert len(sim.channel.threads) == 1


@pytest.mark.parametrize(
    ("permission", "name"),
    [("create_public_threads", "**Create Public Threads**"), ("send_messages", "**Send Messages**")],
)
async def test_a_lost_permission_is_named_and_the_start_waits_a_little(sim, olga, ann, ben, permission, name):
    _, post = await posted(sim, olga, [ann, ben])

    await deny(sim, **{permission: True})
    await sim.pass_time(HOUR + 5 * MINUTE)

    for message in (post, await olga.press("Manage", post), await ann.command("games")):
        assert name in message.text
    told = [each for each in sim.wire.delivered if olga.id in each.pings]
    assert [name in each.text for each in told] == [True] * (permission != "send_messages")
    assert sim.channel.threads == []
    await deny(sim)
    await sim.pass_time(10)
    assert len(sim.channel.threads) == 1


async def test_a_permission_that_stays_lost_misses_the_start_but_not_the_series(sim, olga, ann, ben):
    _, post = await posted(sim, olga, [ann, ben], repeat="weekly")
    await sim.stop()
    await deny(sim, create_public_threads=True)
    await sim.start()

    await sim.pass_time(2 * HOUR)

    assert "I lacked a permission" in post.text
    assert any(
        ann.id in each.pings and "**Create Public Threads**" in each.text for each in sim.wire.delivered
    )
    await deny(sim)
    await sim.pass_time(MINUTE)
    events = await sim.host.tournaments.open_in(sim.guild.id)
    assert [(each.stage, each.missing_permissions) for each in events] == [(Stage.SIGN_UP, 0)] * 2


async def test_a_permission_that_is_lost_between_rounds_is_named_until_it_is_back(sim, olga, ann, ben):
    event_id, _ = await started(sim, olga, [ann, ben])
    await sim.pass_time(10)
    await score_all(sim, event_id)

    await deny(sim, create_public_threads=True)
    await sim.pass_time(10 * MINUTE)

    for message in (post_with(sim, "can't begin yet"), await ann.press("My table")):
        assert "**Create Public Threads**" in message.text
    await deny(sim)
    await sim.pass_time(2 * MINUTE)
    assert len(sim.channel.threads) == 2


async def test_an_event_whose_channel_went_while_igor_was_down_is_closed(sim, olga):
    await post_event(olga, "monster", start="in 30 days", repeat="weekly")
    await sim.stop()
    sim.env.backend.delete_channel(sim.channel.id)

    await sim.start()
    await sim.settle()

    assert await sim.host.tournaments.open_in(sim.guild.id) == []


async def test_a_series_that_flops_says_why_and_when(sim, olga):
    await post_event(olga, "monster", repeat="weekly")

    while events := await sim.host.tournaments.open_in(sim.guild.id):
        await sim.restart(down_for=(starts_at := events[0].starts_at) - sim.world.now())
        await sim.pass_time(1)

    words = [each.text for each in sim.wire.delivered if each.pings]
    assert ["Three in a row" in each for each in words] == [False, False, True]
    assert "Too few players signed up" in words[-1]
    assert f"<t:{starts_at:.0f}:F>" in words[-1]


async def test_a_cancelled_series_says_so_with_its_dates(sim, olga, ann):
    event_id, post = await posted(sim, olga, [ann], repeat="weekly")

    await olga.press(
        "Cancel it and its repeats", await olga.press("Cancel event", await olga.press("Manage"))
    )

    event = await sim.host.tournaments.read(event_id)
    for words in ("stopped the series", f"<t:{event.starts_at:.0f}:F>", f"<t:{event.changed_at:.0f}:f>"):
        assert words in post.text
        assert words in last_ping(sim).text


async def test_manage_shows_the_sign_ups_and_changes_the_details_without_losing_one(sim, olga, people):
    event_id, post = await posted(sim, olga, people[:4], cap=2)
    page = await olga.press("Manage")
    assert "Ann · Ben\nOn the waiting list: 2\n-# Cat" in page.text
    assert "Change time" in page.labels

    async def change(**fields):
        await olga.press("Change details", await olga.press("Manage", post))
        return await olga.fill(**{"name": "Big night", "cap": "3", "rounds": "５", **fields})

    await change()
    assert last_ping(sim).pings == [people[2].id]
    assert "from 1 to 7 rounds" in (await change(rounds="x")).text
    assert "2 to 240 players" in (await change(cap="999")).text
    await change(cap="2")

    event = await sim.host.tournaments.read(event_id)
    assert (len(event.entrants), len(event.waiting)) == (3, 1)
    assert "Big night" in post.text
    assert "5 rounds" in post.text


async def test_manage_shows_what_holds_up_the_round_and_ends_after_it(sim, olga, people):
    event_id, _ = await started(sim, olga, people[:4], table_size=2)
    await sim.pass_time(10)
    done, slow = (await sim.host.tournaments.read(event_id)).matches
    await sim.host.tables.apply_event(done.table_id, time_limits.score_now)
    await sim.pass_time(1)
    awaited = (await sim.host.tables.read(slow.table_id)).table.players[0].name

    page = await olga.press("Manage")
    assert "[Table 1]" not in page.text
    assert awaited in page.text.partition("[Table 2]")[2]
    page = await olga.press("End early", await olga.press("End after this round", page))
    assert "Round 1 of 1" in page.text
    await score_all(sim, event_id)

    assert "is the champion" in post_with(sim, "🥇 **").text
    words = [each for each in sim.wire.delivered if each.pings and "ended this event early" in each.text]
    assert {user for each in words for user in each.pings} >= {each.id for each in people[:4]}


async def test_the_standings_explain_a_tie_and_tell_withdrew_from_away(sim, olga, ann, ben):
    cat, dan = sim.add_member("Cat"), sim.add_member("Dan")
    event_id, crowd = await started(sim, olga, [ann, ben, cat, dan], rounds=2, preset="Quick")
    crowd.away = [dan]
    await cat.press("Withdraw", await cat.press("My table"))
    while (event := await sim.host.tournaments.read(event_id)).unscored:
        await crowd.step(event)

    lines = (await olga.press("All standings")).text.splitlines()
    assert next(each for each in lines if "Cat" in each).endswith("withdrew")
    assert next(each for each in lines if "Dan" in each).endswith("away")
    files = (await olga.press("Export results", await olga.press("Manage"))).uploads
    assert files[0].data.count(b",out,") == files[1].data.count(b";out;") == 2


async def test_a_tie_is_explained_in_the_standings_and_on_the_podium(sim, olga, ann, ben):
    await after_an_event(sim, olga, [ann, ben])

    for message in (post_with(sim, "🥇 **"), await ann.press("All standings")):
        assert message.text.count("Ahead for signing up earlier") == 1


async def test_games_reaches_ten_events_and_a_finished_one_until_it_is_deleted(sim, olga, ann, ben):
    await after_an_event(sim, olga, [ann, ben])
    for _ in range(10):
        await post_event(olga, "monster", start="in 200 days")
    await open_table("monster", [olga, ann])

    page, labels = await olga.press("My events (11)", await olga.command("games")), []
    while "Next" in page.labels:
        labels += page.labels
        page = await olga.press("Next", page)

    assert {f"Manage {number}" for number in range(1, 12)} <= {*labels, *page.labels}
    assert (await olga.press("Export results", await olga.press("Manage 11", page))).uploads
    await sim.restart(down_for=91 * DAY)
    assert "My events (10)" in (await olga.command("games")).labels
