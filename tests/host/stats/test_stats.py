import asyncio
import json
import random
from collections import Counter
from copy import deepcopy
from itertools import combinations_with_replacement, count, groupby
from pathlib import Path

import msgspec
import pytest
from openskill.models import BradleyTerryFull

from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.durations import DAY
from bot.host.stats.service import Period
from bot.host.stats.tallies import Sheet, Tally, sheet_of
from bot.store.driver import once
from bot.store.migrations import FORMAT_3
from bot.store.store import Store
from bot.store.tallies import Outcome
from tests.host.rig import ANN, BEN, CAT, GUILD, OTHER_GUILD, where_is
from tests.store.rows import change, result

GAME = GAMES["monster"]
_tables = count(1)


@pytest.fixture
async def stores(database, store, open_store):
    """Two processes. Only one can open a SQLite file, so there they share a connection."""
    return store, Store(store.driver) if isinstance(database, Path) else await open_store()


async def finish(store, at, *places, guild=GUILD, is_rated=1, game="monster"):
    """Each of `places` is a user and their place."""
    id = next(_tables)
    facts = {"guild_id": guild, "ended_at": at, "is_rated": is_rated, "total": None, "game": game}
    rows = [result(id, user, seat=seat, place=place, **facts) for seat, (user, place) in enumerate(places)]
    await store.records.save(change(id, guild_id=guild, is_open=False, due=1e12, results=rows))


async def beat(rig, winner, loser, **options):
    await finish(rig.store, rig.world.now(), (winner.id, 0), (loser.id, 1), **options)


async def random_game(store, luck, at):
    users = luck.sample(range(1, 10), luck.randint(2, 6))
    await finish(store, at, *[(user, luck.randrange(4)) for user in users], is_rated=int(luck.random() < 0.8))


async def from_scratch(store):
    """Every rated game, from the start."""
    model, ratings, games, wins = BradleyTerryFull(), {}, Counter(), Counter()
    for _, rows in groupby(await store.tallies.all_outcomes(GUILD, GAME.key), key=lambda row: row.table_id):
        if len(places := {row.user_id: row.place for row in rows if row.is_rated}) > 1:
            teams = [[ratings.get(user) or model.rating()] for user in places]
            before = deepcopy(teams)
            rated = model.rate(teams, ranks=[*places.values()])
            share = 1 / (len(places) - 1)
            for user, (old,), (new,) in zip(places, before, rated, strict=True):
                ratings[user] = model.rating(
                    old.mu + share * (new.mu - old.mu),
                    (old.sigma**2 + share * (new.sigma**2 - old.sigma**2)) ** 0.5,
                )
            games.update(places.keys())
            wins.update(user for user, place in places.items() if place == 0)
    ranks = [
        (user, round(1000 + 40 * each.ordinal()), games[user], wins[user]) for user, each in ratings.items()
    ]
    return sorted(ranks, key=lambda rank: -rank[1])


async def by_us(store):
    skills = (await sheet_of(store, GUILD, GAME.key)).since(0).skills
    return sorted(
        [(user, each.rating, each.games, each.wins) for user, each in skills.items()],
        key=lambda rank: -rank[1],
    )


async def board(rig, period):
    standing = await rig.host.stats.standing(GUILD, ANN.id, GAME, period)
    return [(rank.user, rank.games) for rank in standing.ranks]


@pytest.mark.parametrize("players", range(2, 7))
def test_after_one_game_among_equals_ratings_are_in_the_order_of_the_places(players):
    luck = random.Random(players)
    for totals in combinations_with_replacement(range(players), players):
        places = [sum(other > total for other in totals) for total in luck.sample(totals, players)]
        tally = Tally(0)

        tally.add([Outcome(1, 1, user, place, 1) for user, place in enumerate(places)])

        ratings = [tally.skills[user].rating for user in range(players)]
        assert [sum(other > rating for other in ratings) for rating in ratings] == places


@pytest.mark.parametrize("players", range(2, 7))
def test_a_first_win_is_worth_the_same_at_a_table_of_any_size(players):
    model, tally = BradleyTerryFull(), Tally(0)
    (winner,), _ = model.rate([[model.rating()], [model.rating()]])

    tally.add([Outcome(1, 1, user, user, 1) for user in range(players)])

    assert tally.skills[0].rating == round(1000 + 40 * winner.ordinal())


async def test_the_upgrade_has_ratings_worked_out_again_and_keeps_past_champions(rig):
    await beat(rig, ANN, BEN)
    champions = await rig.host.stats.end_season(GUILD, 1)
    right = await by_us(rig.store)
    version, stored = await rig.store.tallies.load(GUILD, GAME.key)
    sheet = msgspec.json.decode(stored, type=Sheet)
    sheet.since(0).skills[BEN.id].mu = 99
    await rig.store.tallies.save(GUILD, GAME.key, version, msgspec.json.encode(sheet), ())
    assert await by_us(rig.store) != right

    await rig.store.driver.transact([once(sql) for sql in FORMAT_3 if "tallies" in sql])

    assert await by_us(rig.store) == right
    assert [each[-3:] for each in await rig.host.stats.champions(GUILD, GAME)] == [champions[0][-3:]]


