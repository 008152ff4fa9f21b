"""Emptying the outbox: in order for each table, and with no table waiting for another."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord

from bot.host import closing
from bot.host.host import Host
from bot.host.ledger import NoSuchTable
from bot.host.mail import Shards
from bot.host.table import Block
from cogs import failures
from cogs.delivery import Delivery
from cogs.studio import Studio

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 2, 300
REQUEST_PATIENCE = 120
FLUSH_PATIENCE = 10
TABLES_A_SECOND = 20  # When catching up after a start; Discord allows 50 requests a second in all.


class Round:
    """One table's deliveries, for as long as it has any."""

    def __init__(self) -> None:
        self.has_more = False
        self.at_rest = asyncio.Event()  # Finished, or waiting to try again.


class Courier:
    def __init__(self, client: discord.Client, host: Host, studio: Studio) -> None:
        self._client, self._host, self._studio = client, host, studio
        self._rounds: dict[int, Round] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_closed = False
        host.mail.listen(self.wake)

    def wake(self, table_id: int) -> None:
        if table_id in self._rounds:
            self._rounds[table_id].has_more = True
        elif not self._is_closed:
            self._rounds[table_id] = Round()
            self._keep(asyncio.create_task(self._drain(table_id, self._rounds[table_id])))

    def catch_up(self, shards: Shards) -> None:
        """Send whatever was left in the outbox when the bot last stopped."""
        self._keep(asyncio.create_task(self._wake_all(shards)))

    async def flush(self, table_id: int) -> None:
        """Wait, but not for long, until the table's posts are in the channel."""
        if round := self._rounds.get(table_id):
            with suppress(TimeoutError):
                async with asyncio.timeout(FLUSH_PATIENCE):
                    await round.at_rest.wait()

    async def close(self) -> None:
        self._is_closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _keep(self, task: asyncio.Task[None]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _wake_all(self, shards: Shards) -> None:
        while True:
            try:
                waiting = await self._host.mail.tables_waiting(shards)
                break
            except Exception:
                log.exception("The outbox could not be read; trying again soon")
                await self._host.world.sleep(FIRST_RETRY)
        for count, table_id in enumerate(waiting, 1):
            self.wake(table_id)
            if count % TABLES_A_SECOND == 0:
                await self._host.world.sleep(1)

    async def _drain(self, table_id: int, round: Round) -> None:
        delay = FIRST_RETRY
        try:
            while True:
                round.has_more = False
                try:
                    if not await self._deliver_next(table_id) and not round.has_more:
                        return
                    delay = FIRST_RETRY
                    continue
                except NoSuchTable:
                    return
                except failures.UNREACHABLE as error:
                    cause = getattr(error, "status", type(error).__name__)
                    log.warning("Table %d: a post failed (%s); trying again in %d s", table_id, cause, delay)
                except Exception:
                    log.exception("Table %d: a post failed; trying again in %d s", table_id, delay)
                round.at_rest.set()
                await self._host.world.sleep(delay)
                round.at_rest.clear()
                delay = min(2 * delay, LONGEST_RETRY)
        finally:
            del self._rounds[table_id]
            round.at_rest.set()

    async def _deliver_next(self, table_id: int) -> bool:
        """Whether to go on. What may pass by itself is raised, to be tried again."""
        host = self._host
        if not (posts := await host.mail.waiting(table_id)):
            return False
        look = await host.look(table_id)
        if look.table.block:
            return False
        (number, post), following = posts[0], posts[1][1] if posts[1:] else None
        sent = None
        try:
            async with asyncio.timeout(REQUEST_PATIENCE):
                sent = await Delivery(self._client, host, self._studio, look, number).make(post, following)
        except discord.HTTPException as error:
            if failures.will_pass(error):
                raise
            log.warning(
                "Table %d: Discord refused a post (status %d, code %d)", table_id, error.status, error.code
            )
            if (
                error.status == 401
            ):  # The token is no longer good, and asking again would get the host banned.
                return False
            if error.code in failures.PLACE_GONE:
                await host.befall(table_id, closing.abandon)
            elif error.status == 403 or error.code in (failures.THREAD_LOCKED, failures.ARCHIVED):
                is_locked = error.code in (failures.THREAD_LOCKED, failures.ARCHIVED)
                await host.befall(
                    table_id, partial(closing.block, cause=Block.LOCKED if is_locked else Block.PERMISSION)
                )
                return False
        await host.mail.done(table_id, number, sent)
        return True
