"""One backup a day, of which the last seven are kept."""

import asyncio
import logging
import re
import shutil
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NoReturn

from bot.store.backends import Backend
from bot.store.backends.files import DRAFT_PREFIX
from bot.store.driver import Unusable

log = logging.getLogger(__name__)

KEPT = 7
LOOK_EVERY_SECONDS = 3600
_DAILY = re.compile(r"igor-daily-\d{4}-\d\d-\d\d\.db")


async def back_up_daily(backend: Backend, folder: Path) -> NoReturn:
    while True:
        try:
            await back_up_once(backend, folder, datetime.now(UTC).date())
        except (Unusable, OSError) as error:
            log.error("The daily backup failed, and is tried again in an hour: %s", error)
        except Exception:
            log.exception("The daily backup failed, and is tried again in an hour")
        await asyncio.sleep(LOOK_EVERY_SECONDS)


async def back_up_once(backend: Backend, folder: Path, today: date) -> None:
    """An old backup goes only once the new one is safely there."""
    file = folder / f"igor-daily-{today}.db"
    if not file.exists():
        await backend.back_up(file)
        log.info("Backed up to %s", file)
        await asyncio.to_thread(_tidy, file, today)


def _tidy(newest: Path, today: date) -> None:
    folder = newest.parent
    others = sorted(each for each in folder.iterdir() if _DAILY.fullmatch(each.name) and each != newest)
    for old in others[: -(KEPT - 1)]:
        old.unlink()
    for draft in folder.glob(f"{DRAFT_PREFIX}*"):  # Left by a backup that was killed.
        if (today - datetime.fromtimestamp(draft.stat().st_mtime, UTC).date()).days > 1:
            shutil.rmtree(draft)
