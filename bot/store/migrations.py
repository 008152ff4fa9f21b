"""The schema, and the steps from each format version to the next. A released step is never changed."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from pathlib import Path

from bot.store.copies import KEPT_DAYS, copies_of, kept_in, spare_name
from bot.store.driver import Driver, Statement, Unusable, once
from bot.store.old_rivalries import games_against_computers

log = logging.getLogger(__name__)

# Times are Unix seconds. A BLOB is JSON that only the host can read.
FORMAT_1 = (
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    # `channel_id` is where the game is played: null until its thread has been made.
    """CREATE TABLE tables (
        id BIGINT PRIMARY KEY, guild_id BIGINT NOT NULL, channel_id BIGINT, is_open INTEGER NOT NULL,
        is_blocked INTEGER NOT NULL, version BIGINT NOT NULL, format INTEGER NOT NULL,
        snapshot BLOB NOT NULL)""",
    "CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id) WHERE is_open = 1",
    "CREATE INDEX tables_by_guild ON tables (guild_id, is_open)",
    "CREATE INDEX blocked_tables ON tables (guild_id) WHERE is_blocked = 1",
    # Everyone whom a table's snapshot names. `is_playing` is whether they hold a seat at an open table.
    """CREATE TABLE members (
        table_id BIGINT NOT NULL, user_id BIGINT NOT NULL, guild_id BIGINT NOT NULL,
        is_playing INTEGER NOT NULL, PRIMARY KEY (table_id, user_id))""",
    "CREATE INDEX members_by_user ON members (user_id, guild_id, is_playing)",
    # Row 0 is the deal, and has no seat.
    """CREATE TABLE log (
        table_id BIGINT NOT NULL, number INTEGER NOT NULL, seat INTEGER, made_at REAL NOT NULL,
        move BLOB NOT NULL, events BLOB NOT NULL, views BLOB NOT NULL, PRIMARY KEY (table_id, number))""",
    """CREATE TABLE outbox (
        table_id BIGINT NOT NULL, number INTEGER NOT NULL, guild_id BIGINT NOT NULL, made_at REAL NOT NULL,
        post BLOB NOT NULL, PRIMARY KEY (table_id, number))""",
    """CREATE TABLE posts (
        table_id BIGINT NOT NULL, number INTEGER NOT NULL, kind TEXT NOT NULL, channel_id BIGINT NOT NULL,
        message_id BIGINT NOT NULL, worn INTEGER NOT NULL, PRIMARY KEY (table_id, number))""",
    "CREATE TABLE timers (table_id BIGINT PRIMARY KEY, guild_id BIGINT NOT NULL, due REAL NOT NULL)",
    "CREATE INDEX timers_by_due ON timers (due)",
    """CREATE TABLE heartbeats (
        shard_count INTEGER NOT NULL, shard_id INTEGER NOT NULL, beat_at REAL NOT NULL,
        PRIMARY KEY (shard_count, shard_id))""",
    """CREATE TABLE outages (
        shard_count INTEGER NOT NULL, shard_id INTEGER NOT NULL, began REAL NOT NULL, ended REAL NOT NULL)""",
    "CREATE INDEX outages_by_end ON outages (ended)",
    "CREATE TABLE people (user_id BIGINT PRIMARY KEY, settings BLOB NOT NULL)",
    # `place` counts from 0, and `final_view` is the public view at the end, for the best creature.
    """CREATE TABLE results (
        table_id BIGINT NOT NULL, user_id BIGINT NOT NULL, guild_id BIGINT NOT NULL, game TEXT NOT NULL,
        seat INTEGER NOT NULL, seats INTEGER NOT NULL, place INTEGER NOT NULL, total INTEGER,
        is_rated INTEGER NOT NULL, ended_at REAL NOT NULL, final_view BLOB NOT NULL,
        PRIMARY KEY (table_id, user_id))""",
    "CREATE INDEX results_by_user ON results (user_id, game)",
    "CREATE INDEX results_by_guild ON results (guild_id, game, ended_at)",
    # Every version of a server's house rules is kept; the highest is in force.
    """CREATE TABLE server_rules (
        guild_id BIGINT NOT NULL, version INTEGER NOT NULL, user_id BIGINT, made_at REAL NOT NULL,
        rules BLOB NOT NULL, PRIMARY KEY (guild_id, version))""",
    "CREATE TABLE departures (guild_id BIGINT PRIMARY KEY, removed_at REAL NOT NULL)",
)

FORMAT_2: tuple[str, ...] = (
    # A tournament's rows in `timers`, `outbox` and `posts` have the negative of its id as their `table_id`.
    """CREATE TABLE tournaments (
        id BIGINT PRIMARY KEY, guild_id BIGINT NOT NULL, is_open INTEGER NOT NULL, version BIGINT NOT NULL,
        format INTEGER NOT NULL, snapshot BLOB NOT NULL)""",
    "CREATE INDEX tournaments_by_guild ON tournaments (guild_id, is_open)",
    # Everyone whom a tournament's snapshot names.
    """CREATE TABLE tournament_members (
        tournament_id BIGINT NOT NULL, user_id BIGINT NOT NULL, PRIMARY KEY (tournament_id, user_id))""",
    "CREATE INDEX tournament_members_by_user ON tournament_members (user_id)",
    # The tables whose ends a tournament has yet to score.
    "CREATE TABLE tournament_tables (table_id BIGINT PRIMARY KEY, tournament_id BIGINT NOT NULL)",
    "CREATE INDEX tournament_tables_by_tournament ON tournament_tables (tournament_id)",
    "CREATE INDEX results_by_total ON results (user_id, game, guild_id, total DESC, ended_at)",
    # A sheet is worked out from the results, and is null when it must be worked out again.
    """CREATE TABLE tallies (
        guild_id BIGINT NOT NULL, game TEXT NOT NULL, version BIGINT NOT NULL, sheet BLOB,
        PRIMARY KEY (guild_id, game))""",
    "CREATE TABLE untallied (table_id BIGINT PRIMARY KEY, guild_id BIGINT NOT NULL, game TEXT NOT NULL)",
    "CREATE INDEX untallied_by_guild ON untallied (guild_id, game)",
    # Only seasons that have ended have a row.
    """CREATE TABLE seasons (
        guild_id BIGINT NOT NULL, number INTEGER NOT NULL, ended_at REAL NOT NULL,
        PRIMARY KEY (guild_id, number))""",
    """CREATE TABLE champions (
        guild_id BIGINT NOT NULL, game TEXT NOT NULL, season INTEGER NOT NULL, number INTEGER NOT NULL,
        user_id BIGINT, rating INTEGER NOT NULL, PRIMARY KEY (guild_id, game, season, number))""",
    """CREATE TABLE hidden_people (
        guild_id BIGINT NOT NULL, user_id BIGINT NOT NULL, PRIMARY KEY (guild_id, user_id))""",
    # When a server's role was last pinged for a lobby.
    "CREATE TABLE role_pings (guild_id BIGINT PRIMARY KEY, pinged_at REAL NOT NULL)",
)


def _with_owners(name: str, columns: str, old_columns: str, key: str = "") -> tuple[str, ...]:
    """Format 2 kept a tournament's rows under the negative of its id. From format 3 a row names its owner."""
    return (
        f"""CREATE TABLE {name}_3 (
            owner_kind TEXT NOT NULL, owner_id BIGINT NOT NULL, {columns},
            PRIMARY KEY (owner_kind, owner_id{key}))""",
        f"""INSERT INTO {name}_3
            SELECT CASE WHEN table_id < 0 THEN 'tournament' ELSE 'table' END, abs(table_id), {old_columns}
            FROM {name}""",
        f"DROP TABLE {name}",
        f"ALTER TABLE {name}_3 RENAME TO {name}",
    )


