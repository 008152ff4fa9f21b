"""Picking an event's start, by commands, menus and buttons."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.cli.simulated.event_crowd import post_event
from bot.host.durations import DAY, HOUR
from bot.host.tournaments.calendar import day_in_words
from bot.wording import ENGLISH, Language
from cogs.ui.ids import EventAct, component_id


@pytest.fixture
async def olga(sim):
    member = sim.add_member("Olga", manage_events=True)
    await member.command("settings", time_zone="Munich")
    return member


def ahead(sim, days, hour=19, minute=0, zone="Europe/Berlin"):
    today = datetime.fromtimestamp(sim.world.now(), ZoneInfo(zone))
    return today.replace(hour=hour, minute=minute, second=0, microsecond=0) + timedelta(days)


def dates_in(message):
    return [int(each) for each in re.findall(r"<t:(\d+):F>", message.text)]


async def pick(member, page, *labels):
    for label in labels:
        page = await member.press(label, page)
    return page


@pytest.mark.parametrize("options", [{}, {"start": "Saturday night at 12"}, {"start": "7 - 10pm"}])
async def test_with_no_start_or_an_unclear_one_the_menus_lead_to_the_post(sim, olga, options):
    start = ahead(sim, 30, 20, 45)
    menus = await olga.command("event", game="monster", rounds=5, **options)
    assert "Post it" not in menus.labels
    assert ("rather not guess" in menus.text) == bool(options)

    menus = await pick(olga, menus, "20:00", "Later days", day_in_words(start, ENGLISH))
    await sim.restart()
    draft = await pick(olga, menus, "20:45", "Continue")
    assert "**Munich, Germany**, where it starts at 20:45" in draft.text
    await olga.press("Post it", draft)

    (post,) = sim.messages()
    assert dates_in(post) == [start.timestamp()]
    assert "5 rounds" in post.text


async def test_the_menus_keep_a_day_that_was_sure_and_a_time_that_is_being_changed(sim, olga):
    menus = await olga.command("event", game="monster", start="tomorrow 7:30")
    draft = await pick(olga, menus, "19:00", "Continue")
    assert dates_in(draft) == [ahead(sim, 1).timestamp()]

    draft = await pick(olga, draft, "Change time", day_in_words(ahead(sim, 2), ENGLISH), "Continue")
    assert dates_in(draft) == [ahead(sim, 2).timestamp()]
    await pick(olga, draft, "Change time", "Type it")
    assert dates_in(await olga.fill(start="tomorrow 8pm")) == [ahead(sim, 1, 20).timestamp()]


async def test_the_menus_reach_a_year_ahead_and_no_further(sim, olga):
    menus = await olga.command("event", game="monster")
    while "Later days" in menus.labels:
        menus = await olga.press("Later days", menus)

    menus = await pick(olga, menus, day_in_words(ahead(sim, 366), ENGLISH), "23:00", "23:55", "Continue")
    assert "more than a year" in menus.text
    assert (
        "Post it"
        in (await pick(olga, menus, day_in_words(ahead(sim, 365), ENGLISH), "19:00", "Continue")).labels
    )


async def test_someone_with_no_zone_is_asked_for_it_first_and_only_once(sim):
    nina = sim.add_member("Nina", manage_events=True)
    await nina.press("Set time zone", await nina.command("event", game="monster"))
    await nina.press("Set time zone", await nina.fill(zone="Nowhereville"))
    doubt = await nina.fill(zone="United States")
    menus = await nina.use(
        next(each for each in doubt.controls if "Los_Angeles" in (each.value or "")), doubt
    )
    assert "When does it start?" in menus.text

    draft = await nina.command("event", game="monster", start="tomorrow 7pm")
    assert dates_in(draft) == [ahead(sim, 1, zone="America/Los_Angeles").timestamp()]


async def test_a_corrected_zone_is_used_and_remembered(sim, olga):
    await olga.command("settings", quiet_from=23, quiet_until=7)
    await olga.press("Time zone", await olga.command("event", game="monster", start="tomorrow 19:00 UTC"))

    corrected = await olga.fill(zone="Tokyo")

    assert "your quiet hours now go by it" in corrected.text
    for draft in (corrected, await olga.command("event", game="monster", start="tomorrow 7pm")):
        assert "**Tokyo, Japan**" in draft.text
        assert dates_in(draft) == [ahead(sim, 1, zone="Asia/Tokyo").timestamp()]


async def test_the_menus_stay_in_a_zone_that_was_typed(sim, olga):
    menus = await olga.command("event", game="monster", start="tomorrow 7 UTC")
    draft = await pick(
        olga, menus, day_in_words(start := ahead(sim, 2, zone="UTC"), ENGLISH), "19:00", "Continue"
    )

    assert "**UTC**" in draft.text
    assert dates_in(draft) == [start.timestamp()]


async def test_suggestions_are_whole_starts_in_the_organizers_zone_and_language(sim, olga):
    sim.locale, start = "de", ahead(sim, 2)
    first, *_ = await olga.actor.autocomplete(olga.channel, "event", "start", "überm")

    assert first["name"] == f"{day_in_words(start, Language('de'))} · 19:00"
    for sent in (first["name"], first["value"]):
        assert dates_in(await olga.command("event", game="monster", start=sent)) == [start.timestamp()]


async def test_an_event_in_sign_up_moves_once_that_is_confirmed_and_its_players_are_told(sim, olga, ann):
    event_id = await post_event(olga, "monster", start="tomorrow 19:00", repeat="weekly")
    (post,) = sim.messages()
    await ann.press("Sign up")
    old, following = dates_in(post)
    assert "Events" in (await ann.send_id(component_id(EventAct.ASK_TIME, event_id))).text

    menus = await olga.send_id(component_id(EventAct.ASK_TIME, event_id))
    question = await pick(olga, menus, "21:00", "Continue")
    assert (dates_in(question), dates_in(post)) == ([old + 2 * HOUR, following], [old, following])
    await olga.press("Move it", question)

    assert dates_in(post) == [old + 2 * HOUR, following]
    assert "Ann" in post.text
    (told,) = [each for each in sim.wire.delivered if ann.id in each.pings]
    assert f"<t:{old + 2 * HOUR}:F>" in told.text


async def test_a_made_up_pick_is_refused_or_ignored(sim, olga):
    event_id = await post_event(olga, "monster")
    huge = 9 * 10**18

    for day, minute in ((huge, 0), (0, 0), (740_000, DAY)):
        assert (
            "from the list"
            in (await olga.send_id(component_id(EventAct.USE_PICK, event_id, day, minute))).text
        )
    id = component_id(EventAct.PICK_START, event_id, huge, huge, huge, "hour")
    assert "from the list" in (await olga.send_id(id, ["soon"])).text
    assert "When does it start?" in (await olga.send_id(id, [str(huge)])).text
    assert "more than a year" in (await olga.send_id(component_id(EventAct.MOVE, event_id, huge))).text
