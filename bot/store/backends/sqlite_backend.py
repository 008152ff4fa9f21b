"""A SQLite file as a whole."""

import shutil
from contextlib import suppress
from pathlib import Path

from bot.store.backends.files import already_there, backup, checked_format, drafted, source
from bot.store.backends.sqlite import Sqlite, check_writable, claimed, translate_errors
from bot.store.copies import COMPANIONS, spare_name
from bot.store.driver import Driver, Unusable
from bot.store.migrations import migrate

# Reading all of a larger file would slow the start. Backups and `igor doctor` read all of any.
CHECKED_AT_START_BYTES = 16 * 2**20


class SqliteBackend:
    def __init__(self, path: Path) -> None:
        self._path = path

    def __str__(self) -> str:
        return str(self._path)

    async def open(self) -> Driver:
        with translate_errors(self._path):
            driver = await Sqlite.open(self._path)

            async def keep_copy(file: Path) -> None:
                await self.back_up(file)
                await driver.rebuild()  # An older Igor left what it deleted in the free pages.

            try:
                if self._path.stat().st_size <= CHECKED_AT_START_BYTES:
                    await checked_format(driver, self._path)
                await migrate(driver, self, self._path, keep_copy)
            except BaseException:
                await driver.close()
                raise
            return driver

    async def examine(self) -> int:
        with translate_errors(self._path):
            check_writable(self._path)
            if not self._path.exists():
                return 0
        async with Sqlite.visit(self._path) as driver:
            found = await checked_format(driver, self._path)
            await driver.transact([])  # Fails if another program holds the file.
            return found

    async def back_up(self, file: Path) -> None:
        self._refuse_own(file)
        async with source(self._path) as (driver, _), drafted(file) as draft:
            await driver.copy_to(draft)

    async def restore(self, file: Path, *, overwrite: bool) -> Path | None:
        self._refuse_own(file)
        with translate_errors(self._path), claimed(self._path):
            kept = spare_name(self._path, "replaced") if self._path.exists() else None
            if kept and not overwrite:
                raise already_there(self)
            async with backup(file) as (driver, _), drafted(self._path.resolve(), is_backup=False) as draft:
                await driver.copy_to(draft)
                # Moved and not backed up, since it may be damaged.
                move_with_companions(self._path, kept or spare_name(self._path, "replaced"))
            if kept:
                with suppress(OSError):
                    kept.touch()  # Its days count from now.
            return kept

    def _refuse_own(self, file: Path) -> None:
        if str(file.resolve()).removeprefix(str(self._path.resolve())) in ("", ".lock", *COMPANIONS):
            raise Unusable(f"{file} belongs to the database that Igor runs on. Name another file.")


def move_with_companions(database: Path, new: Path) -> None:
    path = database.resolve()
    for ending in ("", *COMPANIONS):
        if (file := Path(f"{path}{ending}")).exists():
            shutil.move(file, f"{new}{ending}")
