"""Emptying the outbox: in order for each table, and with no table waiting for another."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord

from bot.host.engine.outbox import PendingPost, Shards, tournament_with
from bot.host.engine.repository import NoSuchTable
from bot.host.host import Host
from bot.host.safe_logging import in_brief, safe_logger
from bot.host.tables.actions import closing
from cogs.outbox.policy import CloseTable, Decision, Drop, Hold, Outgoing, Retry, RetryState, backoff, decide
from cogs.outbox.table_posts import Delivery
from cogs.outbox.tournament_posts import TournamentDelivery
from cogs.ui.failures import UNREACHABLE
from cogs.ui.renderer import Renderer, draw_for_server

log = safe_logger(__name__)

T = TypeVar("T")

DELIVERY_PATIENCE = 300
FLUSH_PATIENCE = 10
TABLES_A_SECOND = 20  # When catching up after a start; Discord allows 50 requests a second in all.


class TableQueue:
    """How the task that sends one table's posts is woken, and waited for."""

    def __init__(self) -> None:
        self.has_more = asyncio.Event()
        self.at_rest = asyncio.Event()  # Finished, or waiting to try again.
        self.gives_way = False  # Its wait ends as soon as it `has_more`.


class OutboxWorker:
    """Sends each table's queued posts in order, with one task a table. A tournament's go the same way."""

    def __init__(self, client: discord.Client, host: Host, renderer: Renderer) -> None:
        self._client, self._host, self._renderer = client, host, renderer
        self._queues: dict[int, TableQueue] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_closed = False
        host.outbox.listen(self.wake)

    def wake(self, table_id: int) -> None:
        if queue := self._queues.get(table_id):
            queue.has_more.set()
            if queue.gives_way:
                queue.at_rest.clear()
        elif not self._is_closed:
            self._queues[table_id] = TableQueue()
            self._keep(asyncio.create_task(self._drain(table_id, self._queues[table_id])))

    def catch_up(self, shards: Shards) -> None:
        """Send whatever was left in the outbox when the bot last stopped."""
        self._keep(asyncio.create_task(self._wake_all(shards)))

    async def flush(self, table_id: int) -> None:
        """Wait, but not for long, until the table's posts are in the channel."""
        if queue := self._queues.get(table_id):
            with suppress(TimeoutError):
                async with asyncio.timeout(FLUSH_PATIENCE):
                    await queue.at_rest.wait()

    async def close(self) -> None:
        self._is_closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _keep(self, task: asyncio.Task[None]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _wake_all(self, shards: Shards) -> None:
        waiting = await self._from_database(partial(self._host.outbox.tables_waiting, shards))
        for number, table_id in enumerate(waiting, 1):
            self.wake(table_id)
            if number % TABLES_A_SECOND == 0:
                await self._host.world.sleep(1)

    async def _drain(self, table_id: int, queue: TableQueue) -> None:
        retry = RetryState(may_be_sent=True)
        try:
            while True:
                queue.has_more.clear()
                match await self._from_database(partial(self._send_next, table_id, queue, retry), queue):
                    case None:
                        retry = RetryState()
                    case RetryState() as failed:
                        retry = failed
                    case Hold() if not queue.has_more.is_set():
                        return
        except NoSuchTable:
            return
        finally:
            del self._queues[table_id]
            queue.at_rest.set()

    async def _send_next(
        self, table_id: int, queue: TableQueue, retry: RetryState
    ) -> RetryState | Hold | None:
        """None if the post has left the outbox, its new state if it is to be tried again, and else `Hold`."""
        outbox = self._host.outbox
        if not (queued := await outbox.waiting(table_id)):
            return Hold()
        if (delivery := await self._delivery(table_id, queued[0], retry)) is None:
            return Hold()
        pending, following, sent = queued[0], queued[1].post if queued[1:] else None, None
        try:
            async with asyncio.timeout(DELIVERY_PATIENCE):
                sent = await delivery.make(following)
        except Exception as error:
            post = Outgoing(is_dispensable=delivery.is_dispensable, is_followed=bool(queued[1:]))
            decision = decide(error, retry, post)
            if decision == Drop(is_fault=True):
                # Not retried: if the database was the fault, the post must stay for when it has recovered.
                await outbox.done(table_id, pending)
                log.exception("Table %d: post %d keeps failing, and is dropped", table_id, pending.number)
                return None
            _log_failure(table_id, error, decision)
            match decision:
                case Retry():
                    await self._rest(queue, decision)
                    return retry.after(error)
                case Hold(block):
                    if block and not tournament_with(table_id):
                        await self._host.apply_event(table_id, partial(closing.block, cause=block))
                    return decision
                case CloseTable() if tournament_id := tournament_with(table_id):
                    await self._host.tournaments.abandon(tournament_id)
                case CloseTable():
                    await self._host.apply_event(table_id, closing.abandon)
        # Retried by itself, so that a full disk does not make the bot ask Discord again.
        await self._from_database(partial(outbox.done, table_id, pending, sent), queue)
        return None

    async def _delivery(
        self, key: int, pending: PendingPost, retry: RetryState
    ) -> Delivery | TournamentDelivery | None:
        """None if the table may not post."""
        shared = (self._client, self._host, self._renderer)
        if tournament_id := tournament_with(key):
            event = await self._host.tournaments.read(tournament_id)
            draw_for_server(event.guild_id)
            return TournamentDelivery(*shared, event, pending, retry)
        reader = await self._host.read(key)
        draw_for_server(reader.table.guild_id)
        return None if reader.table.block else Delivery(*shared, reader, pending, retry)

    async def _from_database(self, work: Callable[[], Awaitable[T]], queue: TableQueue | None = None) -> T:
        """Try until the database answers."""
        failures = 0
        while True:
            try:
                return await work()
            except NoSuchTable:
                raise
            except Exception:
                log.exception("The outbox could not be used; trying again in %d s", backoff(failures))
            await self._rest(queue or TableQueue(), Retry(backoff(failures)))
            failures += 1

    async def _rest(self, queue: TableQueue, wait: Retry) -> None:
        queue.gives_way = wait.gives_way
        queue.at_rest.set()
        await self._host.world.sleep(wait.delay, unless=queue.has_more if wait.gives_way else None)
        queue.gives_way = False
        queue.at_rest.clear()


def _log_failure(table_id: int, error: Exception, decision: Decision) -> None:
    if isinstance(error, UNREACHABLE):
        log.warning("Table %d: a post failed (%s). Next: %s", table_id, in_brief(error), decision)
    else:
        log.exception("Table %d: a post failed. Next: %s", table_id, decision)