FORMAT_3: tuple[str, ...] = (
    *_with_owners("timers", "guild_id BIGINT NOT NULL, due REAL NOT NULL", "guild_id, due"),
    "CREATE INDEX timers_by_due ON timers (due)",
    *_with_owners(
        "outbox",
        "number INTEGER NOT NULL, guild_id BIGINT NOT NULL, made_at REAL NOT NULL, post BLOB NOT NULL",
        "number, guild_id, made_at, post",
        ", number",
    ),
    *_with_owners(
        "posts",
        """number INTEGER NOT NULL, kind TEXT NOT NULL, channel_id BIGINT NOT NULL,
        message_id BIGINT NOT NULL, redaction INTEGER NOT NULL""",
        "number, kind, channel_id, message_id, worn",
        ", number",
    ),
    # Records of every kind but tables, and everyone whom their snapshots name.
    """CREATE TABLE records (
        kind TEXT NOT NULL, id BIGINT NOT NULL, guild_id BIGINT NOT NULL, is_open INTEGER NOT NULL,
        version BIGINT NOT NULL, format INTEGER NOT NULL, snapshot BLOB NOT NULL, PRIMARY KEY (kind, id))""",
    "CREATE INDEX records_by_guild ON records (guild_id, kind, is_open)",
    """CREATE TABLE record_members (
        kind TEXT NOT NULL, record_id BIGINT NOT NULL, user_id BIGINT NOT NULL,
        PRIMARY KEY (kind, record_id, user_id))""",
    "CREATE INDEX record_members_by_user ON record_members (user_id, kind)",
    # The tables whose ends a record has yet to take in.
    """CREATE TABLE awaited_tables (
        table_id BIGINT PRIMARY KEY, owner_kind TEXT NOT NULL, owner_id BIGINT NOT NULL)""",
    "CREATE INDEX awaited_tables_by_owner ON awaited_tables (owner_kind, owner_id)",
    """INSERT INTO records
        SELECT 'tournament', id, guild_id, is_open, version, format, snapshot FROM tournaments""",
    "INSERT INTO record_members SELECT 'tournament', tournament_id, user_id FROM tournament_members",
    "INSERT INTO awaited_tables SELECT table_id, 'tournament', tournament_id FROM tournament_tables",
    *(f"DROP TABLE {name}" for name in ("tournaments", "tournament_members", "tournament_tables")),
    # Servers that get no welcome: they have had it, or had the bot before.
    "CREATE TABLE met_servers (guild_id BIGINT PRIMARY KEY)",
    """INSERT INTO met_servers SELECT guild_id FROM tables UNION SELECT guild_id FROM results
        UNION SELECT guild_id FROM server_rules UNION SELECT guild_id FROM departures""",
    # Ratings are worked out in a new way. Past champions are stored apart, and stay.
    "UPDATE tallies SET sheet = NULL, version = version + 1",
    # Set for a season that was decided by wins.
    "ALTER TABLE champions ADD COLUMN wins INTEGER",
    # Which of its made-up names the creature goes by.
    "ALTER TABLE results ADD COLUMN name_number INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX album ON results (user_id, guild_id, ended_at, table_id) WHERE total IS NOT NULL",
    # Against a member, `computer` is empty. Against a computer player, `rival_id` is 0.
    """CREATE TABLE rivalries (
        user_id BIGINT NOT NULL, guild_id BIGINT NOT NULL, game TEXT NOT NULL, rival_id BIGINT NOT NULL,
        computer TEXT NOT NULL, wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL,
        PRIMARY KEY (user_id, guild_id, rival_id, computer, game))""",
    """INSERT INTO rivalries
        SELECT me.user_id, me.guild_id, me.game, rival.user_id, '',
        count(CASE WHEN me.place < rival.place THEN 1 END),
        count(CASE WHEN me.place > rival.place THEN 1 END),
        count(CASE WHEN me.place = rival.place THEN 1 END)
        FROM results AS me JOIN results AS rival
        ON rival.table_id = me.table_id AND rival.user_id <> me.user_id
        GROUP BY me.user_id, me.guild_id, me.game, rival.user_id""",
    # Each time that a person or a server was erased, under a digest of their id.
    """CREATE TABLE erasures (
        digest TEXT NOT NULL, erased_at BIGINT NOT NULL, PRIMARY KEY (digest, erased_at))""",
)

