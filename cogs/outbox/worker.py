"""Emptying the outbox: in order for each table, and with no table waiting for another."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import discord

from bot.host.actions import closing
from bot.host.host import Host, Look
from bot.host.model.table import Block
from bot.host.repository import NoSuchTable
from bot.host.safe_logging import discreet_logger, in_brief
from bot.host.services.outbox import Letter, Sent, Shards
from cogs.outbox.delivery import Delivery, is_dispensable
from cogs.outbox.sending import Attempt, HistoryDown
from cogs.ui import failures
from cogs.ui.renderer import Studio

log = discreet_logger(__name__)

FIRST_RETRY, LONGEST_RETRY = 2, 60  # No longer than a nonce can be trusted.
STUBBORN_AFTER = 6  # Failures of one post in a row, which take two minutes.
BLIND_SEARCHES = 5  # Searches for a lost post that fail while Discord is up, before it is sent anyway.
DELIVERY_PATIENCE = 300
FLUSH_PATIENCE = 10
TABLES_A_SECOND = 20  # When catching up after a start; Discord allows 50 requests a second in all.


class Round:
    """One table's deliveries, for as long as it has any."""

    def __init__(self) -> None:
        self.has_more = asyncio.Event()
        self.gives_way = False  # The post that is waited for is to be dropped as soon as another follows.
        self.at_rest = asyncio.Event()  # Finished, or waiting to try again.
        self.is_first = True  # An earlier round, or an earlier run of the bot, may have tried this post.
        self.failures = self.blind_searches = 0
        self.unrecorded: tuple[Letter, Sent | None] | None = None  # Dealt with, but still in the outbox.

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


class Courier:
    def __init__(self, client: discord.Client, host: Host, studio: Studio) -> None:
        self._client, self._host, self._studio = client, host, studio
        self._rounds: dict[int, Round] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_closed = False
        host.mail.listen(self.wake)

    def wake(self, table_id: int) -> None:
        if round := self._rounds.get(table_id):
            round.has_more.set()
            if round.gives_way:
                round.at_rest.clear()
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
        for delay in _delays():
            try:
                waiting = await self._host.mail.tables_waiting(shards)
                break
            except Exception:
                log.exception("The outbox could not be read; trying again in %d s", delay)
                await self._host.world.sleep(delay)
        for count, table_id in enumerate(waiting, 1):
            self.wake(table_id)
            if count % TABLES_A_SECOND == 0:
                await self._host.world.sleep(1)

    async def _drain(self, table_id: int, round: Round) -> None:
        delays = _delays()
        try:
            while True:
                round.has_more.clear()
                round.gives_way = False
                try:
                    if not await self._deliver_next(table_id, round) and not round.has_more.is_set():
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
                round.at_rest.set()
                await self._host.world.sleep(delay, unless=round.has_more if round.gives_way else None)
                round.at_rest.clear()
        finally:
            del self._rounds[table_id]
            round.at_rest.set()

    async def _deliver_next(self, table_id: int, round: Round) -> bool:
        """Whether to go on. What may pass by itself is raised, to be tried again."""
        if round.unrecorded is None:
            if not (letters := await self._host.mail.waiting(table_id)):
                return False
            look = await self._host.look(table_id)
            if look.table.block or not await self._deal_with(look, letters, round):
                return False
        if round.unrecorded:  # If this fails, on a full disk say, Discord is not asked again.
            await self._host.mail.done(table_id, *round.unrecorded)
        round.unrecorded, round.failures, round.blind_searches, round.is_first = None, 0, 0, False
        return True

    async def _deal_with(self, look: Look, letters: list[Letter], round: Round) -> bool:
        """Send the first of these, or give it up. False if it must wait for somebody to do something."""
        letter, following, attempt = letters[0], letters[1].post if letters[1:] else None, round.attempt
        table_id, sent = look.table.id, None
        try:
            async with asyncio.timeout(DELIVERY_PATIENCE):
                delivery = Delivery(self._client, self._host, self._studio, look, letter, attempt)
                sent = await delivery.make(following)
        except Exception as error:
            if isinstance(error, discord.HTTPException) and not failures.will_pass(error):
                if not await self._accept_refusal(table_id, error):
                    return False
            else:
                round.failures += 1
                round.blind_searches += isinstance(error, HistoryDown)
                can_go = is_dispensable(letter.post, look)
                is_in_the_way = can_go and following is not None
                round.gives_way = can_go and failures.is_long_wait(error)
                if is_in_the_way and round.gives_way:
                    log.warning(
                        "Table %d: post %d would hold the game up, and is dropped", table_id, letter.number
                    )
                    round.unrecorded = (letter, None)
                    return True
                if attempt.is_stubborn and (is_in_the_way or not isinstance(error, failures.UNREACHABLE)):
                    # At once, so that a post is never given up over a database that has since recovered.
                    await self._host.mail.done(table_id, letter)
                    log.exception("Table %d: post %d keeps failing, and is dropped", table_id, letter.number)
                    return True
                raise
        round.unrecorded = (letter, sent)
        return True

    async def _accept_refusal(self, table_id: int, error: discord.HTTPException) -> bool:
        """Whether the post is to be dropped. None of these is tried again on a timer: that earns a ban."""
        log.warning("Table %d: Discord refused a post (%s)", table_id, in_brief(error))
        is_locked = error.code in (failures.THREAD_LOCKED, failures.ARCHIVED)
        if error.status == 401:
            return False
        if error.code in failures.PLACE_GONE:
            await self._host.befall(table_id, closing.abandon)
        elif is_locked or (error.status == 403 and not failures.is_about_content(error)):
            cause = Block.LOCKED if is_locked else Block.PERMISSION
            await self._host.befall(table_id, partial(closing.block, cause=cause))
            return False
        return True