async def test_ratings_stay_right_through_late_results_deletions_and_two_processes(stores):
    luck = random.Random(1)
    for step in range(60):
        store = luck.choice(stores)
        if step % 20 == 19:
            await store.privacy.forget_person(luck.randrange(1, 10))
        await random_game(store, luck, step + luck.choice([1, 1, 1, 0, -5]) + 10)
        if luck.random() < 0.5:
            assert await asyncio.gather(*map(by_us, stores)) == [await from_scratch(store)] * 2


@pytest.mark.parametrize("has_sheet", [False, True])
async def test_someone_deleted_while_another_process_tallies_is_not_written_back(stores, has_sheet):
    here, there = stores
    if has_sheet:
        await finish(here, 1, (BEN.id, 0), (CAT.id, 1))
        await by_us(here)
    await finish(here, 2, (ANN.id, 0), (BEN.id, 1), (CAT.id, 2))
    save = here.tallies.save

    async def save_too_late(*args):
        await there.privacy.forget_person(ANN.id)
        await save(*args)

    here.tallies.save = save_too_late
    await by_us(here)

    assert await where_is(there, ANN.id) == set()
    assert await by_us(there) == await from_scratch(there)


@pytest.mark.parametrize("damage", ["DELETE FROM tallies", "UPDATE tallies SET sheet = substr(sheet, 1, 9)"])
async def test_results_that_have_no_sheet_as_after_an_upgrade_are_rated_from_the_start(store, damage):
    luck = random.Random(2)
    for at in range(1, 6):
        await random_game(store, luck, at)
    await by_us(store)
    await store.driver.transact([once(damage)])

    assert await by_us(store) == await from_scratch(store) != []


async def test_a_look_reads_and_rates_no_more_after_many_games_than_after_few(rig, monkeypatch):
    work, rate = Counter(), BradleyTerryFull.rate

    async def counted_fetch(*args):
        work["rows"] += len(rows := await rig.store.driver.fetch(*args))
        return rows

    def counted_rate(*args, **options):
        work["ratings"] += 1
        return rate(*args, **options)

    monkeypatch.setattr(BradleyTerryFull, "rate", counted_rate)

    async def work_of_looks_after(games):
        await asyncio.gather(*(beat(rig, ANN, BEN) for _ in range(games)))
        await board(rig, Period.ALL_TIME)
        await rig.host.stats.end_season(GUILD, (await rig.host.stats.season(GUILD)).number)
        await rig.restart(down_for=31 * DAY)
        rig.store.tallies._fetch = rig.store.results._fetch = counted_fetch
        await beat(rig, BEN, ANN)
        work.clear()
        for period in Period:
            await board(rig, period)
        return dict(work)

    assert await work_of_looks_after(2) == await work_of_looks_after(100) == {"rows": 8, "ratings": 3}


async def test_a_month_and_a_season_each_start_afresh(rig):
    await beat(rig, ANN, BEN)
    await rig.host.stats.end_season(GUILD, 1)
    rig.world.time += 31 * DAY - 1
    await beat(rig, CAT, BEN)
    assert await board(rig, Period.MONTH) == [(ANN.id, 1), (CAT.id, 1), (BEN.id, 2)]
    rig.world.time += 1
    assert await board(rig, Period.MONTH) == []
    await beat(rig, CAT, ANN)

    for _ in ("as it was kept", "as it is worked out again"):
        assert await board(rig, Period.MONTH) == [(CAT.id, 1), (ANN.id, 1)]
        assert dict(await board(rig, Period.SEASON)) == {CAT.id: 2, ANN.id: 1, BEN.id: 1}
        assert dict(await board(rig, Period.ALL_TIME)) == {CAT.id: 2, ANN.id: 2, BEN.id: 2}
        await rig.store.driver.transact([once("DELETE FROM tallies")])


async def test_two_admins_end_a_season_once_and_equals_share_its_title(rig):
    await finish(rig.store, rig.world.now(), (ANN.id, 0), (BEN.id, 0), (CAT.id, 2))
    stats = rig.host.stats

    ends = await asyncio.gather(*(stats.end_season(GUILD, 1) for _ in "ab"), return_exceptions=True)

    assert {type(each) for each in ends} == {list, Refusal}
    assert (await stats.season(GUILD)).number == 2
    assert [(each.season, each.user_id) for each in await stats.champions(GUILD, GAME)] == [
        (1, ANN.id),
        (1, BEN.id),
    ]


async def test_titles_and_hiding_are_exported_and_go_with_the_person_or_the_server(rig):
    stats = rig.host.stats
    for guild in (GUILD, OTHER_GUILD):
        await beat(rig, ANN, BEN, guild=guild)
        await stats.end_season(guild, 1)
        await beat(rig, ANN, BEN, guild=guild)
        await stats.set_hidden(guild, ANN.id, True)
    await rig.store.privacy.forget_server(OTHER_GUILD)
    assert await where_is(rig.store, OTHER_GUILD) == set()

    export = json.loads(await rig.host.privacy.export_person(ANN.id))
    assert [(each["server"], each["season"]) for each in export["seasons_won"]] == [(str(GUILD), 1)]
    assert export["hidden_from_leaderboards_of"] == [str(GUILD)]
    assert await where_is(rig.store, ANN.id) == {
        "results",
        "rivalries",
        "tallies",
        "champions",
        "hidden_people",
    }

    await rig.host.privacy.erase_person(ANN.id)
    assert await where_is(rig.store, ANN.id) == set()
    assert [each.user_id for each in await stats.champions(GUILD, GAME)] == [None]
