"""The dates of a series, from its draft through its repeats."""

from datetime import UTC, datetime

import pytest

from bot.host.tournaments import Repeat, planning, rounds


def at(wall):
    return int(datetime.fromisoformat(wall).replace(tzinfo=UTC).timestamp())


async def post(rig, night, start, repeat):
    await rig.restart(down_for=at("2032-01-01") - rig.world.time)
    await rig.prefer(night.boss, zone="Berlin")
    await night.post(0, start=start, repeat=repeat)


async def following(rig, night, count):
    """The next starts, in UTC. Each event is cancelled, which posts its repeat."""
    starts = []
    for _ in range(count):
        await night.act(night.boss, rounds.cancel, True)
        (event,) = await rig.host.tournaments.of_member(night.boss)
        night.id = event.id
        starts.append(f"{datetime.fromtimestamp(event.starts_at, UTC):%m-%d %H}")
    return starts


@pytest.mark.parametrize(
    ("start", "repeat", "starts"),
    [
        ("20 March 18:00 UTC", Repeat.WEEKLY, ["03-27 18", "04-03 18"]),
        ("20 March 23:30 UTC+5:30", Repeat.WEEKLY, ["03-27 18", "04-03 18"]),
        ("20 March 19:00", Repeat.WEEKLY, ["03-27 18", "04-03 17"]),
        ("21 March 02:30", Repeat.WEEKLY, ["03-28 01", "04-04 00", "04-11 00"]),
        ("31 January 18:00 UTC", Repeat.MONTHLY, ["02-28 18", "03-27 18", "04-24 18", "05-29 18"]),
        ("24 January 18:00 UTC", Repeat.MONTHLY, ["02-28 18", "03-27 18", "04-24 18", "05-22 18"]),
    ],
)
async def test_a_series_keeps_the_zone_and_the_week_in_which_it_began(rig, night, start, repeat, starts):
    await post(rig, night, start, repeat)

    assert await following(rig, night, len(starts)) == starts


@pytest.mark.parametrize(
    ("start", "announced", "starts"),
    [
        ("2032-01-31 18:00", "2032-02-28 18:00", ["02-28 18", "03-27 18", "04-24 17", "05-29 17"]),
        ("2032-05-22 17:00", "2032-06-26 17:00", ["06-26 17", "07-24 17"]),
        ("2032-04-24 17:00", "2032-05-22 17:00", ["05-22 17", "06-26 17", "07-24 17"]),
        ("2032-01-07 09:12", "2032-02-14 18:00", ["02-14 18", "03-13 18"]),
    ],
    ids=["the last", "the fourth", "announced as the fourth", "started early"],
)
async def test_a_series_of_format_2_goes_on_from_the_dates_that_it_has(rig, night, start, announced, starts):
    def as_it_was_stored(edit, _):
        event = edit.tournament
        event.first_starts_at, event.starts_at, event.next_starts_at = None, at(start), at(announced)

    await post(rig, night, "in 1 day", Repeat.MONTHLY)
    await night.act(night.boss, as_it_was_stored)

    assert await following(rig, night, len(starts)) == starts


@pytest.mark.parametrize(("moved_to", "starts"), [("01-11", ["01-17 18"]), ("01-20", ["01-24 18"])])
async def test_a_moved_event_leaves_its_series_where_it_was(rig, night, moved_to, starts):
    await post(rig, night, "10 January 19:00", Repeat.WEEKLY)

    await night.act(night.boss, planning.move_start, at(f"2032-{moved_to} 12:00"))

    assert await following(rig, night, 1) == starts


async def test_a_moved_event_reminds_and_starts_at_its_new_time(rig, night):
    await night.post(2)
    old = (await night.read()).starts_at
    await rig.pass_time(old - 60 - rig.world.time)

    await night.act(night.boss, planning.move_start, int(old) + 7200)
    await rig.pass_time(7200)
    assert night.told(night.people[0]) == ["soon", "moved", "soon"]
    assert (await night.read()).stage == "sign_up"
    await rig.pass_time(61)
    assert (await night.read()).stage == "running"
