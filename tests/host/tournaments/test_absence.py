"""Who counts as absent from an event's table, however that table ends."""

import pytest

from bot.games.protocol import Refusal
from bot.host.durations import MINUTE
from bot.host.tables.actions import closing, manage, seats
from bot.host.tables.model.parts import Block
from bot.host.tables.model.table import Status
from bot.host.tournaments.actions import sign_up
from bot.host.tournaments.actions.tables import placed_first
from bot.host.tournaments.model import Stage
from bot.host.tournaments.posts import News
from tests.host.tournaments.test_rounds import points


async def until_all_have_missed_a_turn(rig):
    while not all(player.missed or player.has_played for player in (await rig.table()).players):
        await rig.pass_time(20)


@pytest.mark.parametrize("ending", ["ended", "ended at once", "thread deleted", "paused"])
async def test_no_shows_get_nothing_however_their_table_ends(rig, night, ending):
    played, empty = await night.begin(4, rounds=1)
    await night.finish(played)
    rig.id = empty.id
    if ending != "ended at once":
        await until_all_have_missed_a_turn(rig)

    if ending == "paused":
        await rig.act(night.boss, manage.pause)
        await rig.pass_time((await night.read()).round_ends_at - rig.world.time)
    elif ending == "thread deleted":
        await rig.apply_event(closing.abandon)
    else:
        await rig.act(night.boss, manage.end)

    event = await night.read()
    assert event.stage is Stage.FINISHED
    assert [points(event)[user] for user in empty.members] == [0, 0]
    assert placed_first(await rig.table()) == []
    assert {each.id for each in night.people if News.PLACED in night.told(each)} == {*played.members}


async def test_a_table_that_is_ended_costs_only_those_who_let_their_turn_go(rig, night):
    (table,) = await night.begin(4, table_size=4)
    rig.id = table.id
    first, second, *rest = table.members
    await rig.take_turn(night.actor(first))
    await rig.pass_time((await rig.table()).deadline(1) - rig.world.time)

    await rig.act(night.boss, manage.end)

    assert points(await night.read()) == {first: 70, second: 0, **dict.fromkeys(rest, 70)}
    assert [each.id for each in night.people if News.DROPPED in night.told(each)] == [second]


async def test_ending_an_untouched_table_drops_nobody_who_missed_no_deadline(rig, night):
    (table,) = await night.begin(2)
    rig.id = table.id

    await rig.act(night.boss, manage.end)

    assert len((await night.read()).active) == 2


@pytest.mark.parametrize("is_alone", [False, True])
async def test_a_table_that_nobody_came_to_does_not_hold_up_the_round(rig, night, is_alone):
    played, empty = await night.begin(4, rounds=1)
    ends_at = (await night.read()).round_ends_at
    await night.finish(played)
    rig.id = empty.id
    if is_alone:
        await night.act(night.boss, sign_up.remove, empty.members[0])

    await rig.pass_time((ends_at - rig.world.time) / 2)

    event, table = await night.read(), await rig.table()
    assert event.stage is Stage.FINISHED
    assert points(event)[empty.members[1]] == 0
    assert (table.status, table.result.winners) == (Status.FINISHED, ())


async def test_whoever_comes_back_at_the_last_moment_keeps_their_table_going(rig, night):
    (table,) = await night.begin(2, rounds=1)
    rig.id = table.id
    while (await rig.table()).is_attended:
        await rig.pass_time(5)

    await rig.act(late := night.actor(table.members[1]), seats.come_back)
    await rig.play_out(late)

    assert points(await night.read()) == {table.members[0]: 0, late.id: 100}


@pytest.mark.parametrize("trouble", ["paused", "locked"])
async def test_those_whose_turn_never_came_are_not_absent(rig, night, trouble):
    (table,) = await night.begin(4, table_size=4)
    rig.id = table.id
    await rig.take_turn(night.actor(table.members[0]))
    if trouble == "paused":
        await rig.act(night.boss, manage.pause)
    else:
        await rig.apply_event(lambda edit: closing.block(edit, Block.LOCKED))

    await rig.pass_time((await night.read()).round_ends_at - rig.world.time)

    event = await night.read()
    assert sum(points(event).values()) == 4 * 70
    assert len(event.active) == 4
    assert (await rig.table()).absent == []


async def test_a_player_cannot_resume_the_organizers_pause(rig, night):
    (table,) = await night.begin(2)
    rig.id = table.id
    await rig.act(night.boss, manage.pause)
    await rig.pass_time(10 * MINUTE)

    with pytest.raises(Refusal, match="only an organizer"):
        await rig.act(night.people[0], manage.resume)
    await rig.act(night.boss, manage.resume)

    assert (await rig.table()).is_running
