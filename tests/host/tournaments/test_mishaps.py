"""A start that is missed, endings that come early, and a server's rules that change."""

import pytest
from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.durations import DAY, HOUR, MINUTE
from bot.host.house_rules.pace import Pace
from bot.host.house_rules.server import GameRules, ServerRules
from bot.host.tables.actions import closing
from bot.host.tables.model.reasons import Closure
from bot.host.tournaments import kind
from bot.host.tournaments.actions import planning, rounds, sign_up
from bot.host.tournaments.calendar import Repeat
from bot.host.tournaments.model import SeriesEnd, Stage
from bot.host.tournaments.posts import News
from tests.host.rig import GUILD
from tests.host.tournaments.conftest import CHANNEL
from tests.host.tournaments.test_rounds import points, table_count


@pytest.fixture
async def weekly(rig, night):
    await rig.prefer(night.boss, zone="UTC")
    return {"repeat": Repeat.WEEKLY}


async def repeats(rig, night):
    return [each for each in await rig.host.tournaments.open_in(GUILD) if each.id != night.id]


async def test_a_start_that_is_a_little_late_goes_ahead(rig, night):
    await night.post(2)

    await rig.restart(down_for=2 * HOUR + 14 * MINUTE)

    assert (await night.read()).stage is Stage.RUNNING


