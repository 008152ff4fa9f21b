"""Emptying the outbox: in order for each record, and with no record waiting for another."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Protocol, TypeVar

import discord

from bot.host.daily import DailyDeal
from bot.host.engine import Key, NoSuchRecord, OutboxRow, Sent, Shards
from bot.host.host import Host
from bot.host.safe_logging import in_brief, safe_logger
from bot.host.tables import Block, Table
from bot.host.tournaments import Tournament
from cogs.outbox.daily_posts import DailyPosts
from cogs.outbox.messenger import Attempt
from cogs.outbox.policy import Abandon, Decision, Drop, Hold, Outgoing, Retry, RetryState, backoff, decide
from cogs.outbox.table_posts import TablePosts
from cogs.outbox.tournament_posts import TournamentPosts
from cogs.ui.failures import UNREACHABLE
from cogs.ui.renderer import Renderer

log = safe_logger(__name__)

T = TypeVar("T")

DELIVERY_PATIENCE = 300
FLUSH_PATIENCE = 10
RECORDS_A_SECOND = 20  # When catching up after a start; Discord allows 50 requests a second in all.


class Delivery(Protocol):
    """One try at one pending post, of one kind of record."""

    is_dispensable: bool

    async def make(self, following: OutboxRow | None) -> Sent | None: ...

    async def on_block(self, cause: Block) -> None: ...


POSTS_OF: dict[str, Callable[[Attempt, int], Awaitable[Delivery | None]]] = {
    Table.kind: TablePosts.begin,
    Tournament.kind: TournamentPosts.begin,
    DailyDeal.kind: DailyPosts.begin,
}


class PostQueue:
    """How the task that sends one record's posts is woken, and waited for."""

    def __init__(self) -> None:
        self.has_more = asyncio.Event()
        self.at_rest = asyncio.Event()  # Finished, or waiting to try again.
        self.gives_way = False  # Its wait ends as soon as it `has_more`.


class OutboxWorker:
    """Sends each record's queued posts in order, with one task a record."""

    def __init__(self, client: discord.Client, host: Host, renderer: Renderer) -> None:
        self._client, self._host, self._renderer = client, host, renderer
        self._queues: dict[Key, PostQueue] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_closed = False
        host.outbox.listen(self.wake)

    def wake(self, key: Key) -> None:
        if queue := self._queues.get(key):
            queue.has_more.set()
            if queue.gives_way:
                queue.at_rest.clear()
        elif not self._is_closed:
            self._queues[key] = PostQueue()
            self._keep(asyncio.create_task(self._drain(key, self._queues[key])))

    def catch_up(self, shards: Shards) -> None:
        """Send whatever was left in the outbox when the bot last stopped."""
        self._keep(asyncio.create_task(self._wake_all(shards)))

    async def flush(self, key: Key) -> None:
        """Wait, but not for long, until the record's posts are in the channel."""
        if queue := self._queues.get(key):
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
        waiting = await self._from_database(partial(self._host.outbox.owners_waiting, shards))
        for number, key in enumerate(waiting, 1):
            self.wake(key)
            if number % RECORDS_A_SECOND == 0:
                await self._host.world.sleep(1)

    async def _drain(self, key: Key, queue: PostQueue) -> None:
        retry = RetryState(may_be_sent=True)
        try:
            while True:
                queue.has_more.clear()
                match await self._from_database(partial(self._send_next, key, queue, retry), queue):
                    case None:
                        retry = RetryState()
                    case RetryState() as failed:
                        retry = failed
                    case Hold() if not queue.has_more.is_set():
                        return
        except NoSuchRecord:
            return
        finally:
            del self._queues[key]
            queue.at_rest.set()

    async def _send_next(self, key: Key, queue: PostQueue, retry: RetryState) -> RetryState | Hold | None:
        """None if the post has left the outbox, its new state if it is to be tried again, and else `Hold`."""
        outbox = self._host.outbox
        if not (queued := await outbox.waiting(key)):
            return Hold()
        attempt = Attempt(self._client, self._host, self._renderer, queued[0], retry)
        if (delivery := await POSTS_OF[key.kind](attempt, key.id)) is None:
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
                await outbox.done(key, pending)
                log.exception("%s: post %d keeps failing, and is dropped", key, pending.number)
                return None
            _log_failure(key, error, decision)
            match decision:
                case Retry():
                    await self._rest(queue, decision)
                    return retry.after(error)
                case Hold(block):
                    if block:
                        await delivery.on_block(block)
                    return decision
                case Abandon():
                    await outbox.abandon(key)
        # Retried by itself, so that a full disk does not make the bot ask Discord again.
        await self._from_database(partial(outbox.done, key, pending, sent), queue)
        return None

    async def _from_database(self, work: Callable[[], Awaitable[T]], queue: PostQueue | None = None) -> T:
        """Try until the database answers."""
        failures = 0
        while True:
            try:
                return await work()
            except NoSuchRecord:
                raise
            except Exception:
                log.exception("The outbox could not be used; trying again in %d s", backoff(failures))
            await self._rest(queue or PostQueue(), Retry(backoff(failures)))
            failures += 1

    async def _rest(self, queue: PostQueue, wait: Retry) -> None:
        queue.gives_way = wait.gives_way
        queue.at_rest.set()
        await self._host.world.sleep(wait.delay, unless=queue.has_more if wait.gives_way else None)
        queue.gives_way = False
        queue.at_rest.clear()


def _log_failure(key: Key, error: Exception, decision: Decision) -> None:
    if isinstance(error, UNREACHABLE):
        log.warning("%s: a post failed (%s). Next: %s", key, in_brief(error), decision)
    else:
        log.exception("%s: a post failed. Next: %s", key, decision)
