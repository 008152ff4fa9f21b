"""Rows to store, and a way to see everything that a database holds."""

from bot.host.engine.codec import take_fields
from bot.store.base import Shards
from bot.store.keys import TABLE, Key
from bot.store.migrations import MIGRATIONS
from bot.store.outbox import Sent
from bot.store.records import LogRow, RecordChange, TableRows
from bot.store.results import ResultRow
from bot.store.seasons import Champion
from bot.store.store import Store

# As large as Discord's ids, and as fine as real times: a narrow column would spoil them.
GUILD, OTHER_GUILD = 1_400_000_000_000_000_001, 1_400_000_000_004_194_305
ANN, BEN = 1_300_000_000_000_000_001, 1_300_000_000_000_000_002
NOW = 1_800_000_000.123456
ALL = Shards(1, [0])


def table(id):
    return Key(TABLE, id)


def change(table_id, version=0, **fields):
    usual = {
        "guild_id": GUILD,
        "channel_id": GUILD + table_id,
        "is_open": True,
        "is_blocked": False,
        "format": 1,
        "snapshot": f"table {table_id} after {version}".encode(),
        "at": NOW,
        "due": NOW + 60,
    }
    fields = usual | fields
    return RecordChange(
        key=table(table_id), version=version, table=TableRows(**take_fields(fields, TableRows)), **fields
    )


def log_row(number, seat=0):
    return LogRow(number, seat, NOW + number, b"move %d" % number, b"events %d" % number, b"views")


def move(table_id, version, **fields):
    rows = {"log": [log_row(version)], "outbox": [(version, b"post %d" % version)]}
    return change(table_id, version, **rows | fields)


def result(table_id, user_id, **fields):
    usual = {
        "guild_id": GUILD,
        "game": "monster",
        "seat": 0,
        "seats": 2,
        "place": 0,
        "total": 10,
        "is_rated": 1,
        "ended_at": NOW + table_id,
        "final_view": b"view",
    }
    return ResultRow(table_id=table_id, user_id=user_id, **usual | fields)


def tournament(id, **fields):
    usual = {"guild_id": GUILD, "is_open": True, "version": 0, "format": 2, "at": NOW, "due": NOW + 60}
    return RecordChange(key=Key("tournament", id), snapshot=b"event", **usual | fields)


async def furnish(store):
    """A little of everything, with the values that a copy is likeliest to spoil."""
    await store.records.save(move(1, 0, members={ANN: True, BEN: False}, log=[log_row(0, seat=None)]))
    await store.records.save(change(2, channel_id=None, snapshot="\0 é 怪 ' \\ ?".encode() + b"\xff"))
    await store.records.save(change(3, is_open=False, results=[result(3, ANN), result(3, BEN, total=None)]))
    await store.outbox.keep(table(1), Sent(0, "turn", GUILD + 1, ANN + 7))
    await store.tallies.save(GUILD, "monster", 0, b"sheet", [])
    await store.seasons.end(GUILD, 1, NOW, [Champion(GUILD, 1, NOW, "monster", ANN, 1234)])
    await store.seasons.set_hidden(GUILD, BEN, True)
    await store.people.save(ANN, b"quiet hours")
    await store.timers.beat(ALL, NOW, {0: NOW - 100})
    await store.remember("word", "Igor’s \t\n\\N")


async def contents(store):
    tables = await store.driver.table_names()
    return {name: sorted(await store.driver.fetch(f"SELECT * FROM {name}"), key=repr) for name in tables}


async def contents_of(database):
    store = await Store.open(database)
    try:
        return await contents(store)
    finally:
        await store.close()


def add_migration(monkeypatch, *sql):
    """From here on, Igor is one version newer."""
    monkeypatch.setattr("bot.store.migrations.MIGRATIONS", (*MIGRATIONS, sql))
