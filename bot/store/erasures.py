"""The erasures that a database has had, and a list of them in files outside it, which a restore leaves be.

Whatever the list has and the database lacks is owed again, if the database is from before it.
"""

import asyncio
import hmac
import logging
import os
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from bot.store.base import Queries
from bot.store.driver import Driver, Statement
from bot.store.private_files import create
from bot.store.writer import Writer

log = logging.getLogger(__name__)

LIST_NAME = "igor-erasures.txt"
_LINE = re.compile(rb"([0-9a-f]{32}) ([0-9]{1,18});")  # One that was cut short does not match.
_ADD = "INSERT INTO erasures (digest, erased_at) VALUES (?, ?) ON CONFLICT (digest, erased_at) DO NOTHING"


class Erasure(NamedTuple):
    digest: str  # Of a person's or a server's id.
    at: int


class Erasures(Queries):
    def __init__(self, driver: Driver, writer: Writer, lists: Sequence[Path]) -> None:
        super().__init__(driver, writer)
        self._lists = lists
        self.application_id: int | None = None

    def digest_of(self, id: int) -> str:
        """Keyed by the running bot's id, so that another bot's erasures mean nothing here."""
        return hmac.digest(str(self.application_id).encode(), b"%d" % id, "sha256")[:16].hex()

    async def owed(self) -> set[Erasure]:
        listed = await asyncio.to_thread(listed_in, self._lists)
        return listed - await self._had() if listed else set()

    async def add(self, *erasures: Erasure) -> None:
        await self._write(Statement(_ADD, erasures))
        await self.copy_out()

    async def copy_out(self) -> None:
        """Bring the lists up to date, with other processes' erasures too."""
        if self._lists:
            await asyncio.to_thread(add_to, self._lists, await self._had())

    async def _had(self) -> set[Erasure]:
        return {Erasure(*row) for row in await self._fetch("SELECT digest, erased_at FROM erasures")}


def listed_in(lists: Sequence[Path]) -> set[Erasure]:
    listed: set[Erasure] = set()
    for file in lists:
        try:
            lines = _LINE.findall(file.read_bytes())
            listed.update(Erasure(digest.decode(), int(at)) for digest, at in lines)
        except FileNotFoundError:
            pass
        except OSError as error:
            log.error("The list of erasures cannot be read: %s", error)
    return listed


def add_to(lists: Sequence[Path], erasures: Collection[Erasure]) -> None:
    """A list only grows, so that several processes can share it."""
    for file in lists:
        if missing := sorted(set(erasures) - listed_in([file])):
            try:
                file.parent.mkdir(parents=True, exist_ok=True)
                create(file)
                with file.open("ab") as opened:
                    opened.write("".join(f"{each.digest} {each.at};\n" for each in missing).encode())
                    opened.flush()
                    os.fsync(opened.fileno())
            except OSError as error:
                log.error("The list of erasures cannot be written: %s", error)
