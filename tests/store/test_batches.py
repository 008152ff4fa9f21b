import asyncio

import pytest

from bot.store.batches import MOST_AT_ONCE, Batches
from tests.store.rows import ANN, change, table


class Source:
    """Answers with what it held when the query began."""

    def __init__(self, **faults):
        self.held, self.queries, self.faults = dict.fromkeys(range(200), "old"), [], faults
        self.begun = asyncio.Event()
        self.batches = Batches(self.read, lambda error: isinstance(error, ValueError))

    async def read(self, keys):
        self.queries.append(list(keys))
        found = {key: self.held[key] for key in keys}
        self.begun.set()
        await asyncio.sleep(0.01)
        if self.faults.get("damaged") in keys:
            raise ValueError
        if self.faults.get("is_down"):
            raise OSError
        return found

    async def together(self, *keys):
        return await asyncio.gather(*map(self.batches.get, keys), return_exceptions=True)


async def test_reads_asked_for_together_share_queries_of_a_bounded_size():
    source = Source()
    assert await source.together(*range(MOST_AT_ONCE + 5)) == ["old"] * (MOST_AT_ONCE + 5)
    assert list(map(len, source.queries)) == [MOST_AT_ONCE, 5]


async def test_a_read_never_gets_the_answer_of_a_query_that_began_before_it():
    source = Source()
    early = asyncio.create_task(source.batches.get(1))
    await source.begun.wait()
    source.held[1] = "new"
    assert (await source.batches.get(1), await early) == ("new", "old")


async def test_a_damaged_record_fails_only_its_own_read():
    first, damaged, last = await Source(damaged=2).together(1, 2, 3)
    assert (first, type(damaged), last) == ("old", ValueError, "old")


async def test_a_database_that_is_down_is_not_asked_again_for_each():
    source = Source(is_down=True)
    assert list(map(type, await source.together(1, 2))) == [OSError, OSError]
    assert len(source.queries) == 1


async def test_a_cancelled_read_leaves_the_others_alone():
    source = Source()
    first, second = (asyncio.create_task(source.batches.get(key)) for key in (1, 2))
    await asyncio.sleep(0)
    first.cancel()
    assert await second == "old"
    with pytest.raises(asyncio.CancelledError):
        await first


async def test_tables_loaded_together_keep_their_own_snapshots_and_settings(store):
    await store.records.save(change(1, members={ANN: True}))
    await store.records.save(change(2, members={ANN + 1: True}))
    await store.people.save(ANN, b"ann")

    one, missing, two, again = await asyncio.gather(*map(store.records.load, map(table, (1, 9, 2, 1))))

    assert (one.data, one.settings) == (b"table 1 after 0", {ANN: b"ann"})
    assert (two.data, two.settings) == (b"table 2 after 0", {})
    assert (missing, again) == (None, one)
