import asyncio
import re
from pathlib import Path

from bot.host.tables.model.table import Table
from bot.store.base import Shards
from bot.store.store import Store
from tests.store.rows import ANN, GUILD, NOW, change, move, table, tournament


class Overheard:
    def __init__(self, driver):
        self.driver, self.heard, self.blames_one_row = driver, {}, driver.blames_one_row

    async def fetch(self, sql, *values):
        self.heard[sql] = values
        return await self.driver.fetch(sql, *values)

    async def transact(self, statements):
        self.heard |= {each.sql: each.rows[0] for each in statements if each.rows}
        await self.driver.transact(statements)


async def test_no_query_of_a_press_a_post_or_a_timer_reads_a_whole_table(database):
    is_sqlite = isinstance(database, Path)
    # PostgreSQL rightly scans a table this small, unless it is told to do so only as a last resort.
    real = await Store.open(database if is_sqlite else f"{database}&enable_seqscan=off")
    store = Store(driver := Overheard(real.driver))
    try:
        await store.records.save(change(1))
        await store.records.save(move(1, 1, members={ANN: True}))
        await store.records.load(table(1))
        await asyncio.gather(*map(store.records.load, map(table, range(1, 9))))
        await store.tables.open_in_channel(GUILD)
        await store.records.open_in_guild(Table.kind, GUILD)
        await store.tables.open_at(GUILD, GUILD)
        await store.tables.played_by(GUILD, ANN)
        await store.tables.blocked_in(GUILD)
        await store.tables.events(1, until=5)
        await store.tables.log(1)
        await store.history.rows(1, 0, 5)
        await store.history.events(1, 0, 5)
        await store.history.last_game_at(GUILD, GUILD)
        await store.history.newest_in(GUILD, GUILD)
        await store.outbox.waiting(table(1), 2)
        await store.outbox.done(table(1), 1)
        await store.outbox.sent(table(1))
        await store.outbox.sent_as(table(1), ["call"])
        await store.timers.earliest(Shards(4, [1, 2]), 33)
        await store.timers.set_due(table(1), NOW)
        await store.timers.outages(GUILD, NOW)
        await store.people.settings(ANN)
        await store.results.best(GUILD, ANN, "monster")
        await store.results.has_finished(ANN, "monster")
        await store.tallies.all_outcomes(GUILD, "monster")
        await store.tallies.save(GUILD, "monster", 0, b"sheet", [1])
        await store.tallies.load(GUILD, "monster")
        await store.tallies.untallied_tables(GUILD, "monster")
        await store.tallies.untallied_outcomes(GUILD, "monster")
        await store.seasons.last_ended(GUILD)
        await store.seasons.champions(GUILD, "monster")
        await store.seasons.hidden_in(GUILD)
        await store.servers.versions(GUILD, 1)
        await store.records.save(
            event := tournament(7, opened=[table(2)], scored=[3], members={ANN: False}), change(2)
        )
        await store.records.save(change(2, 1, is_open=False))
        await store.records.load(event.key)
        await store.records.ended_tables(event.key)
        await store.records.awaited_tables(GUILD)
        await store.records.naming(event.key.kind, ANN)
        await store.records.open_in_guild(event.key.kind, GUILD)
        await store.outbox.waiting_in_guild(event.key.kind, GUILD)
        await store.records.delete(event.key)
        await store.records.delete(table(1))
        explain = "EXPLAIN QUERY PLAN" if is_sqlite else "EXPLAIN"
        plans = {sql: await real.driver.fetch(f"{explain} {sql}", *row) for sql, row in driver.heard.items()}
    finally:
        await real.close()

    # Timers are read in the order of their index, and only the first few.
    scan = re.compile(r"Seq Scan|^SCAN (?!timers USING INDEX timers_by_due)")
    assert len(plans) > 25
    assert {sql: plan for sql, plan in plans.items() if any(scan.search(row[-1]) for row in plan)} == {}