MIGRATIONS: Sequence[Sequence[str]] = (FORMAT_1, FORMAT_2, FORMAT_3)

SET_META = (
    "INSERT INTO meta (key, value) VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value"
)


def steps(found: int, wanted: int) -> list[Statement]:
    """What takes a database from one format to another."""
    changes = [Statement(sql) for step in MIGRATIONS[found:wanted] for sql in step]
    return [*changes, once(SET_META, "format", str(wanted))]


def newest_format() -> int:
    return len(MIGRATIONS)


async def format_of(driver: Driver, name: object) -> int:
    """0 for an empty database. Raises `Unusable`, naming it, unless this Igor can read it."""
    if not (tables := await driver.table_names()):
        return 0
    is_ours = {"meta", "tables"} <= tables
    rows = await driver.fetch("SELECT value FROM meta WHERE key = 'format'") if is_ours else []
    if not rows or not str(rows[0][0]).isdecimal():
        raise Unusable(
            f"{name} holds another program's tables, and was left untouched. "
            "Igor needs a database of its own."
        )
    if (found := int(rows[0][0])) > newest_format():
        raise Unusable(
            f"{name} has format {found}, from a newer Igor; this one reads up to format {newest_format()}. "
            "It was left untouched. Upgrade Igor, or restore an older backup."
        )
    return found


async def migrate(
    driver: Driver, name: object, beside: Path, keep_copy: Callable[[Path], Awaitable[object]]
) -> None:
    """Bring a database up to date in one transaction, once `keep_copy` has saved it `beside` a file."""
    found, wanted = await format_of(driver, name), newest_format()
    await driver.prepare_to_write()
    if not found:
        await driver.transact(steps(0, wanted))
    elif found < wanted:
        earlier, copy = copies_of(beside), spare_name(beside, f"format-{found}")
        await keep_copy(copy)
        log.info("Migrating %s from format %d to %d. %s", name, found, wanted, kept_in(copy))
        changes = steps(found, wanted)
        if found < 3 <= wanted:
            changes.insert(len(steps(found, 3)) - 1, await games_against_computers(driver))
        if found <= 2:  # Those releases promised to keep their copies, so the days count from now.
            for each in earlier:
                with suppress(OSError):
                    each.touch()
                log.warning("Igor deletes %s in %d days. Move it to keep it", each, KEPT_DAYS)
        await driver.transact(changes)
