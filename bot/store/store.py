"""The database, by subject."""

from pathlib import Path

from bot.store.driver import Driver, once
from bot.store.migrations import SET_META, migrate
from bot.store.outbox import Outbox
from bot.store.people import People
from bot.store.results import Results
from bot.store.servers import Servers
from bot.store.sqlite import Sqlite
from bot.store.tables import Tables
from bot.store.timers import Timers
from bot.store.writer import Writer


class Store:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self._writer = writer = Writer(driver)
        self.tables = Tables(driver, writer)
        self.outbox = Outbox(driver, writer)
        self.timers = Timers(driver, writer)
        self.results = Results(driver, writer)
        self.people = People(driver, writer)
        self.servers = Servers(driver, writer)

    @classmethod
    async def open(cls, database: Path) -> "Store":
        """Open and migrate the database, or raise `Unusable`."""
        driver = await Sqlite.open(database)
        try:
            await migrate(driver)
        except BaseException:
            await driver.close()
            raise
        return cls(driver)

    async def recall(self, key: str) -> str | None:
        rows = await self.driver.fetch("SELECT value FROM meta WHERE key = ?", key)
        return rows[0][0] if rows else None

    async def remember(self, key: str, value: str) -> None:
        await self._writer.write(once(SET_META, key, value))

    async def close(self) -> None:
        await self._writer.finish()
        await self.driver.close()
