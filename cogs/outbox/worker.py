"""Emptying the outbox: in order for each table, and with no table waiting for another."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import discord

from bot.host.actions import closing
from bot.host.host import Host
from bot.host.model.table import Block
from bot.host.repository import NoSuchTable
from bot.host.safe_logging import in_brief, safe_logger
from bot.host.services.outbox import PendingPost, Sent, Shards
from bot.host.services.table_reader import TableReader
from cogs.outbox.delivery import Delivery, is_dispensable
from cogs.outbox.sending import Attempt, HistoryDown
from cogs.ui import failures
from cogs.ui.renderer import Renderer

log = safe_logger(__name__)

FIRST_RETRY, LONGEST_RETRY = 2, 60  # No longer than a nonce can be trusted.
STUBBORN_AFTER = 6  # Failures of one post in a row, which take two minutes.
BLIND_SEARCHES = 5  # Searches for a lost post that fail while Discord is up, before it is sent anyway.
DELIVERY_PATIENCE = 300
FLUSH_PATIENCE = 10
TABLES_A_SECOND = 20  # When catching up after a start; Discord allows 50 requests a second in all.


class RetryState:
    """One table's deliveries, for as long as it has any."""

    def __init__(self) -> None:
        self.has_more = asyncio.Event()
        self.gives_way = False  # The post that is waited for is to be dropped as soon as another follows.
        self.at_rest = asyncio.Event()  # Finished, or waiting to try again.
        self.is_first = True  # An earlier round, or an earlier run of the bot, may have tried this post.
        self.failures = self.blind_searches = 0
        self.unrecorded: tuple[PendingPost, Sent | None] | None = None  # Dealt with, but still in the outbox.

    @property
    def attempt(self) -> Attempt:
        return Attempt(
            may_be_repeat=self.is_first or self.failures > 0,
            is_stubborn=self.failures >= STUBBORN_AFTER,
            is_last_search=self.blind_searches >= BLIND_SEARCHES,
        )


def _delays() -> Iterator[float]:
    delay = FIRST_RETRY
    while True:
        yield delay
        delay = min(2 * delay, LONGEST_RETRY)


class OutboxWorker:
    """Sends each table's queued posts in order, with one task a table."""

    def __init__(self, client: discord.Client, host: Host, renderer: Renderer) -> None:
        self._client, self._host, self._renderer = client, host, renderer
        self._retries: dict[int, RetryState] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_closed = False
        host.outbox.listen(self.wake)

    def wake(self, table_id: int) -> None:
        if retry := self._retries.get(table_id):
            retry.has_more.set()
            if retry.gives_way:
                retry.at_rest.clear()
        elif not self._is_closed:
            self._retries[table_id] = RetryState()
            self._keep(asyncio.create_task(self._drain(table_id, self._retries[table_id])))

    def catch_up(self, shards: Shards) -> None:
        """Send whatever was left in the outbox when the bot last stopped."""
        self._keep(asyncio.create_task(self._wake_all(shards)))

    async def flush(self, table_id: int) -> None:
        """Wait, but not for long, until the table's posts are in the channel."""
        if retry := self._retries.get(table_id):
            with suppress(TimeoutError):
                async with asyncio.timeout(FLUSH_PATIENCE):
                    await retry.at_rest.wait()

    async def close(self) -> None:
        self._is_closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _keep(self, task: asyncio.Task[None]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _wake_all(self, shards: Shards) -> None:
        for delay in _delays():
            try:
                waiting = await self._host.outbox.tables_waiting(shards)
                break
            except Exception:
                log.exception("The outbox could not be read; trying again in %d s", delay)
                await self._host.world.sleep(delay)
        for count, table_id in enumerate(waiting, 1):
            self.wake(table_id)
            if count % TABLES_A_SECOND == 0:
                await self._host.world.sleep(1)

    async def _drain(self, table_id: int, retry: RetryState) -> None:
        delays = _delays()
        try:
            while True:
                retry.has_more.clear()
                retry.gives_way = False
                try:
                    if not await self._deliver_next(table_id, retry) and not retry.has_more.is_set():
                        return
                    delays = _delays()
                    continue
                except NoSuchTable:
                    return
                except failures.UNREACHABLE as error:
                    delay = max(next(delays), failures.wait_asked_by(error))
                    log.warning(
                        "Table %d: a post failed (%s); trying again in %d s", table_id, in_brief(error), delay
                    )
                except Exception:
                    delay = next(delays)
                    log.exception("Table %d: a post failed; trying again in %d s", table_id, delay)
                retry.at_rest.set()
                await self._host.world.sleep(delay, unless=retry.has_more if retry.gives_way else None)
                retry.at_rest.clear()
        finally:
            del self._retries[table_id]
            retry.at_rest.set()

    async def _deliver_next(self, table_id: int, retry: RetryState) -> bool:
        """Whether to go on. What may pass by itself is raised, to be tried again."""
        if retry.unrecorded is None:
            if not (queued := await self._host.outbox.waiting(table_id)):
                return False
            reader = await self._host.read(table_id)
            if reader.table.block or not await self._deal_with(reader, queued, retry):
                return False
        if retry.unrecorded:  # If this fails, on a full disk say, Discord is not asked again.
            await self._host.outbox.done(table_id, *retry.unrecorded)
        retry.unrecorded, retry.failures, retry.blind_searches, retry.is_first = None, 0, 0, False
        return True

    async def _deal_with(self, reader: TableReader, queued: list[PendingPost], retry: RetryState) -> bool:
        """Send the first of these, or give it up. False if it must wait for somebody to do something."""
        pending, following, attempt = queued[0], queued[1].post if queued[1:] else None, retry.attempt
        table_id, sent = reader.table.id, None
        try:
            async with asyncio.timeout(DELIVERY_PATIENCE):
                delivery = Delivery(self._client, self._host, self._renderer, reader, pending, attempt)
                sent = await delivery.make(following)
        except Exception as error:
            if isinstance(error, discord.HTTPException) and not failures.will_pass(error):
                if not await self._accept_refusal(table_id, error):
                    return False
            else:
                retry.failures += 1
                retry.blind_searches += isinstance(error, HistoryDown)
                can_go = is_dispensable(pending.post, reader)
                is_in_the_way = can_go and following is not None
                retry.gives_way = can_go and failures.is_long_wait(error)
                if is_in_the_way and retry.gives_way:
                    log.warning(
                        "Table %d: post %d would hold the game up, and is dropped", table_id, pending.number
                    )
                    retry.unrecorded = (pending, None)
                    return True
                if attempt.is_stubborn and (is_in_the_way or not isinstance(error, failures.UNREACHABLE)):
                    # At once, so that a post is never given up over a database that has since recovered.
                    await self._host.outbox.done(table_id, pending)
                    log.exception("Table %d: post %d keeps failing, and is dropped", table_id, pending.number)
                    return True
                raise
        retry.unrecorded = (pending, sent)
        return True

    async def _accept_refusal(self, table_id: int, error: discord.HTTPException) -> bool:
        """Whether the post is to be dropped. None of these is tried again on a timer: that earns a ban."""
        log.warning("Table %d: Discord refused a post (%s)", table_id, in_brief(error))
        is_locked = error.code in (failures.THREAD_LOCKED, failures.ARCHIVED)
        if error.status == 401:
            return False
        if error.code in failures.PLACE_GONE:
            await self._host.apply_event(table_id, closing.abandon)
        elif is_locked or (error.status == 403 and not failures.is_about_content(error)):
            cause = Block.LOCKED if is_locked else Block.PERMISSION
            await self._host.apply_event(table_id, partial(closing.block, cause=cause))
            return False
        return True
