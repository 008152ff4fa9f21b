"""`/daily`, by commands and buttons."""

import json
from itertools import count

import pytest

from bot.cli.simulated.autopilot import Autopilot, control_for, open_table, press
from bot.cli.simulated.daily_showcase import play_daily
from bot.cli.simulated.wire import refusal
from bot.host.daily.model import KEPT_FOR, DailyDeal
from bot.host.durations import DAY, HOUR
from bot.host.world import World
from bot.players import workers
from bot.store.store import Store
from cogs.ui.ids import Act
from cogs.ui.renderer import Renderer
from render.daily import signed
from tests.e2e.admins import add_admin, set_rule
from tests.e2e.mishaps import POST, Fault, actor_of, choices
from tests.e2e.slow import deny, pings, posts
from tests.host.rig import where_is

pytestmark = pytest.mark.standard

TRUE_SECRET = World.secret


@pytest.fixture(autouse=True)
def _quick_and_repeatable(monkeypatch):
    """`normal` moves for Doctor Brain, who goes by the real clock."""
    seeds = count(1)
    monkeypatch.setattr(workers, "JOBS_A_THINKER", 0)
    monkeypatch.setattr(World, "secret", lambda self: next(seeds))


@pytest.fixture
async def sim(simulate):
    """On a day of the monster game, which is the quicker."""
    sim = await simulate(heartbeat=DAY)
    if (await sim.host.dailies.current(actor_of(sim, sim.add_member("Zed")))).game.key != "monster":
        await sim.pass_time(DAY)
    return sim


async def begin(member):
    return await member.press("Deal me in", await member.command("daily"))


async def game_of(sim, member):
    return await sim.host.tables.repository.load(await sim.host.dailies.current(actor_of(sim, member)))


async def finish(sim, member, seed=0):
    return await play_daily(Autopilot(sim, seed), member)


async def test_everyone_gets_the_same_deal_and_the_same_play_gets_the_same_result(sim, ann, ben):
    await begin(ann)
    await begin(ben)
    assert (await game_of(sim, ann)).state == (await game_of(sim, ben)).state

    results = [await finish(sim, each) for each in (ann, ben)]

    anns, bens = await game_of(sim, ann), await game_of(sim, ben)
    assert anns.state == bens.state
    mine, *rivals = anns.table.result.totals
    assert all(f"rival: **{signed(mine - max(rivals))}**" in each.text for each in results)
    assert "Doctor Brain, in the same seat" in results[0].text
    assert not anns.table.is_rated


async def test_it_is_wholly_private_with_no_hint_or_undo_and_needs_no_channel(sim, ann):
    await deny(sim, send_messages=True, attach_files=True)

    await finish(sim, ann)

    assert {each.reader for each in sim.wire.delivered} == {ann.id}
    assert not {"Hint", "Undo"} & {control.label for each in sim.wire.delivered for control in each.controls}


async def test_it_is_played_once_and_survives_a_restart(sim, ann):
    offer = await ann.command("daily")
    begin_id = offer.control("Deal me in").id
    panel = await ann.press("Deal me in", offer)
    await ann.use(choices(panel)[0], panel)
    before = await game_of(sim, ann)

    await sim.restart(HOUR)
    await ann.send_id(begin_id)
    assert (await game_of(sim, ann)).state == before.state
    result = (await finish(sim, ann)).text

    assert (await ann.send_id(begin_id)).text == result
    assert (await game_of(sim, ann)).table.id == before.table.id


async def test_hand_and_games_lead_back_to_a_deal_until_it_is_finished(sim, ann, ben, cat):
    await open_table("monster", [ben, cat])
    moves = choices(await begin(ann))

    assert choices(await ann.command("hand")) == moves
    assert choices(await ann.press("Play", await ann.command("games"))) == moves

    assert "earlier day" not in (await finish(sim, ann)).text
    assert "no games going" in (await ann.command("games")).text
    assert "Your lead" not in (await ann.command("hand")).text


async def test_two_who_are_the_days_first_at_once_share_one_deal(sim, ann, ben):
    offers = [await each.command("daily") for each in (ann, ben)]

    await sim.at_once(ann.press("Deal me in", offers[0]), ben.press("Deal me in", offers[1]))

    assert (await game_of(sim, ann)).state == (await game_of(sim, ben)).state