@pytest.mark.parametrize("late", [16 * MINUTE, 3 * DAY, 20 * DAY])
async def test_a_start_that_is_missed_opens_no_table_and_its_series_goes_on(rig, night, weekly, late):
    await night.post(4, cap=3, **weekly)
    was = (await night.read()).starts_at

    await rig.restart(down_for=2 * HOUR + late)
    await rig.pass_time(HOUR)

    assert await table_count(rig) == 0
    assert [night.told(each) for each in (*night.people[:4], night.boss)] == [[News.WAS_OFFLINE]] * 5
    (repeat,) = await repeats(rig, night)
    assert repeat.starts_at == was + (late // (7 * DAY) + 1) * 7 * DAY


async def test_a_missed_start_can_be_given_a_new_time_with_its_sign_ups(rig, night, weekly):
    await night.post(4, **weekly)
    await rig.restart(down_for=3 * DAY)

    await night.act(night.boss, planning.move_start, int(rig.world.time + HOUR))
    await rig.pass_time(HOUR)

    assert [len(table.members) for table in await night.seat()] == [2, 2]
    assert len(await repeats(rig, night)) == 1


async def test_a_missed_start_that_gets_no_new_time_is_cancelled_after_a_week(rig, night):
    await night.post(2)
    await rig.restart(down_for=DAY)

    await rig.restart(down_for=7 * DAY)

    assert night.told(night.people[0]) == [News.WAS_OFFLINE, News.NO_NEW_TIME]
    assert (await night.read()).stage is Stage.CANCELLED


async def test_a_series_outlives_an_event_that_got_no_threads(rig, night, weekly):
    await night.post(2, **weekly)
    await night.act(night.boss, rounds.start_early)
    await rig.pass_time(MINUTE)

    table_id = (await night.read()).matches[0].table_id
    await rig.host.tables.apply_event(table_id, lambda edit: closing.close(edit, Closure.EXPIRED))
    await rig.settle()

    assert (await night.read()).cancelled_for is News.NO_THREADS
    assert len(await repeats(rig, night)) == 1


async def test_a_cancellation_reaches_someone_who_withdrew_but_is_still_playing_and_the_organizer(night):
    await night.begin(4)
    await night.act(night.people[0], sign_up.withdraw)
    other = replace(night.boss, id=night.boss.id - 1)

    await night.act(other, rounds.cancel, False)

    assert night.told(night.people[0]) == night.told(night.boss) == [News.CANCELLED]
    assert night.told(other) == []


async def test_when_too_few_are_left_everyone_hears_once(rig, night):
    (table,) = await night.begin(2, rounds=3)
    await night.finish(table)
    await night.act(night.people[0], sign_up.withdraw)

    await rig.pass_time(rounds.BREAK)

    assert (await night.read()).cut_short_for is News.TOO_FEW_LEFT
    assert (night.told(night.boss), night.told(night.people[1])) == ([News.TOO_FEW_LEFT], [News.PLACED])


async def test_a_series_whose_organizer_deletes_their_data_keeps_the_reason(rig, night, weekly):
    await night.post(2, **weekly)

    await rig.host.privacy.erase_person(night.boss.id)

    assert (await night.read()).series_end is SeriesEnd.NO_ORGANIZER


@pytest.mark.parametrize(("wish", "rule"), [("allows_undo", "undo"), ("allows_hints", "hints")])
async def test_what_a_server_switches_off_is_off_in_an_event_and_its_repeat(rig, night, weekly, wish, rule):
    await night.post(2, rounds=1, **weekly, **{wish: True})
    assert getattr((await night.read()).terms.table_rules, rule)
    await rig.set_table_rules(night.boss, **{rule: False}, language="de")

    await night.act(night.boss, rounds.start_early)
    await night.finish(*(tables := await night.seat()))

    for each in (*tables, *await repeats(rig, night)):
        assert (getattr(each.terms.table_rules, rule), each.terms.language) == (False, "de")
    with pytest.raises(Refusal, match="switched"):
        await night.post(0, **{wish: True})


async def test_a_repeat_plays_by_rules_that_have_been_locked_since(rig, night, weekly, monkeypatch):
    await night.post(2, preset="Designer", **weekly)
    locked = ServerRules(games={"monster": GameRules(default="quick", is_locked=True)})

    async def rules_of(store, guild_id):
        return locked

    monkeypatch.setattr(kind, "rules_of", rules_of)
    await night.act(night.boss, rounds.cancel, True)

    (repeat,) = await repeats(rig, night)
    assert repeat.terms.preset == "Quick"
    assert repeat.terms.codec.rules(repeat.terms.rules) == locked.preset(repeat.terms.game).rules
    assert repeat.setup.round_time < (await night.read()).setup.round_time


async def test_a_series_stops_where_games_may_no_longer_start(rig, night, weekly):
    await night.begin(2, pace=Pace(None), **weekly)
    await rig.set_table_rules(night.boss, channels=(CHANNEL + 1,))

    await rig.restart(down_for=5 * DAY)

    assert await repeats(rig, night) == []
    assert (await night.read()).series_end is SeriesEnd.CHANNEL_BARRED
    assert night.told(night.boss) == [News.SERIES_OVER]


async def test_ending_after_a_round_lets_it_finish_and_leaves_the_repeat_whole(rig, night, weekly):
    tables = await night.begin(4, rounds=3, **weekly)

    await night.act(night.boss, rounds.end_after, 1)
    assert (await night.read()).stage is Stage.RUNNING
    await night.finish(*tables)

    event = await night.read()
    assert (event.stage, len(event.rounds), sum(points(event).values())) == (Stage.FINISHED, 1, 4 * 70)
    assert sorted(news for each in night.people for news in night.told(each)) == [
        "ended_early",
        *["placed"] * 3,
    ]
    assert [each.setup.rounds for each in await repeats(rig, night)] == [3]


async def test_an_old_question_ends_no_later_round_and_a_break_ends_at_once(night):
    await night.finish(*await night.begin(2, rounds=3))
    await night.finish(*await night.seat())

    with pytest.raises(Refusal, match="Another round"):
        await night.act(night.boss, rounds.end_after, 1)
    await night.act(night.boss, rounds.end_after, 2)

    assert (await night.read()).stage is Stage.FINISHED


async def test_someone_who_is_added_again_has_their_points_but_none_for_the_game_they_lost(rig, night):
    await night.finish(*await night.begin(3, table_size=3, rounds=3))
    person = night.people[0]
    earned = points(await night.read())[person.id]
    rig.id = (await night.seat())[0].id

    await night.act(night.boss, sign_up.remove, person.id)
    await night.act(night.boss, sign_up.add, person.id, person.name)
    await night.finish(await rig.table())

    assert points(await night.read())[person.id] == earned > 0
