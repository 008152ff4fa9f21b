"""Backup files: each appears whole or not at all."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path

from bot.store.backends.sqlite import DAMAGED, Sqlite, create, translate_errors
from bot.store.driver import Unusable
from bot.store.migrations import format_of

DRAFT_PREFIX = ".igor-draft-"


@asynccontextmanager
async def drafted(file: Path) -> AsyncIterator[Path]:
    """An empty private file, which takes the place of `file` if all goes well."""
    with translate_errors(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        # On Windows, a cancelled backup still has its draft open.
        with tempfile.TemporaryDirectory(
            dir=file.parent, prefix=DRAFT_PREFIX, ignore_cleanup_errors=True
        ) as folder:
            create(draft := Path(folder, file.name))
            yield draft
            await asyncio.to_thread(_put_in_place, draft, file)


def _put_in_place(draft: Path, file: Path) -> None:
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.replace(file)


def spare_name(file: Path, label: str) -> Path:
    """`igor.LABEL.db` for `igor.db`, with a number if that is taken."""
    labels = (label if number == 1 else f"{label}-{number}" for number in count(1))
    return next(spare for each in labels if not (spare := file.with_stem(f"{file.stem}.{each}")).exists())


async def checked_format(driver: Sqlite, file: Path) -> int:
    found = await format_of(driver, file)
    if not await driver.is_sound():
        raise Unusable(f"{file} {DAMAGED}")
    return found


@asynccontextmanager
async def source(file: Path) -> AsyncIterator[tuple[Sqlite, int]]:
    """A file that is fit to be copied, with its format."""
    async with Sqlite.visit(file) as driver:
        if not (found := await checked_format(driver, file)):
            raise Unusable(f"{file} is empty: there is nothing to copy.")
        yield driver, found


def already_there(name: object) -> Unusable:
    return Unusable(f"{name} already holds a database. To replace it, add --overwrite; a copy of it is kept.")