async def test_it_counts_against_no_limit_and_is_in_no_list(sim, ann, ben):
    ada = sim.add_member("Ada", manage_guild=True, manage_messages=True)
    for rule in ("tables_per_person", "tables_per_server"):
        await ada.command("houserules set", rule=rule, value="1")
    await begin(ann)
    assert "Ann" not in (await ada.command("table list")).text
    assert await sim.host.tables.in_doubt(sim.guild.id, lambda channel: False) == []

    await open_table("monster", [ann, ben])

    assert choices(await begin(ben))
    assert len(await sim.host.tables.of_member(actor_of(sim, ann))) == 1


async def test_neither_the_simulations_seed_nor_another_server_tells_the_deal(
    simulate, tmp_path, monkeypatch
):
    monkeypatch.setattr(World, "secret", TRUE_SECRET)
    seeds = set()
    for run in range(2):
        sim = await simulate(lambda run=run: Store.open(tmp_path / f"{run}.db"), seed=7)
        elsewhere = sim.add_guild().create_text_channel("games")
        await sim.settle()
        for member in (sim.add_member("Ann"), sim.add_member("Ben", elsewhere)):
            await begin(member)
        for (snapshot,) in await sim.host.store.driver.fetch("SELECT snapshot FROM records"):
            seeds.add(seed := json.loads(snapshot)["seed"])
            assert str(seed) not in repr([(each.text, each.controls) for each in sim.wire.delivered])
        await sim.stop()

    assert len(seeds) == 4


async def test_others_results_and_games_show_only_to_whoever_has_finished(sim, ann, ben):
    result = await finish(sim, ann)
    table_id, everyone = (await game_of(sim, ann)).table.id, result.control("All results").id
    moderator = sim.add_member("Mod", manage_messages=True)
    await begin(ben)

    assert "No peeking" in (await ben.send_id(everyone)).text
    for id in (
        "play:{}",
        "board:{}",
        "closer:{}:0:1",
        "history:{}:0:1",
        "film:{}",
        "logfile:{}",
        "scores:{}",
    ):
        for member in (ben, moderator):
            assert "can't find" in (await member.send_id(id.format(table_id))).text

    page = await ben.press("All results", await finish(sim, ben, seed=1))
    assert ("Ann" in page.text, "of 2" in page.text, len(page.uploads)) == (True, True, 1)


async def test_show_everyone_posts_figures_alone_and_only_once(sim, ann, ben):
    result = await finish(sim, ann)

    await ann.press("Show everyone", result)
    assert "already shown" in (await ann.press("Show everyone", result)).text

    (post,) = posts(sim)
    assert ("**Ann** finished with a lead of" in post.text, post.uploads) == (True, [])
    assert control_for(await ben.press("Play today's deal", post), Act.BEGIN_DAILY)


async def test_a_result_is_shown_only_where_games_may_start_or_in_the_daily_channel(sim, ann):
    admin, result = add_admin(sim), await finish(sim, ann)
    await set_rule(admin, "table.channels", sim.guild.create_text_channel("games").mention)

    assert "only in <#" in (await ann.press("Show everyone", result)).text
    assert posts(sim) == []

    await set_rule(admin, "daily_channel", sim.channel.id)
    await ann.press("Show everyone", result)
    assert len(posts(sim)) == 1


async def test_the_games_take_turns_and_a_streak_lasts_until_a_day_is_missed(sim, ann):
    streaks, games = [], []
    for wait in (DAY, 3 * DAY, 0):
        streaks.append((await finish(sim, ann)).text.partition("🔥 ")[2][0])
        games.append((await game_of(sim, ann)).table.game.key)
        await sim.pass_time(wait)

    assert (streaks, games) == (["1", "2", "1"], ["monster", "abominations", "monster"])


async def test_a_game_that_midnight_cuts_short_can_be_finished_and_keeps_the_streak(sim, ann):
    await begin(ann)
    await sim.pass_time(DAY)

    result = await finish(sim, ann)
    assert "an earlier day's deal" in result.text
    offer = await ann.press("Play today's deal", result)

    assert ("Hideous" in offer.text, "1 day in a row" in offer.text) == (True, True)


