import json
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from bot.games.house_rules import preset_rules
from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.engine.codec import encode
from bot.host.stats.album import NEIGHBORS
from bot.store.driver import Statement
from bot.store.results import ADD_RESULT
from render.samples import posts
from tests.host.rig import ANN, BEN, GUILD, OTHER_GUILD
from tests.store.rows import result


@cache
def final_view(game="monster"):
    return encode(posts(GAMES[game], 2, preset_rules(GAMES[game]), seed=0)[-1].view)


async def fill(store, ids, user=ANN.id, **fields):
    """Results whose tables are gone. Two at a time end in the same instant."""
    usual = {"guild_id": GUILD, "final_view": final_view(fields.get("game", "monster"))}
    rows = [result(id, user, ended_at=1.7e9 + id // 2, **usual | fields) for id in ids]
    await store.driver.transact([Statement(ADD_RESULT, rows)])


async def test_stepping_from_the_newest_meets_each_of_my_finished_creatures_here_once(rig):
    await fill(rig.store, range(1, 31))
    await fill(rig.store, range(31, 41), game="abominations")
    await fill(rig.store, [41], total=None)
    await fill(rig.store, [42], guild_id=OTHER_GUILD)
    await fill(rig.store, [43], BEN.id)
    await fill(rig.store, [44], final_view=b"damaged")
    album, met, id = rig.host.stats.album, [], None

    while not met or id:
        spread = await album.open_at(ANN, id)
        met.append(spread.creature.table_id)
        nearby = [each.table_id for each in spread.nearby]
        assert (nearby[0], nearby[-1], spread.has_film) == (40, 1, False)
        assert len(nearby) <= 25
        id = next(iter(nearby[nearby.index(met[-1]) + 1 :]), None)

    assert met == [*range(40, 0, -1)]
    for id in range(41, 46):
        with pytest.raises(Refusal, match="isn't in your album"):
            await album.open_at(ANN, id)


async def test_a_new_name_is_mine_alone_and_is_exported(rig):
    for user in (ANN, BEN):
        await fill(rig.store, [1, 2], user.id)
    album = rig.host.stats.album

    await album.rename(ANN, 2, 7)

    assert [(await album.creature(user, id)).name_number for user in (ANN, BEN) for id in (1, 2)] == [
        0,
        7,
        0,
        0,
    ]
    export = json.loads(await rig.host.privacy.export_person(ANN.id))
    assert [each["creature_name_number"] for each in export["results"]] == [0, 7]


async def test_a_page_reads_as_many_rows_at_10_000_games_as_at_100_and_sorts_none(rig, database):
    store, heard, work = rig.store, {}, Counter()

    async def counted_fetch(sql, *values):
        heard[sql] = values
        work.update(rows=len(rows := await store.driver.fetch(sql, *values)), queries=1)
        return rows

    async def work_of_a_look(middle):
        work.clear()
        for id in (None, middle):
            await rig.host.stats.album.open_at(ANN, id)
        await rig.host.stats.best(GUILD, ANN.id, GAMES["monster"])
        await rig.host.stats.rivals.against(GUILD, ANN.id, BEN.id)
        return dict(work)

    store.results._fetch = store.rivalries._fetch = counted_fetch
    await fill(store, range(1, 101))
    few = await work_of_a_look(50)
    await fill(store, range(101, 10_001))

    assert await work_of_a_look(5_000) == few
    assert few["rows"] < 6 * NEIGHBORS
    if isinstance(database, Path):
        plans = [
            await store.driver.fetch(f"EXPLAIN QUERY PLAN {sql}", *values) for sql, values in heard.items()
        ]
        steps = [row[-1] for plan in plans for row in plan]
        assert [step for step in steps if not step.startswith("SEARCH")] == []
        assert (
            sum("INDEX album (user_id=? AND guild_id=? AND (ended_at,table_id)" in step for step in steps)
            == 2
        )
