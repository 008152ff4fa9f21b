"""What Igor does about its files every hour: the day's backup, and deleting the copies whose time is up."""

import asyncio
import logging
import re
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NoReturn

from bot.cli.settings import Settings
from bot.store.backends import Backend
from bot.store.backends.files import remove_dead_drafts
from bot.store.copies import KEPT_DAYS, copies_of, with_companions
from bot.store.driver import Unusable

log = logging.getLogger(__name__)

KEPT = 7
LOOK_EVERY_SECONDS, WATCH_DISK_SECONDS = 3600, 0.05
# A backup leaves this much free for the games themselves; of a small disk, a tenth.
RESERVE_BYTES = 250 * 10**6
_DAILY = re.compile(r"igor-daily-\d{4}-\d\d-\d\d\.db")


class NoRoom(Unusable):
    def __init__(self, folder: Path) -> None:
        super().__init__(f"The disk of {folder} is too full for a backup. Make room, or set BACKUP_DIR.")


async def keep_house(settings: Settings) -> NoReturn:
    while True:
        for file in settings.files_with_copies:
            with _reported("Deleting old copies"):
                await asyncio.to_thread(remove_old_copies, file)
        if (folder := settings.daily_folder) and settings.has_first_shard:
            with _reported("The daily backup"):
                await back_up_once(settings.backend, folder, datetime.now(UTC).date())
        await asyncio.sleep(LOOK_EVERY_SECONDS)


@contextmanager
def _reported(chore: str) -> Iterator[None]:
    try:
        yield
    except (Unusable, OSError) as error:
        log.error("%s failed, and is tried again in an hour: %s", chore, error)
    except Exception:
        log.exception("%s failed, and is tried again in an hour", chore)


def remove_old_copies(file: Path) -> None:
    for folder in {file.parent, file.resolve().parent}:
        remove_dead_drafts(folder)
    for copy in copies_of(file):
        parts = with_companions(copy)
        if all(time.time() - part.stat().st_mtime > KEPT_DAYS * 24 * 3600 for part in parts):
            _delete(reversed(parts))  # If this is cut short, the copy is still there to be found.
            log.info("Deleted %s, which was kept for %d days", copy, KEPT_DAYS)


async def back_up_once(backend: Backend, folder: Path, today: date) -> None:
    """An old backup goes only once the new one is safely there, unless the new one needs its room."""
    file = folder / f"igor-daily-{today}.db"
    await asyncio.to_thread(remove_dead_drafts, folder)
    older = [each for each in _dailies(folder) if each != file]
    if not file.exists():
        check_room(folder)
        while not await _written_if_it_fits(backend, file):
            if len(older) < 2:
                raise NoRoom(folder)
            await asyncio.to_thread(_delete, [oldest := older.pop(0)])
            log.warning("The disk is nearly full, so %s was deleted early", oldest)
        log.info("Backed up to %s", file)
    await asyncio.to_thread(_delete, older[: -(KEPT - 1)])


def check_room(folder: Path) -> None:
    """Whether one more like the newest would fit, if all the others made way."""
    *others, newest = [each.stat().st_size for each in _dailies(folder)] or [0]
    if _room_in(folder) + sum(others) < newest:
        raise NoRoom(folder)


async def _written_if_it_fits(backend: Backend, file: Path) -> bool:
    """Nobody knows a backup's size beforehand, so the disk is watched while it is written."""
    if _room_in(file.parent) < 0:
        return False
    writing = asyncio.create_task(backend.back_up(file))
    try:
        while not writing.done() and _room_in(file.parent) >= 0:
            await asyncio.wait([writing], timeout=WATCH_DISK_SECONDS)
    finally:
        writing.cancel()
        await asyncio.wait([writing])
    if not writing.cancelled():
        writing.result()
        if _room_in(file.parent) >= 0:
            return True
    await asyncio.to_thread(_delete, [file])  # Even one that was cancelled may just have been put in place.
    return False


def _room_in(folder: Path) -> int:
    disk = shutil.disk_usage(next(each for each in (folder, *folder.parents) if each.exists()))
    return disk.free - min(RESERVE_BYTES, disk.total // 10)


def _dailies(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(each for each in folder.glob("*.db") if _DAILY.fullmatch(each.name))


def _delete(files: Iterable[Path]) -> None:
    for file in files:
        file.unlink(missing_ok=True)