async def test_yesterdays_best_are_posted_once_with_no_ping_and_only_if_someone_played(sim, ann, ben, cat):
    await set_rule(add_admin(sim), "daily_channel", sim.channel.id)
    await finish(sim, ann)
    await finish(sim, cat)
    await sim.host.stats.set_hidden(sim.guild.id, cat.id, True)
    await begin(ben)

    await sim.restart(DAY)
    await sim.restart()
    await begin(ann)
    await sim.pass_time(3 * DAY)

    (post,) = posts(sim)
    assert [name in post.text for name in ("Ann", "Ben", "Cat")] == [True, False, False]
    assert (len(post.uploads), post.labels, post.is_silent) == (1, ["Play today's deal"], True)
    assert pings(sim, ann) == []


@pytest.mark.parametrize(("minutes", "is_ranked"), [(30, True), (90, False)])
async def test_nobody_is_ranked_who_could_have_seen_the_best_creatures(sim, ann, ben, minutes, is_ranked):
    await set_rule(add_admin(sim), "daily_channel", sim.channel.id)
    result = await finish(sim, ann)
    await begin(ben)

    await sim.pass_time(DAY - sim.world.now() % DAY + 60 * minutes)
    assert len(posts(sim)) == (0 if is_ranked else 1)
    await finish(sim, ben)
    await sim.pass_time(60)

    (post,) = posts(sim)
    everyone = await ann.press("All results", result)
    assert ("Ben" in post.text, "Ben" in everyone.text) == (is_ranked, is_ranked)
    assert "Ben" in (await ben.press("All results")).text


@pytest.mark.parametrize("mishap", ["no channel named", "refused", "down for days"])
async def test_nothing_is_posted_unasked_or_late(sim, ann, mishap):
    if mishap != "no channel named":
        await set_rule(add_admin(sim), "daily_channel", sim.channel.id)
    await finish(sim, ann)
    if mishap == "refused":
        Fault(sim, POST, refusal(403, 50013), times=1)

    await sim.restart(3 * DAY if mishap == "down for days" else DAY)
    await sim.restart()

    assert posts(sim) == []


async def test_the_admin_is_told_of_a_daily_channel_that_igor_cannot_post_in(sim):
    await deny(sim, send_messages=True)

    assert (
        "can't post in the daily channel"
        in (await set_rule(add_admin(sim), "daily_channel", sim.channel.id)).text
    )
    assert (
        "can't find" in (await add_admin(sim).command("houserules set", rule="daily_channel", value="5")).text
    )


async def test_it_is_exported_and_deleted_and_in_time_forgotten(sim, ann, ben):
    for member in (ann, ben):
        await finish(sim, member)

    (mine,) = json.loads(await sim.host.privacy.export_person(ann.id))["daily_deals"]
    assert (mine["played_as"], mine["days_in_a_row"], mine["game"]) == ("Ann", 1, "monster")
    await sim.host.privacy.erase_person(ann.id)
    assert await where_is(sim.host.store, ann.id, "Ann") == set()
    assert "of 1" in (await ben.press("All results", await ben.command("daily"))).text

    await sim.pass_time(KEPT_FOR + 2 * DAY)
    assert await sim.host.store.records.naming(DailyDeal.kind, ben.id) == []


async def test_deleting_my_data_gives_no_second_try_and_its_mark_goes_with_the_day(sim, ann, ben):
    offer = await ann.command("daily")
    deal_me_in = offer.control("Deal me in")
    await ann.use(deal_me_in, offer)
    daily_id = (await game_of(sim, ann)).table.daily_id
    mark = (await sim.host.dailies.repository.load(daily_id)).record.mark_of(ann.id)

    await sim.host.privacy.erase_person(ann.id)

    assert "had your one try" in (await ann.command("daily")).text
    assert "had your one try" in (await ann.send_id(deal_me_in.id)).text
    assert "had your one try" not in (await ann.command("hand")).text
    assert await where_is(sim.host.store, ann.id, "Ann") == set()
    assert await where_is(sim.host.store, mark) == {"records"}
    assert (await ben.command("daily")).control("Deal me in")
    await sim.pass_time(DAY)
    assert await where_is(sim.host.store, mark) == set()
    assert (await ann.command("daily")).control("Deal me in")


async def test_a_shelf_of_creatures_is_drawn_with_its_alt_text(simulate):
    sim = await simulate(heartbeat=DAY)
    ann = sim.add_member("Ann")
    result = await finish(sim, ann)
    sim.renderer = Renderer
    await sim.restart()

    (picture,) = (await press(ann, Act.DAILY_RESULTS, result)).uploads

    assert "1: Ann, with a lead of" in picture.alt
