import time

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.cli.client import Igor
from bot.cli.metrics import Metrics
from tests.store.rows import GUILD, OTHER_GUILD, move

SHARD = (GUILD >> 22) % 2


@pytest.fixture
async def client(open_store):
    async with Igor(open_store, shard_count=2, shard_ids=[SHARD]) as client:
        yield client


@pytest.fixture
def metrics(client, store):
    return Metrics(client, store)


@pytest.fixture
async def get(metrics, free_port):
    async with metrics.served("127.0.0.1", free_port), aiohttp.ClientSession() as session:

        async def get(path):
            async with session.get(f"http://127.0.0.1:{free_port}{path}") as answer:
                return answer.status, await answer.text()

        yield get


async def figures(get):
    families = text_string_to_metric_families((await get("/metrics"))[1])
    return {" ".join([each.name, *each.labels.values()]): each.value for f in families for each in f.samples}


async def test_it_counts_presses_and_its_own_shards_tables_and_posts(metrics, store, get):
    await store.records.save(move(1, 0, at=time.time() - 5000, outbox=[(1, b"a"), (2, b"b")]))
    await store.records.save(move(2, 0, at=0, guild_id=OTHER_GUILD))
    for outcome, seconds in [("ok", 0.2), ("ok", 0.3), ("refused", 4)]:
        metrics.count_press(outcome, seconds)

    found = await figures(get)

    assert [found[f"igor_presses_total {outcome}"] for outcome in ("ok", "refused", "failed")] == [2, 1, 0]
    assert [found[f"igor_press_seconds_bucket {limit}"] for limit in (0.25, 3.0, 5.0)] == [1, 2, 3]
    assert (found["igor_open_tables"], found["igor_outbox_depth"], found["igor_database_up"]) == (1, 2, 1)
    assert 5000 <= found["igor_outbox_age_seconds"] < 50_000


async def test_it_is_healthy_only_with_discord_and_the_database(client, store, get):
    away = (503, f"not connected to Discord (shards {SHARD})\n")
    assert await get("/health") == away
    for event, health in [("ready", (200, "ok\n")), ("disconnect", away), ("resumed", (200, "ok\n"))]:
        for listener in client.extra_events[f"on_shard_{event}"]:
            await listener(SHARD)
        assert await get("/health") == health

    await store.close()

    assert await get("/health") == (503, "the database does not answer\n")
    assert (await figures(get))["igor_database_up"] == 0
