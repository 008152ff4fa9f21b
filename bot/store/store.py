"""The database, by subject."""

from collections.abc import Sequence
from pathlib import Path

from bot.store.audit import Audit
from bot.store.backends import Database, backend_of
from bot.store.counts import Counts
from bot.store.driver import Driver, once
from bot.store.erasures import Erasures
from bot.store.history import History
from bot.store.migrations import SET_META
from bot.store.outbox import OutboxQueries
from bot.store.people import PeopleQueries
from bot.store.privacy import Privacy
from bot.store.records import Records
from bot.store.results import Results
from bot.store.rivalries import Rivalries
from bot.store.seasons import Seasons
from bot.store.servers import Servers
from bot.store.tables import Tables
from bot.store.tallies import Tallies
from bot.store.timers import Timers
from bot.store.writer import Writer


class Store:
    """An open database, with its queries grouped by subject."""

    def __init__(self, driver: Driver, erasure_lists: Sequence[Path] = ()) -> None:
        self.driver = driver
        self._writer = writer = Writer(driver)
        self.tables = Tables(driver, writer)
        self.records = Records(driver, writer)
        self.outbox = OutboxQueries(driver, writer)
        self.timers = Timers(driver, writer)
        self.history = History(driver, writer)
        self.results = Results(driver, writer)
        self.rivalries = Rivalries(driver, writer)
        self.tallies = Tallies(driver, writer)
        self.seasons = Seasons(driver, writer)
        self.people = PeopleQueries(driver, writer)
        self.privacy = Privacy(driver, writer)
        self.erasures = Erasures(driver, writer, erasure_lists)
        self.servers = Servers(driver, writer)
        self.audit = Audit(driver, writer)
        self.counts = Counts(driver, writer)

    @classmethod
    async def open(
        cls, database: Database, spare_folder: Path = Path(), erasure_lists: Sequence[Path] = ()
    ) -> "Store":
        """Open and migrate the database, or raise `Unusable`.

        Before a migration, a SQLite file is copied beside itself, and PostgreSQL into `spare_folder`.
        """
        return cls(await backend_of(database, spare_folder).open(), erasure_lists)

    async def recall(self, key: str) -> str | None:
        rows = await self.driver.fetch("SELECT value FROM meta WHERE key = ?", key)
        return rows[0][0] if rows else None

    async def remember(self, key: str, value: str) -> None:
        await self._writer.write(once(SET_META, key, value))

    async def close(self) -> None:
        await self._writer.finish()
        await self.driver.close()
